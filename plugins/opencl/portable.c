/* What the dialect's macros cannot do for OpenCL C. Characters are only blanked, and never in a
 * comment or a literal, so the compiler's lines and columns stay true. */
#include "opencl/opencl.h"

#define WORD_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/* Past blanks, comments and the backslashes that join lines. */
static char *past_space(char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n\f\v\\");
        char *end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
        if (end)
            at = end + 2;
        else if (strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\n");
        else
            return at;
    }
}

/* The token after the word, literal or sign at `at`. */
static char *next_token(char *at)
{
    size_t word = strspn(at, WORD_LETTERS);
    if (word > 0 || (*at != '"' && *at != '\''))
        return past_space(at + (word ? word : *at != '\0'));
    char quote = *at++;
    for (; *at && *at != quote && *at != '\n'; at++)
        at += at[0] == '\\' && at[1];
    return past_space(at + (*at == quote));
}

static bool is_word(const char *at, const char *word)
{
    return strspn(at, WORD_LETTERS) == strlen(word) && strncmp(at, word, strlen(word)) == 0;
}

/* The macro opens the body itself; the dialect's gpu.h says why. A brace that is missed here is a
 * compile error, never a wrong result. */
static void blank_brace(char *parameters)
{
    char *at = parameters;
    int depth = 0;
    do {
        depth += (*at == '(') - (*at == ')');
        at = next_token(at);
    } while (*at && depth > 0);
    if (*at == '{')
        *at = ' ';
}

/* 1ULL becomes 1UL. */
static void shorten_suffix(char *number)
{
    char *end = number + strspn(number, WORD_LETTERS), *first = number + strcspn(number, "lL");
    if (first + 1 < end && first[1] == *first) {
        memmove(first, first + 1, (size_t)(end - first - 1));
        end[-1] = ' ';
    }
}

/* In OpenCL C a long has 64 bits, and a long long, where it is allowed at all, 128. */
void adapt_portable_source(char *source)
{
    for (char *at = past_space(source), *next; *at; at = next) {
        next = next_token(at);
        if (*next == '(' &&
            (is_word(at, "KERNEL") || is_word(at, "KERNEL_2D") || is_word(at, "KERNEL_3D")))
            blank_brace(next);
        else if (is_word(at, "long") && is_word(next, "long"))
            memset(at, ' ', strlen("long"));
        else if (*at >= '0' && *at <= '9')
            shorten_suffix(at);
    }
}
