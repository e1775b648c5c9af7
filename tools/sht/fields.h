/* One line of a table, cut into its fields. */
#ifndef COOTRT_TOOLS_SHT_FIELDS_H
#define COOTRT_TOOLS_SHT_FIELDS_H

#include <stdbool.h>

enum {
    MOST_FIELDS = 12
};

typedef struct {
    int count; /* without the empty ones at either end; fields past the last here are dropped */
    const char *text[MOST_FIELDS]; /* "" from count on */
    int first_gap; /* the field that follows two tabs, which may hide an empty cell; or MOST_FIELDS
                    */
    int cells;     /* from fields_of_cells: the count with the empty ones at the end */
    bool by_commas, by_semicolons, has_point;
} fields;

/* Cuts a line in place, at blanks, commas or semicolons, and takes quotes off. A comma that cannot
 * be a separator stays in its number. */
fields fields_split(char *line);

/* The same for the part of a line that comes before its comment. */
fields fields_before_comment(char *line);

/* The same for a row whose first field need not be a whole number. One kind of separator cuts the
 * whole line, and an empty cell keeps its place. */
fields fields_of_cells(char *line, bool tabs_end_cells);

/* A finite number, perhaps with a typeset minus, a decimal comma or an exponent as Fortran
 * writes it. */
bool field_number(const char *text, double *value);

bool field_is_digits(const char *text);

/* If a number starts as one with thousands separators would, with one to three digits: where those
 * end. Else NULL. */
const char *field_first_group(const char *text);

/* Whether a field starts with a word of a list such as "l n degree", in any letter case. */
bool field_is_one_of(const char *text, const char *words);

#endif
