#define _GNU_SOURCE
#include "common/library.h"

#include <dlfcn.h>
#include <glob.h>
#include <link.h>
#include <stdio.h>
#include <string.h>

static void *open_file(library *lib, const char *name)
{
    void *handle = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    if (!handle && (!*lib->problem || strchr(name, '/')))
        snprintf(lib->problem, sizeof lib->problem, "%s", dlerror());
    return handle;
}

static void *open_in_folders(library *lib, const char *soname, const char *folders)
{
    void *handle = NULL;
    for (folders += strspn(folders, ":"); *folders && !handle; folders += strspn(folders, ":")) {
        int length = (int)strcspn(folders, ":");
        char pattern[sizeof lib->path];
        glob_t found = {0};
        snprintf(pattern, sizeof pattern, "%.*s/%s", length, folders, soname);
        if (*pattern == '/' && glob(pattern, 0, NULL, &found) == 0)
            for (size_t i = 0; i < found.gl_pathc && !handle; i++)
                handle = open_file(lib, found.gl_pathv[i]);
        globfree(&found);
        folders += length;
    }
    return handle;
}

bool library_open(library *lib, const char *soname, const char *first, const char *last,
                  const library_symbol *symbols, int symbol_count, void *functions)
{
    if (lib->handle)
        return true;
    lib->problem[0] = '\0';
    void *handle = dlopen(soname, RTLD_NOW | RTLD_LOCAL | RTLD_NOLOAD);
    handle = handle ? handle : open_in_folders(lib, soname, first);
    handle = handle ? handle : open_file(lib, soname);
    handle = handle ? handle : open_in_folders(lib, soname, last);
    if (!handle)
        return false;

    struct link_map *map;
    snprintf(lib->path, sizeof lib->path, "%s",
             dlinfo(handle, RTLD_DI_LINKMAP, &map) == 0 ? map->l_name : soname);
    for (int i = 0; i < symbol_count; i++) {
        void *address = dlsym(handle, symbols[i].name);
        if (!address) {
            snprintf(lib->problem, sizeof lib->problem, "%.400s is too old: it has no %s",
                     lib->path, symbols[i].name);
            return false;
        }
        memcpy((char *)functions + symbols[i].offset, &address, sizeof address);
    }
    lib->handle = handle;
    return true;
}

void library_describe(const library *lib, const char *name, const char *version,
                      cootrt_library_info *info)
{
    cootrt_library_info ours = {.struct_size = sizeof ours};
    snprintf(ours.name, sizeof ours.name, "%s", name);
    snprintf(ours.version, sizeof ours.version, "%s", lib->handle ? version : "");
    snprintf(ours.path, sizeof ours.path, "%s", lib->handle ? lib->path : "");
    give_sized(info, &ours);
}
