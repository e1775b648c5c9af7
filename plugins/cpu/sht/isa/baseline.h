/* Whatever the compiler makes of 16-byte vectors: SSE2 on x86-64.
 *
 * An instruction set is these four macros. VECTORS is how many a block has: each takes seven
 * registers, and two are needed to hide the latency of the recurrence. */
#define TARGET
#define VECTOR_BYTES 16
#define VECTORS 2
#define MULTIPLY_ADD(a, b, c) ((a) * (b) + (c))

#include "cpu/sht/instance.h"
