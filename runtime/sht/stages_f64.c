#define REAL_BITS 64
#include "sht/kernels/stages.h"
#include "sht/portable.h"

static const cootrt_plugin_kernel entries[] = {STAGE_ENTRIES};
const cootrt_plugin_program stages_f64 =
    PROGRAM("sht f64", stages_source, entries, "REAL_BITS=64", NULL);
