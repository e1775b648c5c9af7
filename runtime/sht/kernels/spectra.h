/* What may happen to the spectra between the two stages. In synthesis, each kernel does the
 * transpose of what it does in analysis. Unless it says otherwise, a group takes one order of one
 * field. */
#include "sht/kernels/spin_pair.h"

#define SPECTRA_THREADS 128

FUNCTION GLOBAL cplx *spectra_row(sht_layout layout, GLOBAL cplx *spectra, i64 group)
{
    return slots_of(layout, spectra, group / layout.orders, (int)(group % layout.orders));
}

FUNCTION void exchange_pair(GLOBAL const pair_entry *pair, int importing, real scale, int zonal,
                            i64 stride, GLOBAL cplx *theirs, GLOBAL cplx *ours)
{
    UNROLL
    for (int side = 0; side < 2; side++) {
        int ring = pair->rings[side]; /* Mesa 22 would get the sign of a widened one wrong */
        cplx z = ring < 0 ? cplx_of(0, 0) : importing ? theirs[ring * stride] : ours[side];
        z = cplx_of(scale * z.re, zonal ? 0 : scale * z.im);
        if (importing)
            ours[side] = z;
        else if (ring >= 0)
            theirs[ring * stride] = z;
    }
}

FUNCTION real length_to(int power, GLOBAL const pair_entry *pair)
{
    return power > 0 ? (real)pair->length : power < 0 ? 1 / (real)pair->length : 1;
}

/* Between the spectra and a caller's [field, order, ring], whose strides are the layout's of the
 * grid. Each value is multiplied by its ring's length to the given power, from −1 to 1. The usual
 * cases have loops of their own, in which a CPU makes no choices. */
KERNEL(exchange_spectra, SPECTRA_THREADS,
       (val, sht_layout, layout)(val, int, importing)(val, int, power)(val, int, ragged)(
           in, packed_order, packing)(in, pair_entry, pairs)(out, cplx, given)(out, cplx, spectra))
{
    int order = (int)(GROUP_X % layout.orders), zonal = packing[order].m == 0;
    GLOBAL cplx *ours = spectra_row(layout, spectra, GROUP_X);
    GLOBAL cplx *theirs =
        given + GROUP_X / layout.orders * layout.grid_field + order * layout.grid_ring;
    real scale = length_to(power, pairs);
    if (zonal || (ragged && power)) {
        EACH (j, layout.pairs)
            exchange_pair(pairs + j, importing, length_to(power, pairs + j), zonal,
                          layout.grid_point, theirs, ours + 2 * j);
    } else if (importing) {
        EACH (j, layout.pairs)
            exchange_pair(pairs + j, 1, scale, 0, layout.grid_point, theirs, ours + 2 * j);
    } else {
        EACH (j, layout.pairs)
            exchange_pair(pairs + j, 0, scale, 0, layout.grid_point, theirs, ours + 2 * j);
    }
}

FUNCTION cplx unit_at(real angle)
{
    return cplx_of((real)cos(angle), (real)sin(angle));
}

/* Synthesis multiplies by exp(imφ), for each ring's first longitude φ. The grid's own is in units
 * of 2^−64 turns, in which a product wraps round exactly. */
KERNEL(turn_spectra, SPECTRA_THREADS,
       (val, sht_layout, layout)(val, u64, longitude)(in, packed_order, packing)(
           in, pair_entry, pairs)(in, int, block_orders)(out, cplx, spectra))
{
    int order = (int)(GROUP_X % layout.orders), m = packing[order].m;
    const real pi = (real)3.14159265358979323846;
    cplx common = unit_at((real)(i64)(longitude * (u64)m) * (pi * (real)0x1p-63));
    GLOBAL cplx *row = spectra_row(layout, spectra, GROUP_X);
    EACH (pair, layout.pairs) {
        if (order >= orders_at(layout, block_orders, pair))
            continue;
        int n = pairs[pair].length;
        cplx turn = common;
        if (pairs[pair].shifted)
            turn = multiply(turn, unit_at(pi * (real)((m + n) % (2 * n) - n) / (real)n));
        turn = layout.analysis ? conjugate(turn) : turn;
        row[2 * pair + NORTH] = multiply(row[2 * pair + NORTH], turn);
        row[2 * pair + SOUTH] = multiply(row[2 * pair + SOUTH], turn);
    }
}

KERNEL(scale_spectra, SPECTRA_THREADS,
       (val, sht_layout, layout)(in, real, pair_scales)(out, cplx, spectra))
{
    GLOBAL cplx *row = spectra_row(layout, spectra, GROUP_X);
    EACH (slot, 2 * layout.pairs)
        row[slot] = scaled(row[slot], pair_scales[slot / 2]);
}

FUNCTION spin_pair vector_at(GLOBAL const cplx *theta, GLOBAL const cplx *phi, int slot)
{
    return spin_pair_of(theta[slot], phi[slot]);
}

FUNCTION void store_vector(GLOBAL cplx *theta, GLOBAL cplx *phi, int slot, spin_pair v)
{
    theta[slot] = value_of(v.part[0]);
    phi[slot] = value_of(v.part[1]);
}

/* (−1)^j for ring j from the north pole, given that of the south pole. The spectra are sums over a
 * ring's points, so this also brings the ring to a pole's length. */
FUNCTION real alternating(GLOBAL const pair_entry *pairs, int slot, real south)
{
    int pair = slot / 2;
    real sign = slot % 2 == SOUTH ? south : 1;
    return (pair % 2 ? -sign : sign) * (real)pairs[0].length / (real)pairs[pair].length;
}

/* The Robert form is zero at the poles, where V has the order 1 alone. Two facts give it back:
 * there V_φ = ±i V_θ, and V has no term cos nθ for a grid of n intervals. So with the sum over the
 * other rings A = Σ (−1)^j V_j, the north pole has (J − 1) A, and the south pole −(−1)^n (J + 1) A.
 *
 * A group takes both components of one field. */
KERNEL(restore_poles, SPECTRA_THREADS,
       (val, sht_layout, layout)(val, int, order)(val, int, intervals)(in, pair_entry,
                                                                       pairs)(out, cplx, spectra))
{
    GLOBAL cplx *theta = slots_of(layout, spectra, GROUP_X, order);
    GLOBAL cplx *phi = slots_of(layout, spectra, GROUPS_X + GROUP_X, order);
    real south = intervals % 2 ? -1 : 1;
    if (layout.analysis) {
        EACH (alone, 1) {
            spin_pair sum = no_spin_pair();
            for (int slot = 2; slot <= intervals; slot++)
                sum = mixed(1, sum, alternating(pairs, slot, south), vector_at(theta, phi, slot));
            store_vector(theta, phi, NORTH, mixed(1, exchanged(sum), -1, sum));
            store_vector(theta, phi, SOUTH, mixed(-south, exchanged(sum), -south, sum));
        }
    } else {
        spin_pair n = vector_at(theta, phi, NORTH), s = vector_at(theta, phi, SOUTH);
        spin_pair sum = mixed(1, exchanged(mixed(1, n, -south, s)), -1, mixed(1, n, south, s));
        EACH (i, intervals - 1) {
            int slot = i + 2;
            store_vector(
                theta, phi, slot,
                mixed(1, vector_at(theta, phi, slot), alternating(pairs, slot, south), sum));
        }
    }
}
