/* One suite for any device: see main.c. */
#ifndef COOTRT_TESTS_SUITE_H
#define COOTRT_TESTS_SUITE_H

#include "support/check.h"

extern cootrt_context *context;

int test_memory(void);
int test_transforms(void);
int test_batches(void);
int test_refusals(void);
int test_accuracy(void);
int test_limits(void);

#endif
