/* A plugin that behaves like a GPU without being one: the host cannot read its memory handles, and
 * its work waits in the queue until someone syncs. A copy under any name NAME.so is set up by
 *
 *     NAME.cards   a letter per card, which is its identity; a small one lacks f64 ("AB")
 *     NAME.fault   crash, hang, exit, abi, table, driver, problem, busy, wrong, or
 *                  late (a kernel faults, and one sync says so)
 *     NAME.room    how many more allocations succeed
 *
 * Built with PLAIN_HANDLES, it is more like CUDA: its handles are addresses, it pins memory, and it
 * has a current card. It then takes the settings of "fake" under any name. Its accelerator offers
 * the Fourier stage for lmax 63 alone, and then declines every job. */
#define _GNU_SOURCE
#include <cootrt/plugin_sht.h>
#include <ctype.h>
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef PLAIN_HANDLES
#define PLAIN_HANDLES 0
#endif

struct cootrt_backend {
    const cootrt_host *host;
    char cards[16];
    cootrt_device_table table;
};

struct cootrt_device {
    const cootrt_backend *backend;
};

typedef struct work {
    struct work *next;
    const cootrt_plugin_function *kernel; /* or else a copy */
    const void *from;
    void *to;
    size_t bytes;
    cootrt_plugin_launch launch;
    cootrt_plugin_argument arguments[COOTRT_PLUGIN_MAX_ARGUMENTS];
    max_align_t values[];
} work;

struct cootrt_queue {
    const cootrt_backend *backend;
    pthread_mutex_t lock;
    work *first, **end;
    double clock; /* counts the work that has been queued */
};

static void read_setting(const cootrt_host *host, const char *key, char value[16])
{
    static const char anchor = 0;
    Dl_info self;
    dladdr(&anchor, &self);
    const char *file = PLAIN_HANDLES ? "fake" : strrchr(self.dli_fname, '/') + 1;
    char name[64];
    snprintf(name, sizeof name, "%.*s.%s", (int)strcspn(file, "."), file, key);
    host->setting(name, value, 16);
}

static bool has_fault(const cootrt_backend *backend, const char *fault)
{
    char set[16];
    read_setting(backend->host, "fault", set);
    return strcmp(set, fault) == 0;
}

static cootrt_status no_memory(const cootrt_backend *backend)
{
    return backend->host->fail(COOTRT_ERROR_MEMORY, "out of host memory");
}

/* Turns a pointer into a handle, and back. */
static void *flipped(void *pointer)
{
    uintptr_t bits = pointer && !PLAIN_HANDLES ? ~(uintptr_t)pointer : (uintptr_t)pointer;
    memcpy(&pointer, &bits, sizeof pointer);
    return pointer;
}

static char *address(cootrt_memory memory)
{
    return (char *)flipped(memory.handle) + memory.offset;
}

static cootrt_status probe(cootrt_backend *backend, int32_t *count)
{
    if (has_fault(backend, "crash"))
        raise(SIGKILL);
    if (has_fault(backend, "exit"))
        _exit(0);
    while (has_fault(backend, "hang"))
        pause();
    if (has_fault(backend, "driver"))
        return backend->host->fail(COOTRT_ERROR_NO_DEVICE, "the fake driver is missing");
    *count = (int32_t)strlen(backend->cards);
    return COOTRT_OK;
}

static cootrt_status describe(cootrt_backend *backend, int32_t index, cootrt_device_info *info)
{
    int letter = (unsigned char)backend->cards[index];
    snprintf(info->name, sizeof info->name, "Fake \"%c\"", letter);
    snprintf(info->problem, sizeof info->problem, "%s",
             has_fault(backend, "problem") ? "too old a card" : "");
    info->uuid[0] = (uint8_t)letter;
    info->flags = COOTRT_DEVICE_GPU | (isupper(letter) ? COOTRT_DEVICE_F64 : 0) |
                  (PLAIN_HANDLES ? COOTRT_DEVICE_POINTERS : 0);
    return COOTRT_OK;
}

static int32_t library(cootrt_backend *backend, int32_t index, cootrt_library_info *info)
{
    return 0;
}

static cootrt_status open_device(cootrt_backend *backend, int32_t index, cootrt_device **device)
{
    if (has_fault(backend, "busy"))
        return backend->host->fail(COOTRT_ERROR_DEVICE, "the card is busy");
    if (!(*device = malloc(sizeof **device)))
        return no_memory(backend);
    (*device)->backend = backend;
    return COOTRT_OK;
}

static void close_device(cootrt_device *device)
{
    free(device);
}

static int64_t available(cootrt_device *device)
{
    return -1;
}

/* The count starts again when the setting changes. */
static bool has_room(const cootrt_backend *backend)
{
    static _Thread_local long limit, taken;
    char set[16];
    read_setting(backend->host, "room", set);
    long room = *set ? strtol(set, NULL, 10) : -1;
    taken = room == limit ? taken : 0;
    limit = room;
    return room < 0 || taken++ < room;
}

/* New memory is full of NaN. */
static cootrt_status alloc(cootrt_device *device, int64_t bytes, void **handle)
{
    void *memory;
    if (bytes > INT64_C(1) << 32 || !has_room(device->backend) ||
        posix_memalign(&memory, 64, (size_t)bytes) != 0)
        return device->backend->host->fail(COOTRT_ERROR_MEMORY, "the card is full");
    *handle = flipped(memset(memory, 0xFF, (size_t)bytes));
    return COOTRT_OK;
}

static void free_memory(cootrt_device *device, void *handle)
{
    free(flipped(handle));
}

static cootrt_status pin(cootrt_device *device, int64_t bytes, void **handle, void **host)
{
    cootrt_status status = alloc(device, bytes, handle);
    *host = status == COOTRT_OK ? flipped(*handle) : NULL;
    return status;
}

static void unpin(cootrt_device *device, void *handle, void *host)
{
    free(host);
}

/* A test's stand-in for another library reads this variable, as that would ask the driver. */
static cootrt_status with_current(cootrt_device *device, void (*function)(void *user), void *user)
{
    setenv("FAKE_CARD_IS_CURRENT", "1", 1);
    function(user);
    unsetenv("FAKE_CARD_IS_CURRENT");
    return COOTRT_OK;
}

static cootrt_status check_memory(cootrt_device *device, cootrt_memory first, int64_t bytes,
                                  uint32_t flags)
{
    if (first.offset >= 0 &&
        first.offset + bytes <= (int64_t)malloc_usable_size(flipped(first.handle)))
        return COOTRT_OK;
    return device->backend->host->fail(COOTRT_ERROR_ARGUMENT, "it leaves its allocation");
}

static cootrt_status queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                  cootrt_queue **queue)
{
    if (!(*queue = calloc(1, sizeof **queue)))
        return no_memory(device->backend);
    (*queue)->backend = device->backend;
    (*queue)->end = &(*queue)->first;
    pthread_mutex_init(&(*queue)->lock, NULL);
    return COOTRT_OK;
}

static void queue_destroy(cootrt_queue *queue)
{
    free(queue);
}

static cootrt_status sync_queue(cootrt_queue *queue)
{
    bool late = has_fault(queue->backend, "late"), wrong = has_fault(queue->backend, "wrong");
    bool faulted = false;
    pthread_mutex_lock(&queue->lock);
    for (work *w; (w = queue->first); free(w)) {
        faulted = faulted || (w->kernel && late);
        queue->first = w->next;
        const int64_t *groups = w->launch.groups;
        if (w->kernel)
            queue->backend->host->code_run(w->kernel, &w->launch, wrong,
                                           groups[0] * groups[1] * groups[2]);
        else
            memcpy(w->to, w->from, w->bytes);
    }
    queue->end = &queue->first;
    pthread_mutex_unlock(&queue->lock);
    return faulted ? queue->backend->host->fail(COOTRT_ERROR_DEVICE, "a kernel has failed")
                   : COOTRT_OK;
}

static cootrt_status enqueue(cootrt_queue *queue, work *w)
{
    pthread_mutex_lock(&queue->lock);
    *queue->end = w;
    queue->end = &w->next;
    queue->clock++;
    pthread_mutex_unlock(&queue->lock);
    return COOTRT_OK;
}

static cootrt_status enqueue_copy(cootrt_queue *queue, const void *from, void *to, int64_t bytes)
{
    work *w = malloc(sizeof *w);
    if (!w)
        return no_memory(queue->backend);
    *w = (work){.from = from, .to = to, .bytes = (size_t)bytes};
    return enqueue(queue, w);
}

static cootrt_status upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes)
{
    return enqueue_copy(queue, from, address(to), bytes);
}

static cootrt_status download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes)
{
    return enqueue_copy(queue, address(from), to, bytes);
}

static cootrt_status copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes)
{
    return enqueue_copy(queue, address(from), address(to), bytes);
}

struct cootrt_marker {
    double time;
};

static cootrt_status mark(cootrt_queue *queue, cootrt_marker **marker)
{
    if (!(*marker = malloc(sizeof **marker)))
        return no_memory(queue->backend);
    (*marker)->time = ++queue->clock;
    return COOTRT_OK;
}

static cootrt_status elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                             double *seconds)
{
    *seconds = stop->time - start->time;
    return COOTRT_OK;
}

static void marker_destroy(cootrt_device *device, cootrt_marker *marker)
{
    free(marker);
}

static cootrt_status compile(cootrt_device *device, const cootrt_plugin_program *program,
                             cootrt_plugin_module **module)
{
    return device->backend->host->code_compile(program, (const char *[]){NULL}, module);
}

static cootrt_status find(cootrt_device *device, cootrt_plugin_module *module, const char *name,
                          const cootrt_plugin_function **function)
{
    return device->backend->host->code_function(module, name, function);
}

static void module_destroy(cootrt_device *device, cootrt_plugin_module *module)
{
    device->backend->host->code_destroy(module);
}

static size_t slots_for(cootrt_plugin_argument argument)
{
    return (size_t)argument.size / sizeof(max_align_t) + 1;
}

/* It has the limits of CUDA and of HIP. */
static cootrt_status launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                            const cootrt_plugin_launch *what)
{
    if (what->groups[0] * what->threads[0] > INT32_MAX || what->groups[1] > UINT16_MAX ||
        what->groups[2] > UINT16_MAX)
        return queue->backend->host->fail(COOTRT_ERROR_DEVICE, "too many groups");
    size_t slots = 0;
    for (int i = 0; i < what->argument_count; i++)
        slots += slots_for(what->arguments[i]);
    work *w = malloc(sizeof *w + slots * sizeof *w->values);
    if (!w)
        return no_memory(queue->backend);
    *w = (work){.kernel = function, .launch = *what};
    w->launch.arguments = w->arguments;
    max_align_t *slot = w->values;
    for (int i = 0; i < what->argument_count; slot += slots_for(what->arguments[i++])) {
        cootrt_plugin_argument given = what->arguments[i];
        if (given.size)
            given.value = memcpy(slot, given.value, (size_t)given.size);
        given.memory.handle = flipped(given.memory.handle);
        w->arguments[i] = given;
    }
    return enqueue(queue, w);
}

static void offer(cootrt_queue *queue, const cootrt_sht_shape *shape, cootrt_sht_offer *offered)
{
    offered->stages = shape->lmax == 63 ? COOTRT_STAGE_FOURIER : 0;
}

static cootrt_status create(cootrt_queue *queue, const cootrt_sht_shape *shape,
                            const cootrt_sht_offer *offered, const cootrt_sht_tables *tables,
                            cootrt_sht_state **state)
{
    return COOTRT_OK;
}

static cootrt_status decline(cootrt_queue *queue, cootrt_sht_state *state,
                             const cootrt_sht_job *job)
{
    queue->backend->host->log(COOTRT_LOG_INFO, "the fake accelerator declines");
    return COOTRT_ERROR_UNSUPPORTED;
}

static const void *accelerator(cootrt_backend *backend, const char *name, int32_t version)
{
    static const cootrt_sht_accelerator sht = {sizeof sht, offer, create, decline, NULL, NULL};
    return strcmp(name, "sht") == 0 ? &sht : NULL;
}

// clang-format off
static const cootrt_device_table table = {
    .struct_size = sizeof table, COOTRT_PLUGIN_ABI, probe, describe, library, accelerator,
    open_device, close_device, available, alloc, free_memory, queue_create, queue_destroy,
    sync_queue, upload, download, copy, mark, elapsed, marker_destroy, compile, find,
    module_destroy, launch, .check_memory = check_memory};
// clang-format on

cootrt_status cootrt_plugin_open(const cootrt_host *host, int32_t oldest, int32_t newest,
                                 const cootrt_device_table **given, cootrt_backend **backend)
{
    static cootrt_backend only;
    only = (cootrt_backend){.host = host, .table = table};
    read_setting(host, "cards", only.cards);
    if (!*only.cards)
        memcpy(only.cards, "AB", 3);
    if (PLAIN_HANDLES) {
        only.table.pin = pin;
        only.table.unpin = unpin;
        only.table.with_current = with_current;
    }
    only.table.abi += has_fault(&only, "abi") ? 98 : 0;
    if (has_fault(&only, "table"))
        only.table.launch = NULL;
    *given = &only.table;
    *backend = &only;
    return COOTRT_OK;
}
