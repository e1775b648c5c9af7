#define _POSIX_C_SOURCE 200809L
#include "core/error.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

static _Thread_local char latest[MESSAGE_SIZE];

const char *cootrt_last_error(void)
{
    return latest;
}

void cootrt_set_last_error(const char *message)
{
    error_set(COOTRT_OK, "%s", message ? message : "");
}

const char *cootrt_version(void)
{
    return COOTRT_VERSION;
}

cootrt_status error_set(cootrt_status status, const char *format, ...)
{
    char fresh[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format(fresh, sizeof fresh, format, arguments);
    va_end(arguments);
    memcpy(latest, fresh, strlen(fresh) + 1);
    return status;
}

cootrt_status error_prefix(const char *subject, cootrt_status status)
{
    return status == COOTRT_OK ? status : error_set(status, "%s: %s", subject, latest);
}

cootrt_status error_finish(const char *call, cootrt_status status)
{
    error_prefix(call, status);
    gate_leave();
    return status;
}

cootrt_status error_torn(const char *call)
{
    return FAIL(COOTRT_ERROR_DEVICE,
                "%s: this process was forked during a call on another thread, which the fork could "
                "not wait for, so cootrt cannot be used in it",
                call);
}

/* The C locale is static, so this neither fails nor allocates. */
void text_format(char *text, size_t size, const char *format, va_list arguments)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0), hosts = uselocale(plain);
    vsnprintf(text, size, format, arguments);
    uselocale(hosts);
    freelocale(plain);
}

void text_append(char *text, size_t size, const char *format, ...)
{
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    text_format(text + used, size - used, format, arguments);
    va_end(arguments);
}

void text_lower(char *text)
{
    for (; *text; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text += 'a' - 'A';
}
