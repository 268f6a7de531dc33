/* The list of tests, their scratch folder, and the helpers that they all share. */
#include "support/test.h"

#include <fnmatch.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttycade/core/child.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

struct registered_test {
    const char *file, *name;
    int line;
    CMUnitTestFunction function;
};

static struct registered_test *registered;
static size_t registered_count, registered_capacity;

static char scratch[64];
static char **lent;
static size_t lent_count, lent_capacity;

/* Takes over a buffer's text, to free it when the test ends. */
static const char *lend(struct buffer buffer)
{
    lent = memory_reserve(lent, &lent_capacity, lent_count + 1, sizeof *lent);
    return lent[lent_count++] = buffer.bytes;
}

static int enter_scratch(UNUSED void **state)
{
    snprintf(scratch, sizeof scratch, "/tmp/ttycade-test-XXXXXX");
    return !mkdtemp(scratch) || chdir(scratch) || setenv("HOME", scratch, 1);
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int kind,
                        UNUSED struct FTW *walk)
{
    return remove(path);
}

/* It is renamed first, since a game that sshd started may still be saving there after a hang-up. */
static int leave_scratch(UNUSED void **state)
{
    while (lent_count > 0)
        free(lent[--lent_count]);
    char renamed[sizeof scratch + sizeof ".old"];
    snprintf(renamed, sizeof renamed, "%s.old", scratch);
    return chdir("/") || rename(scratch, renamed) ||
           nftw(renamed, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void test_prepare(struct CMUnitTest *tests, size_t count)
{
    static const char *const INHERITED[] = {
        "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "NO_COLOR",
        "COLORTERM",       "TMUX",           "TMUX_PANE",     "STY",
        "SSH_CONNECTION",  "SSH_TTY",        "LC_ALL",        "LC_CTYPE",
        "ZELLIJ",          "TERM_PROGRAM",   "SSH_USER_AUTH", "SSH_ORIGINAL_COMMAND",
    };
    for (size_t i = 0; i < COUNT_OF(INHERITED); i++)
        unsetenv(INHERITED[i]);
    setenv("LANG", "C.UTF-8", 1);
    setenv("CONVERT", child_is_installed("magick") ? "magick" : "convert", 1);
    text_use_utf8();

    struct buffer path = {0};
    int folder_length = (int)(strrchr(TTYCADE_PATH, '/') - TTYCADE_PATH);
    buffer_format(&path, "%.*s:%s", folder_length, TTYCADE_PATH, getenv("PATH"));
    setenv("PATH", path.bytes, 1);
    buffer_free(&path);

    if (getenv("ONLY"))
        cmocka_set_test_filter(getenv("ONLY"));
    for (size_t i = 0; i < count; i++) {
        tests[i].setup_func = enter_scratch;
        tests[i].teardown_func = leave_scratch;
    }
}

void test_register(const char *file, int line, const char *name, CMUnitTestFunction function)
{
    registered =
        memory_reserve(registered, &registered_capacity, registered_count + 1, sizeof *registered);
    registered[registered_count++] = (struct registered_test){file, name, line, function};
}

static int compare_lines(const void *a, const void *b)
{
    return ((const struct registered_test *)a)->line - ((const struct registered_test *)b)->line;
}

bool test_run_file(const char *name)
{
    /* Constructors run in no promised order. */
    qsort(registered, registered_count, sizeof *registered, compare_lines);
    char pattern[128];
    snprintf(pattern, sizeof pattern, "*tests/%s.c", name);
    struct CMUnitTest *tests = memory_new(registered_count, sizeof *tests);
    size_t count = 0;
    for (size_t i = 0; i < registered_count; i++) {
        if (fnmatch(pattern, registered[i].file, 0) == 0)
            tests[count++] = (struct CMUnitTest){registered[i].name, registered[i].function};
    }
    if (count == 0)
        print_error("there are no tests in %s\n", pattern + 1);

    test_prepare(tests, count);
    bool passed = count > 0 && _cmocka_run_group_tests(name, tests, count, NULL, NULL) == 0;
    free(tests);
    return passed;
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("expected \"%s\" in:\n%s", part, text ? text : "(nothing)");
}

void write_text(const char *path, const char *text)
{
    struct error error;
    if (!file_make_parents(path, &error) || !file_write(path, text, strlen(text), &error))
        fail_msg("%s", error.message);
}

const char *read_text(const char *path)
{
    struct buffer contents = {0};
    struct error error;
    bool ok = file_read(path, (size_t)1 << 28, &contents, &error);
    const char *text = lend(contents);
    if (!ok)
        fail_msg("%s", error.message);
    return text;
}

const char *shared_data(const char *name)
{
    struct buffer buffer = {0};
    buffer_format(&buffer, "%s/../shared/data/%s", SOURCE_ROOT, name);
    const char *path = lend(buffer);
    if (access(path, R_OK) != 0) {
        print_message("the outside test data is not at %s\n", path);
        skip();
    }
    return path;
}

void skip_without(const char *program)
{
    if (!child_is_installed(program)) {
        print_message("%s is not installed\n", program);
        skip();
    }
}

struct outcome run(const char *format, ...)
{
    struct buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format(&command, "exec </dev/null >%s/.out 2>%s/.err; ", scratch, scratch);
    buffer_format_list(&command, format, arguments);
    va_end(arguments);
    int status = system(lend(command)); // NOLINT(cert-env33-c): the tests' own commands
    return (struct outcome){
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = read_text(".out"),
        .err = read_text(".err"),
    };
}
