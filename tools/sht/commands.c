/* synth and analyze: from a file, through one transform, to a file. */
#include "sht/commands.h"

#include "common/tool.h"
#include "sht/map.h"
#include "sht/model.h"
#include "sht/npy.h"

#include <math.h>
#include <stdlib.h>

/* A picture's grid is at least this fine, half a degree, unless the user chooses one. */
enum {
    PICTURE_LMAX = 180
};

typedef struct {
    cootrt_context *context;
    cootrt_sht *plan;
    cootrt_sht_desc desc;
    double (*q)[2];
    double seconds;
    FILE *file, *report; /* the report keeps out of an output that goes to stdout */
} job;

static int given_or(int given, int otherwise)
{
    return given == NOT_GIVEN ? otherwise : given;
}

static job start(const request *r)
{
    job j = {0};
    tool_check(cootrt_open(tool_selector(), &j.context));
    j.file = output_open(r->output, r->input);
    j.report = j.file == stdout ? stderr : stdout;
    return j;
}

static void make_plan(job *j, cootrt_sht_desc desc)
{
    j->desc = desc;
    j->desc.struct_size = sizeof desc;
    j->desc.flags = COOTRT_SHT_REAL_NORM | COOTRT_SHT_NO_CONDON_SHORTLEY;
    tool_check(cootrt_sht_create(&j->desc, &j->plan));
    tool_check(cootrt_sht_describe(j->plan, &j->desc));
    j->q = tool_calloc((size_t)cootrt_sht_count(j->plan), sizeof *j->q);
}

static cootrt_array on_device(const job *j, cootrt_array host, cootrt_dtype dtype)
{
    cootrt_array array;
    tool_check(cootrt_alloc(j->context, dtype, host.ndim, host.shape, &array));
    return array;
}

/* The copies also convert between the host's precision and the transform's. */
static void transform(job *j, bool analysis, bool single, cootrt_array host_grid)
{
    cootrt_array host_q =
        cootrt_host_array(j->q, COOTRT_C128, 1, (int64_t[]){cootrt_sht_count(j->plan)});
    cootrt_array q = on_device(j, host_q, single ? COOTRT_C64 : COOTRT_C128);
    cootrt_array grid = on_device(j, host_grid, single ? COOTRT_F32 : COOTRT_F64);
    j->seconds = -tool_seconds();
    if (analysis) {
        tool_check(cootrt_copy(j->context, host_grid, grid));
        tool_check(cootrt_sht_analysis(j->context, j->plan, grid, q, NULL));
        tool_check(cootrt_copy(j->context, q, host_q));
    } else {
        tool_check(cootrt_copy(j->context, host_q, q));
        tool_check(cootrt_sht_synthesis(j->context, j->plan, q, grid, NULL));
        tool_check(cootrt_copy(j->context, grid, host_grid));
    }
    j->seconds += tool_seconds();
    tool_check(cootrt_free(q));
    tool_check(cootrt_free(grid));
}

static range range_of(const request *r, cootrt_array values, int64_t count)
{
    range found = {INFINITY, -INFINITY};
    for (int64_t i = 0; i < count; i++) {
        double value = element(values, i);
        if (!isfinite(value))
            tool_fail("the values of %s overflow %s", r->input, precision_words[r->single]);
        found.low = value < found.low ? value : found.low;
        found.high = value > found.high ? value : found.high;
    }
    return found;
}

static void finish(job *j, const request *r, const char *what)
{
    output_commit(j->file);
    fprintf(j->report,
            "%s: %s to degree %d (%s, %s) on a %dx%d %s grid, %.1f ms with set-up on %s\n",
            r->output, what, j->desc.lmax, norm_words[j->desc.norm], precision_words[r->single],
            j->desc.nlat, j->desc.nlon, grid_words[j->desc.grid], 1e3 * j->seconds,
            cootrt_context_id(j->context));
    free(j->q);
    cootrt_sht_destroy(j->plan);
    cootrt_close(j->context);
}

static model read_model(const request *r)
{
    input in = input_read(r->input);
    model mo = npy_recognise(&in) ? model_read_npy(&in, r->lmax) : model_read_text(&in, r->lmax);
    free(in.bytes);
    if (mo.converted && r->norm != NOT_GIVEN)
        tool_fail("%s says that it is unnormalised, which --norm contradicts", r->input);
    if (r->lmin > mo.lmax || mo.lmax < 0)
        tool_fail("%s has no degree in the range that --lmin and --lmax ask for", r->input);
    return mo;
}

static cootrt_sht_desc synthesis_desc(const request *r, const model *mo, bool picture)
{
    cootrt_sht_desc desc = {
        .lmax = given_or(r->lmax, mo->lmax),
        .grid = given_or(r->grid, picture ? COOTRT_GRID_CLENSHAW_CURTIS : COOTRT_GRID_GAUSS),
        .norm = given_or(r->norm, (int)mo->norm),
        .nlat = given_or(r->nlat, 0),
        .nlon = given_or(r->nlon, 0)};
    if (!picture)
        return desc;
    int poles = desc.grid == COOTRT_GRID_CLENSHAW_CURTIS;
    int intervals = 2 * (desc.lmax > PICTURE_LMAX ? desc.lmax : PICTURE_LMAX);
    desc.nlat = given_or(r->nlat, (r->nlon == NOT_GIVEN ? intervals : (r->nlon + 1) / 2) + poles);
    desc.nlon = given_or(r->nlon, 2 * (desc.nlat - poles));
    return desc;
}

void synth(const request *r)
{
    bool picture = has_extension(r->output, ".png");
    if (!picture && !has_extension(r->output, ".npy"))
        tool_misuse("the output of synth must end in .npy or .png, but is %s", r->output);
    job j = start(r);

    model mo = read_model(r);
    make_plan(&j, synthesis_desc(r, &mo, picture));
    model_pack(&mo, j.plan, given_or(r->lmin, 0), j.q);
    free(mo.terms);

    int64_t shape[] = {j.desc.nlat, j.desc.nlon};
    cootrt_dtype dtype = r->single ? COOTRT_F32 : COOTRT_F64;
    void *values = tool_calloc((size_t)(shape[0] * shape[1]), cootrt_dtype_size(dtype));
    cootrt_array grid = cootrt_host_array(values, dtype, 2, shape);
    transform(&j, false, r->single, grid);
    range found = range_of(r, grid, shape[0] * shape[1]);
    if (picture)
        map_write(j.file, grid, found);
    else
        npy_write(j.file, grid);
    free(values);
    finish(&j, r, "synthesis");
    fprintf(j.report, "%s: range %.7g to %.7g\n", r->output, found.low, found.high);
}

static cootrt_array read_grid(input *in)
{
    if (!npy_recognise(in))
        tool_fail("%s is not a .npy file", in->path);
    cootrt_array grid = npy_read(in);
    if (grid.ndim != 2)
        tool_fail("%s has %d axes, but a grid has the shape [nlat, nlon]", in->path, grid.ndim);
    for (int axis = 0; axis < 2; axis++)
        if (grid.shape[axis] < 1 || grid.shape[axis] > COOTRT_SHT_MAX_GRID)
            tool_fail("%s has the shape %lldx%lld, but each side must be from 1 to %d", in->path,
                      (long long)grid.shape[0], (long long)grid.shape[1], COOTRT_SHT_MAX_GRID);
    return grid;
}

/* Some programs close each ring with longitude 360, which would stretch the field. */
static void warn_of_repeated_meridian(const request *r, cootrt_array grid)
{
    double across_seam = 0, between_neighbours = 0;
    for (int64_t ring = 0; grid.shape[1] > 2 && ring < grid.shape[0]; ring++) {
        int64_t first = ring * grid.strides[0],
                last = first + (grid.shape[1] - 1) * grid.strides[1];
        across_seam += fabs(element(grid, first) - element(grid, last));
        between_neighbours += fabs(element(grid, first) - element(grid, first + grid.strides[1]));
    }
    if (across_seam < 1e-4 * between_neighbours)
        tool_warn("the last column of %s repeats the first; if it is longitude 360, remove it",
                  r->input);
}

static int highest_resolved_degree(int grid, int nlat, int nlon)
{
    int by_rings = grid == COOTRT_GRID_GAUSS ? nlat - 1 : (nlat - 1) / 2,
        by_points = (nlon - 1) / 2;
    int degree = by_rings < by_points ? by_rings : by_points;
    return degree < COOTRT_SHT_MAX_DEGREE ? degree : COOTRT_SHT_MAX_DEGREE;
}

void analyze(const request *r)
{
    if (r->grid == NOT_GIVEN)
        tool_misuse("analyze needs --grid: a .npy file does not say where its rings are");
    if (r->nlat != NOT_GIVEN || r->nlon != NOT_GIVEN || r->lmin != NOT_GIVEN)
        tool_misuse("--nlat, --nlon and --lmin are for synth only");
    if (has_extension(r->output, ".png") || has_extension(r->output, ".gz"))
        tool_misuse("analyze writes plain text or .npy, but the output is %s", r->output);
    job j = start(r);

    input in = input_read(r->input);
    cootrt_array grid = read_grid(&in);
    warn_of_repeated_meridian(r, grid);
    int nlat = (int)grid.shape[0], nlon = (int)grid.shape[1];
    make_plan(&j, (cootrt_sht_desc){
                      .lmax = given_or(r->lmax, highest_resolved_degree(r->grid, nlat, nlon)),
                      .grid = r->grid,
                      .nlat = nlat,
                      .nlon = nlon,
                      .norm = given_or(r->norm, COOTRT_NORM_FOUR_PI)});
    transform(&j, true, r->single, grid);
    free(in.bytes);
    range_of(r, (cootrt_array){.host = j.q, .dtype = COOTRT_F64}, 2 * cootrt_sht_count(j.plan));

    model mo = model_unpack(j.plan, j.q);
    if (has_extension(r->output, ".npy") && mo.norm != COOTRT_NORM_FOUR_PI)
        tool_warn("a .npy file cannot record its norm: read it with --norm %s",
                  norm_words[mo.norm]);
    (has_extension(r->output, ".npy") ? model_write_npy : model_write_text)(j.file, &mo);
    free(mo.terms);
    finish(&j, r, "analysis");
}
