/* What every test file starts with: cmocka, a scratch folder, and running our own program. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "ttycade/core/buffer.h"

/* cmocka 2 deprecates the old name, and cmocka 1 lacks the new one. */
#ifdef assert_uint_in_range
#undef assert_in_range
#define assert_in_range assert_uint_in_range
#endif

/* Defines a test and registers it. Each test starts in an empty scratch folder, which is also its
 * HOME, with the XDG variables unset. */
#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(__FILE__, __LINE__, #name, name);                                            \
    }                                                                                              \
    static void name(UNUSED void **state)

void test_register(const char *file, int line, const char *name, CMUnitTestFunction function);

/* Runs the tests of one file, such as "pty/leaving", in the order written; with ONLY=PATTERN in the
 * environment, just those whose names match. False if one fails, or if the file has none. */
bool test_run_file(const char *name);

/* Does the same setting up for a list of one's own, as the benchmarks have. */
void test_prepare(struct CMUnitTest *tests, size_t count);

void assert_contains(const char *text, const char *part);

/* Creates a file, and its folders. */
void write_text(const char *path, const char *text);

/* A file's contents, valid until the test ends. */
const char *read_text(const char *path);

/* The path of a file of outside test data, such as "samegame/01.txt", valid until the test ends.
 * Skips the test, with a message, when the data is not there. */
const char *shared_data(const char *name);

/* Skips the test, with a message, unless the program is in PATH. */
void skip_without(const char *program);

struct outcome {
    int status;            /* the exit code, or 128 plus a signal */
    const char *out, *err; /* valid until the test ends */
};

/* Runs a shell command with no terminal. `ttycade` in it is the program just built, and
 * $CONVERT is ImageMagick, whose release 7 warns if it is called `convert`. */
PRINTF_LIKE(1) struct outcome run(const char *format, ...);
