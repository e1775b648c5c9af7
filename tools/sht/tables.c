/* eval and spectrum: from coefficients to a table. */
#include "common/tool.h"
#include "sht/job.h"
#include "sht/npy.h"
#include "sht/points.h"

#include <stdlib.h>

#define DEGREE (3.14159265358979323846 / 180)

/* Past these multiples of the reference radius, a number is more likely a height, or in another
 * unit. */
#define DEEPEST 0.25
#define FARTHEST 200

enum {
    MOST_COLUMNS = 7
};

static cootrt_array new_table(int64_t rows, int columns)
{
    void *values = tool_calloc((size_t)rows, (size_t)columns * sizeof(double));
    return cootrt_host_array(values, COOTRT_F64, 2, (int64_t[]){rows, columns});
}

static void print_table(const job *j, cootrt_array table, int inputs, const char *const *names)
{
    const double *value = table.host;
    fputc('#', j->file);
    for (int column = 0; column < table.shape[1]; column++)
        fprintf(j->file, " %s", names[column]);
    for (int64_t row = 0; row < table.shape[0]; row++)
        for (int column = 0; column < table.shape[1]; column++) {
            int digits = column < inputs ? 15 : j->request->single ? 9 : 17;
            fprintf(j->file, "%c%.*g", column ? ' ' : '\n', digits, *value++);
        }
    fputc('\n', j->file);
}

/* Its first columns are the inputs. It frees the table. */
static void write_table(const job *j, cootrt_array table, int inputs, const char *const *names)
{
    job_range(j, table, table.shape[0] * table.shape[1]);
    if (has_extension(j->request->output, ".npy"))
        npy_write(j->file, table);
    else
        print_table(j, table, inputs, names);
    free(table.host);
}

static job start(const request *r)
{
    if (has_extension(r->output, ".png") || has_extension(r->output, ".gz"))
        tool_misuse("a table is plain text or .npy, but the output is %s", r->output);
    return job_start(r);
}

void spectrum(const request *r)
{
    job j = start(r);
    model mo = job_read_model(&j);
    job_plan_model(&j, &mo, (cootrt_sht_desc){0});
    int lmin = given_or(r->lmin, 0), rows = j.desc.lmax + 1 - lmin;
    cootrt_array table = new_table(rows, 2), power;
    for (int64_t row = 0; row < rows; row++)
        ((double *)table.host)[2 * row] = (double)(lmin + row);

    j.seconds = -tool_seconds();
    cootrt_array q = job_send(&j, j.q);
    tool_check(cootrt_alloc(j.context, r->single ? COOTRT_F32 : COOTRT_F64, 1,
                            (int64_t[]){j.desc.lmax + 1}, &power));
    tool_check(cootrt_sht_spectrum(j.context, j.plan, q, cootrt_none(), power));
    job_fetch(&j, cootrt_sliced(power, 0, lmin, rows, 1), cootrt_selected(table, 1, 1));
    j.seconds += tool_seconds();
    tool_check(cootrt_free(q));
    write_table(&j, table, 1, (const char *[]){"degree", "power"});
    job_finish(&j, "spectrum", "");
}

static void check_radii(const request *r, const point_list *list, double reference)
{
    for (const point *p = list->points; p < list->points + list->count; p++) {
        double ratio = p->coordinates[RADIUS] / reference;
        if (ratio > FARTHEST || (ratio < DEEPEST && r->sources == COOTRT_SOURCES_INTERNAL))
            tool_fail(
                "%s:%ld: the radius %.10g is far from the reference radius, %.10g. Radii count "
                "from the centre: give the reference in their unit with --reference-radius, or "
                "leave them out with --columns",
                r->points, p->line, p->coordinates[RADIUS], reference);
    }
}

/* The table's first columns get the coordinates as they were given. The result has them as the
 * library takes them. */
static cootrt_array convert_points(const point_list *list, double reference, cootrt_array table)
{
    cootrt_array converted = new_table(list->count, COORDINATES);
    for (int64_t row = 0; row < list->count; row++) {
        const double *given = list->points[row].coordinates;
        double *to = (double *)converted.host + COORDINATES * row;
        for (int i = 0; i < list->coordinates; i++)
            ((double *)table.host)[row * table.shape[1] + i] = given[i];
        to[LATITUDE] = (90 - given[LATITUDE]) * DEGREE;
        to[LONGITUDE] = given[LONGITUDE] * DEGREE;
        to[RADIUS] = given[RADIUS] / reference;
    }
    return converted;
}

static cootrt_array column_or_none(cootrt_array table, int column, int64_t columns)
{
    return column < columns ? cootrt_selected(table, 1, column) : cootrt_none();
}

/* The results' columns are the value and, as far as there are more, north, east and up. */
static void evaluate(job *j, cootrt_array coordinates, int count, cootrt_array results)
{
    j->seconds = -tool_seconds();
    cootrt_array q = job_send(j, j->q), at = job_send(j, coordinates), out = job_room(j, results);
    cootrt_sht_points_options options = {sizeof options, .sources = j->request->sources};
    int64_t outputs = results.shape[1];
    tool_check(cootrt_sht_evaluate(
        j->context, j->plan, q, column_or_none(at, LATITUDE, count),
        column_or_none(at, LONGITUDE, count), column_or_none(at, RADIUS, count),
        column_or_none(out, 0, outputs), column_or_none(out, 1, outputs),
        column_or_none(out, 2, outputs), column_or_none(out, 3, outputs), &options));
    if (outputs > 1) /* θ grows southward */
        tool_check(cootrt_scal(j->context, cootrt_real(-1), cootrt_selected(out, 1, 1)));
    job_fetch(j, out, results);
    j->seconds += tool_seconds();
    tool_check(cootrt_free(q));
    tool_check(cootrt_free(at));
}

void eval(const request *r)
{
    job j = start(r);
    input in;
    point_list list;
    input_open(&in, r->points);
    points_read(&in, r->columns, &list);
    input_close(&in);
    model mo = job_read_model(&j);
    job_plan_model(&j, &mo, (cootrt_sht_desc){0});
    bool has_radii = list.coordinates == COORDINATES;
    double reference = r->radius > 0 ? r->radius : mo.radius > 0 ? mo.radius : 1;
    if (has_radii && r->radius == 0)
        check_radii(r, &list, reference);
    if (!has_radii && r->radius > 0)
        tool_fail("--reference-radius is for a column of radii, which %s lacks", r->points);

    int outputs = 1 + (r->gradient ? list.coordinates : 0);
    cootrt_array table = new_table(list.count, list.coordinates + outputs);
    cootrt_array coordinates = convert_points(&list, reference, table);
    free(list.points);
    evaluate(&j, coordinates, list.coordinates,
             cootrt_sliced(table, 1, list.coordinates, outputs, 1));
    free(coordinates.host);

    static const char *const names[2][MOST_COLUMNS] = {
        {"latitude", "longitude", "value", "north", "east"},
        {"latitude", "longitude", "radius", "value", "north", "east", "up"}};
    write_table(&j, table, list.coordinates, names[has_radii]);
    char where[96];
    snprintf(where, sizeof where,
             has_radii ? " at %lld points with the reference radius %.10g" : " at %lld points",
             (long long)list.count, reference);
    job_finish(&j, "evaluation", where);
}
