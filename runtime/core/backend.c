/* Loads a plugin and checks the handshake. Failures are not remembered: a driver may be installed,
 * or a setting mended, while the process runs. */
#include "core/backend.h"

#include "core/cache.h"
#include "core/host_code.h"
#include "core/log.h"
#include "core/scratch.h"
#include "core/settings.h"
#include "core/sized.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    OLDEST_ABI = 1,
    MOST_THREADS = 1024
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static const cootrt_host host = {.struct_size = sizeof host,
                                 .fail = error_set,
                                 .log = log_message,
                                 .setting = settings_value,
                                 .cache_load = cache_load,
                                 .cache_store = cache_store,
                                 .code_compile = host_code_compile,
                                 .code_function = host_code_function,
                                 .code_destroy = host_code_destroy,
                                 .code_run = host_code_run,
                                 .scratch = scratch_take_here,
                                 .trim = scratch_trim_here,
                                 .watch_forks = gate_watch_forks};

void backends_lock(void)
{
    pthread_mutex_lock(&lock);
}

void backends_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

static bool is_complete(const cootrt_device_table *t)
{
    return t->probe && t->describe && t->library && t->open && t->close && t->available &&
           t->alloc && t->free && t->queue_create && t->queue_destroy && t->sync && t->upload &&
           t->download && t->copy && t->mark && t->elapsed && t->marker_destroy && t->compile &&
           t->function && t->module_destroy && t->launch && !t->pin == !t->unpin &&
           !t->use_queue == !t->check_queue;
}

static cootrt_status handshake(backend *b, cootrt_plugin_entry *entry)
{
    const cootrt_device_table *table = NULL;
    cootrt_backend *instance = NULL;
    TRY(entry(&host, OLDEST_ABI, COOTRT_PLUGIN_ABI, &table, &instance));
    if (!table || !instance)
        return FAIL(COOTRT_ERROR_NO_DEVICE, "it gave no device table");
    b->offered.table = table;
    b->offered.instance = instance;
    return COOTRT_OK;
}

static cootrt_status accept_offer(backend *b)
{
    const cootrt_device_table *table = b->offered.table;
    if (table->struct_size < SIZE_THROUGH(cootrt_device_table, launch))
        return FAIL(COOTRT_ERROR_NO_DEVICE, "its device table has %zu bytes, and the least is %zu",
                    table->struct_size, SIZE_THROUGH(cootrt_device_table, launch));
    memset(&b->table, 0, sizeof b->table);
    memcpy(&b->table, table,
           table->struct_size < sizeof *table ? table->struct_size : sizeof *table);
    if (b->table.abi < OLDEST_ABI || b->table.abi > COOTRT_PLUGIN_ABI)
        return FAIL(COOTRT_ERROR_NO_DEVICE, "it speaks plugin ABI %lld, and this runtime %d to %d",
                    (long long)b->table.abi, OLDEST_ABI, COOTRT_PLUGIN_ABI);
    if (!is_complete(&b->table))
        return FAIL(COOTRT_ERROR_NO_DEVICE, "its device table lacks a required function");
    b->instance = b->offered.instance;
    return COOTRT_OK;
}

/* The loader names only the library that a plugin lacks, and calls a foreign plugin missing. */
static cootrt_status explain_refusal(const char *path)
{
    const char *message = cootrt_last_error();
    if (strncmp(message, path, strlen(path)) != 0)
        return FAIL(COOTRT_ERROR_NO_DEVICE, "%s: %s", path, message);
    if (strstr(message, strerror(ENOENT)) && access(path, F_OK) == 0)
        return FAIL(COOTRT_ERROR_NO_DEVICE, "%s: it is built for another processor", path);
    return COOTRT_ERROR_NO_DEVICE;
}

static cootrt_status load_file(const char *path, cootrt_plugin_entry **entry)
{
    void *library;
    if (system_load(path, &library) != COOTRT_OK)
        return explain_refusal(path);
    *(void **)entry = dlsym(library, "cootrt_plugin_open");
    if (*entry)
        return COOTRT_OK;
    dlclose(library);
    return FAIL(COOTRT_ERROR_NO_DEVICE, "%s: it has no symbol cootrt_plugin_open", path);
}

cootrt_status backend_load(backend *b)
{
    if (b->instance)
        return COOTRT_OK;
    cootrt_plugin_entry *entry = b->built_in;
    if (!entry)
        TRY(load_file(b->path, &entry));
    /* From here on its code has run, so it stays loaded whatever happens. */
    if ((!b->offered.instance && handshake(b, entry) != COOTRT_OK) || accept_offer(b) != COOTRT_OK)
        return error_prefix(b->path, COOTRT_ERROR_NO_DEVICE);
    log_message(COOTRT_LOG_DEBUG, "loaded %s", b->path);
    return COOTRT_OK;
}

cootrt_status backend_probe(backend *b)
{
    TRY(backend_load(b));
    if (b->device_count > 0)
        return COOTRT_OK;
    int32_t count = 0;
    TRY(b->table.probe(b->instance, &count));
    if (count <= 0)
        return FAIL(COOTRT_ERROR_NO_DEVICE, "it finds no device");
    b->device_count = count;
    return COOTRT_OK;
}

backend *backend_named(const char *name)
{
    backend *first = NULL;
    for (backend *b = discovery_first(); b; b = b->next) {
        if (strcmp(b->name, name) != 0)
            continue;
        if (backend_load(b) == COOTRT_OK)
            return b;
        log_message(COOTRT_LOG_INFO, "skipped a plugin: %s", cootrt_last_error());
        first = first ? first : b;
    }
    return first;
}

cootrt_status backend_describe(backend *b, int index, cootrt_device_info *info)
{
    *info = (cootrt_device_info){.struct_size = sizeof *info, .total_memory = -1};
    TRY(b->table.describe(b->instance, index, info));
    snprintf(info->id, sizeof info->id, "%s:%d", b->name, index);
    info->free_memory = -1;
    if (info->max_threads <= 0 || info->max_threads > MOST_THREADS)
        info->max_threads = MOST_THREADS;
    return COOTRT_OK;
}

void cootrt_stop_threads(void)
{
    if (!gate_enter())
        return;
    backends_lock();
    for (backend *b = discovery_known(); b; b = b->next_known)
        if (b->instance && b->table.stop_threads)
            b->table.stop_threads(b->instance);
    backends_unlock();
    gate_leave();
}
