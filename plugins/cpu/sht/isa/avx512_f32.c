#define REAL_BITS 32
#define STAGES stages_avx512_f32
#include "cpu/sht/isa/avx512.h"
