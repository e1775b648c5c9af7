/* One line of a table, cut into its fields. */
#ifndef COOTRT_TOOLS_SHT_FIELDS_H
#define COOTRT_TOOLS_SHT_FIELDS_H

#include <stdbool.h>

enum {
    MOST_FIELDS = 12
};

typedef struct {
    int count; /* without empty ones at the end; later fields than these are dropped */
    const char *text[MOST_FIELDS];
    bool by_commas, has_point;
} fields;

/* Cuts a line in place, at blanks, commas or semicolons, and takes quotes off. A comma that cannot
 * be a separator is a decimal mark, and stays. */
fields fields_split(char *line);

/* A finite number, perhaps with a decimal comma or a Fortran D exponent. */
bool field_number(const char *text, double *value);

#endif
