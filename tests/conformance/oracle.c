#include "conformance/oracle.h"

#include <math.h>

#define PI 3.14159265358979323846264338327950288L

static long double legendre_polynomial(int n, long double x)
{
    long double p = 1, before = 0;
    for (int k = 0; k < n; k++) {
        long double next = ((2 * k + 1) * x * p - k * before) / (k + 1);
        before = p;
        p = next;
    }
    return p;
}

/* By bisection, between Bruns's bounds. */
static long double gauss_node(int n, int j)
{
    long double low = (j + 0.5L) * PI / (n + 0.5L), high = (j + 1) * PI / (n + 0.5L);
    for (int i = 0; i < 64; i++) {
        long double middle = (low + high) / 2;
        *((legendre_polynomial(n, cosl(middle)) > 0) == (j % 2 == 0) ? &low : &high) = middle;
    }
    return low;
}

long double oracle_colatitude(const cootrt_sht_desc *desc, int ring)
{
    int j = desc->flags & COOTRT_SHT_SOUTH_FIRST ? desc->nlat - 1 - ring : ring;
    if (desc->grid == COOTRT_GRID_GAUSS)
        return gauss_node(desc->nlat, j);
    return desc->grid == COOTRT_GRID_FEJER ? (j + 0.5L) * PI / desc->nlat
                                           : j * PI / (desc->nlat - 1);
}

/* c_m n_l s_m */
static long double convention(const cootrt_sht_desc *desc, int l, int m)
{
    long double factor = m == 0 ? 1 : desc->flags & COOTRT_SHT_REAL_NORM ? sqrtl(2) : 2;
    if (desc->norm != COOTRT_NORM_ORTHO)
        factor *= sqrtl(4 * PI / (desc->norm == COOTRT_NORM_SCHMIDT ? 2 * l + 1 : 1));
    return desc->flags & COOTRT_SHT_NO_CONDON_SHORTLEY && m % 2 ? -factor : factor;
}

static void add_wave(int nlon, int frequency, long double re, long double im, double *values)
{
    long double step = 2 * PI * (frequency % nlon) / nlon, c = cosl(step), s = sinl(step);
    for (int k = 0; k < nlon; k++) {
        values[k] += (double)re;
        long double turned = re * c - im * s;
        im = re * s + im * c;
        re = turned;
    }
}

void oracle_ring(const cootrt_sht_desc *desc, const double *q, int ring, double *values)
{
    long double theta = oracle_colatitude(desc, ring), x = cosl(theta), s = sinl(theta);
    long double sectoral = 1 / sqrtl(4 * PI);
    for (int k = 0; k < desc->nlon; k++)
        values[k] = 0;
    for (int m = 0; m < desc->orders * desc->mres && m <= desc->lmax; m++) {
        if (m > 0)
            sectoral *= -s * sqrtl((2 * m + 1.0L) / (2 * m));
        if (m % desc->mres)
            continue;
        long double y = sectoral, before = 0, epsilon = 0, re = 0, im = 0;
        for (int l = m; l <= desc->lmax; l++, q += 2) {
            re += convention(desc, l, m) * y * q[0];
            im += m > 0 ? convention(desc, l, m) * y * q[1] : 0;
            long double above =
                sqrtl((l + 1.0L - m) * (l + 1 + m) / ((2 * l + 1.0L) * (2 * l + 3)));
            long double next = (x * y - epsilon * before) / above;
            before = y;
            y = next;
            epsilon = above;
        }
        add_wave(desc->nlon, m / desc->mres, re, im, values);
    }
}
