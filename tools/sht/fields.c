#include "sht/fields.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define MINUS_SIGN "\xE2\x88\x92"

/* How one line separates its fields. */
typedef struct {
    char only; /* the one separator of a line that has enough of it; else any will do */
    bool commas_separate, semicolons_separate, has_point;
} punctuation;

static int occurrences(const char *line, char mark)
{
    int count = 0;
    for (; count < 3 && (line = strchr(line, mark)); line++)
        count++;
    return count;
}

bool field_is_one_of(const char *text, const char *words)
{
    size_t length = strcspn(text, " ([/!?,;\t");
    for (size_t size; *words; words += size + (words[size] != '\0')) {
        size = strcspn(words, " ");
        if (length == size && strncasecmp(text, words, size) == 0)
            return true;
    }
    return false;
}

/* Where a line's comment begins, or its end. */
static char *comment_of(char *line)
{
    if (*line == ';' && occurrences(line, ';') < 3)
        return line;
    char *mark = line + strcspn(line, "#%!/");
    /* A spreadsheet's #N/A or #REF! is a damaged cell, and must stay to be refused. */
    if (*mark == '#' &&
        (strncmp(mark, "#N/A", 4) == 0 || field_is_one_of(mark, "#DIV #REF #VALUE #NAME #NUM")))
        return mark + strlen(mark);
    return *mark == '/' && mark[1] != '/' ? comment_of(mark + 1) : mark;
}

static char *past_blanks(char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

static char *next_separator(char *text)
{
    while (*text && *text != ' ' && *text != '\t' && *text != ',' && *text != ';')
        text++;
    return text;
}

/* The first separator of a line says what the others are. */
static punctuation punctuation_of(char *line)
{
    char *gap = next_separator(line), mark = *past_blanks(gap);
    punctuation p = {.commas_separate = mark == ',',
                     .semicolons_separate = mark == ';',
                     .has_point = strchr(line, '.')};
    if ((mark == ',' || mark == ';') && occurrences(line, mark) == 3)
        p.only = mark;
    else if (*gap == '\t' && !strpbrk(line, DIGITS))
        p.only = '\t'; /* names may have spaces */
    return p;
}

/* A decimal comma, or a thousands separator that will get its number refused. */
static bool is_inside_number(const char *field, const char *comma, punctuation p)
{
    if (p.commas_separate || comma == field)
        return false;
    size_t digits = strspn(comma + 1, DIGITS);
    return p.has_point ? digits == 3 && !memchr(field, '.', (size_t)(comma - field)) : digits > 0;
}

static char *end_of_field(char *field, punctuation p)
{
    if (p.only) {
        char *end = field + strcspn(field, (char[]){p.only, '\0'});
        while (end > field && isblank((unsigned char)end[-1]))
            end--;
        return end;
    }
    char *end = next_separator(field);
    while (*end == ',' && is_inside_number(field, end, p))
        end = next_separator(end + 1);
    return end;
}

fields fields_split(char *line)
{
    char *next = line + strspn(line, " \t,;");
    punctuation p = punctuation_of(next);
    fields f = {.first_gap = MOST_FIELDS,
                .by_commas = p.commas_separate,
                .by_semicolons = p.semicolons_separate,
                .has_point = p.has_point};
    for (int i = 0; i < MOST_FIELDS; i++)
        f.text[i] = "";

    for (int i = 0; *next && i < MOST_FIELDS;) {
        char *quote = *next == '"' || *next == '\'' ? strchr(next + 1, *next) : NULL;
        char *end = quote ? quote : end_of_field(next, p);
        f.text[i] = quote ? past_blanks(next + 1) : next;
        next = quote ? quote + 1 : end;
        if (next[0] == '\t' && next[1] == '\t' && i < f.first_gap)
            f.first_gap = i + 1;
        next = past_blanks(next);
        if (*next == ',' || *next == ';')
            next = past_blanks(next + 1);
        *end = '\0';
        f.count = *f.text[i] ? i + 1 : f.count;
        if (f.count > 0) /* empty fields at the start take no place */
            i++;
    }
    return f;
}

fields fields_before_comment(char *line)
{
    *comment_of(line) = '\0';
    return fields_split(line);
}

/* As in "45,5 10,25": there are blanks and no points, and each comma stands between digits. */
static bool has_decimal_commas(const char *line)
{
    for (const char *c = line; (c = strchr(c, ',')); c++)
        if (c == line || !isdigit((unsigned char)c[-1]) || !isdigit((unsigned char)c[1]))
            return false;
    const char *gap = line + strcspn(line, " \t");
    return !strchr(line, '.') && gap[strspn(gap, " \t")];
}

static const char *separators_of(const char *line, bool tabs_end_cells)
{
    if (tabs_end_cells && strchr(line, '\t'))
        return "\t";
    if (strchr(line, ';'))
        return ";";
    return strchr(line, ',') && !has_decimal_commas(line) ? "," : " \t";
}

/* Moves *next past the cell and its separator, or to NULL after the last. */
static const char *cut_cell(char **next, const char *separators)
{
    char *text = *next + strspn(*next, *separators == '\t' ? " " : " \t");
    char *quote = *text == '"' || *text == '\'' ? strrchr(text, *text) : NULL;
    for (char *c = text + 1; quote && c < quote; c++)
        if (*c == *text && strchr(separators, c[1]))
            quote = c;
    char *end = quote ? quote : text;
    end += strcspn(end, separators);
    *next = *end ? end + 1 : NULL;
    while (end > text && isblank((unsigned char)end[-1]))
        end--;
    bool quoted = quote && quote > text && end == quote + 1;
    end[-quoted] = '\0';
    return past_blanks(text + quoted);
}

fields fields_of_cells(char *line, bool tabs_end_cells)
{
    *comment_of(line + strspn(line, ";")) = '\0';
    const char *separators = separators_of(line, tabs_end_cells);
    fields f = {.by_commas = *separators == ',',
                .by_semicolons = *separators == ';',
                .has_point = strchr(line, '.')};
    for (int i = 0; i < MOST_FIELDS; i++) {
        f.cells += line != NULL;
        f.text[i] = line ? cut_cell(&line, separators) : "";
        f.count = *f.text[i] ? i + 1 : f.count;
    }
    f.cells = *separators == ' ' ? f.count : f.cells;
    return f;
}

bool field_is_digits(const char *text)
{
    return *text && !text[strspn(text, DIGITS)];
}

static size_t typeset_minus_length(const char *text)
{
    return strncmp(text, MINUS_SIGN, 3) == 0 ? 3 : 0;
}

const char *field_first_group(const char *text)
{
    text += *text == '-' || *text == '+' ? 1 : typeset_minus_length(text);
    size_t digits = strspn(text, DIGITS);
    return digits >= 1 && digits <= 3 && *text != '0' ? text + digits : NULL;
}

/* Rewrites a decimal comma, a D, and the exponent of three digits whose letter Fortran drops. */
static void make_plain(char *text, size_t length)
{
    for (char *c = text; (c = strpbrk(c, ",dD")); c++)
        *c = *c == ',' ? '.' : 'e';
    char *sign = text + (length > 4 ? length - 4 : 0);
    if (sign > text && (*sign == '-' || *sign == '+') && isdigit((unsigned char)sign[-1])) {
        memmove(sign + 1, sign, 5);
        *sign = 'e';
    }
}

bool field_number(const char *text, double *value)
{
    char plain[128], *end;
    size_t length = strlen(text);
    if (length < 10 && field_is_digits(text)) { /* degrees and orders; strtod is slow */
        *value = (double)strtol(text, NULL, 10);
        return true;
    }
    if (length + 2 > sizeof plain || strpbrk(text, "xX"))
        return false;
    make_plain(memcpy(plain, text, length + 1), length);
    char *start = plain;
    if (typeset_minus_length(plain))
        *(start += 2) = '-';
    *value = strtod(start, &end);
    return end > start && !*past_blanks(end) && isfinite(*value);
}
