/* What a C programmer would write for this processor: the peer of a portable kernel on a CPU. */
#include "bench/kernels.h"

#include <pthread.h>

#ifdef __x86_64__
#define FOR_THIS_PROCESSOR __attribute__((target_clones("avx512f", "fma", "default")))
#else
#define FOR_THIS_PROCESSOR
#endif

typedef struct {
    pthread_t thread;
    int64_t count;
    const float *x;
    float *y;
} share;

FOR_THIS_PROCESSOR static void loop(int64_t count, const float *restrict x, float *restrict y)
{
    for (int64_t i = 0; i < count; i++)
        y[i] += SAXPY_FACTOR * x[i];
}

static void *run_share(void *user)
{
    const share *s = user;
    loop(s->count, s->x, s->y);
    return NULL;
}

void saxpy_by_hand(int threads, int64_t count, const float *x, float *y)
{
    share *shares = tool_calloc((size_t)threads, sizeof *shares);
    for (int i = threads - 1; i >= 0; i--) {
        int64_t first = count * i / threads;
        shares[i] =
            (share){.count = count * (i + 1) / threads - first, .x = x + first, .y = y + first};
        if (i > 0 && pthread_create(&shares[i].thread, NULL, run_share, &shares[i]) != 0)
            tool_fail("cannot start %d threads", threads);
    }
    run_share(shares);
    for (int i = 1; i < threads; i++)
        pthread_join(shares[i].thread, NULL);
    free(shares);
}
