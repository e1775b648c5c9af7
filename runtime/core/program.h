/* The runtime's own programs. A device compiles each on first use. It keeps those that have host
 * code or are pinned, and the latest of the others. */
#ifndef COOTRT_CORE_PROGRAM_H
#define COOTRT_CORE_PROGRAM_H

#include "core/dispatch.h"
#include "core/error.h"
#include "core/host_code.h"

/* Beside the public flags: it stays loaded although it has no host code. */
enum {
    PROGRAM_PINNED = 1 << 30
};

typedef struct {
    const char *name;
    const char *definitions;     /* lines that go before the source */
    const unsigned char *source; /* embedded */
    const kernel_entry *entries; /* with host code, unless the definitions are made at run time */
    uint32_t flags;              /* COOTRT_PROGRAM_…, and PROGRAM_PINNED */
} program;

/* The entry of a kernel that this file has compiled for the host. */
// clang-format off
#define ENTRY(name)                                                                                \
    {KERNEL_PREFIX #name, cootrt_kernel_##name, cootrt_kernel_##name##_threads,                    \
     cootrt_kernel_##name##_parameters}
// clang-format on

/* A line of `definitions` that gives a macro the value that it has in this file. */
#define DEFINED(name) "#define " #name " " QUOTED(name) "\n"
#define QUOTED(text) #text
#define ELEMENT_DEFINITIONS DEFINED(REAL_BITS) DEFINED(ELEMENT_IS_COMPLEX)

/* Queues `groups` groups of a kernel. The arguments are as for dispatch. */
cootrt_status program_launch(cootrt_context *context, const program *p, const char *kernel,
                             int64_t groups, cootrt_plugin_argument *arguments, int argument_count);

#define LAUNCH(context, p, kernel, groups, ...)                                                    \
    program_launch(context, p, kernel, groups, (cootrt_plugin_argument[]){{0}, __VA_ARGS__},       \
                   LENGTH(((cootrt_plugin_argument[]){{0}, __VA_ARGS__})))

void program_unload_all(device *d);

#endif
