#include "shares.h"

#include <stdlib.h>

enum {
    SHARED_RUN = 3, /* on a CPU, so many neighbouring orders share a recurrence */
    LEAST_LAPS = 4  /* with which such runs leave the ranks' work within a few percent */
};

int shares_laps(const shares *s)
{
    int64_t lap = 2L * s->ranks * s->run;
    return (int)((s->orders + lap - 1) / lap);
}

int shares_order(const shares *s, int rank, int i)
{
    int run = i / s->run, place = run % 2 ? s->ranks - 1 - rank : rank;
    return (run * s->ranks + place) * s->run + i % s->run;
}

int shares_order_count(const shares *s, int rank)
{
    int count = shares_laps(s) * 2 * s->run;
    while (count > 0 && shares_order(s, rank, count - 1) >= s->orders)
        count--;
    return count;
}

/* The rings up to the equator, with it. */
static int half_of(const shares *s)
{
    return s->mirror / 2 + 1;
}

/* Where the rings start that mirror those before the edge. A pole that has no image counts too. */
static int mirrored_edge(const shares *s, int edge)
{
    int image = s->mirror + 1 - edge;
    return edge == 0 ? s->rings : image < half_of(s) ? half_of(s) : image;
}

span shares_band(const shares *s, int rank, int band)
{
    int outer = s->edges[rank], inner = s->edges[rank + 1];
    int first = band ? mirrored_edge(s, inner) : outer;
    return (span){first, (band ? mirrored_edge(s, outer) : inner) - first};
}

int shares_ring_count(const shares *s, int rank)
{
    return (int)(shares_band(s, rank, 0).count + shares_band(s, rank, 1).count);
}

int64_t points_before(const cootrt_sht *whole, int64_t ring)
{
    cootrt_sht_ring_info previous = {.struct_size = sizeof previous};
    if (ring > 0)
        cootrt_sht_describe_ring(whole, (int)ring - 1, &previous);
    return previous.first_point + previous.length;
}

/* Those of both caps. */
static int64_t points_outside(const shares *s, const cootrt_sht *whole, int edge)
{
    return points_before(whole, edge) + points_before(whole, s->rings) -
           points_before(whole, mirrored_edge(s, edge));
}

/* Each edge lies as near as it can to an even division of the points. */
static void place_edges(const cootrt_sht *whole, shares *s)
{
    int64_t points = points_before(whole, s->rings);
    for (int rank = 0, edge = 0; rank <= s->ranks; s->edges[rank++] = edge)
        while (edge < half_of(s) &&
               (points_outside(s, whole, edge) + points_outside(s, whole, edge + 1)) * s->ranks <
                   2 * points * rank)
            edge++;
}

cootrt_status shares_deal(const cootrt_sht *whole, int ranks, shares *s)
{
    cootrt_sht_desc d = {.struct_size = sizeof d};
    TRY(cootrt_sht_describe(whole, &d));
    *s = (shares){.ranks = ranks, .orders = d.orders, .rings = d.nlat, .mirror = d.nlat - 1};
    s->run = d.mres == 1 && d.orders / ranks >= LEAST_LAPS * 2 * SHARED_RUN ? SHARED_RUN : 1;
    if (d.grid == COOTRT_GRID_DRISCOLL_HEALY) /* it lacks the south pole */
        s->mirror += d.flags & COOTRT_SHT_SOUTH_FIRST ? -1 : 1;
    if (!(s->edges = malloc(((size_t)ranks + 1) * sizeof *s->edges)))
        return FAIL_HOST_MEMORY();
    place_edges(whole, s);
    return COOTRT_OK;
}
