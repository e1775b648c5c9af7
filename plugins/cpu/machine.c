#define _GNU_SOURCE
#include "cpu/machine.h"

#include <limits.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    LINE_SIZE = 1024,
    CACHE_LINE = 64,
    HUGE_PAGE = 2 << 20
};

/* The rest of the first line of a file that starts with `key`, after any blanks and colons. */
static bool read_field(const char *path, const char *key, char *value, size_t size)
{
    FILE *file = fopen(path, "re");
    char line[LINE_SIZE];
    bool found = false;
    while (file && !found && fgets(line, sizeof line, file))
        found = strncmp(line, key, strlen(key)) == 0;
    if (file)
        fclose(file);
    if (found) {
        const char *rest = line + strlen(key) + strspn(line + strlen(key), " \t:");
        snprintf(value, size, "%.*s", (int)strcspn(rest, "\n"), rest);
    }
    return found;
}

void machine_name(char *name, size_t size)
{
    if (!read_field("/proc/cpuinfo", "model name", name, size))
        snprintf(name, size, "CPU");
}

/* A limit of zero or less is none. */
static long within(long count, long limit)
{
    return limit > 0 && limit < count ? limit : count;
}

static long quota_threads(const char *quota, const char *period)
{
    long time = strtol(quota, NULL, 10), of = strtol(period, NULL, 10);
    return time > 0 && of > 0 ? (time + of - 1) / of : 0;
}

/* Version 2 has "QUOTA PERIOD" in each group up to the root; version 1 has two files. */
static long cgroup_threads(void)
{
    char group[LINE_SIZE] = "/", quota[64], period[64];
    long threads = LONG_MAX;
    if (read_field("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "", quota, sizeof quota) &&
        read_field("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "", period, sizeof period))
        threads = within(threads, quota_threads(quota, period));

    read_field("/proc/self/cgroup", "0:", group, sizeof group);
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        char path[2 * LINE_SIZE];
        *end = '\0';
        snprintf(path, sizeof path, "/sys/fs/cgroup%s/cpu.max", group);
        if (read_field(path, "", quota, sizeof quota))
            threads = within(threads, quota_threads(quota, quota + strcspn(quota, " ")));
    }
    return threads;
}

int machine_cores(void)
{
    long threads = within(INT_MAX, sysconf(_SC_NPROCESSORS_ONLN));
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        threads = within(threads, CPU_COUNT(&allowed));
    const char *openmp = secure_getenv("OMP_NUM_THREADS");
    if (openmp)
        threads = within(threads, strtol(openmp, NULL, 10));
    return threads < INT_MAX ? (int)threads : 1;
}

int machine_threads(void)
{
    return (int)within(machine_cores(), cgroup_threads());
}

static int64_t memory_field(const char *key)
{
    char kibibytes[64];
    if (!read_field("/proc/meminfo", key, kibibytes, sizeof kibibytes))
        return -1;
    return 1024 * strtoll(kibibytes, NULL, 10);
}

int64_t machine_total_memory(void)
{
    return memory_field("MemTotal");
}

int64_t machine_free_memory(void)
{
    return memory_field("MemAvailable");
}

/* Huge pages, because the Fourier stage reads across every order of the spectra. */
void *machine_alloc(int64_t bytes)
{
    void *memory;
    if (posix_memalign(&memory, bytes >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE, (size_t)bytes) != 0)
        return NULL;
    if (bytes >= HUGE_PAGE)
        madvise(memory, (size_t)bytes, MADV_HUGEPAGE);
    return memory;
}
