/* Runs the model of model.h on the flows of flows.h. The command line and the picture borrow from
 * cootrt's tools. */
#include "common/tool.h"
#include "flows.h"
#include "sht/map.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEIGHT = 720, /* of the picture */
    WIDTH = 2 * HEIGHT
};

static const char help[] =
    "Usage: shallow_water steady|jet [OPTION]...\n"
    "Holds a steady flow and prints its error, or lets a jet go unstable and draws it.\n\n"
    "  --lmax L             the truncation (85)\n"
    "  --days N             (5 for the steady flow, 6 for the jet)\n"
    "  --tilt DEGREES       of the steady flow's axis (0)\n"
    "  --viscosity N        of the jet, in m²/s (100000)\n"
    "  --output FILE        the jet's last vorticity, as a PNG (vorticity.png)\n"
    "  --precision f64|f32  (f64)\n" COMMON_HELP;

static const struct option options[] = {{"lmax", required_argument, NULL, 'l'},
                                        {"days", required_argument, NULL, 'd'},
                                        {"tilt", required_argument, NULL, 't'},
                                        {"viscosity", required_argument, NULL, 'v'},
                                        {"output", required_argument, NULL, 'o'},
                                        {"precision", required_argument, NULL, 'p'},
                                        COMMON_OPTIONS};

typedef struct {
    bool jet, single;
    int lmax, days, tilt, viscosity;
    const char *output;
} request;

static request parse(int argc, char **argv)
{
    request r = {.lmax = 85, .viscosity = 100000, .output = "vorticity.png"};
    for (int option; (option = tool_next_option(argc, argv)) != -1;) {
        if (option == 'l')
            r.lmax = tool_integer("--lmax", optarg, 2, COOTRT_SHT_MAX_DEGREE);
        else if (option == 'd')
            r.days = tool_integer("--days", optarg, 1, 1000);
        else if (option == 't')
            r.tilt = tool_integer("--tilt", optarg, 0, 180);
        else if (option == 'v')
            r.viscosity = tool_integer("--viscosity", optarg, 0, 1000000);
        else if (option == 'o')
            r.output = optarg;
        else
            r.single = tool_choice("--precision", optarg, precision_words);
    }
    if (optind != argc - 1)
        tool_misuse("it takes one flow: steady or jet");
    r.jet = tool_choice("the flow", argv[optind], (const char *[]){"steady", "jet", NULL});
    if (r.days == 0)
        r.days = r.jet ? 6 : 5;
    return r;
}

static cootrt_sht_ring_info ring_of(const model *m, int index)
{
    cootrt_sht_ring_info ring = {.struct_size = sizeof ring};
    tool_check(cootrt_sht_describe_ring(m->plan, index, &ring));
    return ring;
}

static size_t point_count(const model *m)
{
    return (size_t)m->nlat * (size_t)m->nlon;
}

static point *initial_state(const model *m, const request *r)
{
    point *points = tool_calloc(point_count(m), sizeof *points);
    for (int j = 0; j < m->nlat; j++) {
        cootrt_sht_ring_info ring = ring_of(m, j);
        double latitude = PI / 2 - ring.colatitude;
        if (r->jet)
            unstable_jet(latitude, m->nlon, points + ring.first_point);
        else
            steady_flow(r->tilt * PI / 180, latitude, m->nlon, points + ring.first_point);
    }
    return points;
}

/* Unlike fmax, it does not hide a NaN. */
static double larger(double a, double b)
{
    return a > b || isnan(a) ? a : b;
}

static void run_steady_flow(const model *m, const request *r, const point *exact)
{
    point *found = tool_calloc(point_count(m), sizeof *found);
    int steps = model_advance(m, r->days * DAY);
    model_read(m, found);
    double depth = 0, speed = 0, depth_error = 0, wind_error = 0;
    for (size_t i = 0; i < point_count(m); i++) {
        point a = exact[i], b = found[i];
        depth = larger(depth, a.depth);
        speed = larger(speed, hypot(a.southward, a.eastward));
        depth_error = larger(depth_error, fabs(a.depth - b.depth));
        wind_error = larger(wind_error, hypot(a.southward - b.southward, a.eastward - b.eastward));
    }
    printf("After %d steps, the largest relative error is %.1e in the depth and %.1e in the wind\n",
           steps, depth_error / depth, wind_error / speed);
    free(found);
}

/* Means over the sphere. The energy leaves out that of a flat surface; only waves blow north. */
static void print_means(const model *m, int day, const point *points)
{
    double depth = 0, energy = 0, waves = 0;
    for (int j = 0; j < m->nlat; j++) {
        cootrt_sht_ring_info ring = ring_of(m, j);
        double share = ring.weight / (4 * PI);
        for (int k = 0; k < m->nlon; k++) {
            point p = points[ring.first_point + k];
            double speed = hypot(p.southward, p.eastward);
            depth += share * p.depth;
            energy += share * p.depth * (speed * speed + GRAVITY * p.depth) / 2;
            waves += share * p.southward * p.southward;
        }
    }
    printf("%3d %16.9f %14.2f %20.4f\n", day, depth, energy - GRAVITY * depth * depth / 2,
           sqrt(waves));
    fflush(stdout);
}

/* The same coefficients on a finer grid, by a second plan. */
static void synthesise_picture(const model *m, cootrt_array pixels)
{
    cootrt_sht_desc desc = {.struct_size = sizeof desc,
                            .lmax = m->lmax,
                            .grid = COOTRT_GRID_FEJER,
                            .nlat = HEIGHT,
                            .nlon = WIDTH};
    cootrt_sht *plan;
    cootrt_array vorticity = cootrt_selected(m->state, 0, VORTICITY), grid;
    tool_check(cootrt_sht_create(&desc, &plan));
    tool_check(cootrt_alloc(m->context, m->wind.dtype, 2, pixels.shape, &grid));
    tool_check(cootrt_sht_synthesis(m->context, plan, vorticity, grid, NULL));
    tool_check(cootrt_copy(m->context, grid, pixels));
    tool_check(cootrt_free(grid));
    cootrt_sht_destroy(plan);
}

static void draw_vorticity(const model *m, FILE *file)
{
    static double values[HEIGHT * WIDTH];
    cootrt_array pixels = cootrt_host_array(values, COOTRT_F64, 2, (int64_t[]){HEIGHT, WIDTH});
    synthesise_picture(m, pixels);
    range found = {0, 0};
    for (int i = 0; i < HEIGHT * WIDTH; i++)
        found = (range){fmin(found.low, values[i]), fmax(found.high, values[i])};
    printf("The vorticity runs from %.2e to %.2e per second\n", found.low, found.high);

    /* The colours jump at zero, which in calm water would trace every ripple of the truncation. */
    for (int i = 0; i < HEIGHT * WIDTH; i++)
        if (values[i] < 0 && values[i] > 0.05 * found.low)
            values[i] = 0;
    map_write(file, pixels, found);
}

static void run_jet(const model *m, const request *r, point *points)
{
    FILE *file = fopen(r->output, "wb");
    if (!file)
        tool_fail("cannot write %s: %s", r->output, strerror(errno));
    puts("day    mean depth, m  energy, m³/s²  rms north wind, m/s");
    for (int day = 0; day <= r->days; day++) {
        model_advance(m, day ? DAY : 0);
        model_read(m, points);
        print_means(m, day, points);
    }
    draw_vorticity(m, file);
    if (fclose(file) != 0)
        tool_fail("cannot write %s: %s", r->output, strerror(errno));
}

int main(int argc, char **argv)
{
    static const tool self = {"shallow_water", help, ":h", options};
    tool_start(&self);
    request r = parse(argc, argv);
    cootrt_context *context;
    tool_check(cootrt_open(tool_selector(), &context));
    model m =
        model_create(context, r.lmax, r.single ? COOTRT_F32 : COOTRT_F64, r.jet ? r.viscosity : 0);
    printf("%s: lmax %d on %d x %d points\n", cootrt_context_id(context), m.lmax, m.nlat, m.nlon);

    point *points = initial_state(&m, &r);
    model_write(&m, points);
    if (r.jet)
        run_jet(&m, &r, points);
    else
        run_steady_flow(&m, &r, points);
    free(points);
    model_destroy(&m);
    cootrt_close(context);
    return tool_finish(true);
}
