/* From the first row on, every line is a row, a comment or blank, so that no point is dropped
 * unnoticed. */
#include "sht/points.h"

#include "common/tool.h"
#include "sht/marks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEGREE_SIGN "\xC2\xB0"

static const char *const coordinate_names[] = {"latitude", "longitude", "radius"};

/* An angle may end in a degree sign and a hemisphere's letter. */
static bool read_angle(const char *field, const char *letters, double *value)
{
    char text[64];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", field);
    if (length >= sizeof text)
        return false;
    const char *letter = strchr(letters, text[length - 1]);
    length -= letter != NULL;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    length -= length >= 2 && memcmp(text + length - 2, DEGREE_SIGN, 2) == 0 ? 2 : 0;
    text[length] = '\0';
    if (!field_number(text, value) || (letter && signbit(*value)))
        return false;
    *value = letter == letters + 1 ? 0 - *value : *value;
    return true;
}

static double read_coordinate(const lines *at, const char *field, int which)
{
    const char *name = coordinate_names[which];
    double value;
    if (!*field)
        lines_fail(at, "the %s is missing", name);
    if (which == RADIUS ? !field_number(field, &value)
                        : !read_angle(field, which == LATITUDE ? "NS" : "EW", &value))
        lines_fail(at, "the %s is \"%.40s\", which is not a decimal number", name, field);
    if (which == LATITUDE && fabs(value) > 90)
        lines_fail(at,
                   "the latitude is %.40s, but must be from -90 to 90; if the longitude comes "
                   "first, give --columns lon,lat",
                   field);
    if (which == LONGITUDE && fabs(value) > 360)
        lines_fail(at, "the longitude is %.40s, but must be from -360 to 360", field);
    if (which == RADIUS && value < 0)
        lines_fail(at, "the radius is %.40s, but counts from the centre", field);
    return value;
}

static point read_row(const lines *at, const legend *l, const fields *f, marks *seen)
{
    if (f->count > l->width || f->cells < l->width)
        lines_fail(at, "the row has %d field%s, but %s %d%s", f->count, f->count == 1 ? "" : "s",
                   l->origin, l->width,
                   f->by_commas && !f->has_point && f->count > l->width
                       ? "; decimal commas need semicolons between them"
                       : "");
    point p = {.line = at->number};
    for (int i = 0; i < COORDINATES; i++)
        if (l->columns[i] >= 0) {
            p.coordinates[i] = read_coordinate(at, f->text[l->columns[i]], i);
            marks_note(seen, at, f, l->columns[i], i != RADIUS);
        }
    return p;
}

static void add_point(point_list *list, point p)
{
    if (list->count == list->room) {
        list->room = 2 * list->room + 64;
        point *grown = realloc(list->points, (size_t)list->room * sizeof p);
        if (!grown)
            tool_fail("out of memory after %lld points", (long long)list->count);
        list->points = grown;
    }
    list->points[list->count++] = p;
}

void points_read(input *in, const char *columns, point_list *list)
{
    lines at = lines_start(in);
    legend l = legend_read(&at, columns);
    *list = (point_list){.coordinates = l.columns[RADIUS] < 0 ? 2 : 3};
    marks seen = {0};
    char line[LINE_SIZE];
    while (lines_read(&at, line)) {
        fields f = fields_of_cells(line, l.has_cells);
        if (f.count > 0)
            add_point(list, read_row(&at, &l, &f, &seen));
    }
    marks_check(&seen, at);
}
