/* Parameters are a sequence of (kind, type, name), because OpenCL C 1.2 has no variadic macros.
 * Two macros that name each other walk it, up to an added (end, , ). */
#ifndef COOTRT_DIALECT_PARAMETERS_H
#define COOTRT_DIALECT_PARAMETERS_H

#include "kernel/dialect/language.h"

#define COOTRT_TYPE_val(type) const type
#define COOTRT_TYPE_in(type) COOTRT_GLOBAL const type *__restrict
#define COOTRT_TYPE_out(type) COOTRT_GLOBAL type *__restrict
#define COOTRT_TYPE_alias(type) COOTRT_GLOBAL type *

#define COOTRT_PICK_val(for_value, for_array) for_value
#define COOTRT_PICK_in(for_value, for_array) for_array
#define COOTRT_PICK_out(for_value, for_array) for_array
#define COOTRT_PICK_alias(for_value, for_array) for_array

#define COOTRT_STEP_val(emit, next, kind, type, name) emit(kind, type, name) next
#define COOTRT_STEP_in(emit, next, kind, type, name) emit(kind, type, name) next
#define COOTRT_STEP_out(emit, next, kind, type, name) emit(kind, type, name) next
#define COOTRT_STEP_alias(emit, next, kind, type, name) emit(kind, type, name) next
#define COOTRT_STEP_end(emit, next, kind, type, name)

/* A comma and a declaration for each. */
#define COOTRT_DECLARATIONS(sequence) COOTRT_DECLARE_A sequence(end, , )
#define COOTRT_DECLARE_A(k, t, n) COOTRT_STEP_##k(COOTRT_DECLARE, COOTRT_DECLARE_B, k, t, n)
#define COOTRT_DECLARE_B(k, t, n) COOTRT_STEP_##k(COOTRT_DECLARE, COOTRT_DECLARE_A, k, t, n)
#define COOTRT_DECLARE(kind, type, name) , COOTRT_TYPE_##kind(type) name

/* A comma and a name for each. */
#define COOTRT_NAMES(sequence) COOTRT_NAME_A sequence(end, , )
#define COOTRT_NAME_A(k, t, n) COOTRT_STEP_##k(COOTRT_NAME, COOTRT_NAME_B, k, t, n)
#define COOTRT_NAME_B(k, t, n) COOTRT_STEP_##k(COOTRT_NAME, COOTRT_NAME_A, k, t, n)
#define COOTRT_NAME(kind, type, name) , name

#endif
