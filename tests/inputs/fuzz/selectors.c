/* A selector picks what the manual says, on a machine of fake plugins. The reference reads it with
 * a regular expression and looks each entry up in a table. */
#define _POSIX_C_SOURCE 200809L
#include "core/blob.h"
#include "inputs/fuzz/fuzz.h"

#include <cootrt/cootrt.h>
#include <fcntl.h>
#include <regex.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

const bytes fuzz_samples[] = {BYTES("auto"),
                              BYTES("gpu:3"),
                              BYTES("hip, GPU:9,\tOpenCL:1 ,cpu"),
                              BYTES("cuda:2,no_such-one,other:01"),
                              BYTES("gpu:4,hip:0,cpu:1,gpu:2,gpu:1,gpu:0,gpu"),
                              {0}};

/* Cards are letters, and a small one has no f64. The devices are those of no number, 0, 1, … */
static const struct {
    const char *name, *variable, *value, *devices[5];
} machine[] = {{"auto", NULL, NULL, {"cuda:1"}},
               {"gpu", NULL, NULL, {"cuda:0", "cuda:0", "cuda:1", "opencl:1", "other:1"}},
               {"cpu", NULL, NULL, {"cpu:0", "cpu:0", "cpu:1"}},
               {"cuda", "COOTRT_CUDA_CARDS", "aB", {"cuda:0", "cuda:0", "cuda:1"}},
               {"hip", "COOTRT_HIP_FAULT", "driver", {NULL}},
               {"opencl", "COOTRT_OPENCL_CARDS", "BC", {"opencl:0", "opencl:0", "opencl:1"}},
               {"other", "COOTRT_OTHER_CARDS", "Cd", {"other:0", "other:0", "other:1"}}};

static regex_t entry_form;

static void set_up(void)
{
    blob plugin = {0};
    REQUIRE(blob_load(&plugin, FAKE_PLUGIN, SIZE_MAX));
    for (int i = 2; i < LENGTH(machine); i++) {
        char name[32];
        snprintf(name, sizeof name, "%s.so", machine[i].name);
        scratch_write(name, plugin.data, plugin.size);
        if (machine[i].variable)
            setenv(machine[i].variable, machine[i].value, true);
    }
    free(plugin.data);
    setenv("COOTRT_PLUGIN_PATH", scratch_path(""), true);
    REQUIRE(
        !regcomp(&entry_form, "^[ \t]*(([A-Za-z0-9_-]+)(:([0-9]{1,6}))?)[ \t]*$", REG_EXTENDED));
}

/* False if it is malformed. Its device, if it has one, becomes the pick unless there is one. */
static bool read_entry(char *entry, const char **pick)
{
    regmatch_t parts[5];
    if (regexec(&entry_form, entry, 5, parts, 0) != 0 || parts[1].rm_eo - parts[1].rm_so > 31)
        return false;
    long place = parts[4].rm_so < 0 ? 0 : 1 + strtol(entry + parts[4].rm_so, NULL, 10);
    const char *name = entry + parts[2].rm_so;
    entry[parts[2].rm_eo] = '\0';
    for (int i = 0; i < LENGTH(machine); i++)
        if (!*pick && strcasecmp(name, machine[i].name) == 0 && place < 5)
            *pick = machine[i].devices[place];
    return place == 0 || strcasecmp(name, "auto") != 0;
}

static cootrt_status expect(char *selector, const char **pick)
{
    int entries = 0;
    for (char *entry = selector, *comma; entry; entry = comma ? comma + 1 : NULL) {
        if ((comma = strchr(entry, ',')))
            *comma = '\0';
        if (++entries > 32 || !read_entry(entry, pick))
            return COOTRT_ERROR_ARGUMENT;
    }
    return *pick ? COOTRT_OK : COOTRT_ERROR_NO_DEVICE;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (entry_form.re_nsub == 0)
        set_up();
    char *selector = fuzz_text(data, size);
    const char *pick = NULL;
    cootrt_selection selection = {.struct_size = sizeof selection};
    cootrt_status status = cootrt_resolve(selector, &selection);
    REQUIRE(status == expect(selector, &pick));
    REQUIRE(status == COOTRT_OK ? strcmp(selection.id, pick) == 0
                                : strstr(cootrt_last_error(), "selector \"") != NULL);
    fuzz_count(status == COOTRT_OK);
    free(selector);
    return 0;
}
