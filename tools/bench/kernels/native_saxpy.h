/* The same in CUDA C, HIP or OpenCL C, with no help from cootrt. */
#ifdef __OPENCL_VERSION__
__kernel void saxpy(long n, float a, __global const float *x, __global float *y)
{
    long i = get_global_id(0);
#else
extern "C" __global__ void saxpy(long long n, float a, const float *x, float *y)
{
    long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
#endif
    if (i < n)
        y[i] += a * x[i];
}
