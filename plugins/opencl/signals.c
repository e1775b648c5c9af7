#define _POSIX_C_SOURCE 200809L
#include "opencl/signals.h"

#include <pthread.h>
#include <signal.h>
#include <stddef.h>

enum {
    STANDARD_SIGNALS = 32
};

/* Brackets of several threads overlap: the first saves, and the last restores. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int open_brackets;
static struct sigaction saved[STANDARD_SIGNALS];

void signals_save(void)
{
    pthread_mutex_lock(&lock);
    for (int number = 1; open_brackets == 0 && number < STANDARD_SIGNALS; number++)
        sigaction(number, NULL, &saved[number]);
    open_brackets++;
    pthread_mutex_unlock(&lock);
}

void signals_restore(void)
{
    pthread_mutex_lock(&lock);
    open_brackets--;
    for (int number = 1; open_brackets == 0 && number < STANDARD_SIGNALS; number++) {
        struct sigaction now;
        if (sigaction(number, NULL, &now) == 0 && now.sa_handler != saved[number].sa_handler)
            sigaction(number, &saved[number], NULL);
    }
    pthread_mutex_unlock(&lock);
}
