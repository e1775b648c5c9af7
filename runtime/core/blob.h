/* Bytes on the heap: built up piece by piece, or read from a file. */
#ifndef COOTRT_CORE_BLOB_H
#define COOTRT_CORE_BLOB_H

#include "core/error.h"

#include <stdbool.h>
#include <stdint.h>

/* It starts as zero. Once it has any data, a zero byte follows that. */
typedef struct {
    char *data;
    size_t size, room;
    bool failed; /* memory ran out; it is checked once, at the end */
} blob;

void blob_add(blob *b, const void *data, size_t size);
void blob_print(blob *b, const char *format, ...) PRINTF_LIKE(2);

/* Adds the rest of a file. It stops and fails as soon as the blob has more than `most` bytes. */
bool blob_read(blob *b, int file, size_t most);

/* The same for the file at a path. If the system failed, errno has the cause. */
bool blob_load(blob *b, const char *path, size_t most);

/* Writes all of it. */
bool write_whole(int file, const void *data, size_t size);

#endif
