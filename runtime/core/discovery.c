/* Lists the plugin folders: `plugin_path`, the one beside the library, then the system's. */
#define _XOPEN_SOURCE 700
#include "core/backend.h"

#include "core/log.h"
#include "core/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static backend *known, *listed;
static char folders[MESSAGE_SIZE / 2];

static backend *remember(const char *path)
{
    for (backend *b = known; b; b = b->next_known)
        if (strcmp(b->path, path) == 0)
            return b;

    backend *b = calloc(1, sizeof *b);
    if (!b)
        return NULL;
    const char *file = strrchr(path, '/') + 1;
    snprintf(b->path, sizeof b->path, "%s", path);
    snprintf(b->name, sizeof b->name, "%.*s", (int)(strlen(file) - strlen(PLUGIN_SUFFIX)), file);
    text_lower(b->name);
    b->next_known = known;
    return known = b;
}

static cootrt_status list_file(const char *path, void *unused)
{
    (void)unused;
    backend *b = remember(path), **end = &listed;
    if (!b)
        return FAIL_HOST_MEMORY();
    while (*end && *end != b)
        end = &(*end)->next;
    if (!*end) {
        b->next = NULL;
        *end = b;
        log_message(COOTRT_LOG_DEBUG, "found the plugin %s", path);
    }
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

    char path[PATH_SIZE], *rest;
    settings_value("plugin_path", path, sizeof path);
    for (char *folder = strtok_r(path, ":", &rest); folder; folder = strtok_r(NULL, ":", &rest))
        TRY(list_folder(folder, COOTRT_LOG_WARN));
    if (system_library_folder(path)) {
        text_append(path, sizeof path, "/" COOTRT_PLUGIN_FOLDER);
        if (strcmp(path, COOTRT_SYSTEM_PLUGINS) != 0)
            TRY(list_folder(path, COOTRT_LOG_DEBUG));
    }
    TRY(list_folder(COOTRT_SYSTEM_PLUGINS, COOTRT_LOG_DEBUG));
    settings_warn_of_strays(is_listed);
    return COOTRT_OK;
}

backend *discovery_first(void)
{
    return listed;
}

const char *discovery_folders(void)
{
    return folders;
}
