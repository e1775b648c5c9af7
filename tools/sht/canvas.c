#include "sht/canvas.h"

#include "common/tool.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    GLYPH_WIDTH = 6
};

static const char letters[] = "0123456789.-+eE";
static const char *const glyphs[GLYPH_HEIGHT] = {
    " ###    #    ###  ####     #  #####  ###  #####  ###   ###                          ##### ",
    "#   #  ##   #   #     #   ##  #     #         # #   # #   #               #         #     ",
    "#   #   #       #     #  # #  ####  #        #  #   # #   #               #    ###  #     ",
    "#   #   #      #   ###  #  #      # ####    #    ###   ####       ##### ##### #   # ####  ",
    "#   #   #     #       # #####     # #   #   #   #   #     #               #   ##### #     ",
    "#   #   #    #        #    #  #   # #   #   #   #   #     #  ##           #   #     #     ",
    " ###   ###  ##### ####     #   ###   ###    #    ###   ###   ##                ###  ##### ",
};

canvas canvas_create(int width, int height)
{
    canvas c = {width, height, tool_calloc((size_t)width * (size_t)height, sizeof(colour))};
    canvas_fill(&c, 0, 0, width, height, (colour){255, 255, 255});
    return c;
}

void canvas_fill(canvas *c, int left, int top, int width, int height, colour paint)
{
    for (int y = top < 0 ? 0 : top; y < top + height && y < c->height; y++)
        for (int x = left < 0 ? 0 : left; x < left + width && x < c->width; x++)
            c->pixels[(size_t)y * (size_t)c->width + (size_t)x] = paint;
}

void canvas_label(canvas *c, int x, int top, int zoom, const char *text)
{
    int width = (int)strlen(text) * GLYPH_WIDTH * zoom, left = x - width / 2;
    left = left + width > c->width - zoom ? c->width - zoom - width : left;
    left = left < zoom ? zoom : left;
    for (; *text; text++, left += GLYPH_WIDTH * zoom) {
        const char *letter = strchr(letters, *text);
        for (int row = 0; letter && row < GLYPH_HEIGHT; row++)
            for (int column = 0; column < GLYPH_WIDTH; column++)
                if (glyphs[row][(letter - letters) * GLYPH_WIDTH + column] == '#')
                    canvas_fill(c, left + column * zoom, top + row * zoom, zoom, zoom, BLACK);
    }
}

void canvas_finish(canvas *c, FILE *file)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)c->width,
                       .height = (png_uint_32)c->height,
                       .format = PNG_FORMAT_RGB};
    if (!png_image_write_to_stdio(&image, file, 0, c->pixels, 0, NULL))
        tool_fail("cannot write the picture: %s", image.message);
    free(c->pixels);
}
