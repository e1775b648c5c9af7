/* A user's program, and the kernels that have been fetched from it. */
#ifndef COOTRT_KERNEL_PROGRAM_H
#define COOTRT_KERNEL_PROGRAM_H

#include "core/device.h"
#include "kernel/dialect/signature.h"

#include <cootrt/kernel.h>

struct cootrt_program {
    device *device;
    cootrt_plugin_module *module;
    int32_t language;
    char name[256];
    pthread_mutex_t lock;
    cootrt_kernel *kernels;
};

struct cootrt_kernel {
    cootrt_kernel *next;
    const cootrt_program *program;
    const cootrt_plugin_function *function;
    cootrt_signature signature;
    const char *parameter_names[COOTRT_MOST_PARAMETERS];
    char name[128];
};

/* The length of the C identifier that text starts with. */
size_t identifier_length(const char *text);

#endif
