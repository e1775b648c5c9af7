/* One slot's p for sixteen steps, in shared memory. A lane stores its own pair's, and the warp
 * loads them as the left side of products that sum over the pairs. */
#ifndef COOTRT_CUDA_KERNELS_P_TILE_CUH
#define COOTRT_CUDA_KERNELS_P_TILE_CUH

#include "cuda/kernels/mma.cuh"
#include "cuda/kernels/task.cuh"

constexpr int TILE_STEPS = 2 * OCTET, OCTET_CHUNKS = OCTET / CHUNK, SLOT_PRODUCTS = WARP / DEPTH;

#if REAL_BITS == 64

/* Which of a product's pairs is number i of the lane's chunks. */
FUNCTION int place_in_product(int i)
{
    return LANE % 4 + 4 * i;
}

/* A plane has two steps. Every other one swaps its groups of four pairs, against bank conflicts. */
struct p_tile {
    chunk planes[TILE_STEPS / CHUNK][WARP];

    __device__ void store(int octet, const run *steps)
    {
        UNROLL
        for (int i = 0; i < OCTET_CHUNKS; i++)
            planes[octet * OCTET_CHUNKS + i][LANE ^ i % 2 * 4] = steps[i];
    }

    __device__ void load(int product, chunk *rows) const
    {
        const int step = LANE / 4, swap = step / 2 % 2 * 4;
        UNROLL
        for (int i = 0; i < 2 * CHUNK; i++) {
            const chunk *plane = planes[i % 2 * OCTET_CHUNKS + step / 2] + product * DEPTH;
            rows[i % 2].at[i / 2] = plane[place_in_product(i / 2) ^ swap].at[step % 2];
        }
    }
};

#else

FUNCTION int place_in_product(int i)
{
    return LANE % 4 * 2 + i % 2 + i / 2 * 8;
}

/* Two planes have the high halves of an octet each, and two the low ones. */
struct p_tile {
    chunk planes[TILE_STEPS / CHUNK][WARP];

    __device__ void store(int octet, const run *steps)
    {
        chunk first = chunk_of(steps[0]), second = chunk_of(steps[1]);
        planes[octet][LANE] = {{first.at[0], first.at[1], second.at[0], second.at[1]}};
        planes[2 + octet][LANE] = {{first.at[2], first.at[3], second.at[2], second.at[3]}};
    }

    __device__ void load(int product, chunk *rows) const
    {
        const int octet = LANE / 8 % 2, pair = product * DEPTH + LANE / 16 * 8 + LANE % 8;
        UNROLL
        for (int half = 0; half < CHUNK; half += 2) {
            chunk loaded = load_transposed(&planes[half + octet][pair]);
            UNROLL
            for (int i = 0; i < 4; i++)
                rows[i % 2].at[half + i / 2] = loaded.at[i];
        }
    }
};

#endif
#endif
