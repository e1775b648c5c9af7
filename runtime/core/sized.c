#include "core/sized.h"

#include "core/error.h"

#include <cootrt/cootrt.h>
#include <cootrt/plugin_blas.h>
#include <cootrt/plugin_sht.h>
#include <string.h>

PACKED(cootrt_array, 1, 160);
PACKED(cootrt_setting_info, 1, 8456);
PACKED(cootrt_backend_info, 1, 4128);
PACKED(cootrt_library_info, 1, 4224);
PACKED(cootrt_device_info, 1, 1568);
PACKED(cootrt_selection, 1, 2096);
PACKED(cootrt_context_desc, 6, 16);
PACKED(cootrt_sht_desc, 2, 48);
PACKED(cootrt_sht_grid_info, 1, 40);
PACKED(cootrt_sht_ring_info, 1, 40);
PACKED(cootrt_sht_options, 2, 16);
PACKED(cootrt_sht_points_options, 1, 16);
PACKED(cootrt_scalar, 0, 32);
PACKED(cootrt_argument, 2, 168);
PACKED(cootrt_program_desc, 5, 8);
PACKED(cootrt_cache_info, 1, 4392);
PACKED(cootrt_pool_info, 1, 56);
PACKED(cootrt_wrap_desc, 5, 16);
PACKED(cootrt_host, 13, 0);
PACKED(cootrt_memory, 1, 8);
PACKED(cootrt_plugin_argument, 2, 16);
PACKED(cootrt_plugin_launch, 2, 48);
PACKED(cootrt_plugin_program, 5, 8);
PACKED(cootrt_device_table, 36, 8);
PACKED(cootrt_blas_operand, 1, 32);
PACKED(cootrt_blas_job, 4, 168);
PACKED(cootrt_sht_shape, 1, 32);
PACKED(cootrt_sht_offer, 1, 32);
PACKED(cootrt_sht_order, 0, 24);
PACKED(cootrt_sht_recurrence, 0, 16);
PACKED(cootrt_sht_tables, 12, 120);
PACKED(cootrt_sht_job, 11, 160);
PACKED(cootrt_sht_accelerator, 6, 0);

/* Above this, struct_size was left uninitialised. */
enum {
    LARGEST_STRUCT = 1 << 16
};

static cootrt_status their_size(const char *name, const void *theirs, size_t least, size_t *size)
{
    if (!theirs)
        return FAIL_NULL(name);
    *size = *(const size_t *)theirs;
    if (*size < least || *size > LARGEST_STRUCT)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s->struct_size is %zu; set it to sizeof *%s", name,
                    *size, name);
    return COOTRT_OK;
}

cootrt_status sized_read(const char *name, const void *theirs, size_t least, void *ours,
                         size_t our_size)
{
    size_t size;
    TRY(their_size(name, theirs, least, &size));
    for (size_t i = our_size; i < size; i++)
        if (((const char *)theirs)[i])
            return FAIL(COOTRT_ERROR_UNSUPPORTED,
                        "%s sets a field, at byte %zu, that cootrt " COOTRT_VERSION " lacks", name,
                        i);
    memset(ours, 0, our_size);
    memcpy(ours, theirs, size < our_size ? size : our_size);
    *(size_t *)ours = our_size;
    return COOTRT_OK;
}

cootrt_status sized_write(const char *name, void *theirs, size_t least, const void *ours)
{
    size_t size, our_size = *(const size_t *)ours;
    TRY(their_size(name, theirs, least, &size));
    memset(theirs, 0, size);
    memcpy(theirs, ours, size < our_size ? size : our_size);
    *(size_t *)theirs = size;
    return COOTRT_OK;
}
