#include "common/gpu/kit.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_SONAMES = 16,
    REQUIRED_CALLS =
        offsetof(kit_functions, modes[1]) / sizeof(void *), /* old ones lack the last */
    MATH_MODE = 1
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t borrowing =
    PTHREAD_MUTEX_INITIALIZER; /* queues may share a caller's handle */

/* The libraries' destructors run at exit, before the handlers that the host registered earlier. */
static _Atomic bool exiting;

static void note_exit(void)
{
    exiting = true;
}

/* CUDA's libraries need a driver as new as they are. ROCm's would bring a second runtime. */
static bool suits_driver(const cootrt_backend *backend, int major)
{
    return !backend->driver.handle ||
           PICK(major <= backend->driver_version / 1000, major == backend->vendor.major);
}

static bool find_handle_calls(kit *k)
{
    for (int i = 0; i < COUNT_OF(k->handle_calls) && k->handle_calls[i]; i++) {
        void *address = dlsym(k->library.handle, k->handle_calls[i]);
        memcpy((char *)&k->call + i * sizeof address, &address, sizeof address);
        if (!address && i < REQUIRED_CALLS) {
            snprintf(k->library.problem, sizeof k->library.problem, "it has no %s",
                     k->handle_calls[i]);
            return false;
        }
    }
    return true;
}

static void open_library(const cootrt_backend *backend, kit *k)
{
    const char *sonames[MOST_SONAMES + 1] = {NULL};
    for (int i = 0, count = 0; i < MOST_SONAMES && k->sonames[i]; i++)
        if (!k->majors || suits_driver(backend, k->majors[i]))
            sonames[count++] = k->sonames[i];
    search_folders f = vendor_folders(backend);
    if (library_open_any(&k->library, sonames, f.configured, f.usual, k->symbols, k->symbol_count,
                         k->functions) &&
        find_handle_calls(k))
        return;
    k->library.handle = NULL;
    backend->host->log(COOTRT_LOG_INFO, "no usable %s, so the portable kernels run (%s)", k->name,
                       k->library.problem);
}

static bool is_present(const cootrt_backend *backend, kit *k)
{
    if (!k->tried) {
        pthread_mutex_lock(&lock);
        if (!k->tried)
            open_library(backend, k);
        k->tried = true;
        pthread_mutex_unlock(&lock);
    }
    return k->library.handle;
}

cootrt_status kit_check(const cootrt_queue *queue, const char *call, unsigned result)
{
    if (result == 0)
        return COOTRT_OK;
    return queue->device->backend->host->fail(COOTRT_ERROR_DEVICE, "%s failed with status %u", call,
                                              result);
}

/* A handle takes device memory, so it may fail now and succeed later. */
static cootrt_status create_handle(cootrt_queue *queue, const kit *k, kit_handle *h)
{
    void *handle;
    unsigned result = k->call.create(&handle);
    if (result) {
        queue->device->backend->host->trim();
        result = k->call.create(&handle);
    }
    if (result) {
        queue->device->backend->host->log(COOTRT_LOG_WARN,
                                          "%s failed with status %u, so the portable kernels run",
                                          k->handle_calls[0], result);
        return COOTRT_ERROR_UNSUPPORTED;
    }
    *h = (kit_handle){handle, k, NULL};
    if (queue->tf32 && k->call.modes[MATH_MODE].set) /* it only permits, so it may fail */
        k->call.modes[MATH_MODE].set(handle, k->tf32_mode);
    return COOTRT_OK;
}

static cootrt_status run_on_ours(cootrt_queue *queue, const kit *k, kit_work *work, const void *job)
{
    kit_handle *h = &queue->handles[k->place];
    if (!h->handle)
        REQUIRE(create_handle(queue, k, h));
    if (h->stream != queue->stream)
        REQUIRE(kit_check(queue, "giving a handle its stream",
                          k->call.set_stream(h->handle, queue->stream)));
    h->stream = queue->stream;
    return work(queue, h->handle, job);
}

/* What is set on a handle. */
typedef struct {
    gpu_stream stream;
    unsigned modes[2];
} handle_state;

static unsigned read_state(const kit *k, void *handle, handle_state *state)
{
    unsigned result = k->call.get_stream(handle, &state->stream);
    for (int i = 0; i < COUNT_OF(state->modes) && k->call.modes[i].get && !result; i++)
        result = k->call.modes[i].get(handle, &state->modes[i]);
    return result;
}

/* Only what differs is set: giving cuBLAS a stream also takes the caller's workspace from it. A
 * ROCm handle has one workspace for all streams, so there the two are put in order. */
static cootrt_status change_state(cootrt_queue *queue, const kit *k, handle_state from,
                                  handle_state to)
{
    void *handle = queue->handles[k->place].handle;
    unsigned result = from.stream == to.stream ? 0 : k->call.set_stream(handle, to.stream);
    for (int i = 0; i < COUNT_OF(to.modes) && k->call.modes[i].set; i++) {
        unsigned set = from.modes[i] == to.modes[i] ? 0 : k->call.modes[i].set(handle, to.modes[i]);
        result = result ? result : set;
    }
    REQUIRE(kit_check(queue, "setting up the caller's handle", result));
    return PICK(COOTRT_OK, gpu_order(queue->device, from.stream, to.stream));
}

static cootrt_status run_on_callers(cootrt_queue *queue, const kit *k, kit_work *work,
                                    const void *job)
{
    void *handle = queue->handles[k->place].handle;
    handle_state theirs = {0},
                 ours = {queue->stream, {[MATH_MODE] = queue->tf32 ? k->tf32_mode : 0}};
    pthread_mutex_lock(&borrowing);
    cootrt_status status =
        kit_check(queue, "reading the caller's handle", read_state(k, handle, &theirs));
    if (status == COOTRT_OK) {
        status = change_state(queue, k, theirs, ours);
        status = status == COOTRT_OK ? work(queue, handle, job) : status;
        cootrt_status restored = change_state(queue, k, ours, theirs);
        status = restored == COOTRT_OK ? status : restored;
    }
    pthread_mutex_unlock(&borrowing);
    return status;
}

cootrt_status kit_run(cootrt_queue *queue, kit *k, kit_work *work, const void *job)
{
    const cootrt_device *device = queue->device;
    const kit_handle *h = &queue->handles[k->place];
    if (exiting || !is_present(device->backend, k))
        return COOTRT_ERROR_UNSUPPORTED;
    cootrt_status status =
        gpu_check_named(device->backend, "making the card current", vendor_enter(device));
    if (status == COOTRT_OK)
        status = (h->handle && !h->maker ? run_on_callers : run_on_ours)(queue, k, work, job);
    vendor_leave(device, status);
    if (!k->used && !atomic_exchange(&k->used, true)) /* by now it has registered its own */
        atexit(note_exit);
    return status;
}

void kit_version(unsigned (*property)(unsigned, int *), char *text, size_t size)
{
    int parts[3] = {0};
    for (unsigned i = 0; i < 3; i++)
        property(i, &parts[i]);
    snprintf(text, size, "%d.%d.%d", parts[0], parts[1], parts[2]);
}

void kit_describe(const cootrt_backend *backend, kit *k, cootrt_library_info *info)
{
    char version[64] = "";
    if (is_present(backend, k))
        k->version(version, sizeof version);
    library_describe(&k->library, k->name, version, info);
}

void kit_destroy_handles(cootrt_queue *queue)
{
    for (const kit_handle *h = queue->handles; h < queue->handles + KITS; h++)
        if (h->maker && !exiting)
            (void)ANYWAY_ON(queue->device, h->maker->call.destroy, h->handle);
}
