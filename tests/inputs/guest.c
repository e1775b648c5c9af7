/* Usage: guest PLUGIN_FOLDER
 * A program with the library linked in, which takes its user's locale. It prints what the library
 * takes from its surroundings, and what it computes there. Only the halves depend on the locale.
 */
#include <cootrt/cootrt.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/auxv.h>

static void check(cootrt_status status)
{
    if (status != COOTRT_OK) {
        fprintf(stderr, "%s\n", cootrt_last_error());
        _Exit(1);
    }
}

static void print_surroundings(void)
{
    int count;
    cootrt_setting_info setting = {.struct_size = sizeof setting};
    check(cootrt_setting_count(&count));
    for (int i = 0; i < count; i++) {
        check(cootrt_setting_describe(i, &setting));
        printf("setting %s = %s\n", setting.name, setting.value);
    }
    cootrt_backend_info backend = {.struct_size = sizeof backend};
    check(cootrt_backend_count(&count));
    for (int i = 0; i < count; i++) {
        check(cootrt_backend_describe(i, &backend));
        printf("plugin %s = %s\n", backend.name, backend.path);
    }
    cootrt_cache_info cache = {.struct_size = sizeof cache};
    check(cootrt_cache_describe(&cache));
    printf("cache = %s\nhits = %lld\n", cache.folder, (long long)cache.hits);
}

static void print_results(cootrt_context *context)
{
    double x = 3;
    cootrt_array array = cootrt_host_array(&x, COOTRT_F64, 0, NULL);
    const cootrt_argument arguments[] = {cootrt_array_argument("x", array),
                                         cootrt_scalar_argument("I", cootrt_real(0.25))};
    check(cootrt_elementwise(context, "x = max(1.5, x) * 2.5e1 + I", 2, arguments));
    printf("hundredths = %d\n", (int)(100 * x));
    cootrt_random_uniform(context, (cootrt_random_source){0}, 1.5, 0.5, array);
    printf("message = %s\n", cootrt_last_error());
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    printf("a half = %.1f\nsetuid = %lu\n", 0.5, getauxval(AT_SECURE));
    cootrt_context *context;
    check(cootrt_add_plugin_folder(argv[argc - 1]));
    check(cootrt_open("CPU", &context));
    print_results(context);
    print_surroundings();
    cootrt_close(context);
    printf("a half at the end = %.1f\n", 0.5);
    fflush(stdout);
    _Exit(0); /* LeakSanitizer cannot look into a setuid program */
}
