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

/* A card's identity where its drivers agree on no UUID: its place on the PCI bus. */
static inline void identify_by_address(unsigned domain, unsigned bus, unsigned device,
                                       unsigned function, uint8_t uuid[16])
{
    const uint32_t words[4] = {1 + domain, bus, device, function};
    memcpy(uuid, words, sizeof words);
}

/* For memory whose handle is a pointer, of the host or of a card. */
static inline void *pointer_to(cootrt_memory memory)
{
    return memory.handle ? (char *)memory.handle + memory.offset : NULL;
}

/* Fills a struct of the runtime's from ours, as far as both reach. */
static inline void give_sized(void *theirs, const void *ours)
{
    size_t their_size = *(size_t *)theirs, our_size = *(const size_t *)ours;
    memcpy(theirs, ours, their_size < our_size ? their_size : our_size);
    *(size_t *)theirs = their_size;
}

#endif
