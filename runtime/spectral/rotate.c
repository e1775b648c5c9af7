/* Rotation by Euler angles. With Z(α) = exp(−imα) about the polar axis, and the J of
 * kernels/wigner.h, which swaps that axis with x, it is Z(φ + π/2) J Z(θ) J Z(ψ − π/2). */
#include "spectral/fields.h"

#include <cootrt/sht_spectral.h>

enum {
    PSI,
    THETA,
    PHI,
    ANGLES
};

enum {
    PIECE_BYTES = 256 << 20 /* of scratch, unless one set of fields needs more */
};

#define QUARTER_TURN ((uint64_t)1 << 62)

typedef struct {
    cootrt_sht *plan;
    const program *program;
    bool tilted;
    uint64_t turns[ANGLES];
    cootrt_memory starts, roots, phases[ANGLES];
} rotation;

/* In 2⁶⁴ths of a circle, so that multiples wrap without rounding. */
static uint64_t turn_of(double angle)
{
    long double circles = atan2l(sinl(angle), cosl(angle)) / (2 * PI);
    uint64_t size = (uint64_t)(fabsl(circles) * 0x1p64L + 0.5L);
    return circles < 0 ? -size : size;
}

static cootrt_status list_phases(cootrt_context *context, rotation *r, int32_t dtype, int angle,
                                 uint64_t turn)
{
    int count = r->plan->desc.lmax + 1;
    TRY(scratch_take(context, count * dtype_size(dtype), &r->phases[angle]));
    return LAUNCH(context, r->program, "list_phases", divide_up(count, RUN_THREADS),
                  BY_VALUE(count), BY_VALUE(turn), BY_MEMORY(r->phases[angle]));
}

static cootrt_status turn_piece(cootrt_context *context, const operand *operands, void *user)
{
    const rotation *r = user;
    const operand *source = &operands[SOURCE], *result = &operands[RESULT];
    arrangement from = fields_arrangement(r->plan, source),
                to = fields_arrangement(r->plan, result);
    return LAUNCH(context, r->program, "turn_about_axis", fields_runs(r->plan, result),
                  BY_VALUE(from), BY_VALUE(to), BY_MEMORY(r->starts), BY_MEMORY(r->phases[PHI]),
                  BY_MEMORY(source->memory), BY_MEMORY(result->memory));
}

/* The table of kernels/wigner.h. */
static void list_factorial_ratios(draft *t)
{
    for (int row = 0; row < 2; row++) {
        long double ratios[2] = {1, 1}; /* the latest of an even and an odd n */
        for (int n = 0; n <= 2 * t->plan->desc.lmax; n++) {
            ratios[n % 2] *= n < 2 ? 1 : (n - 1.0L) / n;
            draft_add_real(t, (double)(row == 0 ? sqrtl(ratios[n % 2]) : ratios[n % 2]));
        }
    }
}

/* Scratch for some triangles, twice over. */
typedef struct {
    int32_t dtype;
    int64_t count;
    cootrt_memory here, there;
} triangles;

static int64_t triangle_bytes(const cootrt_sht *plan, int32_t dtype)
{
    return triangle_row(plan->desc.lmax, 1, 0) * dtype_size(dtype);
}

static cootrt_status swap_some(cootrt_context *context, const rotation *r, const triangles *t,
                               int angle, int sharing, int64_t first, int64_t sets)
{
    if (sets == 0)
        return COOTRT_OK;
    int lmax = r->plan->desc.lmax;
    int64_t skipped = first * triangle_bytes(r->plan, t->dtype);
    int64_t groups = sets * (lmax + 1) * divide_up(lmax + 1, WIGNER_COLUMNS);
    return LAUNCH(context, wigner_program(t->dtype, sharing), "swap_axes", groups, BY_VALUE(lmax),
                  BY_VALUE(sets), BY_MEMORY(r->roots), BY_MEMORY(r->phases[angle]),
                  BY_MEMORY(memory_at(t->here, skipped)), BY_MEMORY(memory_at(t->there, skipped)));
}

/* J, and then Z of that angle. */
static cootrt_status swap_axes(cootrt_context *context, const rotation *r, triangles *t, int angle)
{
    int64_t rest = t->count % WIGNER_SET;
    TRY(swap_some(context, r, t, angle, WIGNER_SET, 0, t->count / WIGNER_SET));
    TRY(swap_some(context, r, t, angle, 1, t->count - rest, rest));
    *t = (triangles){t->dtype, t->count, .here = t->there, .there = t->here};
    return COOTRT_OK;
}

static cootrt_status tilt_piece(cootrt_context *context, const operand *operands, void *user)
{
    const rotation *r = user;
    const operand *source = &operands[SOURCE], *result = &operands[RESULT];
    arrangement from = fields_arrangement(r->plan, source),
                to = fields_arrangement(r->plan, result);
    triangles t = {.dtype = source->view.dtype, .count = source->view.shape[0] << from.is_complex};
    TRY(scratch_take(context, t.count * triangle_bytes(r->plan, t.dtype), &t.here));
    TRY(scratch_take(context, t.count * triangle_bytes(r->plan, t.dtype), &t.there));

    TRY(LAUNCH(context, r->program, "fill_triangles", t.count * (from.lmax + 1), BY_VALUE(from),
               BY_MEMORY(r->starts), BY_MEMORY(r->phases[PSI]), BY_MEMORY(source->memory),
               BY_MEMORY(t.here)));
    TRY(swap_axes(context, r, &t, THETA));
    TRY(swap_axes(context, r, &t, PHI));
    return LAUNCH(context, r->program, "empty_triangles", fields_runs(r->plan, result),
                  BY_VALUE(to), BY_MEMORY(r->starts), BY_MEMORY(t.here), BY_MEMORY(result->memory));
}

static int64_t fields_in_piece(const cootrt_sht *plan, int32_t dtype)
{
    int64_t sets = PIECE_BYTES / (triangle_bytes(plan, dtype) * 2 * WIGNER_SET);
    return MAX(sets, 1) * WIGNER_SET / (plan_is_complex(plan) ? 2 : 1);
}

static cootrt_status work(cootrt_context *context, const operand *operands, void *user)
{
    rotation *r = user;
    int32_t dtype = operands->view.dtype;
    r->program = spectral_program(dtype);
    TRY(fields_starts(context, r->plan, &r->starts));
    if (!r->tilted) {
        TRY(list_phases(context, r, dtype, PHI, r->turns[PSI] + r->turns[PHI]));
        return fields_run(context, 2, operands, turn_piece, r);
    }
    TRY(kept_table(context, r->plan, list_factorial_ratios, dtype_of_parts(dtype), &r->roots));
    TRY(list_phases(context, r, dtype, PSI, r->turns[PSI] - QUARTER_TURN));
    TRY(list_phases(context, r, dtype, THETA, r->turns[THETA]));
    TRY(list_phases(context, r, dtype, PHI, r->turns[PHI] + QUARTER_TURN));
    return batch_run(context, 2, operands, operands->view.ndim - 1, fields_in_piece(r->plan, dtype),
                     tilt_piece, r);
}

static cootrt_status check(const operand *operands, void *user)
{
    const rotation *r = user;
    return fields_check_pair(r->plan, r->plan, operands);
}

static cootrt_status rotate(cootrt_context *context, cootrt_sht *plan, const double angles[ANGLES],
                            operand *operands)
{
    static const char *const names[ANGLES] = {"psi", "theta", "phi"};
    if (!plan)
        return FAIL_NULL("plan");
    rotation r = {plan, .tilted = angles[THETA] != 0};
    for (int i = 0; i < ANGLES; i++) {
        if (!isfinite(angles[i]))
            return FAIL(COOTRT_ERROR_ARGUMENT, "%s is %g, but must be finite", names[i], angles[i]);
        r.turns[i] = turn_of(angles[i]);
    }
    if (r.tilted && plan->orders <= plan->desc.lmax)
        return FAIL(COOTRT_ERROR_UNSUPPORTED,
                    "theta is %g, which mixes all %d orders, but the plan has only %d: convert to "
                    "a full plan first",
                    angles[THETA], plan->desc.lmax + 1, plan->orders);
    return call_run(context, 2, operands, check, work, &r);
}

cootrt_status cootrt_sht_rotate(cootrt_context *context, cootrt_sht *plan, double psi, double theta,
                                double phi, cootrt_array coefficients, cootrt_array result)
{
    operand operands[] = {SOURCE_AND_RESULT(coefficients, result)};
    return PUBLIC_CALL(__func__, rotate(context, plan, (double[]){psi, theta, phi}, operands));
}
