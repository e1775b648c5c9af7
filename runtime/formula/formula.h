/* A parsed formula: its names, and its terms, each after those that it is made of. */
#ifndef COOTRT_FORMULA_FORMULA_H
#define COOTRT_FORMULA_FORMULA_H

#include "formula/operations.h"

#include <cootrt/status.h>

enum {
    MOST_NAMES = 16,
    MOST_TERMS = 256,
    NAME_SIZE = 64
};

typedef struct {
    const operation *operation; /* or else a number, or else a name */
    int operands[3];
    const char *number; /* as typed, in the formula's text */
    int number_length;
    int name;
} term;

/* Name 0 is the output, and the last term is its value. */
typedef struct {
    int name_count, term_count;
    char names[MOST_NAMES][NAME_SIZE];
    term terms[MOST_TERMS];
} formula;

cootrt_status formula_parse(const char *text, formula *f);

#endif
