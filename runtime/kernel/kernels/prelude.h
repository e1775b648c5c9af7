/* What comes before a user's portable source. The checks come first, to be part of the dialect. */
#include "kernel/dialect/companion.h"

/* A section or a barrier inside a section would mean one thing on a CPU and another on a GPU. A
 * section hides this constant behind a char, and then the complaint is an array of size −1. */
enum {
    cootrt_level
};
#define COOTRT_OUTERMOST(complaint)                                                                \
    for (char complaint[sizeof cootrt_level > 1 ? 1 : -1], cootrt_level = sizeof complaint;        \
         cootrt_level; cootrt_level = 0)

#include "kernel/dialect/atomic.h"
#include "kernel/dialect/maths.h"
#include "kernel/dialect/promotion.h"
