/* Usage: fuzz_TARGET RUNS [SEED]
 * Runs a target on its samples with a few random edits each. */
#define _POSIX_C_SOURCE 200809L
#include "inputs/fuzz/fuzz.h"
#include "support/check.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static uint64_t seed;
static char input[4096];
static int size, counts[2];

/* What parsers trip over. */
static const bytes words[] = {
    BYTES("\0"),    BYTES("\n"),       BYTES("\r"),          BYTES("\t\t"),
    BYTES(" "),     BYTES(","),        BYTES(";"),           BYTES("\""),
    BYTES("'"),     BYTES("#"),        BYTES("-"),           BYTES("."),
    BYTES("0"),     BYTES("16384"),    BYTES("2147483648"),  BYTES("9223372036854775807"),
    BYTES("1e999"), BYTES("nan"),      BYTES("%n%s"),        BYTES("\xEF\xBB\xBF"),
    BYTES("\xFF"),  BYTES("\xC2\xA0"), BYTES("\xE2\x88\x92")};

void fuzz_count(bool accepted)
{
    counts[accepted]++;
}

static void show_input(int number)
{
    static const char before[] = "The input is between the lines:\n----\n", after[] = "\n----\n";
    bool shown = write(2, before, sizeof before - 1) > 0 && write(2, input, (size_t)size) >= 0 &&
                 write(2, after, sizeof after - 1) > 0;
    _exit(shown ? 1 : 2);
}

static bytes random_sample(void)
{
    int count = 1;
    while (fuzz_samples[count].data)
        count++;
    bytes sample = fuzz_samples[random_below(&seed, count)];
    REQUIRE(sample.data);
    return sample;
}

static bytes random_piece(bytes whole)
{
    int start = random_below(&seed, (int)whole.size), rest = (int)whole.size - start;
    return (bytes){whole.data + start, 1 + (size_t)random_below(&seed, rest < 16 ? rest : 16)};
}

static void splice(int at, int removed, bytes added)
{
    int grown = size - removed + (int)added.size;
    if (at + removed > size || grown > (int)sizeof input)
        return;
    memmove(input + at + added.size, input + at + removed, (size_t)(size - at - removed));
    memcpy(input + at, added.data, added.size);
    size = grown;
}

static void edit(void)
{
    int at = random_below(&seed, size + 1), kind = random_below(&seed, 16);
    char byte = (char)random_bits(&seed);
    bytes piece = random_piece(random_sample()), nothing = {"", 0};
    if (kind == 0)
        size = at;
    else if (kind == 1)
        for (int times = random_below(&seed, 300); times > 0; times--)
            splice(at, 0, piece);
    else if (kind < 4)
        splice(at, 1, (bytes){&byte, 1});
    else if (kind < 7)
        splice(at, 1 + random_below(&seed, 4), nothing);
    else if (kind < 10)
        splice(at, 1, (bytes){piece.data, 1});
    else
        splice(at, random_below(&seed, 2),
               kind < 13 ? piece : words[random_below(&seed, COUNT_OF(words))]);
}

/* From a block of the exact size, so that a sanitizer sees a read past the end. */
static void run(bytes sample, int edits)
{
    size = 0;
    splice(0, 0, sample);
    while (edits-- > 0)
        edit();
    uint8_t *data = malloc(size ? (size_t)size : 1);
    REQUIRE(data);
    LLVMFuzzerTestOneInput(memcpy(data, input, (size_t)size), (size_t)size);
    free(data);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    long runs = strtol(argv[1], NULL, 10);
    seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    signal(SIGABRT, show_input);
    for (const bytes *sample = fuzz_samples; sample->data; sample++) {
        run(*sample, 0);
        REQUIRE(counts[false] == 0);
    }
    for (long i = 0; i < runs; i++) {
        bytes sample = random_sample();
        run(sample, 1 + random_below(&seed, 4));
    }
    printf("%d inputs accepted, %d refused\n", counts[true], counts[false]);
    return counts[true] < runs / 100 || counts[false] < runs / 100;
}
