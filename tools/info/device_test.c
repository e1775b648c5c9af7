/* A small transform whose answer is known in closed form, in both directions and precisions. */
#include "info/info.h"

#include <math.h>
#include <stdlib.h>

enum {
    LMAX = 15,
    NLAT = 32,
    NLON = 32,
    COUNT = (LMAX + 1) * (LMAX + 2) / 2
};

static const double pi = 3.14159265358979323846;

typedef struct {
    double coefficients[COUNT][2], grid[NLAT][NLON];
} field;

/* 1 + 2 P_20 + 3 P_21 cos φ + 4 P_33 sin 3φ, with Schmidt's functions. */
static void make_field(const cootrt_sht *plan, field *f)
{
    f->coefficients[cootrt_sht_index(plan, 0, 0)][0] = 1;
    f->coefficients[cootrt_sht_index(plan, 2, 0)][0] = 2;
    f->coefficients[cootrt_sht_index(plan, 2, 1)][0] = 3;
    f->coefficients[cootrt_sht_index(plan, 3, 3)][1] = -4;
    for (int j = 0; j < NLAT; j++)
        for (int k = 0; k < NLON; k++) {
            double x = cos((j + 0.5) * pi / NLAT), s = sqrt(1 - x * x), phi = 2 * pi * k / NLON;
            f->grid[j][k] = 1 + (3 * x * x - 1) + 3 * sqrt(3) * x * s * cos(phi) +
                            sqrt(10) * s * s * s * sin(3 * phi);
        }
}

static cootrt_array coefficients_of(field *f)
{
    return cootrt_host_array(f->coefficients, COOTRT_C128, 1, (int64_t[]){COUNT});
}

static cootrt_array grid_of(field *f)
{
    return cootrt_host_array(f->grid, COOTRT_F64, 2, (int64_t[]){NLAT, NLON});
}

/* The process ends soon, so nothing is freed. */
static bool transform(cootrt_context *context, cootrt_sht *plan, bool single, field *exact,
                      field *found)
{
    cootrt_array q, f;
    return !cootrt_alloc(context, single ? COOTRT_C64 : COOTRT_C128, 1, (int64_t[]){COUNT}, &q) &&
           !cootrt_alloc(context, single ? COOTRT_F32 : COOTRT_F64, 2, (int64_t[]){NLAT, NLON},
                         &f) &&
           !cootrt_copy(context, coefficients_of(exact), q) &&
           !cootrt_sht_synthesis(context, plan, q, f, NULL) &&
           !cootrt_copy(context, f, grid_of(found)) &&
           !cootrt_copy(context, cootrt_conjugated(coefficients_of(exact)), q) && /* spoils q */
           !cootrt_sht_analysis(context, plan, f, q, NULL) &&
           !cootrt_copy(context, q, coefficients_of(found));
}

/* A NaN stays. */
static double worse(double error, double a, double b)
{
    return isnan(error) || fabs(a - b) <= error ? error : fabs(a - b);
}

static double largest_error(const field *exact, const field *found)
{
    double error = 0;
    for (int i = 0; i < 2 * COUNT; i++)
        error = worse(error, exact->coefficients[i / 2][i % 2], found->coefficients[i / 2][i % 2]);
    for (int i = 0; i < NLAT * NLON; i++)
        error = worse(error, exact->grid[i / NLON][i % NLON], found->grid[i / NLON][i % NLON]);
    return error;
}

static const char *find_fault(const cJSON *device, cJSON *errors)
{
    static field exact, found;
    cootrt_sht_desc desc = {.struct_size = sizeof desc,
                            .lmax = LMAX,
                            .grid = COOTRT_GRID_FEJER,
                            .nlat = NLAT,
                            .nlon = NLON,
                            .norm = COOTRT_NORM_SCHMIDT,
                            .flags = COOTRT_SHT_REAL_NORM | COOTRT_SHT_NO_CONDON_SHORTLEY};
    cootrt_context *context;
    cootrt_sht *plan;
    if (cootrt_open(json_text(device, "id"), &context) || cootrt_sht_create(&desc, &plan))
        return cootrt_last_error();
    make_field(plan, &exact);
    for (int single = !json_is_true(device, "f64"); single < 2; single++) {
        if (!transform(context, plan, single, &exact, &found))
            return cootrt_last_error();
        double error = largest_error(&exact, &found);
        cJSON_AddNumberToObject(errors, precision_words[single], error);
        if (!(error < (single ? 2e-5 : 1e-12)))
            return "the transform's answer is wrong";
    }
    return NULL;
}

void test_device(cJSON *answer, const void *question)
{
    const char *fault = find_fault(question, cJSON_AddObjectToObject(answer, "errors"));
    cJSON_AddBoolToObject(answer, "passed", !fault);
    if (fault)
        cJSON_AddStringToObject(answer, "reason", fault);
}
