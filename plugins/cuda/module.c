/* Loading compiled kernels, and launching them. */
#include "cuda/cuda.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_ARGUMENTS = 64
};

typedef struct kept_module {
    struct kept_module *next;
    char key[256];
    cu_module module;
} kept_module;

static cootrt_status load(cootrt_device *device, const char *name, const char *source,
                          const char *const *definitions, cu_module *module)
{
    char *image;
    REQUIRE(
        cuda_translate(device->backend->host, &device->target, name, source, definitions, &image));
    cootrt_status status = ON(device, cuModuleLoadData, module, image);
    free(image);
    return status;
}

cootrt_status cuda_compile(cootrt_device *device, const cootrt_plugin_program *program,
                           cootrt_plugin_module **module, const cootrt_plugin_function **functions)
{
    cu_module loaded = NULL;
    REQUIRE(load(device, program->name, program->source, program->definitions, &loaded));
    *module = (cootrt_plugin_module *)loaded;
    cootrt_status status = COOTRT_OK;
    for (int64_t i = 0; i < program->entry_count && status == COOTRT_OK; i++) {
        cu_function function = NULL;
        status = ON(device, cuModuleGetFunction, &function, loaded, program->entries[i].name);
        functions[i] = (const cootrt_plugin_function *)function;
    }
    if (status != COOTRT_OK)
        cuda_module_destroy(device, *module);
    return status;
}

void cuda_module_destroy(cootrt_device *device, cootrt_plugin_module *module)
{
    (void)QUIETLY_ON(device, cuModuleUnload, (cu_module)module);
}

cootrt_status cuda_launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                          const cootrt_plugin_launch *launch)
{
    const int64_t *groups = launch->groups;
    if (launch->argument_count > MOST_ARGUMENTS || groups[0] > INT32_MAX ||
        groups[1] > UINT16_MAX || groups[2] > UINT16_MAX)
        return queue->device->backend->host->fail(
            COOTRT_ERROR_UNSUPPORTED, "CUDA cannot launch %lldx%lldx%lld groups with %d arguments",
            (long long)groups[0], (long long)groups[1], (long long)groups[2],
            launch->argument_count);

    cu_pointer pointers[MOST_ARGUMENTS];
    void *arguments[MOST_ARGUMENTS];
    for (int i = 0; i < launch->argument_count; i++) {
        const cootrt_plugin_argument *argument = &launch->arguments[i];
        pointers[i] = cuda_pointer(argument->memory);
        arguments[i] = argument->size ? (void *)argument->value : &pointers[i];
    }
    return ON(queue->device, cuLaunchKernel, (cu_function)function, (unsigned)groups[0],
              (unsigned)groups[1], (unsigned)groups[2], (unsigned)launch->threads[0],
              (unsigned)launch->threads[1], (unsigned)launch->threads[2], 0, queue->stream,
              arguments, NULL);
}

static cootrt_status find_or_load(cootrt_device *device, const char *name, const char *source,
                                  const char *const *definitions, cu_module *module)
{
    kept_module fresh = {.next = device->kept};
    int used = snprintf(fresh.key, sizeof fresh.key, "%s", name);
    for (const char *const *d = definitions; *d && used < (int)sizeof fresh.key; d++)
        used += snprintf(fresh.key + used, sizeof fresh.key - (size_t)used, " %s", *d);
    for (const kept_module *kept = device->kept; kept; kept = kept->next)
        if (strcmp(kept->key, fresh.key) == 0) {
            *module = kept->module;
            return COOTRT_OK;
        }

    kept_module *kept = malloc(sizeof *kept);
    cootrt_status status = kept ? load(device, name, source, definitions, &fresh.module)
                                : fail_host_memory(device->backend->host);
    if (status != COOTRT_OK) {
        free(kept);
        return status;
    }
    *kept = fresh;
    device->kept = kept;
    *module = kept->module;
    return COOTRT_OK;
}

cootrt_status cuda_keep_module(cootrt_device *device, const char *name, const char *source,
                               const char *const *definitions, cu_module *module)
{
    pthread_mutex_lock(&device->lock);
    cootrt_status status = find_or_load(device, name, source, definitions, module);
    pthread_mutex_unlock(&device->lock);
    return status;
}

void cuda_drop_kept_modules(cootrt_device *device)
{
    while (device->kept) {
        kept_module *kept = device->kept;
        device->kept = kept->next;
        cuda_module_destroy(device, (cootrt_plugin_module *)kept->module);
        free(kept);
    }
}
