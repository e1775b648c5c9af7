/* Where a group is. The runtime cuts a launch that is too large for a driver into pieces, and gives
 * each piece's origin to the kernel as a first, hidden argument. */
#ifndef COOTRT_DIALECT_PLACE_H
#define COOTRT_DIALECT_PLACE_H

#include "kernel/dialect/language.h"

typedef struct {
    cootrt_i64 first_group[3], group_count[3];
} cootrt_origin;

typedef struct {
    cootrt_i64 group_index[3], group_count[3];
    int group_size[3];
} cootrt_place;

COOTRT_FUNCTION cootrt_place cootrt_locate(cootrt_origin origin, cootrt_i64 x, cootrt_i64 y,
                                           cootrt_i64 z, int size_x, int size_y, int size_z)
{
    cootrt_place place = {
        {origin.first_group[0] + x, origin.first_group[1] + y, origin.first_group[2] + z},
        {origin.group_count[0], origin.group_count[1], origin.group_count[2]},
        {size_x, size_y, size_z}};
    return place;
}

/* How many of the group's threads along an axis have a global index below `count`. */
COOTRT_FUNCTION int cootrt_below(cootrt_place place, int axis, cootrt_i64 count)
{
    cootrt_i64 rest = count - place.group_index[axis] * place.group_size[axis];
    return rest < 0 ? 0 : rest < place.group_size[axis] ? (int)rest : place.group_size[axis];
}

#endif
