#ifndef COOTRT_TOOLS_JSON_H
#define COOTRT_TOOLS_JSON_H

#include "common/tool.h"

#include <cJSON.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void json_print(const cJSON *report)
{
    char *text = cJSON_Print(report);
    if (!text)
        tool_fail("out of memory");
    /* JSON is UTF-8, and a path or a device's name need not be. */
    if (setlocale(LC_CTYPE, "C.UTF-8"))
        for (char *c = text; *c; c += mblen(c, MB_CUR_MAX)) {
            wchar_t code; /* glibc decodes past the end of Unicode */
            if (mbtowc(&code, c, MB_CUR_MAX) < 0 || code > 0x10FFFF)
                *c = '?';
        }
    puts(text);
    cJSON_free(text);
}

/* A new object at the end of a list. */
static inline cJSON *json_add_row(cJSON *list)
{
    cJSON *row = cJSON_CreateObject();
    cJSON_AddItemToArray(list, row);
    return row;
}

/* A member's text, or "" if it has none. */
static inline const char *json_text(const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, name));
    return text ? text : "";
}

static inline double json_number(const cJSON *object, const char *name)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, name));
}

static inline bool json_is_true(const cJSON *object, const char *name)
{
    return cJSON_IsTrue(cJSON_GetObjectItem(object, name));
}

#endif
