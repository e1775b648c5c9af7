#include "kernel/arguments.h"

#include "core/error.h"
#include "core/view.h"
#include "kernel/dialect/signature.h"

#include <string.h>

cootrt_argument cootrt_array_argument(const char *name, cootrt_array array)
{
    return (cootrt_argument){.name = name, .kind = COOTRT_ARGUMENT_ARRAY, .as.array = array};
}

cootrt_argument cootrt_scalar_argument(const char *name, cootrt_scalar scalar)
{
    return (cootrt_argument){.name = name, .kind = COOTRT_ARGUMENT_SCALAR, .as.scalar = scalar};
}

cootrt_argument cootrt_struct_argument(const char *name, const void *bytes, size_t size)
{
    return (cootrt_argument){.name = name,
                             .kind = COOTRT_ARGUMENT_STRUCT,
                             .size = size < INT32_MAX ? (int32_t)size : INT32_MAX,
                             .as.bytes = bytes};
}

const char *argument_kind_name(const cootrt_argument *argument)
{
    return argument->kind == COOTRT_ARGUMENT_ARRAY    ? "an array"
           : argument->kind == COOTRT_ARGUMENT_SCALAR ? "a scalar"
           : argument->kind == COOTRT_ARGUMENT_STRUCT ? "a struct"
                                                      : "not initialised";
}

/* Puts the list of parameters before the message. */
static cootrt_status fail_to_match(parameter_list parameters)
{
    char names[1024] = "";
    for (int i = 0; i < parameters.count; i++)
        text_append(names, sizeof names, "%s%s", i ? ", " : "", parameters.names[i]);
    return FAIL(COOTRT_ERROR_ARGUMENT, "%s takes %d argument%s (%s), but %s", parameters.owner,
                parameters.count, parameters.count == 1 ? "" : "s", names, cootrt_last_error());
}

/* The search starts where the argument stands, which is mostly right. */
static int place_of(parameter_list parameters, const char *name, int start)
{
    for (int i = start; i < start + parameters.count; i++) {
        int place = i < parameters.count ? i : i - parameters.count;
        if (!name || strcmp(parameters.names[place], name) == 0)
            return place;
    }
    return -1;
}

static cootrt_status match(parameter_list parameters, int count, const cootrt_argument *arguments,
                           const cootrt_argument **matched)
{
    if (count != parameters.count)
        return FAIL(COOTRT_ERROR_ARGUMENT, "is given %d", count);
    if (count > 0 && !arguments)
        return FAIL_NULL("arguments");
    for (int i = 0; i < count; i++)
        matched[i] = NULL;
    for (int i = 0; i < count; i++) {
        int place = place_of(parameters, arguments[i].name, i);
        if (place < 0)
            return FAIL(COOTRT_ERROR_ARGUMENT, "is given one named \"%s\"", arguments[i].name);
        if (matched[place])
            return FAIL(COOTRT_ERROR_ARGUMENT, "is given %s twice", parameters.names[place]);
        matched[place] = &arguments[i];
    }
    return COOTRT_OK;
}

cootrt_status arguments_match(parameter_list parameters, int count,
                              const cootrt_argument *arguments, const cootrt_argument **matched)
{
    return match(parameters, count, arguments, matched) ? fail_to_match(parameters) : COOTRT_OK;
}

type_text type_name(int family, int size)
{
    type_text name = {""};
    if (family == COOTRT_FAMILY_OTHER)
        text_append(name.text, sizeof name.text, "a struct of %d bytes", size);
    else
        text_append(name.text, sizeof name.text, "%c%d", "?iufc"[family], 8 * size);
    return name;
}

int dtype_family(int32_t dtype)
{
    if (dtype == COOTRT_F32 || dtype == COOTRT_F64)
        return COOTRT_FAMILY_REAL;
    if (dtype_is_complex(dtype))
        return COOTRT_FAMILY_COMPLEX;
    return dtype == COOTRT_U8 ? COOTRT_FAMILY_UNSIGNED : COOTRT_FAMILY_SIGNED;
}

/* A u64 takes the bits of any integer, as there is no other way to give its upper half. */
static bool fits(int64_t value, bool is_signed, int size)
{
    if (size == 8)
        return true;
    int64_t span = INT64_C(1) << 8 * size;
    return is_signed ? -span / 2 <= value && value < span / 2 : 0 <= value && value < span;
}

static cootrt_status convert_integer(const char *name, cootrt_scalar scalar, int family, int size,
                                     converted *value)
{
    if (scalar.kind != COOTRT_SCALAR_INTEGER)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s must be %s, so it takes a cootrt_integer", name,
                    type_name(family, size).text);
    if (!fits(scalar.integer, family == COOTRT_FAMILY_SIGNED, size))
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s is %lld, which does not fit %s", name,
                    (long long)scalar.integer, type_name(family, size).text);
    if (size == 1)
        value->u8 = (uint8_t)scalar.integer;
    else if (size == 2)
        value->u16 = (uint16_t)scalar.integer;
    else if (size == 4)
        value->u32 = (uint32_t)scalar.integer;
    else
        value->u64 = (uint64_t)scalar.integer;
    return COOTRT_OK;
}

cootrt_status scalar_convert(const char *name, cootrt_scalar scalar, int family, int size,
                             converted *value)
{
    if (scalar.kind < COOTRT_SCALAR_INTEGER || scalar.kind > COOTRT_SCALAR_COMPLEX ||
        scalar.reserved)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s is a scalar that is not initialised", name);
    if (family == COOTRT_FAMILY_SIGNED || family == COOTRT_FAMILY_UNSIGNED)
        return convert_integer(name, scalar, family, size, value);
    if (family == COOTRT_FAMILY_REAL && scalar.im != 0)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s must be %s, but has an imaginary part", name,
                    type_name(family, size).text);
    if (size == (family == COOTRT_FAMILY_REAL ? 8 : 16))
        *value = (converted){.f64 = {scalar.re, scalar.im}};
    else
        *value = (converted){.f32 = {(float)scalar.re, (float)scalar.im}};
    return COOTRT_OK;
}
