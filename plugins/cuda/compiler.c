/* NVRTC: finding it, matching it to a card and a driver, and compiling with it. */
#define _GNU_SOURCE
#include "cuda/cuda.h"

#include <dlfcn.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define AS_SYMBOL(symbol, parameters) {#symbol, offsetof(nvrtc_functions, symbol)},
#define PIP_FOLDERS "/lib/python3*/*-packages/nvidia/*/lib"

enum {
    MOST_DEFINITIONS = 16
};

static const char *const sonames[NVRTC_MAJORS] = {"libnvrtc.so.13", "libnvrtc.so.12",
                                                  "libnvrtc.so.11.2"};

/* Where toolkits, conda and pip put it. */
static void usual_folders(char *folders, size_t size)
{
    static const char *const below[][2] = {
        {"CUDA_HOME", "/lib64"},       {"CUDA_PATH", "/lib64"},
        {"CONDA_PREFIX", "/lib"},      {"VIRTUAL_ENV", PIP_FOLDERS},
        {"CONDA_PREFIX", PIP_FOLDERS}, {"HOME", "/.local" PIP_FOLDERS}};
    size_t used = 0;
    for (int i = 0; i < COUNT_OF(below); i++) {
        const char *root = secure_getenv(below[i][0]);
        if (root && *root && strlen(root) < size / 16)
            used += (size_t)snprintf(folders + used, size - used, "%s%s:", root, below[i][1]);
    }
    snprintf(folders + used, size - used,
             "/usr/local/cuda*/lib64:/opt/cuda/lib64:/usr/local" PIP_FOLDERS ":/usr" PIP_FOLDERS);
}

/* NVRTC opens its builtins by name alone, and not every package lets the loader find them. */
static void load_builtins(const compiler *c)
{
    const char *slash = strrchr(c->library.path, '/');
    char path[sizeof c->library.path + 64];
    if (!slash)
        return;
    snprintf(path, sizeof path, "%.*s/libnvrtc-builtins.so.%d.%d", (int)(slash - c->library.path),
             c->library.path, c->version / 1000, c->version % 1000 / 10);
    dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

/* NVRTC 11.7 to 12.6 leaves the thread's locale, or the process's numeric one, set to "C". */
static bool compile_keeping_locale(const nvrtc_functions *call, cu_source program, int option_count,
                                   const char *const *options)
{
    locale_t of_thread = uselocale((locale_t)0);
    char numeric[256];
    snprintf(numeric, sizeof numeric, "%s", setlocale(LC_NUMERIC, NULL));
    bool compiled = call->nvrtcCompileProgram(program, option_count, options) == 0;
    if (strcmp(numeric, setlocale(LC_NUMERIC, NULL)) != 0)
        setlocale(LC_NUMERIC, numeric);
    uselocale(of_thread);
    return compiled;
}

static char *fetch(cu_source program, cu_result (*get_size)(cu_source, size_t *),
                   cu_result (*get)(cu_source, char *))
{
    size_t size = 0;
    get_size(program, &size);
    char *text = calloc(size + 1, 1);
    if (text)
        get(program, text);
    return text;
}

/* On failure, *text is the log instead of the code. NULL means that memory ran out. */
static bool run_nvrtc(const target *t, const char *name, const char *source,
                      const char *const *options, int option_count, char **text)
{
    const nvrtc_functions *call = &t->compiler->call;
    cu_source program;
    *text = NULL;
    if (call->nvrtcCreateProgram(&program, source, name, 0, NULL, NULL) != 0)
        return false;
    bool compiled = compile_keeping_locale(call, program, option_count, options);
    if (!compiled)
        *text = fetch(program, call->nvrtcGetProgramLogSize, call->nvrtcGetProgramLog);
    else if (t->as_ptx)
        *text = fetch(program, call->nvrtcGetPTXSize, call->nvrtcGetPTX);
    else
        *text = fetch(program, call->nvrtcGetCUBINSize, call->nvrtcGetCUBIN);
    call->nvrtcDestroyProgram(&program);
    return compiled && *text;
}

/* A compiler that cannot compile must not make a card look usable. */
static bool passes_trial(compiler *c)
{
    char *text;
    bool passed = run_nvrtc(&(target){.compiler = c, .as_ptx = true}, "trial",
                            "__global__ void trial() {}", NULL, 0, &text);
    if (!passed)
        snprintf(c->library.problem, sizeof c->library.problem, "NVRTC %d cannot compile: %.400s",
                 c->version / 1000, text ? text : "out of memory");
    free(text);
    return passed;
}

const compiler *cuda_compiler(cootrt_backend *backend, int index)
{
    static const library_symbol symbols[] = {NVRTC_FUNCTIONS(AS_SYMBOL)};
    compiler *c = &backend->compilers[index];
    if (c->tried)
        return c;
    c->tried = true;

    char configured[4096], usual[8192];
    backend->host->setting("cuda.library_path", configured, sizeof configured);
    usual_folders(usual, sizeof usual);
    if (!library_open(&c->library, sonames[index], configured, usual, symbols, COUNT_OF(symbols),
                      &c->call))
        return c;
    int major = 0, minor = 0;
    c->call.nvrtcVersion(&major, &minor);
    c->version = 1000 * major + 10 * minor;
    load_builtins(c);
    c->works = c->call.nvrtcGetNumSupportedArchs(&c->architecture_count) == 0 &&
               c->architecture_count <= MOST_ARCHITECTURES &&
               c->call.nvrtcGetSupportedArchs(c->architectures) == 0 && passes_trial(c);
    return c;
}

/* A driver runs machine code of its own major version or older, but PTX only up to its minor. */
static bool fit_target(const compiler *c, int architecture, int driver, target *t, char *problem,
                       size_t size)
{
    *t = (target){.compiler = c};
    for (int i = 0; i < c->architecture_count; i++)
        if (c->architectures[i] <= architecture && c->architectures[i] > t->architecture)
            t->architecture = c->architectures[i];
    t->as_ptx = t->architecture != architecture;

    int major = c->version / 1000, minor = c->version % 1000 / 10;
    if (!t->architecture)
        snprintf(problem, size,
                 "NVRTC %d.%d starts at sm_%d, and the card is sm_%d: install an older NVRTC",
                 major, minor, c->architectures[0], architecture);
    else if (t->as_ptx ? c->version > driver : major > driver / 1000)
        snprintf(problem, size,
                 "NVRTC %d.%d is newer than the driver, which is for CUDA %d.%d: update the "
                 "driver, or install an older NVRTC",
                 major, minor, driver / 1000, driver % 1000 / 10);
    else
        return true;
    return false;
}

bool cuda_choose_target(cootrt_backend *backend, int architecture, target *chosen, char *problem,
                        size_t size)
{
    for (int i = 0; i < NVRTC_MAJORS; i++) {
        const compiler *c = cuda_compiler(backend, i);
        if (c->works &&
            fit_target(c, architecture, backend->driver_version, chosen, problem, size)) {
            problem[0] = '\0';
            return true;
        }
    }
    return false;
}

cootrt_status cuda_translate(const cootrt_host *host, const target *t, const char *name,
                             const char *source, const char *const *definitions, char **image)
{
    char texts[MOST_DEFINITIONS + 1][128];
    const char *options[MOST_DEFINITIONS + 2] = {"--std=c++17", texts[0]};
    snprintf(texts[0], sizeof *texts, "--gpu-architecture=%s_%d", t->as_ptx ? "compute" : "sm",
             t->architecture);
    int count = 0;
    for (; definitions[count]; count++) {
        if (count == MOST_DEFINITIONS || snprintf(texts[count + 1], sizeof *texts, "-D%s",
                                                  definitions[count]) >= (int)sizeof *texts)
            return host->fail(COOTRT_ERROR_UNSUPPORTED,
                              "\"%s\" has too many or too long definitions", name);
        options[count + 2] = texts[count + 1];
    }
    host->log(COOTRT_LOG_DEBUG, "NVRTC compiles \"%s\" with %s", name, texts[0]);
    if (run_nvrtc(t, name, source, options, count + 2, image))
        return COOTRT_OK;
    if (!*image)
        return fail_host_memory(host);
    host->fail(COOTRT_ERROR_COMPILE, "NVRTC cannot compile \"%s\":\n%s", name, *image);
    free(*image);
    return COOTRT_ERROR_COMPILE;
}
