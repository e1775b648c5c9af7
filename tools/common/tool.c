#define _POSIX_C_SOURCE 200809L
#include "common/tool.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

const char *const grid_words[] = {"gauss", "cc", "fejer", "dh", "octahedral", "healpix", NULL};
const char *const precision_words[] = {"f64", "f32", NULL};

static const tool *current;
static const char *selector;

/* The settings are read at several steps, and one warning about them is enough. */
static void print_log(cootrt_log_level level, const char *message, void *user)
{
    static char warned[1 << 16];
    if (level != COOTRT_LOG_WARN) {
        fprintf(stderr, "%s: %s\n", current->name, message);
    } else if (!strstr(warned, message)) {
        size_t used = strlen(warned);
        snprintf(warned + used, sizeof warned - used, "%s\n", message);
        tool_warn("%s", message);
    }
}

void tool_start(const tool *t)
{
    current = t;
    cootrt_set_log_callback(print_log, NULL);
}

/* getopt takes an abbreviation, which a later release's new option could make ambiguous. */
static int next_spelled_out(int argc, char **argv)
{
    int index = -1;
    int option = getopt_long(argc, argv, current->short_options, current->options, &index);
    if (index < 0)
        return option;
    const char *typed = argv[optind - 1 - (optarg == argv[optind - 1])];
    const char *name = current->options[index].name;
    int length = (int)strcspn(typed, "=");
    if (length != 2 + (int)strlen(name))
        tool_misuse("there is no option %.*s; the nearest is --%s", length, typed, name);
    return option;
}

int tool_next_option(int argc, char **argv)
{
    for (;;) {
        int option = next_spelled_out(argc, argv);
        switch (option) {
        case 'B':
            selector = optarg;
            break;
        case 'h':
            fputs(current->help, stdout);
            exit(tool_finish(true));
        case 'V':
            printf("%s %s\n", current->name, cootrt_version());
            exit(tool_finish(true));
        case ':':
            tool_misuse("%s needs a value", argv[optind - 1]);
        case '?':
            if (optopt && strncmp(argv[optind - 1], "--", 2) != 0)
                tool_misuse("there is no option -%c", optopt);
            tool_misuse(optopt ? "%s takes no value" : "there is no option %s", argv[optind - 1]);
        default:
            return option;
        }
    }
}

const char *tool_selector(void)
{
    return selector;
}

static void complain(const char *kind, const char *format, va_list arguments)
{
    fflush(stdout);
    fprintf(stderr, "%s: %s", current->name, kind);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void tool_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain("warning: ", format, arguments);
    va_end(arguments);
}

void tool_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain("", format, arguments);
    va_end(arguments);
    exit(1);
}

void tool_misuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain("", format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try %s --help.\n", current->name);
    exit(2);
}

void tool_check(cootrt_status status)
{
    if (status != COOTRT_OK)
        tool_fail("%s", cootrt_last_error());
}

void *tool_calloc(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        tool_fail("out of memory for %zu elements of %zu bytes", count, size);
    return memory;
}

int tool_finish(bool succeeded)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        tool_fail("cannot write to standard output: %s", strerror(errno));
    return !succeeded;
}

int tool_integer(const char *option, const char *text, int least, int most)
{
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < least || value > most)
        tool_misuse("%s is \"%s\", but must be a whole number from %d to %d", option, text, least,
                    most);
    return (int)value;
}

int tool_choice(const char *option, const char *text, const char *const *words)
{
    char list[256] = "";
    for (int i = 0; words[i]; i++) {
        if (strcasecmp(text, words[i]) == 0)
            return i;
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", words[i]);
    }
    tool_misuse("%s is \"%s\", but must be one of %s", option, text, list);
}

double tool_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}
