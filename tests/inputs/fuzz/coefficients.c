/* A coefficient file gives a finite model or an error with its name, and the same when Windows has
 * saved it. */
#include "inputs/fuzz/reading.h"
#include "sht/model.h"

#include <math.h>

const bytes fuzz_samples[] = {
    BYTES("# l m C S, norm schmidt\n0 0 1.5\n1 0 -2.25D+00 0 % why\n1 1 0.1-119 3\n"),
    BYTES("A title\n,order,degree,S,\"C (nT)\"\n0,0,1,0,1.5\n1,1,1,\"2,5\",3\n2,1,2,4,5\n"),
    BYTES("n;m;g;h\n1;0;-31,543;0,0\n1;1;2;3\n;;;\n"),
    BYTES("0\t\t0\t\t1\n1\t\t1\t\t924\t\t121\n"),
    BYTES("2025.0 WMM-2025 11/13/2024\n1 1 -1410.8 4545.4 9.7 -21.5\n99999999999999999999\n"),
    BYTES("radius 0.6E+07\nmax_degree 2\nnorm unnormalized\nend_of_head\ngfc 2 2 1e300 2e-6 0 0\n"),
    BYTES("1738.0, 4902.8, 0.0, 2, 2, 0, 0.0, 0.0\n2, 1, 1.0E-5, 2.0E-5\n"),
    BYTES(NPY_START "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2, 2), } \n"
                    "abcd\0\0\0\0efghijklmnop\0\0\0\0qrstuvwx"),
    /* gzip, with one stored block */
    BYTES("\x1F\x8B\x08\0\0\0\0\0\0\x03\x01\x08\0\xF7\xFF"
          "1 1 2 3\n\xFE\xB4\xCE\x9B\x08\0\0\0"),
    {0}};

static void read_model(input *in, void *mo)
{
    model_read(in, -1, mo);
}

static bool accepts(const char *path, model *mo)
{
    *mo = EMPTY_MODEL;
    return reading_accepts(path, read_model, mo);
}

static void check_same(model *a, model *b)
{
    REQUIRE(a->lmax >= 0 && a->lmax == b->lmax && a->norm == b->norm && a->radius == b->radius);
    for (int l = 0; l <= a->lmax; l++)
        for (int m = 0; m <= l; m++) {
            const term *x = model_term(a, l, m), *y = model_term(b, l, m);
            REQUIRE(isfinite(x->c) && isfinite(x->s));
            REQUIRE(x->c == y->c && x->s == y->s && x->line == y->line);
        }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    model plain, saved = EMPTY_MODEL;
    bool accepted = accepts(scratch_write("model", data, size), &plain);
    const char *path = fuzz_write_windows("model", data, size);
    REQUIRE(!path || accepts(path, &saved) == accepted);
    if (accepted)
        check_same(&plain, path ? &saved : &plain);
    fuzz_count(accepted);
    free(plain.terms);
    free(saved.terms);
    return 0;
}
