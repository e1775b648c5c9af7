/* Loading compiled kernels, and launching them. */
#include "common/gpu/gpu.h"

#include <stdlib.h>

typedef struct {
    cootrt_device *device;
    cootrt_plugin_module **module;
} loading;

static cootrt_status load(const void *code, int64_t bytes, void *user)
{
    const loading *l = user;
    cootrt_plugin_module *m = malloc(sizeof *m + (size_t)bytes);
    if (!m)
        return fail_host_memory(l->device->backend->host);
    memcpy(m->code, code, (size_t)bytes);
    cootrt_status status = ON(l->device, module_load, &m->handle, m->code);
    if (status == COOTRT_OK)
        *l->module = m;
    else
        free(m);
    return status;
}

cootrt_status plugin_compile(cootrt_device *device, const cootrt_plugin_program *program,
                             cootrt_plugin_module **module)
{
    return compiler_run(device->backend->host, &device->target, program, load,
                        &(loading){device, module});
}

cootrt_status plugin_find(cootrt_device *device, cootrt_plugin_module *module, const char *name,
                          const cootrt_plugin_function **function)
{
    gpu_function found = NULL;
    gpu_result result = QUIETLY_ON(device, function, &found, module->handle, name);
    if (result == NOT_FOUND)
        return device->backend->host->fail(COOTRT_ERROR_ARGUMENT, "there is no function %s", name);
    *function = (const cootrt_plugin_function *)found;
    return gpu_check(device->backend, offsetof(driver_functions, function), result);
}

void plugin_module_destroy(cootrt_device *device, cootrt_plugin_module *module)
{
    RELEASE(device, module_unload, module->handle);
    free(module);
}

cootrt_status plugin_launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                            const cootrt_plugin_launch *launch)
{
    const int64_t *groups = launch->groups;
    const int32_t *threads = launch->threads;
    if (groups[0] > PICK(INT32_MAX, UINT32_MAX / threads[0]) || groups[1] > UINT16_MAX ||
        groups[2] > UINT16_MAX)
        return queue->device->backend->host->fail(
            COOTRT_ERROR_UNSUPPORTED, "%lldx%lldx%lld groups are too many for a native kernel",
            (long long)groups[0], (long long)groups[1], (long long)groups[2]);

    gpu_pointer pointers[COOTRT_PLUGIN_MAX_ARGUMENTS];
    void *arguments[COOTRT_PLUGIN_MAX_ARGUMENTS];
    for (int i = 0; i < launch->argument_count; i++) {
        const cootrt_plugin_argument *argument = &launch->arguments[i];
        pointers[i] = gpu_address(argument->memory);
        arguments[i] = argument->size ? (void *)argument->value : &pointers[i];
    }
    return ON(queue->device, launch, (gpu_function)function, (unsigned)groups[0],
              (unsigned)groups[1], (unsigned)groups[2], (unsigned)threads[0], (unsigned)threads[1],
              (unsigned)threads[2], 0, queue->stream, arguments, NULL);
}
