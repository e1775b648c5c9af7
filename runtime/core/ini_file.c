/* Ini files through inih. It cuts long lines, joins an indented line to the one before and keeps
 * quotes and ` #` comments, and its switches for that are shared with the host process. So it is
 * fed each line unindented and up to the `=` only, and the value is taken from the whole line. */
#define _POSIX_C_SOURCE 200809L
#include "core/ini_file.h"

#include "core/log.h"
#include "core/system.h"

#include <errno.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
    const char *path;
    FILE *file;
    ini_file_visitor *visit;
    char *line, *value;
    size_t capacity;
    int number;
    bool past_title;
    cootrt_status status;
} reading;

static void refuse(reading *r, const char *cause)
{
    r->status = FAIL(COOTRT_ERROR_CONFIG, "%s:%d: %s", r->path, r->number, cause);
}

static char *trimmed(char *text)
{
    text += strspn(text, BLANKS);
    for (size_t end = strlen(text); end && strchr(BLANKS, text[end - 1]); end--)
        text[end - 1] = '\0';
    return text;
}

/* The value without its comment and quotes; NULL if the quotes do not enclose all of it. */
static char *bare_value(char *text)
{
    text = trimmed(text);
    if (*text == '"' || *text == '\'') {
        char *close = strchr(text + 1, *text);
        if (!close || !strchr(";#", *trimmed(close + 1)))
            return NULL;
        *close = '\0';
        return text + 1;
    }
    for (char *c = text; *c; c++)
        if ((*c == ';' || *c == '#') && (c == text || strchr(BLANKS, c[-1]))) {
            *c = '\0';
            break;
        }
    return trimmed(text);
}

/* How much of a line inih gets to see. */
static size_t head_length(reading *r, char *line)
{
    if (strchr(";#", *line))
        return 0;
    size_t key = strcspn(line, "=:");
    if (*line != '[' && !line[key] && !r->past_title) {
        log_message(COOTRT_LOG_WARN, "%s:%d: \"%s\" sets nothing, and is taken as a title", r->path,
                    r->number, line);
        return 0;
    }
    r->past_title = true;
    if (*line == '[' || !line[key])
        return strlen(line);
    r->value = line + key + 1;
    return key + 1;
}

/* What inih would pass over in silence. */
static const char *problem_of(char *line)
{
    if (strchr(line, '\r'))
        return "lines must end with LF or CRLF, not with CR alone";
    char *close = *line == '[' ? strchr(line, ']') : NULL;
    if (close && !strchr(";#", *trimmed(close + 1)))
        return "a [section] must be alone on its line";
    return NULL;
}

static char *next_line(char *head, int size, void *user)
{
    reading *r = user;
    ssize_t length = r->status == COOTRT_OK ? getline(&r->line, &r->capacity, r->file) : -1;
    if (length < 0)
        return NULL;
    r->number++;
    if (memchr(r->line, '\0', (size_t)length)) {
        refuse(r, "this is not UTF-8 text: it has NUL bytes, as UTF-16 does");
        return NULL;
    }
    char *line = trimmed(r->line + (strncmp(r->line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0));
    const char *problem = problem_of(line);
    if (problem) {
        refuse(r, problem);
        return NULL;
    }
    r->value = NULL;
    snprintf(head, (size_t)size - 2, "%.*s", (int)head_length(r, line), line);
    return head;
}

static int take_key(void *user, const char *section, const char *key, const char *cut_value)
{
    (void)cut_value;
    reading *r = user;
    const char *value = r->value ? bare_value(r->value) : NULL;
    if (!value) {
        refuse(r, "the value has an unclosed quote, or text after its quotes");
        return 1;
    }
    char group[64], name[320], origin[PATH_SIZE];
    snprintf(group, sizeof group, "%s", *section ? section : "runtime");
    snprintf(name, sizeof name, "%s.%s", trimmed(group), key);
    snprintf(origin, sizeof origin, "%s:%d", r->path, r->number);
    r->status = r->visit(name, value, origin);
    return 1;
}

cootrt_status ini_file_read(const char *path, ini_file_visitor *visit)
{
    reading r = {.path = path, .file = fopen(path, "re"), .visit = visit};
    int bad_line = r.file ? ini_parse_stream(next_line, &r, take_key, &r) : 0;
    if (!r.file || ferror(r.file)) {
        r.status = FAIL(COOTRT_ERROR_CONFIG, "cannot read %s: %s", path, strerror(errno));
    } else if (bad_line) {
        r.number = bad_line;
        refuse(&r, "expected [section] or key = value");
    }
    free(r.line);
    if (r.file)
        fclose(r.file);
    return r.status;
}
