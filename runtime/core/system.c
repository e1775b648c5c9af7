#define _GNU_SOURCE
#include "core/system.h"

#include "core/error.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *system_variable(const char *name)
{
    const char *value = secure_getenv(name);
    return value && *value ? value : NULL;
}

bool system_library_folder(char folder[PATH_SIZE])
{
    static const char anchor = 0;
    Dl_info info;
    struct link_map *map;
    if (!dladdr1(&anchor, &info, (void **)&map, RTLD_DL_LINKMAP))
        return false;

    /* A relative name dates from the working directory at load time; the loader remembers it. */
    char path[PATH_SIZE];
    if (map->l_name[0] && map->l_name[0] != '/')
        return dlinfo(map, RTLD_DI_ORIGIN, path) == 0 && realpath(path, folder);
    if (!realpath(map->l_name[0] ? map->l_name : "/proc/self/exe", folder))
        return false;
    *strrchr(folder, '/') = '\0';
    return true;
}

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool is_named(const char *name, const char *suffix)
{
    size_t length = strlen(name), tail = strlen(suffix);
    return name[0] != '.' && length > tail && strcmp(name + length - tail, suffix) == 0;
}

cootrt_status system_each_file(const char *folder, const char *suffix, file_visitor *visit,
                               void *user)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, by_bytes);
    if (count < 0)
        return errno == ENOMEM ? FAIL_HOST_MEMORY() : COOTRT_OK;

    cootrt_status status = COOTRT_OK;
    for (int i = 0; i < count; i++) {
        char path[PATH_SIZE];
        if (status == COOTRT_OK && is_named(entries[i]->d_name, suffix) &&
            snprintf(path, sizeof path, "%s/%s", folder, entries[i]->d_name) < PATH_SIZE)
            status = visit(path, user);
        free(entries[i]);
    }
    free(entries);
    return status;
}

/* dlopen maps a cut-off file without complaint, and the process then dies of SIGBUS. */
static bool is_truncated(const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    struct stat facts;
    ElfW(Ehdr) header;
    ElfW(Phdr) segment;
    bool truncated = false;
    if (fstat(fileno(file), &facts) == 0 && fread(&header, sizeof header, 1, file) == 1 &&
        memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && header.e_phentsize == sizeof segment &&
        fseek(file, (long)header.e_phoff, SEEK_SET) == 0)
        for (int i = 0; i < header.e_phnum && !truncated; i++)
            truncated = fread(&segment, sizeof segment, 1, file) != 1 ||
                        segment.p_offset + segment.p_filesz > (uint64_t)facts.st_size;
    fclose(file);
    return truncated;
}

cootrt_status system_load(const char *path, void **library)
{
    if (is_truncated(path))
        return FAIL(COOTRT_ERROR_NO_DEVICE, "%s: the file is truncated", path);
    *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    return *library ? COOTRT_OK : FAIL(COOTRT_ERROR_NO_DEVICE, "%s", dlerror());
}
