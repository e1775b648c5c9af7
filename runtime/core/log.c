/* The callback gets a call's messages as that call ends, when the thread holds no lock. */
#include "core/log.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct letter {
    struct letter *next;
    cootrt_log_level level;
    char message[];
} letter;

typedef struct {
    cootrt_log_callback *callback;
    void *user;
    int level;
    bool asked;
} sink;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static sink in_force = {.level = COOTRT_LOG_WARN};

static _Thread_local struct {
    letter *first, *last;
    sink addressee;
    bool delivering; /* what the callback's own calls have to say would never end */
} post;

void cootrt_set_log_callback(cootrt_log_callback *callback, void *user)
{
    if (!gate_enter())
        return;
    pthread_mutex_lock(&lock);
    in_force.callback = callback;
    in_force.user = user;
    pthread_mutex_unlock(&lock);
    gate_leave();
}

void log_set_level(int level, bool asked)
{
    pthread_mutex_lock(&lock);
    in_force.level = level;
    in_force.asked = asked;
    pthread_mutex_unlock(&lock);
}

static sink current_sink(void)
{
    pthread_mutex_lock(&lock);
    sink now = in_force;
    pthread_mutex_unlock(&lock);
    return now;
}

static void hand_over(void *user)
{
    const letter *l = user;
    post.addressee.callback(l->level, l->message, post.addressee.user);
}

static void deliver(void)
{
    post.delivering = true;
    for (letter *l; (l = post.first); free(l)) {
        post.first = l->next;
        post.addressee = current_sink();
        if (post.addressee.callback)
            gate_call_out(hand_over, l);
    }
    post.delivering = false;
}

static void queue(cootrt_log_level level, const char *message)
{
    size_t size = strlen(message) + 1;
    letter *l = post.delivering ? NULL : malloc(sizeof *l + size);
    if (!l)
        return;
    *l = (letter){.level = level};
    memcpy(l->message, message, size);
    *(post.first ? &post.last->next : &post.first) = l;
    post.last = l;
    gate_at_leave(deliver);
}

void log_message(cootrt_log_level level, const char *format, ...)
{
    sink now = current_sink();
    if ((int)level > now.level)
        return;

    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format(message, sizeof message, format, arguments);
    va_end(arguments);
    if (now.callback)
        queue(level, message);
#ifndef COOTRT_NO_STDERR /* an R package may not refer to it */
    else if (now.asked)
        fprintf(stderr, "cootrt: %s\n", message);
#endif
}
