/* The rule is that a failed driver call fails its step, with a message that names it. These know
 * the exceptions. */
#ifndef COOTRT_TESTS_EXCUSES_H
#define COOTRT_TESTS_EXCUSES_H

#include <stdbool.h>

bool may_be_passed_over(const char *entry);
bool explains(const char *message, const char *entry);

#endif
