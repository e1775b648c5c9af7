/* Random settings from random sources, each spelled at random: the strongest gives the value. */
#define _POSIX_C_SOURCE 200809L
#include "core/blob.h"
#include "inputs/scratch.h"
#include "support/check.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

/* Weakest first. */
enum {
    USERS_FILE,
    NAMED_FILE,
    ENVIRONMENT,
    CALL,
    SOURCES
};

static const struct {
    const char *section, *key, *variable;
    bool any_case;            /* of its values */
    const char *values[4][2]; /* as typed, and as in force; the first is the default */
} settings[] = {
    {"runtime",
     "backend",
     "COOTRT_BACKEND",
     false,
     {{"auto", "auto"}, {"cuda:1, cpu", "cuda:1, cpu"}, {"gpu", "gpu"}, {"cpu", "cpu"}}},
    {"runtime",
     "accelerators",
     "COOTRT_ACCELERATORS",
     true,
     {{"on", "on"}, {"no", "off"}, {"true", "on"}, {"0", "off"}}},
    {"runtime",
     "plugin_path",
     "COOTRT_PLUGIN_PATH",
     false,
     {{":", ""}, {"/a b#1", "/a b#1"}, {"~/a::/b=c", "/nonexistent/a:/b=c"}, {"/a;b", "/a;b"}}},
    {"cpu",
     "threads",
     "COOTRT_CPU_THREADS",
     false,
     {{"0", "0"}, {"1", "1"}, {"12", "12"}, {"4096", "4096"}}},
    {"cpu",
     "isa",
     "COOTRT_CPU_ISA",
     true,
     {{"auto", "auto"}, {"baseline", "baseline"}, {"avx2", "avx2"}, {"neon", "neon"}}},
};

static const char *const files[] = {"cootrt/cootrt.ini", "named.ini"};
static uint64_t seed = 1;

typedef struct {
    const char *value;
    char origin[64]; /* the end of it */
} expectation;

#define ONE_OF(...)                                                                                \
    ((const char *[]){__VA_ARGS__})[random_below(&seed, COUNT_OF(((const char *[]){__VA_ARGS__})))]

static void add_word(blob *text, const char *word, bool any_case)
{
    for (; *word; word++)
        blob_print(text, "%c", any_case && random_below(&seed, 2) ? toupper(*word) : *word);
}

static void add_blanks(blob *text)
{
    blob_print(text, "%s", ONE_OF("", "", " ", "    ", "\t"));
}

static void end_line(blob *text, int *lines)
{
    blob_print(text, "%s", ONE_OF("", " ", " ; it's = this", "\t# \"so\""));
    blob_print(text, "%s", ONE_OF("\n", "\r\n"));
    ++*lines;
}

static void add_section(blob *text, const char *section)
{
    add_blanks(text);
    blob_print(text, "[");
    add_blanks(text);
    add_word(text, section, true);
    add_blanks(text);
    blob_print(text, "]");
}

static void add_key(blob *text, int i, const char *value)
{
    const char *quote = ONE_OF("", "", "\"", "'");
    add_blanks(text);
    add_word(text, settings[i].key, true);
    add_blanks(text);
    blob_print(text, "%s", ONE_OF("=", "=", ":"));
    add_blanks(text);
    blob_print(text, "%s", quote);
    add_word(text, value, settings[i].any_case);
    blob_print(text, "%s", quote);
}

static void fill_file(int source, expectation *expected)
{
    blob text = {0};
    int lines = 0;
    const char *section = "runtime";
    blob_print(&text, "%s", ONE_OF("", "\xEF\xBB\xBF"));
    blob_print(&text, "%s", ONE_OF("", "My settings", "# a = b"));
    blob_print(&text, "\n");
    lines++;
    for (int keys = random_below(&seed, 6); keys > 0; keys--) {
        int i = random_below(&seed, COUNT_OF(settings)), choice = random_below(&seed, 5);
        if (strcmp(section, settings[i].section) != 0 || random_below(&seed, 3) == 0) {
            add_section(&text, section = settings[i].section);
            end_line(&text, &lines);
        }
        add_key(&text, i, choice < 4 ? settings[i].values[choice][0] : "");
        end_line(&text, &lines);
        if (choice < 4) {
            expected[i].value = settings[i].values[choice][1];
            snprintf(expected[i].origin, sizeof expected->origin, "%s:%d", files[source], lines);
        }
    }
    scratch_write(files[source], text.data, text.size);
    free(text.data);
}

static void set_directly(int source, int i, expectation *expected)
{
    int choice = random_below(&seed, 16);
    blob name = {0}, value = {0};
    blob_add(&value, "", 0);
    add_word(&value, choice < 4 ? settings[i].values[choice][0] : "", settings[i].any_case);
    add_word(&name, settings[i].section, true);
    add_word(&name, ".", true);
    add_word(&name, settings[i].key, true);
    if (source == CALL)
        OK(cootrt_configure(name.data, value.data));
    else
        setenv(settings[i].variable, value.data, true);
    if (choice < 4) {
        expected->value = settings[i].values[choice][1];
        snprintf(expected->origin, sizeof expected->origin, "%s",
                 source == CALL ? "cootrt_configure" : settings[i].variable);
    }
    free(name.data);
    free(value.data);
}

static void check(const char *variable, const expectation *expected)
{
    cootrt_setting_info info = {.struct_size = sizeof info};
    for (int i = 0; strcmp(info.variable, variable) != 0; i++)
        OK(cootrt_setting_describe(i, &info));
    assert_string_equal(info.value, expected->value);
    assert_true(strlen(info.origin) >= strlen(expected->origin));
    assert_string_equal(strchr(info.origin, '\0') - strlen(expected->origin), expected->origin);
}

static void the_strongest_source_gives_the_value_however_it_is_spelled(void **state)
{
    setenv("HOME", "/nonexistent", true);
    setenv("XDG_CONFIG_HOME", scratch_path(""), true);
    setenv("COOTRT_CONFIG", scratch_path(files[NAMED_FILE]), true);
    for (int trial = 0; trial < 2000; trial++) {
        expectation expected[COUNT_OF(settings)];
        for (int i = 0; i < COUNT_OF(settings); i++)
            expected[i] = (expectation){settings[i].values[0][1], "default"};
        fill_file(USERS_FILE, expected);
        fill_file(NAMED_FILE, expected);
        for (int source = ENVIRONMENT; source < SOURCES; source++)
            for (int i = 0; i < COUNT_OF(settings); i++)
                set_directly(source, i, &expected[i]);
        int count;
        OK(cootrt_setting_count(&count));
        for (int i = 0; i < COUNT_OF(settings); i++)
            check(settings[i].variable, &expected[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_strongest_source_gives_the_value_however_it_is_spelled)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
