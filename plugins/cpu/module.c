/* Kernels: the runtime makes host code of them, and the pool shares out their groups. */
#include "cpu/cpu.h"
#include "cpu/pool.h"

enum {
    SHARES_PER_THREAD = 32
};

cootrt_status plugin_compile(cootrt_device *device, const cootrt_plugin_program *program,
                             cootrt_plugin_module **module)
{
    char name[32];
    cpu_isa isa;
    device->host->setting("cpu.isa", name, sizeof name);
    isa = isa_from_setting(name, &isa) ? isa : isa_best();
    return device->host->code_compile(program, isa_options(isa), module);
}

cootrt_status plugin_find(cootrt_device *device, cootrt_plugin_module *module, const char *name,
                          const cootrt_plugin_function **function)
{
    return device->host->code_function(module, name, function);
}

void plugin_module_destroy(cootrt_device *device, cootrt_plugin_module *module)
{
    device->host->code_destroy(module);
}

typedef struct {
    const cootrt_host *host;
    const cootrt_plugin_function *function;
    const cootrt_plugin_launch *launch;
    int64_t groups, share;
} running_kernel;

static void run_share(const void *user, int64_t index, int worker)
{
    const running_kernel *k = user;
    int64_t first = index * k->share;
    k->host->code_run(k->function, k->launch, first,
                      k->groups - first > k->share ? first + k->share : k->groups);
}

cootrt_status plugin_launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                            const cootrt_plugin_launch *what)
{
    int64_t groups = what->groups[0] * what->groups[1] * what->groups[2];
    int64_t shares = queue->threads > 1 ? SHARES_PER_THREAD * queue->threads : 1;
    running_kernel k = {queue->host, function, what, groups, (groups - 1) / shares + 1};
    pool_run(queue->threads, (groups - 1) / k.share + 1, run_share, &k);
    return COOTRT_OK;
}
