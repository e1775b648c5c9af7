/* Output that appears whole or not at all. Failures end the tool. */
#ifndef COOTRT_TOOLS_SHT_OUTPUT_H
#define COOTRT_TOOLS_SHT_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

/* Refuses an output that would replace an input. */
void output_check_apart(const char *path, const char *input_path);

/* One output at a time. Until output_commit, what is written goes to a temporary file. For
 * "-", or a name of standard output, it returns stdout. */
FILE *output_open(const char *path);
void output_commit(FILE *file);

bool has_extension(const char *path, const char *extension);

#endif
