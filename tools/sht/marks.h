/* Whether a table's commas and points are decimal marks. "-31,543" may also be a whole number with
 * a thousands separator, and only the table's other numbers can tell. */
#ifndef COOTRT_TOOLS_SHT_MARKS_H
#define COOTRT_TOOLS_SHT_MARKS_H

#include "sht/fields.h"
#include "sht/lines.h"

typedef struct {
    bool is_decimal; /* some number has shown it */
    long line;       /* of the first number that leaves it open; or 0 */
    char number[16];
} mark;

/* It starts as zero. */
typedef struct {
    mark comma, point;
    bool by_semicolons;
} marks;

/* Takes note of a row's field that is a number. An angle is too small to have thousands. */
void marks_note(marks *seen, const lines *at, const fields *row, int column, bool is_angle);

/* After the last row: refuses a table that has left it open. */
void marks_check(const marks *seen, lines at);

#endif
