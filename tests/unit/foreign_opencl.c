/* A program with a cl_context, a queue and buffers of its own, on the last OpenCL device. */
#include "common/library.h"
#include "opencl/api.h"
#include "support/check.h"

#include <stdio.h>

enum {
    MOST_CARDS = 8
};

static opencl_functions cl;
static cl_device_id card;
static cl_context theirs;
static cl_command_queue queue;

static cootrt_status open_with(cl_command_queue given, cootrt_context **context)
{
    cootrt_context_desc desc = {.struct_size = sizeof desc,
                                .selector = "opencl",
                                .flags = COOTRT_CONTEXT_CALLERS_QUEUE,
                                .queue = given};
    return cootrt_open_with(&desc, context);
}

static void release(void *buffer)
{
    cl.clReleaseMemObject(buffer);
}

static void their_buffer_is_worked_on_in_order_with_their_commands(void **state)
{
    int32_t given[6] = {1, 2, 3, 4, 5, 6}, found[6];
    cl_mem buffer = cl.clCreateBuffer(theirs, CL_MEM_READ_WRITE, sizeof given, NULL, NULL);
    cootrt_wrap_desc desc = {.struct_size = sizeof desc,
                             .handle = buffer,
                             .offset = 8,
                             .release = release,
                             .user = buffer};
    cootrt_context *context;
    cootrt_array wrapped, ours;
    OK(open_with(queue, &context));
    REFUSED(cootrt_wrap(context, &desc, COOTRT_I32, SHAPE(5), &wrapped), COOTRT_ERROR_ARGUMENT,
            "it spans bytes 8 to 28 of a cl_mem of 24");
    OK(cootrt_wrap(context, &desc, COOTRT_I32, SHAPE(2, 2), &wrapped));
    OK(cootrt_alloc(context, COOTRT_I32, SHAPE(2, 2), &ours));

    cl.clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, sizeof given, given, 0, NULL, NULL);
    OK(cootrt_copy(context, cootrt_transposed(wrapped), ours));
    OK(cootrt_copy(context, ours, wrapped));
    cl.clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof found, found, 0, NULL, NULL);
    assert_memory_equal(found, ((int32_t[]){1, 2, 3, 5, 4, 6}), sizeof found);

    void *handle;
    int64_t offset;
    OK(cootrt_array_native(cootrt_selected(ours, 0, 1), &handle, &offset));
    cl.clEnqueueReadBuffer(queue, handle, CL_TRUE, (size_t)offset, 8, found, 0, NULL, NULL);
    assert_memory_equal(found, ((int32_t[]){4, 6}), 8);
    assert_false(cootrt_free(wrapped) || cootrt_free(ours));
    cootrt_close(context);
    assert_int_equal(cl.clFinish(queue), CL_SUCCESS);
}

static void buffers_are_shared_within_a_cl_context_and_copied_between_two(void **state)
{
    cl_command_queue second = cl.clCreateCommandQueue(theirs, card, 0, NULL);
    cootrt_context *first, *sibling, *apart;
    cootrt_array a, b;
    int32_t value = 7, found = 0;
    OK(open_with(queue, &first));
    OK(open_with(second, &sibling));
    OK(cootrt_open(cootrt_context_id(first), &apart));
    OK(cootrt_alloc(first, COOTRT_I32, 0, NULL, &a));
    OK(cootrt_alloc(apart, COOTRT_I32, 0, NULL, &b));
    OK(cootrt_fill(sibling, cootrt_integer(value), a));
    REFUSED(cootrt_fill(apart, cootrt_integer(0), a), COOTRT_ERROR_ARGUMENT, "another context");
    OK(cootrt_copy(apart, a, b));
    OK(cootrt_copy(apart, b, cootrt_host_array(&found, COOTRT_I32, 0, NULL)));
    assert_int_equal(found, value);

    cootrt_wrap_desc desc = {.struct_size = sizeof desc};
    OK(cootrt_array_native(a, &desc.handle, &desc.offset));
    REFUSED(cootrt_wrap(apart, &desc, COOTRT_I32, 0, NULL, &b), COOTRT_ERROR_ARGUMENT,
            "another cl_context");
    REFUSED(cootrt_context_set_queue(apart, queue), COOTRT_ERROR_ARGUMENT, "another cl_context");
    assert_false(cootrt_free(a) || cootrt_free(b));
    cootrt_close(first);
    cootrt_close(sibling);
    cootrt_close(apart);
    cl.clReleaseCommandQueue(second);
}

static void a_read_only_cl_mem_gives_only_a_read_only_array(void **state)
{
    cl_mem buffer = cl.clCreateBuffer(theirs, CL_MEM_READ_ONLY, 4, NULL, NULL);
    cootrt_wrap_desc desc = {
        .struct_size = sizeof desc, .handle = buffer, .release = release, .user = buffer};
    cootrt_context *context;
    cootrt_array a;
    OK(open_with(queue, &context));
    REFUSED(cootrt_wrap(context, &desc, COOTRT_I32, 0, NULL, &a), COOTRT_ERROR_ARGUMENT,
            "is read-only");
    desc.flags = COOTRT_ARRAY_READ_ONLY;
    OK(cootrt_wrap(context, &desc, COOTRT_I32, 0, NULL, &a));
    OK(cootrt_free(a));
    cootrt_close(context);
}

static void a_queue_that_runs_out_of_order_is_refused(void **state)
{
    cootrt_context *context;
    cl_command_queue loose =
        cl.clCreateCommandQueue(theirs, card, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
    REFUSED(open_with(loose, &context), COOTRT_ERROR_NO_DEVICE, "the queue runs out of order");
    cl.clReleaseCommandQueue(loose);
}

int main(void)
{
    static const library_symbol symbols[] = {OPENCL_FUNCTIONS(AS_OPENCL_SYMBOL)};
    static library loader;
    cl_platform_id platform;
    cl_device_id cards[MOST_CARDS];
    cl_uint count = 0;
    if (!library_open(&loader, OPENCL_SONAME, "", "", symbols, COUNT_OF(symbols), &cl) ||
        cl.clGetPlatformIDs(1, &platform, NULL) ||
        cl.clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, MOST_CARDS, cards, &count))
        return puts("no OpenCL driver is installed"), 77;
    cootrt_context *trial;
    if (cootrt_open("opencl", &trial))
        return puts(cootrt_last_error()), 77;
    cootrt_close(trial);
    card = cards[count <= MOST_CARDS ? count - 1 : 0];
    theirs = cl.clCreateContext(NULL, 1, &card, NULL, NULL, NULL);
    queue = cl.clCreateCommandQueue(theirs, card, 0, NULL);
    const struct CMUnitTest foreign_opencl[] = {
        cmocka_unit_test(their_buffer_is_worked_on_in_order_with_their_commands),
        cmocka_unit_test(buffers_are_shared_within_a_cl_context_and_copied_between_two),
        cmocka_unit_test(a_read_only_cl_mem_gives_only_a_read_only_array),
        cmocka_unit_test(a_queue_that_runs_out_of_order_is_refused)};
    return cmocka_run_group_tests(foreign_opencl, NULL, NULL);
}
