#include "sht/marks.h"

#include "common/tool.h"

#include <stdio.h>
#include <string.h>

void marks_note(marks *seen, const lines *at, const fields *row, int column, bool is_angle)
{
    const char *number = row->text[column], *place = strpbrk(number, ",.");
    seen->by_semicolons = seen->by_semicolons || row->by_semicolons;
    if (!place)
        return;
    mark *m = *place == ',' ? &seen->comma : &seen->point;
    m->is_decimal = m->is_decimal || is_angle || field_first_group(number) != place ||
                    strlen(place + 1) != 3 || !field_is_digits(place + 1);
    if (!m->is_decimal && !m->line) {
        m->line = at->number;
        snprintf(m->number, sizeof m->number, "%s", number);
    }
}

static bool is_open(const mark *m)
{
    return m->line && !m->is_decimal;
}

/* A point is taken as decimal unless commas are. Semicolons hint that they would be. */
void marks_check(const marks *seen, lines at)
{
    const mark *m = is_open(&seen->comma) ? &seen->comma : &seen->point;
    at.number = m->line;
    if (is_open(m) && (m == &seen->comma || seen->comma.is_decimal))
        lines_fail(&at,
                   "\"%s\" may have a decimal mark or a thousands separator; write decimal points, "
                   "and no thousands separators",
                   m->number);
    if (is_open(m) && seen->by_semicolons)
        tool_warn("%s:%ld: the point in \"%s\" is taken as a decimal mark, not as a thousands "
                  "separator",
                  at.path, at.number, m->number);
}
