#include "cpu/isa.h"

#include <string.h>

#if defined(__x86_64__)
#define FAMILY "x86-64"
#elif defined(__aarch64__)
#define FAMILY "aarch64"
#else
#define FAMILY "generic"
#endif

/* The built-in tests also ask whether the system saves the wide registers. */
static bool is_supported(cpu_isa isa)
{
#if defined(__x86_64__)
    if (isa == ISA_AVX2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    if (isa == ISA_AVX512)
        return __builtin_cpu_supports("avx512f") && is_supported(ISA_AVX2);
#elif defined(__aarch64__)
    if (isa == ISA_NEON)
        return true;
#endif
    return isa == ISA_BASELINE;
}

const char *isa_family(void)
{
    return FAMILY;
}

const char *isa_name(cpu_isa isa)
{
    static const char *const names[ISA_COUNT] = {"baseline", "avx2", "avx512", "neon"};
    return names[isa];
}

const char *const *isa_options(cpu_isa isa)
{
    static const char *const options[ISA_COUNT][3] = {
        [ISA_AVX2] = {"-mavx2", "-mfma"}, [ISA_AVX512] = {"-mavx512f", "-mfma"}};
    return options[isa];
}

cpu_isa isa_best(void)
{
    cpu_isa isa = ISA_COUNT - 1;
    while (!is_supported(isa))
        isa--;
    return isa;
}

bool isa_from_setting(const char *name, cpu_isa *isa)
{
    for (*isa = ISA_BASELINE; *isa < ISA_COUNT; ++*isa)
        if (strcmp(name, isa_name(*isa)) == 0)
            return is_supported(*isa);
    *isa = isa_best();
    return true;
}
