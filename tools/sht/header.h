/* What the lines before a coefficient table's first row say about it. */
#ifndef COOTRT_TOOLS_SHT_HEADER_H
#define COOTRT_TOOLS_SHT_HEADER_H

#include "sht/fields.h"
#include "sht/lines.h"

#include <cootrt/sht.h>

enum {
    DEGREE,
    ORDER,
    COSINE,
    SINE,
    COLUMNS
};

typedef struct {
    int columns[COLUMNS]; /* the field of each */
    int named_fields;     /* in the line that names the columns; 0 if none does */
    long names_line;
    bool names_in_comment;
    cootrt_sht_norm norm;
    bool unnormalised, is_noaa;
    double promised_lmax, radius;
} header;

/* Makes l, m, C and S the first four fields. */
void header_reset_columns(header *h);

/* Leaves `at` before the first row. */
header header_read(lines *at);

/* ICGEM and GRACE rows start with a word. */
bool is_row_key(const char *text);
bool is_time_variable_key(const char *text);

/* Settles the columns by the first few rows, which it does not consume. */
void header_match_rows(header *h, lines at);

#endif
