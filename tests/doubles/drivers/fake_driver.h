/* What a test sees of a fake driver, which exports this struct as `fake_driver`. */
#ifndef COOTRT_TESTS_FAKE_DRIVER_H
#define COOTRT_TESTS_FAKE_DRIVER_H

#include <stdbool.h>

typedef enum {
    CALL_WORKS,
    CALL_FAILS, /* for lack of memory, if it allocates */
    CARD_IS_LOST
} fate;

typedef enum {
    FAKE_CONTEXT,
    FAKE_QUEUE,
    FAKE_MEMORY,
    FAKE_PINNED,
    FAKE_EVENT,
    FAKE_SOURCE,
    FAKE_MODULE,
    FAKE_FUNCTION,
    FAKE_HANDLE,
    FAKE_DESCRIPTOR
} fake_kind;

enum {
    NO_CARD = -1,
    LENT_BYTES = 4096
};

typedef struct {
    /* The test sets this. It is asked at each call. */
    fate (*fate_of)(const char *entry, int card);

    const char *const *entries; /* all in the plugin's tables, ended by NULL */
    int objects;                /* that are alive */
    int jobs;                   /* kernels and library routines so far */
    int host_copies;            /* that are queued, from or to memory that is not pinned */

    /* What the host would notice of this thread's state in the driver, or NULL. */
    const char *(*trace)(void);

    /* A queue, memory or a library's handle, as the host would make and destroy them. */
    void *(*lend)(fake_kind kind, int card);
    void (*take_back)(void *lent);
} fake_controls;

#endif
