/* The arguments of a launch or a formula: which parameter each is for, and what a scalar becomes.
 */
#ifndef COOTRT_KERNEL_ARGUMENTS_H
#define COOTRT_KERNEL_ARGUMENTS_H

#include <cootrt/kernel.h>

typedef struct {
    const char *owner; /* for messages */
    int count;
    const char *const *names;
} parameter_list;

/* Gives each parameter its one argument. */
cootrt_status arguments_match(parameter_list parameters, int count,
                              const cootrt_argument *arguments, const cootrt_argument **matched);

/* "an array" */
const char *argument_kind_name(const cootrt_argument *argument);

/* A type is a COOTRT_FAMILY_… and a size. */
typedef struct {
    char text[32];
} type_text;

type_text type_name(int family, int size);
int dtype_family(int32_t dtype);

/* Room for a number of any type. */
typedef union {
    float f32[2];
    double f64[2];
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
} converted;

cootrt_status scalar_convert(const char *name, cootrt_scalar scalar, int family, int size,
                             converted *value);

#endif
