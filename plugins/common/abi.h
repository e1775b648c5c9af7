/* A plugin's side of the rules that let it meet an older or a newer runtime. */
#ifndef COOTRT_PLUGINS_ABI_H
#define COOTRT_PLUGINS_ABI_H

#include <cootrt/plugin.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* Returns early on failure; for functions that have nothing to undo. */
#define REQUIRE(call)                                                                              \
    do {                                                                                           \
        cootrt_status required = (call);                                                           \
        if (required != COOTRT_OK)                                                                 \
            return required;                                                                       \
    } while (0)

static inline cootrt_status check_abi(const cootrt_host *host, int32_t oldest, int32_t newest)
{
    if (oldest <= COOTRT_PLUGIN_ABI && COOTRT_PLUGIN_ABI <= newest)
        return COOTRT_OK;
    return host->fail(COOTRT_ERROR_UNSUPPORTED, "it speaks plugin ABI %d, and the runtime %d to %d",
                      COOTRT_PLUGIN_ABI, oldest, newest);
}

static inline cootrt_status fail_host_memory(const cootrt_host *host)
{
    host->fail(COOTRT_ERROR_MEMORY, "out of host memory");
    return COOTRT_ERROR_MEMORY;
}

/* Fills a struct of the runtime's from ours, as far as both reach. */
static inline void give_sized(void *theirs, const void *ours)
{
    size_t their_size = *(size_t *)theirs, our_size = *(const size_t *)ours;
    memcpy(theirs, ours, their_size < our_size ? their_size : our_size);
    *(size_t *)theirs = their_size;
}

#endif
