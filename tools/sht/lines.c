#include "sht/lines.h"

#include "common/tool.h"

#include <stdarg.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

lines lines_start(const input *in)
{
    if (memchr(in->bytes, '\0', in->size))
        tool_fail("%s has NUL bytes, so it is neither UTF-8 text nor a .npy file: is it UTF-16, or "
                  "an archive?",
                  in->path);
    return (lines){in->path, in->bytes + (strncmp(in->bytes, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0), 0};
}

bool lines_next(lines *at, char line[LINE_SIZE])
{
    if (!*at->next)
        return false;
    const char *start = at->next + strspn(at->next, " \t"), *end = start + strcspn(start, "\r\n");
    size_t length = end - start < LINE_SIZE ? (size_t)(end - start) : LINE_SIZE - 1;
    memcpy(line, start, length);
    line[length] = '\0';
    at->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    at->number++;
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
