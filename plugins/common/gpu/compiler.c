#define _POSIX_C_SOURCE 200809L
#include "common/gpu/compiler.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define LANGUAGE_OPTION "-std=c++17"

enum {
    MOST_OPTIONS = 128
};

/* What the compiler has made of a program. */
typedef struct {
    gpu_result result;
    char *text; /* the code or, after a failure, the log; or NULL */
    size_t size;
    char code[48]; /* the result, in words */
} output;

bool compiler_open(compiler *c, const char *soname, const char *first, const char *last)
{
    static const library_symbol symbols[] = {COMPILER_FUNCTIONS(AS_COMPILER_SYMBOL)};
    if (!library_open(&c->library, soname, first, last, symbols, COUNT_OF(symbols), &c->call))
        return false;
    if (c->call.version(&c->major, &c->minor) == 0)
        return true;
    snprintf(c->library.problem, sizeof c->library.problem, "%s gives no version", soname);
    return false;
}

/* NVRTC 11.7 to 12.6 leaves the thread's locale, or the process's numeric one, set to "C". */
static gpu_result compile_keeping_locale(const compiler_functions *call, gpu_source source,
                                         int count, const char **options)
{
    locale_t of_thread = uselocale((locale_t)0);
    char numeric[256];
    snprintf(numeric, sizeof numeric, "%s", setlocale(LC_NUMERIC, NULL));
    gpu_result result = call->compile(source, count, options);
    if (strcmp(numeric, setlocale(LC_NUMERIC, NULL)) != 0)
        setlocale(LC_NUMERIC, numeric);
    uselocale(of_thread);
    return result;
}

static gpu_result fetch(gpu_source source, gpu_result (*get_size)(gpu_source, size_t *),
                        gpu_result (*get)(gpu_source, char *), output *out)
{
    gpu_result result = get_size(source, &out->size);
    if (result != 0)
        return result;
    out->text = calloc(++out->size, 1);
    return out->text ? get(source, out->text) : COMPILER_OUT_OF_MEMORY;
}

static gpu_result translate(const cootrt_host *host, const target *t,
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
    gpu_result result = call->create(&source, program->source, "kernels", 0, NULL, NULL);
    if (result != 0)
        return result;
    result = compile_keeping_locale(call, source, count, options);
    if (result == 0)
        result = fetch(source, t->code_size, t->code, out);
    else if (fetch(source, call->log_size, call->log, out) == COMPILER_OUT_OF_MEMORY)
        result = COMPILER_OUT_OF_MEMORY;
    call->destroy(&source);
    return result;
}

/* A failure of the compiler is left in `out`, and sets no message. */
static cootrt_status obtain(const cootrt_host *host, const target *t,
                            const cootrt_plugin_program *program, cootrt_code_callback *take,
                            void *user, output *out)
{
    const library *lib = &t->compiler->library;
    char toolchain[sizeof lib->path + 256];
    snprintf(toolchain, sizeof toolchain, "%s %s, driver %d, %s " LANGUAGE_OPTION, lib->path,
             lib->stamp, t->driver_version, t->option);
    if (host->cache_load(program, toolchain, take, user))
        return COOTRT_OK;
    if ((out->result = translate(host, t, program, out)))
        return COOTRT_ERROR_COMPILE;
    REQUIRE(take(out->text, (int64_t)out->size, user));
    host->cache_store(program, toolchain, out->text, (int64_t)out->size);
    return COOTRT_OK;
}

/* It is the source's fault only if there is a log. */
static cootrt_status status_of(const output *out)
{
    return out->result == COMPILER_OUT_OF_MEMORY ? COOTRT_ERROR_MEMORY
           : out->text && *out->text             ? COOTRT_ERROR_COMPILE
                                                 : COOTRT_ERROR_DEVICE;
}

static const char *cause_of(output *out)
{
    snprintf(out->code, sizeof out->code, COMPILER_NAME " gives status %u", out->result);
    return status_of(out) == COOTRT_ERROR_MEMORY    ? "out of host memory"
           : status_of(out) == COOTRT_ERROR_COMPILE ? out->text
                                                    : out->code;
}

cootrt_status compiler_run(const cootrt_host *host, const target *t,
                           const cootrt_plugin_program *program, cootrt_code_callback *take,
                           void *user)
{
    for (int count = 0; program->options[count]; count++)
        if (count == MOST_OPTIONS)
            return host->fail(COOTRT_ERROR_UNSUPPORTED, "there are more than %d options", count);
    output out = {0};
    cootrt_status status = obtain(host, t, program, take, user, &out);
    if (out.result != 0)
        status = host->fail(status_of(&out), COMPILER_NAME " cannot compile \"%s\":\n%s",
                            program->name, cause_of(&out));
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
                 cause_of(&out));
    free(out.text);
    return works;
}
