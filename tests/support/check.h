/* cmocka, and the checks that every test of ours makes. */
#ifndef COOTRT_TESTS_CHECK_H
#define COOTRT_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <cootrt/cootrt.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* SHAPE(3, 4) is the two arguments 2, {3, 4}. */
#define SHAPE(...)                                                                                 \
    COUNT_OF(((int64_t[]){__VA_ARGS__})), (int64_t[])                                              \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }

/* ARGUMENTS(ARRAY(x), REAL(2)) is the count and the list. */
#define ARGUMENTS(...)                                                                             \
    COUNT_OF(((cootrt_argument[]){__VA_ARGS__})), (cootrt_argument[])                              \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define ARRAY(array) cootrt_array_argument(NULL, array)
#define REAL(value) cootrt_scalar_argument(NULL, cootrt_real(value))
#define INTEGER(value) cootrt_scalar_argument(NULL, cootrt_integer(value))

#define OK(call) check_status(call, COOTRT_OK, "", __FILE__, __LINE__)

/* The call fails with this status, and its message has these words. */
#define REFUSED(call, status, words) check_status(call, status, words, __FILE__, __LINE__)

/* A NaN fails. */
#define AT_MOST(value, bound) check_bound(value, bound, #value, __FILE__, __LINE__)

static inline void check_status(cootrt_status found, cootrt_status expected, const char *words,
                                const char *file, int line)
{
    if (found == expected && strstr(cootrt_last_error(), words))
        return;
    print_error("expected status %d with \"%s\", but got %d with \"%s\"\n", expected, words, found,
                cootrt_last_error());
    _fail(file, line);
}

static inline void check_bound(double value, double bound, const char *name, const char *file,
                               int line)
{
    if (value <= bound)
        return;
    print_error("%s is %g, above %g\n", name, value, bound);
    _fail(file, line);
}

/* Seeded, so that a failure repeats. */
static inline uint32_t random_bits(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 32);
}

static inline int random_below(uint64_t *seed, int limit)
{
    return (int)(random_bits(seed) % (uint32_t)limit);
}

/* In [-1, 1], and exact in f32. */
static inline double random_real(uint64_t *seed)
{
    return (random_bits(seed) >> 8) * 0x1p-23 - 1;
}

#endif
