#include "core/program.h"

#include "core/blob.h"
#include "core/log.h"

#include <stdlib.h>
#include <string.h>

/* A program that writes numbers into its formulas makes a new module for each. */
enum {
    MOST_KEPT = 128
};

/* A device lists them by their latest use. */
typedef struct module {
    struct module *next;
    const unsigned char *source;
    blob definitions;
    atomic_int launching;
    bool pinned; /* a built-in one, which a captured graph may launch at any time */
    cootrt_plugin_module *handle;
    const cootrt_plugin_function *functions[];
} module;

static void destroy(device *d, module *m)
{
    if (m->handle)
        d->table->module_destroy(d->handle, m->handle);
    free(m->definitions.data);
    free(m);
}

/* Where a group is wider than the device allows, fewer threads take turns: see dialect/gpu.h. */
static void define_turns(const device *d, const program *p, blob *text)
{
    int widest = 0, most = d->info.max_threads;
    for (const kernel_entry *entry = p->entries; entry->symbol; entry++)
        widest = entry->threads > widest ? entry->threads : widest;
    if (widest > most)
        blob_print(text, "#define COOTRT_LONGEST_ROW %d\n#define COOTRT_TURNS %d\n", most,
                   (int)divide_up(widest, most));
}

static cootrt_status compile(device *d, const program *p, module *m)
{
    blob text = {0};
    define_turns(d, p, &text);
    blob_print(&text, "%s%s", p->definitions, (const char *)p->source);
    blob_print(&m->definitions, "%s", p->definitions);
    m->source = p->source;
    m->pinned = p->entries->run || p->flags & PROGRAM_PINNED;
    cootrt_plugin_program whole = {.struct_size = sizeof whole,
                                   .name = p->name,
                                   .source = text.data,
                                   .options = (const char *[]){NULL},
                                   .flags = p->flags & ~(uint32_t)PROGRAM_PINNED,
                                   .compiled = p->entries->run ? p->entries : NULL};
    cootrt_plugin_module *handle;
    cootrt_status status = text.failed || m->definitions.failed
                               ? FAIL_HOST_MEMORY()
                               : d->table->compile(d->handle, &whole, &handle);
    free(text.data);
    TRY(status);
    m->handle = handle;
    for (int i = 0; p->entries[i].symbol; i++)
        TRY(d->table->function(d->handle, handle, p->entries[i].symbol, &m->functions[i]));
    return COOTRT_OK;
}

static cootrt_status load(device *d, const program *p, module **loaded)
{
    size_t count = 0;
    while (p->entries[count].symbol)
        count++;
    module *m = calloc(1, sizeof *m + count * sizeof(void *));
    if (!m)
        return FAIL_HOST_MEMORY();
    log_message(COOTRT_LOG_DEBUG, "loading the kernels \"%s\" on %s", p->name, d->info.id);
    cootrt_status status = compile(d, p, m);
    if (status == COOTRT_OK)
        *loaded = m;
    else
        destroy(d, m);
    return status;
}

static void drop_oldest(device *d)
{
    int kept = 0;
    for (module **link = &d->modules; *link;) {
        module *m = *link;
        if (m->pinned || ++kept < MOST_KEPT || m->launching) {
            link = &m->next;
            continue;
        }
        *link = m->next;
        device_finish(d);
        destroy(d, m);
    }
}

/* Hold the lock. The module stays until `launching` is lowered again. */
static cootrt_status find_or_load(device *d, const program *p, module **found)
{
    module **link = &d->modules;
    while (*link &&
           ((*link)->source != p->source || strcmp((*link)->definitions.data, p->definitions) != 0))
        link = &(*link)->next;
    module *m = *link;
    if (m) {
        *link = m->next;
    } else {
        TRY(load(d, p, &m));
        drop_oldest(d);
    }
    m->next = d->modules;
    m->launching++;
    *found = d->modules = m;
    return COOTRT_OK;
}

cootrt_status program_launch(cootrt_context *context, const program *p, const char *kernel,
                             int64_t groups, cootrt_plugin_argument *arguments, int argument_count)
{
    const kernel_entry *entry = p->entries;
    while (entry->symbol && strcmp(entry->symbol + strlen(KERNEL_PREFIX), kernel) != 0)
        entry++;
    if (!entry->symbol || entry->parameters != argument_count - 1)
        return FAIL(COOTRT_ERROR_ARGUMENT, "\"%s\" has no kernel %s with %d arguments", p->name,
                    kernel, argument_count - 1);
    const int64_t row[3] = {groups, 1, 1};
    if (!context)
        return dispatch(NULL, host_code_of(entry), row, entry->threads, arguments, argument_count);

    device *d = context->device;
    module *m;
    pthread_mutex_lock(&d->modules_lock);
    cootrt_status status = find_or_load(d, p, &m);
    pthread_mutex_unlock(&d->modules_lock);
    TRY(status);
    int threads = entry->threads < d->info.max_threads ? entry->threads : d->info.max_threads;
    status = dispatch(context, m->functions[entry - p->entries], row, threads, arguments,
                      argument_count);
    m->launching--;
    return status;
}

void program_unload_all(device *d)
{
    while (d->modules) {
        module *m = d->modules;
        d->modules = m->next;
        destroy(d, m);
    }
}
