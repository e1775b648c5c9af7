#include "sht/map.h"

#include "common/tool.h"
#include "sht/canvas.h"
#include "sht/npy.h"

#include <math.h>

enum {
    NARROWEST = 720,
    WIDEST = 8640,
    STOPS = 5,
    LEGEND_ROWS = 38 /* at zoom 1 */
};

/* A field of both signs gets blues below zero and earth tones above, which meet in an edge, so
 * that the zero contour shows: on a relief, that is the coast. Any other runs from dark to light.
 */
static const colour below_zero[STOPS] = {
    {8, 24, 72}, {20, 64, 136}, {48, 116, 184}, {112, 172, 216}, {196, 224, 240}};
static const colour above_zero[STOPS] = {
    {244, 232, 168}, {232, 168, 80}, {200, 100, 44}, {148, 44, 32}, {80, 12, 24}};
static const colour one_sign[STOPS] = {
    {48, 16, 88}, {56, 84, 144}, {36, 148, 140}, {112, 200, 96}, {250, 232, 64}};

static bool has_both_signs(range r)
{
    return fmin(-r.low, r.high) > 0.01 * (r.high - r.low);
}

static unsigned char mix(unsigned char a, unsigned char b, double share)
{
    return (unsigned char)lround(a + share * (b - a));
}

static colour along(const colour stops[STOPS], double share)
{
    double place = fmin(fmax(share, 0), 1) * (STOPS - 1);
    int i = (int)fmin(place, STOPS - 2);
    colour a = stops[i], b = stops[i + 1];
    return (colour){mix(a.red, b.red, place - i), mix(a.green, b.green, place - i),
                    mix(a.blue, b.blue, place - i)};
}

static colour colour_of(double value, range r)
{
    if (!has_both_signs(r))
        return along(one_sign, r.high > r.low ? (value - r.low) / (r.high - r.low) : 0.5);
    return value < 0 ? along(below_zero, 1 - value / r.low) : along(above_zero, value / r.high);
}

static void draw_tick(canvas *c, int x, int top, int zoom, const char *label)
{
    canvas_fill(c, x - zoom / 2, top, zoom, 2 * zoom, BLACK);
    canvas_label(c, x, top + 3 * zoom, zoom, label);
}

static void draw_longitudes(canvas *c, int top, int zoom)
{
    const char *const labels[] = {"0E", "90E", "180E", "270E", "360E"};
    for (int i = 0; i < COUNT_OF(labels); i++)
        draw_tick(c, i * (c->width - 1) / 4, top, zoom, labels[i]);
}

static void draw_colour_bar(canvas *c, int top, int zoom, range r)
{
    int left = c->width / 6, width = c->width - 2 * left, bottom = top + 8 * zoom;
    double span = r.high - r.low;
    for (int x = 0; x < width; x++)
        canvas_fill(c, left + x, top, 1, bottom - top,
                    colour_of(r.low + span * x / (width - 1), r));

    /* Enough digits to tell the ends apart, also far from zero. */
    int digits = span > 0 ? 4 + (int)fmin(8, fmax(0, log10(fmax(-r.low, r.high) / span))) : 4;
    for (int end = 0; end < 2; end++) {
        char label[32];
        snprintf(label, sizeof label, "%.*g", digits, end ? r.high : r.low);
        draw_tick(c, left + end * (width - 1), bottom, zoom, label);
    }
    if (fmin(-r.low, r.high) > 0.15 * span)
        draw_tick(c, left + (int)(-r.low / span * (width - 1)), bottom, zoom, "0");
}

void map_write(FILE *file, cootrt_array grid, range values)
{
    /* A point gets whole pixels, unless the grid is huge or far from the map's 2:1 shape. */
    int64_t nlat = grid.shape[0], nlon = grid.shape[1];
    int64_t repeat = (NARROWEST + nlon - 1) / nlon;
    int width = (int)(nlon > WIDEST ? WIDEST : nlon * repeat);
    bool fits = fabs((double)(nlat * repeat) / width - 0.5) < 0.05;
    int height = fits ? (int)(nlat * repeat) : width / 2, zoom = 1 + width / NARROWEST;

    canvas c = canvas_create(width, height + LEGEND_ROWS * zoom);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            double value = element(grid, y * nlat / height * nlon + x * nlon / width);
            canvas_fill(&c, x, y, 1, 1, colour_of(value, values));
        }
    draw_longitudes(&c, height, zoom);
    draw_colour_bar(&c, height + 15 * zoom, zoom, values);
    canvas_finish(&c, file);
}
