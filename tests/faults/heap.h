/* The malloc family of the whole process. It watches what the library and its plugins allocate,
 * also through the C library, and leaves the loader, drivers and vendor libraries alone. */
#ifndef COOTRT_TESTS_HEAP_H
#define COOTRT_TESTS_HEAP_H

#include <stdbool.h>

/* From now on, each such allocation of this thread fails if the function says so. */
void heap_watch(bool (*fails)(void));

/* Those that have not been freed. */
int heap_blocks(void);

#endif
