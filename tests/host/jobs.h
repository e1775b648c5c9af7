/* Small jobs of every topic, which hold their results against closed forms. They allocate nothing
 * themselves and assert nothing, so any thread or child may run them. */
#ifndef COOTRT_TESTS_JOBS_H
#define COOTRT_TESTS_JOBS_H

#include "support/check.h"

#include <stdatomic.h>

/* These return false from the function, and say why. */
#define HOLDS(condition) HOLDS_AS(condition, #condition)
#define HOLDS_AS(condition, text)                                                                  \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return report(text, __FILE__, __LINE__);                                               \
    } while (0)
#define WORKS(call) HOLDS_AS(counted(call) == COOTRT_OK, #call)
#define FAILS(call, error, words)                                                                  \
    HOLDS_AS(counted(call) == COOTRT_ERROR_##error && strstr(cootrt_last_error(), words), "!" #call)

bool report(const char *condition, const char *file, int line);
cootrt_status counted(cootrt_status status);
extern atomic_long calls_made;

/* The numbers that a job works on follow from `n`. */
typedef bool job(cootrt_context *context, unsigned n);
job transforms_with_a_new_plan, multiplies, multiplies_large_matrices, runs_a_formula,
    runs_a_kernel;
bool transforms_with(cootrt_context *context, cootrt_sht *plan, unsigned n);

/* The last COMPILING_JOBS of them start a C compiler on a CPU. */
enum {
    JOBS = 11,
    COMPILING_JOBS = 2
};
extern job *const jobs[JOBS];

/* Each of the first `count` jobs, once. */
bool does_jobs(cootrt_context *context, int count);

/* NULL after a failure. */
cootrt_context *opened(const char *selector, int threads);
cootrt_sht *plan_of_degree(int lmax);

#endif
