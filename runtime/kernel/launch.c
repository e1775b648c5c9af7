/* cootrt_launch: holds the arguments against the kernel's signature. */
#include "array/staging.h"
#include "core/dispatch.h"
#include "core/error.h"
#include "kernel/arguments.h"
#include "kernel/program.h"

_Static_assert(COOTRT_MOST_PARAMETERS <= MOST_OPERANDS &&
                   COOTRT_MOST_PARAMETERS < COOTRT_PLUGIN_MAX_ARGUMENTS,
               "every parameter may be an array, after the origin");

typedef struct {
    const cootrt_kernel *kernel;
    int64_t groups[3];
    cootrt_plugin_argument arguments[1 + COOTRT_MOST_PARAMETERS]; /* the first is dispatch's */
    converted scalars[COOTRT_MOST_PARAMETERS];
    int array_count;
    operand arrays[COOTRT_MOST_PARAMETERS];
    int places[COOTRT_MOST_PARAMETERS]; /* the parameter of each array */
} call;

static cootrt_status count_groups(call *c, int ndim, const int64_t *size)
{
    if (ndim < 1 || ndim > 3 || !size)
        return size ? FAIL(COOTRT_ERROR_ARGUMENT, "ndim is %d, not 1, 2 or 3", ndim)
                    : FAIL_NULL("size");
    double threads = 1;
    for (int axis = 0; axis < 3; axis++) {
        int64_t along = axis < ndim ? size[axis] : 1;
        threads *= (double)along;
        if (along < 0 || threads > 0x1p58)
            return FAIL(COOTRT_ERROR_SHAPE, "size[%d] is %lld, which is %s", axis, (long long)along,
                        along < 0 ? "negative" : "more threads than can be counted");
        c->groups[axis] = divide_up(along, c->kernel->signature.group_size[axis]);
    }
    return COOTRT_OK;
}

static cootrt_status fail_kind(const char *name, const cootrt_parameter *p,
                               const cootrt_argument *a)
{
    return FAIL(COOTRT_ERROR_ARGUMENT, "%s must be %s%s, but is %s", name,
                p->kind == COOTRT_KIND_val ? "" : "an array of ",
                type_name(p->family, p->size).text, argument_kind_name(a));
}

static cootrt_status take_value(call *c, int place, const cootrt_argument *a)
{
    const cootrt_parameter *p = &c->kernel->signature.parameters[place];
    const char *name = c->kernel->parameter_names[place];
    cootrt_plugin_argument *taken = &c->arguments[1 + place];
    *taken = (cootrt_plugin_argument){.value = &c->scalars[place], .size = p->size};
    if (a->kind !=
        (p->family == COOTRT_FAMILY_OTHER ? COOTRT_ARGUMENT_STRUCT : COOTRT_ARGUMENT_SCALAR))
        return fail_kind(name, p, a);
    if (a->kind == COOTRT_ARGUMENT_SCALAR)
        return scalar_convert(name, a->as.scalar, p->family, p->size, &c->scalars[place]);
    if (!a->as.bytes)
        return FAIL_NULL(name);
    if (a->size != p->size)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s must have %d bytes, but has %d", name, p->size,
                    a->size);
    taken->value = a->as.bytes;
    return COOTRT_OK;
}

/* A kernel may write only part of an output, so a stand-in starts with its values. */
static cootrt_status take_array(call *c, int place, const cootrt_argument *a)
{
    const cootrt_parameter *p = &c->kernel->signature.parameters[place];
    const char *name = c->kernel->parameter_names[place];
    c->arguments[1 + place] = (cootrt_plugin_argument){0};
    if (a->kind != COOTRT_ARGUMENT_ARRAY)
        return fail_kind(name, p, a);
    if (a->as.array.flags & COOTRT_ARRAY_ABSENT && !a->as.array.fault)
        return COOTRT_OK;
    operand *o = &c->arrays[c->array_count];
    o->name = name;
    o->use = USE_READ | USE_C_ORDER | (p->kind == COOTRT_KIND_in ? 0 : USE_WRITE);
    o->view = a->as.array;
    c->places[c->array_count++] = place;
    return COOTRT_OK;
}

/* Most integer types have no dtype, so they take the one of their size or, if there is none, of any
 * size. Structs take any dtype. */
static bool accepts(const cootrt_parameter *p, const cootrt_array *view)
{
    int family = dtype_family(view->dtype), size = (int)cootrt_dtype_size(view->dtype);
    bool both_whole = family <= COOTRT_FAMILY_UNSIGNED && p->family <= COOTRT_FAMILY_UNSIGNED;
    if (p->family == COOTRT_FAMILY_OTHER || (p->size == 2 && both_whole))
        return p->size > 0 && view_count(view) * size % p->size == 0;
    return size == p->size && (family == p->family || both_whole);
}

/* Native OpenCL C has no way to take an offset. */
static bool starts_well(const call *c, const cootrt_parameter *p, const operand *o)
{
    if (c->kernel->program->language == COOTRT_LANGUAGE_OPENCL)
        return o->memory.offset == 0;
    return (operand_start(o) & (uintptr_t)(p->alignment - 1)) == 0;
}

static const cootrt_parameter *parameter_of(const call *c, int array)
{
    return &c->kernel->signature.parameters[c->places[array]];
}

static cootrt_status check_overlap(const call *c, int a, int b)
{
    int first = parameter_of(c, a)->kind, second = parameter_of(c, b)->kind;
    if (first == second &&
        (first == COOTRT_KIND_in ||
         (first == COOTRT_KIND_alias && operands_identical(&c->arrays[a], &c->arrays[b]))))
        return COOTRT_OK;
    return operands_check_disjoint(&c->arrays[a], &c->arrays[b]);
}

static cootrt_status check_arrays(const cootrt_context *context, call *c)
{
    for (int i = 0; i < c->array_count; i++) {
        const cootrt_parameter *p = parameter_of(c, i);
        operand *o = &c->arrays[i];
        if (!accepts(p, &o->view))
            return FAIL(COOTRT_ERROR_ARGUMENT, "%s must be an array of %s, but is %s of %s",
                        o->name, type_name(p->family, p->size).text, view_shape_text(&o->view).text,
                        cootrt_dtype_name(o->view.dtype));
        TRY(operand_check_device(o, context));
        for (int earlier = 0; earlier < i; earlier++)
            TRY(check_overlap(c, earlier, i));
        o->use |= starts_well(c, p, o) ? 0 : USE_COPY;
    }
    return COOTRT_OK;
}

static cootrt_status queue(cootrt_context *context, const operand *arrays, void *user)
{
    call *c = user;
    const cootrt_kernel *k = c->kernel;
    const int *size = k->signature.group_size;
    for (int i = 0; i < c->array_count; i++)
        if (view_count(&arrays[i].view) > 0)
            c->arguments[1 + c->places[i]].memory = arrays[i].memory;
    if (k->program->language == COOTRT_LANGUAGE_PORTABLE)
        return dispatch(context, k->function, c->groups, size[0] * size[1] * size[2], c->arguments,
                        1 + k->signature.count);
    cootrt_plugin_launch launch = {.struct_size = sizeof launch,
                                   .groups = {c->groups[0], c->groups[1], c->groups[2]},
                                   .threads = {size[0], size[1], size[2]},
                                   .language = k->program->language,
                                   .argument_count = k->signature.count,
                                   .arguments = c->arguments + 1};
    return context->device->table->launch(context->queue, k->function, &launch);
}

static cootrt_status run_bound(cootrt_context *context, call *c)
{
    TRY(check_arrays(context, c));
    if (!c->groups[0] || !c->groups[1] || !c->groups[2])
        return COOTRT_OK;
    return staging_run(context, c->array_count, c->arrays, queue, c);
}

static cootrt_status run(cootrt_context *context, call *c, const cootrt_argument *const *matched)
{
    const cootrt_signature *s = &c->kernel->signature;
    for (int i = 0; i < s->count; i++)
        TRY((s->parameters[i].kind == COOTRT_KIND_val ? take_value : take_array)(c, i, matched[i]));
    TRY(operands_bind(c->array_count, c->arrays));
    cootrt_status status = run_bound(context, c);
    operands_release(c->array_count, c->arrays);
    return status;
}

static cootrt_status launch(cootrt_context *context, const cootrt_kernel *kernel, int ndim,
                            const int64_t *size, int count, const cootrt_argument *arguments)
{
    if (!context || !kernel)
        return FAIL_NULL(context ? "kernel" : "context");
    if (kernel->program->device != context->device)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s was built for %s, but the context is %s",
                    kernel->name, kernel->program->device->info.id, context->device->info.id);
    call c; /* too large to clear in every launch */
    c.kernel = kernel;
    c.array_count = 0;
    TRY(count_groups(&c, ndim, size));
    const cootrt_argument *matched[COOTRT_MOST_PARAMETERS];
    parameter_list parameters = {kernel->name, kernel->signature.count, kernel->parameter_names};
    TRY(arguments_match(parameters, count, arguments, matched));
    return error_prefix(kernel->name, run(context, &c, matched));
}

cootrt_status cootrt_launch(cootrt_context *context, const cootrt_kernel *kernel, int ndim,
                            const int64_t *size, int argument_count,
                            const cootrt_argument *arguments)
{
    return PUBLIC_CALL(__func__, launch(context, kernel, ndim, size, argument_count, arguments));
}
