#include "conformance/solvers/matrix.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

cootrt_dtype trial_dtype;
uint64_t trial_seed = 1;

static struct allocation {
    struct allocation *next;
    number elements[];
} * allocations;

static struct watched {
    placed array;
    unsigned char *before; /* NULL once it is fetched */
} arrays[64];
static int array_count;

static void *allocate(size_t bytes)
{
    struct allocation *a = calloc(1, sizeof *a + bytes);
    assert_non_null(a);
    a->next = allocations;
    allocations = a;
    return a->elements;
}

static void release_all(void)
{
    array_count = 0;
    while (allocations) {
        struct allocation *a = allocations;
        allocations = a->next;
        free(a);
    }
}

int trial_abandon(void **state)
{
    release_all();
    trial_dtype = 0;
    return 0;
}

void trial_end(void)
{
    for (struct watched *w = arrays; w < arrays + array_count; w++) {
        placed_download(&w->array);
        if (w->before && memcmp(w->before, w->array.bytes, (size_t)w->array.size) != 0)
            fail_msg("array %d of the trial in %s has changed", (int)(w - arrays),
                     cootrt_dtype_name(trial_dtype));
        placed_destroy(&w->array);
    }
    release_all();
}

static cootrt_dtype dtype_after(cootrt_dtype dtype)
{
    do
        dtype = dtype == COOTRT_C128 ? 0 : dtype + 1;
    while (is_wide(dtype) && !has_f64());
    return dtype;
}

/* On a simulator a loop has one trial, and the loops take the dtypes in turn. */
bool trial_next(void)
{
    static cootrt_dtype turn;
    trial_end();
    if (!on_a_simulator())
        trial_dtype = dtype_after(trial_dtype);
    else if (trial_dtype)
        trial_dtype = 0;
    else
        trial_dtype = turn = dtype_after(turn) ? dtype_after(turn) : COOTRT_F32;
    return trial_dtype;
}

matrix matrix_zero(int64_t rows, int64_t columns)
{
    return (matrix){rows, columns, allocate((size_t)(rows * columns) * sizeof(number))};
}

matrix matrix_from(int64_t rows, int64_t columns, const double *reals)
{
    matrix a = matrix_zero(rows, columns);
    for (int64_t i = 0; i < rows * columns; i++)
        a.elements[i] = reals[i];
    return a;
}

matrix matrix_random(int64_t rows, int64_t columns)
{
    matrix a = matrix_zero(rows, columns);
    for (int64_t i = 0; i < rows * columns; i++) {
        a.elements[i] = random_real(&trial_seed);
        a.elements[i] += is_complex(trial_dtype) ? random_real(&trial_seed) * I : 0;
    }
    return a;
}

/* The random part's eigenvalues stay within about 1.7 √n. */
matrix matrix_definite(int64_t count, int64_t n)
{
    matrix stack = matrix_random(count * n, n);
    for (int64_t index = 0; index < count; index++) {
        matrix a = matrix_part(stack, n, index);
        for (int64_t i = 0; i < n; i++) {
            AT(a, i, i) = creall(AT(a, i, i)) + 2 * sqrt((double)n) + 2;
            for (int64_t j = 0; j < i; j++)
                AT(a, j, i) = conjl(AT(a, i, j));
        }
    }
    return stack;
}

matrix matrix_part(matrix stack, int64_t rows, int64_t index)
{
    return (matrix){rows, stack.columns, &AT(stack, index * rows, 0)};
}

matrix matrix_triangle(matrix a, uint32_t flags)
{
    matrix t = matrix_zero(a.rows, a.columns);
    for (int64_t i = 0; i < a.rows; i++)
        for (int64_t j = 0; j < a.columns; j++)
            if (flags & COOTRT_LOWER ? j <= i : j >= i)
                AT(t, i, j) = i == j && flags & COOTRT_UNIT_DIAGONAL ? 1 : AT(a, i, j);
    return t;
}

matrix matrix_adjoint(matrix a)
{
    matrix h = matrix_zero(a.columns, a.rows);
    for (int64_t i = 0; i < a.rows; i++)
        for (int64_t j = 0; j < a.columns; j++)
            AT(h, j, i) = conjl(AT(a, i, j));
    return h;
}

matrix matrix_product(matrix a, matrix b)
{
    matrix c = matrix_zero(a.rows, b.columns);
    for (int64_t i = 0; i < a.rows; i++)
        for (int64_t j = 0; j < b.columns; j++) {
            number sum = 0;
            for (int64_t k = 0; k < a.columns; k++)
                sum += AT(a, i, k) * AT(b, k, j);
            AT(c, i, j) = sum;
        }
    return c;
}

matrix matrix_difference(matrix a, matrix b)
{
    matrix d = matrix_zero(a.rows, a.columns);
    for (int64_t i = 0; i < a.rows * a.columns; i++)
        d.elements[i] = a.elements[i] - b.elements[i];
    return d;
}

double matrix_norm(matrix a)
{
    long double sum = 0;
    for (int64_t i = 0; i < a.rows * a.columns; i++)
        sum += creall(a.elements[i] * conjl(a.elements[i]));
    return (double)sqrtl(sum);
}

placed *place_output(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    assert_true(array_count < COUNT_OF(arrays));
    struct watched *w = &arrays[array_count++];
    w->array = placed_create(&trial_seed, random_below(&trial_seed, 3), dtype, ndim, shape);
    w->before = memcpy(allocate((size_t)w->array.size), w->array.bytes, (size_t)w->array.size);
    return &w->array;
}

static void read_values(const placed *p, matrix values)
{
    assert_int_equal(p->count, values.rows * values.columns);
    for (int64_t i = 0; i < p->count; i++) {
        double parts[2];
        placed_get(p, i, &parts[0], &parts[1]);
        memcpy(&values.elements[i], (long double[]){parts[0], parts[1]}, sizeof(number));
    }
}

placed *place_input(matrix values, int ndim, const int64_t *shape)
{
    placed *p = place_output(trial_dtype, ndim, shape);
    for (int64_t i = 0; i < p->count; i++)
        placed_set(p, i, (double)creall(values.elements[i]), (double)cimagl(values.elements[i]));
    placed_upload(p);
    memcpy(((struct watched *)p)->before, p->bytes, (size_t)p->size);
    read_values(p, values);
    return p;
}

matrix fetch_matrix(placed *p, int64_t rows, int64_t columns)
{
    matrix values = matrix_zero(rows, columns);
    ((struct watched *)p)->before = NULL;
    placed_download(p);
    read_values(p, values);
    return values;
}

double gamma_for(int64_t count)
{
    return 4 * sqrt((double)count) * (is_wide(trial_dtype) ? DBL_EPSILON : FLT_EPSILON);
}
