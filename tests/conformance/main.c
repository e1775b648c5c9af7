/* coot-conformance: holds a device to what the manual promises. */
#include "common/tool.h"
#include "conformance/suite.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SKIPPED = 77 /* as Meson and Automake count it */
};

static const char help[] =
    "Usage: coot-conformance [OPTION]... [GROUP]...\n"
    "Runs every operation on a device, against references computed on the host.\n\n"
    "The groups are memory, pool, interop, kernels, programs, formulas, maps, reductions, blas,\n"
    "sparse, solvers, transforms, fields, spectral, points, batches, refusals, accuracy,\n"
    "basis and huge.\n"
    "Two more run only if they are named: brief, which is a few small transforms for a simulator,\n"
    "and limits, which is slow and needs much memory.\n\n"
    "  --list               name the groups that run by default, and run none\n"
    "  --peer SELECTOR      the device that arrays are moved to and from (cpu)\n"
    "  --small              keep sizes small, for a simulator or an emulator\n"
    "  --large              add the cases that need much time or memory\n"
    "  --if-present         exit with 77 if the device, or its instruction set, is "
    "missing\n" COMMON_HELP;

static const struct option options[] = {
    {"peer", required_argument, NULL, 'p'}, {"if-present", no_argument, NULL, 'i'},
    {"list", no_argument, NULL, 'g'},       {"small", no_argument, NULL, 's'},
    {"large", no_argument, NULL, 'l'},      COMMON_OPTIONS};

static const struct {
    const char *name;
    int (*run)(void);
    bool by_default;
} groups[] = {{"memory", test_memory, true},     {"pool", test_pool, true},
              {"interop", test_interop, true},   {"kernels", test_kernels, true},
              {"programs", test_programs, true}, {"formulas", test_formulas, true},
              {"maps", test_maps, true},         {"reductions", test_reductions, true},
              {"blas", test_blas, true},         {"sparse", test_sparse, true},
              {"solvers", test_solvers, true},   {"transforms", test_transforms, true},
              {"fields", test_fields, true},     {"spectral", test_spectral, true},
              {"points", test_points, true},     {"batches", test_batches, true},
              {"refusals", test_refusals, true}, {"accuracy", test_accuracy, true},
              {"basis", test_basis, true},       {"huge", test_huge, true},
              {"brief", test_brief, false},      {"limits", test_limits, false}};

cootrt_context *context;
cootrt_device_info device = {.struct_size = sizeof device};
enum suite_size suite_size = SUITE_USUAL;
const char *peer = "cpu";

static int find_group(const char *name)
{
    for (int i = 0; i < COUNT_OF(groups); i++)
        if (strcmp(groups[i].name, name) == 0)
            return i;
    tool_misuse("there is no group %s", name);
}

static int list_groups(void)
{
    for (int i = 0; i < COUNT_OF(groups); i++)
        if (groups[i].by_default)
            puts(groups[i].name);
    return tool_finish(true);
}

int main(int argc, char **argv)
{
    static const tool self = {"coot-conformance", help, ":h", options};
    tool_start(&self);
    bool optional = false, chosen[COUNT_OF(groups)] = {false};
    for (int option; (option = tool_next_option(argc, argv)) != -1;) {
        if (option == 'g')
            return list_groups();
        optional = optional || option == 'i';
        suite_size = option == 's' ? SUITE_SMALL : option == 'l' ? SUITE_LARGE : suite_size;
        peer = option == 'p' ? optarg : peer;
    }
    for (int i = optind; i < argc; i++)
        chosen[find_group(argv[i])] = true;

    cmocka_set_test_filter(getenv("COOTRT_TEST_ONLY")); /* for scripts/test_gpus.py */
    cootrt_status opened = cootrt_open(tool_selector(), &context);
    if (opened == COOTRT_ERROR_NO_DEVICE && optional) {
        fprintf(stderr, "%s\n", cootrt_last_error());
        return SKIPPED;
    }
    tool_check(opened);
    tool_check(cootrt_context_describe(context, &device));
    printf("on %s, %s\n", device.id, device.name);

    int failures = 0;
    for (int i = 0; i < COUNT_OF(groups); i++)
        if (optind == argc ? groups[i].by_default : chosen[i])
            failures += groups[i].run();
    cootrt_close(context);
    printf("%s: %s\n", device.id, failures ? "FAILED" : "passed");
    return tool_finish(failures == 0);
}
