/* coot-bench: times transforms of data that is on the device, and checks what it timed. */
#include "common/json.h"
#include "common/tool.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SIZES = 32,
    MOST_SETS = 8,
    FEWEST_SAMPLES = 3,
    MOST_SAMPLES = 200
};

/* Calls rotate over inputs of this size together, so that no cache holds them. */
#define ROTATED_BYTES 192e6

static const char help[] =
    "Usage: coot-bench [OPTION]...\n"
    "Times spherical harmonic transforms, and checks their round trip.\n\n"
    "  --lmax L[,L]...      the degrees (255,1023)\n"
    "  --fields N           fields in a call (1)\n"
    "  --precision f64|f32  (f64)\n"
    "  --grid gauss|cc|fejer, --nlat N, --nlon N   (the smallest exact Gauss grid)\n"
    "  --threads N          on a CPU (the cpu.threads setting)\n"
    "  --milliseconds N     time to spend on each figure (500)\n"
    "  --json               print JSON\n" COMMON_HELP;

static const struct option options[] = {{"lmax", required_argument, NULL, 'l'},
                                        {"fields", required_argument, NULL, 'f'},
                                        {"precision", required_argument, NULL, 'p'},
                                        {"grid", required_argument, NULL, 'g'},
                                        {"nlat", required_argument, NULL, 'y'},
                                        {"nlon", required_argument, NULL, 'x'},
                                        {"threads", required_argument, NULL, 't'},
                                        {"milliseconds", required_argument, NULL, 'm'},
                                        {"json", no_argument, NULL, 'j'},
                                        COMMON_OPTIONS};

typedef struct {
    cootrt_sht_desc desc;
    int sizes[MOST_SIZES], size_count, fields, milliseconds;
    bool single, json;
} request;

typedef struct {
    cootrt_context *context;
    cootrt_sht *plan;
    cootrt_sht_desc desc;
    int sets;
    cootrt_array coefficients, grids, analysed; /* each [set, field, …] */
} workload;

typedef struct {
    double first_seconds, seconds[2], max_error, rms_error;
} figures;

static request parse(int argc, char **argv)
{
    request r = {.desc.struct_size = sizeof r.desc,
                 .sizes = {255, 1023},
                 .size_count = 2,
                 .fields = 1,
                 .milliseconds = 500};
    for (int option; (option = tool_next_option(argc, argv)) != -1;) {
        if (option == 'l') {
            r.size_count = 0;
            for (char *size = strtok(optarg, ","); size; size = strtok(NULL, ",")) {
                if (r.size_count == MOST_SIZES)
                    tool_misuse("--lmax has more than %d degrees", MOST_SIZES);
                r.sizes[r.size_count++] = tool_integer("--lmax", size, 0, COOTRT_SHT_MAX_DEGREE);
            }
        } else if (option == 'f') {
            r.fields = tool_integer("--fields", optarg, 1, 1 << 20);
        } else if (option == 'p') {
            r.single = tool_choice("--precision", optarg, precision_words);
        } else if (option == 'g') {
            r.desc.grid = tool_choice("--grid", optarg, grid_words);
        } else if (option == 'y') {
            r.desc.nlat = tool_integer("--nlat", optarg, 1, COOTRT_SHT_MAX_GRID);
        } else if (option == 'x') {
            r.desc.nlon = tool_integer("--nlon", optarg, 1, COOTRT_SHT_MAX_GRID);
        } else if (option == 't') {
            tool_integer("--threads", optarg, 1, 4096);
            tool_check(cootrt_configure("cpu.threads", optarg));
        } else if (option == 'm') {
            r.milliseconds = tool_integer("--milliseconds", optarg, 1, 3600000);
        } else {
            r.json = true;
        }
    }
    if (optind < argc || r.size_count == 0)
        tool_misuse("it takes options only, and --lmax needs a degree");
    return r;
}

static void allocate(workload *w, const request *r)
{
    cootrt_dtype real = r->single ? COOTRT_F32 : COOTRT_F64,
                 pair = r->single ? COOTRT_C64 : COOTRT_C128;
    double grid_bytes = (double)cootrt_dtype_size(real) * r->fields * w->desc.nlat * w->desc.nlon;
    w->sets = (int)fmax(1, fmin(MOST_SETS, ROTATED_BYTES / grid_bytes));
    int64_t spectral[] = {w->sets, r->fields, cootrt_sht_count(w->plan)};
    int64_t spatial[] = {w->sets, r->fields, w->desc.nlat, w->desc.nlon};
    tool_check(cootrt_alloc(w->context, pair, 3, spectral, &w->coefficients));
    tool_check(cootrt_alloc(w->context, pair, 3, spectral, &w->analysed));
    tool_check(cootrt_alloc(w->context, real, 4, spatial, &w->grids));
}

static size_t part_count(const workload *w)
{
    const int64_t *shape = w->coefficients.shape;
    return 2 * (size_t)(shape[0] * shape[1] * shape[2]);
}

static cootrt_array on_host(const workload *w, double *parts)
{
    return cootrt_host_array(parts, COOTRT_C128, 3, w->coefficients.shape);
}

/* Uniform in [-1, 1], and real for m = 0. */
static void fill_randomly(const workload *w)
{
    double *parts = tool_calloc(part_count(w), sizeof *parts);
    uint64_t state = 1;
    for (size_t i = 0; i < part_count(w); i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        bool real_only = (int64_t)(i / 2) % w->coefficients.shape[2] <= w->desc.lmax;
        parts[i] = i % 2 && real_only ? 0 : (double)(state >> 11) * 0x1p-52 - 1;
    }
    tool_check(cootrt_copy(w->context, on_host(w, parts), w->coefficients));
    free(parts);
}

static void transform(const workload *w, bool analysis, int set)
{
    cootrt_array grid = cootrt_selected(w->grids, 0, set);
    if (analysis)
        tool_check(cootrt_sht_analysis(w->context, w->plan, grid,
                                       cootrt_selected(w->analysed, 0, set), NULL));
    else
        tool_check(cootrt_sht_synthesis(w->context, w->plan,
                                        cootrt_selected(w->coefficients, 0, set), grid, NULL));
}

/* Seconds per call, by the device's clock, over one call on each set. */
static double sample(const workload *w, bool analysis)
{
    cootrt_event *start, *stop;
    double seconds;
    tool_check(cootrt_event_record(w->context, &start));
    for (int set = 0; set < w->sets; set++)
        transform(w, analysis, set);
    tool_check(cootrt_event_record(w->context, &stop));
    tool_check(cootrt_event_elapsed(start, stop, &seconds));
    cootrt_event_destroy(start);
    cootrt_event_destroy(stop);
    return seconds / w->sets;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_seconds(const workload *w, bool analysis, double budget)
{
    double samples[MOST_SAMPLES];
    sample(w, analysis); /* to warm up */
    int count = 0;
    for (double end = tool_seconds() + budget;
         count < FEWEST_SAMPLES || (count < MOST_SAMPLES && tool_seconds() < end);)
        samples[count++] = sample(w, analysis);
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    return samples[count / 2];
}

static void measure_error(const workload *w, figures *f)
{
    double *given = tool_calloc(part_count(w), sizeof *given);
    double *found = tool_calloc(part_count(w), sizeof *found);
    tool_check(cootrt_copy(w->context, w->coefficients, on_host(w, given)));
    tool_check(cootrt_copy(w->context, w->analysed, on_host(w, found)));
    double error = 0, norm = 0;
    for (size_t i = 0; i < part_count(w); i += 2) {
        double distance = hypot(found[i] - given[i], found[i + 1] - given[i + 1]);
        f->max_error = fmax(f->max_error, distance);
        error += distance * distance;
        norm += given[i] * given[i] + given[i + 1] * given[i + 1];
    }
    f->rms_error = sqrt(error / norm);
    free(given);
    free(found);
}

static figures measure(workload *w, const request *r)
{
    figures f = {.first_seconds = -tool_seconds()};
    tool_check(cootrt_sht_create(&w->desc, &w->plan));
    f.first_seconds += tool_seconds();
    tool_check(cootrt_sht_describe(w->plan, &w->desc));
    allocate(w, r);
    fill_randomly(w);

    f.first_seconds -= tool_seconds();
    transform(w, false, 0);
    tool_check(cootrt_sync(w->context));
    f.first_seconds += tool_seconds();
    for (int analysis = 0; analysis < 2; analysis++)
        f.seconds[analysis] = median_seconds(w, analysis, r->milliseconds / 1e3);
    measure_error(w, &f);

    cootrt_sht_destroy(w->plan);
    tool_check(cootrt_free(w->coefficients));
    tool_check(cootrt_free(w->analysed));
    tool_check(cootrt_free(w->grids));
    return f;
}

static void add_result(cJSON *results, const request *r, const cootrt_sht_desc *desc,
                       const figures *f)
{
    cJSON *row = cJSON_CreateObject();
    cJSON_AddItemToArray(results, row);
    cJSON_AddNumberToObject(row, "lmax", desc->lmax);
    cJSON_AddStringToObject(row, "grid", grid_words[desc->grid]);
    cJSON_AddNumberToObject(row, "nlat", desc->nlat);
    cJSON_AddNumberToObject(row, "nlon", desc->nlon);
    cJSON_AddStringToObject(row, "precision", precision_words[r->single]);
    cJSON_AddNumberToObject(row, "fields", r->fields);
    cJSON_AddNumberToObject(row, "synthesis_seconds", f->seconds[0]);
    cJSON_AddNumberToObject(row, "analysis_seconds", f->seconds[1]);
    cJSON_AddNumberToObject(row, "first_seconds", f->first_seconds);
    cJSON_AddNumberToObject(row, "max_error", f->max_error);
    cJSON_AddNumberToObject(row, "relative_rms_error", f->rms_error);
}

static cJSON *start_report(const cootrt_device_info *device)
{
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "version", cootrt_version());
    cJSON_AddStringToObject(report, "device", device->id);
    cJSON_AddStringToObject(report, "name", device->name);
    cJSON_AddStringToObject(report, "architecture", device->architecture);
    cJSON_AddNumberToObject(report, "compute_units", device->compute_units);
    cJSON *settings = cJSON_AddObjectToObject(report, "settings");
    cootrt_setting_info info = {.struct_size = sizeof info};
    for (int i = 0; cootrt_setting_describe(i, &info) == COOTRT_OK; i++)
        cJSON_AddStringToObject(settings, info.name, info.value);
    return report;
}

int main(int argc, char **argv)
{
    static const tool self = {"coot-bench", help, ":h", options};
    tool_start(&self);
    request r = parse(argc, argv);
    cootrt_context *context;
    cootrt_device_info device = {.struct_size = sizeof device};
    tool_check(cootrt_open(tool_selector(), &context));
    tool_check(cootrt_context_describe(context, &device));

    cJSON *report = start_report(&device);
    cJSON *results = cJSON_AddArrayToObject(report, "results");
    if (!r.json)
        printf("%s, %s; %s, fields per call: %d\n"
               " lmax        grid  synthesis µs  analysis µs  plan+first ms  max error  rel. rms\n",
               device.id, device.name, precision_words[r.single], r.fields);

    bool right = true;
    for (int i = 0; i < r.size_count; i++) {
        workload w = {.context = context, .desc = r.desc};
        w.desc.lmax = r.sizes[i];
        figures f = measure(&w, &r);
        right = right && f.rms_error < (r.single ? 1e-3 : 1e-9);
        add_result(results, &r, &w.desc, &f);
        if (!r.json)
            printf("%5d %5dx%-5d %13.1f %12.1f %14.1f %10.1e %9.1e\n", w.desc.lmax, w.desc.nlat,
                   w.desc.nlon, 1e6 * f.seconds[0], 1e6 * f.seconds[1], 1e3 * f.first_seconds,
                   f.max_error, f.rms_error);
    }
    cootrt_close(context);
    if (r.json)
        json_print(report);
    cJSON_Delete(report);
    if (!right)
        tool_fail("a round trip is wrong, so its times mean nothing");
    return tool_finish(true);
}
