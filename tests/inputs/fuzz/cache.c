/* Whatever is in an entry's file, the cache gives the code that was stored, or nothing. The input
 * is the file, with ^ for the whole of the sound entry, and < and > for its two halves. */
#define _POSIX_C_SOURCE 200809L
#include "core/cache.h"
#include "core/blob.h"
#include "core/settings.h"
#include "inputs/fuzz/fuzz.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

const bytes fuzz_samples[] = {BYTES("^"), BYTES("<>"), {0}};

static const char code[] = "\177ELF, and what a compiler puts after that";
static const cootrt_plugin_program program = {
    .name = "fuzz", .source = "source", .options = (const char *[]){"-O2", NULL}};
static blob sound;
static char name[64];

static void set_up(void)
{
    glob_t found;
    umask(077);
    setenv("COOTRT_CACHE_DIR", scratch_path(""), true);
    REQUIRE(settings_load() == COOTRT_OK);
    cache_store(&program, "cc", code, sizeof code);
    REQUIRE(glob(scratch_path("kernels/*"), 0, NULL, &found) == 0 && found.gl_pathc == 1);
    REQUIRE(blob_load(&sound, found.gl_pathv[0], SIZE_MAX));
    snprintf(name, sizeof name, "kernels%s", strrchr(found.gl_pathv[0], '/'));
    globfree(&found);
}

static cootrt_status take(const void *given, int64_t size, void *user)
{
    REQUIRE(size == sizeof code && memcmp(given, code, sizeof code) == 0);
    return COOTRT_OK;
}

static bool is_taken(const blob *content)
{
    scratch_write(name, content->data, content->size);
    bool taken = cache_load(&program, "cc", take, NULL);
    REQUIRE(taken ==
            (content->size == sound.size && !memcmp(content->data, sound.data, sound.size)));
    return taken;
}

/* Each pair of bytes is a place in the entry, and what to change it by. */
static void change_in_place(const uint8_t *data, size_t size)
{
    blob content = {0};
    blob_add(&content, sound.data, sound.size);
    for (size_t i = 0; i + 1 < size; i += 2)
        ((uint8_t *)content.data)[data[i] % sound.size] ^= data[i + 1];
    is_taken(&content);
    free(content.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!sound.data)
        set_up();
    blob content = {0};
    size_t half = sound.size / 2;
    blob_add(&content, "", 0);
    for (size_t i = 0; i < size; i++) {
        if (data[i] == '^' || data[i] == '<')
            blob_add(&content, sound.data, half);
        if (data[i] == '^' || data[i] == '>')
            blob_add(&content, sound.data + half, sound.size - half);
        else if (data[i] != '<')
            blob_add(&content, data + i, 1);
    }
    fuzz_count(is_taken(&content));
    free(content.data);
    change_in_place(data, size);
    return 0;
}
