/* coot-bench: its command line and its report. */
#include "bench/algebra.h"
#include "bench/kernels.h"
#include "bench/transform.h"

#include <string.h>

static const char help[] =
    "Usage: coot-bench [OPTION]...\n"
    "Times spherical harmonic transforms, and checks their round trip.\n\n"
    "  --lmax L             the degree (255,1023)\n"
    "  --kind scalar|vector|spinN   (scalar)\n"
    "  --fields N           fields in a call (1)\n"
    "  --precision f64|f32  (f64)\n"
    "                       Each of these four takes a list, with commas.\n"
    "  --grid gauss|cc|fejer|dh|octahedral|healpix   (gauss)\n"
    "  --nlat N, --nlon N, --nside N   (the smallest that suit the degree)\n"
    "  --contiguous longitude|latitude   a grid's fastest axis (longitude)\n"
    "  --repeatable         with COOTRT_SHT_REPEATABLE\n"
    "  --kernels            time a user's kernel instead: saxpy, a launch, and a second start\n"
    "  --arrays             time elementwise operations and sums beside a copy, and the pool\n"
    "  --blas               time gemm beside the direct call of the same library\n"
    "  --elements N         of that saxpy (67108864), or of those arrays (1 GiB of them)\n"
    "  --rows N             of those matrices (4096 on a GPU, else 1024)\n"
    "  --threads N          on a CPU (the cpu.threads setting)\n"
    "  --milliseconds N     time to spend on each figure (500)\n"
    "  --json               print JSON\n" COMMON_HELP;

static const struct option options[] = {{"lmax", required_argument, NULL, 'l'},
                                        {"kind", required_argument, NULL, 'K'},
                                        {"fields", required_argument, NULL, 'f'},
                                        {"precision", required_argument, NULL, 'p'},
                                        {"grid", required_argument, NULL, 'g'},
                                        {"nlat", required_argument, NULL, 'y'},
                                        {"nlon", required_argument, NULL, 'x'},
                                        {"nside", required_argument, NULL, 's'},
                                        {"contiguous", required_argument, NULL, 'c'},
                                        {"repeatable", no_argument, NULL, 'R'},
                                        {"kernels", no_argument, NULL, 'k'},
                                        {"arrays", no_argument, NULL, 'a'},
                                        {"blas", no_argument, NULL, 'b'},
                                        {"rows", required_argument, NULL, 'r'},
                                        {"elements", required_argument, NULL, 'e'},
                                        {"threads", required_argument, NULL, 't'},
                                        {"milliseconds", required_argument, NULL, 'm'},
                                        {"json", no_argument, NULL, 'j'},
                                        COMMON_OPTIONS};

typedef struct {
    transform_table table; /* its precision, milliseconds and quiet serve every subject */
    int elements, rows;
    int subject; /* the letter of its option; 0 for transforms */
} request;

static int list_value(int option, const char *word)
{
    return option == 'l'   ? tool_integer("--lmax", word, 0, COOTRT_SHT_MAX_DEGREE)
           : option == 'f' ? tool_integer("--fields", word, 1, 1 << 20)
           : option == 'p' ? tool_choice("--precision", word, precision_words)
                           : kind_of_word(word);
}

static choices parse_list(int option, char *text)
{
    choices list = {0};
    for (char *word = text, *comma; word; word = comma ? comma + 1 : NULL) {
        if ((comma = strchr(word, ',')))
            *comma = '\0';
        if (list.count == MOST_CHOICES)
            tool_misuse("a list has more than %d values", MOST_CHOICES);
        list.values[list.count++] = list_value(option, word);
    }
    return list;
}

static void parse_table_option(transform_table *t, int option)
{
    if (option == 'l')
        t->degrees = parse_list(option, optarg);
    else if (option == 'K')
        t->kinds = parse_list(option, optarg);
    else if (option == 'f')
        t->fields = parse_list(option, optarg);
    else if (option == 'p')
        t->precisions = parse_list(option, optarg);
    else if (option == 'g')
        t->desc.grid = tool_choice("--grid", optarg, grid_words);
    else if (option == 'y')
        t->desc.nlat = tool_integer("--nlat", optarg, 1, COOTRT_SHT_MAX_GRID);
    else if (option == 'x')
        t->desc.nlon = tool_integer("--nlon", optarg, 1, COOTRT_SHT_MAX_GRID);
    else if (option == 's')
        t->desc.nside = tool_integer("--nside", optarg, 1, COOTRT_SHT_MAX_GRID / 4);
    else if (option == 'R')
        t->repeatable = true;
    else if (option == 'c')
        t->latitude_contiguous = tool_choice("--contiguous", optarg, contiguous_words);
    else if (option == 'm')
        t->milliseconds = tool_integer("--milliseconds", optarg, 1, 3600000);
    else
        t->quiet = true;
}

/* An option that would be ignored is refused. */
static void check_options(int subject, const bool *given)
{
    const char *taken = subject == 'k'   ? "ketmj"
                        : subject == 'a' ? "aeptmj"
                        : subject == 'b' ? "brptmj"
                                         : "lKfpgyxscRtmj";
    for (const struct option *o = options; o->name; o++)
        if (given[o->val] && !strchr(taken, o->val))
            tool_misuse("--%s has no meaning for %s", o->name,
                        subject == 'k'   ? "--kernels"
                        : subject == 'a' ? "--arrays"
                        : subject == 'b' ? "--blas"
                                         : "transforms");
}

static request parse(int argc, char **argv)
{
    request r = {.table = {.desc.struct_size = sizeof r.table.desc,
                           .precisions = {1, {0}},
                           .fields = {1, {1}},
                           .degrees = {2, {255, 1023}},
                           .kinds = {1, {KIND_SCALAR}},
                           .milliseconds = 500}};
    bool given[128] = {0};
    for (int option; (option = tool_next_option(argc, argv)) != -1; given[option] = true) {
        if (option == 'k' || option == 'a' || option == 'b') {
            if (r.subject && r.subject != option)
                tool_misuse("it takes only one of --kernels, --arrays and --blas");
            r.subject = option;
        } else if (option == 'r') {
            r.rows = tool_integer("--rows", optarg, 1, 1 << 16);
        } else if (option == 'e') {
            r.elements = tool_integer("--elements", optarg, 1, INT32_MAX);
        } else if (option == 't') {
            tool_integer("--threads", optarg, 1, 4096);
            tool_check(cootrt_configure("cpu.threads", optarg));
        } else {
            parse_table_option(&r.table, option);
        }
    }
    if (optind < argc)
        tool_misuse("it takes options only");
    check_options(r.subject, given);
    if (r.subject && r.table.precisions.count > 1)
        tool_misuse("only transforms take a list for --precision");
    return r;
}

static cootrt_context *open_and_describe(cJSON *report)
{
    cootrt_context *context;
    cootrt_device_info device = {.struct_size = sizeof device};
    tool_check(cootrt_open(tool_selector(), &context));
    tool_check(cootrt_context_describe(context, &device));
    cJSON_AddStringToObject(report, "version", cootrt_version());
    cJSON_AddStringToObject(report, "device", device.id);
    cJSON_AddStringToObject(report, "name", device.name);
    cJSON_AddStringToObject(report, "architecture", device.architecture);
    cJSON_AddNumberToObject(report, "compute_units", device.compute_units);
    cJSON *settings = cJSON_AddObjectToObject(report, "settings");
    cootrt_setting_info info = {.struct_size = sizeof info};
    for (int i = 0; cootrt_setting_describe(i, &info) == COOTRT_OK; i++)
        cJSON_AddStringToObject(settings, info.name, info.value);
    return context;
}

static bool bench_transforms(const request *r, cJSON *report)
{
    cootrt_context *context = open_and_describe(report);
    bool right = measure_transforms(context, &r->table, report);
    cootrt_close(context);
    return right;
}

static void bench_kernels(const request *r, cJSON *report)
{
    measure_starts(report);
    cootrt_context *context = open_and_describe(report);
    measure_bandwidth(context, r->elements ? r->elements : 1 << 26, r->table.milliseconds, report);
    measure_launch(context, r->table.milliseconds, report);
    cootrt_close(context);
    if (!r->table.quiet)
        print_kernel_report(report);
}

static void bench_algebra(const request *r, cJSON *report)
{
    bool blas = r->subject == 'b';
    const algebra_case given = {.context = open_and_describe(report),
                                .single = r->table.precisions.values[0],
                                .quiet = r->table.quiet,
                                .size = blas ? r->rows : r->elements,
                                .milliseconds = r->table.milliseconds};
    cJSON_AddStringToObject(report, "precision", precision_words[given.single]);
    if (!r->table.quiet)
        printf("%s, %s\n", json_text(report, "device"), json_text(report, "name"));
    (blas ? measure_gemm : measure_arrays)(&given, report);
    cootrt_close(given.context);
}

int main(int argc, char **argv)
{
    static const tool self = {"coot-bench", help, ":h", options};
    tool_start(&self);
    request r = parse(argc, argv);
    cJSON *report = cJSON_CreateObject();
    bool right = true;
    if (r.subject == 'k')
        bench_kernels(&r, report);
    else if (r.subject)
        bench_algebra(&r, report);
    else
        right = bench_transforms(&r, report);
    if (r.table.quiet)
        json_print(report);
    cJSON_Delete(report);
    if (!right)
        tool_fail("a round trip is wrong, so its times mean nothing");
    return tool_finish(true);
}
