/* What a device says of itself, and whether that is enough. */
#include "opencl/opencl.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#define PCI_FOLDER "/sys/bus/pci/devices/"

/* Of extensions, which not every release of the headers has. */
enum {
    DEVICE_UUID_KHR = 0x106A,
    DEVICE_PCI_BUS_INFO_KHR = 0x410F,
    DEVICE_MOST_THREADS_AMD = 0x4031,
    DEVICE_TOPOLOGY_AMD = 0x4037,
    DEVICE_BOARD_NAME_AMD = 0x4038,
    NVIDIA = 0x10DE,
    OLDEST_VERSION = 12
};

typedef struct {
    const opencl_functions *call;
    listed_device device;
    char *extensions;
    const char *failed_call; /* or NULL */
    cl_int failure;
} inquiry;

typedef struct {
    char text[FACT_SIZE];
} fact;

/* A driver may not know a question, but a description must not lack what it failed to tell. */
static bool answered(inquiry *q, const char *call, cl_int result)
{
    if (result == CL_OUT_OF_HOST_MEMORY || result == CL_OUT_OF_RESOURCES ||
        result == CL_INVALID_DEVICE) {
        q->failed_call = call;
        q->failure = result;
    }
    return result == CL_SUCCESS;
}

static bool ask(inquiry *q, cl_device_info what, void *answer, size_t size)
{
    return answered(q, "clGetDeviceInfo",
                    q->call->clGetDeviceInfo(q->device.id, what, size, answer, NULL));
}

/* On one line, and without the blanks that some drivers pad with. */
static fact tidied(fact given)
{
    fact f;
    snprintf(f.text, sizeof f.text, "%s", given.text + strspn(given.text, " "));
    for (char *newline; (newline = strchr(f.text, '\n'));)
        *newline = ' ';
    for (size_t length = strlen(f.text); length > 0 && f.text[length - 1] == ' ';)
        f.text[--length] = '\0';
    return f;
}

static fact of_device(inquiry *q, cl_device_info what)
{
    fact f = {""};
    ask(q, what, f.text, sizeof f.text - 1);
    return tidied(f);
}

static fact of_platform(inquiry *q, cl_platform_info what)
{
    fact f = {""};
    answered(q, "clGetPlatformInfo",
             q->call->clGetPlatformInfo(q->device.platform, what, sizeof f.text - 1, f.text, NULL));
    return tidied(f);
}

static bool has_extension(const inquiry *q, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = q->extensions; (at = strstr(at, name)); at += length)
        if (!at[length] || at[length] == ' ')
            return true;
    return false;
}

/* 12 for "OpenCL C 1.2 …" */
static int version_number(fact version)
{
    char *rest;
    long major = strtol(version.text + strcspn(version.text, "0123456789"), &rest, 10);
    return (int)(10 * major + (*rest == '.' ? strtol(rest + 1, NULL, 10) : 0));
}

static const char *find_problem(inquiry *q)
{
    cl_bool available = CL_FALSE, compiles = CL_FALSE, little = CL_FALSE;
    ask(q, CL_DEVICE_AVAILABLE, &available, sizeof available);
    ask(q, CL_DEVICE_COMPILER_AVAILABLE, &compiles, sizeof compiles);
    ask(q, CL_DEVICE_ENDIAN_LITTLE, &little, sizeof little);
    if (!available)
        return "its driver says that it is not available";
    if (!compiles)
        return "its driver has no compiler";
    if (version_number(of_device(q, CL_DEVICE_VERSION)) < OLDEST_VERSION ||
        version_number(of_device(q, CL_DEVICE_OPENCL_C_VERSION)) < OLDEST_VERSION)
        return "its OpenCL is older than 1.2";
    if (!little != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__))
        return "its byte order is not the host's";
    if (strcmp(of_device(q, CL_DEVICE_PROFILE).text, "EMBEDDED_PROFILE") == 0 &&
        !has_extension(q, "cles_khr_int64"))
        return "it has no 64-bit integers";
    return "";
}

static bool is_amds(const inquiry *q)
{
    return has_extension(q, "cl_amd_device_attribute_query");
}

/* AMD gives no PCI domain. If several domains have such an address, the card stays unidentified. */
static void identify_in_any_domain(uint8_t bus, uint8_t slot, uint8_t function, uint8_t uuid[16])
{
    char pattern[64];
    glob_t found;
    snprintf(pattern, sizeof pattern, PCI_FOLDER "*:%02x:%02x.%x", bus, slot, function);
    if (glob(pattern, 0, NULL, &found) == 0 && found.gl_pathc == 1)
        identify_by_address((unsigned)strtoul(*found.gl_pathv + strlen(PCI_FOLDER), NULL, 16), bus,
                            slot, function, uuid);
    globfree(&found);
}

/* As the card's native backend does it: by UUID for CUDA, and by its address for HIP. */
static void identify(inquiry *q, uint8_t uuid[16])
{
    cl_uint vendor = 0, address[4];
    uint8_t topology[24]; /* a type, padding, and then bus, device and function */
    ask(q, CL_DEVICE_VENDOR_ID, &vendor, sizeof vendor);
    if (vendor != NVIDIA && has_extension(q, "cl_khr_pci_bus_info") &&
        ask(q, DEVICE_PCI_BUS_INFO_KHR, address, sizeof address))
        identify_by_address(address[0], address[1], address[2], address[3], uuid);
    else if (is_amds(q) && ask(q, DEVICE_TOPOLOGY_AMD, topology, sizeof topology))
        identify_in_any_domain(topology[21], topology[22], topology[23], uuid);
    else if (has_extension(q, "cl_khr_device_uuid"))
        ask(q, DEVICE_UUID_KHR, uuid, 16);
}

/* AMD's name for a device is its architecture. */
static void name(inquiry *q, cootrt_device_info *info)
{
    fact board = is_amds(q) ? of_device(q, DEVICE_BOARD_NAME_AMD) : (fact){""};
    fact plain = of_device(q, CL_DEVICE_NAME);
    snprintf(info->name, sizeof info->name, "%.127s", *board.text ? board.text : plain.text);
    snprintf(info->architecture, sizeof info->architecture, "%.63s",
             *board.text ? plain.text : of_device(q, CL_DEVICE_VENDOR).text);
    snprintf(info->details, sizeof info->details,
             "platform: %.120s\nplatform version: %.200s\ndriver version: %.120s\n"
             "device version: %.200s\nOpenCL C version: %.120s\n",
             of_platform(q, CL_PLATFORM_NAME).text, of_platform(q, CL_PLATFORM_VERSION).text,
             of_device(q, CL_DRIVER_VERSION).text, of_device(q, CL_DEVICE_VERSION).text,
             of_device(q, CL_DEVICE_OPENCL_C_VERSION).text);
}

static void measure(inquiry *q, cootrt_device_info *info)
{
    cl_device_type type = 0;
    cl_ulong memory = 0;
    size_t in_group = 0, along[16] = {0};
    ask(q, CL_DEVICE_TYPE, &type, sizeof type);
    ask(q, CL_DEVICE_GLOBAL_MEM_SIZE, &memory, sizeof memory);
    ask(q, CL_DEVICE_MAX_COMPUTE_UNITS, &info->compute_units, sizeof info->compute_units);
    ask(q, CL_DEVICE_MAX_WORK_GROUP_SIZE, &in_group, sizeof in_group);
    if (is_amds(q)) /* that was only the size which it prefers */
        ask(q, DEVICE_MOST_THREADS_AMD, &in_group, sizeof in_group);
    ask(q, CL_DEVICE_MAX_WORK_ITEM_SIZES, along, sizeof along);
    info->total_memory = (int64_t)memory;
    info->max_threads = (int32_t)(in_group < along[0] ? in_group : along[0]);
    info->flags = (opencl_is_gpu(type) ? COOTRT_DEVICE_GPU : 0) |
                  (has_extension(q, "cl_khr_fp64") ? COOTRT_DEVICE_F64 : 0);
}

cootrt_status plugin_describe(cootrt_backend *backend, int32_t index, cootrt_device_info *info)
{
    inquiry q = {.call = &backend->call, .device = backend->devices[index]};
    size_t size;
    REQUIRE(CALL(backend, clGetDeviceInfo, q.device.id, CL_DEVICE_EXTENSIONS, 0, NULL, &size));
    if (!(q.extensions = calloc(size + 1, 1)))
        return fail_host_memory(backend->host);
    ask(&q, CL_DEVICE_EXTENSIONS, q.extensions, size);

    cootrt_device_info ours = {.struct_size = sizeof ours,
                               .native_language = COOTRT_LANGUAGE_OPENCL};
    name(&q, &ours);
    measure(&q, &ours);
    identify(&q, ours.uuid);
    snprintf(ours.problem, sizeof ours.problem, "%s", find_problem(&q));
    free(q.extensions);
    REQUIRE(opencl_check(backend, q.failed_call, q.failure));
    give_sized(info, &ours);
    return COOTRT_OK;
}
