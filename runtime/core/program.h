/* Launching portable kernels. A device compiles each program once, on first use. */
#ifndef COOTRT_CORE_PROGRAM_H
#define COOTRT_CORE_PROGRAM_H

#include "core/context.h"
#include "core/error.h"

#define BY_VALUE(variable)                                                                         \
    {                                                                                              \
        .value = &(variable), .size = sizeof(variable)                                             \
    }
#define BY_MEMORY(place)                                                                           \
    {                                                                                              \
        .memory = (place)                                                                          \
    }

/* The arguments after the entries are its definitions, ended by NULL. */
#define PROGRAM(name, source, entries, ...)                                                        \
    {                                                                                              \
        sizeof(cootrt_plugin_program), name, (const char *)(source),                               \
            (const char *const[]){__VA_ARGS__}, entries, LENGTH(entries)                           \
    }

/* Queues `groups` groups of a kernel. Without a context, this thread runs them on host memory. */
cootrt_status program_launch(cootrt_context *context, const cootrt_plugin_program *program,
                             const char *kernel, int64_t groups,
                             const cootrt_plugin_argument *arguments, int argument_count);

#define LAUNCH(context, program, kernel, groups, ...)                                              \
    program_launch(context, program, kernel, groups,                                               \
                   (const cootrt_plugin_argument[]){__VA_ARGS__},                                  \
                   LENGTH(((const cootrt_plugin_argument[]){__VA_ARGS__})))

void program_unload_all(device *d);

static inline int64_t divide_up(int64_t count, int64_t size)
{
    return (count + size - 1) / size;
}

#endif
