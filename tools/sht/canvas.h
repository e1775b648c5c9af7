/* An RGB picture that can carry numbers, and be written as a PNG. */
#ifndef COOTRT_TOOLS_SHT_CANVAS_H
#define COOTRT_TOOLS_SHT_CANVAS_H

#include <stdio.h>

typedef struct {
    unsigned char red, green, blue;
} colour;

typedef struct {
    int width, height;
    colour *pixels;
} canvas;

enum {
    GLYPH_HEIGHT = 7
};

#define BLACK ((colour){0, 0, 0})

/* A white one. */
canvas canvas_create(int width, int height);
void canvas_fill(canvas *c, int left, int top, int width, int height, colour paint);

/* Centres text at x, as far as the edges allow. It knows digits and ". - + e E". */
void canvas_label(canvas *c, int x, int top, int zoom, const char *text);

/* Writes it, and frees it. */
void canvas_finish(canvas *c, FILE *file);

#endif
