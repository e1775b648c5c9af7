#define REAL_BITS 32
#define STAGES stages_baseline_f32
#include "cpu/sht/isa/baseline.h"
