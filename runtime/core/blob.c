#define _POSIX_C_SOURCE 200809L
#include "core/blob.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Where `size` more bytes go, or NULL. */
static char *extend(blob *b, size_t size)
{
    if (!b->failed && b->size + size >= b->room) {
        size_t room = 2 * (b->size + size) + 256;
        char *grown = realloc(b->data, room);
        b->failed = !grown;
        b->data = grown ? grown : b->data;
        b->room = room;
    }
    if (b->failed)
        return NULL;
    b->size += size;
    b->data[b->size] = '\0';
    return b->data + b->size - size;
}

void blob_add(blob *b, const void *data, size_t size)
{
    char *end = extend(b, size);
    if (end)
        memcpy(end, data, size);
}

void blob_print(blob *b, const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    char piece[256]; /* which most fit, so that they are formatted once */
    int length = vsnprintf(piece, sizeof piece, format, arguments);
    b->failed = b->failed || length < 0;
    char *end = extend(b, (size_t)length);
    if (end && (size_t)length < sizeof piece)
        memcpy(end, piece, (size_t)length);
    else if (end)
        vsnprintf(end, (size_t)length + 1, format, again);
    va_end(again);
    va_end(arguments);
}

bool blob_read(blob *b, int file, size_t most)
{
    char piece[8192];
    for (ssize_t got = 1; got != 0 && !b->failed;) {
        got = read(file, piece, sizeof piece);
        if (got >= 0)
            blob_add(b, piece, (size_t)got);
        else if (errno != EINTR)
            return false;
        if (b->size > most)
            return false;
    }
    return !b->failed;
}

bool blob_load(blob *b, const char *path, size_t most)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool whole = blob_read(b, file, most);
    int cause = errno;
    close(file);
    errno = cause;
    return whole;
}

bool write_whole(int file, const void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(file, (const char *)data + done, size - done);
        if (wrote < 0 && errno != EINTR)
            return false;
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    return true;
}
