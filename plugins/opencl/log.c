/* NVIDIA's compiler ignores #line, and counts from the top of the whole source as "<kernel>:N".
 * This file gives such a log the files and lines that the marks name. */
#define _POSIX_C_SOURCE 200809L
#include "opencl/opencl.h"

#include <stdio.h>
#include <stdlib.h>

#define WHOLE_SOURCE "<kernel>:"
#define MARK "#line "

static void print_place(FILE *out, const char *source, long wanted)
{
    const char *file = "source\"";
    long line = 1;
    for (const char *at = source; *at && --wanted > 0; line++) {
        char *rest;
        if (strncmp(at, MARK, strlen(MARK)) == 0) {
            line = strtol(at + strlen(MARK), &rest, 10) - 1;
            file = strncmp(rest, " \"", 2) == 0 ? rest + 2 : file;
        }
        at += strcspn(at, "\n");
        at += *at == '\n';
    }
    fprintf(out, "%.*s:%ld", (int)strcspn(file, "\"\n"), file, line);
}

char *log_with_places(const char *log, const char *source)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return NULL;
    for (const char *place; (place = strstr(log, WHOLE_SOURCE));) {
        char *rest;
        fwrite(log, 1, (size_t)(place - log), out);
        print_place(out, source, strtol(place + strlen(WHOLE_SOURCE), &rest, 10));
        log = rest;
    }
    fputs(log, out);
    fclose(out);
    return text;
}
