/* A file that may be gzipped, seen through a window, so that memory does not grow with what it
 * unpacks to. Failures end the tool. */
#ifndef COOTRT_TOOLS_SHT_INPUT_H
#define COOTRT_TOOLS_SHT_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <zlib.h>

typedef struct {
    const char *path;
    gzFile file;
    char *bytes; /* the window, followed by a NUL */
    size_t size, room;
    bool ended; /* the window reaches the end of the file */
} input;

/* The window starts as the first MiB. */
void input_open(input *in, const char *path);
void input_close(input *in);

/* Moves it past its first bytes. */
void input_advance(input *in, size_t bytes);

/* Widens it to this size, but only as far as the file goes on. */
void input_widen(input *in, size_t bytes);

#endif
