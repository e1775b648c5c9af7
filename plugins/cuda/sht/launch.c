/* Launches the accelerator's kernels. Where it can, it lets one start while the one ahead is still
 * ending, and wait on the card. That saves about a microsecond each time. */
#include "cuda/sht/state.h"

enum {
    EARLY_FROM_ARCHITECTURE = 90,
    EARLY_FROM_DRIVER = 12030 /* which can also capture such launches in a graph */
};

static bool launches_early(const cootrt_device *device)
{
    return device->vendor.target_architecture >= EARLY_FROM_ARCHITECTURE &&
           device->backend->driver_version >= EARLY_FROM_DRIVER &&
           device->backend->vendor.launch_with;
}

cootrt_status cuda_launch(cootrt_queue *queue, gpu_function kernel, int64_t blocks, int threads,
                          int shared_bytes, const void *call)
{
    const cootrt_device *device = queue->device;
    void *arguments[] = {(void *)call};
    if (!launches_early(device))
        return ON(device, launch, kernel, (unsigned)blocks, 1, 1, (unsigned)threads, 1, 1,
                  (unsigned)shared_bytes, queue->stream, arguments, NULL);
    cu_launch_attribute early = {.id = LAUNCH_EARLY, .value = {1}};
    const cu_launch how = {{(unsigned)blocks, 1, 1},
                           {(unsigned)threads, 1, 1},
                           (unsigned)shared_bytes,
                           queue->stream,
                           &early,
                           1};
    gpu_result result = vendor_enter(device);
    if (result == 0)
        result = device->backend->vendor.launch_with(&how, kernel, arguments, NULL);
    return gpu_check_named(device->backend, "cuLaunchKernelEx", vendor_leave(device, result));
}
