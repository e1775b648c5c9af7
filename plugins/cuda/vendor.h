/* CUDA's share of the objects in common/gpu/gpu.h. */
#ifndef COOTRT_CUDA_VENDOR_H
#define COOTRT_CUDA_VENDOR_H

#include "common/gpu/compiler.h"

#include <pthread.h>

enum {
    NVRTC_MAJORS = 3,
    MOST_ARCHITECTURES = 64
};

/* An architecture is 10 major + minor. */
typedef struct {
    compiler compiler;
    bool tried, works;
    int architecture_count, architectures[MOST_ARCHITECTURES];
} nvrtc;

typedef struct {
    nvrtc compilers[NVRTC_MAJORS];                                                /* newest first */
    gpu_result (*launch_with)(const cu_launch *, gpu_function, void **, void **); /* or NULL */
} vendor_backend;

typedef struct {
    cu_context context; /* the primary one, which other CUDA libraries share */
    int architecture, target_architecture, units, shared_bytes, f32_over_f64;
    bool tensor_cores; /* whether the settings let transforms use them */
    pthread_mutex_t lock;
    struct kept_module *kept;
} vendor_device;

#endif
