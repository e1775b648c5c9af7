/* coot-sht: its command line. */
#include "common/tool.h"
#include "sht/commands.h"
#include "sht/model.h"

static const char help[] =
    "Usage: coot-sht synth COEFFICIENTS -o OUT.npy|OUT.png [OPTION]...\n"
    "       coot-sht analyze GRID.npy -o COEFFICIENTS --grid gauss|cc|fejer [OPTION]...\n"
    "Turns spherical harmonic coefficients into a grid or a map, and a grid into coefficients.\n\n"
    "Coefficients are rows \"l m C S\" with no Condon-Shortley phase, a NOAA .COF or a static\n"
    "ICGEM .gfc file, or a .npy array [2, l, m]; any of them may be gzipped.\n"
    "Grids are [nlat, nlon], north first and longitude 0 first.\n\n"
    "  -o, --output FILE\n"
    "  --grid gauss|cc|fejer     cc has the poles, fejer cell centres (gauss; cc for a .png)\n"
    "  --nlat N, --nlon N        for synth (the smallest exact grid; finer for a .png)\n"
    "  --lmin L                  for synth: leave out lower degrees\n"
    "  --lmax L                  (all that the file has, or that the grid resolves)\n"
    "  --norm 4pi|schmidt|ortho  (what the file says, or else 4pi)\n"
    "  --precision f64|f32       (f64)\n" COMMON_HELP;

static const struct option options[] = {{"output", required_argument, NULL, 'o'},
                                        {"grid", required_argument, NULL, 'g'},
                                        {"nlat", required_argument, NULL, 'y'},
                                        {"nlon", required_argument, NULL, 'x'},
                                        {"lmin", required_argument, NULL, 'a'},
                                        {"lmax", required_argument, NULL, 'z'},
                                        {"norm", required_argument, NULL, 'n'},
                                        {"precision", required_argument, NULL, 'p'},
                                        COMMON_OPTIONS};

static void take_option(request *r, int option)
{
    if (option == 'o')
        r->output = optarg;
    else if (option == 'g')
        r->grid = tool_choice("--grid", optarg, grid_words);
    else if (option == 'y')
        r->nlat = tool_integer("--nlat", optarg, 1, COOTRT_SHT_MAX_GRID);
    else if (option == 'x')
        r->nlon = tool_integer("--nlon", optarg, 1, COOTRT_SHT_MAX_GRID);
    else if (option == 'a')
        r->lmin = tool_integer("--lmin", optarg, 0, COOTRT_SHT_MAX_DEGREE);
    else if (option == 'z')
        r->lmax = tool_integer("--lmax", optarg, 0, COOTRT_SHT_MAX_DEGREE);
    else if (option == 'n')
        r->norm = tool_choice("--norm", optarg, norm_words);
    else
        r->single = tool_choice("--precision", optarg, precision_words);
}

int main(int argc, char **argv)
{
    static const tool self = {"coot-sht", help, ":ho:", options};
    tool_start(&self);
    request r = {NULL,      NULL,      NOT_GIVEN, NOT_GIVEN, NOT_GIVEN,
                 NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, false};
    for (int option; (option = tool_next_option(argc, argv)) != -1;)
        take_option(&r, option);
    if (optind == argc)
        tool_misuse("it needs a command: synth or analyze");
    bool analysis =
        tool_choice("the command", argv[optind], (const char *[]){"synth", "analyze", NULL});
    if (argc - optind != 2 || !r.output)
        tool_misuse("%s needs one input file, and an output after -o", argv[optind]);
    if (r.lmax != NOT_GIVEN && r.lmin > r.lmax)
        tool_misuse("--lmin %d is above --lmax %d", r.lmin, r.lmax);

    r.input = argv[optind + 1];
    (analysis ? analyze : synth)(&r);
    return tool_finish(true);
}
