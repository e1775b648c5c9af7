/* Settings, contexts, and the report of plugins and devices. */
#include "binding.h"

SEXP r_add_plugin_folder(SEXP folder)
{
    return checked(cootrt_add_plugin_folder(text_from(folder)), R_NilValue);
}

SEXP r_multiarch(void)
{
    return Rf_mkString(COOTRT_MULTIARCH);
}

SEXP r_configure(SEXP name, SEXP value)
{
    return checked(cootrt_configure(text_from(name), text_from(value)), R_NilValue);
}

typedef SEXP describer(int owner, int index);

static SEXP list_of(describer *describe, int owner, int count)
{
    SEXP list = PROTECT(Rf_allocVector(VECSXP, count));
    for (int i = 0; i < count; i++)
        SET_VECTOR_ELT(list, i, describe(owner, i));
    UNPROTECT(1);
    return list;
}

static SEXP describe_setting(int unused, int index)
{
    cootrt_setting_info s = {.struct_size = sizeof s};
    cootrt_r_check(cootrt_setting_describe(index, &s));
    return RECORD(TEXT("name", s.name), TEXT("value", s.value), TEXT("origin", s.origin),
                  TEXT("variable", s.variable), TEXT("help", s.help));
}

/* Unless it is strict, it also lists settings that are wrong. */
SEXP r_settings(SEXP strict)
{
    int count = 0;
    cootrt_status status = cootrt_setting_count(&count);
    cootrt_r_check(Rf_asLogical(strict) ? status : COOTRT_OK);
    return list_of(describe_setting, 0, count);
}

static SEXP device_record(const cootrt_device_info *d)
{
    return RECORD(TEXT("id", d->id), TEXT("name", d->name), TEXT("architecture", d->architecture),
                  NUMBER("gpu", d->flags & COOTRT_DEVICE_GPU),
                  NUMBER("f64", d->flags & COOTRT_DEVICE_F64),
                  NUMBER("compute_units", d->compute_units),
                  NUMBER("total_memory", d->total_memory < 0 ? NA_REAL : (double)d->total_memory),
                  NUMBER("free_memory", d->free_memory < 0 ? NA_REAL : (double)d->free_memory),
                  TEXT("problem", d->problem));
}

SEXP r_open(SEXP selector)
{
    resource *r;
    SEXP handle = PROTECT(handle_new(R_NilValue, &r));
    cootrt_r_check(cootrt_open(text_from(selector), &r->context));
    UNPROTECT(1);
    return handle;
}

cootrt_context *context_from(SEXP handle)
{
    return handle_resource(handle)->context;
}

cootrt_context *cootrt_r_context(SEXP x)
{
    return context_from(call_r("context_of", Rf_inherits(x, "DeviceArray") ? x : R_NilValue));
}

SEXP r_describe_context(SEXP context)
{
    cootrt_device_info d = {.struct_size = sizeof d};
    cootrt_r_check(cootrt_context_describe(context_from(context), &d));
    return device_record(&d);
}

SEXP r_sync(SEXP context)
{
    return checked(cootrt_sync(context_from(context)), R_NilValue);
}

static SEXP describe_backend(int unused, int index)
{
    cootrt_backend_info b = {.struct_size = sizeof b};
    cootrt_r_check(cootrt_backend_describe(index, &b));
    return RECORD(NUMBER("index", index), TEXT("name", b.name), TEXT("path", b.path));
}

SEXP r_backends(void)
{
    int count;
    cootrt_r_check(cootrt_backend_count(&count));
    return list_of(describe_backend, 0, count);
}

static SEXP describe_device(int backend, int index)
{
    cootrt_device_info d = {.struct_size = sizeof d};
    cootrt_r_check(cootrt_device_describe(backend, index, &d));
    return device_record(&d);
}

SEXP r_devices(SEXP backend)
{
    int count;
    cootrt_r_check(cootrt_device_count(Rf_asInteger(backend), &count));
    return list_of(describe_device, Rf_asInteger(backend), count);
}

static SEXP describe_library(int backend, int index)
{
    cootrt_library_info l = {.struct_size = sizeof l};
    cootrt_r_check(cootrt_library_describe(backend, index, &l));
    return RECORD(TEXT("name", l.name), TEXT("version", l.version), TEXT("path", l.path));
}

SEXP r_libraries(SEXP backend)
{
    int count;
    cootrt_r_check(cootrt_library_count(Rf_asInteger(backend), &count));
    return list_of(describe_library, Rf_asInteger(backend), count);
}

SEXP r_pool(SEXP context)
{
    cootrt_pool_info p = {.struct_size = sizeof p};
    cootrt_r_check(cootrt_pool_describe(context_from(context), &p));
    return RECORD(NUMBER("used", p.used_bytes), NUMBER("peak", p.peak_used_bytes),
                  NUMBER("kept", p.kept_bytes));
}

SEXP r_trim_pool(SEXP context)
{
    return checked(cootrt_pool_trim(context_from(context), 0), R_NilValue);
}

SEXP r_cache(void)
{
    cootrt_cache_info c = {.struct_size = sizeof c};
    cootrt_r_check(cootrt_cache_describe(&c));
    return RECORD(TEXT("folder", c.folder), NUMBER("entries", c.entries), NUMBER("bytes", c.bytes),
                  NUMBER("max_bytes", c.max_bytes), TEXT("problem", c.problem));
}

SEXP r_clear_cache(void)
{
    return checked(cootrt_cache_clear(), R_NilValue);
}
