/* A trial runs one scenario in a process of its own, with one allocation or driver call made to
 * fail. A scenario is a list of steps with no error handling: the trial judges each outcome, tries
 * a failed step again or gives up, and in the end destroys all that is held. */
#ifndef COOTRT_TESTS_TRIAL_H
#define COOTRT_TESTS_TRIAL_H

#include "doubles/drivers/fake_driver.h"
#include "support/check.h"

/* A failed step must leave this as it was. */
typedef struct {
    cootrt_context *context, *neighbour; /* on the card that fails */
    cootrt_context *stranger;            /* on another, if the backend has one */
    cootrt_context *guest;               /* a scenario's own */
    cootrt_array arrays[16];
    cootrt_event *events[2];
    cootrt_sht *plans[2];
    cootrt_csr *matrix;
    cootrt_basis *basis;
    cootrt_program *program;
    const cootrt_kernel *kernel;
    void *detached;
    struct DLManagedTensorVersioned *tensor;
    void *lent[5]; /* by the fake driver */
} belongings;

enum {
    FAILING_CARD = 1,
    /* Of a scenario. */
    OPENS_ITS_OWN = 1, /* nothing is open before it */
    NEEDS_KERNELS = 2, /* to have run, which they do not on a fake driver */
    NEEDS_DRIVER = 4
};

typedef struct {
    const char *name;
    void (*run)(void);
    unsigned flags;
} scenario;

// clang-format off
#define SCENARIO(name, flags) {#name, name, flags}
// clang-format on

typedef enum {
    ONE_ALLOCATION,  /* the step is tried again */
    ALL_ALLOCATIONS, /* from that one on; the scenario gives up at its first failure */
    ONE_CALL,
    LOST_CARD, /* from that call on */
    FAULT_KINDS
} fault_kind;

extern belongings held;
extern const char *backend;
extern char selector[32];   /* of the card that fails */
extern fake_controls *fake; /* or NULL */

#define EXPECTING(status, call)                                                                    \
    for (begin_step(__FILE__, __LINE__); !end_step(call, status);)                                 \
    continue
#define STEP(call) EXPECTING(COOTRT_OK, call)
#define CHECK(condition) ((condition) ? (void)0 : reject("expected %s", #condition))

void begin_step(const char *file, int line);
bool end_step(cootrt_status found, cootrt_status expected);
_Noreturn void reject(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A buffer that is held until the end. */
cootrt_array new_array(cootrt_dtype dtype, int ndim, const int64_t *shape);

/* The same, with numbers from 0 to 1. */
cootrt_array random_array(cootrt_dtype dtype, int ndim, const int64_t *shape);

/* Where kernels run, it must be that of the trial without a fault, to rounding. */
void compare(cootrt_array result);

/* Runs every trial, and gives the number of those that went wrong. Then it prints the entries of
 * the fake driver that none has reached, and gives their number. */
int sweep(const scenario *s, fault_kind kind);
int report_unreached(void);

/* The scenarios, in lists that end with one that has no name. */
extern const scenario core_scenarios[], algebra_scenarios[], harmonic_scenarios[];

#endif
