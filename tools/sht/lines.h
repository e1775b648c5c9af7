/* A walk over the lines of a text file, which names its place when something is wrong. */
#ifndef COOTRT_TOOLS_SHT_LINES_H
#define COOTRT_TOOLS_SHT_LINES_H

#include "sht/files.h"

enum {
    LINE_SIZE = 2048 /* what is past this in a line is not looked at */
};

/* A copy of it is a bookmark. */
typedef struct {
    const char *path, *next;
    long number;
} lines;

lines lines_start(const input *in);

/* Copies out the next line, without its indent and its end. */
bool lines_next(lines *at, char line[LINE_SIZE]);

void lines_fail(const lines *at, const char *format, ...)
    __attribute__((noreturn, format(printf, 2, 3)));

#endif
