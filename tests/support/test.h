/* What every test program starts with: cmocka, a scratch folder, and running our own program. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "ttycade/core/buffer.h"

#define TEST(name) static void name(UNUSED void **state)

/* A test program's main(), from a list of cmocka_unit_test(). Each test starts in an empty scratch
 * folder, which is also its HOME, with the XDG variables unset. */
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        struct CMUnitTest tests[] = {__VA_ARGS__};                                                 \
        test_prepare(tests, sizeof tests / sizeof *tests);                                         \
        return cmocka_run_group_tests(tests, NULL, NULL) != 0;                                     \
    }

void test_prepare(struct CMUnitTest *tests, size_t count);

void assert_contains(const char *text, const char *part);

/* Creates a file, and its folders. */
void write_text(const char *path, const char *text);

/* A file's contents, valid until the test ends. */
const char *read_text(const char *path);

/* The path of a file of outside test data, such as "samegame/01.txt", valid until the test ends.
 * Skips the test, with a message, when the data is not there. */
const char *shared_data(const char *name);

struct outcome {
    int status;            /* the exit code, or 128 plus a signal */
    const char *out, *err; /* valid until the test ends */
};

/* Runs a shell command with no terminal. `ttycade` in it is the program just built. */
PRINTF_LIKE(1) struct outcome run(const char *format, ...);
