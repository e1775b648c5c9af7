/* The tensor cores' product of a 16 × 4 and a 4 × 8 matrix of chunks, in either precision.
 *
 * A chunk is sixteen bytes of neighbours along the axis that is summed. Lane 4g + t holds chunk t
 * of rows g and g + 8 on the left and of column g on the right, and gets columns 2t and 2t + 1 of
 * the same two rows.
 *
 * In f64 a chunk is two numbers. In f32 it is four, each as a high and a low f16, and three of
 * their four products give 22 bits. The numbers must first be scaled to the range of f16. The
 * tensor core truncates, so its short sums are added up outside it. */
#ifndef COOTRT_CUDA_KERNELS_MMA_CUH
#define COOTRT_CUDA_KERNELS_MMA_CUH

#include "cuda/kernels/call.h"

constexpr int CHUNK = 16 / sizeof(real);
constexpr int DEPTH = 4 * CHUNK; /* numbers that one product sums */

struct __align__(16) run
{
    real at[CHUNK];
};

#if REAL_BITS == 64

typedef real word;
typedef run chunk;
constexpr real P_SCALE = 1;

FUNCTION chunk chunk_of(run numbers)
{
    return numbers;
}

struct range {
    real up, down;
};

FUNCTION range range_for(real largest, int lane_bits)
{
    return {1, 1};
}

FUNCTION void product_8x8x4(real *sums, real a, real b)
{
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
        : "+d"(sums[0]), "+d"(sums[1])
        : "d"(a), "d"(b));
}

/* sums += scale × the product. Hopper does the small shape at half speed. */
FUNCTION void accumulate(real *sums, chunk top, chunk bottom, chunk right, real scale)
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7}, "
        "{%8, %9}, {%0, %1, %2, %3};"
        : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
        : "d"(top.at[0]), "d"(bottom.at[0]), "d"(top.at[1]), "d"(bottom.at[1]), "d"(right.at[0]),
          "d"(right.at[1]));
#else
    UNROLL
    for (int i = 0; i < CHUNK; i++) {
        product_8x8x4(sums, top.at[i], right.at[i]);
        product_8x8x4(sums + 2, bottom.at[i], right.at[i]);
    }
#endif
}

#else

typedef unsigned word; /* two f16 */
struct __align__(16) chunk
{
    word at[CHUNK]; /* two of high halves, and two of low ones */
};

/* p stays below lmax / 6. */
constexpr real P_SCALE = 8;

FUNCTION unsigned halves_of(real first, real second)
{
    unsigned halves;
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(halves) : "f"(second), "f"(first));
    return halves;
}

FUNCTION void split(real first, real second, unsigned &high, unsigned &low)
{
    real rounded[2];
    high = halves_of(first, second);
    asm("{.reg .f16 a, b; mov.b32 {a, b}, %2; cvt.f32.f16 %0, a; cvt.f32.f16 %1, b;}"
        : "=f"(rounded[0]), "=f"(rounded[1])
        : "r"(high));
    low = halves_of(first - rounded[0], second - rounded[1]);
}

FUNCTION chunk chunk_of(run numbers)
{
    chunk c;
    split(numbers.at[0], numbers.at[1], c.at[0], c.at[2]);
    split(numbers.at[2], numbers.at[3], c.at[1], c.at[3]);
    return c;
}

/* Four 8 × 8 matrices of f16, transposed. Lane 8i + r names row r of matrix i. */
FUNCTION chunk load_transposed(const chunk *row)
{
    chunk c;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(c.at[0]), "=r"(c.at[1]), "=r"(c.at[2]), "=r"(c.at[3])
                 : "r"((unsigned)__cvta_generic_to_shared(row))
                 : "memory");
    return c;
}

/* Powers of two that take some numbers to below 2^14, and back. */
struct range {
    real up, down;
};

/* For the largest magnitude among the lanes that differ in these bits. */
FUNCTION range range_for(real largest, int lane_bits)
{
    UNROLL
    for (int bit = 1; bit < WARP; bit *= 2)
        if (lane_bits & bit)
            largest = fmaxf(largest, __shfl_xor_sync(0xffffffff, largest, bit));
    int down = MAX(__float_as_int(largest) >> 23, 14) - 13;
    return {__int_as_float((254 - down) << 23), __int_as_float(down << 23)};
}

FUNCTION void product_16x8x16(real *sums, const unsigned *top, const unsigned *bottom,
                              const unsigned *right)
{
    asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, "
        "{%8, %9}, {%0, %1, %2, %3};"
        : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
        : "r"(top[0]), "r"(bottom[0]), "r"(top[1]), "r"(bottom[1]), "r"(right[0]), "r"(right[1]));
}

FUNCTION void accumulate(real *sums, chunk top, chunk bottom, chunk right, real scale)
{
    real product[4] = {};
    product_16x8x16(product, top.at + 2, bottom.at + 2, right.at);
    product_16x8x16(product, top.at, bottom.at, right.at + 2);
    product_16x8x16(product, top.at, bottom.at, right.at);
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] += scale * product[i];
}

#endif

FUNCTION chunk scaled_chunk(run numbers, real scale)
{
    UNROLL
    for (int i = 0; i < CHUNK; i++)
        numbers.at[i] *= scale;
    return chunk_of(numbers);
}

#endif
