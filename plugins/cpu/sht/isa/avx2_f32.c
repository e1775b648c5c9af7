#define REAL_BITS 32
#define STAGES stages_avx2_f32
#include "cpu/sht/isa/avx2.h"
