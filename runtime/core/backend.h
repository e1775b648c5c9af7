/* Plugins: found by discovery.c, loaded by backend.c. */
#ifndef COOTRT_CORE_BACKEND_H
#define COOTRT_CORE_BACKEND_H

#include "core/system.h"

#include <cootrt/plugin.h>

/* One plugin. It is kept for the life of the process. */
typedef struct backend {
    struct backend *next_known;
    struct backend *next; /* in the latest listing */
    char name[32], path[PATH_SIZE];
    cootrt_plugin_entry *built_in; /* NULL for a file */
    cootrt_backend *instance;      /* NULL until it has loaded */
    cootrt_device_table table;
    struct {
        const cootrt_device_table *table;
        cootrt_backend *instance;
    } offered;              /* even if that was refused, since nothing frees an instance */
    int32_t device_count;   /* 0 until a probe has succeeded */
    struct device *devices; /* the open ones */
} backend;

/* One lock covers backends and their lists of devices. Hold it for all that follows. */
void backends_lock(void);
void backends_unlock(void);

/* The status of work that is done under that lock. */
#define BACKENDS_LOCKED(work) (backends_lock(), backends_unlock_after(work))

static inline cootrt_status backends_unlock_after(cootrt_status status)
{
    backends_unlock();
    return status;
}

/* Reads the settings and lists the plugin folders again. */
cootrt_status discovery_refresh(void);
backend *discovery_first(void);
backend *discovery_known(void);      /* of every listing so far, through next_known */
const char *discovery_folders(void); /* for messages */

cootrt_status backend_load(backend *b);

/* Loads it and starts its driver. It fails unless the backend has a device. */
cootrt_status backend_probe(backend *b);

/* Of the files with this name, the first that loads; failing that, the first; or NULL. */
backend *backend_named(const char *name);

/* For a device below device_count. free_memory is left unknown. */
cootrt_status backend_describe(backend *b, int index, cootrt_device_info *info);

#endif
