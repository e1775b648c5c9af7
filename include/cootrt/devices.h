/* What this machine offers: plugins, their libraries and their devices. */
#ifndef COOTRT_DEVICES_H
#define COOTRT_DEVICES_H

#include <cootrt/status.h>

#define COOTRT_ID_SIZE 48

typedef struct cootrt_backend_info {
    size_t struct_size;
    char name[32];   /* "cuda" */
    char path[4096]; /* of its file, or "(built in)" */
} cootrt_backend_info;

typedef struct cootrt_library_info {
    size_t struct_size;
    char name[64];
    char version[64]; /* "" if the library was not found */
    char path[4096];
} cootrt_library_info;

enum {
    COOTRT_DEVICE_GPU = 1,
    COOTRT_DEVICE_F64 = 2,
    /* It computes in host memory, and calls finish before they return. */
    COOTRT_DEVICE_HOST_MEMORY = 4,
    /* Its memory handles are addresses, as those of CUDA and HIP are. */
    COOTRT_DEVICE_POINTERS = 8
};

typedef enum cootrt_language {
    COOTRT_LANGUAGE_PORTABLE = 0,
    COOTRT_LANGUAGE_CUDA = 1,
    COOTRT_LANGUAGE_HIP = 2,
    COOTRT_LANGUAGE_OPENCL = 3
} cootrt_language;

typedef struct cootrt_device_info {
    size_t struct_size;
    char id[COOTRT_ID_SIZE]; /* "cuda:0", which is also a selector */
    char name[128];
    char architecture[64];
    char problem[256]; /* why it cannot be used; "" if it can */
    uint8_t uuid[16];  /* equal for one card seen through two backends; zero if unknown */
    int64_t total_memory, free_memory; /* bytes; -1 if unknown */
    int32_t compute_units;
    uint32_t flags;          /* COOTRT_DEVICE_… */
    int32_t max_threads;     /* of a kernel's group */
    int32_t native_language; /* a cootrt_language; 0 if it takes the portable dialect only */
    char details[1024];      /* lines of "name: value", such as the driver's versions */
} cootrt_device_info;

/** Searches one more folder whenever plugins are listed: after `plugin_path` and the library's own
 *  plugins, and before the system's. It starts with / or ~/, and need not exist yet. */
COOTRT_API cootrt_status cootrt_add_plugin_folder(const char *folder);

/** Lists the plugin folders again, and counts the plugins found. It loads none of them. */
COOTRT_API cootrt_status cootrt_backend_count(int *count);
COOTRT_API cootrt_status cootrt_backend_describe(int backend_index, cootrt_backend_info *info);

/** Loads a backend and starts its driver. If it is unusable, this fails with the reason. */
COOTRT_API cootrt_status cootrt_device_count(int backend_index, int *count);

/** Opens the device for a moment, to ask for its free memory. */
COOTRT_API cootrt_status cootrt_device_describe(int backend_index, int device_index,
                                                cootrt_device_info *info);

/** The drivers, compilers and libraries that a backend looks for, even an unusable backend. */
COOTRT_API cootrt_status cootrt_library_count(int backend_index, int *count);
COOTRT_API cootrt_status cootrt_library_describe(int backend_index, int library_index,
                                                 cootrt_library_info *info);

typedef struct cootrt_selection {
    size_t struct_size;
    char id[COOTRT_ID_SIZE];
    char reason[2048]; /* where the selector came from, and what was passed over */
} cootrt_selection;

/** Says which device cootrt_open would try for a selector, without opening it. */
COOTRT_API cootrt_status cootrt_resolve(const char *selector, cootrt_selection *selection);

#endif
