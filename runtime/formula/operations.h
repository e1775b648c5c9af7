/* The operators and functions of a formula, and the code for each. */
#ifndef COOTRT_FORMULA_OPERATIONS_H
#define COOTRT_FORMULA_OPERATIONS_H

#include <stddef.h>

/* Each holds the ones before it. */
typedef enum {
    WHOLE,
    REAL,
    COMPLEX,
    DOMAINS
} domain;

typedef struct {
    const char *name;
    int arity;
    int precedence; /* of a binary operator, as in C; otherwise 0 */
    /* With A, B and C for the operands, which all have that domain. Whole numbers that have no code
     * become real ones. */
    const char *code[DOMAINS];
    domain widest_result;
} operation;

/* Arity -1 finds one with any. NULL if there is none. */
const operation *operation_find(const char *name, size_t length, int arity);

#endif
