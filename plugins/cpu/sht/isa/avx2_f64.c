#define REAL_BITS 64
#define STAGES stages_avx2_f64
#include "cpu/sht/isa/avx2.h"
