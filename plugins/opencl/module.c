/* Kernels, and launching them. */
#include "opencl/opencl.h"

#include <pthread.h>
#include <stdlib.h>

struct cootrt_plugin_function {
    cootrt_plugin_function *next;
    cl_kernel kernel;
    pthread_mutex_t lock; /* a cl_kernel holds the arguments of one launch at a time */
};

struct cootrt_plugin_module {
    cl_program program;
    cootrt_plugin_function *functions;
};

cootrt_status plugin_compile(cootrt_device *device, const cootrt_plugin_program *program,
                             cootrt_plugin_module **module)
{
    cootrt_plugin_module *m = calloc(1, sizeof *m);
    cootrt_status status =
        m ? opencl_build(device, program, &m->program) : fail_host_memory(device->backend->host);
    if (status == COOTRT_OK)
        *module = m;
    else
        free(m);
    return status;
}

cootrt_status plugin_find(cootrt_device *device, cootrt_plugin_module *module, const char *name,
                          const cootrt_plugin_function **function)
{
    const cootrt_backend *backend = device->backend;
    cootrt_plugin_function *f = malloc(sizeof *f);
    if (!f)
        return fail_host_memory(backend->host);
    cl_int result;
    f->kernel = backend->call.clCreateKernel(module->program, name, &result);
    if (result != CL_SUCCESS) {
        free(f);
        return result == CL_INVALID_KERNEL_NAME
                   ? backend->host->fail(COOTRT_ERROR_ARGUMENT, "there is no function %s", name)
                   : opencl_check(backend, "clCreateKernel", result);
    }
    pthread_mutex_init(&f->lock, NULL);
    f->next = module->functions;
    *function = module->functions = f;
    return COOTRT_OK;
}

void plugin_module_destroy(cootrt_device *device, cootrt_plugin_module *module)
{
    while (module->functions) {
        cootrt_plugin_function *f = module->functions;
        module->functions = f->next;
        device->backend->call.clReleaseKernel(f->kernel);
        pthread_mutex_destroy(&f->lock);
        free(f);
    }
    device->backend->call.clReleaseProgram(module->program);
    free(module);
}

/* A portable kernel takes an array as its buffer and its offset. */
static cootrt_status set_arguments(const cootrt_backend *backend, cl_kernel kernel,
                                   const cootrt_plugin_launch *launch)
{
    cl_uint place = 0;
    for (int i = 0; i < launch->argument_count; i++) {
        const cootrt_plugin_argument *a = &launch->arguments[i];
        REQUIRE(CALL(backend, clSetKernelArg, kernel, place++,
                     a->size ? (size_t)a->size : sizeof(cl_mem),
                     a->size ? a->value : &a->memory.handle));
        if (!a->size && launch->language == COOTRT_LANGUAGE_PORTABLE)
            REQUIRE(CALL(backend, clSetKernelArg, kernel, place++, sizeof a->memory.offset,
                         &a->memory.offset));
    }
    return COOTRT_OK;
}

cootrt_status plugin_launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                            const cootrt_plugin_launch *launch)
{
    const cootrt_backend *backend = queue->device->backend;
    cootrt_plugin_function *f = (cootrt_plugin_function *)function;
    bool alone = queue->device->works_alone && launch->language == COOTRT_LANGUAGE_PORTABLE;
    size_t local[3], global[3];
    for (int axis = 0; axis < 3; axis++) {
        local[axis] = alone ? 1 : (size_t)launch->threads[axis];
        global[axis] = local[axis] * (size_t)launch->groups[axis];
    }
    pthread_mutex_lock(&f->lock);
    cootrt_status status = set_arguments(backend, f->kernel, launch);
    cl_int result = status == COOTRT_OK
                        ? backend->call.clEnqueueNDRangeKernel(queue->commands, f->kernel, 3, NULL,
                                                               global, local, 0, NULL, NULL)
                        : CL_SUCCESS;
    pthread_mutex_unlock(&f->lock);
    REQUIRE(status);
    /* A kernel's own limit may be below the device's, and what drivers say of it is unreliable. */
    if (result == CL_INVALID_WORK_GROUP_SIZE)
        return backend->host->fail(COOTRT_ERROR_UNSUPPORTED,
                                   "the driver cannot run this kernel in groups of %zu threads",
                                   local[0] * local[1] * local[2]);
    return opencl_check(backend, "clEnqueueNDRangeKernel", result);
}
