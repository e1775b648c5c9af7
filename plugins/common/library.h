/* Vendor libraries, opened at run time. */
#ifndef COOTRT_PLUGINS_LIBRARY_H
#define COOTRT_PLUGINS_LIBRARY_H

#include "common/abi.h"

#include <stdbool.h>

/* A function to look up, and its place in a struct of function pointers. */
typedef struct {
    const char *name;
    size_t offset;
} library_symbol;

typedef struct {
    void *handle; /* NULL until it is open; it is never closed */
    char path[4096];
    char problem[512];
} library;

/* Opens a library unless it is open, and fills `functions`. It tries the copy that the process has
 * loaded, the folders of `first`, the loader's own search, and the folders of `last`. Both are
 * colon-separated absolute patterns, as for glob. */
bool library_open(library *lib, const char *soname, const char *first, const char *last,
                  const library_symbol *symbols, int symbol_count, void *functions);

/* The version counts only if the library is open. */
void library_describe(const library *lib, const char *name, const char *version,
                      cootrt_library_info *info);

#endif
