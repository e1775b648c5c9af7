/* Usage: unload LIBRARY
 * As a host such as R does, three times: loads the library, computes, stops its threads and unloads
 * it. Then it forks, which would run a handler that had been left behind. */
#define _POSIX_C_SOURCE 200809L
#include <cootrt/cootrt.h>
#include <dirent.h>
#include <dlfcn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define CALL(name) ((__typeof__(&name))dlsym(library, #name))

static int threads_alive(void)
{
    DIR *tasks = opendir("/proc/self/task");
    if (!tasks)
        return -1;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(tasks));)
        count += entry->d_name[0] != '.';
    closedir(tasks);
    return count;
}

static int compute(void *library)
{
    static double values[1 << 21];
    cootrt_array array = CALL(cootrt_host_array)(values, COOTRT_F64, 1, (int64_t[]){1 << 21});
    cootrt_context *context = NULL;
    values[1 << 20] = 0;
    int failed = CALL(cootrt_open)("cpu", &context) ||
                 CALL(cootrt_fill)(context, CALL(cootrt_real)(7), array);
    CALL(cootrt_close)(context);
    return failed || values[1 << 20] != 7;
}

int main(int argc, char **argv)
{
    for (int turn = 0; turn < 3 && argc == 2; turn++) {
        void *library = dlopen(argv[1], RTLD_NOW);
        if (!library || compute(library))
            return 1;
        int at_work = threads_alive();
        CALL(cootrt_stop_threads)();
        dlclose(library);

        /* The kernel lists a thread for a moment after it has been joined. */
        for (int wait = 0; wait < 10000 && threads_alive() > 1; wait++)
            nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        printf("threads: %d, then %d; %s\n", at_work, threads_alive(),
               dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD) ? "still loaded" : "unloaded");
    }
    fflush(stdout);
    int status = 1;
    if (fork() == 0)
        _exit(0);
    wait(&status);
    return status != 0;
}
