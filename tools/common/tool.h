/* What the tools share: their common options, their messages and their exit codes. */
#ifndef COOTRT_TOOLS_TOOL_H
#define COOTRT_TOOLS_TOOL_H

#include <cootrt/cootrt.h>
#include <getopt.h>
#include <stdbool.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define ENDS_TOOL __attribute__((noreturn, format(printf, 1, 2)))

/* The end of every tool's table of long options. */
#define COMMON_OPTIONS                                                                             \
    {"backend", required_argument, NULL, 'B'}, {"help", no_argument, NULL, 'h'},                   \
        {"version", no_argument, NULL, 'V'},                                                       \
    {                                                                                              \
        0                                                                                          \
    }

#define COMMON_HELP                                                                                \
    "  --backend SELECTOR   auto, gpu, gpu:N, BACKEND or BACKEND:N, or a list of them\n"           \
    "  --help, --version\n"

typedef struct {
    const char *name, *help;
    const char *short_options; /* as for getopt, starting with ":h" */
    const struct option *options;
} tool;

/* Comes first. From here on the library's warnings go to standard error. */
void tool_start(const tool *t);

/* The tool's next own option, or -1. It deals with the common ones and with mistakes. */
int tool_next_option(int argc, char **argv);

/* What --backend gave, or NULL. */
const char *tool_selector(void);

void tool_fail(const char *format, ...) ENDS_TOOL;   /* exits with 1 */
void tool_misuse(const char *format, ...) ENDS_TOOL; /* exits with 2 */

void tool_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Fails with the library's message. */
void tool_check(cootrt_status status);

/* Zeroed memory, or the end of the tool. */
void *tool_calloc(size_t count, size_t size);

/* The exit status for work that went as `succeeded` says, once its output has been written. */
int tool_finish(bool succeeded);

/* An option's value; anything else is misuse. A choice gives its place among NULL-ended words. */
int tool_integer(const char *option, const char *text, int least, int most);
int tool_choice(const char *option, const char *text, const char *const *words);

extern const char *const grid_words[];      /* by cootrt_sht_grid */
extern const char *const precision_words[]; /* f64, f32 */

double tool_seconds(void);

#endif
