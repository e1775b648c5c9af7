/* Fetching a kernel, with the signature that its companion writes down. */
#include "core/dispatch.h"
#include "core/error.h"
#include "kernel/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cootrt_status find_function(const cootrt_kernel *k, const char *prefix,
                                   const cootrt_plugin_function **function)
{
    const cootrt_program *p = k->program;
    char symbol[sizeof k->name + 32];
    snprintf(symbol, sizeof symbol, "%s%s", prefix, k->name);
    cootrt_status status =
        p->device->table->function(p->device->handle, p->module, symbol, function);
    if (status != COOTRT_ERROR_ARGUMENT)
        return status;
    return FAIL(status, "\"%s\" has no kernel \"%s\"%s", p->name, k->name,
                p->language ? " with a COOTRT_EXPORT" : "");
}

static cootrt_status ask_companion(cootrt_context *context, const cootrt_plugin_function *companion,
                                   cootrt_memory answer, cootrt_signature *signature)
{
    const device *d = context->device;
    cootrt_plugin_launch launch = {.struct_size = sizeof launch,
                                   .groups = {1, 1, 1},
                                   .threads = {1, 1, 1},
                                   .language = d->info.native_language,
                                   .argument_count = 1,
                                   .arguments = &BY_MEMORY(answer)};
    TRY(context_upload(context, signature, answer, sizeof *signature));
    TRY(d->table->launch(context->queue, companion, &launch));
    return context_download(context, answer, signature, sizeof *signature);
}

static cootrt_status read_signature(cootrt_kernel *k)
{
    const cootrt_plugin_function *companion;
    cootrt_context *context;
    cootrt_memory answer = {0};
    TRY(find_function(k, "cootrt_signature_", &companion));
    TRY(context_open_on(k->program->device, &context));
    cootrt_status status = device_alloc(context->device, sizeof k->signature, &answer);
    if (status == COOTRT_OK)
        status = ask_companion(context, companion, answer, &k->signature);
    device_free(context->device, &answer);
    cootrt_close(context);
    return status;
}

static cootrt_status check_signature(const cootrt_kernel *k)
{
    const cootrt_device_info *info = &k->program->device->info;
    const int *size = k->signature.group_size;
    if (size[0] < 1 || size[1] < 1 || size[2] < 1 ||
        (double)size[0] * size[1] * size[2] > info->max_threads)
        return FAIL(COOTRT_ERROR_UNSUPPORTED,
                    "%s has groups of %dx%dx%d threads, but %s takes 1 to %d", k->name, size[0],
                    size[1], size[2], info->id, info->max_threads);
    if (k->signature.count > COOTRT_MOST_PARAMETERS)
        return FAIL(COOTRT_ERROR_UNSUPPORTED, "%s has %d parameters, and the most is %d", k->name,
                    k->signature.count, COOTRT_MOST_PARAMETERS);
    return COOTRT_OK;
}

static cootrt_status load(cootrt_kernel *k)
{
    TRY(read_signature(k));
    TRY(check_signature(k));
    for (int i = 0; i < k->signature.count; i++) {
        char *name = k->signature.parameters[i].name;
        name[COOTRT_NAME_SIZE - 1] = '\0';
        /* PoCL's headers rename whatever is called like a built-in function, such as `length`. */
        k->parameter_names[i] = name + (strncmp(name, "_cl_", 4) == 0 ? 4 : 0);
    }
    return find_function(k, k->program->language ? "" : KERNEL_PREFIX, &k->function);
}

static cootrt_status find_or_load(cootrt_program *p, const char *name, const cootrt_kernel **found)
{
    cootrt_kernel *k = p->kernels;
    while (k && strcmp(k->name, name) != 0)
        k = k->next;
    if (!k) {
        if (!(k = malloc(sizeof *k)))
            return FAIL_HOST_MEMORY();
        *k = (cootrt_kernel){.next = p->kernels, .program = p};
        text_append(k->name, sizeof k->name, "%s", name);
        cootrt_status status = load(k);
        if (status != COOTRT_OK) {
            free(k);
            return status;
        }
        p->kernels = k;
    }
    *found = k;
    return COOTRT_OK;
}

static cootrt_status fetch(cootrt_program *program, const char *name, const cootrt_kernel **kernel)
{
    if (!program || !name || !kernel)
        return FAIL_NULL(!program ? "program" : !name ? "name" : "kernel");
    if (strlen(name) >= sizeof(*kernel)->name)
        return FAIL(COOTRT_ERROR_ARGUMENT, "name is longer than %zu bytes",
                    sizeof(*kernel)->name - 1);
    pthread_mutex_lock(&program->lock);
    cootrt_status status = find_or_load(program, name, kernel);
    pthread_mutex_unlock(&program->lock);
    return status;
}

cootrt_status cootrt_program_kernel(cootrt_program *program, const char *name,
                                    const cootrt_kernel **kernel)
{
    return PUBLIC_CALL(__func__, fetch(program, name, kernel));
}
