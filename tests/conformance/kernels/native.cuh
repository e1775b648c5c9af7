/* CUDA C, which is HIP too: each row of x, reversed, through shared memory. */
#define THREADS 4 /* the dialect's names are free here */

template <class Element> __device__ Element twice(Element value)
{
    return 2 * value;
}

extern "C" __global__ void reverse(float add, const float *x, float *y)
{
    __shared__ float rows[2][THREADS];
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    rows[threadIdx.y][threadIdx.x] = x[row * THREADS + threadIdx.x];
    __syncthreads();
    y[row * THREADS + threadIdx.x] = twice(rows[threadIdx.y][THREADS - 1 - threadIdx.x]) + add;
}

COOTRT_EXPORT(reverse, THREADS, 2, 1, (val, ADDED, add)(in, float, x)(out, float, y));
