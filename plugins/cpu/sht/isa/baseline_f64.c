#define REAL_BITS 64
#define STAGES stages_baseline_f64
#include "cpu/sht/isa/baseline.h"
