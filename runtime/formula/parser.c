/* formula    = name ("=" | "+=" | "-=" | "*=" | "/=") expression [";"]
 * expression = binary ["?" expression ":" expression]
 * binary     = unary {operator unary}, by C's precedence
 * unary      = ("+" | "-" | "!") unary | number | name ["(" expression {"," expression} ")"]
 *              | "(" expression ")"
 *
 * Each function leaves what it has read as the last term. */
#include "formula/formula.h"

#include "core/error.h"
#include "kernel/program.h"

#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    DEEPEST = 64
};

typedef struct {
    const char *text, *at; /* `at` is never at a blank */
    formula *f;
    int depth;
} parser;

static cootrt_status expression(parser *p);

static cootrt_status refuse(const parser *p, const char *problem)
{
    return FAIL(COOTRT_ERROR_ARGUMENT, "at character %d of \"%.1000s\": %s",
                (int)(p->at - p->text) + 1, p->text, problem);
}

static void advance(parser *p, size_t length)
{
    p->at += length;
    p->at += strspn(p->at, " \t\r\n");
}

static bool take(parser *p, char sign)
{
    bool there = *p->at == sign;
    advance(p, there);
    return there;
}

static int last(const parser *p)
{
    return p->f->term_count - 1;
}

static cootrt_status add(parser *p, term t)
{
    if (p->f->term_count == MOST_TERMS)
        return refuse(p, "a formula has at most 256 terms");
    p->f->terms[p->f->term_count++] = t;
    return COOTRT_OK;
}

static cootrt_status apply(parser *p, const operation *o, int first, int second)
{
    return add(p, (term){.operation = o, .operands = {first, second, last(p)}});
}

static cootrt_status note_name(parser *p, int *index)
{
    formula *f = p->f;
    size_t length = identifier_length(p->at);
    if (length == 0 || length >= NAME_SIZE)
        return refuse(p, length ? "a name has at most 63 characters" : "expected a name");
    for (*index = 0; *index < f->name_count; ++*index)
        if (strncmp(f->names[*index], p->at, length) == 0 && !f->names[*index][length])
            break;
    if (*index == MOST_NAMES)
        return refuse(p, "a formula has at most 16 names");
    if (*index == f->name_count)
        snprintf(f->names[f->name_count++], NAME_SIZE, "%.*s", (int)length, p->at);
    advance(p, length);
    return COOTRT_OK;
}

/* The text goes to the compiler as it is, so no locale comes into it. */
static cootrt_status number(parser *p)
{
    const char *end = p->at + strspn(p->at, DIGITS);
    bool whole = *end != '.' && *end != 'e' && *end != 'E';
    if (*end == '.')
        end += 1 + strspn(end + 1, DIGITS);
    if (*end == 'e' || *end == 'E') {
        const char *exponent = end + 1 + (end[1] == '+' || end[1] == '-');
        end = strspn(exponent, DIGITS) ? exponent + strspn(exponent, DIGITS) : end;
    }
    const char *after = end + (!whole && *end == 'f');
    if (identifier_length(after) || *after == '.' || (*p->at == '.' && !strspn(p->at + 1, DIGITS)))
        return refuse(p, "this is no decimal number");
    TRY(add(p, (term){.number = p->at, .number_length = (int)(end - p->at)}));
    advance(p, (size_t)(after - p->at));
    return COOTRT_OK;
}

static cootrt_status function(parser *p, size_t length)
{
    const operation *o = operation_find(p->at, length, -1);
    if (!o)
        return refuse(p, "there is no such function");
    advance(p, length);
    int operands[2] = {0};
    for (int i = 0; i <= o->arity; i++) {
        if (!take(p, (o->arity == 1 ? "()" : "(,)")[i]))
            return refuse(p, o->arity == 1 ? "expected one argument, and a )"
                                           : "expected two arguments, and a )");
        if (i < o->arity) {
            TRY(expression(p));
            operands[i] = last(p);
        }
    }
    return apply(p, o, operands[0], operands[1]);
}

static cootrt_status primary(parser *p)
{
    size_t length = identifier_length(p->at);
    if (*p->at && strchr(DIGITS ".", *p->at))
        return number(p);
    if (take(p, '(')) {
        TRY(expression(p));
        return take(p, ')') ? COOTRT_OK : refuse(p, "expected an operator or a )");
    }
    if (length == 0)
        return refuse(p, "expected a name, a number or a (");
    if (p->at[length + strspn(p->at + length, " \t\r\n")] == '(')
        return function(p, length);
    term t = {0};
    TRY(note_name(p, &t.name));
    return add(p, t);
}

static cootrt_status unary(parser *p)
{
    const operation *o = *p->at ? operation_find(p->at, 1, 1) : NULL;
    if (++p->depth > DEEPEST)
        return refuse(p, "it is nested too deeply");
    advance(p, o != NULL);
    TRY(o ? unary(p) : primary(p));
    p->depth--;
    return o ? apply(p, o, last(p), 0) : COOTRT_OK;
}

static const operation *next_operator(const parser *p)
{
    const operation *o = NULL;
    for (size_t length = 2; !o && length > 0; length--)
        o = p->at[0] && p->at[length - 1] ? operation_find(p->at, length, 2) : NULL;
    return o;
}

static cootrt_status binary(parser *p, int weakest)
{
    TRY(unary(p));
    for (const operation *o; (o = next_operator(p)) && o->precedence >= weakest;) {
        int left = last(p);
        advance(p, strlen(o->name));
        TRY(binary(p, o->precedence + 1));
        TRY(apply(p, o, left, last(p)));
    }
    return COOTRT_OK;
}

/* The condition becomes !!condition, so that its own domain does not widen the result's. */
static cootrt_status expression(parser *p)
{
    TRY(binary(p, 1));
    if (!take(p, '?'))
        return COOTRT_OK;
    for (int i = 0; i < 2; i++)
        TRY(apply(p, operation_find("!", 1, 1), last(p), 0));
    int condition = last(p);
    TRY(expression(p));
    int if_true = last(p);
    if (!take(p, ':'))
        return refuse(p, "expected an operator or a :");
    TRY(expression(p));
    return apply(p, operation_find("?", 1, 3), condition, if_true);
}

cootrt_status formula_parse(const char *text, formula *f)
{
    parser p = {text, text, f, 0};
    int output;
    f->name_count = f->term_count = 0;
    advance(&p, 0);
    TRY(note_name(&p, &output));
    const operation *update = *p.at && strchr("+-*/", *p.at) ? operation_find(p.at++, 1, 2) : NULL;
    if (!take(&p, '='))
        return refuse(&p, "expected = after the output's name");
    if (update)
        TRY(add(&p, (term){.name = output}));
    TRY(expression(&p));
    if (update)
        TRY(apply(&p, update, 0, last(&p)));
    take(&p, ';');
    return *p.at ? refuse(&p, *p.at == '^' ? "write a power as pow(x, y)" : "expected an operator")
                 : COOTRT_OK;
}
