#include "inputs/fuzz/reading.h"

#include "common/tool.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    MOST_BYTES = 1 << 20 /* a row of a high degree may ask for more, which would only be slow */
};

static jmp_buf refusal;
static input in;

static void check_message(const char *format, va_list arguments)
{
    char message[1024];
    vsnprintf(message, sizeof message, format, arguments);
    REQUIRE(strstr(message, in.path));
}

void tool_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    check_message(format, arguments);
    va_end(arguments);
}

void tool_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    check_message(format, arguments);
    va_end(arguments);
    longjmp(refusal, 1);
}

void tool_misuse(const char *format, ...)
{
    fuzz_fail("no file is wrong usage", __FILE__, __LINE__);
}

void tool_check(cootrt_status status)
{
    REQUIRE(status == COOTRT_OK);
}

void *tool_calloc(size_t count, size_t size)
{
    if (count > MOST_BYTES / size)
        longjmp(refusal, 1);
    return calloc(count, size);
}

bool reading_accepts(const char *path, void (*reader)(input *in, void *result), void *result)
{
    if (setjmp(refusal)) {
        input_close(&in);
        return false;
    }
    input_open(&in, path);
    reader(&in, result);
    input_close(&in);
    return true;
}
