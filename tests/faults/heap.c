/* It passes each call on to the next allocator, which may be a sanitizer's. */
#define _GNU_SOURCE
#include "heap.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

#define CALLER __builtin_return_address(0)

/* The loader may allocate while it looks for the allocator, and bears a failure. */
#define NEXT(name, ...)                                                                            \
    static __typeof__(name) *next;                                                                 \
    static _Thread_local bool looking;                                                             \
    if (!next && !looking) {                                                                       \
        looking = true;                                                                            \
        *(void **)&next = dlsym(RTLD_NEXT, #name);                                                 \
    }                                                                                              \
    if (!next)                                                                                     \
    return __VA_ARGS__

static _Thread_local bool (*is_fated)(void);
static _Thread_local int count;
static void *blocks[4096];

void heap_watch(bool (*fails)(void))
{
    is_fated = fails;
}

int heap_blocks(void)
{
    return count;
}

/* The program itself holds the library if that is static. */
static int is_our_file(struct dl_phdr_info *file, size_t size, void *address)
{
    static const char *const ours[] = {"/libcootrt.", "/plugins-", "/fake.so", "/libc.",
                                       "/libinih"};
    bool named = !*file->dlpi_name;
    for (size_t i = 0; i < sizeof ours / sizeof *ours; i++)
        named = named || strstr(file->dlpi_name, ours[i]);
    for (const ElfW(Phdr) *p = file->dlpi_phdr; named && p < file->dlpi_phdr + file->dlpi_phnum;
         p++)
        if (p->p_type == PT_LOAD && (size_t)address - file->dlpi_addr - p->p_vaddr < p->p_memsz)
            return 1;
    return 0;
}

static bool is_watched(void *caller)
{
    return is_fated && dl_iterate_phdr(is_our_file, caller);
}

static bool fails(void *caller)
{
    bool fated = is_watched(caller) && is_fated();
    errno = fated ? ENOMEM : errno;
    return fated;
}

static void *noted(void *block, void *caller)
{
    if (block && is_watched(caller) && count < (int)(sizeof blocks / sizeof *blocks))
        blocks[count++] = block;
    return block;
}

static void forget(const void *block)
{
    for (int i = count - 1; block && i >= 0; i--)
        if (blocks[i] == block) {
            blocks[i] = blocks[--count];
            return;
        }
}

void *malloc(size_t size)
{
    NEXT(malloc, NULL);
    return fails(CALLER) ? NULL : noted(next(size), CALLER);
}

void *calloc(size_t items, size_t size)
{
    NEXT(calloc, NULL);
    return fails(CALLER) ? NULL : noted(next(items, size), CALLER);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    NEXT(aligned_alloc, NULL);
    return fails(CALLER) ? NULL : noted(next(alignment, size), CALLER);
}

int posix_memalign(void **block, size_t alignment, size_t size)
{
    NEXT(posix_memalign, ENOMEM);
    int result = fails(CALLER) ? ENOMEM : next(block, alignment, size);
    noted(result ? NULL : *block, CALLER);
    return result;
}

void *realloc(void *block, size_t size)
{
    NEXT(realloc, NULL);
    if (fails(CALLER))
        return NULL;
    forget(block);
    return noted(next(block, size), CALLER);
}

void free(void *block)
{
    NEXT(free, );
    forget(block);
    next(block);
}
