#define REAL_BITS 32
#include "sht/kernels/stages.h"
#include "sht/portable.h"

static const kernel_entry entries[] = {STAGE_ENTRIES, {0}};
const program stages_f32 = {"sht f32", "#define REAL_BITS 32\n", stages_source, entries, 0};
