/* Coefficients as text: tables of `l m C S`, NOAA's .COF and ICGEM's .gfc. From the first row on,
 * every line is a row, a comment or blank, so that nothing is dropped unnoticed. */
#include "common/tool.h"
#include "sht/header.h"
#include "sht/marks.h"
#include "sht/model.h"

#include <math.h>
#include <string.h>

#define GEOMAGNETIC_RADIUS 6371.2 /* km; every .COF model is defined with it */
#define EMPTY_CELL "a cell between two tabs is empty"

/* A row that may be misread. */
typedef struct {
    long line; /* 0 if there is none */
    int width;
} doubt;

typedef struct {
    lines at;
    header header;
    model *model;
    int wanted_lmax;
    double highest_degree; /* -1 before the first row */
    bool has_nines;

    /* What only the whole file can settle. */
    marks marks;
    bool has_point, aligns_with_tabs;
    doubt commas, gap, gap_for_cosine, split;
    int widest, narrowest; /* of the rows; the second of those above order 0 */
    long sine_line;        /* the first with an S at order 0 */
} reader;

static double read_column(const reader *r, const char *const *text, int column)
{
    static const char *const names[] = {"the degree", "the order", "C", "S"};
    const char *field = text[r->header.columns[column]];
    double value;
    if (!*field)
        lines_fail(&r->at, "expected a row l m C S, but %s is missing", names[column]);
    if (!field_number(field, &value))
        lines_fail(&r->at,
                   "expected a row l m C S, but %s is \"%.40s\", which is not a finite number",
                   names[column], field);
    if (column <= ORDER && (value < 0 || value != floor(value)))
        lines_fail(&r->at, "%s is %.40s, but must be a whole number, 0 or more", names[column],
                   field);
    return value;
}

/* "2,1,3,5,0,25" has two extra columns or decimal commas; a point elsewhere decides. */
static void watch_commas(reader *r, const fields *f, bool is_zero)
{
    const int *columns = r->header.columns;
    r->has_point = r->has_point || f->has_point;
    if (!r->has_point && !r->commas.line && f->by_commas && !is_zero &&
        f->count > columns[SINE] + 1 && f->count > r->header.named_fields &&
        !strchr(f->text[columns[COSINE]], ',') &&
        strspn(f->text[columns[SINE] + 1], "-0123456789") > 0)
        r->commas.line = r->at.number;
}

/* Two tabs align a column or hide an empty cell; the other rows' widths decide. Order 0 may leave
 * out S, so there it is their tabs. */
static void watch_tabs(reader *r, const fields *f, double m)
{
    const int *columns = r->header.columns;
    if (f->first_gap > columns[m > 0 ? SINE : COSINE])
        return;
    bool is_short = m == 0 && f->count == 3;
    r->aligns_with_tabs = r->aligns_with_tabs || !is_short;
    if (is_short && f->first_gap == columns[COSINE] && !r->gap_for_cosine.line)
        r->gap_for_cosine.line = r->at.number;
    if (!r->gap.line || f->count + is_short < r->gap.width)
        r->gap = (doubt){r->at.number, f->count + is_short};
}

/* "-29 351.8" and "-29,351.8" are two columns, or one number that makes its row too wide. */
static void watch_thousands(reader *r, const fields *f, int column)
{
    const char *end = field_first_group(f->text[column]);
    if (end && !*end && column + 1 < f->count && f->count > r->split.width &&
        strspn(f->text[column + 1], "0123456789") == 3)
        r->split = (doubt){r->at.number, f->count};
}

static void watch_row(reader *r, const fields *f, double m, double c, double s)
{
    r->widest = f->count > r->widest ? f->count : r->widest;
    r->narrowest = m > 0 && f->count < r->narrowest ? f->count : r->narrowest;
    if (m == 0 && s != 0 && !r->sine_line)
        r->sine_line = r->at.number;
    watch_commas(r, f, c == 0 && s == 0);
    watch_tabs(r, f, m);
    for (int i = COSINE; i <= SINE; i++) {
        watch_thousands(r, f, r->header.columns[i]);
        marks_note(&r->marks, &r->at, f, r->header.columns[i], false);
    }
}

/* The factor from unnormalised coefficients: √((l + m)! / ((2 − δ_m0)(2l + 1)(l − m)!)). */
static double normalising_factor(double l, double m)
{
    return exp((lgamma(l + m + 1) - lgamma(l - m + 1)) / 2) / sqrt((m > 0 ? 2 : 1) * (2 * l + 1));
}

static void keep_term(reader *r, double l, double m, double c, double s)
{
    if (l > COOTRT_SHT_MAX_DEGREE)
        lines_fail(&r->at, "the degree %.0f is above the limit of %d; --lmax cuts a model", l,
                   COOTRT_SHT_MAX_DEGREE);
    term *t = model_term(r->model, (int)l, (int)m);
    double factor = r->header.unnormalised ? normalising_factor(l, m) : 1;
    if (t->line)
        lines_fail(&r->at, "degree %.0f, order %.0f was already given on line %ld", l, m, t->line);
    if (!isfinite(factor))
        lines_fail(&r->at, "degree %.0f is too high for unnormalised coefficients", l);
    if (!isfinite(factor * c) || !isfinite(factor * s))
        lines_fail(&r->at, "the coefficient overflows when it is normalised");
    *t = (term){factor * c, factor * s, r->at.number};
}

static void read_row(reader *r, const fields *f)
{
    double l = read_column(r, f->text, DEGREE), m = read_column(r, f->text, ORDER);
    double c = read_column(r, f->text, COSINE);
    double s = m == 0 && !*f->text[r->header.columns[SINE]] ? 0 : read_column(r, f->text, SINE);
    if (m > l)
        lines_fail(&r->at, "the order %.0f is above the degree %.0f; rows are l m C S", m, l);
    watch_row(r, f, m, c, s);
    r->highest_degree = l > r->highest_degree ? l : r->highest_degree;
    if (r->wanted_lmax < 0 || l <= r->wanted_lmax)
        keep_term(r, l, m, c, s);
}

static void read_line(reader *r, char *line)
{
    fields f = fields_before_comment(line);
    double nines;
    if (is_row_key(f.text[0])) {
        memmove(f.text, f.text + 1, (MOST_FIELDS - 1) * sizeof *f.text);
        f.count--;
        f.first_gap--;
        header_reset_columns(&r->header);
        read_row(r, &f);
    } else if (is_time_variable_key(f.text[0])) {
        lines_fail(&r->at,
                   "\"%s\" is a time-variable row; only static models, with gfc rows, are read",
                   f.text[0]);
    } else if (f.count == 1 && field_number(f.text[0], &nines) && nines > 9e15) {
        r->has_nines = true; /* they end a .COF file */
    } else if (f.count > 0) {
        read_row(r, &f);
    }
}

static void refuse_if(const reader *r, doubt d, bool misread, const char *cause)
{
    lines at = r->at;
    at.number = d.line;
    if (d.line && misread)
        lines_fail(&at, "%s", cause);
}

static void check_whole_file(const reader *r)
{
    const char *path = r->at.path;
    if (r->highest_degree < 0)
        tool_fail("%s has no rows of l m C S", path);
    refuse_if(r, r->commas, !r->has_point,
              "the commas may be decimal marks or separate extra columns; write decimal points, or "
              "separate with semicolons");
    refuse_if(r, r->gap, r->gap.width < r->widest, EMPTY_CELL);
    refuse_if(r, r->gap_for_cosine, !r->aligns_with_tabs && r->widest > 3, EMPTY_CELL);
    refuse_if(r, r->split, r->split.width > r->narrowest,
              "the row has more fields than others, as if a thousands separator had split a "
              "number; write numbers without them");
    marks_check(&r->marks, r->at);
    if (r->sine_line)
        tool_warn("%s:%ld: S has no effect at order 0, but is not zero: are the columns l m C S?",
                  path, r->sine_line);

    bool has_all_wanted = r->wanted_lmax >= 0 && r->wanted_lmax < r->highest_degree;
    if (r->highest_degree < r->header.promised_lmax && !has_all_wanted)
        tool_warn("%s ends at degree %.0f, but its max_degree is %.0f: is it cut off?", path,
                  r->highest_degree, r->header.promised_lmax);
    if (r->header.is_noaa && !r->has_nines && !has_all_wanted)
        tool_warn("%s lacks the row of nines that ends a .COF file: is it cut off?", path);
}

void model_read_text(input *in, int wanted_lmax, model *mo)
{
    reader r = {.at = lines_start(in),
                .model = mo,
                .wanted_lmax = wanted_lmax,
                .highest_degree = -1,
                .narrowest = MOST_FIELDS};
    r.header = header_read(&r.at);
    header_match_rows(&r.header, r.at);
    char line[LINE_SIZE];
    while (lines_read(&r.at, line))
        read_line(&r, line);
    check_whole_file(&r);
    mo->norm = r.has_nines ? COOTRT_NORM_SCHMIDT : r.header.norm;
    mo->radius = r.has_nines || r.header.is_noaa ? GEOMAGNETIC_RADIUS : r.header.radius;
    mo->converted = r.header.unnormalised;
}

void model_write_text(FILE *file, model *mo)
{
    fprintf(file, "# l m C S, norm %s\n", norm_words[mo->norm]);
    for (int l = 0; l <= mo->lmax; l++)
        for (int m = 0; m <= l; m++) {
            const term *t = model_term(mo, l, m);
            fprintf(file, "%5d %5d % .16e % .16e\n", l, m, t->c, t->s);
        }
}
