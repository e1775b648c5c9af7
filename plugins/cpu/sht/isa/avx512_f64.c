#define REAL_BITS 64
#define STAGES stages_avx512_f64
#include "cpu/sht/isa/avx512.h"
