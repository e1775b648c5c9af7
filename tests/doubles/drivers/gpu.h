/* What the fake CUDA and the fake HIP share. Each is one file with the vendor's driver, compiler
 * and libraries in it, which a test gives their several names. */
#ifndef COOTRT_TESTS_FAKE_GPU_H
#define COOTRT_TESTS_FAKE_GPU_H

#include "api.h" /* the plugin's */
#include "common/gpu/blas_calls.h"
#include "machine.h"

#define AS_PROTOTYPE(ours, cuda, hip, parameters) gpu_result PICK(cuda, hip) parameters;
DRIVER_FUNCTIONS(AS_PROTOTYPE)
COMPILER_FUNCTIONS(AS_PROTOTYPE)

enum {
    NO_DEVICE = 100,
    ILLEGAL_ADDRESS = 700,
    UNKNOWN_ERROR = 999,
    LIBRARY_ERROR = 6, /* none that a plugin takes for a refusal */
    LENT_MODE = 2      /* of the host's handles; none that a plugin wants */
};

/* Each vendor defines these. */
int card_count(void);
int current_card(void);
int driver_version(void);
int card_fact(unsigned attribute, int card);
int context_card(int card); /* which must be current */
gpu_result noted(gpu_result result);
const char *thread_trace(void);
const char *compile_problem(int count, gpu_words options);

/* driver.c: 0, or the error that the call is fated to give. */
gpu_result driver_fault(const char *entry, int card, gpu_result usual);
object *queue_of(gpu_stream stream);
gpu_result launch(const char *entry, gpu_function function, unsigned shared_bytes,
                  gpu_stream stream, void **arguments);
gpu_result destroy(const char *entry, const void *handle, fake_kind kind);

/* compiler.c: gives the text, or without a place for it its size. */
gpu_result give_text(const char *entry, gpu_source source, const char *text, char *given,
                     size_t *size);

/* libraries.c */
unsigned library_fault(const char *entry, int card);
unsigned create_for_library(const char *entry, fake_kind kind, void *created);
unsigned destroy_for_library(const char *entry, const void *handle, fake_kind kind);
bool is_as_lent(const object *handle); /* or could not be put back */
unsigned use_handle(const char *entry, const void *handle);
unsigned run_routine(const char *entry, const void *handle);
unsigned get_stream(const char *entry, const void *handle, gpu_stream *stream);
unsigned set_stream(const char *entry, const void *handle, gpu_stream stream);
unsigned get_mode(const char *entry, const void *handle, int which, unsigned *mode);
unsigned set_mode(const char *entry, const void *handle, int which, unsigned mode);

#define UNLESS(fault)                                                                              \
    do {                                                                                           \
        unsigned fated = (fault);                                                                  \
        if (fated)                                                                                 \
            return fated;                                                                          \
    } while (0)

/* These start a call, and end it if it is to fail. */
#define ENTER(card) UNLESS(driver_fault(__func__, card, UNKNOWN_ERROR))
#define ENTER_LIBRARY(card) UNLESS(library_fault(__func__, card))

/* Defines a function that is one expression. */
#define DEFINE(name, parameters, result)                                                           \
    unsigned name parameters;                                                                      \
    unsigned name parameters                                                                       \
    {                                                                                              \
        return result;                                                                             \
    }

/* A call that gives one value. */
#define GIVES(name, parameters, card, value)                                                       \
    gpu_result name parameters                                                                     \
    {                                                                                              \
        ENTER(card);                                                                               \
        *given = (value);                                                                          \
        return 0;                                                                                  \
    }

/* The two calls that fetch a compiler's log or code. */
#define TEXT_CALLS(get_size, get, text)                                                            \
    gpu_result get_size(gpu_source source, size_t *size)                                           \
    {                                                                                              \
        return give_text(__func__, source, text, NULL, size);                                      \
    }                                                                                              \
    gpu_result get(gpu_source source, char *given)                                                 \
    {                                                                                              \
        return give_text(__func__, source, text, given, NULL);                                     \
    }

/* The calls on a library's handle. */
#define HANDLE_CALLS(create, destroy, get, set)                                                    \
    DEFINE(create, (void **handle), create_for_library(__func__, FAKE_HANDLE, handle))             \
    DEFINE(destroy, (void *handle), destroy_for_library(__func__, handle, FAKE_HANDLE))            \
    DEFINE(get, (void *handle, gpu_stream *stream), get_stream(__func__, handle, stream))          \
    DEFINE(set, (void *handle, gpu_stream stream), set_stream(__func__, handle, stream))
#define MODE_CALLS(which, get, set)                                                                \
    DEFINE(get, (void *handle, unsigned *mode), get_mode(__func__, handle, which, mode))           \
    DEFINE(set, (void *handle, unsigned mode), set_mode(__func__, handle, which, mode))

/* These ignore the arguments after the first. */
#define ROUTINE(name) DEFINE(name, (void *handle), run_routine(__func__, handle))
#define DESCRIPTOR_CALLS(create, destroy)                                                          \
    DEFINE(create, (void **made), create_for_library(__func__, FAKE_DESCRIPTOR, made))             \
    DEFINE(destroy, (void *made), destroy_for_library(__func__, made, FAKE_DESCRIPTOR))

/* For the list of entries. */
#define AS_NAME(ours, cuda, hip, parameters) PICK(#cuda, #hip),
#define AS_BLAS_NAME(cuda, hip, parameters) PICK(#cuda, #hip),
#define AS_ROUTINE_NAME(call, dtype, cuda, hip, parameters) PICK(#cuda, #hip),
#define AS_LIBRARY_NAME(ours, theirs, parameters) #theirs,
#define SHARED_ENTRIES                                                                             \
    DRIVER_FUNCTIONS(AS_NAME)                                                                      \
    COMPILER_FUNCTIONS(AS_NAME)                                                                    \
    BLAS_HANDLE_FUNCTIONS(AS_BLAS_NAME)                                                            \
    BLAS_VERSION_FUNCTION(AS_BLAS_NAME) BLAS_ROUTINES(AS_ROUTINE_NAME)
extern const char *const entries[];

#endif
