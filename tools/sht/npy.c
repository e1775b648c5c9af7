#include "sht/npy.h"

#include "common/tool.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "\x93NUMPY"
#define NATIVE_ORDER (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? '<' : '>')
#define MOST_NUMBERS (INT64_C(1) << 40) /* more than any grid has */

enum {
    MAGIC_BYTES = 6,
    LONGEST_HEADER = 4096,
    WRITTEN_HEADER = 128
};

bool npy_recognise(const input *in)
{
    return in->size >= MAGIC_BYTES && memcmp(in->bytes, MAGIC, MAGIC_BYTES) == 0;
}

/* Copies out the header, a Python dict, and returns where the data begins. */
static size_t copy_header(const input *in, char header[LONGEST_HEADER])
{
    const unsigned char *bytes = (unsigned char *)in->bytes;
    if (in->size < 12 || bytes[6] < 1 || bytes[6] > 3)
        tool_fail("%s: the .npy header is cut off, or of an unknown version", in->path);
    size_t start = bytes[6] == 1 ? 10 : 12, length = 0;
    for (size_t i = start - 1; i >= 8; i--)
        length = length << 8 | bytes[i];
    if (length >= LONGEST_HEADER || length > in->size - start)
        tool_fail("%s: the .npy header claims %zu bytes, which is too many", in->path, length);
    memcpy(header, bytes + start, length);
    header[length] = '\0';
    return start + length;
}

static const char *value_of(const input *in, const char *header, const char *key)
{
    const char *found = strstr(header, key);
    if (!found)
        tool_fail("%s: the .npy header has no %s", in->path, key);
    found += strlen(key);
    return found + strspn(found, "'\": (");
}

static int read_shape(const input *in, const char *text, int64_t shape[COOTRT_MAX_AXES])
{
    int ndim = 0;
    for (char *end; *text != ')'; text = end + strspn(end, "L, ")) {
        long long length = strtoll(text, &end, 10);
        if (end == text || length < 0 || ndim == COOTRT_MAX_AXES)
            tool_fail("%s: the .npy header's shape cannot be read", in->path);
        shape[ndim++] = length;
    }
    return ndim;
}

static void swap_bytes(char *bytes, size_t count, size_t size)
{
    for (char *number = bytes; number < bytes + count * size; number += size)
        for (size_t i = 0; i < size / 2; i++) {
            char kept = number[i];
            number[i] = number[size - 1 - i];
            number[size - 1 - i] = kept;
        }
}

static void check_finite(const input *in, cootrt_array array, int64_t count)
{
    for (int64_t i = 0; i < count; i++) {
        if (isfinite(element(array, i)))
            continue;
        char place[24 * COOTRT_MAX_AXES] = "";
        for (int axis = 0, used = 0; axis < array.ndim; axis++)
            used += snprintf(place + used, sizeof place - (size_t)used, "%s%lld", axis ? ", " : "",
                             (long long)(i / array.strides[axis] % array.shape[axis]));
        tool_fail("%s: element [%s] is %g; every value must be finite", in->path, place,
                  element(array, i));
    }
}

npy_header npy_read_header(input *in)
{
    char text[LONGEST_HEADER];
    input_advance(in, copy_header(in, text));
    const char *type = value_of(in, text, "descr");
    int length = (int)strcspn(type, "'\"");
    if (length != 3 || !strchr("<>=", *type) || type[1] != 'f' || !strchr("48", type[2]))
        tool_fail("%s: its dtype is '%.*s', but must be float32 or float64", in->path, length,
                  type);
    bool fortran = *value_of(in, text, "fortran_order") == 'T';

    npy_header h = {.count = 1,
                    .size = type[2] == '4' ? 4 : 8,
                    .swapped = *type != NATIVE_ORDER && *type != '='};
    h.ndim = read_shape(in, value_of(in, text, "shape"), h.shape);
    for (int i = 0; i < h.ndim; i++) {
        int axis = fortran ? i : h.ndim - 1 - i;
        h.strides[axis] = h.count;
        if (__builtin_mul_overflow(h.count, h.shape[axis], &h.count) || h.count > MOST_NUMBERS)
            tool_fail("%s: the .npy header's shape is too large", in->path);
    }
    return h;
}

cootrt_array npy_read_values(input *in, const npy_header *h)
{
    size_t bytes = (size_t)h->count * h->size;
    input_widen(in, bytes + 1);
    if (in->size < bytes)
        tool_fail("%s: its shape needs %lld numbers, but it holds %zu", in->path,
                  (long long)h->count, in->size / h->size);
    if (in->size > bytes)
        tool_fail("%s: its shape needs %lld numbers, but it holds more", in->path,
                  (long long)h->count);
    if (h->swapped)
        swap_bytes(in->bytes, (size_t)h->count, h->size);
    cootrt_array array = cootrt_host_strided(in->bytes, h->size == 4 ? COOTRT_F32 : COOTRT_F64,
                                             h->ndim, h->shape, h->strides);
    check_finite(in, array, h->count);
    return array;
}

void npy_write(FILE *file, cootrt_array array)
{
    size_t size = cootrt_dtype_size(array.dtype), count = 1;
    fwrite(MAGIC "\x01", 1, MAGIC_BYTES + 2, file);
    fwrite((unsigned char[]){WRITTEN_HEADER - 10, 0}, 1, 2, file);
    int used = 10 + fprintf(file, "{'descr': '%cf%zu', 'fortran_order': False, 'shape': (",
                            NATIVE_ORDER, size);
    for (int axis = 0; axis < array.ndim; axis++) {
        used += fprintf(file, "%lld, ", (long long)array.shape[axis]);
        count *= (size_t)array.shape[axis];
    }
    fprintf(file, "%-*s\n", WRITTEN_HEADER - 1 - used, "), }");
    fwrite(array.host, size, count, file);
}
