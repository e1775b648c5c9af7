#define _GNU_SOURCE
#include "core/system.h"

#include "core/blob.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <link.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

const char *system_variable(const char *name)
{
    const char *value = secure_getenv(name);
    return value && *value ? value : NULL;
}

static bool is_setuid(void)
{
    return getauxval(AT_SECURE);
}

static bool redirect(posix_spawn_file_actions_t *actions, const char *folder, const char *log)
{
#if __GLIBC_PREREQ(2, 29)
    if (posix_spawn_file_actions_addchdir_np(actions, folder) != 0)
        return false;
#endif
    return !posix_spawn_file_actions_addopen(actions, 0, "/dev/null", O_RDONLY, 0) &&
           !posix_spawn_file_actions_addopen(actions, 1, log, O_WRONLY | O_CREAT, 0600) &&
           !posix_spawn_file_actions_adddup2(actions, 1, 2);
}

int system_spawn(char *const *arguments, const char *folder, const char *log, pid_t *child)
{
    static char *const plain[] = {"PATH=/usr/bin:/bin", NULL};
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0)
        return ENOMEM;
    int failure = ENOMEM;
    if (redirect(&actions, folder, log))
        failure = posix_spawn(child, *arguments, &actions, NULL, arguments,
                              is_setuid() ? plain : environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool system_xdg_folder(const char *variable, const char *in_home, char folder[PATH_SIZE])
{
    const char *named = system_variable(variable), *home = system_variable("HOME");
    folder[0] = '\0';
    if (named && *named == '/')
        text_append(folder, PATH_SIZE, "%s", named);
    else if (home && *home == '/')
        text_append(folder, PATH_SIZE, "%s/%s", home, in_home);
    return *folder;
}

bool system_library_folder(char folder[PATH_SIZE])
{
    static const char anchor = 0;
    Dl_info info;
    struct link_map *map;
    if (!dladdr1(&anchor, &info, (void **)&map, RTLD_DL_LINKMAP))
        return false;
    if (is_setuid() && map->l_name[0] != '/')
        return false; /* the user picks the working directory, and by a hard link the program's */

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

/* The loader knows a library by its path, so take a descriptor whose path names none that is still
 * loaded. The path has our number, not "self", for the sake of debuggers. */
static bool find_unused_path(int *file, char path[64])
{
    char self[24] = "";
    if (readlink("/proc/self", self, sizeof self - 1) < 0)
        return false;
    for (void *stale;; dlclose(stale)) {
        snprintf(path, 64, "/proc/%s/fd/%d", self, *file);
        if (!(stale = dlopen(path, RTLD_LAZY | RTLD_NOLOAD)))
            return true;
        int higher = fcntl(*file, F_DUPFD_CLOEXEC, *file + 1);
        close(*file);
        *file = higher;
    }
}

/* Code that was linked with -ffast-math switches denormals off as it is loaded. */
static void *open_keeping_arithmetic(const char *path)
{
    fenv_t arithmetic;
    fegetenv(&arithmetic);
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    fesetenv(&arithmetic);
    return library;
}

cootrt_status system_load_code(const void *code, size_t size, loaded_code *loaded)
{
    char path[64];
    int file = memfd_create("cootrt kernels", MFD_CLOEXEC);
    bool ready = file >= 0 && write_whole(file, code, size) && find_unused_path(&file, path);
    *loaded = (loaded_code){ready ? open_keeping_arithmetic(path) : NULL, file};
    if (loaded->library)
        return COOTRT_OK;
    error_set(COOTRT_ERROR_COMPILE, "cannot load compiled kernels through /proc: %s",
              ready ? dlerror() : strerror(errno));
    if (file >= 0)
        close(file);
    return COOTRT_ERROR_COMPILE;
}

void system_unload_code(loaded_code loaded)
{
    dlclose(loaded.library);
    close(loaded.file);
}
