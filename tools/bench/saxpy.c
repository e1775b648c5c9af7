#include "bench/kernels.h"

extern const unsigned char saxpy_source[];

/* On a CPU it is our own memory, so that a loop in C can work on the same. */
static cootrt_array allocate(cootrt_context *context, int64_t count)
{
    cootrt_device_info device = {.struct_size = sizeof device};
    cootrt_array array;
    tool_check(cootrt_context_describe(context, &device));
    if (device.flags & COOTRT_DEVICE_HOST_MEMORY)
        return cootrt_host_array(tool_calloc((size_t)count, sizeof(float)), COOTRT_F32, 1, &count);
    tool_check(cootrt_alloc(context, COOTRT_F32, 1, &count, &array));
    return array;
}

static void release(cootrt_array array)
{
    if (array.host)
        free(array.host);
    else
        tool_check(cootrt_free(array));
}

saxpy saxpy_create(cootrt_context *context, int64_t count)
{
    saxpy s = {.context = context, .count = count};
    cootrt_program_desc desc = {.struct_size = sizeof desc, .source = (const char *)saxpy_source};
    tool_check(cootrt_program_build(context, &desc, &s.program));
    s.x = allocate(context, count);
    s.y = allocate(context, count);
    s.arguments[0] = cootrt_scalar_argument("n", cootrt_integer(count));
    s.arguments[1] = cootrt_scalar_argument("a", cootrt_real(SAXPY_FACTOR));
    s.arguments[2] = cootrt_array_argument("x", s.x);
    s.arguments[3] = cootrt_array_argument("y", s.y);
    return s;
}

const cootrt_kernel *saxpy_kernel(const saxpy *s, const char *name)
{
    const cootrt_kernel *kernel;
    tool_check(cootrt_program_kernel(s->program, name, &kernel));
    return kernel;
}

void saxpy_destroy(saxpy *s)
{
    cootrt_program_destroy(s->program);
    release(s->x);
    release(s->y);
}
