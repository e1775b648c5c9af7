/* Term i becomes the constant t<i>, and name n the parameter p<n>. */
#include "formula/writer.h"

#include <cootrt/array.h>
#include <string.h>

static const char *const types[DOMAINS] = {"i64", "real", "cplx"};

/* A run of digits that is too long for an i64 is a real number. */
static bool is_whole_number(const term *t)
{
    return t->number_length < 19 && (int)strspn(t->number, "0123456789") == t->number_length;
}

/* The domain in which an operation is done; DOMAINS if there is none. */
static domain working_domain(const term *t, const domain *domains)
{
    domain widest = WHOLE;
    for (int i = 0; i < t->operation->arity; i++)
        widest = domains[t->operands[i]] > widest ? domains[t->operands[i]] : widest;
    while (widest < DOMAINS && !t->operation->code[widest])
        widest++;
    return widest;
}

cootrt_status formula_type(const formula *f, const meaning *names, domain domains[MOST_TERMS])
{
    for (int i = 0; i < f->term_count; i++) {
        const term *t = &f->terms[i];
        if (!t->operation) {
            domains[i] = !t->number ? names[t->name].domain : is_whole_number(t) ? WHOLE : REAL;
            continue;
        }
        domain working = working_domain(t, domains);
        if (working == DOMAINS)
            return FAIL(COOTRT_ERROR_ARGUMENT, "%s does not take complex numbers",
                        strcmp(t->operation->name, "!") == 0 ? "a condition" : t->operation->name);
        domains[i] = working < t->operation->widest_result ? working : t->operation->widest_result;
    }
    if (domains[f->term_count - 1] == COMPLEX && names->domain != COMPLEX)
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "the value is complex, but %s is %s: take real() or abs()", f->names[0],
                    cootrt_dtype_name(names->dtype));
    return COOTRT_OK;
}

static void write_operation(const term *t, const domain *domains, blob *text)
{
    domain working = working_domain(t, domains);
    const char *widened = working == COMPLEX ? "cplx_of((real)t%d, 0)" : "((real)t%d)";
    for (const char *c = t->operation->code[working]; *c; c++) {
        bool is_operand = *c >= 'A' && *c <= 'C';
        int operand = is_operand ? t->operands[*c - 'A'] : 0;
        if (!is_operand)
            blob_add(text, c, 1);
        else
            blob_print(text, domains[operand] == working ? "t%d" : widened, operand);
    }
}

static void write_number(const term *t, blob *text)
{
    int zeros = 0; /* C would take them for octal */
    bool digits_only = (int)strspn(t->number, "0123456789") == t->number_length;
    while (digits_only && zeros < t->number_length - 1 && t->number[zeros] == '0')
        zeros++;
    blob_print(text, "%.*s%s", t->number_length - zeros, t->number + zeros,
               digits_only && !is_whole_number(t) ? ".0" : "");
}

/* The strides that matter most to a vectoriser are written in. */
static void write_element(const meaning *m, int name, blob *text)
{
    blob_print(text, "p%d, AT(%d, ", name, m->array);
    if (m->column_stride == 0 || m->column_stride == 1)
        blob_print(text, "%d", (int)m->column_stride);
    else
        blob_print(text, "t.strides[%d].along[0]", m->array);
    blob_print(text, "), %d", m->dtype);
}

static void write_name(const meaning *m, int name, blob *text)
{
    if (m->array < 0) {
        blob_print(text, "p%d", name);
        return;
    }
    blob_print(text, "%s(load_%s(", m->conjugated ? "conjugate" : "", types[m->domain]);
    write_element(m, name, text);
    blob_print(text, "))");
}

static void write_parameters(const formula *f, const meaning *names, blob *text)
{
    int arrays = 0;
    blob_print(text, "#define PARAMETERS ");
    for (int n = 0; n < f->name_count; n++) {
        const meaning *m = &names[n];
        const char *kind = m->array < 0 ? "val" : m->aliased ? "alias" : n == 0 ? "out" : "in";
        blob_print(text, "(%s, %s, p%d)", kind, m->array < 0 ? types[m->domain] : "char", n);
        arrays += m->array >= 0;
    }
    blob_print(text, "\n#define ARRAYS %d\n", arrays);
}

void formula_write(const formula *f, const meaning *names, const domain *domains, int real_bits,
                   blob *text)
{
    blob_print(text, "#define REAL_BITS %d\n", real_bits);
    write_parameters(f, names, text);
    blob_print(text, "#define EVALUATE ");
    for (int i = 0; i < f->term_count; i++) {
        const term *t = &f->terms[i];
        blob_print(text, "const %s t%d = ", types[domains[i]], i);
        if (t->operation)
            write_operation(t, domains, text);
        else if (t->number)
            write_number(t, text);
        else
            write_name(&names[t->name], t->name, text);
        blob_print(text, "; ");
    }
    domain result = domains[f->term_count - 1];
    blob_print(text, "store_%s(", types[result]);
    write_element(names, 0, text);
    blob_print(text, ", %s(t%d))\n", names->conjugated && result == COMPLEX ? "conjugate" : "",
               f->term_count - 1);
}
