/* All that the runtime needs of the operating system beyond POSIX. */
#ifndef COOTRT_CORE_SYSTEM_H
#define COOTRT_CORE_SYSTEM_H

#include <cootrt/status.h>
#include <stdbool.h>

enum {
    PATH_SIZE = 4096
};

#define PLUGIN_SUFFIX ".so"

/* An environment variable; NULL if it is unset or empty, or if the program is setuid. */
const char *system_variable(const char *name);

/* The absolute folder that holds this library. */
bool system_library_folder(char folder[PATH_SIZE]);

/* Calls visit on each file of a folder that ends in suffix, in byte order of the names, until one
 * call fails. A folder that cannot be read has no files. */
typedef cootrt_status file_visitor(const char *path, void *user);
cootrt_status system_each_file(const char *folder, const char *suffix, file_visitor *visit,
                               void *user);

/* Loads a shared object, or says why it cannot be. */
cootrt_status system_load(const char *path, void **library);

#endif
