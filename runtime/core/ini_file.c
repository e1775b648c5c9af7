/* Ini files through inih. It cuts long lines, joins an indented line to the one before and keeps
 * quotes and ` #` comments, and its switches for that are shared with the host process. So it is
 * fed each line unindented and up to the `=` only, and the value is taken from the whole line. */
#define _POSIX_C_SOURCE 200809L
#include "core/ini_file.h"

#include "core/blob.h"
#include "core/log.h"
#include "core/system.h"

#include <errno.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\v\f"
#define NO_BREAK_SPACE "\xC2\xA0" /* as pasted from a web page */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    MOST_BYTES = 1 << 20
};

typedef struct {
    const char *path;
    ini_file_visitor *visit;
    char *next, *end; /* of the file's text */
    char *value;
    int number;
    bool past_title;
    cootrt_status status;
} reading;

static void refuse(reading *r, const char *cause)
{
    r->status = FAIL(COOTRT_ERROR_CONFIG, "%s:%d: %s", r->path, r->number, cause);
}

static size_t blank_length(const char *text)
{
    return strncmp(text, NO_BREAK_SPACE, 2) == 0 ? 2 : *text && strchr(BLANKS, *text);
}

static char *trimmed(char *text)
{
    while (blank_length(text))
        text += blank_length(text);
    char *end = text;
    for (char *c = text; *c;)
        if (blank_length(c))
            c += blank_length(c);
        else
            end = ++c;
    *end = '\0';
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
    char *end = text;
    while (*end && !((end == text || blank_length(end)) && strspn(end + blank_length(end), ";#")))
        end++;
    *end = '\0';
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

/* The next line, or NULL. */
static char *cut_line(reading *r)
{
    if (r->status != COOTRT_OK || r->next == r->end)
        return NULL;
    r->number++;
    char *line = r->next, *end = line + strcspn(line, "\r\n");
    if (!*end && end < r->end) {
        refuse(r, "this is not UTF-8 text: it has NUL bytes, as UTF-16 does");
        return NULL;
    }
    r->next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
    *end = '\0';
    return trimmed(line + (strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0));
}

static char *next_line(char *head, int size, void *user)
{
    reading *r = user;
    char *line = cut_line(r);
    if (!line)
        return NULL;
    char *close = *line == '[' ? strchr(line, ']') : NULL;
    if (close && !strchr(";#", *trimmed(close + 1))) { /* inih would pass over the rest */
        refuse(r, "a [section] must be alone on its line");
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
    r->status = r->visit(trimmed(name), value, origin);
    return 1;
}

static cootrt_status read_text(const char *path, blob *text)
{
    if (blob_load(text, path, MOST_BYTES))
        return COOTRT_OK;
    if (text->failed)
        return FAIL_HOST_MEMORY();
    return FAIL(COOTRT_ERROR_CONFIG, "cannot read %s: %s", path,
                text->size > MOST_BYTES ? "it is larger than 1 MiB" : strerror(errno));
}

cootrt_status ini_file_read(const char *path, ini_file_visitor *visit)
{
    blob text = {0};
    reading r = {.path = path, .visit = visit, .status = read_text(path, &text)};
    if (r.status == COOTRT_OK) {
        r.next = text.data;
        r.end = text.data + text.size;
        r.number = ini_parse_stream(next_line, &r, take_key, &r); /* the first bad line */
        if (r.number)
            refuse(&r, "expected [section] or key = value");
    }
    free(text.data);
    return r.status;
}
