#define REAL_BITS 32
#include "sht/kernels/stages.h"
#include "sht/portable.h"

static const cootrt_plugin_kernel entries[] = {STAGE_ENTRIES};
const cootrt_plugin_program stages_f32 =
    PROGRAM("sht f32", stages_source, entries, "REAL_BITS=32", NULL);
