#include "conformance/fields/rig.h"

#include "conformance/placed.h"

#include <stdlib.h>

static uint64_t seed = 1;

int rig_random_below(int limit)
{
    return random_below(&seed, limit);
}

static void choose_batch(rig *r)
{
    for (int axes = r->shape[0] ? 0 : rig_random_below(3); axes--;)
        r->shape[axes] = 1 + rig_random_below(2);
    r->fields = 1;
    for (r->axes = 0; r->axes < 2 && r->shape[r->axes]; r->axes++)
        r->fields *= (int)r->shape[r->axes];
}

void rig_try(rig r, void (*check)(rig *r))
{
    r.desc.struct_size = sizeof r.desc;
    r.info.struct_size = sizeof r.info;
    r.components = r.spin ? 2 : 1;
    choose_batch(&r);
    OK(cootrt_sht_create(&r.desc, &r.plan));
    OK(cootrt_sht_describe(r.plan, &r.desc));
    OK(cootrt_sht_describe_grid(r.plan, &r.info));
    for (int single = !has_f64() || on_a_simulator(); single < 2; single++) {
        rig each = r;
        each.single = single;
        each.tolerance = single ? 5e-6 : 1e-13;
        check(&each);
        batch_free_all();
    }
    cootrt_sht_destroy(r.plan);
}

int rig_order(const rig *r, int row)
{
    int m = 0;
    while (cootrt_sht_index(r->plan, m, m) < 0 || row-- > 0)
        m++;
    return m;
}

cootrt_dtype rig_dtype(const rig *r, space s)
{
    if (s == GRIDS && !(r->desc.flags & COOTRT_SHT_COMPLEX))
        return r->single ? COOTRT_F32 : COOTRT_F64;
    return r->single ? COOTRT_C64 : COOTRT_C128;
}

int rig_shape(const rig *r, space s, int64_t shape[4])
{
    const int64_t own[][2] = {{cootrt_sht_count(r->plan)},
                              {r->info.orders, r->info.rings},
                              {r->info.grid_shape[0], r->info.grid_shape[1]}};
    memcpy(shape, r->shape, sizeof r->shape);
    memcpy(shape + r->axes, own[s], sizeof *own);
    return r->axes + (s == GRIDS ? r->info.grid_ndim : s == SPECTRA ? 2 : 1);
}

/* A batch as the library gets it. */
typedef struct {
    placed components[2];
    cootrt_array views[2];
} arguments;

static bool is_given(const rig *r, space s, int component)
{
    return component < r->components && !(s == COEFFICIENTS && r->absent[component]);
}

static arguments arguments_create(const rig *r, batch b, bool input)
{
    arguments a = {.views = {cootrt_none(), cootrt_none()}};
    int64_t shape[4];
    int ndim = rig_shape(r, b.space, shape);
    for (int c = 0; c < 2; c++) {
        if (!is_given(r, b.space, c))
            continue;
        placed *p = &a.components[c];
        *p = placed_create(&seed, rig_random_below(2), rig_dtype(r, b.space), ndim, shape);
        for (int64_t i = 0, at = c * p->count; i < p->count; i++, at++) {
            bool is_real, read = input && batch_multiplicity(r, b, at, &is_real);
            placed_set(p, i, read ? creal(b.at[at]) : NAN,
                       read && !is_real ? cimag(b.at[at]) : NAN);
        }
        placed_upload(p);
        a.views[c] = p->view;
    }
    return a;
}

static void check_input(arguments *a, int component)
{
    placed *p = &a->components[component];
    if (!p->bytes)
        return;
    unsigned char *before = malloc((size_t)p->size);
    assert_non_null(before);
    memcpy(before, p->bytes, (size_t)p->size);
    placed_download(p);
    assert_memory_equal(before, p->bytes, (size_t)p->size);
    free(before);
    placed_destroy(p);
}

static void take_output(const rig *r, arguments *a, int component, batch b)
{
    placed *p = &a->components[component];
    if (!p->bytes)
        return;
    placed_download(p);
    for (int64_t i = 0, at = component * p->count; i < p->count; i++, at++) {
        double re, im;
        placed_get(p, i, &re, &im);
        b.at[at] = re + I * im;
        bool is_real, counts = batch_multiplicity(r, b, at, &is_real);
        assert_false((!counts && fabs(re) > 0) || ((!counts || is_real) && fabs(im) > 0));
    }
    placed_destroy(p);
}

static batch transform(const rig *r, batch from, space to, uint32_t flags,
                       const cootrt_array *residual)
{
    bool analysis = to < from.space, weighted = analysis == !(flags & COOTRT_SHT_ADJOINT);
    if (from.space == SPECTRA || to == SPECTRA)
        flags |=
            from.space == GRIDS || to == GRIDS ? COOTRT_SHT_FOURIER_ONLY : COOTRT_SHT_LEGENDRE_ONLY;
    cootrt_sht_options options = {.struct_size = sizeof options,
                                  .residual = residual,
                                  .degrees = r->degrees,
                                  .iterations = weighted ? r->iterations : 0,
                                  .flags = flags | (r->robert ? COOTRT_SHT_ROBERT_FORM : 0)};
    batch result = batch_of_zeros(r, to);
    arguments input = arguments_create(r, from, true), output = arguments_create(r, result, false);
    OK(field_call(r->plan, r->spin, analysis, input.views, output.views, &options));
    for (int component = 0; component < 2; component++) {
        check_input(&input, component);
        take_output(r, &output, component, result);
    }
    return result;
}

batch rig_transform(const rig *r, batch from, space to, uint32_t flags)
{
    return transform(r, from, to, flags, NULL);
}

batch rig_analyse(const rig *r, batch grids, double *residuals)
{
    placed p = placed_create(&seed, rig_random_below(2), r->single ? COOTRT_F32 : COOTRT_F64,
                             r->axes, r->shape);
    batch result = transform(r, grids, COEFFICIENTS, 0, &p.view);
    placed_download(&p);
    for (int i = 0; i < r->fields; i++)
        residuals[i] = placed_real(&p, i);
    placed_destroy(&p);
    return result;
}
