/* A user's kernel has a companion, which writes down its group's shape and its parameters as the
 * compiler sees them. The runtime runs it once, and holds each launch against the answer. */
#ifndef COOTRT_DIALECT_COMPANION_H
#define COOTRT_DIALECT_COMPANION_H

#include "kernel/dialect/parameters.h"
#include "kernel/dialect/signature.h"

#ifdef __cplusplus
template <class A, class B> struct cootrt_same {
    static const bool is_same = false;
};
template <class A> struct cootrt_same<A, A> {
    static const bool is_same = true;
};
#define COOTRT_IS(a, b) (cootrt_same<a, b>::is_same)
#else
#define COOTRT_IS(a, b) __builtin_types_compatible_p(a, b)
#endif

#ifdef COOTRT_HAS_F64
#define COOTRT_IS_EITHER(type, narrow, wide) (COOTRT_IS(type, narrow) || COOTRT_IS(type, wide))
#else
#define COOTRT_IS_EITHER(type, narrow, wide) COOTRT_IS(type, narrow)
#endif

#ifdef COOTRT_ON_OPENCL
#define COOTRT_LONGEST long
#define COOTRT_TEXT __constant char *
#else
#define COOTRT_LONGEST long long
#define COOTRT_TEXT const char *
#endif

#define COOTRT_IS_WHOLE(type, sign)                                                                \
    (COOTRT_IS(type, sign char) || COOTRT_IS(type, sign short) || COOTRT_IS(type, sign int) ||     \
     COOTRT_IS(type, sign long) || COOTRT_IS(type, sign COOTRT_LONGEST))
#define COOTRT_FAMILY(type)                                                                        \
    (COOTRT_IS_WHOLE(type, signed) || COOTRT_IS(type, char) ? COOTRT_FAMILY_SIGNED                 \
     : COOTRT_IS_WHOLE(type, unsigned)                      ? COOTRT_FAMILY_UNSIGNED               \
     : COOTRT_IS_EITHER(type, float, double)                ? COOTRT_FAMILY_REAL                   \
     : COOTRT_IS_EITHER(type, cootrt_c64, cootrt_c128)      ? COOTRT_FAMILY_COMPLEX                \
                                                            : COOTRT_FAMILY_OTHER)

COOTRT_FUNCTION void cootrt_note_group(COOTRT_GLOBAL cootrt_signature *s, int x, int y, int z)
{
    s->group_size[0] = x;
    s->group_size[1] = y;
    s->group_size[2] = z;
    s->count = 0;
}

/* Parameters beyond the most are only counted. */
COOTRT_FUNCTION void cootrt_note(COOTRT_GLOBAL cootrt_signature *s, int kind, int family, int size,
                                 int alignment, COOTRT_TEXT name, int name_size)
{
    if (s->count++ >= COOTRT_MOST_PARAMETERS)
        return;
    COOTRT_GLOBAL cootrt_parameter *p = &s->parameters[s->count - 1];
    p->kind = kind;
    p->family = family;
    p->size = size;
    p->alignment = alignment;
    for (int i = 0; i < name_size && i < COOTRT_NAME_SIZE; i++)
        p->name[i] = name[i];
}

#define COOTRT_NOTE_A(k, t, n) COOTRT_STEP_##k(COOTRT_NOTE, COOTRT_NOTE_B, k, t, n)
#define COOTRT_NOTE_B(k, t, n) COOTRT_STEP_##k(COOTRT_NOTE, COOTRT_NOTE_A, k, t, n)
#define COOTRT_NOTE(kind, type, name)                                                              \
    cootrt_note(COOTRT_ANSWER, COOTRT_KIND_##kind, COOTRT_FAMILY(type), sizeof(type),              \
                __alignof__(type), #name, sizeof #name);

#ifdef COOTRT_ON_CPU
#define COOTRT_COMPANION(symbol)                                                                   \
    void symbol(void *const *cootrt_list, const cootrt_i64 *cootrt_first, cootrt_i64 cootrt_rest)
#define COOTRT_ANSWER (*cootrt_list)
#else
#define COOTRT_COMPANION(symbol)                                                                   \
    COOTRT_ENTRY void symbol(COOTRT_GLOBAL cootrt_signature *cootrt_answer)
#define COOTRT_ANSWER cootrt_answer
#endif

#define COOTRT_SIGNATURE(symbol, x, y, z, sequence)                                                \
    COOTRT_COMPANION(symbol)                                                                       \
    {                                                                                              \
        cootrt_note_group(COOTRT_ANSWER, x, y, z);                                                 \
        COOTRT_NOTE_A sequence(end, , )                                                            \
    }

/* For a native kernel. It declares the kernel again, so the compiler refuses a wrong sequence. */
#define COOTRT_DECLARE_FIRST(kind, type, name) COOTRT_TYPE_##kind(type) name COOTRT_DECLARE_A
#define COOTRT_EXPORT(name, x, y, z, sequence)                                                     \
    COOTRT_SIGNATURE(cootrt_signature_##name, x, y, z, sequence)                                   \
    COOTRT_ENTRY void name(COOTRT_DECLARE_FIRST sequence(end, , ))

#endif
