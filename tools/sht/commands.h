#ifndef COOTRT_TOOLS_SHT_COMMANDS_H
#define COOTRT_TOOLS_SHT_COMMANDS_H

#include <stdbool.h>

enum {
    NOT_GIVEN = -1
};

typedef struct {
    const char *input, *points, *output;
    const char *columns;                                       /* or NULL */
    int grid, norm, lmin, lmax, nlat, nlon, nside, iterations; /* or NOT_GIVEN */
    int sources;                                               /* cootrt_sht_sources */
    double radius;                                             /* or 0 */
    bool single, gradient;
} request;

static inline int given_or(int given, int otherwise)
{
    return given == NOT_GIVEN ? otherwise : given;
}

void synth(const request *r);
void analyze(const request *r);
void eval(const request *r);
void spectrum(const request *r);

#endif
