/* coot-info: the settings, plugins and devices of this machine. Only children load a plugin. */
#define _POSIX_C_SOURCE 200809L
#include "info/info.h"

#include <string.h>
#include <sys/utsname.h>

enum {
    TEST_PATIENCE = 4 /* times the time limit, since a test may have to compile */
};

static const char help[] =
    "Usage: coot-info [OPTION]...\n"
    "Reports cootrt's settings, cache, plugins and devices, and which device it selects.\n"
    "It fails if none is selected, or if a test fails.\n\n"
    "  --json               print JSON\n"
    "  --test               run a small transform on every device, and check it\n"
    "  --clear-cache        delete the compiled kernels in the disk cache, and do nothing else\n"
    "  --timeout SECONDS    how long a driver may take to answer (30)\n" COMMON_HELP;

static const struct option options[] = {{"json", no_argument, NULL, 'j'},
                                        {"test", no_argument, NULL, 't'},
                                        {"clear-cache", no_argument, NULL, 'c'},
                                        {"timeout", required_argument, NULL, 's'},
                                        COMMON_OPTIONS};

/* The library's message, without the name of the call that we happened to make. */
static void add_reason(cJSON *object)
{
    const char *message = cootrt_last_error(), *colon = strstr(message, ": ");
    cJSON_AddStringToObject(object, "reason", colon ? colon + 2 : message);
}

static void add_settings(cJSON *list)
{
    int count = 0;
    cootrt_setting_count(&count); /* a wrong setting will be the reason that nothing is selected */
    for (int i = 0; i < count; i++) {
        cootrt_setting_info info = {.struct_size = sizeof info};
        tool_check(cootrt_setting_describe(i, &info));
        cJSON *row = json_add_row(list);
        cJSON_AddStringToObject(row, "name", info.name);
        cJSON_AddStringToObject(row, "value", info.value);
        cJSON_AddStringToObject(row, "origin", info.origin);
        cJSON_AddStringToObject(row, "variable", info.variable);
        cJSON_AddStringToObject(row, "help", info.help);
    }
}

static void add_cache(cJSON *report)
{
    cootrt_cache_info info = {.struct_size = sizeof info};
    cJSON *cache = cJSON_AddObjectToObject(report, "cache");
    bool described = cootrt_cache_describe(&info) == COOTRT_OK;
    cJSON_AddStringToObject(cache, "folder", info.folder);
    cJSON_AddBoolToObject(cache, "usable", described && !*info.problem);
    if (!described)
        add_reason(cache);
    else if (*info.problem)
        cJSON_AddStringToObject(cache, "reason", info.problem);
    cJSON_AddNumberToObject(cache, "entries", (double)info.entries);
    cJSON_AddNumberToObject(cache, "bytes", (double)info.bytes);
    cJSON_AddNumberToObject(cache, "max_bytes", (double)info.max_bytes);
}

static int clear_cache(void)
{
    cootrt_cache_info info = {.struct_size = sizeof info};
    tool_check(cootrt_cache_describe(&info));
    tool_check(cootrt_cache_clear());
    printf("Deleted %lld entries from %s\n", (long long)info.entries, info.folder);
    return tool_finish(true);
}

static void add_libraries(cJSON *list, int backend)
{
    cootrt_library_info info = {.struct_size = sizeof info};
    for (int i = 0; cootrt_library_describe(backend, i, &info) == COOTRT_OK; i++) {
        cJSON *row = json_add_row(list);
        cJSON_AddStringToObject(row, "name", info.name);
        cJSON_AddBoolToObject(row, "found", *info.version);
        cJSON_AddStringToObject(row, "version", info.version);
        cJSON_AddStringToObject(row, "path", info.path);
    }
}

static cJSON *bytes_or_null(int64_t bytes)
{
    return bytes < 0 ? cJSON_CreateNull() : cJSON_CreateNumber((double)bytes);
}

static void add_details(cJSON *details, char *lines)
{
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n")) {
        char *colon = strstr(line, ": ");
        if (colon)
            *colon = '\0';
        cJSON_AddStringToObject(details, line, colon ? colon + 2 : "");
    }
}

static void add_device(cJSON *row, cootrt_device_info *info)
{
    cJSON_AddStringToObject(row, "id", info->id);
    cJSON_AddStringToObject(row, "name", info->name);
    cJSON_AddStringToObject(row, "architecture", info->architecture);
    cJSON_AddBoolToObject(row, "gpu", (info->flags & COOTRT_DEVICE_GPU) != 0);
    cJSON_AddBoolToObject(row, "f64", (info->flags & COOTRT_DEVICE_F64) != 0);
    cJSON_AddNumberToObject(row, "compute_units", info->compute_units);
    cJSON_AddItemToObject(row, "free_memory", bytes_or_null(info->free_memory));
    cJSON_AddItemToObject(row, "total_memory", bytes_or_null(info->total_memory));
    add_details(cJSON_AddObjectToObject(row, "details"), info->details);
    cJSON_AddBoolToObject(row, "usable", !*info->problem);
    if (*info->problem)
        cJSON_AddStringToObject(row, "reason", info->problem);
}

static void probe_backend(cJSON *answer, const void *question)
{
    int backend = *(const int *)question, count = 0;
    cJSON *devices = cJSON_AddArrayToObject(answer, "devices");
    bool sound = cootrt_device_count(backend, &count) == COOTRT_OK, usable = false;
    for (int i = 0; sound && i < count; i++) {
        cootrt_device_info info = {.struct_size = sizeof info};
        sound = cootrt_device_describe(backend, i, &info) == COOTRT_OK;
        if (sound)
            add_device(json_add_row(devices), &info);
        usable = usable || (sound && !*info.problem);
    }
    cJSON_AddBoolToObject(answer, "usable", usable);
    if (!sound)
        add_reason(answer);
    else if (!usable)
        cJSON_AddStringToObject(answer, "reason", json_text(devices->child, "reason"));
    add_libraries(cJSON_AddArrayToObject(answer, "libraries"), backend);
}

static void add_backends(cJSON *list, int seconds)
{
    int count = 0;
    cootrt_backend_count(&count);
    for (int i = 0; i < count; i++) {
        cootrt_backend_info info = {.struct_size = sizeof info};
        tool_check(cootrt_backend_describe(i, &info));
        cJSON *row = json_add_row(list);
        cJSON_AddStringToObject(row, "name", info.name);
        cJSON_AddStringToObject(row, "path", info.path);
        cJSON_AddFalseToObject(row, "usable");
        cJSON_AddArrayToObject(row, "libraries");
        cJSON_AddArrayToObject(row, "devices");
        ask_in_child(probe_backend, &i, seconds, row);
    }
}

static bool add_tests(cJSON *backends, int seconds)
{
    bool passed = true;
    for (cJSON *backend = backends->child; backend; backend = backend->next)
        for (cJSON *device = cJSON_GetObjectItem(backend, "devices")->child; device;
             device = device->next) {
            if (!json_is_true(device, "usable"))
                continue;
            cJSON *test = cJSON_AddObjectToObject(device, "test");
            cJSON_AddFalseToObject(test, "passed");
            ask_in_child(test_device, device, TEST_PATIENCE * seconds, test);
            passed = passed && json_is_true(test, "passed");
        }
    return passed;
}

/* Opening is the real test: a card that looks usable may be busy or full. */
static void select_device(cJSON *answer, const void *selector)
{
    cootrt_selection selection = {.struct_size = sizeof selection};
    cootrt_context *context;
    if (cootrt_resolve(selector, &selection) || cootrt_open(selector, &context)) {
        add_reason(answer);
        return;
    }
    if (strcmp(selection.id, cootrt_context_id(context)) != 0)
        snprintf(selection.reason, sizeof selection.reason,
                 "the next usable device after %s, which does not open", selection.id);
    cJSON_AddStringToObject(answer, "selected", cootrt_context_id(context));
    cJSON_AddStringToObject(answer, "reason", selection.reason);
}

static void add_system(cJSON *report)
{
    struct utsname system;
    char text[3 * sizeof system.release] = "an unknown system";
    if (uname(&system) == 0)
        snprintf(text, sizeof text, "%s %s %s", system.sysname, system.release, system.machine);
    cJSON_AddStringToObject(report, "version", cootrt_version());
    cJSON_AddStringToObject(report, "system", text);
}

int main(int argc, char **argv)
{
    static const tool self = {"coot-info", help, ":h", options};
    tool_start(&self);
    bool json = false, test = false, clear = false;
    int seconds = 30;
    for (int option; (option = tool_next_option(argc, argv)) != -1;) {
        json = json || option == 'j';
        test = test || option == 't';
        clear = clear || option == 'c';
        if (option == 's')
            seconds = tool_integer("--timeout", optarg, 1, 3600);
    }
    if (optind < argc)
        tool_misuse("it takes options only, not \"%s\"", argv[optind]);
    if (clear)
        return clear_cache();

    cJSON *report = cJSON_CreateObject();
    add_system(report);
    add_settings(cJSON_AddArrayToObject(report, "settings"));
    add_cache(report);
    cJSON *backends = cJSON_AddArrayToObject(report, "backends");
    add_backends(backends, seconds);
    bool passed = !test || add_tests(backends, seconds);
    cJSON_AddNullToObject(report, "selected");
    ask_in_child(select_device, tool_selector(), seconds, report);

    (json ? json_print : print_report)(report);
    bool selected = *json_text(report, "selected");
    if (!selected)
        tool_fail("no device is selected: %s", json_text(report, "reason"));
    cJSON_Delete(report);
    return tool_finish(passed);
}
