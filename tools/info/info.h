/* coot-info builds its report as JSON, and the text form is printed from that. */
#ifndef COOTRT_TOOLS_INFO_H
#define COOTRT_TOOLS_INFO_H

#include "common/json.h"

/* Adds members to an object. It may crash or hang. */
typedef void inquiry(cJSON *answer, const void *question);

/* Makes an inquiry in a child process, and adds what it finds to `answer`. If the child dies or
 * takes longer than `seconds`, it adds only a "reason" that says so. */
void ask_in_child(inquiry *inquire, const void *question, int seconds, cJSON *answer);

/* The question is a device's row in the report. It adds "passed", and "reason" or the errors. */
inquiry test_device;

void print_report(const cJSON *report);

#endif
