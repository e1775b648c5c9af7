/* Usage: conformance SELECTOR [GROUP]...
 * Runs groups of tests on a device; by default all but `limits`, which is slow and needs much
 * memory. */
#include "conformance/suite.h"

#include <stdio.h>

enum {
    SKIPPED = 77 /* as Meson and Automake count it */
};

cootrt_context *context;

static const struct {
    const char *name;
    int (*run)(void);
} groups[] = {{"memory", test_memory},     {"transforms", test_transforms},
              {"batches", test_batches},   {"refusals", test_refusals},
              {"accuracy", test_accuracy}, {"limits", test_limits}};

static int run_group(const char *name)
{
    for (int i = 0; i < COUNT_OF(groups); i++)
        if (strcmp(groups[i].name, name) == 0)
            return groups[i].run();
    fprintf(stderr, "there is no group %s\n", name);
    return 1;
}

/* A machine may lack a GPU or an instruction set; that any other device is missing is a failure. */
static int explain_missing(const char *selector)
{
    fprintf(stderr, "%s\n", cootrt_last_error());
    bool lacking = strcmp(selector, "gpu") == 0 || strstr(cootrt_last_error(), "this processor");
    return lacking ? SKIPPED : 1;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("Usage: conformance SELECTOR [GROUP]...\n", stderr);
        return 2;
    }
    if (cootrt_open(argv[1], &context) != COOTRT_OK)
        return explain_missing(argv[1]);
    printf("on %s\n", cootrt_context_id(context));

    int failures = 0;
    for (int i = 2; i < argc; i++)
        failures += run_group(argv[i]);
    for (int i = 0; argc == 2 && i < COUNT_OF(groups) - 1; i++)
        failures += groups[i].run();
    cootrt_close(context);
    return failures > 0;
}
