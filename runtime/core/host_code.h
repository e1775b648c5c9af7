/* Portable kernels as code for the host, for the plugins that run them there: see plugin.h. */
#ifndef COOTRT_CORE_HOST_CODE_H
#define COOTRT_CORE_HOST_CODE_H

#include <cootrt/plugin.h>

/* Runs `count` groups along x, from the one at `first`. An argument is an array itself, or the
 * address of a value. */
typedef void host_kernel(void *const *arguments, const int64_t *first, int64_t count);

/* What a program's `compiled` points at: a list of these, ended by one with no symbol. */
typedef struct {
    const char *symbol;
    host_kernel *run;
    int threads, parameters;
} kernel_entry;

cootrt_status host_code_compile(const cootrt_plugin_program *program, const char *const *options,
                                cootrt_plugin_module **module);
cootrt_status host_code_function(cootrt_plugin_module *module, const char *name,
                                 const cootrt_plugin_function **function);
void host_code_destroy(cootrt_plugin_module *module);
void host_code_run(const cootrt_plugin_function *function, const cootrt_plugin_launch *launch,
                   int64_t first, int64_t end);

/* A function is the address of its code. */
const cootrt_plugin_function *host_code_of(const kernel_entry *entry);

#endif
