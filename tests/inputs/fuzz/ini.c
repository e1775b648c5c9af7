/* An ini file gives values of the declared kinds or an error with its place, and the same when
 * Windows has saved it. */
#define _POSIX_C_SOURCE 200809L
#include "core/blob.h"
#include "inputs/fuzz/fuzz.h"

#include <cootrt/cootrt.h>

const bytes fuzz_samples[] = {
    BYTES("[runtime]\nbackend = cuda, cpu ; a GPU\naccelerators = Yes\npool_percent = 50\n"),
    BYTES("A title\nplugin_path = /a:~/b # two\n[ CPU ]\n  threads: 8\n  blas = '~/lib/a.so'\n"),
    BYTES("cache_dir = \"/a b\"\nlogg = info\n[cpu]\nisa=AVX2\ncompiler=cc\n[other]\nkey = a;b"),
    BYTES("\xEF\xBB\xBF# nothing\r\n[cuda]\r\nlibrary_path = /opt/*:/usr\r\ntensor_cores =\r\n"),
    {0}};

static bool is_count(const char *value, long most)
{
    return *value && !value[strspn(value, "0123456789")] && strtol(value, NULL, 10) <= most;
}

static void check_value(const char *name, const char *value)
{
    bool is_list = !strcmp(name, "plugin_path") || !strcmp(name, "cuda.library_path");
    bool is_file = !strcmp(name, "cpu.blas") || !strcmp(name, "cpu.compiler");
    if (is_list || !strcmp(name, "cache_dir") || (is_file && strchr(value, '/')))
        REQUIRE(!*value || *value == '/');
    for (const char *colon = value; is_list && (colon = strchr(colon, ':')); colon++)
        REQUIRE(colon[1] == '/');
    REQUIRE(strcmp(name, "pool_percent") != 0 || is_count(value, 100));
    REQUIRE(strcmp(name, "cpu.threads") != 0 || is_count(value, 4096));
    REQUIRE(strcmp(name, "accelerators") != 0 || !strcmp(value, "on") || !strcmp(value, "off"));
    REQUIRE(!strpbrk(value, "\r\n"));
}

/* Adds every setting, or the error, to a text. */
static bool read_settings(const char *path, blob *result)
{
    int count;
    setenv("COOTRT_CONFIG", path, true);
    if (cootrt_setting_count(&count) != COOTRT_OK) {
        const char *place = strstr(cootrt_last_error(), "fuzz.ini:");
        REQUIRE(place && strtol(place + strlen("fuzz.ini:"), NULL, 10) > 0);
        blob_print(result, "%s", place);
        return false;
    }
    for (int i = 0; i < count; i++) {
        cootrt_setting_info info = {.struct_size = sizeof info};
        REQUIRE(cootrt_setting_describe(i, &info) == COOTRT_OK);
        check_value(info.name, info.value);
        blob_print(result, "%s = %s from %s\n", info.name, info.value, info.origin);
    }
    return true;
}

static void ignore(cootrt_log_level level, const char *message, void *user)
{
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    blob plain = {0}, saved = {0};
    setenv("HOME", "/nonexistent", true);
    cootrt_set_log_callback(ignore, NULL);
    fuzz_count(read_settings(scratch_write("fuzz.ini", data, size), &plain));
    const char *path = fuzz_write_windows("fuzz.ini", data, size);
    if (path) {
        read_settings(path, &saved);
        REQUIRE(plain.data && saved.data && strcmp(plain.data, saved.data) == 0);
    }
    free(plain.data);
    free(saved.data);
    return 0;
}
