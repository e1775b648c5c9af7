/* The CPU plugin's device table. Every call has finished when it returns. */
#define _POSIX_C_SOURCE 200809L
#include "cpu/cpu.h"
#include "cpu/fftw.h"
#include "cpu/machine.h"
#include "cpu/pool.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct cootrt_marker {
    struct timespec time;
};

static cootrt_status probe(cootrt_backend *backend, int32_t *device_count)
{
    *device_count = 1;
    return COOTRT_OK;
}

static cootrt_status describe(cootrt_backend *backend, int32_t device, cootrt_device_info *info)
{
    cootrt_device_info ours = {.struct_size = sizeof ours,
                               .total_memory = machine_total_memory(),
                               .compute_units = machine_threads(),
                               .flags = COOTRT_DEVICE_F64 | COOTRT_DEVICE_HOST_MEMORY};
    machine_name(ours.name, sizeof ours.name);
    snprintf(ours.architecture, sizeof ours.architecture, "%s %s", isa_family(),
             isa_name(isa_best()));
    give_sized(info, &ours);
    return COOTRT_OK;
}

static int32_t describe_library(cootrt_backend *backend, int32_t index, cootrt_library_info *info)
{
    if (index < 2)
        cpu_fftw_describe(index == 0 ? COOTRT_F64 : COOTRT_F32, info);
    return index < 2;
}

static const void *accelerator(cootrt_backend *backend, const char *name, int32_t version)
{
    return strcmp(name, "sht") == 0 && version == COOTRT_SHT_ACCELERATOR_VERSION ? &cpu_sht : NULL;
}

static cootrt_status open_device(cootrt_backend *backend, int32_t index, cootrt_device **device)
{
    *device = &backend->device;
    return COOTRT_OK;
}

static void close_device(cootrt_device *device)
{
}

static int64_t available(cootrt_device *device)
{
    return machine_free_memory();
}

static cootrt_status alloc(cootrt_device *device, int64_t bytes, void **handle)
{
    *handle = machine_alloc(bytes);
    return *handle ? COOTRT_OK : fail_host_memory(device->host);
}

static void free_memory(cootrt_device *device, void *handle)
{
    free(handle);
}

static cootrt_status queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                  cootrt_queue **queue)
{
    const cootrt_host *host = device->host;
    char threads[32], isa[32], fftw[8];
    host->setting("cpu.threads", threads, sizeof threads);
    host->setting("cpu.isa", isa, sizeof isa);
    host->setting("cpu.fftw", fftw, sizeof fftw);

    cootrt_queue q = {.host = host, .use_fftw = strcmp(fftw, "off") != 0};
    q.threads = desc->threads ? desc->threads : (int)strtol(threads, NULL, 10);
    q.threads = q.threads ? q.threads : machine_threads();
    q.threads = q.threads < POOL_MOST_THREADS ? q.threads : POOL_MOST_THREADS;
    if (!isa_from_setting(isa, &q.isa))
        return host->fail(COOTRT_ERROR_CONFIG, "cpu.isa is %s, which this processor (%s %s) lacks",
                          isa, isa_family(), isa_name(isa_best()));
    if (!(*queue = malloc(sizeof q)))
        return fail_host_memory(host);
    **queue = q;
    host->log(COOTRT_LOG_INFO, "cpu: %s, threads: %d", isa_name(q.isa), q.threads);
    return COOTRT_OK;
}

static void queue_destroy(cootrt_queue *queue)
{
    free(queue);
}

static cootrt_status sync_queue(cootrt_queue *queue)
{
    return COOTRT_OK;
}

static cootrt_status upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes)
{
    memcpy((char *)to.handle + to.offset, from, (size_t)bytes);
    return COOTRT_OK;
}

static cootrt_status download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes)
{
    memcpy(to, (char *)from.handle + from.offset, (size_t)bytes);
    return COOTRT_OK;
}

static cootrt_status copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes)
{
    return upload(queue, (char *)from.handle + from.offset, to, bytes);
}

static cootrt_status mark(cootrt_queue *queue, cootrt_marker **marker)
{
    if (!(*marker = malloc(sizeof **marker)))
        return fail_host_memory(queue->host);
    clock_gettime(CLOCK_MONOTONIC, &(*marker)->time);
    return COOTRT_OK;
}

static cootrt_status elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                             double *seconds)
{
    *seconds = (double)(stop->time.tv_sec - start->time.tv_sec) +
               1e-9 * (double)(stop->time.tv_nsec - start->time.tv_nsec);
    return COOTRT_OK;
}

static void marker_destroy(cootrt_device *device, cootrt_marker *marker)
{
    free(marker);
}

/* A program comes compiled for the host, so a function is just its entry. */
static cootrt_status compile(cootrt_device *device, const cootrt_plugin_program *program,
                             cootrt_plugin_module **module,
                             const cootrt_plugin_function **functions)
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

static void module_destroy(cootrt_device *device, cootrt_plugin_module *module)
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

static cootrt_status launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                            const cootrt_plugin_launch *what)
{
    running_kernel kernel = {(const cootrt_plugin_kernel *)function, what};
    pool_run(queue->threads, what->groups[0] * what->groups[1] * what->groups[2], run_group,
             &kernel);
    return COOTRT_OK;
}

static const cootrt_device_table table = {
    .struct_size = sizeof table,
    .abi = COOTRT_PLUGIN_ABI,
    .probe = probe,
    .describe = describe,
    .library = describe_library,
    .accelerator = accelerator,
    .open = open_device,
    .close = close_device,
    .available = available,
    .alloc = alloc,
    .free = free_memory,
    .queue_create = queue_create,
    .queue_destroy = queue_destroy,
    .sync = sync_queue,
    .upload = upload,
    .download = download,
    .copy = copy,
    .mark = mark,
    .elapsed = elapsed,
    .marker_destroy = marker_destroy,
    .compile = compile,
    .module_destroy = module_destroy,
    .launch = launch,
};

cootrt_status cootrt_plugin_open(const cootrt_host *host, int32_t oldest, int32_t newest,
                                 const cootrt_device_table **given, cootrt_backend **backend)
{
    REQUIRE(check_abi(host, oldest, newest));
    if (!(*backend = malloc(sizeof **backend)))
        return fail_host_memory(host);
    (*backend)->device.host = host;
    *given = &table;
    return COOTRT_OK;
}
