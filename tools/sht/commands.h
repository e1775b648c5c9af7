#ifndef COOTRT_TOOLS_SHT_COMMANDS_H
#define COOTRT_TOOLS_SHT_COMMANDS_H

#include <stdbool.h>

enum {
    NOT_GIVEN = -1
};

typedef struct {
    const char *input, *output;
    int grid, norm, lmin, lmax, nlat, nlon; /* or NOT_GIVEN */
    bool single;
} request;

void synth(const request *r);
void analyze(const request *r);

#endif
