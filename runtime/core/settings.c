/* The settings in force: each source in turn, weakest first, overwrites the ones before it. */
#define _POSIX_C_SOURCE 200809L
#include "core/settings.h"

#include "core/declarations.h"
#include "core/ini_file.h"
#include "core/log.h"
#include "core/sized.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DEFAULT_ORIGIN "default"

enum {
    MOST_SETTINGS = 256
};

typedef struct setting {
    struct setting *next;
    char name[SETTING_NAME_SIZE], origin[PATH_SIZE];
    char value[PATH_SIZE + 1]; /* a byte to spare, so that an overlong value stays one */
} setting;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static setting *in_force, *configured;

/* The status of work that is done under the lock. */
#define LOCKED(work) (pthread_mutex_lock(&lock), unlock_after(work))

static cootrt_status unlock_after(cootrt_status status)
{
    pthread_mutex_unlock(&lock);
    return status;
}

static setting **find(setting **list, const char *name)
{
    while (*list && strcmp((*list)->name, name) != 0)
        list = &(*list)->next;
    return list;
}

static void drop(setting **link)
{
    setting *gone = *link;
    if (gone)
        *link = gone->next;
    free(gone);
}

static int count_of(const setting *list)
{
    return list ? 1 + count_of(list->next) : 0;
}

static cootrt_status put(setting **list, const char *name, const char *value, const char *origin)
{
    setting **link = find(list, name);
    if (!*link) {
        if (count_of(*list) == MOST_SETTINGS)
            return FAIL(COOTRT_ERROR_CONFIG, "%s: there are more than %d settings", origin,
                        MOST_SETTINGS);
        if (!(*link = calloc(1, sizeof **link)))
            return FAIL_HOST_MEMORY();
        snprintf((*link)->name, sizeof(*link)->name, "%s", name);
    }
    snprintf((*link)->value, sizeof(*link)->value, "%s", value);
    snprintf((*link)->origin, sizeof(*link)->origin, "%s", origin);
    return COOTRT_OK;
}

/* "Runtime.Backend" is "backend". */
static cootrt_status plain_name(const char *typed, char name[SETTING_NAME_SIZE])
{
    if (snprintf(name, SETTING_NAME_SIZE, "%s", typed) >= SETTING_NAME_SIZE)
        return FAIL(COOTRT_ERROR_CONFIG,
                    "there is no setting \"%s...\"; a name has at most %d bytes", name,
                    SETTING_NAME_SIZE - 1);
    text_lower(name);
    if (strncmp(name, "runtime.", 8) == 0)
        memmove(name, name + 8, strlen(name + 8) + 1);
    if (declaration_find(name) || declaration_is_foreign(name))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_CONFIG, "there is no setting \"%s\"; the nearest is \"%s\"", name,
                declaration_nearest(name));
}

static void variable_name(const char *name, char variable[72])
{
    snprintf(variable, 72, "COOTRT_%s", name);
    for (char *c = variable; *c; c++)
        if (*c == '.')
            *c = '_';
        else if (*c >= 'a' && *c <= 'z')
            *c -= 'a' - 'A';
}

/* An unknown key only warns, since the file may have been written for a later release. */
static cootrt_status take_key(const char *typed, const char *value, const char *origin)
{
    char name[SETTING_NAME_SIZE];
    if (!*value)
        return COOTRT_OK;
    if (plain_name(typed, name) == COOTRT_OK)
        return put(&in_force, name, value, origin);
    log_message(COOTRT_LOG_WARN, "%s: %s", origin, cootrt_last_error());
    return COOTRT_OK;
}

static cootrt_status read_if_present(const char *path, void *unused)
{
    (void)unused;
    return access(path, F_OK) == 0 ? ini_file_read(path, take_key) : COOTRT_OK;
}

/* A relocatable install takes its settings with it when it is moved. */
static void system_config_path(const char *name, char path[PATH_SIZE])
{
#ifdef COOTRT_CONFIG_IN_PREFIX
    size_t length = system_library_folder(path) ? strlen(path) : 0;
    size_t tail = strlen(COOTRT_LIBRARY_IN_PREFIX);
    if (length >= tail && strcmp(path + length - tail, COOTRT_LIBRARY_IN_PREFIX) == 0) {
        path[length - tail] = '\0';
        text_append(path, PATH_SIZE, "%s", COOTRT_CONFIG_IN_PREFIX);
        if (access(path, F_OK) == 0) {
            text_append(path, PATH_SIZE, "/%s", name);
            return;
        }
    }
#endif
    snprintf(path, PATH_SIZE, "%s/%s", COOTRT_SYSTEM_CONFIG, name);
}

static cootrt_status read_files(void)
{
    char path[PATH_SIZE];
    system_config_path("cootrt.ini", path);
    TRY(read_if_present(path, NULL));
    system_config_path("conf.d", path);
    TRY(system_each_file(path, ".ini", read_if_present, NULL));

    if (system_xdg_folder("XDG_CONFIG_HOME", ".config", path)) {
        text_append(path, sizeof path, "/cootrt/cootrt.ini");
        TRY(read_if_present(path, NULL));
    }

    const char *named = system_variable("COOTRT_CONFIG");
    return named ? ini_file_read(named, take_key) : COOTRT_OK;
}

static cootrt_status read_overrides(void)
{
    for (const setting *s = in_force; s; s = s->next) {
        char variable[72];
        variable_name(s->name, variable);
        const char *value = system_variable(variable);
        if (value)
            TRY(put(&in_force, s->name, value, variable));
    }
    for (const setting *s = configured; s; s = s->next)
        TRY(put(&in_force, s->name, s->value, s->origin));
    return COOTRT_OK;
}

static cootrt_status check(const char *name, const char *value, char plain[PATH_SIZE])
{
    if (declaration_check(declaration_find(name), value, plain) == COOTRT_OK)
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_CONFIG, "%s cannot be \"%.200s\": %s", name, value,
                cootrt_last_error());
}

static cootrt_status check_all(void)
{
    for (setting *s = in_force; s; s = s->next) {
        char plain[PATH_SIZE];
        if (check(s->name, s->value, plain) != COOTRT_OK)
            return error_prefix(s->origin, COOTRT_ERROR_CONFIG);
        memcpy(s->value, plain, sizeof plain);
    }
    return COOTRT_OK;
}

static cootrt_status load(void)
{
    while (in_force)
        drop(&in_force);
    for (int i = 0; i < declaration_count; i++)
        TRY(put(&in_force, declarations[i].name, declarations[i].fallback, DEFAULT_ORIGIN));
    TRY(read_files());
    TRY(read_overrides());
    TRY(check_all());

    const setting *log = *find(&in_force, "log");
    if (log)
        log_set_level(declaration_choice(declaration_find("log")->choices, log->value),
                      strcmp(log->origin, DEFAULT_ORIGIN) != 0);
    return COOTRT_OK;
}

cootrt_status settings_load(void)
{
    return LOCKED(load());
}

void settings_value(const char *name, char *value, size_t size)
{
    /* We cannot know a foreign plugin's variables until it asks for them. */
    char variable[72];
    variable_name(name, variable);
    pthread_mutex_lock(&lock);
    const setting *s = *find(&in_force, name);
    const char *found = s ? s->value : system_variable(variable);
    snprintf(value, size, "%s", found ? found : "");
    pthread_mutex_unlock(&lock);
}

void settings_origin(const char *name, char *origin, size_t size)
{
    pthread_mutex_lock(&lock);
    const setting *s = *find(&in_force, name);
    snprintf(origin, size, "%s", s ? s->origin : "");
    pthread_mutex_unlock(&lock);
}

bool settings_enabled(const char *name)
{
    char value[8];
    settings_value(name, value, sizeof value);
    return strcmp(value, "on") == 0;
}

void settings_warn_of_strays(bool (*is_plugin)(const char *name))
{
    pthread_mutex_lock(&lock);
    for (const setting *s = in_force; s; s = s->next) {
        char section[sizeof s->name];
        snprintf(section, sizeof section, "%.*s", (int)strcspn(s->name, "."), s->name);
        if (!declaration_find(s->name) && !is_plugin(section))
            log_message(
                COOTRT_LOG_WARN,
                "%s: there is no setting \"%s\", nor a plugin \"%s\"; the nearest is \"%s\"",
                s->origin, s->name, section, declaration_nearest(s->name));
    }
    pthread_mutex_unlock(&lock);
}

static cootrt_status configure(const char *typed, const char *value)
{
    char name[SETTING_NAME_SIZE], plain[PATH_SIZE];
    if (!typed)
        return FAIL_NULL("name");
    TRY(plain_name(typed, name));
    if (!value || !*value) {
        drop(find(&configured, name));
        return COOTRT_OK;
    }
    TRY(check(name, value, plain));
    return put(&configured, name, plain, "cootrt_configure");
}

cootrt_status cootrt_configure(const char *name, const char *value)
{
    return PUBLIC_CALL(__func__, LOCKED(configure(name, value)));
}

static cootrt_status load_and_count(int *count)
{
    cootrt_status status = load();
    *count = count_of(in_force);
    return status;
}

cootrt_status cootrt_setting_count(int *count)
{
    return PUBLIC_CALL(__func__, count ? LOCKED(load_and_count(count)) : FAIL_NULL("count"));
}

static cootrt_status describe(int index, cootrt_setting_info *out)
{
    const setting *s = in_force;
    for (int i = 0; s && i != index; i++)
        s = s->next;
    if (!s)
        return FAIL(COOTRT_ERROR_ARGUMENT, "there is no setting %d", index);

    const declaration *declared = declaration_find(s->name);
    cootrt_setting_info info = {.struct_size = sizeof info};
    memcpy(info.name, s->name, sizeof info.name);
    memcpy(info.value, s->value, sizeof info.value - 1);
    memcpy(info.origin, s->origin, sizeof info.origin);
    variable_name(s->name, info.variable);
    snprintf(info.help, sizeof info.help, "%s", declared ? declared->help : "a plugin's own");
    return sized_write("info", out, SIZE_THROUGH(cootrt_setting_info, origin), &info);
}

cootrt_status cootrt_setting_describe(int index, cootrt_setting_info *info)
{
    return PUBLIC_CALL(__func__, LOCKED(describe(index, info)));
}
