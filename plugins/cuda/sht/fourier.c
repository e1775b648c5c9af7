/* Shapes the Fourier kernels for a ring's length and a grid's layout, and launches them. */
#include "cuda/sht/state.h"
#include "fft/kernels/butterflies.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LONGEST_RING = 8192,
    MOST_THREADS = 512
};

extern const unsigned char fourier_source[];

static int ring_bytes(const cootrt_sht_shape *shape)
{
    return PADDED(shape->nlon) * 2 * real_bytes(shape);
}

bool cuda_takes_fourier(const cootrt_device *device, const cootrt_sht_shape *shape)
{
    return shape->nlon > 1 && shape->nlon <= LONGEST_RING && is_smooth(shape->nlon) &&
           ring_bytes(shape) <= device->vendor.shared_bytes;
}

typedef struct {
    int pairs, threads; /* of a thread block */
} block_shape;

/* Neighbouring pairs fill a sector: of the spectra, or of a grid that is contiguous across rings.
 * A thread has eight points, or more. */
static block_shape shape_block(const cootrt_device *device, const cootrt_sht_shape *shape,
                               bool across)
{
    const vendor_device *v = &device->vendor;
    int pairs = SECTOR_BYTES / real_bytes(shape) / (across ? 1 : 4);
    while (pairs > 1 && pairs * ring_bytes(shape) > v->shared_bytes)
        pairs /= 2;
    int threads = (int)groups_of((int64_t)pairs * shape->nlon, 8 * WARP) * WARP;
    return (block_shape){pairs, MIN(threads, MOST_THREADS)};
}

static cootrt_status load(cootrt_device *device, const cootrt_sht_shape *shape, bool across,
                          cootrt_sht_state *state)
{
    static const char *const names[] = {"fourier_synthesis", "fourier_analysis"};
    if (state->fourier[across].each[0])
        return COOTRT_OK;
    block_shape block = shape_block(device, shape, across);
    char definitions[128];
    snprintf(
        definitions, sizeof definitions,
        "#define REAL_BITS %d\n#define LENGTH %d\n#define PAIRS %d\n#define BLOCK_THREADS %d\n",
        8 * real_bytes(shape), shape->nlon, block.pairs, block.threads);
    return cuda_keep_kernels(device, "fourier", definitions, fourier_source, COUNT_OF(names), names,
                             block.pairs * ring_bytes(shape), state->fourier[across].each);
}

cootrt_status cuda_run_fourier(cootrt_queue *queue, cootrt_sht_state *state,
                               const cootrt_sht_job *job, const sht_call *call)
{
    const cootrt_sht_shape *shape = job->shape;
    if (job->flags & COOTRT_JOB_REHEARSAL) {
        REQUIRE(load(queue->device, shape, false, state));
        return load(queue->device, shape, true, state);
    }
    bool across = llabs(job->grid_strides[1]) < llabs(job->grid_strides[2]);
    REQUIRE(load(queue->device, shape, across, state));
    block_shape block = shape_block(queue->device, shape, across);
    return cuda_launch(queue, state->fourier[across].each[job->analysis],
                       job->fields * groups_of(shape->pairs, block.pairs), block.threads,
                       block.pairs * ring_bytes(shape), call);
}
