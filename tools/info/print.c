/* The report as text. */
#include "info/info.h"

#define FOR_EACH(item, object, name)                                                               \
    for (const cJSON *item = first_of(object, name); (item); (item) = (item)->next)

static const cJSON *first_of(const cJSON *object, const char *name)
{
    const cJSON *list = cJSON_GetObjectItem(object, name);
    return list ? list->child : NULL;
}

static void print_memory(const cJSON *device, const char *name, const char *after)
{
    const cJSON *bytes = cJSON_GetObjectItem(device, name);
    if (cJSON_IsNumber(bytes))
        printf("%.1f GiB%s", bytes->valuedouble / (1 << 30), after);
    else
        printf("unknown%s", after);
}

static void print_test(const cJSON *test)
{
    if (!json_is_true(test, "passed")) {
        printf("      test FAILED: %s\n", json_text(test, "reason"));
        return;
    }
    printf("      test passed");
    FOR_EACH (error, test, "errors")
        printf(", %s error %.1e", error->string, error->valuedouble);
    printf("\n");
}

static void print_device(const cJSON *device)
{
    printf("    %s  %s\n      %s, %s, ", json_text(device, "id"), json_text(device, "name"),
           json_text(device, "architecture"), json_is_true(device, "f64") ? "f64" : "no f64");
    print_memory(device, "free_memory", " free of ");
    print_memory(device, "total_memory", "\n");
    FOR_EACH (detail, device, "details")
        printf("      %s: %s\n", detail->string, detail->valuestring);
    if (!json_is_true(device, "usable"))
        printf("      unusable: %s\n", json_text(device, "reason"));
    if (cJSON_HasObjectItem(device, "test"))
        print_test(cJSON_GetObjectItem(device, "test"));
}

static void print_backend(const cJSON *backend)
{
    printf("  %s  %s\n", json_text(backend, "name"), json_text(backend, "path"));
    if (!json_is_true(backend, "usable"))
        printf("    unusable: %s\n", json_text(backend, "reason"));
    FOR_EACH (library, backend, "libraries") {
        if (json_is_true(library, "found"))
            printf("    %s: %s  %s\n", json_text(library, "name"), json_text(library, "version"),
                   json_text(library, "path"));
        else
            printf("    %s: not found\n", json_text(library, "name"));
    }
    FOR_EACH (device, backend, "devices")
        print_device(device);
}

static void print_cache(const cJSON *cache)
{
    printf("\nKernel cache\n  %s\n", json_text(cache, "folder"));
    if (json_is_true(cache, "usable"))
        printf("  %.0f entries, %.1f of %.0f MiB\n", json_number(cache, "entries"),
               json_number(cache, "bytes") / (1 << 20),
               json_number(cache, "max_bytes") / (1 << 20));
    else
        printf("  not in use: %s\n", json_text(cache, "reason"));
}

void print_report(const cJSON *report)
{
    printf("cootrt %s on %s\n\nSettings\n", json_text(report, "version"),
           json_text(report, "system"));
    FOR_EACH (setting, report, "settings")
        printf("  %-19s = %-12s (%s)\n", json_text(setting, "name"), json_text(setting, "value"),
               json_text(setting, "origin"));
    print_cache(cJSON_GetObjectItem(report, "cache"));
    printf("\nPlugins\n%s",
           first_of(report, "backends") ? "" : "  none listed: see the reason below\n");
    FOR_EACH (backend, report, "backends")
        print_backend(backend);
    const char *selected = json_text(report, "selected");
    printf("\nSelected: %s\n  %s\n", *selected ? selected : "none", json_text(report, "reason"));
}
