/* A walk over the lines of a text file, which names its place when something is wrong. */
#ifndef COOTRT_TOOLS_SHT_LINES_H
#define COOTRT_TOOLS_SHT_LINES_H

#include "sht/input.h"

enum {
    LINE_SIZE = 1 << 16
};

/* A copy of it is a bookmark, until the next lines_read. */
typedef struct {
    input *in;
    const char *path, *next;
    long number;
} lines;

lines lines_start(input *in);

/* Each copies out the next line, without its indent and its end, and is false at the end of the
 * file. At the end of the input's window, the first moves that on, the second is false, and the
 * third refuses the file for too long a header. */
bool lines_read(lines *at, char line[LINE_SIZE]);
bool lines_peek(lines *at, char line[LINE_SIZE]);
bool lines_peek_header(lines *at, char line[LINE_SIZE]);

void lines_fail(const lines *at, const char *format, ...)
    __attribute__((noreturn, format(printf, 2, 3)));

#endif
