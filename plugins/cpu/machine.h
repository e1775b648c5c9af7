/* All that the CPU plugin needs of the operating system beyond POSIX. */
#ifndef COOTRT_CPU_MACHINE_H
#define COOTRT_CPU_MACHINE_H

#include <stddef.h>
#include <stdint.h>

void machine_name(char *name, size_t size);

/* As many as affinity and OMP_NUM_THREADS allow; and as many of those as the cgroup's quota does.
 */
int machine_cores(void);
int machine_threads(void);

/* Bytes, or -1 if unknown. */
int64_t machine_total_memory(void);
int64_t machine_free_memory(void);

/* Aligned to a cache line, and given back with free. */
void *machine_alloc(int64_t bytes);

#endif
