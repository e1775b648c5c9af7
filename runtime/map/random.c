/* Random arrays. The kernels write in C order; another layout is copied from a stand-in. */
#include "core/sized.h"
#include "map/kernels/random_integers.h"
#include "map/map.h"
#include "map/sequences.h"

#include <cootrt/random.h>
#include <math.h>

PACKED(cootrt_random_source, 0, 24);

extern const unsigned char random_integers_source[];
static const kernel_entry entries[] = {ENTRY(random_integers), {0}};
static const program integers = {"random integers", "", random_integers_source, entries, 0};

typedef struct {
    cootrt_random_source source;
    union {
        struct {
            double low, high;
        } uniform;
        struct {
            double mean, deviation;
        } normal;
        struct {
            int64_t low, high;
        } integers;
    };
} request;

static cootrt_status draw(cootrt_context *context, cootrt_array out, call_check *check,
                          staged_work *work, request *r)
{
    operand output = {.name = "out", .use = USE_WRITE | USE_C_ORDER, .view = out};
    return call_run(context, 1, &output, check, work, r);
}

static cootrt_status check_offset(const operand *out, const request *r)
{
    int64_t count = view_count(&out->view);
    if (count == 0 || (uint64_t)count - 1 <= UINT64_MAX - r->source.offset)
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT,
                "the offset is %llu, so the %lld elements of out pass the end of the stream",
                (unsigned long long)r->source.offset, (long long)count);
}

/* Where in the stream the real numbers of an output lie. */
typedef struct {
    generator generator;
    int skip;
    int64_t count, groups;
} stretch;

static stretch stretch_of(const operand *out, cootrt_random_source source)
{
    int parts = dtype_is_complex(out->view.dtype) ? 2 : 1;
    int reals_per_block = dtype_is_wide(out->view.dtype) ? 2 : 4;
    uint64_t per_block = (uint64_t)(reals_per_block / parts);
    stretch s = {.generator = {source.seed, source.stream, source.offset / per_block},
                 .skip = (int)(source.offset % per_block) * parts,
                 .count = view_count(&out->view) * parts};
    s.groups = divide_up(s.skip + s.count, SEQUENCE_THREADS * reals_per_block);
    return s;
}

static cootrt_status check_uniform(const operand *out, void *user)
{
    const request *r = user;
    int32_t dtype = out->view.dtype;
    TRY(call_check_floating(1, out));
    double width = rounded_to(dtype, r->uniform.high) - rounded_to(dtype, r->uniform.low);
    if (!(width > 0 && isfinite(rounded_to(dtype, width))))
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "low is %g and high is %g, but high - low must be positive and finite in %s",
                    r->uniform.low, r->uniform.high, cootrt_dtype_name(dtype_of_parts(dtype)));
    return check_offset(out, r);
}

static cootrt_status queue_uniform(cootrt_context *context, const operand *out, void *user)
{
    const request *r = user;
    int32_t dtype = out->view.dtype;
    double low = rounded_to(dtype, r->uniform.low), high = rounded_to(dtype, r->uniform.high);
    double most = dtype_is_wide(dtype) ? nextafter(high, low) : nextafterf((float)high, (float)low);
    stretch s = stretch_of(out, r->source);
    return LAUNCH(runner_for(context, s.count, FEW_FOR_FUNCTIONS), sequences_of(dtype),
                  "random_uniform", s.groups, BY_VALUE(s.generator), BY_VALUE(s.skip),
                  BY_VALUE(s.count), BY_REAL(low, dtype), BY_REAL(high - low, dtype),
                  BY_REAL(most, dtype), BY_MEMORY(out->memory));
}

cootrt_status cootrt_random_uniform(cootrt_context *context, cootrt_random_source source,
                                    double low, double high, cootrt_array out)
{
    request r = {.source = source, .uniform = {low, high}};
    return PUBLIC_CALL(__func__, draw(context, out, check_uniform, queue_uniform, &r));
}

static cootrt_status check_normal(const operand *out, void *user)
{
    const request *r = user;
    int32_t dtype = out->view.dtype;
    TRY(call_check_floating(1, out));
    if (!isfinite(rounded_to(dtype, r->normal.mean)) ||
        !isfinite(rounded_to(dtype, r->normal.deviation)) || r->normal.deviation < 0)
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "mean is %g and deviation is %g, but both must be finite in %s, and deviation "
                    "not negative",
                    r->normal.mean, r->normal.deviation, cootrt_dtype_name(dtype_of_parts(dtype)));
    return check_offset(out, r);
}

static cootrt_status queue_normal(cootrt_context *context, const operand *out, void *user)
{
    const request *r = user;
    int32_t dtype = out->view.dtype;
    stretch s = stretch_of(out, r->source);
    return LAUNCH(runner_for(context, s.count, FEW_FOR_FUNCTIONS), sequences_of(dtype),
                  "random_normal", s.groups, BY_VALUE(s.generator), BY_VALUE(s.skip),
                  BY_VALUE(s.count), BY_REAL(r->normal.mean, dtype),
                  BY_REAL(r->normal.deviation, dtype), BY_MEMORY(out->memory));
}

cootrt_status cootrt_random_normal(cootrt_context *context, cootrt_random_source source,
                                   double mean, double deviation, cootrt_array out)
{
    request r = {.source = source, .normal = {mean, deviation}};
    return PUBLIC_CALL(__func__, draw(context, out, check_normal, queue_normal, &r));
}

static cootrt_status check_integers(const operand *out, void *user)
{
    const request *r = user;
    int32_t dtype = out->view.dtype;
    if (dtype_is_floating(dtype))
        return FAIL(COOTRT_ERROR_ARGUMENT, "out is %s, but must be i32, i64 or u8",
                    cootrt_dtype_name(dtype));
    if (r->integers.low >= r->integers.high)
        return FAIL(COOTRT_ERROR_ARGUMENT, "low is %lld, which is not below high, %lld",
                    (long long)r->integers.low, (long long)r->integers.high);
    converted value;
    TRY(scalar_as("low", cootrt_integer(r->integers.low), dtype, &value));
    TRY(scalar_as("high - 1", cootrt_integer(r->integers.high - 1), dtype, &value));
    return check_offset(out, r);
}

static cootrt_status queue_integers(cootrt_context *context, const operand *out, void *user)
{
    const request *r = user;
    generator g = {r->source.seed, r->source.stream, r->source.offset};
    int64_t count = view_count(&out->view);
    uint64_t low = (uint64_t)r->integers.low, range = (uint64_t)r->integers.high - low;
    return LAUNCH(runner_for(context, count, FEW_FOR_FUNCTIONS), &integers, "random_integers",
                  divide_up(count, SEQUENCE_THREADS), BY_VALUE(g), BY_VALUE(count), BY_VALUE(low),
                  BY_VALUE(range), BY_VALUE(out->view.dtype), BY_MEMORY(out->memory));
}

cootrt_status cootrt_random_integers(cootrt_context *context, cootrt_random_source source,
                                     int64_t low, int64_t high, cootrt_array out)
{
    request r = {.source = source, .integers = {low, high}};
    return PUBLIC_CALL(__func__, draw(context, out, check_integers, queue_integers, &r));
}
