/* Which settings exist, and which values each takes. */
#ifndef COOTRT_CORE_DECLARATIONS_H
#define COOTRT_CORE_DECLARATIONS_H

#include "core/system.h"

enum {
    SETTING_NAME_SIZE = 64
};

typedef enum {
    SETTING_TEXT,
    SETTING_SWITCH,
    SETTING_CHOICE,
    SETTING_COUNT,
    SETTING_FILE, /* a bare name to search for, or a path */
    SETTING_PATH,
    SETTING_PATHS
} setting_kind;

typedef struct {
    const char *name, *fallback;
    setting_kind kind;
    const char *choices; /* separated by ", "; of a count, "0 to N" */
    const char *help;
} declaration;

extern const declaration declarations[];
extern const int declaration_count;

const declaration *declaration_find(const char *name);

/* The declared name that takes the fewest edits to reach. */
const char *declaration_nearest(const char *name);

/* Whether the name is in the section of a plugin that we do not ship, whose keys are its own. */
bool declaration_is_foreign(const char *name);

/* Checks a value and gives it in its plain form: "on" for "Yes", a full path for "~/lib". */
cootrt_status declaration_check(const declaration *setting, const char *value,
                                char plain[PATH_SIZE]);

/* The place of a word among the choices, or -1. */
int declaration_choice(const char *choices, const char *word);

#endif
