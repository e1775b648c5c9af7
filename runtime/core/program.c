#include "core/program.h"

#include "core/log.h"

#include <stdlib.h>
#include <string.h>

typedef struct module {
    struct module *next;
    const cootrt_plugin_program *program;
    cootrt_plugin_module *handle;
    const cootrt_plugin_function *functions[];
} module;

static cootrt_status find_or_compile(device *d, const cootrt_plugin_program *program,
                                     module **found)
{
    for (*found = d->modules; *found; *found = (*found)->next)
        if ((*found)->program == program)
            return COOTRT_OK;

    module *m = malloc(sizeof *m + (size_t)program->entry_count * sizeof(void *));
    if (!m)
        return FAIL_HOST_MEMORY();
    log_message(COOTRT_LOG_DEBUG, "loading the kernels \"%s\" on %s", program->name, d->info.id);
    cootrt_status status = d->table->compile(d->handle, program, &m->handle, m->functions);
    if (status != COOTRT_OK) {
        free(m);
        return status;
    }
    m->program = program;
    m->next = d->modules;
    *found = d->modules = m;
    return COOTRT_OK;
}

static cootrt_status launch_on_device(cootrt_context *context, const cootrt_plugin_program *program,
                                      int entry, const cootrt_plugin_launch *launch)
{
    device *d = context->device;
    module *m;
    pthread_mutex_lock(&d->modules_lock);
    cootrt_status status = find_or_compile(d, program, &m);
    pthread_mutex_unlock(&d->modules_lock);
    TRY(status);
    return d->table->launch(context->queue, m->functions[entry], launch);
}

cootrt_status program_launch(cootrt_context *context, const cootrt_plugin_program *program,
                             const char *kernel, int64_t groups,
                             const cootrt_plugin_argument *arguments, int argument_count)
{
    int index = 0;
    while (index < program->entry_count && strcmp(program->entries[index].name, kernel) != 0)
        index++;
    const cootrt_plugin_kernel *entry = &program->entries[index];
    if (index == program->entry_count || entry->argument_count != argument_count)
        return FAIL(COOTRT_ERROR_ARGUMENT, "\"%s\" has no kernel %s with %d arguments",
                    program->name, kernel, argument_count);

    cootrt_plugin_launch launch = {.struct_size = sizeof launch,
                                   .groups = {groups, 1, 1},
                                   .argument_count = argument_count,
                                   .arguments = arguments};
    memcpy(launch.threads, entry->threads, sizeof launch.threads);
    if (context && groups > 0)
        return launch_on_device(context, program, index, &launch);
    for (int64_t group = 0; group < groups; group++)
        entry->run(&launch, group);
    return COOTRT_OK;
}

void program_unload_all(device *d)
{
    while (d->modules) {
        module *m = d->modules;
        d->modules = m->next;
        d->table->module_destroy(d->handle, m->handle);
        free(m);
    }
}
