/* The instruction sets that one binary holds. */
#ifndef COOTRT_CPU_ISA_H
#define COOTRT_CPU_ISA_H

#include <stdbool.h>

/* Of those that a processor has, the last is the best. */
typedef enum {
    ISA_BASELINE,
    ISA_AVX2,
    ISA_AVX512,
    ISA_NEON,
    ISA_COUNT
} cpu_isa;

const char *isa_family(void); /* "x86-64" */
const char *isa_name(cpu_isa isa);
cpu_isa isa_best(void);

/* What lets a C compiler use it; ended by NULL. */
const char *const *isa_options(cpu_isa isa);

/* False if the processor lacks it. */
bool isa_from_setting(const char *name, cpu_isa *isa);

#endif
