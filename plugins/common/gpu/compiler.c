#define _POSIX_C_SOURCE 200809L
#include "common/gpu/compiler.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define LANGUAGE_OPTION "-std=c++17"

enum {
    MOST_OPTIONS = 128
};

/* The code or, after a failure, the log. NULL means that memory ran out. */
typedef struct {
    char *text;
    size_t size;
} output;

bool compiler_open(compiler *c, const char *soname, const char *first, const char *last)
{
    static const library_symbol symbols[] = {COMPILER_FUNCTIONS(AS_COMPILER_SYMBOL)};
    if (!library_open(&c->library, soname, first, last, symbols, COUNT_OF(symbols), &c->call))
        return false;
    c->call.version(&c->major, &c->minor);
    return true;
}

/* NVRTC 11.7 to 12.6 leaves the thread's locale, or the process's numeric one, set to "C". */
static bool compile_keeping_locale(const compiler_functions *call, gpu_source source, int count,
                                   const char **options)
{
    locale_t of_thread = uselocale((locale_t)0);
    char numeric[256];
    snprintf(numeric, sizeof numeric, "%s", setlocale(LC_NUMERIC, NULL));
    bool compiled = call->compile(source, count, options) == 0;
    if (strcmp(numeric, setlocale(LC_NUMERIC, NULL)) != 0)
        setlocale(LC_NUMERIC, numeric);
    uselocale(of_thread);
    return compiled;
}

static bool fetch(gpu_source source, gpu_result (*get_size)(gpu_source, size_t *),
                  gpu_result (*get)(gpu_source, char *), output *out)
{
    bool sized = get_size(source, &out->size) == 0;
    out->size = sized ? out->size + 1 : 1;
    out->text = calloc(out->size, 1);
    return sized && out->text && get(source, out->text) == 0;
}

static bool translate(const cootrt_host *host, const target *t,
                      const cootrt_plugin_program *program, output *out)
{
    const compiler_functions *call = &t->compiler->call;
    const char *options[MOST_OPTIONS + 3] = {t->option, LANGUAGE_OPTION};
    int count = 2;
    if (program->flags & COOTRT_PROGRAM_UNFUSED)
        options[count++] = PICK("--fmad=false", "-ffp-contract=off");
    for (const char *const *option = program->options; *option; option++)
        options[strstr(*option, "-std=") ? 1 : count++] = *option; /* NVRTC takes only one */
    host->log(COOTRT_LOG_DEBUG, COMPILER_NAME " compiles \"%s\" with %s", program->name, t->option);
    gpu_source source;
    if (call->create(&source, program->source, "kernels", 0, NULL, NULL) != 0)
        return false;
    bool compiled = compile_keeping_locale(call, source, count, options);
    bool fetched = compiled ? fetch(source, t->code_size, t->code, out)
                            : fetch(source, call->log_size, call->log, out);
    call->destroy(&source);
    return compiled && fetched;
}

/* A failure to compile leaves the log in `out`, and sets no message. */
static cootrt_status obtain(const cootrt_host *host, const target *t,
                            const cootrt_plugin_program *program, cootrt_code_taker *take,
                            void *user, output *out)
{
    const library *lib = &t->compiler->library;
    char toolchain[sizeof lib->path + 256];
    snprintf(toolchain, sizeof toolchain, "%s %s, driver %d, %s " LANGUAGE_OPTION, lib->path,
             lib->stamp, t->driver_version, t->option);
    if (host->cache_load(program, toolchain, take, user))
        return COOTRT_OK;
    if (!translate(host, t, program, out))
        return COOTRT_ERROR_COMPILE;
    REQUIRE(take(out->text, (int64_t)out->size, user));
    host->cache_store(program, toolchain, out->text, (int64_t)out->size);
    return COOTRT_OK;
}

cootrt_status compiler_run(const cootrt_host *host, const target *t,
                           const cootrt_plugin_program *program, cootrt_code_taker *take,
                           void *user)
{
    for (int count = 0; program->options[count]; count++)
        if (count == MOST_OPTIONS)
            return host->fail(COOTRT_ERROR_UNSUPPORTED, "there are more than %d options", count);
    output out = {0};
    cootrt_status status = obtain(host, t, program, take, user, &out);
    if (status == COOTRT_ERROR_COMPILE)
        status = out.text ? host->fail(status, COMPILER_NAME " cannot compile \"%s\":\n%s",
                                       program->name, out.text)
                          : fail_host_memory(host);
    free(out.text);
    return status;
}

static cootrt_status ignore(const void *code, int64_t bytes, void *user)
{
    return COOTRT_OK;
}

bool compiler_works(const cootrt_host *host, const target *t, char *problem, size_t size)
{
    const cootrt_plugin_program trial = {.struct_size = sizeof trial,
                                         .name = "trial",
                                         .source = "__global__ void trial() {}",
                                         .options = (const char *[]){NULL}};
    output out = {0};
    bool works = obtain(host, t, &trial, ignore, NULL, &out) == COOTRT_OK;
    if (!works)
        snprintf(problem, size, "%.100s cannot compile: %.380s", t->compiler->library.path,
                 out.text ? out.text : "out of memory");
    free(out.text);
    return works;
}
