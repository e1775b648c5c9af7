/* A table gives points on the sphere, one to a line, or an error with its name, and the same when
 * Windows has saved it. */
#include "sht/points.h"
#include "inputs/fuzz/reading.h"

#include <math.h>

const bytes fuzz_samples[] = {
    BYTES("45.5 -10.25 1.5\n-30 200.75 1 # why\n"),
    BYTES("Sites\nname,lon (deg),lat (deg),r_km\n\"Rome, 2\",12.5E,41.9\xC2\xB0 N,6371\n,1,2,3\n"),
    BYTES("# lat;lon;r\n45,500;'10,25';6,371\n\xE2\x88\x92"
          "3;4 W;5\n;;\n"),
    BYTES("latitude\tsite name\tlongitude\theight\n1\t\t2\t3\n"),
    {0}};

static const char *columns;

static void read_points(input *in, void *list)
{
    points_read(in, columns, list);
}

static void check_same(const point_list *a, const point_list *b)
{
    REQUIRE(a->count > 0 && a->count == b->count && a->coordinates == b->coordinates);
    for (int64_t i = 0; i < a->count; i++) {
        const double *x = a->points[i].coordinates, *y = b->points[i].coordinates;
        REQUIRE(fabs(x[LATITUDE]) <= 90 && fabs(x[LONGITUDE]) <= 360);
        REQUIRE(x[RADIUS] >= 0 && isfinite(x[RADIUS]));
        REQUIRE(x[0] == y[0] && x[1] == y[1] && x[2] == y[2]);
        REQUIRE(i == 0 || a->points[i].line > a->points[i - 1].line);
    }
}

static bool accepts(const uint8_t *data, size_t size)
{
    point_list plain = {0}, saved = {0};
    bool accepted = reading_accepts(scratch_write("points", data, size), read_points, &plain);
    const char *path = fuzz_write_windows("points", data, size);
    REQUIRE(!path || reading_accepts(path, read_points, &saved) == accepted);
    if (accepted)
        check_same(&plain, path ? &saved : &plain);
    free(plain.points);
    free(saved.points);
    return accepted;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    columns = "-,lon,lat";
    accepts(data, size);
    columns = NULL;
    fuzz_count(accepts(data, size));
    return 0;
}
