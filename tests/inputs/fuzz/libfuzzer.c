/* Stands in for driver.c under libFuzzer, and hands that the samples. */
#include "inputs/fuzz/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    static const bytes *next = fuzz_samples;
    if (!next->data || next->size > room)
        return LLVMFuzzerMutate(data, size, room);
    memcpy(data, next->data, next->size);
    return next++->size;
}

void fuzz_count(bool accepted)
{
}
