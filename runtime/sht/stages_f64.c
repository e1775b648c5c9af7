#define REAL_BITS 64
#include "sht/kernels/stages.h"
#include "sht/portable.h"

static const kernel_entry entries[] = {STAGE_ENTRIES, {0}};
const program stages_f64 = {"sht f64", "#define REAL_BITS 64\n", stages_source, entries, 0};
