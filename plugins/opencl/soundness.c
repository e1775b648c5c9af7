/* Drivers that are known to compute wrongly. */
#include "opencl/opencl.h"

#include <stdlib.h>

extern const unsigned char soundness_source[];

/* In the order of the kernel's answers. */
static const char *const faults[] = {"ends long loops early", "miscompares widened integers"};

enum {
    CHECKS = sizeof faults / sizeof *faults
};

static cootrt_status run(cootrt_device *device, cootrt_plugin_module *module, cootrt_memory answers,
                         int32_t sound[CHECKS])
{
    const int32_t turns = 70000, minus_one = -1;
    const cootrt_plugin_argument arguments[] = {{.value = &turns, .size = sizeof turns},
                                                {.value = &minus_one, .size = sizeof minus_one},
                                                {.memory = answers}};
    const cootrt_plugin_launch launch = {sizeof launch,          {1, 1, 1}, {1, 1, 1},
                                         COOTRT_LANGUAGE_OPENCL, 3,         arguments};
    cootrt_queue queue = {.device = device, .commands = device->errands};
    const cootrt_plugin_function *kernel;
    REQUIRE(plugin_find(device, module, "soundness", &kernel));
    REQUIRE(plugin_launch(&queue, kernel, &launch));
    return CALL(device->backend, clEnqueueReadBuffer, device->errands, answers.handle, CL_TRUE, 0,
                CHECKS * sizeof *sound, sound, 0, NULL, NULL);
}

static cootrt_status examine(cootrt_device *device, int32_t sound[CHECKS])
{
    const cootrt_plugin_program program = {.struct_size = sizeof program,
                                           .name = "soundness",
                                           .source = (const char *)soundness_source,
                                           .options = (const char *[]){NULL},
                                           .language = COOTRT_LANGUAGE_OPENCL};
    cootrt_plugin_module *module;
    cootrt_memory answers = {0};
    REQUIRE(plugin_compile(device, &program, &module));
    cootrt_status status = plugin_alloc(device, CHECKS * sizeof *sound, &answers.handle);
    if (status == COOTRT_OK) {
        status = run(device, module, answers, sound);
        plugin_free(device, answers.handle);
    }
    plugin_module_destroy(device, module);
    return status;
}

static cootrt_status refuse(const cootrt_host *host, const char *fault, const char *another)
{
    return host->fail(COOTRT_ERROR_DEVICE,
                      "its driver %s%s%s, so results could be wrong; the setting "
                      "opencl.allow_unsound opens it all the same",
                      fault, *fault && *another ? " and " : "", another);
}

/* On a CPU, PoCL turns a group's work-items into loops between its barriers. Releases 5.0, 6.0 and
 * 7.1 each get that wrong for some of our kernels, or crash on them. 3.1 does not. */
bool opencl_has_unsound_groups(const cootrt_device_info *info)
{
    const char *release = strstr(info->details, "PoCL ");
    return !(info->flags & COOTRT_DEVICE_GPU) && release &&
           strtol(release + strlen("PoCL "), NULL, 10) > 3;
}

/* Only Mesa is known to have the probe's faults, so other drivers are spared the compilation. */
cootrt_status opencl_check_soundness(cootrt_device *device)
{
    const cootrt_host *host = device->backend->host;
    char allowed[8];
    host->setting("opencl.allow_unsound", allowed, sizeof allowed);
    if (strcmp(allowed, "on") == 0 || !strstr(device->toolchain, "platform: rusticl"))
        return COOTRT_OK;
    int32_t sound[CHECKS];
    REQUIRE(examine(device, sound));
    if (sound[0] && sound[1])
        return COOTRT_OK;
    return refuse(host, sound[0] ? "" : faults[0], sound[1] ? "" : faults[1]);
}
