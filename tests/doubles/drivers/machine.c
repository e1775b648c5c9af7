#define _POSIX_C_SOURCE 200809L
#include "machine.h"

#include "kernel/dialect/signature.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct copy {
    copy *next;
    char *to;
    const char *from; /* or NULL, to fill */
    size_t size;
    int fill;
    bool on_host;
};

static object *objects;
static bool inherited;

void misuse(const char *entry, const char *expected)
{
    fprintf(stderr, "fake driver: %s expects %s\n", entry, expected);
    abort();
}

static bool is_named(const char *variable, const char *entry)
{
    const char *name = getenv(variable);
    return name && strcmp(name, entry) == 0;
}

static void note_fork(void)
{
    inherited = true;
}

fate fate_of(const char *entry, int card)
{
    static bool started;
    started = started || pthread_atfork(NULL, NULL, note_fork) == 0;
    if (inherited)
        misuse(entry, "the process that started the driver, and not its child");
    if (fake_driver.fate_of)
        return fake_driver.fate_of(entry, card);
    if (is_named("FAKE_ABORT_IN", entry))
        abort();
    while (is_named("FAKE_HANG_IN", entry))
        pause();
    return CALL_WORKS;
}

const char *log_of(const char *source)
{
    const char *last = strrchr(source, '#');
    return last && strncmp(last, "#error", strlen("#error")) == 0 ? last : "";
}

void *make(fake_kind kind, int card, const void *contents, size_t size)
{
    object *o = calloc(1, sizeof *o);
    char *data = aligned_alloc(256, (size | 255) + 1);
    EXPECT(o && data);
    memset(data, 0, size + 1);
    if (contents)
        memcpy(data, contents, size);
    *o = (object){objects, kind, card, .references = 1, .data = data, .size = size};
    fake_driver.objects++;
    return objects = o;
}

object *alive(const void *handle, fake_kind kind)
{
    object *o = objects;
    while (o && o != handle)
        o = o->next;
    EXPECT(o && o->kind == kind);
    return o;
}

object *first_object(void)
{
    return objects;
}

object *holder_of(const void *address, size_t size)
{
    for (object *o = objects; o; o = o->next)
        if ((o->kind == FAKE_MEMORY || o->kind == FAKE_PINNED) && size <= o->size &&
            (size_t)address - (size_t)o->data <= o->size - size)
            return o;
    return NULL;
}

static bool uses(const object *queue, const object *memory)
{
    for (const copy *c = queue->queued; c; c = c->next)
        if (holder_of(c->to, 1) == memory || holder_of(c->from, 1) == memory)
            return true;
    return false;
}

/* As in the real ones, the work that needs an object is done first. */
void release(const void *handle, fake_kind kind)
{
    object *gone = alive(handle, kind);
    if (--gone->references > 0)
        return;
    object **link = &objects;
    for (object *o = objects; o; o = o->next) {
        if (o == gone || uses(o, gone))
            finish(o, false);
        link = o->next == gone ? &o->next : link;
    }
    *link = gone->next;
    free(gone->data);
    free(gone);
    fake_driver.objects--;
}

static void enqueue(object *queue, copy work)
{
    copy **end = &queue->queued;
    while (*end)
        end = &(*end)->next;
    *end = malloc(sizeof work);
    EXPECT(*end);
    **end = work;
    fake_driver.host_copies += work.on_host;
}

void queue_copy(object *queue, void *to, const void *from, size_t size)
{
    bool on_host = !holder_of(to, size) || !holder_of(from, size);
    enqueue(queue, (copy){.to = to, .from = from, .size = size, .on_host = on_host});
}

void finish(object *queue, bool failed)
{
    for (copy *c; (c = queue->queued); free(c)) {
        queue->queued = c->next;
        fake_driver.host_copies -= c->on_host;
        if (!c->from)
            memset(c->to, c->fill, c->size);
        else if (!failed || !c->on_host)
            memcpy(c->to, c->from, c->size);
    }
}

/* Each fills its last array with a byte: every element is finite, every pivot and every index is
 * sound, and every order is present. A companion describes the kernel (out, f64, y). */
static const struct {
    const char *kernel;
    int place, fill;
} answers[] = {{"cootrt_signature_", 0, 0},
               {"cootrt_kernel_find_not_finite", 3, 1},
               {"cootrt_kernel_judge_pivots", 6, 0},
               {"cootrt_kernel_survey", 4, 0},
               {"cootrt_kernel_count_block_orders", 5, 1},
               {"", -1, 0}};
static const cootrt_signature signature = {
    {1, 1, 1}, 1, {{COOTRT_KIND_out, COOTRT_FAMILY_REAL, 8, 8, "y"}}};

static int answer_row(const object *function)
{
    int row = 0;
    while (strncmp(function->data, answers[row].kernel, strlen(answers[row].kernel)) != 0)
        row++;
    return row;
}

int answer_place(const object *function)
{
    return answers[answer_row(function)].place;
}

void queue_answer(object *queue, const object *function, char *answer)
{
    const object *memory = holder_of(answer, 1);
    int row = answer_row(function);
    EXPECT(memory);
    enqueue(queue, row == 0 ? (copy){.to = answer, (const char *)&signature, sizeof signature}
                            : (copy){.to = answer,
                                     .size = (size_t)(memory->data + memory->size - answer),
                                     .fill = answers[row].fill});
}
