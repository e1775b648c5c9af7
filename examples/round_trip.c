/* One harmonic to a grid and back, on whichever device the settings select. */
#include <cootrt/cootrt.h>
#include <stdio.h>

int main(void)
{
    static double q[2080][2], grid[64][128]; /* the sizes for lmax 63 */
    cootrt_array coefficients = cootrt_host_array(q, COOTRT_C128, 1, (int64_t[]){2080});
    cootrt_array values = cootrt_host_array(grid, COOTRT_F64, 2, (int64_t[]){64, 128});
    cootrt_sht_desc desc = {.struct_size = sizeof desc, .lmax = 63};
    cootrt_context *context = NULL;
    cootrt_sht *plan = NULL;

    q[2][0] = 1; /* l = 2, m = 0 */
    int failed = cootrt_open(NULL, &context) || cootrt_sht_create(&desc, &plan) ||
                 cootrt_sht_synthesis(context, plan, coefficients, values, NULL) ||
                 cootrt_sht_analysis(context, plan, values, coefficients, NULL);
    if (failed)
        fprintf(stderr, "%s\n", cootrt_last_error());
    else
        printf("q_20 = %.12f on %s\n", q[2][0], cootrt_context_id(context));

    cootrt_sht_destroy(plan);
    cootrt_close(context);
    return failed;
}
