/* cootrt_elementwise: binds a formula's names to arguments, and launches its kernel. */
#include "array/call.h"
#include "array/tiling.h"
#include "core/program.h"
#include "formula/writer.h"
#include "kernel/dialect/signature.h"

#include <stdlib.h>

extern const unsigned char elementwise_source[];

typedef struct {
    formula formula;
    const cootrt_argument *matched[MOST_NAMES];
    meaning meanings[MOST_NAMES];
    domain domains[MOST_TERMS];
    converted scalars[MOST_NAMES];
    int real_bits, array_count;
    operand arrays[MOST_TILED]; /* the output comes first */
} call;

static bool reads_output(const formula *f)
{
    for (const term *t = f->terms; t < f->terms + f->term_count; t++)
        if (!t->operation && !t->number && t->name == 0)
            return true;
    return false;
}

static cootrt_status take_argument(call *c, int n)
{
    const cootrt_argument *a = c->matched[n];
    const char *name = c->formula.names[n];
    if (a->kind == COOTRT_ARGUMENT_SCALAR && n > 0) {
        int kind = a->as.scalar.kind;
        c->meanings[n] = (meaning){.array = -1,
                                   .domain = kind == COOTRT_SCALAR_INTEGER ? WHOLE
                                             : kind == COOTRT_SCALAR_REAL  ? REAL
                                                                           : COMPLEX};
        return COOTRT_OK;
    }
    if (a->kind != COOTRT_ARGUMENT_ARRAY)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s must be an array%s, but is %s", name,
                    n > 0 ? " or a scalar" : "", argument_kind_name(a));
    if (c->array_count == MOST_TILED)
        return FAIL(COOTRT_ERROR_UNSUPPORTED, "a formula takes at most %d arrays", MOST_TILED);

    int family = dtype_family(a->as.array.dtype);
    c->meanings[n] = (meaning){.array = c->array_count,
                               .dtype = a->as.array.dtype,
                               .domain = family == COOTRT_FAMILY_COMPLEX ? COMPLEX
                                         : family == COOTRT_FAMILY_REAL  ? REAL
                                                                         : WHOLE,
                               .conjugated = family == COOTRT_FAMILY_COMPLEX &&
                                             a->as.array.flags & COOTRT_ARRAY_CONJUGATE};
    operand *o = &c->arrays[c->array_count++];
    *o = (operand){.name = name, .use = n > 0 ? USE_READ : USE_WRITE, .view = a->as.array};
    if (n == 0 && reads_output(&c->formula))
        o->use |= USE_READ;
    o->view.flags &= ~(uint32_t)COOTRT_ARRAY_CONJUGATE; /* the kernel sees to it */
    return COOTRT_OK;
}

static cootrt_array spread(const operand *o, const operand *output)
{
    return cootrt_broadcast(o->view, output->view.ndim, output->view.shape);
}

static cootrt_status check_input(call *c, meaning *m)
{
    const operand *output = c->arrays;
    operand input = c->arrays[m->array];
    TRY(call_check_broadcast(&input, output));
    input.view = spread(&input, output);
    m->aliased = operands_identical(&input, output);
    c->meanings->aliased = c->meanings->aliased || m->aliased;
    return m->aliased ? COOTRT_OK : operands_check_disjoint(&input, output);
}

/* Real numbers are as wide as the widest array of them, or f64 if there is none. */
static cootrt_status choose_precision(const cootrt_context *context, call *c)
{
    bool wide = false, narrow = false, needed = false;
    for (const meaning *m = c->meanings; m < c->meanings + c->formula.name_count; m++) {
        wide = wide || (m->array >= 0 && dtype_is_wide(m->dtype));
        narrow = narrow || (m->array >= 0 && m->domain != WHOLE);
    }
    for (int i = 0; i < c->formula.term_count; i++)
        needed = needed || c->domains[i] != WHOLE;
    c->real_bits = wide || (needed && !narrow) ? 64 : 32;
    if (c->real_bits == 64 && !device_has_f64(context->device))
        return FAIL(COOTRT_ERROR_UNSUPPORTED,
                    "with integer arrays only, real numbers are f64, and %s has no f64",
                    context->device->info.id);
    return COOTRT_OK;
}

static int scalar_size(const call *c, domain d)
{
    return d == WHOLE ? 8 : c->real_bits / 8 * (d == COMPLEX ? 2 : 1);
}

static cootrt_status check(const cootrt_context *context, call *c)
{
    static const int families[] = {COOTRT_FAMILY_SIGNED, COOTRT_FAMILY_REAL, COOTRT_FAMILY_COMPLEX};
    for (int i = 0; i < c->array_count; i++)
        TRY(operand_check_device(&c->arrays[i], context));
    TRY(formula_type(&c->formula, c->meanings, c->domains));
    TRY(choose_precision(context, c));
    for (int n = 1; n < c->formula.name_count; n++) {
        meaning *m = &c->meanings[n];
        TRY(m->array >= 0
                ? check_input(c, m)
                : scalar_convert(c->formula.names[n], c->matched[n]->as.scalar, families[m->domain],
                                 scalar_size(c, m->domain), &c->scalars[n]));
    }
    return COOTRT_OK;
}

static cootrt_status queue(cootrt_context *context, const operand *arrays, void *user)
{
    call *c = user;
    cootrt_array views[MOST_TILED];
    for (int i = 0; i < c->array_count; i++)
        views[i] = spread(&arrays[i], arrays);
    tiling t;
    int64_t tiles = tiling_choose(c->array_count, views, &t);

    int count = c->formula.name_count;
    cootrt_plugin_argument arguments[2 + MOST_NAMES] = {[1] = BY_VALUE(t)};
    for (int n = 0; n < count; n++) {
        meaning *m = &c->meanings[n];
        m->column_stride = m->array < 0 ? 0 : t.strides[m->array].along[0];
        arguments[2 + n] = m->array >= 0
                               ? BY_MEMORY(arrays[m->array].memory)
                               : (cootrt_plugin_argument){.value = &c->scalars[n],
                                                          .size = scalar_size(c, m->domain)};
    }
    blob text = {0};
    formula_write(&c->formula, c->meanings, c->domains, c->real_bits, &text);
    const kernel_entry entries[] = {{KERNEL_PREFIX "elementwise", NULL, TILE_THREADS, 1 + count},
                                    {0}};
    /* Fused, x * x - y * y could be negative where x equals y. */
    const program p = {"elementwise", text.data, elementwise_source, entries,
                       COOTRT_PROGRAM_UNFUSED};
    cootrt_status status =
        text.failed ? FAIL_HOST_MEMORY()
                    : program_launch(context, &p, "elementwise", tiles, arguments, 2 + count);
    free(text.data);
    return status;
}

static cootrt_status run_bound(cootrt_context *context, call *c)
{
    TRY(check(context, c));
    if (view_count(&c->arrays->view) == 0)
        return COOTRT_OK;
    return staging_run(context, c->array_count, c->arrays, queue, c);
}

static cootrt_status evaluate(cootrt_context *context, const char *text, int count,
                              const cootrt_argument *arguments)
{
    if (!context || !text)
        return FAIL_NULL(context ? "formula" : "context");
    call c; /* too large to clear in every call */
    c.array_count = 0;
    TRY(formula_parse(text, &c.formula));
    const char *names[MOST_NAMES];
    for (int n = 0; n < c.formula.name_count; n++)
        names[n] = c.formula.names[n];
    TRY(arguments_match((parameter_list){"the formula", c.formula.name_count, names}, count,
                        arguments, c.matched));
    for (int n = 0; n < count; n++)
        TRY(take_argument(&c, n));

    TRY(operands_bind(c.array_count, c.arrays));
    cootrt_status status = run_bound(context, &c);
    operands_release(c.array_count, c.arrays);
    return status;
}

cootrt_status cootrt_elementwise(cootrt_context *context, const char *formula_text,
                                 int argument_count, const cootrt_argument *arguments)
{
    return PUBLIC_CALL(__func__, evaluate(context, formula_text, argument_count, arguments));
}
