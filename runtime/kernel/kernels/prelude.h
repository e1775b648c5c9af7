/* What comes before a user's portable source. Companions come first, to be part of KERNEL. */
#include "kernel/dialect/companion.h"

#include "kernel/dialect/atomic.h"
#include "kernel/dialect/maths.h"
