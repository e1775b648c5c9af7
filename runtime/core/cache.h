/* The disk cache of compiled code, as plugin.h describes it. No failure here is an error. */
#ifndef COOTRT_CORE_CACHE_H
#define COOTRT_CORE_CACHE_H

#include <cootrt/plugin.h>

int32_t cache_load(const cootrt_plugin_program *program, const char *toolchain,
                   cootrt_code_callback *take, void *user);
void cache_store(const cootrt_plugin_program *program, const char *toolchain, const void *code,
                 int64_t size);

#endif
