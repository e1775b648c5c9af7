/* The interface between the runtime and a backend plugin.
 *
 * A plugin is NAME.so in a plugin folder. It exports cootrt_plugin_open and never links libcootrt.
 * It gives a device table, which is enough to run everything, and optionally accelerators.
 *
 * Structs that start with struct_size only grow at the end, so each side reads no further than the
 * other's size and takes the rest as zero. The others are frozen. A failing function returns what
 * host->fail gives it. Nothing prints, exits or aborts. */
#ifndef COOTRT_PLUGIN_H
#define COOTRT_PLUGIN_H

#include <cootrt/array.h>

#define COOTRT_PLUGIN_ABI 1

/* The plugin defines these as it likes. */
typedef struct cootrt_backend cootrt_backend; /* one per runtime that loads the plugin */
typedef struct cootrt_device cootrt_device;
typedef struct cootrt_queue cootrt_queue;
typedef struct cootrt_marker cootrt_marker; /* what stands behind a cootrt_event */
typedef struct cootrt_plugin_module cootrt_plugin_module;
typedef struct cootrt_plugin_function cootrt_plugin_function;

/** A place in device memory. With COOTRT_DEVICE_HOST_MEMORY, any host pointer is a handle. */
typedef struct cootrt_memory {
    void *handle;
    int64_t offset; /* bytes */
} cootrt_memory;

/** A kernel's argument: size bytes at value or, if size is 0, a pointer to memory, which may be
 * null. */
typedef struct cootrt_plugin_argument {
    const void *value;
    int64_t size;
    cootrt_memory memory;
} cootrt_plugin_argument;

/** The groups of a portable kernel are one row of threads, and its launches stay below 2^31 threads
 *  along x and 2^16 groups along y and z. */
typedef struct cootrt_plugin_launch {
    size_t struct_size;
    int64_t groups[3];
    int32_t threads[3]; /* of a group */
    int32_t language;   /* of the kernel: a cootrt_language */
    int64_t argument_count;
    const cootrt_plugin_argument *arguments;
} cootrt_plugin_launch;

#define COOTRT_PLUGIN_MAX_ARGUMENTS 64

enum {
    COOTRT_PROGRAM_UNCACHED = 1, /* it reads files, which may change */
    COOTRT_PROGRAM_UNFUSED = 2   /* a product is rounded before it is added to */
};

/** Portable source compiles as it is as CUDA C and as HIP; docs/plugins.md has the other cases. */
typedef struct cootrt_plugin_program {
    size_t struct_size;
    const char *name;
    const char *source;
    const char *const *options; /* the user's, for the compiler; ended by NULL */
    int32_t language;           /* portable, or the device's native one */
    uint32_t flags;             /* COOTRT_PROGRAM_… */
    const void *compiled;       /* the runtime's own */
} cootrt_plugin_program;

/** Makes a module of compiled code, which it must copy if it needs it later. */
typedef cootrt_status cootrt_code_callback(const void *code, int64_t bytes, void *user);

/** The runtime's services. Keep the pointer in the backend: a process may hold two runtimes. */
typedef struct cootrt_host {
    size_t struct_size;
    /** Sets the calling thread's message and returns status. */
    cootrt_status (*fail)(cootrt_status status, const char *format, ...)
        __attribute__((format(printf, 2, 3)));
    void (*log)(cootrt_log_level level, const char *format, ...)
        __attribute__((format(printf, 2, 3)));
    /** Copies out a setting such as "cpu.isa"; "" if it has no value. */
    void (*setting)(const char *name, char *value, size_t size);

    /** The disk cache. `toolchain` names all else that the code depends on: device, driver,
     * compiler and the plugin's own options. A load gives 1 if there was code and `take` accepted
     * it. */
    int32_t (*cache_load)(const cootrt_plugin_program *program, const char *toolchain,
                          cootrt_code_callback *take, void *user);
    void (*cache_store)(const cootrt_plugin_program *program, const char *toolchain,
                        const void *code, int64_t bytes);

    /** Portable kernels as host code, for a device that runs on the CPU. The built-in ones need no
     *  compiler. `options` are for the C compiler, and are ended by NULL. */
    cootrt_status (*code_compile)(const cootrt_plugin_program *program, const char *const *options,
                                  cootrt_plugin_module **module);
    cootrt_status (*code_function)(cootrt_plugin_module *module, const char *name,
                                   const cootrt_plugin_function **function);
    void (*code_destroy)(cootrt_plugin_module *module);
    /** Runs groups first to end − 1 on this thread, counting x fastest. Handles are host pointers.
     */
    void (*code_run)(const cootrt_plugin_function *function, const cootrt_plugin_launch *launch,
                     int64_t first, int64_t end);

    /** Device memory for an accelerator's job, from the pool. It lasts for the work that is queued
     *  during the call, and is not freed by the plugin. */
    cootrt_status (*scratch)(int64_t bytes, cootrt_memory *memory);
    /** Empties the pool during such a job, for a library that has found no memory. */
    void (*trim)(void);

    /** Call it after loading a library that must be idle when its own fork handlers run. */
    void (*watch_forks)(void);
} cootrt_host;

/** Every function up to `launch`, but for `accelerator`, is required. The runtime calls the others
 * that take a backend one at a time; likewise those that take the same queue, except for sync and
 * for devices with COOTRT_DEVICE_HOST_MEMORY. It frees nothing that queued work still uses. */
typedef struct cootrt_device_table {
    size_t struct_size;
    int64_t abi; /* the version that the plugin speaks */

    /** Starts the driver. A failure says why the backend is unusable; it may be tried again. */
    cootrt_status (*probe)(cootrt_backend *backend, int32_t *device_count);
    /** Fills all but id and free_memory, cheaply. max_threads is 1024 unless it says less. */
    cootrt_status (*describe)(cootrt_backend *backend, int32_t device, cootrt_device_info *info);
    /** Describes the index-th vendor library, or returns 0 after the last. */
    int32_t (*library)(cootrt_backend *backend, int32_t index, cootrt_library_info *info);
    /** An optional table, such as "sht", if the plugin has that version of it; else NULL. */
    const void *(*accelerator)(cootrt_backend *backend, const char *name, int32_t version);

    cootrt_status (*open)(cootrt_backend *backend, int32_t index, cootrt_device **device);
    void (*close)(cootrt_device *device);

    /** Free bytes, or -1 if unknown. */
    int64_t (*available)(cootrt_device *device);
    /** At least one byte, aligned to 64. */
    cootrt_status (*alloc)(cootrt_device *device, int64_t bytes, void **handle);
    void (*free)(cootrt_device *device, void *handle);

    cootrt_status (*queue_create)(cootrt_device *device, const cootrt_context_desc *desc,
                                  cootrt_queue **queue);
    void (*queue_destroy)(cootrt_queue *queue);
    cootrt_status (*sync)(cootrt_queue *queue);

    /** The host memory of an upload or a download is in use until the next sync. */
    cootrt_status (*upload)(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes);
    cootrt_status (*download)(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes);
    cootrt_status (*copy)(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes);

    cootrt_status (*mark)(cootrt_queue *queue, cootrt_marker **marker);
    /** Waits for both markers. */
    cootrt_status (*elapsed)(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                             double *seconds);
    void (*marker_destroy)(cootrt_device *device, cootrt_marker *marker);

    /** COOTRT_ERROR_COMPILE comes with the compiler's log. */
    cootrt_status (*compile)(cootrt_device *device, const cootrt_plugin_program *program,
                             cootrt_plugin_module **module);
    /** It lives as long as the module. A missing one is COOTRT_ERROR_ARGUMENT. The runtime fetches
     *  one at a time from a module, but launches a function from several threads at once. */
    cootrt_status (*function)(cootrt_device *device, cootrt_plugin_module *module, const char *name,
                              const cootrt_plugin_function **function);
    void (*module_destroy)(cootrt_device *device, cootrt_plugin_module *module);
    /** The launch and its arguments last only as long as the call. */
    cootrt_status (*launch)(cootrt_queue *queue, const cootrt_plugin_function *function,
                            const cootrt_plugin_launch *launch);

    /* Without these three the runtime waits for the whole device instead. */

    /** Holds the queue's later work back until a marker of the same device has been reached. */
    cootrt_status (*follow)(cootrt_queue *queue, cootrt_marker *marker);
    cootrt_status (*marker_sync)(cootrt_device *device, cootrt_marker *marker);
    cootrt_status (*marker_query)(cootrt_device *device, cootrt_marker *marker, int32_t *reached);

    /** Host memory that the device copies by itself. Without these it is ordinary memory. */
    cootrt_status (*pin)(cootrt_device *device, int64_t bytes, void **handle, void **address);
    void (*unpin)(cootrt_device *device, void *handle, void *address);

    /* The rest share the driver's objects with the caller. Without them that is refused. */

    /** Fails unless those bytes of a handle of the caller's, at least one, are on the device, and
     *  may be written if the flags lack COOTRT_ARRAY_READ_ONLY. */
    cootrt_status (*check_memory)(cootrt_device *device, cootrt_memory first, int64_t bytes,
                                  uint32_t flags);
    /** The device that an address is on, or −1. It is called without a probe, and loads nothing. */
    int32_t (*locate)(cootrt_backend *backend, const void *address);

    void *(*native_queue)(cootrt_queue *queue);
    /** Fails unless the device can work on a queue of the caller's. */
    cootrt_status (*check_queue)(cootrt_device *device, void *native);
    /** Changes to a queue that has passed that check, in order after the work so far. */
    cootrt_status (*use_queue)(cootrt_queue *queue, void *native);
    /** Opens a device again, within whatever owns that queue; for drivers with no shared context.
     */
    cootrt_status (*open_for_queue)(cootrt_backend *backend, int32_t index, void *native,
                                    cootrt_device **device);

    /** Ends the threads that the plugin itself has started, once their work is done, and returns
     *  when they are gone. Queues may be open and at work; later work starts threads again. */
    void (*stop_threads)(cootrt_backend *backend);

    /** Calls the function with the device current on this thread, for a driver that has that. */
    cootrt_status (*with_current)(cootrt_device *device, void (*function)(void *user), void *user);
} cootrt_device_table;

/** The plugin's one symbol. It picks an ABI from oldest to newest or fails, and starts no driver.
 *  The backend lasts as long as the process. */
typedef cootrt_status cootrt_plugin_entry(const cootrt_host *host, int32_t oldest, int32_t newest,
                                          const cootrt_device_table **table,
                                          cootrt_backend **backend);
COOTRT_API cootrt_plugin_entry cootrt_plugin_open;

#endif
