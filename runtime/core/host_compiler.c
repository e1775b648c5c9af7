#define _POSIX_C_SOURCE 200809L
#include "core/host_compiler.h"

#include "core/log.h"
#include "core/settings.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

/* Nothing here changes a result beyond fusing multiply and add, as GPUs do. */
static const char *const own_options[] = {"-std=c11",
                                          "-O3",
                                          "-fopenmp-simd",
                                          "-ffp-contract=fast",
                                          "-fno-math-errno",
                                          "-fno-trapping-math",
                                          "-Werror=implicit-function-declaration",
                                          "-Werror=incompatible-pointer-types",
                                          "-DCOOTRT_RUN_TIME",
                                          "-fPIC",
                                          "-shared",
                                          "-Wl,-z,defs",
                                          "-Wl,-Bsymbolic",
                                          NULL};

/* A private folder for one run, and the files in it. The compiler works there, since it takes
 * libraries from its working directory, and tools too if PATH has an empty entry. */
typedef struct {
    char folder[PATH_SIZE], source[PATH_SIZE], object[PATH_SIZE], log[PATH_SIZE];
} workspace;

static bool is_program(const char *path)
{
    struct stat facts;
    return *path == '/' && stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
           access(path, X_OK) == 0;
}

/* Relative folders are passed over: they would run whatever is in the working directory. */
static bool search(const char *name, char path[PATH_SIZE])
{
    if (strchr(name, '/'))
        return snprintf(path, PATH_SIZE, "%s", name) < PATH_SIZE && is_program(path);
    const char *folders = system_variable("PATH");
    for (folders = folders ? folders : "/usr/bin:/bin"; *folders; folders += *folders == ':') {
        int length = (int)strcspn(folders, ":");
        if (length > 0 && snprintf(path, PATH_SIZE, "%.*s/%s", length, folders, name) < PATH_SIZE &&
            is_program(path))
            return true;
        folders += length;
    }
    return false;
}

cootrt_status host_compiler_find(host_compiler *c)
{
    char named[PATH_SIZE];
    settings_value("cpu.compiler", named, sizeof named);
    if (*named && !search(named, c->path))
        return FAIL(COOTRT_ERROR_CONFIG,
                    "cpu.compiler is \"%s\", which is neither a program's full path nor the name "
                    "of one in PATH",
                    named);
    if (*named || search("cc", c->path) || search("gcc", c->path) || search("clang", c->path))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_UNSUPPORTED,
                "your own kernels need a C compiler to run on a CPU, and PATH has no cc, gcc or "
                "clang. Install one, or name it in cpu.compiler");
}

static void add_words(blob *text, const char *const *words)
{
    for (; *words; words++)
        blob_print(text, " %s", *words);
}

/* Asking for its version would cost a process at every start. An upgrade changes its date. */
void host_compiler_identify(const host_compiler *c, blob *toolchain)
{
    struct stat facts = {0};
    struct utsname system = {0};
    stat(c->path, &facts);
    uname(&system);
    blob_print(toolchain, "%s of %lld bytes from %lld on %s", c->path, (long long)facts.st_size,
               (long long)facts.st_mtime, system.machine);
    add_words(toolchain, own_options);
    add_words(toolchain, c->options);
}

static bool open_workspace_in(const char *parent, workspace *w)
{
    if (!parent || *parent != '/' || strlen(parent) > PATH_SIZE / 2)
        return false;
    *w = (workspace){.folder = ""};
    text_append(w->folder, PATH_SIZE, "%s/cootrt-XXXXXX", parent);
    if (!mkdtemp(w->folder))
        return false;
    text_append(w->source, PATH_SIZE, "%s/kernels.c", w->folder);
    text_append(w->object, PATH_SIZE, "%s/kernels.so", w->folder);
    text_append(w->log, PATH_SIZE, "%s/log", w->folder);
    return true;
}

static cootrt_status remove_file(const char *path, void *unused)
{
    unlink(path);
    return COOTRT_OK;
}

/* Listing it takes memory, so that is left for what a user's option has put there. */
static void remove_workspace(const workspace *w)
{
    unlink(w->source);
    unlink(w->object);
    unlink(w->log);
    if (rmdir(w->folder) != 0 && system_each_file(w->folder, "", remove_file, NULL) == COOTRT_OK)
        rmdir(w->folder);
}

static cootrt_status write_source(const char *path, const char *source)
{
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    bool written = file >= 0 && write_whole(file, source, strlen(source));
    if (file >= 0 && close(file) == 0 && written)
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_COMPILE, "cannot write %s: %s", path, strerror(errno));
}

static void add_arguments(blob *list, const char *const *words)
{
    for (; *words; words++)
        blob_add(list, words, sizeof *words);
}

/* A host that reaps or ignores its children takes the status away, and leaves it at 0. */
static cootrt_status execute(const host_compiler *c, const cootrt_plugin_program *program,
                             const workspace *w, int *status)
{
    blob list = {0};
    add_arguments(&list, (const char *[]){c->path, w->source, "-o", w->object, NULL});
    add_arguments(&list, own_options);
    if (program->flags & COOTRT_PROGRAM_UNFUSED)
        add_arguments(&list, (const char *[]){"-ffp-contract=off", NULL});
    add_arguments(&list, c->options);
    add_arguments(&list, program->options);
    blob_add(&list, (const char *[]){"-lm", NULL}, 2 * sizeof(char *));
    pid_t child;
    int failure =
        list.failed ? ENOMEM : system_spawn((char *const *)list.data, w->folder, w->log, &child);
    free(list.data);
    if (failure)
        return error_set(failure == ENOMEM ? COOTRT_ERROR_MEMORY : COOTRT_ERROR_COMPILE,
                         "cannot start %s: %s", c->path, strerror(failure));
    while (waitpid(child, status, 0) < 0 && errno == EINTR)
        continue;
    return COOTRT_OK;
}

static cootrt_status compile_in(const workspace *w, const host_compiler *c,
                                const cootrt_plugin_program *program, blob *object)
{
    int status = 0;
    TRY(write_source(w->source, program->source));
    TRY(execute(c, program, w, &status));
    if (status == 0 && blob_load(object, w->object, SIZE_MAX))
        return COOTRT_OK;
    if (object->failed)
        return FAIL_HOST_MEMORY();
    blob log = {0};
    error_set(COOTRT_ERROR_COMPILE, "%s cannot compile \"%s\":\n%s", c->path, program->name,
              blob_load(&log, w->log, SIZE_MAX) && log.size ? log.data
                                                            : "it ended without a message");
    free(log.data);
    return COOTRT_ERROR_COMPILE;
}

cootrt_status host_compiler_run(const host_compiler *c, const cootrt_plugin_program *program,
                                blob *object)
{
    workspace w;
    if (!open_workspace_in(system_variable("TMPDIR"), &w) && !open_workspace_in("/tmp", &w))
        return FAIL(COOTRT_ERROR_COMPILE,
                    "cannot make a folder in TMPDIR or /tmp to compile in: %s", strerror(errno));
    log_message(COOTRT_LOG_DEBUG, "%s compiles \"%s\"", c->path, program->name);
    cootrt_status status = compile_in(&w, c, program, object);
    remove_workspace(&w);
    return status;
}
