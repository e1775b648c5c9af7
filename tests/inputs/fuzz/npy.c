/* A .npy file gives finite numbers that fill the bytes after its header, or an error with its name.
 */
#include "sht/npy.h"
#include "common/tool.h"
#include "inputs/fuzz/reading.h"

#include <math.h>

const bytes fuzz_samples[] = {
    BYTES(NPY_START "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }    \n"
                    "abcdefghijklmnopqrstuvwx"),
    BYTES(NPY_START "{'shape': (1L, 2L, 1L), 'fortran_order': True, 'descr': '>f8'} \n"
                    "abcdefghijklmnop"),
    BYTES(
        "\x93NUMPY\x02\x00\x33\0\0\0{\"descr\":\"=f8\",\"fortran_order\":False,\"shape\":(0,)}\n"),
    {0}};

static void read_array(input *in, void *unused)
{
    if (!npy_recognise(in))
        tool_fail("%s is something else", in->path);
    npy_header h = npy_read_header(in);
    cootrt_array a = npy_read_values(in, &h);
    int64_t count = 1, last = 0;
    for (int axis = 0; axis < a.ndim; axis++)
        if (a.shape[axis] == 0)
            return;
    for (int axis = 0; axis < a.ndim; axis++) {
        count *= a.shape[axis];
        last += (a.shape[axis] - 1) * a.strides[axis];
    }
    REQUIRE(!a.fault && last == count - 1 &&
            (size_t)count * cootrt_dtype_size(a.dtype) == in->size);
    for (int64_t i = 0; i < count; i++)
        REQUIRE(isfinite(element(a, i)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_count(reading_accepts(scratch_write("grid", data, size), read_array, NULL));
    return 0;
}
