/* Vectors of i32 that count upwards, for the tests of memory and of ordering. */
#ifndef COOTRT_TESTS_NUMBERS_H
#define COOTRT_TESTS_NUMBERS_H

#include "conformance/suite.h"

#include <stdlib.h>

static inline void numbers_write(cootrt_context *on, cootrt_array array, int32_t first)
{
    int32_t *values = malloc((size_t)array.shape[0] * sizeof *values);
    assert_non_null(values);
    for (int32_t i = 0; i < array.shape[0]; i++)
        values[i] = first + i;
    OK(cootrt_copy(on, cootrt_host_input(values, COOTRT_I32, 1, array.shape), array));
    free(values);
}

static inline cootrt_array numbers_create(cootrt_context *on, int64_t count, int32_t first)
{
    cootrt_array array;
    OK(cootrt_alloc(on, COOTRT_I32, SHAPE(count), &array));
    numbers_write(on, array, first);
    return array;
}

static inline void numbers_check(cootrt_context *on, cootrt_array array, int32_t first)
{
    int32_t *values = malloc((size_t)array.shape[0] * sizeof *values);
    assert_non_null(values);
    OK(cootrt_copy(on, array, cootrt_host_array(values, COOTRT_I32, 1, array.shape)));
    for (int32_t i = 0; i < array.shape[0]; i++)
        assert_int_equal(values[i], first + i);
    free(values);
}

/* Gives a GPU milliseconds of work, so that what is queued next has not run when the host goes on.
 */
static inline void keep_busy(cootrt_context *on)
{
    int64_t side =
        device.native_language && device.flags & COOTRT_DEVICE_GPU ? sized(8192, 512) : 16;
    cootrt_array from, to;
    OK(cootrt_alloc(on, COOTRT_U8, SHAPE(side, side), &from));
    OK(cootrt_alloc(on, COOTRT_U8, SHAPE(side, side), &to));
    for (int i = 0; i < 20; i++)
        OK(cootrt_copy(on, cootrt_transposed(from), to));
    assert_false(cootrt_free(from) || cootrt_free(to));
}

static inline cootrt_context *second_context(void)
{
    cootrt_context *other;
    OK(cootrt_open(cootrt_context_id(context), &other));
    return other;
}

#endif
