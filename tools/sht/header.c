#define _GNU_SOURCE /* for strcasestr */
#include "sht/header.h"

#include "common/tool.h"
#include "sht/model.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool is_row_key(const char *text)
{
    return isalpha((unsigned char)*text) && field_is_one_of(text, "gfc GRCOF2");
}

bool is_time_variable_key(const char *text)
{
    return isalpha((unsigned char)*text) && field_is_one_of(text, "gfct trnd dot acos asin GRDOTA");
}

static bool starts_with(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0;
}

/* "norm schmidt", "Normalization: 4pi" and the like. False if the line states none. */
static bool read_norm(header *h, const char *line)
{
    for (const char *c = line; (c = strcasestr(c, "norm"));) {
        while (isalpha((unsigned char)*c))
            c++;
        c += strspn(c, " \t,;:=\"'");
        int norm = 0;
        while (norm_words[norm] && !starts_with(c, norm_words[norm]))
            norm++;
        if (norm_words[norm] || starts_with(c, "unnormali") || starts_with(c, "fully")) {
            h->norm = norm_words[norm] ? (cootrt_sht_norm)norm : COOTRT_NORM_FOUR_PI;
            h->unnormalised = starts_with(c, "unnormali");
            return true;
        }
    }
    return false;
}

/* A .COF file starts with an epoch and a model's name, in either order. */
static bool is_noaa_header(const fields *f)
{
    const char *const models[] = {"WMM", "IGRF", "DGRF", "EMM", "HDGM"};
    double epoch;
    for (int i = 0; i < COUNT_OF(models); i++)
        for (int name = 0; name < 2; name++)
            if (starts_with(f->text[name], models[i]) && field_number(f->text[!name], &epoch))
                return true;
    return false;
}

static void read_names(header *h, const fields *f, long line, bool in_comment)
{
    static const char *const names[COLUMNS] = {"l n degree deg", "m order ord",
                                               "c clm cnm c_lm c_nm cbar cos g gnm glm",
                                               "s slm snm s_lm s_nm sbar sin h hnm hlm"};
    int places[COLUMNS] = {0};
    for (int column = 0; column < COLUMNS; column++) {
        while (places[column] < f->count &&
               !field_is_one_of(f->text[places[column]], names[column]))
            places[column]++;
        if (places[column] == f->count)
            return;
    }
    if (abs(places[DEGREE] - places[ORDER]) != 1)
        return; /* a sentence that happens to have the words */
    memcpy(h->columns, places, sizeof places);
    h->named_fields = f->count;
    h->names_line = line;
    h->names_in_comment = in_comment;
    if (starts_with(f->text[places[COSINE]], "g"))
        h->norm = COOTRT_NORM_SCHMIDT; /* Gauss coefficients */
}

static int count_numbers(const fields *f, double values[MOST_FIELDS])
{
    int numbers = 0;
    for (int i = 0; i < MOST_FIELDS; i++)
        if (field_number(f->text[i], &values[i]))
            numbers++;
        else
            values[i] = 0;
    return numbers;
}

static bool are_degree_and_order(double l, double m)
{
    return l == floor(l) && m == floor(m) && m <= l;
}

/* A damaged first row must not pass for a header, nor a header of radius and mass for a row. */
static bool is_meant_as_row(const header *h, const fields *f)
{
    double v[MOST_FIELDS];
    int numbers = count_numbers(f, v);
    if (is_row_key(f->text[0]) || is_time_variable_key(f->text[0]))
        return numbers > 0;
    if (v[0] == 0 && v[1] == 1 && v[2] == 2 && v[3] == 3)
        return false; /* pandas numbers the columns that have no names */
    if (h->named_fields && numbers >= 3 &&
        are_degree_and_order(v[h->columns[DEGREE]], v[h->columns[ORDER]]))
        return true;

    /* Tables start at degree 0, 1 or 2, and nothing else starts so, but for "lmax mmax". */
    bool has_degree = field_is_digits(f->text[0]);
    if (has_degree && v[0] <= 2 && isdigit((unsigned char)*f->text[1]))
        return f->count > 2 || v[1] == 0;
    if (f->count < 3 || !are_degree_and_order(v[0], v[1]))
        return false;
    if (has_degree && field_is_digits(f->text[1]))
        return f->count <= 6 || numbers > 2;
    return numbers >= 3 && v[0] <= (numbers == f->count ? COOTRT_SHT_MAX_DEGREE : 100);
}

/* PDS SHADR: radius, GM, its error, degree, order, 1 if normalised, and a longitude and latitude.
 */
static bool is_shadr_header(int numbers, const double *values)
{
    return numbers == 8 && values[0] > 0 && are_degree_and_order(values[3], values[4]) &&
           (values[5] == 0 || values[5] == 1);
}

/* A line of numbers that is no row: the user may have meant it as one. */
static void read_numbers(header *h, const lines *at, const fields *f)
{
    double values[MOST_FIELDS];
    int numbers = count_numbers(f, values);
    if (is_shadr_header(numbers, values)) {
        h->radius = values[0];
        h->unnormalised = values[5] == 0;
    } else if (!is_noaa_header(f) &&
               (2 * numbers >= f->count || isdigit((unsigned char)*f->text[0]))) {
        tool_warn("%s:%ld: this is no row l m C S, and is taken as a header", at->path, at->number);
    }
}

static const char *past_quote(const char *line)
{
    return line + (*line == '"' || *line == '\'');
}

/* Free text may come before the end of an ICGEM header, so that is looked for first. */
static long icgem_head_length(lines at)
{
    char line[LINE_SIZE];
    while (lines_peek(&at, line) && !starts_with(line, "gfc "))
        if (starts_with(past_quote(line), "end_of_head"))
            return at.number;
    return 0;
}

static void read_icgem_line(header *h, const lines *at, char *line)
{
    bool has_norm = starts_with(past_quote(line), "norm") && read_norm(h, line);
    fields f = fields_split(line);
    if (f.count == 2 && field_is_one_of(f.text[0], "norm") && !has_norm)
        lines_fail(at, "norm is \"%.40s\", but must be fully_normalized or unnormalized",
                   f.text[1]);
    if (field_is_one_of(f.text[0], "max_degree"))
        field_number(f.text[1], &h->promised_lmax);
    double radius;
    if (field_is_one_of(f.text[0], "radius") && field_number(f.text[1], &radius))
        h->radius = radius;
}

/* False if it is the first row instead. */
static bool read_line(header *h, const lines *at, char *line)
{
    char whole[LINE_SIZE];
    memcpy(whole, line, strlen(line) + 1);
    fields f = fields_before_comment(line);
    if (is_meant_as_row(h, &f))
        return false;

    read_norm(h, whole);
    bool is_comment = f.count == 0;
    if (is_comment)
        f = fields_split(whole + strspn(whole, "#%!/;\""));
    else
        read_numbers(h, at, &f);
    if (is_noaa_header(&f)) {
        h->norm = COOTRT_NORM_SCHMIDT;
        h->is_noaa = !is_comment;
    }
    read_names(h, &f, at->number, is_comment);
    return true;
}

header header_read(lines *at)
{
    header h = {.norm = COOTRT_NORM_FOUR_PI};
    header_reset_columns(&h);
    char line[LINE_SIZE];
    for (long head = icgem_head_length(*at); at->number < head && lines_peek(at, line);)
        read_icgem_line(&h, at, line);
    bool is_icgem = at->number > 0;
    for (lines ahead = *at;
         !is_icgem && lines_peek_header(&ahead, line) && read_line(&h, &ahead, line);)
        *at = ahead;
    return h;
}
