/* PoCL takes over many signals as it starts and compiles. The host's handlers must stay. */
#define _POSIX_C_SOURCE 200809L
#include "support/check.h"

#include <signal.h>

enum {
    STANDARD_SIGNALS = 32
};

static cootrt_context *context;
static struct sigaction before[STANDARD_SIGNALS];

static void ours(int number)
{
}

static void opencl_leaves_every_handler_as_it_was(void **state)
{
    float x = 1;
    cootrt_argument argument = ARRAY(cootrt_host_array(&x, COOTRT_F32, 0, NULL));
    OK(cootrt_elementwise(context, "x += 2", 1, &argument));
    assert_true(x == 3);
    for (int number = 1; number < STANDARD_SIGNALS; number++) {
        struct sigaction now;
        sigaction(number, NULL, &now);
        /* cmocka has handlers of its own for crashes while a test runs. */
        bool is_crash = number == SIGFPE || number == SIGILL || number == SIGSEGV ||
                        number == SIGBUS || number == SIGSYS;
        if (!is_crash && now.sa_handler != before[number].sa_handler)
            fail_msg("signal %d has another handler", number);
    }
}

int main(void)
{
    signal(SIGINT, ours);
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        sigaction(number, NULL, &before[number]);
    if (cootrt_configure("cache_size", "0") || cootrt_open("opencl", &context)) {
        print_message("%s\n", cootrt_last_error());
        return 77;
    }
    const struct CMUnitTest signals[] = {cmocka_unit_test(opencl_leaves_every_handler_as_it_was)};
    int failures = cmocka_run_group_tests(signals, NULL, NULL);
    cootrt_close(context);
    return failures;
}
