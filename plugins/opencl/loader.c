/* The ICD loader, its platforms, and its errors. */
#include "opencl/opencl.h"
#include "opencl/signals.h"

#include <dlfcn.h>

#define NAMED(code)                                                                                \
    {                                                                                              \
        code, #code                                                                                \
    }

enum {
    MOST_PLATFORMS = 32
};

_Thread_local cl_int opencl_result;

static const char *error_name(cl_int result)
{
    static const struct {
        cl_int code;
        const char *name;
    } names[] = {NAMED(CL_DEVICE_NOT_AVAILABLE),
                 NAMED(CL_COMPILER_NOT_AVAILABLE),
                 NAMED(CL_MEM_OBJECT_ALLOCATION_FAILURE),
                 NAMED(CL_OUT_OF_RESOURCES),
                 NAMED(CL_OUT_OF_HOST_MEMORY),
                 NAMED(CL_PROFILING_INFO_NOT_AVAILABLE),
                 NAMED(CL_BUILD_PROGRAM_FAILURE),
                 NAMED(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST),
                 NAMED(CL_INVALID_VALUE),
                 NAMED(CL_INVALID_COMMAND_QUEUE),
                 NAMED(CL_INVALID_MEM_OBJECT),
                 NAMED(CL_INVALID_BINARY),
                 NAMED(CL_INVALID_BUILD_OPTIONS),
                 NAMED(CL_INVALID_ARG_SIZE),
                 NAMED(CL_INVALID_KERNEL_ARGS),
                 NAMED(CL_INVALID_WORK_GROUP_SIZE),
                 NAMED(CL_INVALID_WORK_ITEM_SIZE),
                 NAMED(CL_INVALID_BUFFER_SIZE),
                 NAMED(CL_INVALID_GLOBAL_WORK_SIZE)};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (names[i].code == result)
            return names[i].name;
    return "an OpenCL error";
}

cootrt_status opencl_check(const cootrt_backend *backend, const char *call, cl_int result)
{
    if (result == CL_SUCCESS)
        return COOTRT_OK;
    bool memory = result == CL_MEM_OBJECT_ALLOCATION_FAILURE || result == CL_OUT_OF_HOST_MEMORY;
    cootrt_status status = memory ? COOTRT_ERROR_MEMORY : COOTRT_ERROR_DEVICE;
    backend->host->fail(status, "%s failed: %s (%d)", call, error_name(result), result);
    return status;
}

static bool load(cootrt_backend *backend)
{
    static const library_symbol symbols[] = {OPENCL_FUNCTIONS(AS_OPENCL_SYMBOL)};
    static const char *const below[][2] = {{"CONDA_PREFIX", "/lib"}};
    char configured[4096], usual[4096];
    backend->host->setting("opencl.library_path", configured, sizeof configured);
    library_folders(below, COUNT_OF(below), "/usr/local/cuda*/lib64:/opt/rocm/lib", usual,
                    sizeof usual);
    return library_open(&backend->loader, OPENCL_SONAME, configured, usual, symbols,
                        COUNT_OF(symbols), &backend->call);
}

/* GPUs go before the others, since the order of platforms is an accident. */
static cootrt_status list_devices(cootrt_backend *backend, cl_platform_id platform, int *gpus)
{
    cl_device_id ids[MOST_DEVICES];
    cl_uint count = 0;
    cl_int result =
        backend->call.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, MOST_DEVICES, ids, &count);
    if (result != CL_SUCCESS)
        return opencl_check(backend, "clGetDeviceIDs", result == CL_DEVICE_NOT_FOUND ? 0 : result);
    count = count < MOST_DEVICES ? count : MOST_DEVICES;
    cl_device_type types[MOST_DEVICES];
    for (cl_uint i = 0; i < count; i++)
        REQUIRE(
            CALL(backend, clGetDeviceInfo, ids[i], CL_DEVICE_TYPE, sizeof *types, &types[i], NULL));
    for (cl_uint i = 0; i < count && backend->device_count < MOST_DEVICES; i++) {
        int place = opencl_is_gpu(types[i]) ? (*gpus)++ : backend->device_count;
        listed_device *d = &backend->devices[place];
        memmove(d + 1, d, (size_t)(backend->device_count++ - place) * sizeof *d);
        *d = (listed_device){platform, ids[i]};
    }
    return COOTRT_OK;
}

/* A platform that has no devices, or is broken, does not hide the others. */
static cootrt_status list_all(cootrt_backend *backend)
{
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count = 0;
    cl_int result = backend->call.clGetPlatformIDs(MOST_PLATFORMS, platforms, &count);
    if (result == CL_PLATFORM_NOT_FOUND_KHR || (result == CL_SUCCESS && count == 0))
        return backend->host->fail(COOTRT_ERROR_NO_DEVICE, "no OpenCL driver is installed");
    REQUIRE(opencl_check(backend, "clGetPlatformIDs", result));
    backend->device_count = 0;
    cootrt_status failure = COOTRT_OK;
    for (int i = 0, gpus = 0; i < (int)count && i < MOST_PLATFORMS; i++) {
        cootrt_status status = list_devices(backend, platforms[i], &gpus);
        failure = status == COOTRT_OK ? failure : status;
    }
    if (backend->device_count > 0)
        return COOTRT_OK;
    REQUIRE(failure);
    return backend->host->fail(COOTRT_ERROR_NO_DEVICE,
                               "none of its %u OpenCL platforms has a device", count);
}

cootrt_status plugin_probe(cootrt_backend *backend, int32_t *device_count)
{
    if (!load(backend))
        return backend->host->fail(COOTRT_ERROR_NO_DEVICE, "no usable OpenCL ICD loader (%s)",
                                   backend->loader.problem);
    signals_save();
    cootrt_status status = list_all(backend);
    signals_restore();
    *device_count = backend->device_count;
    return status;
}

/* A loader has no call for its version, but its symbols tell which OpenCL it passes on. */
int32_t plugin_library(cootrt_backend *backend, int32_t index, cootrt_library_info *info)
{
    if (index > 0)
        return accelerator_library(backend, index - 1, info);
    void *handle = load(backend) ? backend->loader.handle : NULL;
    const char *version = !handle                                         ? ""
                          : dlsym(handle, "clCreateBufferWithProperties") ? "3.0"
                          : dlsym(handle, "clSVMAlloc")                   ? "2.x"
                                                                          : "1.x";
    library_describe(&backend->loader, "ICD loader", version, info);
    return 1;
}
