/* synth and analyze: from a file, through one transform, to a file. */
#include "common/tool.h"
#include "sht/job.h"
#include "sht/npy.h"

#include <math.h>
#include <stdlib.h>

enum {
    PICTURE_LMAX = 180, /* a picture's grid is at least this fine, unless the user chooses one */
    USUAL_ITERATIONS = 3
};

static bool is_ragged(int grid)
{
    return grid == COOTRT_GRID_OCTAHEDRAL || grid == COOTRT_GRID_HEALPIX;
}

static void finish(job *j, const char *what)
{
    char where[64];
    if (j->desc.grid == COOTRT_GRID_HEALPIX)
        snprintf(where, sizeof where, " on a healpix grid of nside %d", j->desc.nside);
    else
        snprintf(where, sizeof where, " on a %dx%d %s grid", j->desc.nlat, j->desc.nlon,
                 grid_words[j->desc.grid]);
    job_finish(j, what, where);
}

static cootrt_sht_desc synthesis_grid(const request *r, int lmax, bool picture)
{
    cootrt_sht_desc desc = {
        .grid = given_or(r->grid, picture ? COOTRT_GRID_CLENSHAW_CURTIS : COOTRT_GRID_GAUSS),
        .nlat = given_or(r->nlat, 0),
        .nlon = given_or(r->nlon, 0),
        .nside = given_or(r->nside, 0)};
    if (!picture)
        return desc;
    int poles = desc.grid == COOTRT_GRID_CLENSHAW_CURTIS;
    int intervals = 2 * (lmax > PICTURE_LMAX ? lmax : PICTURE_LMAX);
    desc.nlat = given_or(r->nlat, (r->nlon == NOT_GIVEN ? intervals : (r->nlon + 1) / 2) + poles);
    desc.nlon = given_or(r->nlon, 2 * (desc.nlat - poles));
    return desc;
}

void synth(const request *r)
{
    bool picture = has_extension(r->output, ".png");
    if (!picture && !has_extension(r->output, ".npy"))
        tool_misuse("the output of synth must end in .npy or .png, but is %s", r->output);
    if (picture && is_ragged(r->grid))
        tool_misuse("a picture needs rings of one length, which --grid %s lacks",
                    grid_words[r->grid]);
    if (r->nside != NOT_GIVEN && r->grid != COOTRT_GRID_HEALPIX)
        tool_misuse("--nside needs --grid healpix");
    job j = job_start(r);
    model mo = job_read_model(&j);
    job_plan_model(&j, &mo, synthesis_grid(r, given_or(r->lmax, mo.lmax), picture));

    cootrt_dtype dtype = r->single ? COOTRT_F32 : COOTRT_F64;
    void *values = tool_calloc((size_t)j.info.points, cootrt_dtype_size(dtype));
    cootrt_array grid = cootrt_host_array(values, dtype, j.info.grid_ndim, j.info.grid_shape);
    j.seconds = -tool_seconds();
    cootrt_array q = job_send(&j, j.q), twin = job_room(&j, grid);
    tool_check(cootrt_sht_synthesis(j.context, j.plan, q, twin, NULL));
    job_fetch(&j, twin, grid);
    j.seconds += tool_seconds();
    tool_check(cootrt_free(q));

    range found = job_range(&j, grid, j.info.points);
    if (picture)
        map_write(j.file, grid, found);
    else
        npy_write(j.file, grid);
    free(values);
    finish(&j, "synthesis");
    fprintf(j.report, "%s: range %.7g to %.7g\n", r->output, found.low, found.high);
}

/* Some programs close each ring with longitude 360, which would stretch the field. */
static void warn_of_repeated_meridian(const request *r, cootrt_array grid)
{
    double across_seam = 0, between_neighbours = 0;
    for (int64_t ring = 0; grid.ndim == 2 && grid.shape[1] > 2 && ring < grid.shape[0]; ring++) {
        int64_t first = ring * grid.strides[0],
                last = first + (grid.shape[1] - 1) * grid.strides[1];
        across_seam += fabs(element(grid, first) - element(grid, last));
        between_neighbours += fabs(element(grid, first) - element(grid, first + grid.strides[1]));
    }
    if (across_seam < 1e-4 * between_neighbours)
        tool_warn("the last column of %s repeats the first; if it is longitude 360, remove it",
                  r->input);
}

/* With the highest degree that it resolves. */
static cootrt_sht_desc uniform_grid(const request *r, const npy_header *grid)
{
    if (grid->ndim != 2)
        tool_fail("%s has %d axes, but a %s grid has the shape [nlat, nlon]", r->input, grid->ndim,
                  grid_words[r->grid]);
    for (int axis = 0; axis < 2; axis++)
        if (grid->shape[axis] < 1 || grid->shape[axis] > COOTRT_SHT_MAX_GRID)
            tool_fail("%s has the shape %lldx%lld, but each side must be from 1 to %d", r->input,
                      (long long)grid->shape[0], (long long)grid->shape[1], COOTRT_SHT_MAX_GRID);
    int nlat = (int)grid->shape[0], nlon = (int)grid->shape[1], by_points = (nlon - 1) / 2;
    int by_rings = r->grid == COOTRT_GRID_DRISCOLL_HEALY    ? nlat / 2 - 1
                   : r->grid == COOTRT_GRID_CLENSHAW_CURTIS ? nlat - 2
                                                            : nlat - 1;
    return (cootrt_sht_desc){
        .lmax = by_rings < by_points ? by_rings : by_points, .nlat = nlat, .nlon = nlon};
}

/* With the highest degree at which iterations converge fast. */
static cootrt_sht_desc ragged_grid(const request *r, const npy_header *grid)
{
    if (grid->ndim != 1)
        tool_fail("%s has %d axes, but --grid %s takes one, ring after ring", r->input, grid->ndim,
                  grid_words[r->grid]);
    bool healpix = r->grid == COOTRT_GRID_HEALPIX;
    int64_t points = grid->shape[0], n = 1;
    while ((healpix ? 12 * n * n : 4 * n * (n + 9)) < points)
        n++;
    if ((healpix ? 12 * n * n : 4 * n * (n + 9)) != points)
        tool_fail("%s has %lld points, but --grid %s has %s", r->input, (long long)points,
                  grid_words[r->grid],
                  healpix ? "12 nside^2" : "nlat (nlat + 18), for an even nlat");
    if ((healpix ? 4 * n : 4 * n + 16) > COOTRT_SHT_MAX_GRID)
        tool_fail("%s has %lld points, so its longest ring is above the limit of %d", r->input,
                  (long long)points, COOTRT_SHT_MAX_GRID);
    return healpix ? (cootrt_sht_desc){.lmax = 2 * (int)n, .nside = (int)n}
                   : (cootrt_sht_desc){.lmax = (int)n - 1, .nlat = 2 * (int)n};
}

static cootrt_sht_desc analysis_desc(const request *r, const npy_header *grid)
{
    cootrt_sht_desc desc = is_ragged(r->grid) ? ragged_grid(r, grid) : uniform_grid(r, grid);
    desc.lmax = given_or(r->lmax, (int)fmax(0, fmin(desc.lmax, COOTRT_SHT_MAX_DEGREE)));
    desc.grid = r->grid;
    desc.norm = given_or(r->norm, COOTRT_NORM_FOUR_PI);
    return desc;
}

/* Gives the residual, unless `iterations` is NOT_GIVEN. */
static double run_analysis(job *j, cootrt_array grid, int iterations)
{
    double residual = 0;
    cootrt_array scalar = cootrt_host_array(&residual, COOTRT_F64, 0, NULL);
    j->seconds = -tool_seconds();
    cootrt_array twin = job_send(j, grid), q = job_room(j, j->q), left = job_send(j, scalar);
    cootrt_sht_options options = {sizeof options, .residual = &left, .iterations = iterations};
    tool_check(cootrt_sht_analysis(j->context, j->plan, twin, q,
                                   iterations == NOT_GIVEN ? NULL : &options));
    job_fetch(j, q, j->q);
    job_fetch(j, left, scalar);
    j->seconds += tool_seconds();
    tool_check(cootrt_free(twin));
    job_range(j, j->q, 2 * j->q.shape[0]);
    return residual;
}

void analyze(const request *r)
{
    if (r->grid == NOT_GIVEN)
        tool_misuse("analyze needs --grid: a .npy file does not say where its rings are");
    if (has_extension(r->output, ".png") || has_extension(r->output, ".gz"))
        tool_misuse("analyze writes plain text or .npy, but the output is %s", r->output);
    job j = job_start(r);

    input in;
    input_open(&in, r->input);
    if (!npy_recognise(&in))
        tool_fail("%s is not a .npy file", in.path);
    npy_header header = npy_read_header(&in);
    cootrt_sht_desc desc = analysis_desc(r, &header);
    cootrt_array grid = npy_read_values(&in, &header);
    warn_of_repeated_meridian(r, grid);
    job_plan(&j, desc);
    bool approximate = j.info.analysis == COOTRT_ANALYSIS_APPROXIMATE;
    int iterations = given_or(r->iterations, approximate ? USUAL_ITERATIONS : NOT_GIVEN);
    double residual = run_analysis(&j, grid, iterations);
    input_close(&in);

    model mo = model_unpack(j.plan, j.q.host);
    if (has_extension(r->output, ".npy") && mo.norm != COOTRT_NORM_FOUR_PI)
        tool_warn("a .npy file cannot record its norm: read it with --norm %s",
                  norm_words[mo.norm]);
    (has_extension(r->output, ".npy") ? model_write_npy : model_write_text)(j.file, &mo);
    free(mo.terms);
    finish(&j, "analysis");
    if (iterations != NOT_GIVEN)
        fprintf(j.report, "%s: residual %.3g of the grid's norm, after %d iterations\n", r->output,
                residual, iterations);
}
