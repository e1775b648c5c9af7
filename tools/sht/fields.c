#include "sht/fields.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\f\v"

typedef enum {
    COMMAS_SEPARATE,
    COMMAS_ARE_DECIMAL,
    COMMAS_ARE_DECIMAL_IN_NUMBERS
} comma_role;

/* The first separator of a line says what its commas are. */
static comma_role role_of_commas(const char *line, fields *f)
{
    const char *gap = line + strcspn(line, BLANKS ",;"), *mark = gap + strspn(gap, BLANKS);
    f->by_commas = *mark == ',';
    f->has_point = strchr(line, '.');
    if (f->by_commas)
        return COMMAS_SEPARATE;
    if (*mark == ';' || *gap == '\t')
        return COMMAS_ARE_DECIMAL;
    return f->has_point ? COMMAS_SEPARATE : COMMAS_ARE_DECIMAL_IN_NUMBERS;
}

static char *end_of_field(char *field, comma_role role)
{
    char *end = field + strcspn(field, BLANKS ",;");
    while (*end == ',' && role != COMMAS_SEPARATE && isdigit((unsigned char)end[1]) &&
           (role == COMMAS_ARE_DECIMAL || end > field))
        end += 1 + strcspn(end + 1, BLANKS ",;");
    return end;
}

fields fields_split(char *line)
{
    fields f = {0};
    char *next = line + strspn(line, BLANKS);
    comma_role role = role_of_commas(next, &f);
    for (int i = 0; *next && i < MOST_FIELDS; i++) {
        char *quote = *next == '"' || *next == '\'' ? strchr(next + 1, *next) : NULL;
        char *end = quote ? quote : end_of_field(next, role);
        f.text[i] = quote ? next + 1 + strspn(next + 1, BLANKS) : next;

        next = quote ? quote + 1 : end;
        next += strspn(next, BLANKS);
        if (*next == ',' || *next == ';')
            next += 1 + strspn(next + 1, BLANKS);
        *end = '\0';
        f.count = *f.text[i] ? i + 1 : f.count;
    }
    return f;
}

static bool parse_all(const char *text, double *value)
{
    char *end;
    *value = strtod(text, &end);
    return end > text && !end[strspn(end, BLANKS)] && isfinite(*value);
}

bool field_number(const char *text, double *value)
{
    size_t mark = strcspn(text, ",dDxX");
    if (!text[mark])
        return parse_all(text, value);

    char plain[128];
    size_t length = strlen(text);
    if (length >= sizeof plain || strpbrk(text, "xX"))
        return false;
    memcpy(plain, text, length + 1);
    for (char *c = plain + mark; (c = strpbrk(c, ",dD")); c++)
        *c = *c == ',' ? '.' : 'e';
    return parse_all(plain, value);
}
