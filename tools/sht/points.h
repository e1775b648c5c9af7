/* A text table of points. */
#ifndef COOTRT_TOOLS_SHT_POINTS_H
#define COOTRT_TOOLS_SHT_POINTS_H

#include "sht/legend.h"

#include <stdint.h>

typedef struct {
    double coordinates[COORDINATES];
    long line;
} point;

typedef struct {
    point *points; /* the caller frees them */
    int64_t count, room;
    int coordinates; /* 2, or 3 with radii */
} point_list;

/* `columns` has a name for each of the table's columns, or is NULL. */
void points_read(input *in, const char *columns, point_list *list);

#endif
