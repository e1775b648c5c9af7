#ifndef COOTRT_CORE_INI_FILE_H
#define COOTRT_CORE_INI_FILE_H

#include <cootrt/status.h>

/* Receives "section.key" as it was typed, its value, and "FILE:LINE". */
typedef cootrt_status ini_file_visitor(const char *name, const char *value, const char *origin);

/* Visits every key of a file. Keys before the first section are in [runtime]. */
cootrt_status ini_file_read(const char *path, ini_file_visitor *visit);

#endif
