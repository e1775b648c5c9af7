/* Which fields are l, m, C and S: the header's names, held against the first rows. */
#include "sht/header.h"

#include "common/tool.h"

#include <stdlib.h>

enum {
    SAMPLE_ROWS = 16
};

typedef struct {
    int rows, widest;
    long whole[SAMPLE_ROWS][MOST_FIELDS]; /* a field's value if it is all digits, else -1 */
} sample;

static sample take_sample(lines at)
{
    sample s = {0};
    char line[LINE_SIZE];
    while (s.rows < SAMPLE_ROWS && lines_peek(&at, line)) {
        fields f = fields_before_comment(line);
        for (int i = 0; i < MOST_FIELDS; i++)
            s.whole[s.rows][i] = field_is_digits(f.text[i]) ? strtol(f.text[i], NULL, 10) : -1;
        s.widest = f.count > s.widest ? f.count : s.widest;
        s.rows += f.count > 1;
    }
    return s;
}

void header_reset_columns(header *h)
{
    for (int column = 0; column < COLUMNS; column++)
        h->columns[column] = column;
}

static void shift_columns(header *h, int by)
{
    for (int column = 0; column < COLUMNS; column++)
        h->columns[column] += by;
    h->named_fields += h->named_fields ? by : 0;
}

static int outermost(const header *h, int sign)
{
    int place = h->columns[0];
    for (int column = 1; column < COLUMNS; column++)
        place = sign * h->columns[column] > sign * place ? h->columns[column] : place;
    return place;
}

/* pandas and R number the rows in a first column that has no name. */
static bool has_index_column(const header *h, const sample *s)
{
    bool consecutive = s->rows >= 3;
    for (int row = 0; row < s->rows; row++) {
        const long *whole = s->whole[row];
        long l = whole[h->columns[DEGREE] + 1], m = whole[h->columns[ORDER] + 1];
        if (whole[0] < 0 || m < 0 || m > l || (row > 0 && whole[0] == s->whole[row - 1][0]))
            return false;
        consecutive = consecutive && whole[0] - row == s->whole[0][0];
    }
    return s->widest > COLUMNS &&
           (consecutive || (s->rows >= 2 && s->widest == h->named_fields + 1));
}

/* A header such as "120 120 3396.0 42828.4" reads as a row. */
static bool first_row_stands_out(const sample *s)
{
    bool stands_out = s->rows > 4 && s->whole[0][0] > s->whole[s->rows - 1][0];
    for (int row = 2; stands_out && row < s->rows; row++)
        stands_out = s->whole[row][0] >= s->whole[row - 1][0];
    return stands_out;
}

void header_match_rows(header *h, lines at)
{
    sample s = take_sample(at);
    if (h->named_fields > s.widest)
        shift_columns(h, -outermost(h, -1)); /* as in "Columns: l m C S" */
    if (h->named_fields > s.widest && outermost(h, 1) >= COLUMNS) {
        at.number = h->names_line;
        if (!h->names_in_comment)
            lines_fail(
                &at,
                "the header has %d names but the rows have %d fields, so the columns are unclear",
                h->named_fields, s.widest);
        header_reset_columns(h);
        h->named_fields = 0;
    }
    if (outermost(h, -1) == 0 && outermost(h, 1) < MOST_FIELDS - 1 && has_index_column(h, &s))
        shift_columns(h, 1);
    else if (h->columns[DEGREE] == 0 && first_row_stands_out(&s))
        tool_warn("%s:%ld: this is read as a row of degree %ld; if it is a header, start it with #",
                  at.path, at.number + 1, s.whole[0][0]);
}
