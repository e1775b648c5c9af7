#define _XOPEN_SOURCE 700
#include "sht/output.h"

#include "common/tool.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static char destination[PATH_MAX], temporary[PATH_MAX + 8];

static void remove_temporary(void)
{
    if (*temporary)
        unlink(temporary);
}

static void remove_and_die(int number)
{
    remove_temporary();
    signal(number, SIG_DFL);
    raise(number);
}

static __attribute__((noreturn)) void fail_to_write(void)
{
    tool_fail("cannot write %s: %s", destination, strerror(errno));
}

static FILE *open_temporary(mode_t mode)
{
    const int fatal[] = {SIGHUP, SIGINT, SIGTERM, SIGPIPE};
    for (int i = 0; i < COUNT_OF(fatal); i++)
        if (signal(fatal[i], remove_and_die) == SIG_IGN)
            signal(fatal[i], SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is an error like a full disk */
    atexit(remove_temporary);

    snprintf(temporary, sizeof temporary, "%s.XXXXXX", destination);
    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return NULL;
    fchmod(descriptor, mode);
    return fdopen(descriptor, "wb");
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

void output_check_apart(const char *path, const char *input_path)
{
    struct stat old, other;
    if (stat(path, &old) == 0 && stat(input_path, &other) == 0 && is_same_file(&old, &other))
        tool_fail("the output %s is the input; name another file", path);
}

FILE *output_open(const char *path)
{
    struct stat old, other;
    bool exists = stat(path, &old) == 0;
    if (!exists && lstat(path, &other) == 0)
        tool_fail("the output %s is a symbolic link that leads nowhere", path);
    if (!exists || !realpath(path, destination)) /* a symbolic link stays one */
        snprintf(destination, sizeof destination, "%s", path);
    if (strcmp(path, "-") == 0 ||
        (exists && fstat(STDOUT_FILENO, &other) == 0 && is_same_file(&old, &other)))
        return stdout;
    if (exists && access(path, W_OK) != 0)
        fail_to_write();

    mode_t mask = umask(0);
    umask(mask);
    FILE *file = exists && !S_ISREG(old.st_mode)
                     ? fopen(path, "wb") /* a pipe or a device cannot be replaced */
                     : open_temporary(exists ? old.st_mode & 0777 : 0666 & ~mask);
    if (!file)
        fail_to_write();
    return file;
}

void output_commit(FILE *file)
{
    if (fflush(file) != 0 || ferror(file) || (*temporary && fsync(fileno(file)) != 0) ||
        (file != stdout && fclose(file) != 0) ||
        (*temporary && rename(temporary, destination) != 0))
        fail_to_write();
    *temporary = '\0';
}

bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}
