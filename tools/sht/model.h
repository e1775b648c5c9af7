/* Real coefficients C_lm and S_lm with no Condon-Shortley phase, as files have them. */
#ifndef COOTRT_TOOLS_SHT_MODEL_H
#define COOTRT_TOOLS_SHT_MODEL_H

#include "sht/input.h"

#include <cootrt/cootrt.h>
#include <stdio.h>

typedef struct {
    double c, s;
    long line; /* that gave it; 0 if none did */
} term;

typedef struct {
    int lmax, room; /* the highest degree that it has, and that it has memory for */
    term *terms;
    double radius; /* of reference, in the file's unit; 0 if it gives none */
    cootrt_sht_norm norm;
    bool converted; /* to that norm, from a file of unnormalised coefficients */
} model;

#define EMPTY_MODEL ((model){.lmax = -1, .room = -1, .norm = COOTRT_NORM_FOUR_PI})

extern const char *const norm_words[]; /* by cootrt_sht_norm */

/* The model grows to have it. */
term *model_term(model *mo, int l, int m);

/* To and from the library's packing, q = C − iS. Packing leaves out the degrees below lmin. */
void model_pack(const model *mo, const cootrt_sht *plan, int lmin, double (*q)[2]);
model model_unpack(const cootrt_sht *plan, double (*q)[2]);

/* Fills an empty model from text or .npy, passing over degrees above wanted_lmax unless that is
 * negative. */
void model_read(input *in, int wanted_lmax, model *mo);

/* A .npy array [2, lmax + 1, lmax + 1] of C and S, which is SHTOOLS's layout. */
void model_write_npy(FILE *file, model *mo);

/* Text, in text.c. */
void model_read_text(input *in, int wanted_lmax, model *mo);
void model_write_text(FILE *file, model *mo);

#endif
