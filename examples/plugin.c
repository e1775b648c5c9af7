/* A whole backend that is only a device table. Its one device is a thread of the host, with memory
 * of its own; a real one would call its driver instead. docs/plugins.md walks through it.
 *
 *     cc -shared -fPIC $(pkg-config --cflags cootrt) plugin.c -o example.so */
#define _POSIX_C_SOURCE 200809L
#include <cootrt/plugin.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct cootrt_backend {
    const cootrt_host *host;
};

struct cootrt_device {
    const cootrt_host *host;
};

struct cootrt_queue {
    const cootrt_host *host;
};

struct cootrt_marker {
    struct timespec time;
};

static cootrt_status made(const cootrt_host *host, const void *object)
{
    return object ? COOTRT_OK : host->fail(COOTRT_ERROR_MEMORY, "there is not enough memory");
}

static cootrt_status probe(cootrt_backend *backend, int32_t *device_count)
{
    *device_count = 1;
    return COOTRT_OK;
}

static cootrt_status describe(cootrt_backend *backend, int32_t index, cootrt_device_info *info)
{
    snprintf(info->name, sizeof info->name, "Example device");
    snprintf(info->architecture, sizeof info->architecture, "one thread");
    info->total_memory = -1;
    info->compute_units = 1;
    info->flags = COOTRT_DEVICE_F64;
    return COOTRT_OK;
}

static int32_t library(cootrt_backend *backend, int32_t index, cootrt_library_info *info)
{
    return 0;
}

static cootrt_status open_device(cootrt_backend *backend, int32_t index, cootrt_device **device)
{
    if ((*device = malloc(sizeof **device)))
        (*device)->host = backend->host;
    return made(backend->host, *device);
}

static void close_device(cootrt_device *device)
{
    free(device);
}

static int64_t available(cootrt_device *device)
{
    return -1;
}

static cootrt_status alloc(cootrt_device *device, int64_t bytes, void **handle)
{
    return made(device->host, posix_memalign(handle, 64, (size_t)bytes) ? NULL : *handle);
}

static void free_memory(cootrt_device *device, void *handle)
{
    free(handle);
}

static cootrt_status queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                  cootrt_queue **queue)
{
    if ((*queue = malloc(sizeof **queue)))
        (*queue)->host = device->host;
    return made(device->host, *queue);
}

static void queue_destroy(cootrt_queue *queue)
{
    free(queue);
}

/* Work is done when it is queued, so there is nothing to wait for. */
static cootrt_status sync_queue(cootrt_queue *queue)
{
    return COOTRT_OK;
}

static char *address(cootrt_memory memory)
{
    return (char *)memory.handle + memory.offset;
}

static cootrt_status upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes)
{
    memcpy(address(to), from, (size_t)bytes);
    return COOTRT_OK;
}

static cootrt_status download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes)
{
    memcpy(to, address(from), (size_t)bytes);
    return COOTRT_OK;
}

static cootrt_status copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes)
{
    return upload(queue, address(from), to, bytes);
}

static cootrt_status mark(cootrt_queue *queue, cootrt_marker **marker)
{
    if ((*marker = malloc(sizeof **marker)))
        clock_gettime(CLOCK_MONOTONIC, &(*marker)->time);
    return made(queue->host, *marker);
}

static cootrt_status elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                             double *seconds)
{
    *seconds = difftime(stop->time.tv_sec, start->time.tv_sec) +
               1e-9 * (double)(stop->time.tv_nsec - start->time.tv_nsec);
    return COOTRT_OK;
}

static void marker_destroy(cootrt_device *device, cootrt_marker *marker)
{
    free(marker);
}

static cootrt_status compile(cootrt_device *device, const cootrt_plugin_program *program,
                             cootrt_plugin_module **module)
{
    return device->host->code_compile(program, (const char *[]){NULL}, module);
}

static cootrt_status find(cootrt_device *device, cootrt_plugin_module *module, const char *name,
                          const cootrt_plugin_function **function)
{
    return device->host->code_function(module, name, function);
}

static void module_destroy(cootrt_device *device, cootrt_plugin_module *module)
{
    device->host->code_destroy(module);
}

static cootrt_status launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                            const cootrt_plugin_launch *what)
{
    queue->host->code_run(function, what, 0, what->groups[0] * what->groups[1] * what->groups[2]);
    return COOTRT_OK;
}

static const cootrt_device_table table = {
    .struct_size = sizeof table,
    .abi = COOTRT_PLUGIN_ABI,
    .probe = probe,
    .describe = describe,
    .library = library,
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
    .function = find,
    .module_destroy = module_destroy,
    .launch = launch,
};

cootrt_status cootrt_plugin_open(const cootrt_host *host, int32_t oldest, int32_t newest,
                                 const cootrt_device_table **given, cootrt_backend **backend)
{
    if (oldest > COOTRT_PLUGIN_ABI || newest < COOTRT_PLUGIN_ABI)
        return host->fail(COOTRT_ERROR_UNSUPPORTED, "it speaks plugin ABI %d", COOTRT_PLUGIN_ABI);
    if ((*backend = malloc(sizeof **backend)))
        (*backend)->host = host;
    *given = &table;
    return made(host, *backend);
}
