/* Usage: answer SOURCE_FILE KERNEL [DEFINITION | -OPTION]...
 * Builds a file on the selected device and fetches KERNEL, unless that is "". One named `answer` is
 * run, as one group, on an array of 64 i32. It prints the first of them, and the cache's hits and
 * misses. */
#include <cootrt/cootrt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_WORDS = 16
};

static void check(cootrt_status status)
{
    if (status != COOTRT_OK) {
        fprintf(stderr, "%s\n", cootrt_last_error());
        exit(1);
    }
}

static const char *read_source(const char *path)
{
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");
    if (!file || fread(text, 1, sizeof text - 1, file) == 0 || fclose(file) != 0)
        exit(2);
    return text;
}

int main(int argc, char **argv)
{
    const char *lists[2][MOST_WORDS] = {{NULL}};
    if (argc < 3 || argc > MOST_WORDS)
        return 2;
    for (int i = 3, counts[2] = {0, 0}; i < argc; i++)
        lists[*argv[i] == '-'][counts[*argv[i] == '-']++] = argv[i];

    cootrt_context *context;
    cootrt_program *program;
    const cootrt_kernel *kernel = NULL;
    cootrt_device_info device = {.struct_size = sizeof device};
    check(cootrt_open(NULL, &context));
    check(cootrt_context_describe(context, &device));
    cootrt_program_desc desc = {.struct_size = sizeof desc,
                                .source = read_source(argv[1]),
                                .name = argv[1],
                                .definitions = lists[0],
                                .options = lists[1]};
    desc.language = strstr(desc.source, "COOTRT_EXPORT") ? device.native_language : 0;
    check(cootrt_program_build(context, &desc, &program));
    if (*argv[2])
        check(cootrt_program_kernel(program, argv[2], &kernel));

    int32_t values[64] = {0};
    cootrt_argument argument =
        cootrt_array_argument(NULL, cootrt_host_array(values, COOTRT_I32, 1, (int64_t[]){64}));
    if (strcmp(argv[2], "answer") == 0)
        check(cootrt_launch(context, kernel, 1, (int64_t[]){1}, 1, &argument));
    cootrt_cache_info cache = {.struct_size = sizeof cache};
    check(cootrt_cache_describe(&cache));
    printf("%d %lld %lld\n", values[0], (long long)cache.hits, (long long)cache.misses);
    cootrt_program_destroy(program);
    cootrt_close(context);
    return 0;
}
