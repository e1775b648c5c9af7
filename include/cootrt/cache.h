/* The disk cache of compiled kernels. Everything works without it, only with a slower start. */
#ifndef COOTRT_CACHE_H
#define COOTRT_CACHE_H

#include <cootrt/status.h>

typedef struct cootrt_cache_info {
    size_t struct_size;
    char folder[4096];
    char problem[256]; /* why it is not in use; "" if it is */
    int64_t entries, bytes, max_bytes;
    int64_t hits, misses; /* programs that this process has loaded from it, and has compiled */
} cootrt_cache_info;

COOTRT_API cootrt_status cootrt_cache_describe(cootrt_cache_info *info);

/** Deletes the entries. It is safe while other processes use the cache. */
COOTRT_API cootrt_status cootrt_cache_clear(void);

#endif
