/* saxpy in three forms, beside its peer: the device's own copy or, on a CPU, a loop in C. */
#include "bench/kernels.h"
#include "bench/timing.h"

enum {
    PEER,
    KERNEL,
    KERNEL_BY_FOUR,
    FORMULA,
    RIVALS,
    CALLS = 4,  /* in a sample */
    PERIOD = 61 /* of x; sums of its small whole numbers are exact */
};

typedef struct {
    saxpy s;
    const cootrt_kernel *plain, *by_four;
    int threads;        /* of the loop; 0 if the peer is a copy */
    cootrt_array spare; /* which the copy writes */
    int64_t added;      /* how often y has had a x added */
} contest;

static void run_peer(const contest *c)
{
    if (c->threads)
        saxpy_by_hand(c->threads, c->s.count, c->s.x.host, c->s.y.host);
    else
        tool_check(cootrt_copy(c->s.context, c->s.x, c->spare));
}

static void run(contest *c, int rival)
{
    const saxpy *s = &c->s;
    int64_t threads = rival == KERNEL_BY_FOUR ? (s->count + 3) / 4 : s->count;
    if (rival == PEER)
        run_peer(c);
    else if (rival == FORMULA)
        tool_check(cootrt_elementwise(s->context, "y += a * x", 3, s->arguments + 1));
    else
        tool_check(cootrt_launch(s->context, rival == KERNEL ? c->plain : c->by_four, 1, &threads,
                                 4, s->arguments));
    c->added += rival != PEER || c->threads;
}

static double sample(void *user, int rival)
{
    contest *c = user;
    cootrt_event *start = stopwatch_start(c->s.context);
    for (int i = 0; i < CALLS; i++)
        run(c, rival);
    return stopwatch_read(c->s.context, start) / CALLS;
}

static int loop_threads(const cootrt_context *context)
{
    cootrt_device_info device = {.struct_size = sizeof device};
    cootrt_setting_info setting = {.struct_size = sizeof setting};
    tool_check(cootrt_context_describe(context, &device));
    for (int i = 0; strcmp(setting.name, "cpu.threads") != 0; i++)
        tool_check(cootrt_setting_describe(i, &setting));
    int threads = (int)strtol(setting.value, NULL, 10);
    return threads ? threads : device.compute_units;
}

/* y starts as x. */
static void time_and_check(contest *c, int milliseconds, double *seconds)
{
    const saxpy *s = &c->s;
    float *values = tool_calloc((size_t)s->count, sizeof *values);
    cootrt_array on_host = cootrt_host_array(values, COOTRT_F32, 1, &s->count);
    for (int64_t i = 0; i < s->count; i++)
        values[i] = (float)(i % PERIOD);
    tool_check(cootrt_copy(s->context, on_host, s->x));
    tool_check(cootrt_copy(s->context, on_host, s->y));
    median_seconds(sample, c, RIVALS, milliseconds, seconds);
    tool_check(cootrt_copy(s->context, s->y, on_host));
    for (int64_t i = 0; i < s->count; i++)
        if (values[i] != (float)(i % PERIOD * (1 + SAXPY_FACTOR * c->added)))
            tool_fail("element %lld of saxpy is wrong, so its times mean nothing", (long long)i);
    free(values);
}

void measure_bandwidth(cootrt_context *context, int64_t count, int milliseconds, cJSON *report)
{
    static const char *const names[RIVALS] = {"peer", "kernel", "kernel_by_four", "formula"};
    contest c = {.s = saxpy_create(context, count)};
    c.threads = c.s.x.host ? loop_threads(context) : 0;
    c.plain = saxpy_kernel(&c.s, "saxpy");
    c.by_four = saxpy_kernel(&c.s, "saxpy_by_four");
    tool_check(cootrt_alloc(context, COOTRT_F32, 1, &count, &c.spare));
    double seconds[RIVALS];
    time_and_check(&c, milliseconds, seconds);

    cJSON *part = cJSON_AddObjectToObject(report, "saxpy");
    cJSON_AddNumberToObject(part, "elements", (double)count);
    cJSON_AddStringToObject(part, "peer", c.threads ? "a loop in C" : "the device's copy");
    cJSON *rates = cJSON_AddObjectToObject(part, "bytes_per_second");
    for (int rival = 0; rival < RIVALS; rival++) {
        int passes = rival == PEER && !c.threads ? 2 : 3;
        cJSON_AddNumberToObject(rates, names[rival],
                                passes * (double)count * sizeof(float) / seconds[rival]);
    }
    tool_check(cootrt_free(c.spare));
    saxpy_destroy(&c.s);
}
