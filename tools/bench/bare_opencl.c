#include "bench/bare.h"
#include "opencl/api.h"

enum {
    MOST = 64
};

extern const unsigned char native_saxpy_source[];

static opencl_functions cl;
static cl_command_queue queue;
static cl_kernel kernel;
static cl_mem x, y;

/* A launch sets its arguments, as one with other arrays would have to. */
static void launch(int count)
{
    cl_long n = BARE_THREADS;
    cl_float a = 2;
    size_t threads = BARE_THREADS;
    for (int i = 0; i < count; i++) {
        MUST(cl.clSetKernelArg(kernel, 0, sizeof n, &n));
        MUST(cl.clSetKernelArg(kernel, 1, sizeof a, &a));
        MUST(cl.clSetKernelArg(kernel, 2, sizeof(cl_mem), &x));
        MUST(cl.clSetKernelArg(kernel, 3, sizeof(cl_mem), &y));
        MUST(cl.clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &threads, &threads, 0, NULL, NULL));
    }
    MUST(cl.clFinish(queue));
}

/* For some vendors the plugin gives a device's name as its architecture. */
static cl_device_id find(const cootrt_device_info *device)
{
    cl_platform_id platforms[MOST];
    cl_uint platform_count = 0;
    MUST(cl.clGetPlatformIDs(MOST, platforms, &platform_count));
    for (cl_uint p = 0; p < platform_count && p < MOST; p++) {
        cl_device_id ids[MOST];
        cl_uint count = 0;
        cl.clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, MOST, ids, &count);
        for (cl_uint i = 0; i < count && i < MOST; i++) {
            char name[256] = "";
            cl.clGetDeviceInfo(ids[i], CL_DEVICE_NAME, sizeof name - 1, name, NULL);
            if (strstr(name, device->name) || strcmp(name, device->architecture) == 0)
                return ids[i];
        }
    }
    tool_fail("OpenCL has no device named %s", device->name);
}

/* An object that was not made fails the next call. */
bare_launches *bare_opencl(const cootrt_device_info *device)
{
    static const library_symbol symbols[] = {OPENCL_FUNCTIONS(AS_OPENCL_SYMBOL)};
    static cl_context context;
    static cl_program program;
    static float zeros[BARE_THREADS];
    bare_load(device, symbols, COUNT_OF(symbols), &cl);
    cl_device_id id = find(device);
    context = cl.clCreateContext(NULL, 1, &id, NULL, NULL, NULL);
    queue = cl.clCreateCommandQueue(context, id, 0, NULL);
    program = cl.clCreateProgramWithSource(
        context, 1, (const char *[]){(const char *)native_saxpy_source}, NULL, NULL);
    MUST(cl.clBuildProgram(program, 1, &id, "", NULL, NULL));
    kernel = cl.clCreateKernel(program, "saxpy", NULL);
    x = cl.clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof zeros, zeros, NULL);
    y = cl.clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof zeros, zeros, NULL);
    return launch;
}
