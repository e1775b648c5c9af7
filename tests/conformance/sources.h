/* The files of kernels/, as a user would build them. */
#ifndef COOTRT_TESTS_SOURCES_H
#define COOTRT_TESTS_SOURCES_H

#include "conformance/suite.h"

extern const unsigned char typed_source[], plain_source[], native_source[], native_opencl_source[];

/* With one definition, or none. */
static inline cootrt_status try_build(const void *source, const char *definition, int language,
                                      cootrt_program **program)
{
    cootrt_program_desc desc = {.struct_size = sizeof desc,
                                .source = source,
                                .name = "mine.c",
                                .definitions = (const char *[]){definition, NULL},
                                .language = language};
    return cootrt_program_build(context, &desc, program);
}

static inline cootrt_program *build(const void *source, const char *definition)
{
    cootrt_program *program = NULL;
    OK(try_build(source, definition, COOTRT_LANGUAGE_PORTABLE, &program));
    return program;
}

static inline const cootrt_kernel *kernel_of(cootrt_program *program, const char *name)
{
    const cootrt_kernel *kernel = NULL;
    OK(cootrt_program_kernel(program, name, &kernel));
    return kernel;
}

/* A CPU without a C compiler cannot build them, and says so. */
static inline void need_a_compiler(void)
{
    static bool known, lacking;
    cootrt_program *program = NULL;
    if (!known)
        lacking =
            try_build("", NULL, COOTRT_LANGUAGE_PORTABLE, &program) == COOTRT_ERROR_UNSUPPORTED &&
            strstr(cootrt_last_error(), "C compiler");
    known = true;
    cootrt_program_destroy(program);
    SKIP_UNLESS(!lacking, "has no C compiler for a user's kernels");
}

#endif
