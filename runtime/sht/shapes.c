/* The numbers here were the fastest on an H100, of those that need no more than the 32 KB of shared
 * memory that every device has. */
#include "sht/shapes.h"

#include "core/dispatch.h"
#include "core/view.h"
#include "fft/kernels/butterflies.h"
#include "sht/portable.h"

#include <stdio.h>

enum {
    MOST_UNSHAPED_PAIRS = 256
};

/* A device with no language of its own runs host code, and may have no compiler. OpenCL on a CPU
 * takes seconds over a kernel, which only a large grid repays. */
bool shapes_pay(const device *d, const cootrt_sht_shape *shape)
{
    return d->info.native_language != COOTRT_LANGUAGE_PORTABLE &&
           (d->info.flags & COOTRT_DEVICE_GPU || shape->pairs > MOST_UNSHAPED_PAIRS);
}

static int real_bytes(const cootrt_sht_job *job)
{
    return (int)dtype_size(job->shape->dtype);
}

/* The Legendre stage. */

typedef struct {
    int fields, blocks, lane_pairs, round_steps, tile_steps;
} band_shape;

static band_shape synthesis_band(int fields)
{
    static const band_shape one = {1, 16, 4, 8, 128}, two = {2, 4, 4, 8, 32},
                            four = {4, 4, 2, 8, 64};
    return fields >= 4 ? four : fields >= 2 ? two : one;
}

/* A group has a whole order, so a few fields need wide groups to fill a device. The more pairs a
 * lane has, the less goes through shared memory, which is the limit in f64. */
static band_shape analysis_band(const cootrt_sht_job *job, int fields)
{
    static const band_shape one_f32 = {1, 16, 4, 8, 32}, one_f64 = {1, 16, 8, 8, 64},
                            two = {2, 8, 8, 4, 16};
    if (fields >= SHAPED_JOB_FIELDS)
        return two;
    return job->shape->dtype == COOTRT_F32 ? one_f32 : one_f64;
}

/* On a grid that would leave half a band empty, the same lanes take fewer pairs each. */
void shape_legendre(const cootrt_sht_job *job, int fields, kernel_shape *shape)
{
    band_shape b = job->analysis ? analysis_band(job, fields) : synthesis_band(fields);
    int blocks = job->tables->blocks;
    for (; b.lane_pairs > 1 && 2 * blocks <= b.blocks; b.lane_pairs /= 2)
        b.blocks /= 2;
    shape->threads = b.blocks * PORTABLE_BLOCK_PAIRS / b.lane_pairs;
    shape->fields = b.fields;
    shape->groups = job->shape->orders * (job->analysis ? 1 : (int)divide_up(blocks, b.blocks));
    snprintf(shape->definitions, sizeof shape->definitions,
             "#define REAL_BITS %d\n#define FIELDS %d\n#define BAND_BLOCKS %d\n"
             "#define LANE_PAIRS %d\n#define ROUND_STEPS %d\n#define TILE_STEPS %d\n",
             8 * real_bytes(job), b.fields, b.blocks, b.lane_pairs, b.round_steps, b.tile_steps);
}

/* The Fourier stage. */

enum {
    FEWEST_PAIR_POINTS = 1 << 12, /* of a grid that repays compiling for its length */
    SHORTEST_RING = 32,
    SHARED_BYTES = 32 << 10,
    SECTOR_BYTES = 32,    /* the least that memory moves */
    SHUFFLED_PLACES = 16, /* of shared memory */
    FEWEST_THREADS = 64,
    USUAL_THREADS = 256,
    MOST_THREADS = 512,
    MOST_VALUES = 16, /* complex numbers in a thread's registers */
    LONG_RING = 1536  /* from which on a thread has so many, rather than half */
};

typedef struct {
    int pairs, threads; /* of a group, and of each pair */
} ring_shape;

/* Neighbouring pairs fill a sector: of the spectra, or of a grid that is contiguous across rings.
 * Analysis is faster still if it writes two. */
static ring_shape share_rings(const cootrt_sht_job *job, bool across, int max_threads)
{
    int length = job->shape->nlon, pairs = SECTOR_BYTES / real_bytes(job) / (across ? 1 : 4);
    int threads = (int)divide_up(length, length < LONG_RING ? MOST_VALUES / 2 : MOST_VALUES);
    if (job->analysis && !across && 2 * pairs * threads <= USUAL_THREADS)
        pairs *= 2;
    while (pairs * threads < FEWEST_THREADS)
        pairs *= 2;
    while (pairs > 1 && length > max_threads / pairs * MOST_VALUES)
        pairs /= 2;
    return (ring_shape){pairs, MIN(threads, max_threads / pairs)};
}

void shape_fourier(const device *d, const cootrt_sht_job *job, bool across, kernel_shape *shape)
{
    const cootrt_sht_shape *s = job->shape;
    int length = s->nlon, max_threads = MIN(d->info.max_threads, MOST_THREADS);
    shape->threads = 0;
    if (!shapes_pay(d, s) || !(s->stages & COOTRT_STAGE_FOURIER) || length < SHORTEST_RING ||
        !is_smooth(length) || length > max_threads * MOST_VALUES ||
        (int64_t)s->pairs * length < FEWEST_PAIR_POINTS)
        return;
    ring_shape r = share_rings(job, across, max_threads);
    int64_t turns = divide_up(length, SHARED_BYTES / (2 * real_bytes(job) * r.pairs));
    int window = (int)divide_up(length, turns * SHUFFLED_PLACES) * SHUFFLED_PLACES, span = 1;
    shape->threads = r.pairs * r.threads;
    shape->fields = 1;
    shape->groups = (int)divide_up(s->pairs, r.pairs);
    char *text = shape->definitions, *end = text + sizeof shape->definitions;
    text += snprintf(text, (size_t)(end - text),
                     "#define REAL_BITS %d\n#define ANALYSIS %d\n#define LENGTH %d\n"
                     "#define PAIRS %d\n#define RING_THREADS %d\n#define WINDOW %d\n"
                     "#define LATER_PASSES",
                     8 * real_bytes(job), job->analysis, length, r.pairs, r.threads, window);
    for (int radix; span * (radix = MAX(2, NEXT_RADIX(length / span))) < length; span *= radix)
        text += snprintf(text, (size_t)(end - text), " NEXT_PASS(%d, %d)", span, span * radix);
    snprintf(text, (size_t)(end - text), "\n#define LAST_SPAN %d\n", span);
}
