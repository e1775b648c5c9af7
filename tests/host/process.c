#define _POSIX_C_SOURCE 200809L
#include "host/process.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    SKIPPED = 77,
    PATIENCE_SECONDS = 60
};

const char *selector = "cpu";

void read_arguments(int argc, char **argv)
{
    selector = argc > 1 ? argv[1] : selector;
    if (argc > 2)
        cmocka_set_test_filter(argv[2]);
}

/* cmocka's handlers would carry on with the next test in the child. */
static int status_of_child(trial *body)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        const int crashes[] = {SIGFPE, SIGILL, SIGSEGV, SIGBUS, SIGSYS};
        for (int i = 0; i < COUNT_OF(crashes); i++)
            signal(crashes[i], SIG_DFL);
        alarm(PATIENCE_SECONDS);
        _exit(!body());
    }
    int status = -1;
    if (child > 0 && waitpid(child, &status, 0) == child && WIFSIGNALED(status))
        fprintf(stderr, "the child died: %s\n", strsignal(WTERMSIG(status)));
    return status;
}

bool holds_in_child(trial *body)
{
    return status_of_child(body) == 0;
}

void run_trial(void **state)
{
    int status = status_of_child(*(trial **)*state);
    if (WIFEXITED(status) && WEXITSTATUS(status) == SKIPPED)
        skip();
    assert_int_equal(status, 0);
}

void skip_trial(const char *reason)
{
    print_message("%s\n", reason);
    _exit(SKIPPED);
}

bool any_job(cootrt_context *context, unsigned n)
{
    return jobs[n % JOBS](context, n / JOBS);
}

static void *toil(void *user)
{
    crew *c = user;
    while (!c->stopping && !c->failed)
        if (!c->job(c->context, c->rounds++))
            c->failed = true;
    return NULL;
}

bool crew_start(crew *c)
{
    HOLDS(c->context);
    for (int i = 0; i < COUNT_OF(c->threads); i++)
        HOLDS(pthread_create(&c->threads[i], NULL, toil, c) == 0);
    while (c->rounds < 2 * JOBS && !c->failed)
        sleep_milliseconds(1);
    return !c->failed;
}

bool crew_stop(crew *c)
{
    c->stopping = true;
    for (int i = 0; i < COUNT_OF(c->threads); i++)
        pthread_join(c->threads[i], NULL);
    return !c->failed;
}

static int count_entries(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        abort();
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(listing));)
        count += entry->d_name[0] != '.';
    closedir(listing);
    return count;
}

int count_threads(void)
{
    return count_entries("/proc/self/task");
}

int count_descriptors(void)
{
    return count_entries("/proc/self/fd") - 1;
}

void sleep_milliseconds(long count)
{
    nanosleep(&(struct timespec){count / 1000, count % 1000 * 1000000}, NULL);
}
