#define REAL_BITS 64
#define STAGES stages_neon_f64
#include "cpu/sht/isa/neon.h"
