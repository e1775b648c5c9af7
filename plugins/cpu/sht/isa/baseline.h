/* Whatever the compiler makes of 16-byte vectors: SSE2 on x86-64. An instruction set is these four
 * macros; vectors.h names a few more that it may define. */
#define TARGET
#define VECTOR_BYTES 16
#ifdef __x86_64__
#define REGISTERS 16
#else
#define REGISTERS 32
#endif
#define MULTIPLY_ADD(a, b, c) ((a) * (b) + (c))

#include "cpu/sht/instance.h"
