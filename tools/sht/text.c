/* Coefficients as text: tables of `l m C S`, NOAA's .COF and ICGEM's .gfc.
 *
 * Lines before the first row may be a header. From the first row on, every line is a row, a comment
 * or blank, so that nothing is dropped unnoticed. */
#include "common/tool.h"
#include "sht/fields.h"
#include "sht/model.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define OUR_HEADER "# l m C S, norm "

enum {
    DEGREE,
    ORDER,
    COSINE,
    SINE,
    COLUMNS
};

typedef struct {
    const char *path;
    long line, rows;
    int wanted_lmax;
    model model;
    int columns[COLUMNS];
    int named_columns[COLUMNS], named_count; /* from a header that names them */
    bool in_icgem_head, unnormalised, has_point;
    long ambiguous_line;
} reader;

static __attribute__((noreturn, format(printf, 2, 3))) void refuse(const reader *r,
                                                                   const char *format, ...)
{
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    tool_fail("%s:%ld: %s", r->path, r->line, cause);
}

/* Whether text is one of the words of a list such as "l n degree", in any letter case. */
static bool is_one_of(const char *text, const char *words)
{
    for (size_t length; *words; words += length + (words[length] != '\0')) {
        length = strcspn(words, " ");
        if (strlen(text) == length && strncasecmp(text, words, length) == 0)
            return true;
    }
    return false;
}

static bool is_digits(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

static double read_column(const reader *r, const fields *f, int column)
{
    static const char *const names[] = {"the degree", "the order", "C", "S"};
    int place = r->columns[column];
    double value;
    if (place >= f->count || !*f->text[place])
        refuse(r, "expected a row l m C S, but %s is missing", names[column]);
    if (!field_number(f->text[place], &value))
        refuse(r, "expected a row l m C S, but %s is \"%.40s\", which is not a finite number",
               names[column], f->text[place]);
    if (column <= ORDER && (value < 0 || value != floor(value)))
        refuse(r, "%s is %.40s, but must be a whole number, 0 or more", names[column],
               f->text[place]);
    return value;
}

/* "2,1,3,5,0,25" has either two extra columns or decimal commas. A point elsewhere decides. */
static void watch_commas(reader *r, const fields *f, double c, double s)
{
    int after = r->columns[SINE] + 1;
    r->has_point = r->has_point || f->has_point;
    if (!r->ambiguous_line && f->by_commas && f->count > after && f->count != r->named_count &&
        (c != 0 || s != 0) && !strchr(f->text[r->columns[COSINE]], ',') &&
        strspn(f->text[after], "-0123456789") > 0)
        r->ambiguous_line = r->line;
}

/* The factor from unnormalised coefficients: √((l + m)! / ((2 − δ_m0)(2l + 1)(l − m)!)). */
static double normalising_factor(double l, double m)
{
    return exp((lgamma(l + m + 1) - lgamma(l - m + 1)) / 2) / sqrt((m > 0 ? 2 : 1) * (2 * l + 1));
}

static void read_row(reader *r, const fields *f)
{
    if (r->rows++ == 0 && f->count == r->named_count)
        memcpy(r->columns, r->named_columns, sizeof r->columns);
    double l = read_column(r, f, DEGREE), m = read_column(r, f, ORDER),
           c = read_column(r, f, COSINE);
    bool lacks_sine = r->columns[SINE] >= f->count || !*f->text[r->columns[SINE]];
    double s = m == 0 && lacks_sine ? 0 : read_column(r, f, SINE);
    if (m > l)
        refuse(r, "the order %.0f is above the degree %.0f; rows are l m C S", m, l);
    watch_commas(r, f, c, s);
    if (r->wanted_lmax >= 0 && l > r->wanted_lmax)
        return;
    if (l > COOTRT_SHT_MAX_DEGREE)
        refuse(r, "the degree %.0f is above the limit of %d; --lmax cuts a model", l,
               COOTRT_SHT_MAX_DEGREE);

    term *t = model_term(&r->model, (int)l, (int)m);
    double factor = r->unnormalised ? normalising_factor(l, m) : 1;
    if (t->line)
        refuse(r, "degree %.0f, order %.0f was already given on line %ld", l, m, t->line);
    if (!isfinite(factor))
        refuse(r, "degree %.0f is too high for unnormalised coefficients", l);
    *t = (term){factor * c, factor * s, r->line};
}

/* A damaged first row must not pass for a header, nor a header of radius and mass for a row. */
static bool is_meant_as_row(const fields *f)
{
    double values[COLUMNS] = {0};
    int numbers = 0;
    for (int i = 0; i < COLUMNS && i < f->count; i++)
        numbers += field_number(f->text[i], &values[i]);
    if (f->count < 3)
        return false;
    if (is_digits(f->text[0]) && is_digits(f->text[1]) && values[1] <= values[0])
        return f->count <= 6 || numbers > 2;
    double larger = fmax(values[0], values[1]);
    bool whole = values[0] == floor(values[0]) && values[1] == floor(values[1]);
    return numbers >= 3 &&
           larger <= (whole && numbers == COLUMNS && values[1] <= values[0] ? COOTRT_SHT_MAX_DEGREE
                                                                            : 100);
}

/* A .COF file starts with an epoch and a model's name, in either order. */
static bool is_noaa_header(const fields *f)
{
    const char *const models[] = {"WMM", "IGRF", "DGRF", "EMM", "HDGM"};
    double epoch;
    for (int i = 0; f->count >= 3 && i < COUNT_OF(models); i++)
        for (int name = 0; name < 2; name++)
            if (strncasecmp(f->text[name], models[i], strlen(models[i])) == 0 &&
                field_number(f->text[!name], &epoch))
                return true;
    return false;
}

static void read_header(reader *r, const fields *f)
{
    static const char *const names[COLUMNS] = {
        "l n degree", "m order", "c clm cnm c_lm c_nm cos g gnm", "s slm snm s_lm s_nm sin h hnm"};
    if (is_noaa_header(f))
        r->model.norm = COOTRT_NORM_SCHMIDT;
    int places[COLUMNS];
    for (int column = 0; column < COLUMNS; column++) {
        places[column] = 0;
        while (places[column] < f->count && !is_one_of(f->text[places[column]], names[column]))
            places[column]++;
        if (places[column] == f->count)
            return;
    }
    memcpy(r->named_columns, places, sizeof places);
    r->named_count = f->count;
}

static void read_icgem_head(reader *r, const fields *f)
{
    r->in_icgem_head = strncasecmp(f->text[0], "end_of_head", 11) != 0;
    if (f->count == 2 && is_one_of(f->text[0], "norm")) {
        r->unnormalised = is_one_of(f->text[1], "unnormalized");
        if (!r->unnormalised && !is_one_of(f->text[1], "fully_normalized"))
            refuse(r, "norm is \"%.40s\", but must be fully_normalized or unnormalized",
                   f->text[1]);
    }
}

static void read_fields(reader *r, fields f)
{
    if (r->in_icgem_head) {
        read_icgem_head(r, &f);
    } else if (is_one_of(f.text[0], "gfct trnd dot acos asin")) {
        refuse(r, "\"%s\" is a time-variable row; only static models, with gfc rows, are read",
               f.text[0]);
    } else if (is_one_of(f.text[0], "gfc")) {
        memmove(f.text, f.text + 1, (size_t)--f.count * sizeof *f.text);
        r->named_count = -1;
        read_row(r, &f);
    } else if (f.count == 1 && strspn(f.text[0], "9") >= 16) {
        r->model.norm = COOTRT_NORM_SCHMIDT; /* rows of nines end a .COF file */
    } else if (r->rows > 0 || is_meant_as_row(&f)) {
        read_row(r, &f);
    } else {
        read_header(r, &f);
    }
}

static void read_line(reader *r, char *line)
{
    line += strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    line += strspn(line, " \t");
    const char *ours = r->rows == 0 ? strstr(line, "norm ") : NULL;
    for (int norm = 0; ours && norm_words[norm]; norm++)
        if (strncmp(line, OUR_HEADER, strlen(OUR_HEADER)) == 0 &&
            strncmp(ours + 5, norm_words[norm], strlen(norm_words[norm])) == 0)
            r->model.norm = norm;

    char *comment = line + strcspn(line, "#%!"), *slashes = strstr(line, "//");
    *(slashes && slashes < comment ? slashes : comment) = '\0';
    if (*line == ';' && !strchr("+-.0123456789", line[strspn(line, "; \t")]))
        return;
    fields f = fields_split(line);
    if (f.count > 0)
        read_fields(r, f);
}

/* Free text may come before an ICGEM header's end, so that is looked for first. */
static bool has_icgem_head(const char *text)
{
    for (const char *bar = text; (bar = strchr(bar, '_')); bar++) {
        const char *start = bar - text >= 3 ? bar - 3 : text, *before = start;
        while (before > text && strchr(" \t\"", before[-1]))
            before--;
        if (strncasecmp(start, "end_of_head", 11) == 0 &&
            (before == text || strchr("\r\n", before[-1])))
            return true;
    }
    return false;
}

model model_read_text(input *in, int wanted_lmax)
{
    if (memchr(in->bytes, '\0', in->size))
        tool_fail("%s has NUL bytes, so it is neither UTF-8 text nor a .npy file: is it UTF-16, or "
                  "an archive?",
                  in->path);
    reader r = {.path = in->path,
                .wanted_lmax = wanted_lmax,
                .model = EMPTY_MODEL,
                .columns = {0, 1, 2, 3},
                .named_count = -1,
                .in_icgem_head = has_icgem_head(in->bytes)};
    for (char *line = in->bytes, *next; *line; line = next) {
        char *end = line + strcspn(line, "\r\n");
        next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
        r.line++;
        read_line(&r, line);
    }
    if (r.rows == 0)
        tool_fail("%s has no rows of l m C S", in->path);
    r.line = r.ambiguous_line;
    if (r.ambiguous_line && !r.has_point)
        refuse(&r, "the commas may be decimal marks or separate extra columns; write decimal "
                   "points, or separate with semicolons");
    return r.model;
}

void model_write_text(FILE *file, model *mo)
{
    fprintf(file, OUR_HEADER "%s\n", norm_words[mo->norm]);
    for (int l = 0; l <= mo->lmax; l++)
        for (int m = 0; m <= l; m++)
            fprintf(file, "%5d %5d % .16e % .16e\n", l, m, model_term(mo, l, m)->c,
                    model_term(mo, l, m)->s);
}
