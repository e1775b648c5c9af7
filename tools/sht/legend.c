#define _GNU_SOURCE /* for strcasestr */
#include "sht/legend.h"

#include "common/tool.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define NAME_THEM "name the columns with --columns, as in -,lat,lon,r"
#define COMMENT_MARKS "#%!/"

/* What a line's words say. */
typedef struct {
    legend legend;
    lines at;
    bool in_comment, in_radians, repeats, has_height, is_vague;
} names;

/* It may have a unit, as in lat_deg. */
static bool is_named(const char *text, const char *words)
{
    char stem[32];
    snprintf(stem, sizeof stem, "%.*s", (int)strcspn(text, "_.\xC2"), text);
    return field_is_one_of(stem, words);
}

static bool says_radians(const char *text)
{
    const char *unit = strcasestr(text, "rad");
    return unit && strncasecmp(unit, "radius", 6) != 0;
}

static void take_name(names *n, const char *text, int column)
{
    static const char *const words[COORDINATES] = {"lat latitude", "lon long lng longitude",
                                                   "r radius"};
    for (int i = 0; i < COORDINATES; i++)
        if (is_named(text, words[i])) {
            n->repeats = n->repeats || n->legend.columns[i] >= 0;
            n->legend.columns[i] = column;
            n->is_vague = true;
        }
    n->has_height = n->has_height || is_named(text, "h height alt altitude elev elevation depth");
    n->is_vague = n->is_vague || is_named(text, "x y theta phi colat colatitude");
}

static names read_names(char *line)
{
    size_t marks = strspn(line, COMMENT_MARKS);
    names n = {.legend = {{-1, -1, -1}, .origin = "the header has"}, .in_comment = marks > 0};
    line += marks + strspn(line + marks, " \t");
    n.legend.has_cells = strchr(line, '\t') && !strstr(line, "\t\t");
    fields f = fields_of_cells(line, n.legend.has_cells);
    for (int i = 0; i < f.count; i++) {
        bool is_unit = n.legend.width > 0 && (*f.text[i] == '(' || *f.text[i] == '[');
        if (!is_unit)
            take_name(&n, f.text[i], n.legend.width++);
        int column = n.legend.width - 1;
        if (column == n.legend.columns[LATITUDE] || column == n.legend.columns[LONGITUDE])
            n.in_radians = n.in_radians || says_radians(f.text[i]);
    }
    return n;
}

static bool is_complete(const names *n)
{
    return n->legend.columns[LATITUDE] >= 0 && n->legend.columns[LONGITUDE] >= 0;
}

static bool looks_like_number(const char *text)
{
    return isdigit((unsigned char)text[strspn(text, "+-.,")]);
}

/* A damaged first row must not pass for a title, so one number in the first place is enough. Under
 * names, one in any place is. */
static bool is_meant_as_row(const fields *f, bool named)
{
    int numbers = 0, first = 0;
    for (int i = 0; i < f->count; i++)
        numbers += looks_like_number(f->text[i]);
    while (first < f->count && !*f->text[first])
        first++;
    return numbers > 0 &&
           (named || numbers > 1 || f->count - first == 2 || looks_like_number(f->text[first]));
}

static bool is_all_numbers(const fields *f)
{
    double value;
    for (int i = 0; i < f->count; i++)
        if (*f->text[i] && !field_number(f->text[i], &value))
            return false;
    return f->count > 1;
}

/* The last line before a row of numbers that names both angles; failing that, one that hints at
 * coordinates. Whatever comes before it is free text. */
static names find_names(lines at)
{
    names found = {.legend.columns = {-1, -1, -1}};
    char line[LINE_SIZE], copy[LINE_SIZE];
    while (lines_peek(&at, line)) {
        fields f = fields_of_cells(memcpy(copy, line, strlen(line) + 1), false);
        bool settled = is_complete(&found) && is_meant_as_row(&f, !found.in_comment);
        if (settled || is_all_numbers(&f))
            break;
        names n = read_names(line);
        n.at = at;
        if (is_complete(&n) ? !n.in_comment || found.in_comment || !is_complete(&found)
                            : n.is_vague && !is_complete(&found))
            found = n;
    }
    return found;
}

/* Leaves `at` before it. */
static fields find_first_row(lines *at, bool named, bool has_cells, char line[LINE_SIZE])
{
    for (lines ahead = *at; lines_peek_header(&ahead, line); *at = ahead) {
        fields f = fields_of_cells(line, has_cells);
        if (is_meant_as_row(&f, named))
            return f;
    }
    tool_fail("%s has no rows of latitude and longitude", at->path);
}

static legend legend_of_option(const char *columns, bool has_cells)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "%s", columns);
    names n = read_names(line);
    if (!is_complete(&n) || n.repeats || n.in_radians)
        tool_misuse("--columns is \"%s\", but must have lat and lon once each, as in -,lat,lon,r",
                    columns);
    n.legend.origin = "--columns has";
    n.legend.has_cells = has_cells;
    return n.legend;
}

static legend legend_of_header(const names *n)
{
    if (n->repeats)
        lines_fail(&n->at, "two columns are named for one coordinate; " NAME_THEM);
    if (n->in_radians)
        lines_fail(&n->at, "the angles are in radians, but must be in degrees");
    if (n->has_height && n->legend.columns[RADIUS] < 0)
        tool_warn("%s:%ld: the heights are not used; a radius counts from the centre", n->at.path,
                  n->at.number);
    return n->legend;
}

static legend legend_of_row(lines at, const fields *row)
{
    int first = 0;
    while (!*row->text[first])
        first++;
    at.number++;
    if (row->count - first > COORDINATES)
        lines_fail(
            &at, "the row has %d fields and no header says which are coordinates; " NAME_THEM "%s",
            row->count, row->by_commas ? ", or use semicolons between decimal commas" : "");
    bool has_radius = row->count - first == COORDINATES;
    return (legend){{first, first + 1, has_radius ? first + 2 : -1},
                    first + 2 + has_radius,
                    "the first row has",
                    false};
}

legend legend_read(lines *at, const char *columns)
{
    names n = find_names(*at);
    bool is_header = is_complete(&n) && !n.in_comment;
    if (is_header)
        *at = n.at;
    char line[LINE_SIZE];
    fields row = find_first_row(at, is_header || columns, n.legend.has_cells, line);
    if (columns)
        return legend_of_option(columns, n.legend.has_cells);

    /* A comment of another width is a sentence, which matters only if it has the angles swapped. */
    bool fits = n.legend.width == row.count;
    if (is_complete(&n) &&
        (is_header || fits || n.legend.columns[LONGITUDE] < n.legend.columns[LATITUDE]))
        return legend_of_header(&n);
    if (n.is_vague && fits)
        lines_fail(&n.at, "these names do not say which are latitude and longitude; " NAME_THEM);
    return legend_of_row(*at, &row);
}
