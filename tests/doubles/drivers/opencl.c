/* A fake ICD loader and CLBlast, with one platform of two GPUs. Any source compiles, unless it ends
 * in an #error. With FAKE_OPENCL_NARROW, every kernel is limited to groups of one thread. */
#include "machine.h"
#include "opencl/clblast.h"

#include <stdlib.h>
#include <string.h>

enum {
    CARDS = 2,
    WORKSPACE_BYTES = 1024
};

/* A lost card gives what NVIDIA's driver does. */
static cl_int fault(const char *entry, int card, cl_int usual)
{
    fate f = fate_of(entry, card);
    return f == CALL_WORKS ? CL_SUCCESS : f == CARD_IS_LOST ? CL_OUT_OF_RESOURCES : usual;
}

#define ENTER(card)                                                                                \
    do {                                                                                           \
        cl_int fated = fault(__func__, card, CL_OUT_OF_RESOURCES);                                 \
        if (fated)                                                                                 \
            return fated;                                                                          \
    } while (0)
#define ANSWER(value) answer(&(value), sizeof(value), room, given, size)
#define NUMBER(type, value) ANSWER((type){value})
#define QUESTION size_t room, void *given, size_t *size
#define EVENTS cl_uint count, const cl_event *awaited, cl_event *event

static char platform, devices[CARDS];

static int card_of(cl_device_id device)
{
    return (int)((char *)device - devices);
}

static cl_int answer(const void *value, size_t bytes, QUESTION)
{
    if (given && room < bytes)
        return CL_INVALID_VALUE;
    if (given)
        memcpy(given, value, bytes);
    if (size)
        *size = bytes;
    return CL_SUCCESS;
}

/* It belongs to the context of its parent. */
static void *create(const char *entry, fake_kind kind, const object *parent, const void *contents,
                    size_t size, cl_int *result)
{
    if ((*result =
             fault(entry, parent->card,
                   kind == FAKE_MEMORY ? CL_MEM_OBJECT_ALLOCATION_FAILURE : CL_OUT_OF_RESOURCES)))
        return NULL;
    object *o = make(kind, parent->card, contents, size);
    o->owner = parent->kind == FAKE_CONTEXT ? (object *)parent : parent->owner;
    return o;
}

/* A failure here loses nothing that the caller could have kept. */
#define RELEASE(name, type, kind)                                                                  \
    cl_int name(type handle)                                                                       \
    {                                                                                              \
        int card = alive(handle, kind)->card;                                                      \
        release(handle, kind);                                                                     \
        ENTER(card);                                                                               \
        return CL_SUCCESS;                                                                         \
    }
RELEASE(clReleaseContext, cl_context, FAKE_CONTEXT)
RELEASE(clReleaseCommandQueue, cl_command_queue, FAKE_QUEUE)
RELEASE(clReleaseMemObject, cl_mem, FAKE_MEMORY)
RELEASE(clReleaseEvent, cl_event, FAKE_EVENT)
RELEASE(clReleaseProgram, cl_program, FAKE_MODULE)
RELEASE(clReleaseKernel, cl_kernel, FAKE_FUNCTION)

cl_int clGetPlatformIDs(cl_uint most, cl_platform_id *platforms, cl_uint *count)
{
    ENTER(NO_CARD);
    *platforms = (cl_platform_id)&platform;
    *count = 1;
    return CL_SUCCESS;
}

cl_int clGetPlatformInfo(cl_platform_id id, cl_platform_info what, QUESTION)
{
    ENTER(NO_CARD);
    return ANSWER("Fake platform");
}

cl_int clGetDeviceIDs(cl_platform_id id, cl_device_type type, cl_uint most, cl_device_id *found,
                      cl_uint *count)
{
    ENTER(NO_CARD);
    for (*count = 0; *count < CARDS; ++*count)
        found[*count] = (cl_device_id)&devices[*count];
    return CL_SUCCESS;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info what, QUESTION)
{
    static const size_t sizes[] = {1024, 1024, 64};
    ENTER(NO_CARD);
    switch (what) {
    case CL_DEVICE_TYPE:
        return NUMBER(cl_device_type, CL_DEVICE_TYPE_GPU);
    case CL_DEVICE_EXTENSIONS:
        return ANSWER("cl_khr_fp64");
    case CL_DEVICE_VERSION:
    case CL_DEVICE_OPENCL_C_VERSION:
        return ANSWER("OpenCL 1.2");
    case CL_DEVICE_AVAILABLE:
    case CL_DEVICE_COMPILER_AVAILABLE:
    case CL_DEVICE_ENDIAN_LITTLE:
    case CL_DEVICE_VENDOR_ID:
    case CL_DEVICE_MAX_COMPUTE_UNITS:
        return NUMBER(cl_uint, 1);
    case CL_DEVICE_GLOBAL_MEM_SIZE:
    case CL_DEVICE_MAX_MEM_ALLOC_SIZE:
        return NUMBER(cl_ulong, 1 << 30);
    case CL_DEVICE_SINGLE_FP_CONFIG:
        return NUMBER(cl_device_fp_config, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT);
    case CL_DEVICE_MAX_WORK_GROUP_SIZE:
    case CL_DEVICE_PROFILING_TIMER_RESOLUTION:
        return ANSWER(*sizes);
    case CL_DEVICE_MAX_WORK_ITEM_SIZES:
        return ANSWER(sizes);
    default:
        return ANSWER("Fake");
    }
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint count,
                           const cl_device_id *device,
                           void(CL_CALLBACK *notify)(const char *, const void *, size_t, void *),
                           void *user, cl_int *result)
{
    return create(__func__, FAKE_CONTEXT, &(object){.kind = FAKE_QUEUE, .card = card_of(*device)},
                  NULL, 0, result);
}

cl_int clRetainContext(cl_context context)
{
    ENTER(alive(context, FAKE_CONTEXT)->card);
    alive(context, FAKE_CONTEXT)->references++;
    return CL_SUCCESS;
}

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device,
                                      cl_command_queue_properties properties, cl_int *result)
{
    return create(__func__, FAKE_QUEUE, alive(context, FAKE_CONTEXT), NULL, 0, result);
}

cl_int clGetCommandQueueInfo(cl_command_queue queue, cl_command_queue_info what, QUESTION)
{
    const object *q = alive(queue, FAKE_QUEUE);
    ENTER(q->card);
    return what == CL_QUEUE_CONTEXT  ? NUMBER(void *, q->owner)
           : what == CL_QUEUE_DEVICE ? NUMBER(void *, &devices[q->card])
                                     : NUMBER(cl_command_queue_properties, 0);
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host,
                      cl_int *result)
{
    return create(__func__, FAKE_MEMORY, alive(context, FAKE_CONTEXT), NULL, size, result);
}

cl_int clGetMemObjectInfo(cl_mem memory, cl_mem_info what, QUESTION)
{
    const object *m = alive(memory, FAKE_MEMORY);
    ENTER(m->card);
    return what == CL_MEM_CONTEXT ? NUMBER(void *, m->owner)
           : what == CL_MEM_SIZE  ? ANSWER(m->size)
                                  : NUMBER(cl_mem_flags, CL_MEM_READ_WRITE);
}

static char *within(cl_command_queue queue, cl_mem memory, size_t offset, size_t size)
{
    const object *m = alive(memory, FAKE_MEMORY);
    EXPECT(m->owner == alive(queue, FAKE_QUEUE)->owner && offset + size <= m->size);
    return m->data + offset;
}

/* Without the work before it, an event would order nothing. */
static cl_int transfer(const char *entry, cl_command_queue queue, void *to, const void *from,
                       size_t size, bool blocking, cl_event *event)
{
    object *q = alive(queue, FAKE_QUEUE);
    cl_int result = fault(entry, q->card, CL_OUT_OF_RESOURCES);
    if (result != CL_SUCCESS)
        return result;
    queue_copy(q, to, from, size);
    if (blocking || event)
        finish(q, false);
    if (event)
        *event = make(FAKE_EVENT, q->card, NULL, 0);
    return CL_SUCCESS;
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem to, cl_bool blocking, size_t offset,
                            size_t size, const void *from, EVENTS)
{
    return transfer(__func__, queue, within(queue, to, offset, size), from, size, blocking, event);
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem from, cl_bool blocking, size_t offset,
                           size_t size, void *to, EVENTS)
{
    return transfer(__func__, queue, to, within(queue, from, offset, size), size, blocking, event);
}

cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset,
                           size_t to_offset, size_t size, EVENTS)
{
    return transfer(__func__, queue, within(queue, to, to_offset, size),
                    within(queue, from, from_offset, size), size, false, event);
}

void *clEnqueueMapBuffer(cl_command_queue queue, cl_mem memory, cl_bool blocking,
                         cl_map_flags flags, size_t offset, size_t size, EVENTS, cl_int *result)
{
    *result = fault(__func__, alive(queue, FAKE_QUEUE)->card, CL_MAP_FAILURE);
    return *result ? NULL : within(queue, memory, offset, size);
}

cl_int clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem memory, void *address, EVENTS)
{
    EXPECT(address == within(queue, memory, 0, 0));
    ENTER(alive(queue, FAKE_QUEUE)->card);
    return CL_SUCCESS;
}

cl_int clEnqueueBarrierWithWaitList(cl_command_queue queue, EVENTS)
{
    EXPECT(count == 0 || alive(*awaited, FAKE_EVENT));
    ENTER(alive(queue, FAKE_QUEUE)->card);
    return CL_SUCCESS;
}

cl_int clFlush(cl_command_queue queue)
{
    ENTER(alive(queue, FAKE_QUEUE)->card);
    return CL_SUCCESS;
}

cl_int clFinish(cl_command_queue queue)
{
    cl_int result = fault(__func__, alive(queue, FAKE_QUEUE)->card, CL_OUT_OF_RESOURCES);
    finish(alive(queue, FAKE_QUEUE), result != CL_SUCCESS);
    return result;
}

cl_int clWaitForEvents(cl_uint count, const cl_event *events)
{
    ENTER(alive(*events, FAKE_EVENT)->card);
    return CL_SUCCESS;
}

cl_int clGetEventInfo(cl_event event, cl_event_info what, QUESTION)
{
    ENTER(alive(event, FAKE_EVENT)->card);
    return NUMBER(cl_int, CL_COMPLETE);
}

cl_int clGetEventProfilingInfo(cl_event event, cl_profiling_info what, QUESTION)
{
    ENTER(alive(event, FAKE_EVENT)->card);
    return NUMBER(cl_ulong, 1);
}

/* A program's data is its log. */
cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **parts,
                                     const size_t *lengths, cl_int *result)
{
    const char *log = log_of(parts[count - 1]);
    return create(__func__, FAKE_MODULE, alive(context, FAKE_CONTEXT), log, strlen(log), result);
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *device,
                                     const size_t *lengths, const unsigned char **binaries,
                                     cl_int *verdicts, cl_int *result)
{
    EXPECT(*lengths == 1 && **binaries == 'B');
    return create(__func__, FAKE_MODULE, alive(context, FAKE_CONTEXT), NULL, 0, result);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *device,
                      const char *options, void(CL_CALLBACK *notify)(cl_program, void *),
                      void *user)
{
    ENTER(alive(program, FAKE_MODULE)->card);
    return alive(program, FAKE_MODULE)->size ? CL_BUILD_PROGRAM_FAILURE : CL_SUCCESS;
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_program_build_info what,
                             QUESTION)
{
    const object *p = alive(program, FAKE_MODULE);
    ENTER(p->card);
    return answer(p->data, p->size + 1, room, given, size);
}

cl_int clGetProgramInfo(cl_program program, cl_program_info what, QUESTION)
{
    ENTER(alive(program, FAKE_MODULE)->card);
    if (what == CL_PROGRAM_BINARY_SIZES)
        return NUMBER(size_t, 1);
    **(char **)given = 'B';
    return CL_SUCCESS;
}

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *result)
{
    return create(__func__, FAKE_FUNCTION, alive(program, FAKE_MODULE), name, strlen(name), result);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint place, size_t size, const void *value)
{
    object *k = alive(kernel, FAKE_FUNCTION);
    ENTER(k->card);
    for (object *o = first_object(); o && size == sizeof(cl_mem); o = o->next)
        if (o->kind == FAKE_MEMORY && memcmp(&o, value, size) == 0)
            k->last_array = o->data;
    return CL_SUCCESS;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes,
                              const size_t *offset, const size_t *global, const size_t *local,
                              EVENTS)
{
    const object *k = alive(kernel, FAKE_FUNCTION);
    EXPECT(k->owner == alive(queue, FAKE_QUEUE)->owner);
    ENTER(k->card);
    if (*local > 1 && getenv("FAKE_OPENCL_NARROW"))
        return CL_INVALID_WORK_GROUP_SIZE;
    if (answer_place(k) >= 0)
        queue_answer(alive(queue, FAKE_QUEUE), k, k->last_array);
    fake_driver.jobs++;
    return CL_SUCCESS;
}

static bool may_be_padded;

/* They ignore their arguments, and so do not know their card. */
static int run_routine(const char *entry)
{
    EXPECT(!may_be_padded || !strstr(entry, "Batched"));
    if (fate_of(entry, NO_CARD))
        return CL_OUT_OF_RESOURCES;
    fake_driver.jobs++;
    return 0;
}

static int ask_workspace(const char *entry, cl_command_queue *queue, size_t terms, size_t *size)
{
    may_be_padded = true;
    if (fate_of(entry, alive(*queue, FAKE_QUEUE)->card))
        return CL_OUT_OF_RESOURCES;
    may_be_padded = terms > 1;
    *size = may_be_padded ? WORKSPACE_BYTES : 0;
    return 0;
}

#define AS_ROUTINE(call, dtype, name, parameters)                                                  \
    int name(void);                                                                                \
    int name(void)                                                                                 \
    {                                                                                              \
        return run_routine(__func__);                                                              \
    }
#define AS_WORKSPACE(call, dtype, name, parameters)                                                \
    int name parameters;                                                                           \
    int name(unsigned layout, unsigned op_a, unsigned op_b, size_t m, size_t n, size_t k,          \
             size_t a, size_t lda, size_t b, size_t ldb, size_t c, size_t ldc,                     \
             cl_command_queue *queue, size_t *size)                                                \
    {                                                                                              \
        return ask_workspace(__func__, queue, k, size);                                            \
    }
CLBLAST_ROUTINES(AS_ROUTINE)
CLBLAST_WORKSPACES(AS_WORKSPACE)

clblast_cache_clearer CLBlastClearCache;
clblast_result CLBlastClearCache(void)
{
    ENTER(NO_CARD);
    return 0;
}

static const char *no_trace(void)
{
    return NULL;
}

/* All that is lent is of one context, which goes with the last of it. */
static object *lent_context;

static void *lend(fake_kind kind, int card)
{
    if (lent_context)
        lent_context->references++;
    else
        lent_context = make(FAKE_CONTEXT, card, NULL, 0);
    object *o = make(kind, card, NULL, LENT_BYTES);
    o->owner = lent_context;
    return o;
}

static void take_back(void *lent)
{
    object *context = lent_context;
    lent_context = context->references > 1 ? context : NULL;
    release(lent, ((object *)lent)->kind);
    release(context, FAKE_CONTEXT);
}

#define AS_NAME(name) #name,
#define AS_ROUTINE_NAME(call, dtype, name, parameters) #name,

static const char *const entries[] = {OPENCL_FUNCTIONS(AS_NAME) CLBLAST_ROUTINES(AS_ROUTINE_NAME)
                                          CLBLAST_WORKSPACES(AS_ROUTINE_NAME) "CLBlastClearCache",
                                      NULL};

fake_controls fake_driver = {
    .entries = entries, .trace = no_trace, .lend = lend, .take_back = take_back};
