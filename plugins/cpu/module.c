/* Kernels: the pool shares out their groups. */
#include "cpu/cpu.h"
#include "cpu/pool.h"

/* A program comes compiled for the host, so a function is just its entry. */
cootrt_status cpu_compile(cootrt_device *device, const cootrt_plugin_program *program,
                          cootrt_plugin_module **module, const cootrt_plugin_function **functions)
{
    *module = NULL;
    for (int64_t i = 0; i < program->entry_count; i++) {
        if (!program->entries[i].run)
            return device->host->fail(COOTRT_ERROR_UNSUPPORTED,
                                      "\"%s\" is not compiled for the host", program->name);
        functions[i] = (const cootrt_plugin_function *)&program->entries[i];
    }
    return COOTRT_OK;
}

void cpu_module_destroy(cootrt_device *device, cootrt_plugin_module *module)
{
}

typedef struct {
    const cootrt_plugin_kernel *entry;
    const cootrt_plugin_launch *launch;
} running_kernel;

static void run_group(const void *user, int64_t group, int worker)
{
    const running_kernel *kernel = user;
    kernel->entry->run(kernel->launch, group);
}

cootrt_status cpu_launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                         const cootrt_plugin_launch *what)
{
    running_kernel kernel = {(const cootrt_plugin_kernel *)function, what};
    pool_run(queue->threads, what->groups[0] * what->groups[1] * what->groups[2], run_group,
             &kernel);
    return COOTRT_OK;
}
