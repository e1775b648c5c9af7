/* A user's kernels, built once with T defined as f32 and once as f64. */

KERNEL(axpy, 256, (val, i64, n)(val, T, a)(in, T, x)(out, T, y))
{
    WITHIN (n)
        y[GLOBAL_X] += a * x[GLOBAL_X];
}

FUNCTION void fold(LOCAL T *values, int width)
{
    for (width /= 2; width > 0; width /= 2) {
        BARRIER();
        EACH (i, width)
            values[i] += values[i + width];
    }
}

/* Both names are also built-in functions of OpenCL C. */
KERNEL(dot, 128, (val, int, length)(in, T, x)(in, T, y)(out, T, total))
{
    SHARED T sums[128];
    THREADS sums[LOCAL_X] = GLOBAL_X < length ? x[GLOBAL_X] * y[GLOBAL_X] : 0;
    fold(sums, THREADS_X);
    EACH (i, 1)
        ATOMIC_ADD(total, sums[0]);
}

/* c = a b, in groups that are not square. */
KERNEL_2D(product, 16, 8,
          (val, int, rows)(val, int, inner)(val, int, columns)(in, T, a)(in, T, b)(out, T, c))
{
    SHARED T left[8][16], right[16][16];
    T PRIVATE(sum);
    THREADS MINE(sum) = 0;
    for (int k = 0; k < inner; k += 16) {
        THREADS
        {
            bool inside = GLOBAL_Y < rows && k + LOCAL_X < inner;
            left[LOCAL_Y][LOCAL_X] = inside ? a[GLOBAL_Y * inner + k + LOCAL_X] : 0;
            for (int i = LOCAL_Y; i < 16; i += 8)
                right[i][LOCAL_X] =
                    GLOBAL_X < columns && k + i < inner ? b[(k + i) * columns + GLOBAL_X] : 0;
        }
        BARRIER();
        for (int i = 0; i < 16; i++)
            THREADS MINE(sum) += left[LOCAL_Y][i] * right[i][LOCAL_X];
        BARRIER();
    }
    WITHIN_2D (columns, rows)
        c[GLOBAL_Y * columns + GLOBAL_X] = MINE(sum);
}

CONSTANT T weights[] = {3, 5, 7}, strange[] = {INFINITY, NAN};

/* A row of results for each x, which is between 0 and 1. */
KERNEL(maths, 64, (val, int, n)(in, T, x)(out, T, y))
{
    WITHIN (n) {
        const T I = x[GLOBAL_X];
        T results[] = {sqrt(I),
                       rsqrt(I),
                       exp(I),
                       log(I),
                       sin(I),
                       cos(I),
                       tanh(I),
                       pow(I, I),
                       atan2(I, 1 - I),
                       floor(weights[GLOBAL_X % 3] * (T)M_PI),
                       fma(I, I, I),
                       fmin(I, strange[0]),
                       isnan(I + strange[1]) ? (T)sizeof sin(I) : 0};
        for (int i = 0; i < 13; i++)
            y[GLOBAL_X * 13 + i] = results[i];
    }
}
