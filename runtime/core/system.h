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

/* What a child process is given: ours, or in a setuid program only a plain PATH. */
char *const *system_environment(void);

/* The folder that an XDG variable names, or else the one of that name in the home folder. */
bool system_xdg_folder(const char *variable, const char *in_home, char folder[PATH_SIZE]);

/* The absolute folder that holds this library. */
bool system_library_folder(char folder[PATH_SIZE]);

/* Calls visit on each file of a folder that ends in suffix, in byte order of the names, until one
 * call fails. A folder that cannot be read has no files. */
typedef cootrt_status file_visitor(const char *path, void *user);
cootrt_status system_each_file(const char *folder, const char *suffix, file_visitor *visit,
                               void *user);

/* Loads a shared object, or says why it cannot be. */
cootrt_status system_load(const char *path, void **library);

typedef struct {
    void *library;
    int file;
} loaded_code;

/* Loads one from memory, so that no folder has to allow execution. */
cootrt_status system_load_code(const void *code, size_t size, loaded_code *loaded);
void system_unload_code(loaded_code loaded);

#endif
