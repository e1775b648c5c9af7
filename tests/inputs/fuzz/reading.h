/* Runs the readers of coot-sht, with a jump in place of the tool's exit. */
#ifndef COOTRT_TESTS_INPUTS_READING_H
#define COOTRT_TESTS_INPUTS_READING_H

#include "inputs/fuzz/fuzz.h"
#include "sht/input.h"

/* The first bytes of a .npy file whose header has 64 more. */
#define NPY_START "\x93NUMPY\x01\x00\x40\x00"

/* Whether the reader accepts the file. A refusal must name it. */
bool reading_accepts(const char *path, void (*reader)(input *in, void *result), void *result);

#endif
