/* Where the lanes of a group are, and how they read their elements.
 *
 * Lanes read a batch into their own memory, and only then compute with it. On a GPU that keeps many
 * loads in flight. On a CPU it takes dtypes and strides out of the arithmetic, so that each is
 * compiled once and not for every pair of them. */
#ifndef COOTRT_REDUCE_KERNELS_LANES_H
#define COOTRT_REDUCE_KERNELS_LANES_H

#include "array/kernels/number.h"
#include "kernel/dialect/maths.h"
#include "reduce/kernels/pass.h"

/* What elements become as they are read, and the dtypes that may. */
#ifndef REAL_BITS
typedef i64 value;
#define READS(type) ((type) >= TYPE_I32)
#elif REAL_BITS == 64
typedef f64 value;
#define READS(type) 1
#else
typedef f32 value;
#define READS(type) ((type) != TYPE_F64 && (type) != TYPE_C128)
#endif

/* A lane's own memory is an array of WIDTH, where it has the slot OWN. Host code serves every
 * operation and dtype, and a device compiles a program for each. */
#ifdef COOTRT_ON_CPU
#define WIDTH LANES
#define OWN lane
#define DEPTH 4
#define FOR_EACH(lane, count) EACH (lane, count)
#define UNROLL_ON_GPU
#define OPERATION (p->operation)
#define TYPE_OF(input) (p->types[input])
#else
#ifdef COOTRT_TURNS
#define WIDTH COOTRT_TURNS
#define OWN (lane / COOTRT_LONGEST_ROW)
#define FOR_EACH(lane, count) EACH (lane, count)
#else
#define WIDTH 1
#define OWN 0
#define FOR_EACH(lane, count) for (int lane = THREAD, due = lane < (count); due; due = 0)
#endif
#define DEPTH 8
#define UNROLL_ON_GPU UNROLL
#define TYPE_OF(input) ((input) ? Y_TYPE : X_TYPE)
#endif

#define PARTS_OF(type) ((type) == TYPE_C64 || (type) == TYPE_C128 ? 2 : 1)
#define PARTS PARTS_OF(TYPE_OF(0))

typedef struct {
    i64 piece, first_output;
    int lanes, length; /* the length of its piece */
    int row_step;      /* from a lane to the one below it */
    int adjacent[2];   /* whether the slots' elements follow each other in an input */
    int row[WIDTH];
    i64 in[2][WIDTH], index[WIDTH], out[WIDTH]; /* of a lane's first element */
} crew;

typedef struct {
    value at[DEPTH][WIDTH];
} strip;

typedef struct {
    strip parts[2];
} batch;

FUNCTION void advance(crew *c, int slot, const course *along, i64 steps)
{
    c->in[0][slot] += steps * along->in[0];
    c->in[1][slot] += steps * along->in[1];
    c->index[slot] += steps * along->index;
    c->out[slot] += steps * along->out;
}

FUNCTION void place_lane(const pass *p, crew *c, int slot, int row, i64 output)
{
    c->row[slot] = row;
    c->in[0][slot] = c->in[1][slot] = c->index[slot] = c->out[slot] = 0;
    advance(c, slot, &p->reduced, c->piece * p->piece_length + row);
    UNROLL_ON_GPU
    for (int axis = 0; axis < MOST_KEPT; axis++) {
        i64 length = p->kept[axis].length, rest = output < length ? 0 : output / length;
        advance(c, slot, &p->kept[axis], output - rest * length);
        if (rest == 0)
            break;
        output = rest;
    }
}

FUNCTION void place_crew(const pass *p, crew *c, i64 group)
{
    c->piece = group < p->blocks ? 0 : group / p->blocks;
    c->first_output = (group - c->piece * p->blocks) * p->columns;
    c->length = (int)MIN(p->piece_length, p->reduced.length - c->piece * p->piece_length);
    int columns = (int)MIN(p->columns, p->outputs - c->first_output);
    c->lanes = p->rows * columns;
    c->row_step = p->rows_first ? 1 : columns;
    c->adjacent[0] = c->adjacent[1] = 1;
    int run = p->rows_first ? p->rows : columns;
    FOR_EACH (lane, c->lanes) {
        int slow = lane < run ? 0 : lane / run, fast = lane - slow * run;
        place_lane(p, c, OWN, p->rows_first ? fast : slow,
                   c->first_output + (p->rows_first ? slow : fast));
        c->adjacent[0] &= c->in[0][OWN] == c->in[0][0] + OWN;
        c->adjacent[1] &= c->in[1][OWN] == c->in[1][0] + OWN;
    }
}

FUNCTION void read_element(GLOBAL const char *data, i64 i, int type, batch *b, int step, int slot)
{
    number n = load_number(data, i, type);
    b->parts[0].at[step][slot] = n.is_whole ? (value)n.whole : (value)n.re;
    if (PARTS_OF(type) == 2)
        b->parts[1].at[step][slot] = (value)n.im;
}

/* Reads from `start` on in the piece. Beyond its end stands `padding`, which changes no tally. */
FUNCTION void read_as(int type, const pass *p, const crew *c, int input, GLOBAL const char *data,
                      int start, value padding, batch *b)
{
    i64 stride = p->reduced.in[input];
    if (c->adjacent[input] && start + DEPTH * p->rows <= c->length) {
        UNROLL_ON_GPU
        for (int step = 0; step < DEPTH; step++) {
            i64 first = c->in[input][0] + (start + step * p->rows) * stride;
            FOR_EACH (lane, c->lanes)
                read_element(data, first + OWN, type, b, step, OWN);
        }
        return;
    }
    UNROLL_ON_GPU
    for (int step = 0; step < DEPTH; step++) {
        int passed = start + step * p->rows;
        FOR_EACH (lane, c->lanes) {
            if (passed + c->row[OWN] < c->length)
                read_element(data, c->in[input][OWN] + passed * stride, type, b, step, OWN);
            else
                b->parts[0].at[step][OWN] = b->parts[PARTS_OF(type) - 1].at[step][OWN] = padding;
        }
    }
}

FUNCTION void read_batch(const pass *p, const crew *c, int input, GLOBAL const char *data,
                         int start, value padding, batch *b)
{
#ifdef COOTRT_ON_CPU
    /* Unrolled, so that each dtype has loops of its own. A y is never an integer. */
    UNROLL
    for (int type = TYPE_F32; type <= TYPE_U8; type++)
        if (READS(type) && (input == 0 || type <= TYPE_C128) && type == TYPE_OF(input))
            read_as(type, p, c, input, data, start, padding, b);
#else
    read_as(TYPE_OF(input), p, c, input, data, start, padding, b);
#endif
#ifdef REAL_BITS
    if (PARTS_OF(TYPE_OF(input)) == 2 && p->conjugated[input]) {
        UNROLL_ON_GPU
        for (int step = 0; step < DEPTH; step++)
            FOR_EACH (lane, c->lanes)
                b->parts[1].at[step][OWN] = -b->parts[1].at[step][OWN];
    }
#endif
}

#endif
