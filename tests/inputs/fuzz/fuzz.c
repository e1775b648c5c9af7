#define _POSIX_C_SOURCE 200809L
#include "inputs/fuzz/fuzz.h"

#include <stdio.h>

void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

char *fuzz_text(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    REQUIRE(text);
    return text;
}

const char *fuzz_write_windows(const char *name, const uint8_t *data, size_t size)
{
    /* The first byte of a byte order mark, of .npy and of gzip. */
    if (memchr(data, '\r', size) || memchr(data, '\0', size) ||
        (size > 0 && strchr("\xEF\x93\x1F", data[0])))
        return NULL;
    char *text = malloc(4 + 2 * size);
    REQUIRE(text);
    char *end = stpcpy(text, "\xEF\xBB\xBF");
    for (size_t i = 0; i < size; i++) {
        if (data[i] == '\n')
            *end++ = '\r';
        *end++ = (char)data[i];
    }
    const char *path = scratch_write(name, text, (size_t)(end - text));
    free(text);
    return path;
}
