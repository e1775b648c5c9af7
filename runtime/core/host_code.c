#include "core/host_code.h"

#include "core/cache.h"
#include "core/host_compiler.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

struct cootrt_plugin_module {
    const kernel_entry *built_in; /* or else: */
    loaded_code loaded;
};

static cootrt_status load(const void *code, int64_t size, void *loaded)
{
    return system_load_code(code, (size_t)size, loaded);
}

static cootrt_status compile_anew(const host_compiler *c, const cootrt_plugin_program *program,
                                  const char *toolchain, loaded_code *loaded)
{
    blob object = {0};
    cootrt_status status = host_compiler_run(c, program, &object);
    if (status == COOTRT_OK)
        status = system_load_code(object.data, object.size, loaded);
    if (status == COOTRT_OK)
        cache_store(program, toolchain, object.data, (int64_t)object.size);
    free(object.data);
    return status;
}

static cootrt_status compile(const cootrt_plugin_program *program, const char *const *options,
                             loaded_code *loaded)
{
    host_compiler c = {.options = options};
    TRY(host_compiler_find(&c));
    blob toolchain = {0};
    host_compiler_identify(&c, &toolchain);
    cootrt_status status = toolchain.failed ? FAIL_HOST_MEMORY() : COOTRT_OK;
    if (status == COOTRT_OK && !cache_load(program, toolchain.data, load, loaded))
        status = compile_anew(&c, program, toolchain.data, loaded);
    free(toolchain.data);
    return status;
}

cootrt_status host_code_compile(const cootrt_plugin_program *program, const char *const *options,
                                cootrt_plugin_module **module)
{
    cootrt_plugin_module *m = calloc(1, sizeof *m);
    if (!m)
        return FAIL_HOST_MEMORY();
    m->built_in = program->compiled;
    cootrt_status status = m->built_in ? COOTRT_OK : compile(program, options, &m->loaded);
    if (status == COOTRT_OK)
        *module = m;
    else
        free(m);
    return status;
}

const cootrt_plugin_function *host_code_of(const kernel_entry *entry)
{
    const cootrt_plugin_function *function;
    memcpy(&function, &entry->run, sizeof entry->run);
    return function;
}

cootrt_status host_code_function(cootrt_plugin_module *module, const char *name,
                                 const cootrt_plugin_function **function)
{
    *function = module->built_in ? NULL : dlsym(module->loaded.library, name);
    for (const kernel_entry *entry = module->built_in; entry && entry->symbol; entry++)
        if (strcmp(entry->symbol, name) == 0)
            *function = host_code_of(entry);
    return *function ? COOTRT_OK : FAIL(COOTRT_ERROR_ARGUMENT, "there is no function %s", name);
}

void host_code_destroy(cootrt_plugin_module *module)
{
    if (!module->built_in)
        system_unload_code(module->loaded);
    free(module);
}

void host_code_run(const cootrt_plugin_function *function, const cootrt_plugin_launch *launch,
                   int64_t first, int64_t end)
{
    host_kernel *run;
    memcpy(&run, &function, sizeof run);
    void *arguments[COOTRT_PLUGIN_MAX_ARGUMENTS];
    for (int i = 0; i < launch->argument_count; i++) {
        const cootrt_plugin_argument *a = &launch->arguments[i];
        arguments[i] = a->size            ? (void *)a->value
                       : a->memory.handle ? (char *)a->memory.handle + a->memory.offset
                                          : NULL;
    }
    for (int64_t across = launch->groups[0], count; first < end; first += count) {
        int64_t row = first / across;
        int64_t group[3] = {first % across, row % launch->groups[1], row / launch->groups[1]};
        count = across - group[0] < end - first ? across - group[0] : end - first;
        run(arguments, group, count);
    }
}
