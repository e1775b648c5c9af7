/* The calls that NVRTC and hiprtc have in common. Any source compiles, unless it ends in an #error.
 */
#include "gpu.h"

#include <string.h>

enum {
    INTERNAL_ERROR = 11,
    COMPILATION_ERROR = 6
};

#define ENTER_COMPILER() UNLESS(fate_of(__func__, NO_CARD) ? INTERNAL_ERROR : 0)

static const char code[] = "\177ELF";

gpu_result PICK(nvrtcCreateProgram, hiprtcCreateProgram)(gpu_source *source, const char *text,
                                                         const char *name, int count,
                                                         gpu_words headers, gpu_words names)
{
    ENTER_COMPILER();
    *source = make(FAKE_SOURCE, NO_CARD, log_of(text), strlen(log_of(text)));
    return 0;
}

static const char *problem;

gpu_result PICK(nvrtcCompileProgram, hiprtcCompileProgram)(gpu_source source, int count,
                                                           gpu_words options)
{
    problem = "";
    ENTER_COMPILER();
    problem = alive(source, FAKE_SOURCE)->data;
    problem = *problem ? problem : compile_problem(count, options);
    return *problem ? COMPILATION_ERROR : 0;
}

gpu_result give_text(const char *entry, gpu_source source, const char *text, char *given,
                     size_t *size)
{
    alive(source, FAKE_SOURCE);
    if (fate_of(entry, NO_CARD))
        return INTERNAL_ERROR;
    if (given)
        memcpy(given, text, strlen(text) + 1);
    if (size)
        *size = strlen(text) + 1;
    return 0;
}

TEXT_CALLS(PICK(nvrtcGetProgramLogSize, hiprtcGetProgramLogSize),
           PICK(nvrtcGetProgramLog, hiprtcGetProgramLog), problem)
TEXT_CALLS(PICK(nvrtcGetCUBINSize, hiprtcGetCodeSize), PICK(nvrtcGetCUBIN, hiprtcGetCode), code)

gpu_result PICK(nvrtcDestroyProgram, hiprtcDestroyProgram)(gpu_source *source)
{
    release(*source, FAKE_SOURCE);
    ENTER_COMPILER();
    return 0;
}
