#define REAL_BITS 32
#define STAGES stages_neon_f32
#include "cpu/sht/isa/neon.h"
