/* Analyses NGA's EGM96 geoid grid to degree 360, and synthesises it again.
 *
 *     geoid /usr/share/proj/egm96_15.gtx [COEFFICIENTS.txt]
 *
 * The grid comes with PROJ (Debian: proj-data). The optional output is cut to degree 180. */
#include <cootrt/cootrt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NLAT = 721,
    NLON = 1440,
    LMAX = 360,
    COUNT = (LMAX + 1) * (LMAX + 2) / 2,
    WRITTEN_LMAX = 180,
    HEADER_BYTES = 40
};

static double heights[NLAT][NLON], again[NLAT][NLON], q[COUNT][2];

static void check(cootrt_status status)
{
    if (status != COOTRT_OK) {
        fprintf(stderr, "%s\n", cootrt_last_error());
        exit(1);
    }
}

/* Big-endian floats, south first, from longitude −180. */
static int read_heights(FILE *file)
{
    unsigned char ring[NLON][4];
    if (fseek(file, HEADER_BYTES, SEEK_SET) != 0)
        return 0;
    for (int j = 0; j < NLAT; j++) {
        if (fread(ring, sizeof ring, 1, file) != 1)
            return 0;
        for (int k = 0; k < NLON; k++) {
            uint32_t bits =
                (uint32_t)ring[k][0] << 24 | ring[k][1] << 16 | ring[k][2] << 8 | ring[k][3];
            float height;
            memcpy(&height, &bits, sizeof height);
            heights[j][(k + NLON / 2) % NLON] = height;
        }
    }
    return fgetc(file) == EOF;
}

static double rms_difference(void)
{
    double sum = 0;
    for (int j = 0; j < NLAT; j++)
        for (int k = 0; k < NLON; k++)
            sum += pow(again[j][k] - heights[j][k], 2);
    return sqrt(sum / (NLAT * NLON));
}

static int write_coefficients(const char *path, const cootrt_sht *plan)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return 0;
    fputs("# EGM96 geoid heights in metres, made by examples/geoid.c from egm96_15.gtx.\n"
          "# The model is by NASA GSFC and NIMA, now NGA, whose grid is in the public domain.\n"
          "# l m C S, norm 4pi\n",
          file);
    for (int l = 0; l <= WRITTEN_LMAX; l++)
        for (int m = 0; m <= l; m++) {
            int64_t i = cootrt_sht_index(plan, l, m);
            fprintf(file, "%d %d %.6f %.6f\n", l, m, q[i][0], 0 - q[i][1]);
        }
    int failed = ferror(file);
    return fclose(file) == 0 && !failed;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3) {
        fputs("Usage: geoid egm96_15.gtx [COEFFICIENTS.txt]\n", stderr);
        return 2;
    }
    FILE *file = fopen(argv[1], "rb");
    if (!file || !read_heights(file) || fclose(file) != 0) {
        fprintf(stderr, "cannot read %s as a 721x1440 .gtx grid\n", argv[1]);
        return 1;
    }

    /* Geodesy's convention, in which q = C − iS. */
    cootrt_sht_desc desc = {.struct_size = sizeof desc,
                            .lmax = LMAX,
                            .grid = COOTRT_GRID_CLENSHAW_CURTIS,
                            .nlat = NLAT,
                            .nlon = NLON,
                            .norm = COOTRT_NORM_FOUR_PI,
                            .flags = COOTRT_SHT_REAL_NORM | COOTRT_SHT_NO_CONDON_SHORTLEY |
                                     COOTRT_SHT_SOUTH_FIRST};
    cootrt_context *context;
    cootrt_sht *plan;
    check(cootrt_open(NULL, &context));
    check(cootrt_sht_create(&desc, &plan));

    const int64_t shape[] = {NLAT, NLON};
    cootrt_array coefficients = cootrt_host_array(q, COOTRT_C128, 1, (int64_t[]){COUNT});
    check(cootrt_sht_analysis(context, plan, cootrt_host_input(heights, COOTRT_F64, 2, shape),
                              coefficients, NULL));
    check(cootrt_sht_synthesis(context, plan, coefficients,
                               cootrt_host_array(again, COOTRT_F64, 2, shape), NULL));

    int64_t i22 = cootrt_sht_index(plan, 2, 2), i30 = cootrt_sht_index(plan, 3, 0);
    printf("%s: C22 = %.6f m, S22 = %.6f m, C30 = %.6f m; resynthesis leaves %.5f m rms\n",
           cootrt_context_id(context), q[i22][0], -q[i22][1], q[i30][0], rms_difference());
    int written = argc == 2 || write_coefficients(argv[2], plan);
    if (!written)
        perror(argv[2]);
    cootrt_sht_destroy(plan);
    cootrt_close(context);
    return !written;
}
