/* Settings. Strongest first: cootrt_configure, the environment, the file named by COOTRT_CONFIG,
 * the user's cootrt.ini, the system's. They are read again whenever a context is opened. An open
 * context keeps its device and its threads. */
#ifndef COOTRT_SETTINGS_H
#define COOTRT_SETTINGS_H

#include <cootrt/status.h>

/** Sets "backend", "cpu.threads" or any other setting for this process. NULL takes it back. */
COOTRT_API cootrt_status cootrt_configure(const char *name, const char *value);

typedef struct cootrt_setting_info {
    size_t struct_size;
    char name[64];     /* "cpu.threads" */
    char variable[72]; /* "COOTRT_CPU_THREADS" */
    char help[128];
    char value[4096];
    char origin[4096]; /* "default", "cootrt_configure", the variable, or "FILE:LINE" */
} cootrt_setting_info;

/** Reads the files and the environment again. If a setting is wrong this fails, but still gives
 *  the count, so that a report can show what was read. */
COOTRT_API cootrt_status cootrt_setting_count(int *count);
COOTRT_API cootrt_status cootrt_setting_describe(int index, cootrt_setting_info *info);

#endif
