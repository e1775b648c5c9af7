#ifndef COOTRT_CORE_SETTINGS_H
#define COOTRT_CORE_SETTINGS_H

#include <cootrt/settings.h>
#include <stdbool.h>

/* Reads every source again, and checks the values that win. */
cootrt_status settings_load(void);

/* What the latest load found; "" for a name that has no value. */
void settings_value(const char *name, char *value, size_t size);
void settings_origin(const char *name, char *origin, size_t size);
bool settings_enabled(const char *name);

/* Warns of each setting in a section that is neither ours nor an installed plugin's. */
void settings_warn_of_strays(bool (*is_plugin)(const char *name));

#endif
