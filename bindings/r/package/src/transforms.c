/* Plans, transforms, and operations on coefficients. R's arrays have the library's axes in reverse
 * order, and so the same layout in memory. */
#include "binding.h"

static cootrt_array input(SEXP x)
{
    return cootrt_r_reversed(cootrt_r_input(x));
}

static cootrt_array output(SEXP x)
{
    return cootrt_r_reversed(cootrt_r_output(x));
}

static int integer_named(SEXP list, const char *name)
{
    return Rf_asInteger(element_named(list, name));
}

static uint32_t flag_if(SEXP list, const char *name, uint32_t flag)
{
    return Rf_asLogical(element_named(list, name)) == TRUE ? flag : 0;
}

SEXP r_plan(SEXP recipe)
{
    SEXP rings = element_named(recipe, "ring_lengths");
    cootrt_sht_desc desc = {
        .struct_size = sizeof desc,
        .lmax = integer_named(recipe, "lmax"),
        .orders = integer_named(recipe, "orders"),
        .mres = integer_named(recipe, "mres"),
        .grid = integer_named(recipe, "grid"),
        .nlat = Rf_isNull(rings) ? integer_named(recipe, "nlat") : Rf_length(rings),
        .nlon = integer_named(recipe, "nlon"),
        .norm = integer_named(recipe, "norm"),
        .flags = flag_if(recipe, "no_condon_shortley", COOTRT_SHT_NO_CONDON_SHORTLEY) |
                 flag_if(recipe, "real_norm", COOTRT_SHT_REAL_NORM) |
                 flag_if(recipe, "south_first", COOTRT_SHT_SOUTH_FIRST) |
                 flag_if(recipe, "complex", COOTRT_SHT_COMPLEX),
        .ring_lengths = Rf_isNull(rings) ? NULL : INTEGER_RO(rings),
        .nside = integer_named(recipe, "nside"),
        .first_longitude = Rf_asReal(element_named(recipe, "first_longitude"))};
    resource *r;
    SEXP handle = PROTECT(handle_new(recipe, &r));
    cootrt_r_check(cootrt_sht_create(&desc, &r->plan));
    UNPROTECT(1);
    return handle;
}

cootrt_sht *cootrt_r_plan(SEXP x)
{
    if (!Rf_inherits(x, "sht_plan"))
        fail(COOTRT_ERROR_ARGUMENT, "`plan` must come from sht_plan()");
    return handle_resource(element_named(x, "handle"))->plan;
}

SEXP r_describe_plan(SEXP handle)
{
    const cootrt_sht *plan = handle_resource(handle)->plan;
    cootrt_sht_desc desc = {.struct_size = sizeof desc};
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    cootrt_r_check(cootrt_sht_describe(plan, &desc));
    cootrt_r_check(cootrt_sht_describe_grid(plan, &info));
    return RECORD(NUMBER("nlat", desc.nlat), NUMBER("nlon", desc.nlon), NUMBER("nside", desc.nside),
                  NUMBER("count", cootrt_sht_count(plan)), NUMBER("points", info.points),
                  NUMBER("grid_ndim", info.grid_ndim), NUMBER("analysis", info.analysis));
}

/* From 1, or NA. The largest plan has 2^28 coefficients. */
SEXP r_index(SEXP plan, SEXP degrees, SEXP orders)
{
    const cootrt_sht *p = cootrt_r_plan(plan);
    const int *l = INTEGER_RO(degrees), *m = INTEGER_RO(orders);
    SEXP indices = Rf_allocVector(INTSXP, Rf_xlength(degrees));
    for (R_xlen_t i = 0; i < Rf_xlength(indices); i++) {
        bool known = l[i] != NA_INTEGER && m[i] != NA_INTEGER;
        int64_t index = known ? cootrt_sht_index(p, l[i], m[i]) : -1;
        INTEGER(indices)[i] = index < 0 ? NA_INTEGER : (int)index + 1;
    }
    return indices;
}

SEXP r_coordinates(SEXP context, SEXP plan, SEXP outs)
{
    return checked(cootrt_sht_coordinates(context_from(context), cootrt_r_plan(plan),
                                          output(VECTOR_ELT(outs, 0)), output(VECTOR_ELT(outs, 1)),
                                          output(VECTOR_ELT(outs, 2))),
                   outs);
}

/* One input is a scalar field. Two are a vector field, unless the job has a spin. */
SEXP r_transform(SEXP context, SEXP plan, SEXP job, SEXP ins, SEXP outs)
{
    cootrt_context *c = context_from(context);
    cootrt_sht *p = cootrt_r_plan(plan);
    bool analyses = integer_named(job, "analyses");
    cootrt_sht_options options = {.struct_size = sizeof options,
                                  .degrees = integer_named(job, "degrees"),
                                  .iterations = integer_named(job, "iterations"),
                                  .flags = flag_if(job, "adjoint", COOTRT_SHT_ADJOINT) |
                                           flag_if(job, "robert_form", COOTRT_SHT_ROBERT_FORM)};
    cootrt_array a = input(VECTOR_ELT(ins, 0)), x = output(VECTOR_ELT(outs, 0));
    if (Rf_xlength(ins) == 1)
        return checked(
            (analyses ? cootrt_sht_analysis : cootrt_sht_synthesis)(c, p, a, x, &options), outs);

    cootrt_array b = input(VECTOR_ELT(ins, 1)), y = output(VECTOR_ELT(outs, 1));
    if (Rf_isNull(element_named(job, "spin")))
        return checked((analyses ? cootrt_sht_vector_analysis
                                 : cootrt_sht_vector_synthesis)(c, p, a, b, x, y, &options),
                       outs);
    return checked((analyses ? cootrt_sht_spin_analysis : cootrt_sht_spin_synthesis)(
                       c, p, integer_named(job, "spin"), a, b, x, y, &options),
                   outs);
}

SEXP r_filter(SEXP context, SEXP plan, SEXP factors, SEXP x, SEXP out)
{
    return checked(cootrt_sht_filter(context_from(context), cootrt_r_plan(plan), input(factors),
                                     input(x), output(out)),
                   out);
}

SEXP r_laplacian(SEXP context, SEXP plan, SEXP power, SEXP x, SEXP out)
{
    return checked(cootrt_sht_laplacian(context_from(context), cootrt_r_plan(plan),
                                        Rf_asInteger(power), input(x), output(out)),
                   out);
}

SEXP r_spectrum(SEXP context, SEXP plan, SEXP a, SEXP b, SEXP out)
{
    return checked(cootrt_sht_spectrum(context_from(context), cootrt_r_plan(plan), input(a),
                                       input(b), output(out)),
                   out);
}

SEXP r_convert(SEXP context, SEXP plan, SEXP to_plan, SEXP x, SEXP out)
{
    return checked(cootrt_sht_convert(context_from(context), cootrt_r_plan(plan), input(x),
                                      cootrt_r_plan(to_plan), output(out)),
                   out);
}

SEXP r_rotate(SEXP context, SEXP plan, SEXP angles, SEXP x, SEXP out)
{
    return checked(cootrt_sht_rotate(context_from(context), cootrt_r_plan(plan),
                                     REAL_ELT(angles, 0), REAL_ELT(angles, 1), REAL_ELT(angles, 2),
                                     input(x), output(out)),
                   out);
}

SEXP r_evaluate(SEXP context, SEXP plan, SEXP external, SEXP x, SEXP points, SEXP outs)
{
    cootrt_sht_points_options options = {
        .struct_size = sizeof options,
        .sources = Rf_asLogical(external) ? COOTRT_SOURCES_EXTERNAL : COOTRT_SOURCES_INTERNAL};
    cootrt_status status = cootrt_sht_evaluate(
        context_from(context), cootrt_r_plan(plan), input(x),
        input(element_named(points, "colatitude")), input(element_named(points, "longitude")),
        input(element_named(points, "radius")), output(element_named(outs, "value")),
        output(element_named(outs, "theta")), output(element_named(outs, "phi")),
        output(element_named(outs, "radial")), &options);
    return checked(status, outs);
}
