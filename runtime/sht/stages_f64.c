#define REAL_BITS 64
#include "sht/kernels/stages.h"
#include "sht/portable.h"

static const cootrt_entry entries[] = {STAGE_ENTRIES};
const cootrt_program stages_f64 = PROGRAM("sht f64", stages_source, entries, "REAL_BITS=64", NULL);
