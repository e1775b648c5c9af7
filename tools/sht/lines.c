#include "sht/lines.h"

#include "common/tool.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static void check_is_text(const input *in)
{
    if (memchr(in->bytes, '\0', in->size))
        tool_fail("%s has NUL bytes, so it is neither UTF-8 text nor a .npy file: is it UTF-16, or "
                  "an archive?",
                  in->path);
}

lines lines_start(input *in)
{
    check_is_text(in);
    bool marked = strncmp(in->bytes, BYTE_ORDER_MARK, 3) == 0;
    return (lines){in, in->path, in->bytes + (marked ? 3 : 0), 0};
}

bool lines_peek(lines *at, char line[LINE_SIZE])
{
    const char *end = at->next + strcspn(at->next, "\r\n");
    if (end - at->next >= LINE_SIZE) {
        at->number++;
        lines_fail(at, "the line is longer than %d bytes", LINE_SIZE - 1);
    }
    /* The window may end inside a line, or between its CR and its LF. */
    if (at->in->ended ? !*at->next : !end[0] || !end[1])
        return false;
    const char *start = at->next + strspn(at->next, " \t");
    memcpy(line, start, (size_t)(end - start));
    line[end - start] = '\0';
    at->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    at->number++;
    return true;
}

bool lines_peek_header(lines *at, char line[LINE_SIZE])
{
    bool found = lines_peek(at, line);
    if (!found && !at->in->ended)
        lines_fail(at, "there has been no row yet, and a header has at most 1 MiB");
    return found;
}

bool lines_read(lines *at, char line[LINE_SIZE])
{
    while (!lines_peek(at, line)) {
        if (at->in->ended)
            return false;
        input_advance(at->in, (size_t)(at->next - at->in->bytes));
        at->next = at->in->bytes;
        check_is_text(at->in);
    }
    return true;
}

void lines_fail(const lines *at, const char *format, ...)
{
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    tool_fail("%s:%ld: %s", at->path, at->number, cause);
}
