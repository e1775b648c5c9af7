/* coot-sht: its command line. */
#include "common/tool.h"
#include "sht/commands.h"
#include "sht/fields.h"
#include "sht/model.h"

#include <string.h>

static const char help[] =
    "Usage: coot-sht synth COEFFICIENTS -o OUT.npy|OUT.png [OPTION]...\n"
    "       coot-sht analyze GRID.npy -o COEFFICIENTS --grid NAME [OPTION]...\n"
    "       coot-sht eval COEFFICIENTS POINTS [-o TABLE] [OPTION]...\n"
    "       coot-sht spectrum COEFFICIENTS [-o TABLE] [OPTION]...\n"
    "Turns spherical harmonic coefficients into a grid, a map, values at points or the power of\n"
    "each degree, and a grid into coefficients.\n\n"
    "Coefficients are rows \"l m C S\" with no Condon-Shortley phase, a NOAA .COF or a static\n"
    "ICGEM .gfc file, or a .npy array [2, l, m]; any of them may be gzipped.\n"
    "Grids are [nlat, nlon], or [points] if rings differ, north first and longitude 0 first.\n"
    "Points are rows \"latitude longitude [radius]\", geocentric and in degrees.\n\n"
    "  -o, --output FILE         a table is text, or .npy (standard output)\n"
    "  --lmin L                  leave out lower degrees; not for analyze\n"
    "  --lmax L                  (all that the file has, or that the grid resolves)\n"
    "  --norm 4pi|schmidt|ortho  (what the file says, or else 4pi)\n"
    "  --precision f64|f32       (f64)\n" COMMON_HELP "\nFor synth and analyze:\n"
    "  --grid gauss|cc|fejer|dh|octahedral|healpix\n"
    "                            cc has the poles, fejer cell centres (gauss; cc for a .png)\n"
    "  --nlat N, --nlon N        for synth (the smallest for plain quadrature; finer for a .png)\n"
    "  --nside N                 for synth on HEALPix (the least power of two from lmax / 2)\n"
    "  --iterations N            for analyze (3 where it is approximate, as on HEALPix)\n"
    "\nFor eval:\n"
    "  --gradient                also give it: north, east and, with radii, up\n"
    "  --columns NAMES           such as lon,lat or -,lat,lon,r (the header's, or lat,lon,r)\n"
    "  --reference-radius R      in the unit of the points' radii (the model's, or 1)\n"
    "  --sources internal|external   degree l goes as r^-(l+1), or as r^l (internal)\n";

static const struct option options[] = {{"output", required_argument, NULL, 'o'},
                                        {"grid", required_argument, NULL, 'g'},
                                        {"nlat", required_argument, NULL, 'y'},
                                        {"nlon", required_argument, NULL, 'x'},
                                        {"nside", required_argument, NULL, 's'},
                                        {"iterations", required_argument, NULL, 'i'},
                                        {"lmin", required_argument, NULL, 'a'},
                                        {"lmax", required_argument, NULL, 'z'},
                                        {"norm", required_argument, NULL, 'n'},
                                        {"precision", required_argument, NULL, 'p'},
                                        {"gradient", no_argument, NULL, 'd'},
                                        {"columns", required_argument, NULL, 'c'},
                                        {"reference-radius", required_argument, NULL, 'r'},
                                        {"sources", required_argument, NULL, 'e'},
                                        COMMON_OPTIONS};

static const char *const command_words[] = {"synth", "analyze", "eval", "spectrum", NULL};

static const struct {
    void (*run)(const request *r);
    int inputs;
    bool prints;         /* unless it is given an output */
    const char *letters; /* of its options */
    const char *needs;
} commands[] = {{synth, 1, false, "oznpagyxs", "one input file, and an output after -o"},
                {analyze, 1, false, "oznpgi", "one input file, and an output after -o"},
                {eval, 2, true, "oznpadcre", "two input files, the coefficients and the points"},
                {spectrum, 1, true, "oznpa", "one input file"}};

static void take_grid_option(request *r, int option)
{
    if (option == 'g')
        r->grid = tool_choice("--grid", optarg, grid_words);
    else if (option == 'y')
        r->nlat = tool_integer("--nlat", optarg, 1, COOTRT_SHT_MAX_GRID);
    else if (option == 'x')
        r->nlon = tool_integer("--nlon", optarg, 1, COOTRT_SHT_MAX_GRID);
    else if (option == 's')
        r->nside = tool_integer("--nside", optarg, 1, COOTRT_SHT_MAX_GRID / 4);
    else
        r->iterations = tool_integer("--iterations", optarg, 0, 1000);
}

static void take_points_option(request *r, int option)
{
    if (option == 'd')
        r->gradient = true;
    else if (option == 'c')
        r->columns = optarg;
    else if (option == 'e')
        r->sources =
            tool_choice("--sources", optarg, (const char *[]){"internal", "external", NULL});
    else if (strchr(optarg, ',') || !field_number(optarg, &r->radius) || r->radius <= 0)
        tool_misuse("--reference-radius is \"%s\", but must be a number above 0, with no comma",
                    optarg);
}

static void take_option(request *r, int option)
{
    if (option == 'o')
        r->output = optarg;
    else if (option == 'a')
        r->lmin = tool_integer("--lmin", optarg, 0, COOTRT_SHT_MAX_DEGREE);
    else if (option == 'z')
        r->lmax = tool_integer("--lmax", optarg, 0, COOTRT_SHT_MAX_DEGREE);
    else if (option == 'n')
        r->norm = tool_choice("--norm", optarg, norm_words);
    else if (option == 'p')
        r->single = tool_choice("--precision", optarg, precision_words);
    else
        (strchr("dcre", option) ? take_points_option : take_grid_option)(r, option);
}

int main(int argc, char **argv)
{
    static const tool self = {"coot-sht", help, ":ho:", options};
    tool_start(&self);
    request r = {0};
    r.grid = r.norm = r.lmin = r.lmax = r.nlat = r.nlon = r.nside = r.iterations = NOT_GIVEN;
    bool given[128] = {0};
    for (int option; (option = tool_next_option(argc, argv)) != -1; given[option] = true)
        take_option(&r, option);
    if (optind == argc)
        tool_misuse("it needs a command: synth, analyze, eval or spectrum");

    int command = tool_choice("the command", argv[optind], command_words);
    for (const struct option *o = options; o->name; o++)
        if (given[o->val] && !strchr(commands[command].letters, o->val))
            tool_misuse("%s takes no --%s", argv[optind], o->name);
    if (argc - optind != 1 + commands[command].inputs || !(r.output || commands[command].prints))
        tool_misuse("%s needs %s", argv[optind], commands[command].needs);
    if (r.lmax != NOT_GIVEN && r.lmin > r.lmax)
        tool_misuse("--lmin %d is above --lmax %d", r.lmin, r.lmax);

    r.input = argv[optind + 1];
    r.points = argv[optind + 2];
    r.output = r.output ? r.output : "-";
    commands[command].run(&r);
    return tool_finish(true);
}
