/* Two processes, one after the other, that share a new and empty cache. */
#define _POSIX_C_SOURCE 200809L
#include "bench/kernels.h"
#include "common/child.h"

#include <errno.h>
#include <unistd.h>

enum {
    LMAX = 63,
    PATIENCE = 600 /* seconds */
};

static void transform(cootrt_context *context)
{
    static float coefficients[(LMAX + 1) * (LMAX + 2)], grid[LMAX + 1][2 * LMAX + 2];
    cootrt_sht_desc desc = {.struct_size = sizeof desc, .lmax = LMAX};
    cootrt_sht *plan;
    tool_check(cootrt_sht_create(&desc, &plan));
    tool_check(cootrt_sht_synthesis(
        context, plan,
        cootrt_host_array(coefficients, COOTRT_C64, 1, (int64_t[]){cootrt_sht_count(plan)}),
        cootrt_host_array(grid, COOTRT_F32, 2, (int64_t[]){COUNT_OF(grid), COUNT_OF(*grid)}),
        NULL));
    cootrt_sht_destroy(plan);
}

static void start(cJSON *answer, const void *folder)
{
    cootrt_cache_info cache = {.struct_size = sizeof cache};
    cootrt_context *context;
    tool_check(cootrt_configure("cache_dir", folder));
    double began = tool_seconds();
    tool_check(cootrt_open(tool_selector(), &context));
    saxpy s = saxpy_create(context, 1);
    saxpy_kernel(&s, "saxpy");
    transform(context);
    cJSON_AddNumberToObject(answer, "seconds", tool_seconds() - began);
    tool_check(cootrt_cache_describe(&cache));
    cJSON_AddNumberToObject(answer, "compiled", (double)cache.misses);
    cJSON_AddNumberToObject(answer, "loaded", (double)cache.hits);
}

static void remove_cache(cJSON *answer, const void *folder)
{
    cootrt_cache_info cache = {.struct_size = sizeof cache};
    if (!cootrt_configure("cache_dir", folder) && !cootrt_cache_clear() &&
        !cootrt_cache_describe(&cache))
        rmdir(cache.folder);
    rmdir(folder);
}

void measure_starts(cJSON *report)
{
    char folder[] = "/tmp/coot-bench-XXXXXX";
    if (!mkdtemp(folder))
        tool_fail("cannot make %s: %s", folder, strerror(errno));
    cJSON *starts = cJSON_AddArrayToObject(report, "starts"), *last = NULL;
    for (int i = 0; i < 2 && !cJSON_HasObjectItem(last, "reason"); i++)
        ask_in_child(start, folder, PATIENCE, last = json_add_row(starts));
    ask_in_child(remove_cache, folder, PATIENCE, last);
    if (cJSON_HasObjectItem(last, "reason"))
        tool_fail("a process did not get through its start: %s", json_text(last, "reason"));
}
