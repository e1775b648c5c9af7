/* What the fake drivers share: their objects, queues that copy only when someone waits, and the
 * fate of each call. They run no kernels. They abort on a call that no driver would allow, such as
 * one on a dead object, and they are for one thread.
 *
 * The call that FAKE_ABORT_IN or FAKE_HANG_IN names does that. */
#ifndef COOTRT_TESTS_MACHINE_H
#define COOTRT_TESTS_MACHINE_H

#include "fake_driver.h"

#include <stddef.h>

#define EXPECT(condition) ((condition) ? (void)0 : misuse(__func__, #condition))

typedef struct copy copy;

typedef struct object {
    struct object *next;
    fake_kind kind;
    int card, references;
    struct object *owner; /* a context, a function's module, or a handle's queue */
    char *data;           /* memory, code or a name */
    size_t size;
    unsigned settings[2]; /* a handle's modes, or a function's shared memory */
    copy *queued;
    char *last_array; /* of an OpenCL kernel's arguments */
} object;

extern fake_controls fake_driver;

_Noreturn void misuse(const char *entry, const char *expected);
fate fate_of(const char *entry, int card);

/* The log of compiling it: its last directive if that is an #error, or else "". */
const char *log_of(const char *source);

/* Its data is zero, or a copy of the contents. */
void *make(fake_kind kind, int card, const void *contents, size_t size);
object *alive(const void *handle, fake_kind kind);
void release(const void *handle, fake_kind kind);
object *first_object(void);

/* The memory or pinned object that holds all those bytes, or NULL. */
object *holder_of(const void *address, size_t size);

void queue_copy(object *queue, void *to, const void *from, size_t size);
/* After a failure, copies from and to the host are dropped. */
void finish(object *queue, bool failed);

/* Of the few kernels whose results the host goes on with: which argument takes them, or −1. */
int answer_place(const object *function);
void queue_answer(object *queue, const object *function, char *answer);

#endif
