/* One group of saxpy, launched through a driver alone, with the libraries that its plugin found.
 * Nothing is freed, as the tool ends soon. */
#ifndef COOTRT_TOOLS_BENCH_BARE_H
#define COOTRT_TOOLS_BENCH_BARE_H

#include "common/library.h"
#include "common/tool.h"

enum {
    BARE_THREADS = 256
};

/* Launches so often, and waits. */
typedef void bare_launches(int count);

typedef bare_launches *bare_start(const cootrt_device_info *device);
bare_start bare_cuda, bare_hip, bare_opencl;

/* Fills `functions` from the first of the device's plugin's libraries that has them. */
void bare_load(const cootrt_device_info *device, const library_symbol *symbols, int count,
               void *functions);

#define MUST(call) ((call) == 0 ? (void)0 : tool_fail("the driver's own %s failed", #call))

#endif
