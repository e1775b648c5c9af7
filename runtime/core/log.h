#ifndef COOTRT_CORE_LOG_H
#define COOTRT_CORE_LOG_H

#include "core/error.h"

#include <stdbool.h>

/* Lets levels up to `level` through. `asked` says that a person set it, so that we may print. */
void log_set_level(int level, bool asked);

void log_message(cootrt_log_level level, const char *format, ...) PRINTF_LIKE(2);

#endif
