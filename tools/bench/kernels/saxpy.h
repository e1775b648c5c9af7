/* y += a x, as a user would write it in the portable dialect. */

KERNEL(saxpy, 256, (val, i64, n)(val, f32, a)(in, f32, x)(out, f32, y))
{
    WITHIN (n)
        y[GLOBAL_X] += a * x[GLOBAL_X];
}

/* With four elements for each thread, enough loads are in flight to keep fast memory busy. */
KERNEL(saxpy_by_four, 256, (val, i64, n)(val, f32, a)(in, f32, x)(out, f32, y))
{
    i64 first = GROUP_X * 1024;
    if (n - first < 1024) {
        EACH (i, n - first)
            y[first + i] += a * x[first + i];
        return;
    }
    THREADS
    {
        UNROLL
        for (int i = 0; i < 1024; i += 256)
            y[first + LOCAL_X + i] += a * x[first + LOCAL_X + i];
    }
}
