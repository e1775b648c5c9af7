/* All that the runtime needs of the operating system beyond POSIX. */
#ifndef COOTRT_CORE_SYSTEM_H
#define COOTRT_CORE_SYSTEM_H

#include <cootrt/status.h>
#include <stdbool.h>
#include <sys/types.h>

enum {
    PATH_SIZE = 4096
};

#define PLUGIN_SUFFIX ".so"

/* An environment variable; NULL if it is unset or empty, or if the program is setuid. */
const char *system_variable(const char *name);

/* Starts a program in a folder, with its output in a file, and gives an errno. It gets our
 * environment, or from a setuid program only a plain PATH. */
int system_spawn(char *const *arguments, const char *folder, const char *log, pid_t *child);

/* The folder that an XDG variable names, or else the one of that name in the home folder. */
bool system_xdg_folder(const char *variable, const char *in_home, char folder[PATH_SIZE]);

/* The absolute folder that holds this library, unless that is part of a setuid program. */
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
