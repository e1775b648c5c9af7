/* The pool, pinned buffers, resizing, and the order of work on two contexts. */
#include "conformance/numbers.h"

#include <pthread.h>

enum {
    COUNT = 1000,
    BLOCK_BYTES = 4096 /* that hold them */
};

static cootrt_pool_info pool(void)
{
    cootrt_pool_info info = {.struct_size = sizeof info};
    OK(cootrt_pool_describe(context, &info));
    return info;
}

static int empty_pool(void **state)
{
    return cootrt_sync(context) || cootrt_pool_trim(context, 0);
}

static void a_freed_buffer_is_reused_and_counted(void **state)
{
    cootrt_pool_info before = pool();
    cootrt_array a, b;
    OK(cootrt_alloc(context, COOTRT_I32, SHAPE(COUNT), &a));
    assert_int_equal(pool().used_bytes - before.used_bytes, BLOCK_BYTES);
    assert_true(pool().peak_used_bytes >= pool().used_bytes);
    OK(cootrt_free(a));
    assert_int_equal(pool().kept_bytes, BLOCK_BYTES);
    assert_int_equal(pool().used_bytes, before.used_bytes);

    OK(cootrt_alloc(context, COOTRT_U8, SHAPE(BLOCK_BYTES), &a));
    OK(cootrt_alloc(context, COOTRT_U8, SHAPE(BLOCK_BYTES + 1), &b));
    assert_int_equal(pool().reuses - before.reuses, 1);
    assert_int_equal(pool().allocations - before.allocations, 2);
    assert_false(cootrt_free(a) || cootrt_free(b));
    assert_int_equal(pool().kept_bytes, BLOCK_BYTES + BLOCK_BYTES * 9 / 8);

    OK(cootrt_pool_trim(context, BLOCK_BYTES));
    assert_int_equal(pool().kept_bytes, BLOCK_BYTES);
    REFUSED(cootrt_pool_trim(context, -1), COOTRT_ERROR_ARGUMENT, "kept_bytes is -1");
}

static void running_out_of_memory_first_empties_the_pool(void **state)
{
    cootrt_array a;
    OK(cootrt_free(numbers_create(context, COUNT, 0)));
    assert_true(pool().kept_bytes > 0);
    REFUSED(cootrt_alloc(context, COOTRT_U8, SHAPE((INT64_C(1) << 56) + 1), &a),
            COOTRT_ERROR_MEMORY, "72057594037927937 bytes requested, ");
    assert_non_null(strstr(cootrt_last_error(), " free of "));
    assert_int_equal(pool().kept_bytes, 0);
    REFUSED(cootrt_alloc_pinned(context, COOTRT_U8, SHAPE(INT64_C(1) << 56), &a),
            COOTRT_ERROR_MEMORY, "out of pinned host memory");
    a = numbers_create(context, COUNT, 5);
    numbers_check(context, a, 5);
    OK(cootrt_free(a));
}

/* `reader` is still to read some buffers when they are freed. Then `taker` allocates as many, and
 * `writer` writes them. */
static void check_reuse(cootrt_context *reader, cootrt_context *taker, cootrt_context *writer,
                        int count)
{
    cootrt_array sources[8], copies[8];
    for (int i = 0; i < count; i++) {
        sources[i] = numbers_create(reader, COUNT, i);
        copies[i] = numbers_create(reader, COUNT, -1);
    }
    keep_busy(reader);
    for (int i = 0; i < count; i++) {
        OK(cootrt_copy(reader, sources[i], copies[i]));
        OK(cootrt_free(sources[i]));
    }
    for (int i = 0; i < count; i++) {
        OK(cootrt_alloc(taker, COOTRT_I32, SHAPE(COUNT), &sources[i]));
        numbers_write(writer, sources[i], 77);
    }
    for (int i = 0; i < count; i++) {
        numbers_check(reader, copies[i], i);
        numbers_check(reader, sources[i], 77);
        assert_false(cootrt_free(sources[i]) || cootrt_free(copies[i]));
    }
}

static void a_buffer_may_be_freed_while_any_context_has_work_on_it(void **state)
{
    cootrt_context *both[] = {context, second_context()};
    for (int count = 1; count <= 8; count += 7)
        for (int roles = 0; roles < 4; roles++) {
            OK(cootrt_pool_trim(context, 0));
            check_reuse(context, both[roles / 2], both[roles % 2], count);
        }
    cootrt_close(both[1]);
}

static void the_pool_stays_small_though_a_context_never_syncs(void **state)
{
    cootrt_context *other = second_context();
    cootrt_array target = numbers_create(context, COUNT, 0), a;
    for (int i = 0; i < 50; i++) {
        OK(cootrt_alloc(context, COOTRT_I32, SHAPE(COUNT), &a));
        OK(cootrt_copy(other, a, target));
        OK(cootrt_free(a));
    }
    AT_MOST((double)pool().kept_bytes, 4 * BLOCK_BYTES);
    OK(cootrt_free(target));
    cootrt_close(other);
}

static void a_block_whose_work_has_finished_goes_to_any_context(void **state)
{
    cootrt_context *other = second_context();
    cootrt_array a = numbers_create(other, COUNT, 0);
    OK(cootrt_sync(other));
    OK(cootrt_free(a));
    int64_t allocations = pool().allocations;
    OK(cootrt_alloc(context, COOTRT_I32, SHAPE(COUNT), &a));
    assert_int_equal(pool().allocations, allocations);
    OK(cootrt_free(a));
    cootrt_close(other);
}

/* cmocka's checks are for one thread, so it gives NULL for success. */
static void *churn(void *first)
{
    int32_t given = *(int32_t *)first, found = 0;
    cootrt_context *own;
    bool failed = cootrt_open(device.id, &own);
    for (int i = 0; i < 100 && !failed; i++, given++) {
        cootrt_array a, b;
        failed = cootrt_alloc(context, COOTRT_I32, 0, NULL, &a) ||
                 cootrt_alloc(own, COOTRT_I32, 0, NULL, &b) ||
                 cootrt_copy(own, cootrt_host_input(&given, COOTRT_I32, 0, NULL), a) ||
                 cootrt_copy(own, a, b) || cootrt_free(a) ||
                 (i % 9 == 0 && cootrt_pool_trim(own, 0)) ||
                 cootrt_copy(own, b, cootrt_host_array(&found, COOTRT_I32, 0, NULL)) ||
                 cootrt_free(b) || found != given;
    }
    if (!failed)
        cootrt_close(own);
    return failed ? first : NULL;
}

static void threads_share_the_pool(void **state)
{
    NEEDS_THREADS();
    pthread_t threads[4];
    int32_t firsts[] = {1000, 2000, 3000, 4000};
    for (int i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, churn, &firsts[i]), 0);
    for (int i = 0; i < COUNT_OF(threads); i++) {
        void *failed;
        pthread_join(threads[i], &failed);
        assert_null(failed);
    }
}

static cootrt_array pinned_numbers(int32_t first)
{
    cootrt_array pinned;
    OK(cootrt_alloc_pinned(context, COOTRT_I32, SHAPE(COUNT), &pinned));
    for (int32_t i = 0; i < COUNT; i++)
        ((int32_t *)pinned.host)[i] = first + i;
    return pinned;
}

static void copies_of_pinned_buffers_run_in_order(void **state)
{
    cootrt_array in = pinned_numbers(10), out = pinned_numbers(-9), there;
    assert_int_equal(pool().pinned_used_bytes, 2 * BLOCK_BYTES);
    OK(cootrt_alloc(context, COOTRT_F32, SHAPE(COUNT), &there));
    keep_busy(context);
    OK(cootrt_copy(context, in, there));
    OK(cootrt_free(in));
    in = pinned_numbers(0); /* the host writes it at once */
    OK(cootrt_copy(context, cootrt_sliced(there, 0, COUNT - 1, COUNT, -1), out));

    /* The host packs this one, so it must first wait for the download. */
    OK(cootrt_copy(context, cootrt_sliced(out, 0, 0, COUNT / 2, 2),
                   cootrt_sliced(there, 0, 0, COUNT / 2, 1)));
    OK(cootrt_copy(context, there, in));
    OK(cootrt_sync(context));
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(((int32_t *)out.host)[i], 10 + COUNT - 1 - i);
        assert_int_equal(((int32_t *)in.host)[i], i < COUNT / 2 ? 10 + COUNT - 1 - 2 * i : 10 + i);
    }
    assert_false(cootrt_free(in) || cootrt_free(out) || cootrt_free(there));
}

static void a_pinned_buffer_works_in_any_call_and_with_another_device(void **state)
{
    cootrt_context *other;
    OK(cootrt_open(peer, &other));
    cootrt_array pinned = pinned_numbers(0), abroad = numbers_create(other, COUNT, 0);
    keep_busy(context);
    OK(cootrt_fill(context, cootrt_integer(3), pinned));
    OK(cootrt_copy(context, pinned, abroad));
    OK(cootrt_sync(context));
    numbers_check(other, cootrt_sliced(abroad, 0, COUNT - 1, 1, 1), 3);
    numbers_check(other, cootrt_sliced(pinned, 0, COUNT - 1, 1, 1), 3);
    assert_false(cootrt_free(pinned) || cootrt_free(abroad));
    cootrt_close(other);
}

static void check_resize(cootrt_array array, int64_t rows, int64_t columns)
{
    float given[3][4] = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}}, found[25];
    cootrt_array old = array;
    OK(cootrt_copy(context, cootrt_host_input(given, COOTRT_F32, SHAPE(3, 4)), array));
    OK(cootrt_resize(context, SHAPE(rows, columns), &array));
    assert_true(!array.host == !old.host);
    REFUSED(cootrt_retain(old), COOTRT_ERROR_ARGUMENT, "freed");
    OK(cootrt_copy(context, array, cootrt_host_array(found, COOTRT_F32, SHAPE(rows, columns))));
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++)
            assert_true(found[i * columns + j] == (i < 3 && j < 4 ? given[i][j] : 0));
    OK(cootrt_free(array));
}

static void a_resize_keeps_the_shared_indices_and_zeroes_the_rest(void **state)
{
    static const int64_t shapes[][2] = {{5, 5}, {2, 5}, {5, 2}, {2, 2}, {0, 3}};
    cootrt_array a;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        OK((i % 2 ? cootrt_alloc_pinned : cootrt_alloc)(context, COOTRT_F32, SHAPE(4, 3), &a));
        check_resize(cootrt_transposed(a), shapes[i][0], shapes[i][1]);
    }
}

static void a_refused_resize_loses_nothing(void **state)
{
    cootrt_array a = numbers_create(context, COUNT, 4);
    cootrt_array host = cootrt_host_array(&(float){0}, COOTRT_F32, SHAPE(1));
    REFUSED(cootrt_resize(context, SHAPE(2, 2), &a), COOTRT_ERROR_SHAPE, "needs 1 axes, not 2");
    REFUSED(cootrt_resize(context, SHAPE(-2), &a), COOTRT_ERROR_ARGUMENT, "negative length");
    REFUSED(cootrt_resize(context, SHAPE(INT64_C(1) << 54), &a), COOTRT_ERROR_MEMORY, "requested");
    REFUSED(cootrt_resize(context, SHAPE(2), &host), COOTRT_ERROR_ARGUMENT, "no buffer");
    numbers_check(context, a, 4);
    OK(cootrt_free(a));
}

static void an_event_orders_two_contexts(void **state)
{
    cootrt_context *other = second_context();
    cootrt_array a = numbers_create(context, COUNT, 1), b = numbers_create(context, COUNT, 2);
    cootrt_event *written;
    int reached = 0;
    keep_busy(context);
    OK(cootrt_copy(context, a, b));
    OK(cootrt_event_record(context, &written));
    OK(cootrt_event_wait(other, written));
    numbers_check(other, b, 1);
    OK(cootrt_event_query(written, &reached));
    assert_int_equal(reached, 1);
    cootrt_event_destroy(written);
    assert_false(cootrt_free(a) || cootrt_free(b));
    cootrt_close(other);
}

/* By a sync, by asking until it has been reached, and through a context of another device. */
static void the_host_can_wait_for_an_event(void **state)
{
    cootrt_context *other;
    OK(cootrt_open("cpu", &other));
    for (int way = 0; way < 3; way++) {
        cootrt_array a = numbers_create(context, COUNT, 1), pinned = pinned_numbers(0);
        cootrt_event *arrived;
        keep_busy(context);
        OK(cootrt_copy(context, a, pinned));
        OK(cootrt_event_record(context, &arrived));
        for (int reached = way != 1; !reached;)
            OK(cootrt_event_query(arrived, &reached));
        if (way != 1)
            OK(way == 0 ? cootrt_event_sync(arrived) : cootrt_event_wait(other, arrived));
        assert_int_equal(((int32_t *)pinned.host)[COUNT - 1], COUNT);
        cootrt_event_destroy(arrived);
        assert_false(cootrt_free(a) || cootrt_free(pinned));
    }
    cootrt_close(other);
}

int test_pool(void)
{
    const struct CMUnitTest pool_tests[] = {
        cmocka_unit_test_setup(a_freed_buffer_is_reused_and_counted, empty_pool),
        cmocka_unit_test(running_out_of_memory_first_empties_the_pool),
        cmocka_unit_test(a_buffer_may_be_freed_while_any_context_has_work_on_it),
        cmocka_unit_test_setup(the_pool_stays_small_though_a_context_never_syncs, empty_pool),
        cmocka_unit_test_setup(a_block_whose_work_has_finished_goes_to_any_context, empty_pool),
        cmocka_unit_test(threads_share_the_pool),
        cmocka_unit_test(copies_of_pinned_buffers_run_in_order),
        cmocka_unit_test(a_pinned_buffer_works_in_any_call_and_with_another_device),
        cmocka_unit_test(a_resize_keeps_the_shared_indices_and_zeroes_the_rest),
        cmocka_unit_test(a_refused_resize_loses_nothing),
        cmocka_unit_test(an_event_orders_two_contexts),
        cmocka_unit_test(the_host_can_wait_for_an_event),
    };
    return cmocka_run_group_tests(pool_tests, NULL, NULL);
}
