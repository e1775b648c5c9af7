/* Lists the plugins: those of `plugin_path`, the library's own, those of the folders that the
 * program has added, then the system's. */
#define _XOPEN_SOURCE 700
#include "core/backend.h"

#include "core/built_in.h"
#include "core/declarations.h"
#include "core/log.h"
#include "core/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct added_folder {
    struct added_folder *next;
    char path[PATH_SIZE];
} added_folder;

static backend *known, *listed;
static added_folder *added;
static char folders[MESSAGE_SIZE / 2];

static backend *remember(const char *path)
{
    for (backend *b = known; b; b = b->next_known)
        if (strcmp(b->path, path) == 0)
            return b;

    backend *b = calloc(1, sizeof *b);
    if (!b)
        return NULL;
    snprintf(b->path, sizeof b->path, "%s", path);
    b->next_known = known;
    return known = b;
}

static void list(backend *b)
{
    backend **end = &listed;
    while (*end && *end != b)
        end = &(*end)->next;
    if (!*end) {
        b->next = NULL;
        *end = b;
        log_message(COOTRT_LOG_DEBUG, "found the plugin %s: %s", b->name, b->path);
    }
}

static cootrt_status list_file(const char *path, void *unused)
{
    (void)unused;
    backend *b = remember(path);
    if (!b)
        return FAIL_HOST_MEMORY();
    if (!*b->name) {
        const char *file = strrchr(path, '/') + 1;
        snprintf(b->name, sizeof b->name, "%.*s", (int)(strlen(file) - strlen(PLUGIN_SUFFIX)),
                 file);
        text_lower(b->name);
    }
    list(b);
    return COOTRT_OK;
}

static cootrt_status list_built_in(void)
{
#ifdef COOTRT_EMBED_CPU
    backend *b = remember("(built in)");
    if (!b)
        return FAIL_HOST_MEMORY();
    if (!b->built_in) {
        b->built_in = built_in_cpu_open;
        snprintf(b->name, sizeof b->name, "cpu");
    }
    list(b);
#endif
    return COOTRT_OK;
}

static cootrt_status list_folder(const char *folder, cootrt_log_level if_missing)
{
    char real[PATH_SIZE]; /* so that two names of one folder list it once */
    text_append(folders, sizeof folders, "%s%s", *folders ? ", " : "", folder);
    if (realpath(folder, real))
        return system_each_file(real, PLUGIN_SUFFIX, list_file, NULL);
    log_message(if_missing, "there is no plugin folder %s", folder);
    return COOTRT_OK;
}

static bool is_listed(const char *name)
{
    const backend *b = listed;
    while (b && strcmp(b->name, name) != 0)
        b = b->next;
    return b;
}

cootrt_status discovery_refresh(void)
{
    TRY(settings_load());
    listed = NULL;
    folders[0] = '\0';

    char path[PATH_SIZE], beside[PATH_SIZE] = "", *rest;
    settings_value("plugin_path", path, sizeof path);
    for (char *folder = strtok_r(path, ":", &rest); folder; folder = strtok_r(NULL, ":", &rest))
        TRY(list_folder(folder, COOTRT_LOG_WARN));
    TRY(list_built_in());
    if (system_library_folder(path)) {
        text_append(beside, sizeof beside, "%s/" COOTRT_PLUGIN_FOLDER, path);
        TRY(list_folder(beside, COOTRT_LOG_DEBUG));
    }
    for (const added_folder *folder = added; folder; folder = folder->next)
        TRY(list_folder(folder->path, COOTRT_LOG_DEBUG));
    if (strcmp(beside, COOTRT_SYSTEM_PLUGINS) != 0)
        TRY(list_folder(COOTRT_SYSTEM_PLUGINS, COOTRT_LOG_DEBUG));
    settings_warn_of_strays(is_listed);
    return COOTRT_OK;
}

static cootrt_status add_folder(const char *folder)
{
    if (!folder)
        return FAIL_NULL("folder");
    if (!*folder)
        return FAIL(COOTRT_ERROR_ARGUMENT, "folder is empty");
    char path[PATH_SIZE];
    if (declaration_check(&(declaration){.kind = SETTING_PATH}, folder, path) != COOTRT_OK)
        return FAIL(COOTRT_ERROR_ARGUMENT, "folder: %s", cootrt_last_error());

    added_folder **end = &added;
    for (; *end; end = &(*end)->next)
        if (strcmp((*end)->path, path) == 0)
            return COOTRT_OK;
    if (!(*end = calloc(1, sizeof **end)))
        return FAIL_HOST_MEMORY();
    memcpy((*end)->path, path, sizeof path);
    return COOTRT_OK;
}

cootrt_status cootrt_add_plugin_folder(const char *folder)
{
    return PUBLIC_CALL(__func__, BACKENDS_LOCKED(add_folder(folder)));
}

backend *discovery_first(void)
{
    return listed;
}

backend *discovery_known(void)
{
    return known;
}

const char *discovery_folders(void)
{
    return folders;
}
