/* The machine's C compiler, which only users' kernels on a CPU need. */
#ifndef COOTRT_CORE_HOST_COMPILER_H
#define COOTRT_CORE_HOST_COMPILER_H

#include "core/blob.h"
#include "core/system.h"

#include <cootrt/plugin.h>

typedef struct {
    char path[PATH_SIZE];
    const char *const *options; /* the plugin's */
} host_compiler;

cootrt_status host_compiler_find(host_compiler *c);

/* Adds what the compiler's output depends on, for the cache's key. */
void host_compiler_identify(const host_compiler *c, blob *toolchain);

/* Makes a shared object. */
cootrt_status host_compiler_run(const host_compiler *c, const cootrt_plugin_program *program,
                                blob *object);

#endif
