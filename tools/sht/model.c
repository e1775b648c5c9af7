#include "sht/model.h"

#include "common/tool.h"
#include "sht/npy.h"

#include <stdlib.h>
#include <string.h>

const char *const norm_words[] = {"ortho", "4pi", "schmidt", NULL};

static size_t terms_below(int l)
{
    return (size_t)l * (size_t)(l + 1) / 2;
}

term *model_term(model *mo, int l, int m)
{
    if (l > mo->room) {
        mo->room = l + l / 2 < COOTRT_SHT_MAX_DEGREE ? l + l / 2 : COOTRT_SHT_MAX_DEGREE;
        term *grown = tool_calloc(terms_below(mo->room + 1), sizeof *grown);
        if (mo->terms)
            memcpy(grown, mo->terms, terms_below(mo->lmax + 1) * sizeof *grown);
        free(mo->terms);
        mo->terms = grown;
    }
    mo->lmax = l > mo->lmax ? l : mo->lmax;
    return &mo->terms[terms_below(l) + (size_t)m];
}

void model_pack(const model *mo, const cootrt_sht *plan, int lmin, double (*q)[2])
{
    for (int l = lmin; l <= mo->lmax; l++)
        for (int m = 0; m <= l; m++) {
            const term *t = &mo->terms[terms_below(l) + (size_t)m];
            int64_t index = cootrt_sht_index(plan, l, m);
            q[index][0] = t->c;
            q[index][1] = -t->s;
        }
}

model model_unpack(const cootrt_sht *plan, double (*q)[2])
{
    cootrt_sht_desc desc = {.struct_size = sizeof desc};
    tool_check(cootrt_sht_describe(plan, &desc));
    model mo = EMPTY_MODEL;
    mo.norm = desc.norm;
    for (int l = desc.lmax; l >= 0; l--)
        for (int m = 0; m <= l; m++) {
            int64_t index = cootrt_sht_index(plan, l, m);
            *model_term(&mo, l, m) = (term){.c = q[index][0], .s = 0 - q[index][1]};
        }
    return mo;
}

static void read_npy(input *in, int wanted_lmax, model *mo)
{
    npy_header h = npy_read_header(in);
    if (h.ndim != 3 || h.shape[0] != 2 || h.shape[1] != h.shape[2] || h.shape[1] < 1)
        tool_fail("%s: coefficients in a .npy file have the shape [2, lmax + 1, lmax + 1]%s",
                  in->path, h.ndim == 2 ? "; a grid is for coot-sht analyze" : "");
    if (h.shape[1] - 1 > COOTRT_SHT_MAX_DEGREE)
        tool_fail("%s: the degree %lld is above the limit of %d", in->path,
                  (long long)h.shape[1] - 1, COOTRT_SHT_MAX_DEGREE);
    cootrt_array a = npy_read_values(in, &h);
    for (int l = (int)a.shape[1] - 1; l >= 0; l--)
        for (int m = 0; m < a.shape[2]; m++) {
            int64_t at = l * a.strides[1] + m * a.strides[2];
            term t = {.c = element(a, at), .s = element(a, at + a.strides[0])};
            if (m > l && (t.c != 0 || t.s != 0))
                tool_fail("%s: order %d of degree %d is not zero; the axes are [C or S, l, m]",
                          in->path, m, l);
            if (m <= l && (wanted_lmax < 0 || l <= wanted_lmax))
                *model_term(mo, l, m) = t;
        }
}

void model_read(input *in, int wanted_lmax, model *mo)
{
    (npy_recognise(in) ? read_npy : model_read_text)(in, wanted_lmax, mo);
}

void model_write_npy(FILE *file, model *mo)
{
    int64_t side = mo->lmax + 1;
    double *values = tool_calloc((size_t)(2 * side * side), sizeof *values);
    for (int l = 0; l < side; l++)
        for (int m = 0; m <= l; m++) {
            values[l * side + m] = model_term(mo, l, m)->c;
            values[(side + l) * side + m] = model_term(mo, l, m)->s;
        }
    npy_write(file, cootrt_host_array(values, COOTRT_F64, 3, (int64_t[]){2, side, side}));
    free(values);
}
