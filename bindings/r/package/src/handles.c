/* A handle is the R value that owns a resource. It is an ALTREP raw vector, because R asks those
 * for their state when it serialises them, whereas it saves an external pointer as NULL. Its bytes
 * are a serial number, so that identical() tells two handles apart. */
#include "binding.h"

#include <R_ext/Altrep.h>
#include <stdlib.h>
#include <string.h>

static R_altrep_class_t handle_class;
static resource *living;
static int64_t living_bytes;

static void release(SEXP pointer)
{
    resource *r = R_ExternalPtrAddr(pointer);
    if (!r)
        return;
    R_ClearExternalPtr(pointer);
    if (r->array.buffer)
        cootrt_free(r->array);
    cootrt_sht_destroy(r->plan);
    cootrt_close(r->context);
    living_bytes -= r->bytes;
    *r->link = r->next;
    if (r->next)
        r->next->link = r->link;
    free(r);
}

SEXP handle_new(SEXP recipe, resource **made)
{
    static uint64_t serial;
    SEXP pointer = PROTECT(R_MakeExternalPtr(NULL, R_NilValue, recipe));
    SEXP bytes = PROTECT(Rf_allocVector(RAWSXP, sizeof serial));
    serial++;
    memcpy(RAW(bytes), &serial, sizeof serial);
    SEXP handle = PROTECT(R_new_altrep(handle_class, pointer, bytes));
    SEXP finalizer = R_MakeWeakRefC(pointer, R_NilValue, release, TRUE);

    resource *r = *made = malloc(sizeof *r);
    if (!r) {
        R_RunWeakRefFinalizer(finalizer);
        fail(COOTRT_ERROR_MEMORY, "the host is out of memory");
    }
    *r = (resource){.next = living, .link = &living, .finalizer = finalizer};
    if (living)
        living->link = &r->next;
    living = r;
    R_SetExternalPtrAddr(pointer, r);
    UNPROTECT(3);
    return handle;
}

resource *handle_resource(SEXP handle)
{
    bool is_ours = ALTREP(handle) && R_altrep_inherits(handle, handle_class);
    resource *r = is_ours ? R_ExternalPtrAddr(R_altrep_data1(handle)) : NULL;
    if (!r)
        fail(COOTRT_ERROR_ARGUMENT, "this array or plan has no data: it was saved with "
                                    "`version = 2`, or the package was unloaded since it was made");
    return r;
}

void handles_count_bytes(resource *r, int64_t bytes)
{
    r->bytes += bytes;
    living_bytes += bytes;
}

int64_t handles_bytes(void)
{
    return living_bytes;
}

void handles_release_all(void)
{
    while (living)
        R_RunWeakRefFinalizer(living->finalizer);
}

static R_xlen_t handle_length(SEXP handle)
{
    return Rf_xlength(R_altrep_data2(handle));
}

static void *handle_data(SEXP handle, Rboolean writable)
{
    return RAW(R_altrep_data2(handle));
}

/* What a handle owns never changes, so copies share it. */
static SEXP handle_duplicate(SEXP handle, Rboolean deep)
{
    return handle;
}

static SEXP handle_save(SEXP handle)
{
    SEXP recipe = R_ExternalPtrProtected(R_altrep_data1(handle));
    return Rf_isNull(recipe) ? call_r("array_recipe", handle) : recipe;
}

static SEXP handle_restore(SEXP class, SEXP recipe)
{
    return call_r("restore_handle", recipe);
}

void handles_register(DllInfo *library)
{
    handle_class = R_make_altraw_class("handle", "cootrt", library);
    R_set_altrep_Length_method(handle_class, handle_length);
    R_set_altvec_Dataptr_method(handle_class, handle_data);
    R_set_altrep_Duplicate_method(handle_class, handle_duplicate);
    R_set_altrep_Serialized_state_method(handle_class, handle_save);
    R_set_altrep_Unserialize_method(handle_class, handle_restore);
}
