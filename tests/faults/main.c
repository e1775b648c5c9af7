/* Usage: faults BACKEND FAULT [SCENARIO]
 * Makes each allocation or driver call of each scenario fail in turn. FAULT is allocation, memory
 * (all allocations from one on), call, or card (all calls on a card from one on). */
#define _GNU_SOURCE
#include "stage.h"
#include "trial.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const char *backend;
char selector[32];
fake_controls *fake;

static char temporary[64];

/* Each trial would otherwise load the CPU's BLAS anew. */
static void load_blas(void)
{
    setenv("OPENBLAS_NUM_THREADS", "1", 1);
    dlopen("libblas.so.3", RTLD_NOW | RTLD_GLOBAL);
    dlopen("liblapack.so.3", RTLD_NOW | RTLD_GLOBAL);
}

static bool set_up(void)
{
    static const char *const variables[][2] = {{"COOTRT_CACHE_DIR", stage},
                                               {"COOTRT_CACHE_SIZE", "0"},
                                               {"COOTRT_CPU_COMPILER", SOURCES "/cc"},
                                               {"COOTRT_CPU_THREADS", "1"},
                                               {"REMEMBERED_OBJECTS", stage},
                                               {"TMPDIR", temporary}};
    bool on_cpu = strcmp(backend, "cpu") == 0, on_plugin = strcmp(backend, "fake") == 0;
    snprintf(temporary, sizeof temporary, "%s/tmp", stage);
    if (mkdir(temporary, S_IRWXU) != 0)
        return false;
    for (int i = 0; i < COUNT_OF(variables); i++)
        setenv(variables[i][0], variables[i][1], 1);
    snprintf(selector, sizeof selector, "%s:%d", backend, on_cpu ? 0 : FAILING_CARD);
    if (on_cpu)
        load_blas();
    if (on_plugin)
        setenv("COOTRT_PLUGIN_PATH", DOUBLES, 1);
    return on_cpu || on_plugin || (fake = stage_fake_driver(backend));
}

static int sweep_all(fault_kind kind, const char *wanted)
{
    const scenario *const lists[] = {core_scenarios, algebra_scenarios, harmonic_scenarios, NULL};
    int wrong = 0, swept = 0;
    for (int i = 0; lists[i]; i++)
        for (const scenario *s = lists[i]; s->name; s++)
            if (!(s->flags & (fake ? NEEDS_KERNELS : NEEDS_DRIVER)) &&
                (!wanted || strcmp(s->name, wanted) == 0) && ++swept)
                wrong += sweep(s, kind);
    return wrong + !swept + (kind == ONE_CALL && !wanted ? report_unreached() : 0);
}

int main(int argc, char **argv)
{
    static const char *const words[FAULT_KINDS] = {"allocation", "memory", "call", "card"};
    fault_kind kind = 0;
    while (argc > 2 && kind < FAULT_KINDS && strcmp(words[kind], argv[2]) != 0)
        kind++;
    if (argc < 3 || kind == FAULT_KINDS)
        return fputs("Usage: faults BACKEND FAULT [SCENARIO]\n", stderr), 2;
    backend = argv[1];
    bool passed = stage_make() && set_up() && sweep_all(kind, argv[3]) == 0;
    if (passed && !(passed = rmdir(temporary) == 0))
        fputs("a trial has left a temporary file behind\n", stderr);
    stage_remove();
    _exit(!passed); /* behind heap.c, LeakSanitizer would take the loader's memory for a leak */
}
