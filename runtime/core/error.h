/* The calling thread's error message, and text that is built up piece by piece. */
#ifndef COOTRT_CORE_ERROR_H
#define COOTRT_CORE_ERROR_H

#include "core/gate.h"

#include <cootrt/status.h>
#include <stdarg.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

/* Returns early on failure; for functions that have nothing to undo. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        cootrt_status tried = (call);                                                              \
        if (tried != COOTRT_OK)                                                                    \
            return tried;                                                                          \
    } while (0)

enum {
    MESSAGE_SIZE = 16384 /* room for a compiler's log */
};

/* Sets the message and returns status. The arguments may quote the previous message. */
cootrt_status error_set(cootrt_status status, const char *format, ...) PRINTF_LIKE(2);

/* The same, written so that an analyser sees which status comes back. */
#define FAIL(status, ...) (error_set(status, __VA_ARGS__), status)
#define FAIL_NULL(name) FAIL(COOTRT_ERROR_ARGUMENT, "%s is NULL", name)
#define FAIL_HOST_MEMORY() FAIL(COOTRT_ERROR_MEMORY, "out of host memory")

/* Puts the subject before the message of a failure. */
cootrt_status error_prefix(const char *subject, cootrt_status status);

/* Is a public call: does its work inside the gate, and puts its name before the message of a
 * failure. So whatever locks, computes or calls a plugin must be within the second argument. */
#define PUBLIC_CALL(call, ...) (gate_enter() ? error_finish(call, __VA_ARGS__) : error_torn(call))
cootrt_status error_finish(const char *call, cootrt_status status);
cootrt_status error_torn(const char *call);

/* vsnprintf with a decimal point, whatever the host's locale. */
void text_format(char *text, size_t size, const char *format, va_list arguments);

/* Appends to a string, as far as it has room. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Lowers ASCII letters, whatever the locale. */
void text_lower(char *text);

#endif
