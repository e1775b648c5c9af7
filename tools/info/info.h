/* coot-info builds its report as JSON, and the text form is printed from that. */
#ifndef COOTRT_TOOLS_INFO_H
#define COOTRT_TOOLS_INFO_H

#include "common/child.h"

/* The question is a device's row in the report. It adds "passed", and "reason" or the errors. */
inquiry test_device;

void print_report(const cJSON *report);

#endif
