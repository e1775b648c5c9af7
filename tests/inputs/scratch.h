/* Files in a temporary folder, which is removed at exit. */
#ifndef COOTRT_TESTS_INPUTS_SCRATCH_H
#define COOTRT_TESTS_INPUTS_SCRATCH_H

#include <stddef.h>

/* Each gives a full path, which lasts until the next call. Writing makes a name's folders. */
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const void *data, size_t size);

#endif
