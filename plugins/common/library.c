#define _GNU_SOURCE
#include "common/library.h"

#include <dlfcn.h>
#include <glob.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void *open_file(library *lib, const char *name)
{
    void *handle = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    if (!handle && (!*lib->problem || strchr(name, '/')))
        snprintf(lib->problem, sizeof lib->problem, "%s", dlerror());
    return handle;
}

typedef void *file_opener(library *lib, const char *name);

/* glob allocates, and a named folder must not lose to the system's for lack of memory. */
static void *open_matching(library *lib, const char *pattern, file_opener *open)
{
    if (!strpbrk(pattern, "*?[\\"))
        return access(pattern, F_OK) == 0 ? open(lib, pattern) : NULL;
    void *handle = NULL;
    glob_t found = {0};
    if (glob(pattern, 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc && !handle; i++)
            handle = open(lib, found.gl_pathv[i]);
    globfree(&found);
    return handle;
}

static void *open_in_folders(library *lib, const char *soname, const char *folders,
                             file_opener *open)
{
    void *handle = NULL;
    for (folders += strspn(folders, ":"); *folders && !handle; folders += strspn(folders, ":")) {
        int length = (int)strcspn(folders, ":");
        char pattern[sizeof lib->path];
        snprintf(pattern, sizeof pattern, "%.*s/%s", length, folders, soname);
        handle = *pattern == '/' ? open_matching(lib, pattern, open) : NULL;
        folders += length;
    }
    return handle;
}

static void *only_look(library *lib, const char *name)
{
    return lib;
}

bool library_is_in(const char *soname, const char *folders)
{
    return open_in_folders(&(library){0}, soname, folders, only_look);
}

bool library_is_loaded(const char *soname)
{
    return dlopen(soname, RTLD_NOW | RTLD_LOCAL | RTLD_NOLOAD);
}

bool library_open(library *lib, const char *soname, const char *first, const char *last,
                  const library_symbol *symbols, int symbol_count, void *functions)
{
    if (lib->handle)
        return true;
    lib->problem[0] = '\0';
    void *handle = dlopen(soname, RTLD_NOW | RTLD_LOCAL | RTLD_NOLOAD);
    handle = handle ? handle : open_in_folders(lib, soname, first, open_file);
    handle = handle ? handle : open_file(lib, soname);
    handle = handle ? handle : open_in_folders(lib, soname, last, open_file);
    if (!handle)
        return false;

    struct link_map *map;
    snprintf(lib->path, sizeof lib->path, "%s",
             dlinfo(handle, RTLD_DI_LINKMAP, &map) == 0 ? map->l_name : soname);
    struct stat facts = {0};
    stat(lib->path, &facts);
    snprintf(lib->stamp, sizeof lib->stamp, "of %lld bytes from %lld", (long long)facts.st_size,
             (long long)facts.st_mtime);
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

bool library_open_any(library *lib, const char *const *sonames, const char *first, const char *last,
                      const library_symbol *symbols, int symbol_count, void *functions)
{
    for (int place = 0; place < 3; place++)
        for (const char *const *soname = sonames; *soname; soname++)
            if ((place == 2 ||
                 (place == 0 ? library_is_loaded(*soname) : library_is_in(*soname, first))) &&
                library_open(lib, *soname, first, last, symbols, symbol_count, functions))
                return true;
    return false;
}

void library_folders(const char *const (*below)[2], int count, const char *fixed, char *folders,
                     size_t size)
{
    size_t used = 0;
    for (int i = 0; i < count; i++) {
        const char *root = secure_getenv(below[i][0]);
        if (root && *root && strlen(root) < size / 16)
            used += (size_t)snprintf(folders + used, size - used, "%s%s:", root, below[i][1]);
    }
    snprintf(folders + used, size - used, "%s", fixed);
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
