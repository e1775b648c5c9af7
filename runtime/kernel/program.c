/* Building a user's program. */
#include "kernel/program.h"

#include "core/blob.h"
#include "core/context.h"
#include "core/sized.h"

#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

extern const unsigned char prelude_source[], companion_source[];

static const char *const nothing[] = {NULL};

size_t identifier_length(const char *text)
{
    if (*text >= '0' && *text <= '9')
        return 0;
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static cootrt_status check_language(const device *d, int32_t language)
{
    static const char *const names[] = {"portable", "CUDA C", "HIP", "OpenCL C"};
    if (language < 0 || language >= LENGTH(names))
        return FAIL(COOTRT_ERROR_ARGUMENT, "language is %d, which is no cootrt_language", language);
    if (language != COOTRT_LANGUAGE_PORTABLE && language != d->info.native_language)
        return FAIL(COOTRT_ERROR_UNSUPPORTED, "the source is %s, which %s does not compile",
                    names[language], d->info.id);
    return COOTRT_OK;
}

static cootrt_status check_definition(const char *definition)
{
    size_t length = identifier_length(definition);
    if (length > 0 && strchr("=(", definition[length]) && !strpbrk(definition, "\r\n"))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT,
                "the definition \"%s\" is not NAME or NAME=VALUE on one line", definition);
}

static cootrt_status read_desc(const cootrt_context *context, const cootrt_program_desc *given,
                               cootrt_program_desc *desc)
{
    TRY(sized_read("desc", given, SIZE_THROUGH(cootrt_program_desc, reserved), desc, sizeof *desc));
    if (!desc->source)
        return FAIL_NULL("desc->source");
    if (desc->reserved)
        return FAIL(COOTRT_ERROR_ARGUMENT, "desc->reserved is %d, not 0", desc->reserved);
    desc->name = desc->name ? desc->name : "source";
    desc->definitions = desc->definitions ? desc->definitions : nothing;
    desc->options = desc->options ? desc->options : nothing;
    desc->source += strncmp(desc->source, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    for (const char *const *definition = desc->definitions; *definition; definition++)
        TRY(check_definition(*definition));
    return check_language(context->device, desc->language);
}

/* It goes between the quotes of a #line. */
static void copy_name(const char *given, char *name, size_t size)
{
    text_append(name, size, "%s", given);
    for (; *name; name++)
        if (*name == '"' || *name == '\\' || (unsigned char)*name < ' ')
            *name = '_';
}

/* Definitions come after the prelude, which they therefore cannot disturb. */
static void compose(const cootrt_program_desc *desc, const char *name, blob *text)
{
    blob_print(text, "%s#line 1 \"definitions\"\n",
               desc->language == COOTRT_LANGUAGE_PORTABLE ? prelude_source : companion_source);
    for (const char *const *definition = desc->definitions; *definition; definition++) {
        int length = (int)strcspn(*definition, "=");
        const char *rest = *definition + length;
        blob_print(text, "#define %.*s %s\n", length, *definition, *rest ? rest + 1 : "1");
    }
    blob_print(text, "#line 1 \"%s\"\n%s\n", name, desc->source);
}

static bool reads_files(const cootrt_program_desc *desc)
{
    for (const char *hash = desc->source; (hash = strchr(hash, '#')); hash++)
        if (strncmp(hash + 1 + strspn(hash + 1, " \t"), "include", 7) == 0)
            return true;
    for (const char *const *option = desc->options; *option; option++)
        if (strstr(*option, "include") || **option != '-')
            return true;
    return false;
}

static cootrt_status compile(const cootrt_program_desc *desc, cootrt_program *p)
{
    blob text = {0};
    compose(desc, p->name, &text);
    cootrt_plugin_program whole = {.struct_size = sizeof whole,
                                   .name = p->name,
                                   .source = text.data,
                                   .options = desc->options,
                                   .language = desc->language,
                                   .flags = reads_files(desc) ? COOTRT_PROGRAM_UNCACHED : 0};
    const device *d = p->device;
    cootrt_status status =
        text.failed ? FAIL_HOST_MEMORY() : d->table->compile(d->handle, &whole, &p->module);
    free(text.data);
    if (status == COOTRT_ERROR_COMPILE && !device_has_f64(d))
        return FAIL(status, "%s has no f64, in case that is the cause. %s", d->info.id,
                    cootrt_last_error());
    return status;
}

static cootrt_status build(cootrt_context *context, const cootrt_program_desc *given,
                           cootrt_program **program)
{
    if (!context || !program)
        return FAIL_NULL(context ? "program" : "context");
    cootrt_program_desc desc;
    TRY(read_desc(context, given, &desc));
    cootrt_program *p = malloc(sizeof *p);
    if (!p)
        return FAIL_HOST_MEMORY();
    *p = (cootrt_program){.device = context->device, .language = desc.language};
    copy_name(desc.name, p->name, sizeof p->name);
    cootrt_status status = compile(&desc, p);
    if (status != COOTRT_OK) {
        free(p);
        return status;
    }
    device_retain(p->device);
    pthread_mutex_init(&p->lock, NULL);
    *program = p;
    return COOTRT_OK;
}

cootrt_status cootrt_program_build(cootrt_context *context, const cootrt_program_desc *desc,
                                   cootrt_program **program)
{
    return PUBLIC_CALL(__func__, build(context, desc, program));
}

void cootrt_program_destroy(cootrt_program *program)
{
    if (!program || !gate_enter())
        return;
    device *d = program->device;
    device_finish(d);
    d->table->module_destroy(d->handle, program->module);
    while (program->kernels) {
        cootrt_kernel *kernel = program->kernels;
        program->kernels = kernel->next;
        free(kernel);
    }
    pthread_mutex_destroy(&program->lock);
    free(program);
    device_release(d);
    gate_leave();
}
