/* Views, read back through copies on the CPU. */
#include "support/check.h"

static cootrt_context *cpu;
static int32_t numbers[64];

static cootrt_array counting(int ndim, const int64_t *shape)
{
    for (int i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = i;
    return cootrt_host_array(numbers, COOTRT_I32, ndim, shape);
}

#define HOLDS(view, ...) holds(view, (int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}))

static void holds(cootrt_array view, const int32_t *expected, size_t bytes)
{
    int32_t found[64] = {0};
    OK(cootrt_copy(cpu, view, cootrt_host_array(found, COOTRT_I32, view.ndim, view.shape)));
    assert_memory_equal(found, expected, bytes);
}

static void each_view_picks_its_elements(void **state)
{
    cootrt_array a = counting(SHAPE(2, 3)), cube = counting(SHAPE(2, 2, 2));
    HOLDS(cootrt_transposed(a), 0, 3, 1, 4, 2, 5);
    HOLDS(cootrt_sliced(a, -1, 2, 2, -2), 2, 0, 5, 3);
    HOLDS(cootrt_selected(a, 1, 1), 1, 4);
    HOLDS(cootrt_permuted(cube, (int[]){2, 0, 1}), 0, 2, 4, 6, 1, 3, 5, 7);
    HOLDS(cootrt_broadcast(cootrt_sliced(a, 1, 1, 1, 1), SHAPE(2, 2, 2)), 1, 1, 4, 4, 1, 1, 4, 4);
    HOLDS(cootrt_reshaped(a, SHAPE(3, 1, 2)), 0, 1, 2, 3, 4, 5);
    HOLDS(cootrt_reshaped(cootrt_sliced(counting(SHAPE(2, 5)), 1, 0, 4, 1), SHAPE(2, 2, 2)), 0, 1,
          2, 3, 5, 6, 7, 8);
    HOLDS(cootrt_reshaped(cootrt_sliced(counting(SHAPE(2, 1, 4)), 2, 0, 2, 2), SHAPE(4)), 0, 2, 4,
          6);
    assert_int_equal(cootrt_conjugated(a).flags, 0);
}

#define FAULT(view, words)                                                                         \
    REFUSED(cootrt_copy(cpu, cootrt_conjugated(view), a), COOTRT_ERROR_ARGUMENT, words)

static void a_failed_view_is_refused_with_its_cause(void **state)
{
    cootrt_array a = counting(SHAPE(2, 3));
    FAULT(cootrt_transposed(cootrt_selected(a, 0, 0)), "an axis that its array lacks");
    FAULT(cootrt_sliced(a, 2, 0, 1, 1), "an axis that its array lacks");
    FAULT(cootrt_sliced(a, 1, 0, 2, 0), "step of 0");
    FAULT(cootrt_sliced(a, 1, 1, 3, -1), "leaves its axis");
    FAULT(cootrt_sliced(a, 1, 0, 3, INT64_MAX), "leaves its axis");
    FAULT(cootrt_transposed(cootrt_selected(a, 0, 2)), "leaves its axis");
    FAULT(cootrt_permuted(a, (int[]){1, 1}), "each axis once");
    FAULT(cootrt_reshaped(a, SHAPE(5)), "another number of elements");
    FAULT(cootrt_reshaped(cootrt_transposed(a), SHAPE(6)), "copy it first");
    FAULT(cootrt_broadcast(a, SHAPE(2, 6)), "length is not 1");
    FAULT(counting(SHAPE(2, -1)), "negative length");
    FAULT(counting(SHAPE(INT64_MAX / 2, 4)), "too large");
    FAULT(counting(9, (int64_t[9]){0}), "0 to 8 axes");
    FAULT(counting(2, NULL), "NULL shape");
}

static cootrt_array random_corner(uint64_t *seed, int rows, int columns)
{
    cootrt_array a = counting(SHAPE(8, 8));
    a = random_below(seed, 2) ? cootrt_transposed(a) : a;
    for (int axis = 0; axis < 2; axis++) {
        int count = axis ? columns : rows, step = 1 + random_below(seed, 3),
            reach = (count - 1) * step;
        int start = random_below(seed, 8 - reach), backwards = random_below(seed, 2);
        a = cootrt_sliced(a, axis, start + backwards * reach, count, backwards ? -step : step);
    }
    return a;
}

/* Each element holds its own place, so reading a view lists the places that it covers. */
static uint64_t covered(cootrt_array view, int32_t places[9])
{
    OK(cootrt_copy(cpu, view, cootrt_host_array(places, COOTRT_I32, 2, view.shape)));
    uint64_t set = 0;
    for (int i = 0; i < view.shape[0] * view.shape[1]; i++)
        set |= UINT64_C(1) << places[i];
    return set;
}

static void a_copy_is_refused_exactly_when_its_views_share_an_element(void **state)
{
    uint64_t seed = 1;
    for (int trial = 0; trial < 20000; trial++) {
        int rows = 1 + random_below(&seed, 3), columns = 1 + random_below(&seed, 3);
        cootrt_array from = random_corner(&seed, rows, columns),
                     to = random_corner(&seed, rows, columns);
        int32_t sources[9] = {0}, targets[9] = {0};
        bool shared = covered(from, sources) & covered(to, targets);
        bool same = memcmp(sources, targets, sizeof sources) == 0;
        assert_int_equal(cootrt_copy(cpu, from, to),
                         shared && !same ? COOTRT_ERROR_ARGUMENT : COOTRT_OK);
    }
}

static void long_interleaved_views_do_not_overlap(void **state)
{
    const int64_t count = 1 << 21;
    cootrt_array a;
    OK(cootrt_alloc(cpu, COOTRT_I32, SHAPE(4 * count), &a));
    OK(cootrt_copy(cpu, cootrt_sliced(a, 0, 0, count, 2), cootrt_sliced(a, 0, 1, count, 4)));
    OK(cootrt_free(a));
}

static int open_cpu(void **state)
{
    return cootrt_open("cpu", &cpu);
}

static int close_cpu(void **state)
{
    cootrt_close(cpu);
    return 0;
}

int main(void)
{
    const struct CMUnitTest views[] = {
        cmocka_unit_test(each_view_picks_its_elements),
        cmocka_unit_test(a_failed_view_is_refused_with_its_cause),
        cmocka_unit_test(a_copy_is_refused_exactly_when_its_views_share_an_element),
        cmocka_unit_test(long_interleaved_views_do_not_overlap),
    };
    return cmocka_run_group_tests(views, open_cpu, close_cpu);
}
