#include "core/declarations.h"

#include "core/error.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const declaration declarations[] = {
    {"backend", "auto", SETTING_TEXT, NULL, "the selector of the device to use"},
    {"plugin_path", "", SETTING_PATHS, NULL, "plugin folders to try first, separated by colons"},
    {"cache_dir", "", SETTING_PATH, NULL,
     "where compiled kernels are kept, if not in the XDG cache"},
    {"cache_size", "256", SETTING_COUNT, "0 to 1000000",
     "the most MiB of compiled kernels to keep; 0 keeps none"},
    {"pool_percent", "25", SETTING_COUNT, "0 to 100",
     "how much of a device's memory may be kept for reuse once it is freed"},
    {"accelerators", "on", SETTING_SWITCH, NULL, "whether to use more than the portable kernels"},
    {"log", "warn", SETTING_CHOICE, "off, warn, info, debug", "which messages are logged"},
    {"cpu.threads", "0", SETTING_COUNT, "0 to 4096",
     "how many threads; 0 is what affinity, the cgroup quota and OMP_NUM_THREADS allow"},
    {"cpu.isa", "auto", SETTING_CHOICE, "auto, baseline, avx2, avx512, neon",
     "the instruction set"},
    {"cpu.blas", "", SETTING_FILE, NULL, "the BLAS library's name or path, if not the system's"},
    {"cpu.lapack", "", SETTING_FILE, NULL,
     "the LAPACK library's name or path, if not the system's"},
    {"cpu.compiler", "", SETTING_FILE, NULL,
     "the C compiler for user kernels, if not cc, gcc or clang"},
    {"cuda.library_path", "", SETTING_PATHS, NULL,
     "folders to try first for the driver, NVRTC and the libraries, separated by colons"},
    {"cuda.tensor_cores", "on", SETTING_SWITCH, NULL, "whether transforms may use tensor cores"},
    {"hip.library_path", "", SETTING_PATHS, NULL,
     "folders to try first for the HIP runtime, hiprtc and the libraries, separated by colons"},
    {"opencl.library_path", "", SETTING_PATHS, NULL,
     "folders to try first for the ICD loader and CLBlast, separated by colons"},
    {"opencl.allow_unsound", "off", SETTING_SWITCH, NULL,
     "whether to open a device whose driver is seen to compute wrongly"},
    {"mpi.device_buffers", "auto", SETTING_CHOICE, "auto, on, off",
     "whether libcootrt-mpi hands device memory to MPI; auto asks the MPI library"},
};
const int declaration_count = LENGTH(declarations);

const declaration *declaration_find(const char *name)
{
    for (int i = 0; i < declaration_count; i++)
        if (strcmp(declarations[i].name, name) == 0)
            return &declarations[i];
    return NULL;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* Levenshtein's distance, one row at a time. */
static int edit_distance(const char *typed, const char *known)
{
    int row[SETTING_NAME_SIZE], length = (int)strlen(known);
    for (int j = 0; j < SETTING_NAME_SIZE; j++)
        row[j] = j;
    for (; *typed; typed++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replace = diagonal + (*typed != known[j - 1]);
            diagonal = row[j];
            row[j] = least(replace, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

static const char *key_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

/* A key that is in the wrong section, or in none, is one edit away. */
const char *declaration_nearest(const char *name)
{
    const char *nearest = NULL;
    int shortest = INT_MAX;
    for (const declaration *d = declarations; d < declarations + declaration_count; d++) {
        int distance =
            least(edit_distance(name, d->name), 1 + edit_distance(key_of(name), key_of(d->name)));
        if (distance < shortest) {
            shortest = distance;
            nearest = d->name;
        }
    }
    return nearest;
}

bool declaration_is_foreign(const char *name)
{
    size_t section = strcspn(name, ".");
    if (!name[section])
        return false;
    for (int i = 0; i < declaration_count; i++)
        if (strncmp(declarations[i].name, name, section + 1) == 0)
            return false;
    return true;
}

int declaration_choice(const char *choices, const char *word)
{
    for (int place = 0; *choices; place++) {
        size_t length = strcspn(choices, ",");
        if (strlen(word) == length && strncmp(choices, word, length) == 0)
            return place;
        choices += length + strspn(choices + length, ", ");
    }
    return -1;
}

static cootrt_status check_switch(char *value)
{
    int place = declaration_choice("off, on, no, yes, false, true, 0, 1", value);
    if (place < 0)
        return FAIL(COOTRT_ERROR_CONFIG, "expected on or off");
    snprintf(value, PATH_SIZE, "%s", place % 2 ? "on" : "off");
    return COOTRT_OK;
}

static cootrt_status check_count(const char *value, const char *range)
{
    long most = strtol(strrchr(range, ' '), NULL, 10);
    if (value[strspn(value, "0123456789")] || strtol(value, NULL, 10) > most)
        return FAIL(COOTRT_ERROR_CONFIG, "expected a whole number from %s", range);
    return COOTRT_OK;
}

static cootrt_status refuse_length(void)
{
    return FAIL(COOTRT_ERROR_CONFIG, "it is longer than %d bytes", PATH_SIZE - 1);
}

/* A relative path would load code from wherever the program happens to be started. */
static cootrt_status check_paths(const char *value, const char *separators, char *plain)
{
    const char *home = system_variable("HOME");
    bool has_home = home && *home == '/' && !strpbrk(home, separators);
    int used = 0;
    plain[0] = '\0';
    for (value += strspn(value, separators); *value; value += strspn(value, separators)) {
        int length = (int)strcspn(value, separators);
        bool at_home = strncmp(value, "~/", 2) == 0;
        if (at_home ? !has_home : *value != '/')
            return FAIL(COOTRT_ERROR_CONFIG, "\"%.*s\" is not an absolute path%s", length, value,
                        at_home ? ", for want of a usable HOME" : "");
        used += snprintf(plain + used, (size_t)(PATH_SIZE - used), "%s%s%.*s", used ? ":" : "",
                         at_home ? home : "", length - at_home, value + at_home);
        if (used >= PATH_SIZE)
            return refuse_length();
        value += length;
    }
    return COOTRT_OK;
}

cootrt_status declaration_check(const declaration *setting, const char *value,
                                char plain[PATH_SIZE])
{
    if (snprintf(plain, PATH_SIZE, "%s", value) >= PATH_SIZE)
        return refuse_length();
    switch (setting ? setting->kind : SETTING_TEXT) {
    case SETTING_SWITCH:
        text_lower(plain);
        return check_switch(plain);
    case SETTING_CHOICE:
        text_lower(plain);
        if (declaration_choice(setting->choices, plain) < 0)
            return FAIL(COOTRT_ERROR_CONFIG, "expected one of %s", setting->choices);
        return COOTRT_OK;
    case SETTING_COUNT:
        return check_count(plain, setting->choices);
    case SETTING_FILE:
        return strchr(value, '/') ? check_paths(value, "", plain) : COOTRT_OK;
    case SETTING_PATH:
        return check_paths(value, "", plain);
    case SETTING_PATHS:
        return check_paths(value, ":", plain);
    default:
        return COOTRT_OK;
    }
}
