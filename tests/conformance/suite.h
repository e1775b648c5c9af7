/* One suite for any device: see main.c. */
#ifndef COOTRT_TESTS_SUITE_H
#define COOTRT_TESTS_SUITE_H

#include "support/check.h"

extern cootrt_context *context;
extern cootrt_device_info device;
extern enum suite_size {
    SUITE_SMALL,
    SUITE_USUAL,
    SUITE_LARGE
} suite_size;            /* see main.c */
extern const char *peer; /* the selector of a second device */

static inline bool has_f64(void)
{
    return device.flags & COOTRT_DEVICE_F64;
}

/* A size, or what --small makes of it. */
static inline int sized(int usual, int small)
{
    return suite_size == SUITE_SMALL ? small : usual;
}

static inline bool is_opencl_on_a_cpu(void)
{
    return device.native_language && !(device.flags & COOTRT_DEVICE_GPU);
}

/* A simulator is slow to start each kernel, so --small also gives it fewer dtypes and cases. */
static inline bool on_a_simulator(void)
{
    return suite_size == SUITE_SMALL && is_opencl_on_a_cpu();
}

static inline bool is_wide(int dtype)
{
    return dtype == COOTRT_F64 || dtype == COOTRT_C128;
}

static inline bool is_complex(int dtype)
{
    return dtype == COOTRT_C64 || dtype == COOTRT_C128;
}

#define SKIP_UNLESS(condition, reason)                                                             \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            print_message("%s %s\n", device.id, reason);                                           \
            skip();                                                                                \
        }                                                                                          \
    } while (0)
#define NEEDS_LARGE() SKIP_UNLESS(suite_size == SUITE_LARGE, "was not given --large")
/* Racecheck loses track of launches from several threads. */
#define NEEDS_THREADS()                                                                            \
    SKIP_UNLESS(suite_size != SUITE_SMALL || !(device.flags & COOTRT_DEVICE_GPU),                  \
                "was given --small")
#define NEEDS_F64() SKIP_UNLESS(has_f64(), "has no f64")

int test_memory(void);
int test_pool(void);
int test_interop(void);
int test_kernels(void);
int test_programs(void);
int test_formulas(void);
int test_blas(void);
int test_maps(void);
int test_reductions(void);
int test_solvers(void);
int test_sparse(void);
int test_brief(void);
int test_transforms(void);
int test_fields(void);
int test_spectral(void);
int test_points(void);
int test_basis(void);
int test_batches(void);
int test_refusals(void);
int test_accuracy(void);
int test_excess(void);
int test_huge(void);
int test_huge_lengths(void);
int test_limits(void);

/* Among the transforms. */
void every_single_mode_up_to_degree_17_matches_on_each_grid(void **state);

/* Among the limits. */
void more_formulas_than_a_device_keeps_are_evaluated(void **state);
void more_threads_than_32_bits_count_are_launched(void **state);

#endif
