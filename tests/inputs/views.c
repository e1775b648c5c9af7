/* Random views against a reference that lists every element's place. */
#include "core/view.h"
#include "support/check.h"

#include <stdlib.h>

enum {
    TRIALS = 40000,
    MOST_ELEMENTS = 1024,
    MEMORY = 1 << 14 /* bytes; a view starts in the middle */
};

/* In C order, in bytes. */
typedef struct {
    int ndim;
    int64_t shape[COOTRT_MAX_AXES], places[MOST_ELEMENTS];
} listing;

static uint64_t seed = 1;

static int between(int low, int high)
{
    return low + random_below(&seed, high - low + 1);
}

static int64_t count_of(int ndim, const int64_t *shape)
{
    return ndim ? shape[0] * count_of(ndim - 1, shape + 1) : 1;
}

static void unravel(const listing *l, int64_t n, int64_t *index)
{
    for (int i = l->ndim - 1; i >= 0; n /= l->shape[i--])
        index[i] = n % l->shape[i];
}

static int64_t list(const cootrt_array *a, listing *l)
{
    l->ndim = a->ndim;
    memcpy(l->shape, a->shape, sizeof l->shape);
    int64_t count = count_of(l->ndim, l->shape), index[COOTRT_MAX_AXES];
    for (int64_t n = 0; n < count; n++) {
        unravel(l, n, index);
        l->places[n] = a->offset;
        for (int i = 0; i < a->ndim; i++)
            l->places[n] += index[i] * a->strides[i] * (int64_t)cootrt_dtype_size(a->dtype);
    }
    return count;
}

static int64_t place_at(const listing *l, const int64_t *index)
{
    int64_t n = 0;
    for (int i = 0; i < l->ndim; i++)
        n = n * l->shape[i] + index[i];
    return l->places[n];
}

/* Half are dense; the rest have any strides, zero and negative ones too. */
static cootrt_array random_view(void)
{
    int64_t shape[4], strides[4];
    int ndim = between(0, 4), dtype = between(COOTRT_F32, COOTRT_U8);
    for (int i = 0; i < ndim; i++) {
        shape[i] = between(0, 15) ? between(1, 4) : 0;
        strides[i] = between(-12, 12);
    }
    return between(0, 1) ? cootrt_host_array(NULL, dtype, ndim, shape)
                         : cootrt_host_strided(NULL, dtype, ndim, shape, strides);
}

/* A view is `valid` or not. If it is, index[i] of the old one is first[i] + step[i] × the new
 * one's index on axis[i], or just first[i] if that axis is −1. */
typedef struct {
    cootrt_array view;
    bool valid;
    listing wanted;
    int axis[COOTRT_MAX_AXES];
    int64_t first[COOTRT_MAX_AXES], step[COOTRT_MAX_AXES];
} change;

static void slice(cootrt_array a, change *c)
{
    int given = between(-a.ndim - 1, a.ndim), axis = given < 0 ? given + a.ndim : given;
    int start = between(-1, 4), count = between(-1, 3), step = between(-2, 2);
    c->view = cootrt_sliced(a, given, start, count, step);
    c->valid = axis >= 0 && axis < a.ndim && count >= 0 && step && start >= 0;
    c->valid = c->valid && start <= a.shape[axis];
    for (int k = 0; k < count && c->valid; k++)
        c->valid = start + k * step >= 0 && start + k * step < a.shape[axis];
    if (c->valid) {
        c->wanted.shape[axis] = count;
        c->first[axis] = start;
        c->step[axis] = step;
    }
}

static void select_one(cootrt_array a, change *c)
{
    int given = between(-a.ndim - 1, a.ndim), axis = given < 0 ? given + a.ndim : given;
    int index = between(-1, 4);
    c->view = cootrt_selected(a, given, index);
    c->valid = axis >= 0 && axis < a.ndim && index >= 0 && index < a.shape[axis];
    if (!c->valid)
        return;
    c->wanted.ndim--;
    c->axis[axis] = -1;
    c->first[axis] = index;
    for (int i = axis + 1; i < a.ndim; i++)
        c->wanted.shape[--c->axis[i]] = a.shape[i];
}

static void permute(cootrt_array a, change *c)
{
    int axes[COOTRT_MAX_AXES], seen = 0;
    for (int i = 0; i < a.ndim; i++) {
        axes[i] = between(-a.ndim, a.ndim - 1);
        int old = (axes[i] + a.ndim) % a.ndim;
        seen |= 1 << old;
        c->axis[old] = i;
        c->wanted.shape[i] = a.shape[old];
    }
    c->view = cootrt_permuted(a, axes);
    c->valid = seen == (1 << a.ndim) - 1;
}

static void broadcast(cootrt_array a, change *c)
{
    int added = between(0, 1);
    c->wanted.ndim += added;
    c->wanted.shape[0] = between(0, 3);
    c->valid = true;
    for (int i = 0; i < a.ndim; i++) {
        int64_t length = between(0, 3) ? a.shape[i] : between(0, 3);
        c->wanted.shape[i + added] = length;
        c->axis[i] = length == a.shape[i] ? i + added : -1;
        c->valid = c->valid && (length == a.shape[i] || a.shape[i] == 1);
    }
    c->view = cootrt_broadcast(a, c->wanted.ndim, c->wanted.shape);
}

static void a_view_has_the_elements_that_its_indices_name(void **state)
{
    static void (*const makers[])(cootrt_array, change *) = {slice, select_one, permute, broadcast};
    static listing old, found;
    static change c;
    for (int trial = 0; trial < 4 * TRIALS; trial++) {
        cootrt_array a = random_view();
        a.offset = 16 * between(0, 3);
        list(&a, &old);
        c.wanted.ndim = a.ndim;
        for (int i = 0; i < a.ndim; i++) {
            c.wanted.shape[i] = a.shape[i];
            c.axis[i] = i;
            c.first[i] = 0;
            c.step[i] = 1;
        }
        makers[trial % COUNT_OF(makers)](a, &c);
        assert_int_equal(view_problem(&c.view) == NULL, c.valid);
        if (!c.valid)
            continue;
        assert_int_equal(c.view.ndim, c.wanted.ndim);
        assert_memory_equal(c.view.shape, c.wanted.shape, (size_t)c.view.ndim * sizeof(int64_t));
        for (int64_t n = list(&c.view, &found) - 1; n >= 0; n--) {
            int64_t new_index[COOTRT_MAX_AXES], index[COOTRT_MAX_AXES] = {0};
            unravel(&found, n, new_index);
            for (int i = 0; i < a.ndim; i++)
                index[i] = c.first[i] + (c.axis[i] < 0 ? 0 : c.step[i] * new_index[c.axis[i]]);
            assert_int_equal(found.places[n], place_at(&old, index));
        }
    }
}

/* Whether one step along an axis always moves as far. */
static bool has_strides(const listing *l, int64_t count)
{
    for (int64_t i = l->ndim - 1, jump = 1; i >= 0; jump *= l->shape[i--])
        for (int64_t n = 0; n < count; n++)
            if (n / jump % l->shape[i] > 0 &&
                l->places[n] - l->places[n - jump] != l->places[jump] - l->places[0])
                return false;
    return true;
}

static void a_reshape_succeeds_exactly_when_strides_can_express_it(void **state)
{
    static listing wanted, found;
    for (int trial = 0; trial < TRIALS; trial++) {
        cootrt_array a = random_view();
        int64_t count = list(&a, &wanted), left = count;
        wanted.ndim = between(1, 5);
        for (int i = 0; i < wanted.ndim - 1; left /= wanted.shape[i++])
            do
                wanted.shape[i] = between(1, 6);
            while (left % wanted.shape[i] != 0);
        wanted.shape[wanted.ndim - 1] = left;
        cootrt_array b = cootrt_reshaped(a, wanted.ndim, wanted.shape);
        assert_int_equal(view_problem(&b) == NULL, has_strides(&wanted, count));
        if (!b.fault) {
            assert_int_equal(list(&b, &found), count);
            assert_memory_equal(found.places, wanted.places, (size_t)count * sizeof(int64_t));
        }
    }
}

/* Sets a bit in each byte of a view, and gives the bits that were set there already. */
static int paint(uint8_t *memory, const cootrt_array *a, int bit)
{
    static listing l;
    int met = 0;
    for (int64_t n = list(a, &l) - 1; n >= 0; n--)
        for (size_t byte = 0; byte < cootrt_dtype_size(a->dtype); byte++) {
            uint8_t *place = memory + MEMORY / 2 + l.places[n] + byte;
            met |= *place;
            *place |= (uint8_t)bit;
        }
    return met;
}

static void span_density_and_overlap_agree_with_the_bytes(void **state)
{
    for (int trial = 0; trial < TRIALS / 2; trial++) {
        uint8_t memory[MEMORY] = {0};
        cootrt_array a = random_view(), b = random_view();
        bool repeats = paint(memory, &a, 1);
        int64_t low, high;
        view_span(&a, &low, &high);
        const uint8_t *first = memory + MEMORY / 2 + low, *end = memory + MEMORY / 2 + high;
        assert_ptr_equal(memchr(memory, 1, MEMORY), view_count(&a) ? first : NULL);
        assert_null(memchr(end, 1, (size_t)(memory + MEMORY - end)));
        assert_true(first == end || end[-1]);
        assert_true(!repeats || view_may_repeat(&a));
        assert_int_equal(view_is_dense(&a), !repeats && !memchr(first, 0, (size_t)(high - low)));
        b.offset = between(-100, 100);
        assert_int_equal(view_overlaps(&a, &b, b.offset), paint(memory, &b, 2) & 1);
    }
}

/* Near a power of two, or near an end of the type. */
static int64_t random_extreme(void)
{
    uint64_t magnitude = between(0, 2) ? 2 : UINT64_C(1) << between(0, 63);
    return (int64_t)((between(0, 7) ? magnitude : 0 - magnitude) + (uint64_t)between(-2, 1));
}

/* The manual's limit, in numbers that cannot overflow. */
static bool is_in_bounds(const cootrt_array *a)
{
    __extension__ typedef __int128 wide;
    wide size = cootrt_dtype_size(a->dtype), bytes = size, limit = (wide)1 << 58;
    for (int i = 0; i < a->ndim; i++) {
        wide step = size * a->strides[i] * (a->strides[i] < 0 ? -1 : 1);
        bytes *= a->shape[i] ? a->shape[i] : 1;
        if (a->shape[i] < 0 || bytes >= limit || step >= limit || step * (a->shape[i] - 1) >= limit)
            return false;
    }
    return -limit < a->offset && a->offset < limit;
}

static void a_view_of_extreme_sizes_is_in_bounds_or_has_a_fault(void **state)
{
    int sound = 0;
    for (int trial = 0; trial < 4 * TRIALS; trial++) {
        int64_t x[9];
        for (int i = 0; i < COUNT_OF(x); i++)
            x[i] = random_extreme();
        cootrt_array a = {.dtype = between(COOTRT_F32, COOTRT_U8), .ndim = between(1, 3)};
        memcpy(a.shape, x, 3 * sizeof *x);
        memcpy(a.strides, x + 3, 3 * sizeof *x);
        assert_int_equal(!cootrt_host_strided(NULL, a.dtype, a.ndim, x, x + 3).fault,
                         is_in_bounds(&a));
        const cootrt_array views[] = {
            cootrt_host_array(NULL, a.dtype, a.ndim, x), cootrt_sliced(a, 0, x[6], x[7], x[8]),
            cootrt_selected(a, -1, x[6]), cootrt_reshaped(a, 3, (int64_t[]){x[1], 1, x[0]}),
            cootrt_broadcast(a, 3, (int64_t[]){x[6], x[0], x[1]})};
        for (const cootrt_array *v = views; v < views + COUNT_OF(views); v++)
            if (!view_problem(v)) {
                sound++;
                assert_true(is_in_bounds(v));
                assert_int_equal(view_overlaps(v, v, 0), view_count(v) > 0);
            }
    }
    assert_true(sound > TRIALS);
}

int main(void)
{
    const struct CMUnitTest views[] = {
        cmocka_unit_test(a_view_has_the_elements_that_its_indices_name),
        cmocka_unit_test(a_reshape_succeeds_exactly_when_strides_can_express_it),
        cmocka_unit_test(span_density_and_overlap_agree_with_the_bytes),
        cmocka_unit_test(a_view_of_extreme_sizes_is_in_bounds_or_has_a_fault),
    };
    return cmocka_run_group_tests(views, NULL, NULL);
}
