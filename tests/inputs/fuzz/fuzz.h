/* A fuzz target, which runs under driver.c or under libFuzzer. */
#ifndef COOTRT_TESTS_INPUTS_FUZZ_H
#define COOTRT_TESTS_INPUTS_FUZZ_H

#include "inputs/scratch.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} bytes;

// clang-format off
#define BYTES(literal) {literal, sizeof literal - 1}
// clang-format on

/* A target defines these. Mutations start from the samples, which end with a zero one. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
extern const bytes fuzz_samples[];

/* It says of each input whether it was accepted, so that a run that never gets far fails. */
void fuzz_count(bool accepted);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
void fuzz_fail(const char *condition, const char *file, int line) __attribute__((noreturn));

/* The input as a string, in a block of its exact size. The caller frees it. */
char *fuzz_text(const uint8_t *data, size_t size);

/* Writes the input as Windows saves text, with a byte order mark and CRLF. NULL if it has either,
 * or is not text. */
const char *fuzz_write_windows(const char *name, const uint8_t *data, size_t size);

#endif
