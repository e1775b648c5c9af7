/* NVRTC or hiprtc, behind the disk cache. */
#ifndef COOTRT_GPU_COMPILER_H
#define COOTRT_GPU_COMPILER_H

#include "api.h" /* the plugin's */
#include "common/library.h"

#define COMPILER_NAME PICK("NVRTC", "hiprtc")

typedef struct {
    library library;
    compiler_functions call;
    int major, minor;
} compiler;

/* How to compile for a card. */
typedef struct {
    const compiler *compiler;
    int driver_version;
    char option[128]; /* that names the architecture */
    gpu_result (*code_size)(gpu_source, size_t *);
    gpu_result (*code)(gpu_source, char *);
} target;

/* The folders are as for library_open. */
bool compiler_open(compiler *c, const char *soname, const char *first, const char *last);

/* Gives `take` the program's code, which a zero byte ends. */
cootrt_status compiler_run(const cootrt_host *host, const target *t,
                           const cootrt_plugin_program *program, cootrt_code_callback *take,
                           void *user);

/* A compiler that cannot compile must not make a card look usable. */
bool compiler_works(const cootrt_host *host, const target *t, char *problem, size_t size);

#endif
