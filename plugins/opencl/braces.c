/* Finds `KERNEL(…) {` outside comments and literals. Only the brace changes, so the compiler's
 * lines and columns stay true. A brace that is missed here is a compile error, never a wrong
 * result. */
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

static bool is_kernel_macro(const char *at)
{
    static const char *const names[] = {"KERNEL", "KERNEL_2D", "KERNEL_3D"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strspn(at, WORD_LETTERS) == strlen(names[i]) &&
            strncmp(at, names[i], strlen(names[i])) == 0)
            return true;
    return false;
}

void blank_kernel_braces(char *source)
{
    for (char *at = past_space(source); *at;) {
        bool is_kernel = is_kernel_macro(at);
        at = next_token(at);
        if (!is_kernel || *at != '(')
            continue;
        int depth = 0;
        do {
            depth += (*at == '(') - (*at == ')');
            at = next_token(at);
        } while (*at && depth > 0);
        if (*at == '{')
            *at = ' ';
    }
}
