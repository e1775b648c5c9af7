#define _XOPEN_SOURCE 700
#include "inputs/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "/tmp/cootrt-test-XXXXXX", path[256];

static int remove_one(const char *name, const struct stat *facts, int kind, struct FTW *place)
{
    return remove(name);
}

static void remove_folder(void)
{
    nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

static void give_up(const char *name)
{
    perror(name);
    exit(1);
}

const char *scratch_path(const char *name)
{
    if (!*path && (!mkdtemp(folder) || atexit(remove_folder) != 0))
        give_up(folder);
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

const char *scratch_write(const char *name, const void *data, size_t size)
{
    unlink(scratch_path(name)); /* ext4 flushes a file that is cut and written again */
    for (char *slash = path + strlen(folder); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, S_IRWXU);
    }
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0)
        give_up(path);
    return path;
}
