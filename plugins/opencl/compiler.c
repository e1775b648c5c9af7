/* Building a program, from source or from the cache's binary. */
#define _POSIX_C_SOURCE 200809L
#include "opencl/opencl.h"
#include "opencl/signals.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    cootrt_device *device;
    const cootrt_plugin_program *program;
    char options[4096], toolchain[8192];
    cl_program built;
} building;

/* Without -w some drivers print a count of the warnings. */
static cootrt_status gather_options(building *b)
{
    bool portable = b->program->language == COOTRT_LANGUAGE_PORTABLE;
    bool exact = portable && b->device->divides_exactly;
    bool alone = portable && b->device->works_alone;
    size_t used = (size_t)snprintf(
        b->options, sizeof b->options, "-w%s%s%s", portable ? " -cl-std=CL1.2" : "",
        exact ? " -cl-fp32-correctly-rounded-divide-sqrt" : "", alone ? " -DCOOTRT_ALONE" : "");
    snprintf(b->toolchain, sizeof b->toolchain, "%s%s", b->device->toolchain, b->options);
    for (const char *const *option = b->program->options; *option && used < sizeof b->options;
         option++)
        used += (size_t)snprintf(b->options + used, sizeof b->options - used, " %s", *option);
    if (used < sizeof b->options)
        return COOTRT_OK;
    return b->device->backend->host->fail(
        COOTRT_ERROR_UNSUPPORTED, "the options are longer than %zu bytes", sizeof b->options - 1);
}

static cootrt_status fail_with_log(const building *b, cl_int result, const char *log)
{
    const cootrt_backend *backend = b->device->backend;
    char *placed = log_with_places(log, b->program->source);
    bool unclosed = b->program->language == COOTRT_LANGUAGE_PORTABLE && placed &&
                    strstr(placed, "expected '}'");
    backend->host->fail(
        COOTRT_ERROR_COMPILE, "OpenCL cannot compile \"%s\"%s%s:\n%s", b->program->name,
        result == CL_INVALID_BUILD_OPTIONS ? " with these options" : "",
        unclosed ? " (each KERNEL(...) must stand right before its brace, in the source itself)"
                 : "",
        placed ? placed : log);
    free(placed);
    return COOTRT_ERROR_COMPILE;
}

/* Intel's driver is out of resources when a kernel has too much shared memory, and logs that. */
static cootrt_status explain(const building *b, cl_int result)
{
    const cootrt_backend *backend = b->device->backend;
    size_t size = 0;
    backend->call.clGetProgramBuildInfo(b->built, b->device->id, CL_PROGRAM_BUILD_LOG, 0, NULL,
                                        &size);
    char *log = calloc(size + 1, 1);
    if (!log)
        return fail_host_memory(backend->host);
    backend->call.clGetProgramBuildInfo(b->built, b->device->id, CL_PROGRAM_BUILD_LOG, size, log,
                                        NULL);
    bool users_fault = result == CL_BUILD_PROGRAM_FAILURE || result == CL_INVALID_BUILD_OPTIONS ||
                       result == CL_INVALID_BINARY || (result == CL_OUT_OF_RESOURCES && *log);
    cootrt_status status = users_fault ? fail_with_log(b, result, log)
                                       : opencl_check(backend, "clBuildProgram", result);
    free(log);
    return status;
}

/* A program that fails is released. */
static cootrt_status finish(building *b)
{
    const cootrt_backend *backend = b->device->backend;
    cl_int result =
        backend->call.clBuildProgram(b->built, 1, &b->device->id, b->options, NULL, NULL);
    if (result == CL_SUCCESS)
        return COOTRT_OK;
    cootrt_status status = explain(b, result);
    backend->call.clReleaseProgram(b->built);
    return status;
}

static cootrt_status from_binary(const void *code, int64_t bytes, void *user)
{
    building *b = user;
    const unsigned char *binary = code;
    size_t size = (size_t)bytes;
    REQUIRE(CREATE(b->device->backend, b->built, clCreateProgramWithBinary, b->device->context, 1,
                   &b->device->id, &size, &binary, NULL));
    return finish(b);
}

static cootrt_status from_source(building *b)
{
    const cootrt_backend *backend = b->device->backend;
    char *source = strdup(b->program->source);
    if (!source)
        return fail_host_memory(backend->host);
    if (b->program->language == COOTRT_LANGUAGE_PORTABLE)
        adapt_portable_source(source);
    backend->host->log(COOTRT_LOG_DEBUG, "OpenCL compiles \"%s\" with %s", b->program->name,
                       b->options);
    bool unfused = b->program->flags & COOTRT_PROGRAM_UNFUSED;
    const char *parts[] = {"#pragma OPENCL FP_CONTRACT OFF\n", source};
    cootrt_status status = CREATE(backend, b->built, clCreateProgramWithSource, b->device->context,
                                  1 + unfused, parts + !unfused, NULL);
    free(source);
    return status == COOTRT_OK ? finish(b) : status;
}

static void keep_binary(const building *b)
{
    const cootrt_backend *backend = b->device->backend;
    size_t size = 0;
    backend->call.clGetProgramInfo(b->built, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
    unsigned char *binary = size ? malloc(size) : NULL;
    if (binary && backend->call.clGetProgramInfo(b->built, CL_PROGRAM_BINARIES, sizeof binary,
                                                 &binary, NULL) == CL_SUCCESS)
        backend->host->cache_store(b->program, b->toolchain, binary, (int64_t)size);
    free(binary);
}

static cootrt_status obtain(building *b)
{
    if (b->device->backend->host->cache_load(b->program, b->toolchain, from_binary, b))
        return COOTRT_OK;
    REQUIRE(from_source(b));
    if (!(b->program->flags & COOTRT_PROGRAM_UNCACHED)) /* PoCL works hard to give a binary */
        keep_binary(b);
    return COOTRT_OK;
}

cootrt_status opencl_build(cootrt_device *device, const cootrt_plugin_program *program,
                           cl_program *built)
{
    building b = {.device = device, .program = program};
    REQUIRE(gather_options(&b));
    signals_save();
    cootrt_status status = obtain(&b);
    signals_restore();
    *built = b.built;
    return status;
}
