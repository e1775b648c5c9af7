#include "sht/quadrature.h"

#include "fft/table.h"

#include <math.h>
#include <stdlib.h>

/* Stands for log2 0: low enough that sin^m θ is zero for m > 0, and finite for m = 0. */
#define LOG2_OF_ZERO (-4096.0)

/* From n sin θ = 30 on, Stieltjes's series falls below 1e-20 before it turns to diverge. */
#define ASYMPTOTIC_FROM 30

static node node_at(long double theta, bool on_equator)
{
    long double x = on_equator ? 0 : cosl(theta), s = sinl(theta);
    return (node){.theta = (double)theta,
                  .cos = (double)x,
                  .cos2 = (double)(x * x),
                  .sin2 = (double)(s * s),
                  .log2_sin = s > 0 ? (double)log2l(s) : LOG2_OF_ZERO};
}

/* P_n(cos θ) and its derivative in θ. */
typedef struct {
    long double value, slope;
} legendre;

/* (1/2)(3/4)…((2n − 1)/2n) */
static long double central_binomial(int n)
{
    long double g = 1;
    for (int k = 1; k <= n; k++)
        g *= (k - 0.5L) / k;
    return g;
}

/* P_n(cos θ) = Σ g_k g_{n−k} cos (n − 2k)θ, with g the central binomial: n / 2 distinct terms. */
static legendre by_cosine_series(int n, long double g_n, long double theta)
{
    legendre p = {0, 0};
    long double product = g_n;
    for (int k = 0; 2 * k <= n; k++) {
        long double term = 2 * k == n ? product : 2 * product;
        p.value += term * cosl((n - 2 * k) * theta);
        p.slope -= term * (n - 2 * k) * sinl((n - 2 * k) * theta);
        product *= (k + 0.5L) / (k + 1) * (n - k) / (n - k - 0.5L);
    }
    return p;
}

/* Stieltjes: P_n(cos θ) = 4 / (π (2n + 1) g_n) Σ h_j cos α_j / (2 sin θ)^(j + ½), with
 * α_j = (n + j + ½)θ − (j + ½)π/2 and h_{j+1} / h_j = (j + ½)² / ((j + 1)(n + j + 3/2)). */
static legendre by_asymptotic_series(int n, long double g_n, long double theta)
{
    long double s = sinl(theta), x = cosl(theta), alpha = (n + 0.5L) * theta - PI / 4;
    long double cos_alpha = cosl(alpha), sin_alpha = sinl(alpha);
    long double first = 4 / (PI * (2 * n + 1) * g_n * sqrtl(2 * s)), term = first;
    legendre p = {0, 0};
    for (int j = 0; term > 1e-20L * first; j++) {
        p.value += term * cos_alpha;
        p.slope -= term * ((n + j + 0.5L) * sin_alpha + (j + 0.5L) * x / s * cos_alpha);
        term *= (j + 0.5L) * (j + 0.5L) / ((j + 1) * (n + j + 1.5L) * 2 * s);
        long double turned = cos_alpha * s + sin_alpha * x;
        sin_alpha = sin_alpha * s - cos_alpha * x;
        cos_alpha = turned;
    }
    return p;
}

/* Newton's method in θ, from Tricomi's estimate. The weight is 2 / (dP/dθ)². */
static void gauss_nodes(int n, node *nodes)
{
    long double g_n = central_binomial(n);
    for (int j = 0; 2 * j < n; j++) {
        long double theta = (j + 0.75L) * PI / (n + 0.5L), change = 1;
        theta += 1 / (8 * (n + 0.5L) * (n + 0.5L) * tanl(theta));
        legendre p = {0, 1};
        for (int i = 0; i < 8 && fabsl(change) > 1e-17L * theta; i++) {
            p = n * sinl(theta) < ASYMPTOTIC_FROM ? by_cosine_series(n, g_n, theta)
                                                  : by_asymptotic_series(n, g_n, theta);
            change = p.value / p.slope;
            theta -= change;
        }
        nodes[j] = node_at(theta, 2 * j + 1 == n);
        nodes[j].weight = (double)(2 / (p.slope * p.slope));
    }
}

/* The three rules have θ_j = (2j + shift) π / 2n, with n intervals, and
 * w_j = (2 / n)(1 − Σ_{k ≤ n/2} t_k cos 2kθ_j), of which a pole takes half. t_k = 2 / (4k² − 1),
 * but for the last term, which in Driscoll and Healy's rule leaves the poles no weight. */
static double cosine_term(cootrt_sht_grid grid, int n, int k)
{
    if (grid == COOTRT_GRID_DRISCOLL_HEALY && k == n / 2)
        return 1.0 / (2 * k - 1);
    return (2 * k == n ? 1 : 2) / (4.0 * k * k - 1);
}

/* The sums are the real part of one FFT. */
static bool equiangular_nodes(cootrt_sht_grid grid, int last, node *nodes)
{
    int shift = grid == COOTRT_GRID_FEJER, n = last + shift;
    double(*terms)[2] = calloc((size_t)n + 1, sizeof *terms);
    if (!terms)
        return false;
    for (int k = 1; k <= n / 2; k++) {
        double angle = (double)(PI * shift * k / n);
        terms[k][0] = cosine_term(grid, n, k) * cos(angle);
        terms[k][1] = -cosine_term(grid, n, k) * sin(angle);
    }
    bool summed = fft_on_host(n, *terms);
    for (int j = 0; 2 * j <= last; j++) {
        nodes[j] = node_at((2 * j + shift) * PI / (2 * n), 2 * j == last);
        nodes[j].weight = (2 * j + shift == 0 ? 1.0 : 2.0) / n * (1 - terms[j][0]);
    }
    if (grid == COOTRT_GRID_DRISCOLL_HEALY)
        nodes[0].weight = 0;
    free(terms);
    return summed;
}

/* Górski et al. (2005). Ring i, from 1, has 4 min(i, nside) pixels of equal area. */
static void healpix_nodes(int nside, node *nodes)
{
    for (int i = 1; i <= 2 * nside; i++) {
        long double theta = i < nside ? 2 * asinl(i / (sqrtl(6) * nside))
                                      : acosl((4.0L * nside - 2 * i) / (3 * nside));
        nodes[i - 1] = node_at(theta, i == 2 * nside);
        nodes[i - 1].weight = 2.0 * (i < nside ? i : nside) / (3.0 * nside * nside);
    }
}

bool quadrature_nodes(const cootrt_sht_desc *desc, node *nodes)
{
    if (desc->grid == COOTRT_GRID_GAUSS || desc->grid == COOTRT_GRID_OCTAHEDRAL)
        gauss_nodes(desc->nlat, nodes);
    else if (desc->grid == COOTRT_GRID_HEALPIX)
        healpix_nodes(desc->nside, nodes);
    else
        return equiangular_nodes(desc->grid, mirror_sum(desc), nodes);
    return true;
}
