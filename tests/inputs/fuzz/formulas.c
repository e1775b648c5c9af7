/* A formula becomes a tree, or an error at one of its characters. Only its numbers get into the
 * kernel's source. */
#include "formula/writer.h"
#include "inputs/fuzz/fuzz.h"

#include <cootrt/array.h>

const bytes fuzz_samples[] = {BYTES("y = a * x + y"),
                              BYTES("out += x >= .5e-3f && !(n != 007) ? -x : pow(x, 2.) / 3;"),
                              BYTES("z_1 = complex(abs(w), 12345678901234567890) - exp (\n+w)"),
                              BYTES("a /= b?c?d:e:f||g<h"),
                              {0}};

static void check_tree(const formula *f)
{
    int uses[MOST_TERMS] = {0};
    for (int i = 0; i < f->term_count; i++) {
        const term *t = &f->terms[i];
        for (int k = 0; t->operation && k < t->operation->arity; k++) {
            REQUIRE(t->operands[k] >= 0 && t->operands[k] < i);
            uses[t->operands[k]]++;
        }
        REQUIRE(t->name >= 0 && t->name < f->name_count);
        if (t->number) {
            char *end;
            REQUIRE(strtod(t->number, &end) >= 0 && end == t->number + t->number_length);
        }
    }
    for (int i = 0; i < f->term_count; i++)
        REQUIRE(uses[i] == (i < f->term_count - 1));
}

static void check_source(const char *source)
{
    int lines = 0, depth = 0;
    for (const char *c = source; *c; c++) {
        lines += *c == '\n';
        depth += (*c == '(') - (*c == ')');
        REQUIRE(depth >= 0 && (*c == '\n' || (*c >= ' ' && *c <= '~')) && !strchr("\\\"'{}", *c));
    }
    REQUIRE(lines == 4 && depth == 0 && !strstr(source, "/*") && !strstr(source, "//"));
}

/* A name's first letter gives its kind. */
static void write_source(const formula *f)
{
    static const cootrt_dtype dtypes[DOMAINS] = {COOTRT_I64, COOTRT_F64, COOTRT_C128};
    meaning names[MOST_NAMES];
    domain domains[MOST_TERMS];
    for (int n = 0; n < f->name_count; n++) {
        domain d = (domain)(*f->names[n] % DOMAINS);
        bool is_array = n == 0 || *f->names[n] % 2;
        names[n] = (meaning){.domain = d, .dtype = dtypes[d], .array = is_array ? n : -1};
    }
    if (formula_type(f, names, domains) != COOTRT_OK)
        return;
    blob source = {0};
    formula_write(f, names, domains, 64, &source);
    check_source(source.data);
    free(source.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static formula f;
    char *text = fuzz_text(data, size);
    bool accepted = formula_parse(text, &f) == COOTRT_OK;
    if (accepted) {
        check_tree(&f);
        write_source(&f);
    } else {
        long place = strtol(cootrt_last_error() + strlen("at character"), NULL, 10);
        REQUIRE(place >= 1 && place <= (long)strlen(text) + 1);
    }
    fuzz_count(accepted);
    free(text);
    return 0;
}
