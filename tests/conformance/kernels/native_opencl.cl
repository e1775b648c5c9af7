/* OpenCL C: each row of x, reversed, through local memory and a vector type. */
#define THREADS 4 /* the dialect's names are free here */

kernel void reverse(float add, global const float *x, global float *y)
{
    local float4 rows[2];
    size_t row = get_global_id(1);
    if (get_local_id(0) == 0)
        rows[get_local_id(1)] = vload4(row, x).wzyx;
    barrier(CLK_LOCAL_MEM_FENCE);
    y[row * THREADS + get_local_id(0)] =
        2 * ((local float *)&rows[get_local_id(1)])[get_local_id(0)] + add;
}

COOTRT_EXPORT(reverse, THREADS, 2, 1, (val, ADDED, add)(in, float, x)(out, float, y));
