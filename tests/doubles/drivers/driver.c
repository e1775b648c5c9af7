/* The driver's calls that CUDA and HIP have in common. With FAKE_CUDA_CHATTER, it says on standard
 * error what kind of code it is given. */
#include "gpu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HERE context_card(current_card())

/* After that, the plugin may be unable to make the card current for a release or a wait. */
static bool has_failed;

gpu_result driver_fault(const char *entry, int card, gpu_result usual)
{
    fate f = fate_of(entry, card);
    has_failed |= f != CALL_WORKS;
    return noted(f == CALL_WORKS ? 0 : f == CARD_IS_LOST ? ILLEGAL_ADDRESS : usual);
}

static char *address_of(gpu_pointer pointer)
{
    char *address;
    memcpy(&address, &pointer, sizeof address);
    return address;
}

static char *on_card(gpu_pointer pointer, size_t size)
{
    const object *memory = holder_of(address_of(pointer), size);
    EXPECT(memory && memory->kind == FAKE_MEMORY && memory->card == HERE);
    return address_of(pointer);
}

object *queue_of(gpu_stream stream)
{
    static object default_stream;
    return stream ? alive(stream, FAKE_QUEUE) : &default_stream;
}

static int card_of_queue(gpu_stream stream)
{
    return stream ? context_card(queue_of(stream)->card) : HERE;
}

static int card_of_event(gpu_event event)
{
    return context_card(alive(event, FAKE_EVENT)->card);
}

/* A failure here loses nothing that the caller could have kept. */
gpu_result destroy(const char *entry, const void *handle, fake_kind kind)
{
    int card = alive(handle, kind)->card;
    gpu_result result = driver_fault(entry, has_failed ? card : context_card(card), UNKNOWN_ERROR);
    release(handle, kind);
    return result;
}

gpu_result PICK(cuInit, hipInit)(unsigned flags)
{
    ENTER(NO_CARD);
    return card_count() ? 0 : noted(NO_DEVICE);
}

gpu_result PICK(cuDeviceGetName, hipDeviceGetName)(char *name, int size, int card)
{
    ENTER(NO_CARD);
    snprintf(name, (size_t)size, "Fake card %d", card);
    return 0;
}

static gpu_result allocate(const char *entry, fake_kind kind, size_t size, void *address)
{
    UNLESS(driver_fault(entry, HERE, OUT_OF_MEMORY));
    const object *memory = make(kind, HERE, NULL, size);
    memcpy(address, &memory->data, sizeof memory->data);
    return 0;
}

static gpu_result deallocate(const char *entry, fake_kind kind, const char *address)
{
    const object *memory = holder_of(address, 1);
    EXPECT(memory && memory->data == address);
    return destroy(entry, memory, kind);
}

gpu_result PICK(cuPointerGetAttribute, hipPointerGetAttribute)(void *fact, unsigned attribute,
                                                               gpu_pointer pointer)
{
    const object *memory = holder_of(address_of(pointer), 1);
    ENTER(memory ? memory->card : NO_CARD);
    if (!memory)
        return noted(INVALID_VALUE);
    *(int *)fact = attribute == POINTER_CARD ? memory->card : memory->kind == FAKE_MEMORY ? 2 : 1;
    return 0;
}

static gpu_result transfer(const char *entry, gpu_stream stream, void *to, const void *from,
                           size_t size)
{
    UNLESS(driver_fault(entry, card_of_queue(stream), UNKNOWN_ERROR));
    queue_copy(queue_of(stream), to, from, size);
    return 0;
}

gpu_result PICK(cuStreamSynchronize, hipStreamSynchronize)(gpu_stream stream)
{
    gpu_result result = driver_fault(
        __func__, has_failed && stream ? queue_of(stream)->card : card_of_queue(stream),
        UNKNOWN_ERROR);
    finish(queue_of(stream), result);
    return result;
}

/* Without its work, the events would order nothing. */
gpu_result PICK(cuEventRecord, hipEventRecord)(gpu_event event, gpu_stream stream)
{
    EXPECT(card_of_event(event) == card_of_queue(stream));
    ENTER(HERE);
    finish(queue_of(stream), false);
    return 0;
}

gpu_result PICK(cuModuleLoadData, hipModuleLoadData)(gpu_module *module, const void *code)
{
    ENTER(HERE);
    if (getenv("FAKE_CUDA_CHATTER"))
        fprintf(stderr, "fake driver: loaded %s\n", strncmp(code, "\177ELF", 4) ? "ptx" : "cubin");
    *module = make(FAKE_MODULE, HERE, NULL, 0);
    return 0;
}

gpu_result PICK(cuModuleUnload, hipModuleUnload)(gpu_module module)
{
    for (object *o = first_object(), *next; o; o = next) {
        next = o->next;
        if (o->kind == FAKE_FUNCTION && o->owner == (object *)module)
            release(o, FAKE_FUNCTION);
    }
    return destroy(__func__, module, FAKE_MODULE);
}

gpu_result PICK(cuModuleGetFunction, hipModuleGetFunction)(gpu_function *function,
                                                           gpu_module module, const char *name)
{
    ENTER(context_card(alive(module, FAKE_MODULE)->card));
    object *o = make(FAKE_FUNCTION, HERE, name, strlen(name));
    o->owner = (object *)module;
    *function = (gpu_function)o;
    return 0;
}

gpu_result launch(const char *entry, gpu_function function, unsigned shared_bytes,
                  gpu_stream stream, void **arguments)
{
    const object *f = alive(function, FAKE_FUNCTION);
    EXPECT(f->card == card_of_queue(stream) && shared_bytes <= f->settings[0]);
    UNLESS(driver_fault(entry, HERE, UNKNOWN_ERROR));
    if (answer_place(f) >= 0)
        queue_answer(queue_of(stream), f, *(char **)arguments[answer_place(f)]);
    fake_driver.jobs++;
    return 0;
}

#define IS(cuda, hip, parameters, result)                                                          \
    gpu_result PICK(cuda, hip) parameters                                                          \
    {                                                                                              \
        return result;                                                                             \
    }
#define FAULT(card) driver_fault(__func__, card, UNKNOWN_ERROR)

// clang-format off
GIVES(PICK(cuDriverGetVersion, hipRuntimeGetVersion), (int *given), NO_CARD, driver_version())
GIVES(PICK(cuDeviceGetCount, hipGetDeviceCount), (int *given), NO_CARD, card_count())
GIVES(PICK(cuDeviceGet, hipDeviceGet), (int *given, int index), NO_CARD, index)
GIVES(PICK(cuDeviceGetAttribute, hipDeviceGetAttribute), (int *given, unsigned attribute, int card),
      NO_CARD, card_fact(attribute, card))
GIVES(PICK(cuDeviceTotalMem_v2, hipDeviceTotalMem), (size_t *given, int card), NO_CARD, 1 << 30)
GIVES(PICK(cuMemGetInfo_v2, hipMemGetInfo), (size_t *given, size_t *total), HERE, 1 << 29)
GIVES(PICK(cuStreamCreate, hipStreamCreateWithFlags), (gpu_stream *given, unsigned flags), HERE,
      make(FAKE_QUEUE, HERE, NULL, 0))
GIVES(PICK(cuEventCreate, hipEventCreateWithFlags), (gpu_event *given, unsigned flags), HERE,
      make(FAKE_EVENT, HERE, NULL, 0))
GIVES(PICK(cuEventElapsedTime, hipEventElapsedTime), (float *given, gpu_event start, gpu_event stop),
      (card_of_event(start), card_of_event(stop)), 1)

IS(cuMemAlloc_v2, hipMalloc, (gpu_pointer *pointer, size_t size), allocate(__func__, FAKE_MEMORY, size, pointer))
IS(cuMemHostAlloc, hipHostMalloc, (void **address, size_t size, unsigned flags),
   allocate(__func__, FAKE_PINNED, size, address))
IS(cuMemFree_v2, hipFree, (gpu_pointer pointer), deallocate(__func__, FAKE_MEMORY, address_of(pointer)))
IS(cuMemFreeHost, hipHostFree, (void *address), deallocate(__func__, FAKE_PINNED, address))
IS(cuMemcpyHtoDAsync_v2, hipMemcpyHtoDAsync, (gpu_pointer to, gpu_input from, size_t size, gpu_stream stream),
   transfer(__func__, stream, on_card(to, size), from, size))
IS(cuMemcpyDtoHAsync_v2, hipMemcpyDtoHAsync, (void *to, gpu_pointer from, size_t size, gpu_stream stream),
   transfer(__func__, stream, to, on_card(from, size), size))
IS(cuMemcpyDtoDAsync_v2, hipMemcpyDtoDAsync, (gpu_pointer to, gpu_pointer from, size_t size, gpu_stream stream),
   transfer(__func__, stream, on_card(to, size), on_card(from, size), size))
IS(cuStreamDestroy_v2, hipStreamDestroy, (gpu_stream stream), destroy(__func__, stream, FAKE_QUEUE))
IS(cuStreamWaitEvent, hipStreamWaitEvent, (gpu_stream stream, gpu_event event, unsigned flags),
   FAULT((card_of_event(event), card_of_queue(stream))))
IS(cuEventQuery, hipEventQuery, (gpu_event event), FAULT(card_of_event(event)))
IS(cuEventSynchronize, hipEventSynchronize, (gpu_event event), FAULT(card_of_event(event)))
IS(cuEventDestroy_v2, hipEventDestroy, (gpu_event event), destroy(__func__, event, FAKE_EVENT))
IS(cuLaunchKernel, hipModuleLaunchKernel,
   (gpu_function function, unsigned x, unsigned y, unsigned z, unsigned threads_x, unsigned threads_y,
    unsigned threads_z, unsigned shared_bytes, gpu_stream stream, void **arguments, void **extra),
   launch(__func__, function, shared_bytes, stream, arguments))
// clang-format on

static void *lend(fake_kind kind, int card)
{
    object *o = make(kind, card, NULL, LENT_BYTES);
    o->settings[0] = o->settings[1] = LENT_MODE;
    return kind == FAKE_MEMORY ? (void *)o->data : o;
}

static void take_back(void *lent)
{
    const object *o = holder_of(lent, 1) ? holder_of(lent, 1) : lent;
    EXPECT(o->kind != FAKE_HANDLE || is_as_lent(o));
    release(o, o->kind);
}

fake_controls fake_driver = {
    .entries = entries, .trace = thread_trace, .lend = lend, .take_back = take_back};
