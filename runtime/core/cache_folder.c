#define _POSIX_C_SOURCE 200809L
#include "core/cache_folder.h"

#include "core/blob.h"
#include "core/settings.h"
#include "core/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char name[80];
    struct timespec used;
    int64_t size;
} entry;

/* A folder of our own below the given one, so that this one can be private. */
static void find_path(char *path, size_t size)
{
    settings_value("cache_dir", path, size);
    if (!*path && system_xdg_folder("XDG_CACHE_HOME", ".cache", path))
        text_append(path, size, "/cootrt");
    if (*path)
        text_append(path, size, "/kernels");
}

static void make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, S_IRWXU);
    }
    mkdir(path, S_IRWXU);
}

bool cache_is_private(int descriptor)
{
    struct stat facts;
    return fstat(descriptor, &facts) == 0 && facts.st_uid == geteuid() &&
           !(facts.st_mode & (S_IWGRP | S_IWOTH));
}

static int refuse(cootrt_cache_info *info, const char *problem)
{
    text_append(info->problem, sizeof info->problem, "%s", problem);
    return -1;
}

int cache_folder_open(bool create, cootrt_cache_info *info)
{
    char megabytes[32];
    settings_value("cache_size", megabytes, sizeof megabytes);
    *info = (cootrt_cache_info){.struct_size = sizeof *info,
                                .max_bytes = strtoll(megabytes, NULL, 10) << 20};
    find_path(info->folder, sizeof info->folder);
    if (!*info->folder)
        return refuse(info, "there is no home folder, and cache_dir is not set");
    if (info->max_bytes == 0)
        refuse(info, "cache_size is 0");
    else if (create)
        make_folders(info->folder);

    int folder = open(info->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return *info->problem || (errno == ENOENT && !create) ? -1 : refuse(info, strerror(errno));
    if (cache_is_private(folder))
        return folder;
    close(folder);
    *info->problem = '\0';
    return refuse(info, "another user can write to it");
}

/* What a killed writer left behind counts too. Other people's files do not. */
static blob list_entries(int folder)
{
    blob list = {0};
    int again = openat(folder, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *listing = again < 0 ? NULL : fdopendir(again);
    for (const struct dirent *file; listing && (file = readdir(listing));) {
        struct stat facts;
        entry e = {.name = ""};
        const char *tail = file->d_name + strspn(file->d_name, "0123456789abcdef-");
        if (strcmp(tail, ENTRY_SUFFIX) != 0 || strlen(file->d_name) >= sizeof e.name ||
            fstatat(folder, file->d_name, &facts, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        text_append(e.name, sizeof e.name, "%s", file->d_name);
        e.used = facts.st_mtim;
        e.size = facts.st_size;
        blob_add(&list, &e, sizeof e);
    }
    if (listing)
        closedir(listing);
    else if (again >= 0)
        close(again);
    return list;
}

static int latest_first(const void *first, const void *second)
{
    struct timespec a = ((const entry *)first)->used, b = ((const entry *)second)->used;
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec ? 1 : -1;
    return (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
}

void cache_folder_trim(int folder, int64_t max_bytes, cootrt_cache_info *info)
{
    blob list = list_entries(folder);
    entry *entries = (entry *)list.data;
    size_t count = entries ? list.size / sizeof *entries : 0;
    if (count > 0)
        qsort(entries, count, sizeof *entries, latest_first);
    info->entries = info->bytes = 0;
    for (size_t i = 0; i < count; i++) {
        bool fits = info->bytes + entries[i].size <= max_bytes;
        if (fits || (unlinkat(folder, entries[i].name, 0) != 0 && errno != ENOENT)) {
            info->entries++;
            info->bytes += entries[i].size;
        }
    }
    free(list.data);
}
