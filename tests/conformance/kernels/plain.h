/* A user's kernels that need no definitions. */

/* Twelve numbers for each thread of an x × y × z box. */
KERNEL_3D(places, 5, 3, 2, (val, int, x)(val, int, y)(val, int, z)(out, int, found))
{
    WITHIN_3D (x, y, z) {
        i64 all[] = {LOCAL_X,
                     LOCAL_Y,
                     LOCAL_Z,
                     GROUP_X,
                     GROUP_Y,
                     GROUP_Z,
                     GROUPS_X,
                     GROUPS_Y,
                     GROUPS_Z,
                     THREAD,
                     THREADS_X + 10 * THREADS_Y + 100 * THREADS_Z,
                     1};
        if (GLOBAL_X == 1)
            continue;
        for (int i = 0; i < 12; i++)
            found[((GLOBAL_Z * y + GLOBAL_Y) * x + GLOBAL_X) * 12 + i] = (int)all[i];
    }
}

/* Each group leaves its number, if that is a multiple of `every`. */
KERNEL(far_groups, SIZE, (val, i64, every)(out, i64, found))
{
    i64 group = (GROUP_Z * GROUPS_Y + GROUP_Y) * GROUPS_X + GROUP_X;
    EACH (i, group % every == 0)
        found[group / every] = group;
}

/* Numbers the columns of a matrix that has 32749, modulo 251. */
KERNEL(number_columns, 64, (val, i64, count)(out, u8, x))
{
    int first = (int)(GROUP_X * THREADS_X % 32749);
    WITHIN (count)
        x[GLOBAL_X] = (u8)((first + LOCAL_X) % 32749 % 251);
}

#define COUNTING(name, type)                                                                       \
    KERNEL(name, 64, (val, int, n)(in, u8, bins)(out, type, counts)(out, type, tickets))           \
    {                                                                                              \
        SHARED type mine[8];                                                                       \
        EACH (i, 8)                                                                                \
            mine[i] = 0;                                                                           \
        BARRIER();                                                                                 \
        WITHIN (n) {                                                                               \
            ATOMIC_ADD(&mine[bins[GLOBAL_X]], -3);                                                 \
            tickets[GLOBAL_X] = ATOMIC_ADD(&counts[8], 1);                                         \
        }                                                                                          \
        BARRIER();                                                                                 \
        EACH (i, 8)                                                                                \
            ATOMIC_ADD(&counts[i], mine[i]);                                                       \
    }

COUNTING(count_i32, i32)
COUNTING(count_f32, f32)
#ifdef COOTRT_HAS_WIDE_ATOMICS
COUNTING(count_i64, i64)
#ifdef COOTRT_HAS_F64
COUNTING(count_f64, f64)
#endif
#endif

typedef struct {
    i64 large;
    float small[3];
    int last;
} bundle;

KERNEL(values, 1,
       (val, u8, byte)(val, short, word)(val, u32, count)(val, i64, large)(val, float, real)(
           val, c64, pair)(val, bundle, all)(out, i64, found)) /* { */
{
    THREADS
    {
        found[0] = byte;
        found[1] = word;
        found[2] = count;
        found[3] = large;
        found[4] = (i64)(4 * real);
        found[5] = (i64)(pair.re + 10 * pair.im);
        found[6] = all.large + (i64)all.small[2] + all.last;
    }
}

KERNEL(add_bundles, 32, (val, int, n)(in, bundle, extra)(alias, c64, from)(alias, c64, to))
{
    WITHIN (n) {
        to[GLOBAL_X].re = from[GLOBAL_X].re + (extra ? extra[GLOBAL_X].small[0] : 100);
        to[GLOBAL_X].im = from[GLOBAL_X].re;
    }
}

/* Where C, OpenCL C and CUDA C would differ if the dialect left them alone. */
KERNEL(corners, 32, (val, float, minus_one)(out, long long, found))
{
    float PRIVATE(table)[64];
    THREADS MINE(table)[THREAD] = THREAD;
    BARRIER();
    WITHIN (1) {
        unsigned long long seed = 12345 + MINE(table)[0];
        found[0] = (seed * 0x9E3779B97F4A7C15ULL) >> 11;
        found[1] = (seed * 0x9E3779B97F4A7C15llu) >> 11;
        found[2] = isinf(minus_one * INFINITY) + signbit(minus_one);
        found[3] = abs((int)minus_one) - 5;
        found[4] = 2 * abs(minus_one / 2);
        int sixteen = -16 * (int)minus_one;
        found[5] = round(sqrt(sixteen) + sqrtf(sixteen) + pow(-4 * minus_one, 1.5) +
                         fma(minus_one, sixteen, 64.0));
#ifdef COOTRT_HAS_F64
        found[6] = sizeof sqrt(sixteen) + sizeof pow(minus_one, 1.5);
#else
        found[6] = 2 * (sizeof sqrt(sixteen) + sizeof pow(minus_one, 1.5));
#endif
        found[7] = sizeof sqrtf(16.0) + sizeof pow(minus_one, 1.5f);
    }
}
