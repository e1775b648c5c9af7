#ifndef COOTRT_TOOLS_CHILD_H
#define COOTRT_TOOLS_CHILD_H

#include "common/json.h"

/* Adds members to an object. It may crash or hang. */
typedef void inquiry(cJSON *answer, const void *question);

/* Makes an inquiry in a child process, and adds what it finds to `answer`. If the child dies or
 * takes longer than `seconds`, it adds only a "reason" that says so. No driver may have started. */
void ask_in_child(inquiry *inquire, const void *question, int seconds, cJSON *answer);

#endif
