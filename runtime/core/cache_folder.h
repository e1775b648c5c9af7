/* The cache's folder: finding it, trusting it, and keeping it small. */
#ifndef COOTRT_CORE_CACHE_FOLDER_H
#define COOTRT_CORE_CACHE_FOLDER_H

#include <cootrt/cache.h>
#include <stdbool.h>

#define ENTRY_SUFFIX ".code"

/* Fills in folder, problem and max_bytes, and gives a descriptor of the folder, or -1. One that is
 * missing is no problem unless it was to be created. */
int cache_folder_open(bool create, cootrt_cache_info *info);

/* Whether only this user can have written a file or a folder. */
bool cache_is_private(int descriptor);

/* Deletes the entries that have been unused the longest, until at most `max_bytes` are left.
 * Fills in entries and bytes. */
void cache_folder_trim(int folder, int64_t max_bytes, cootrt_cache_info *info);

#endif
