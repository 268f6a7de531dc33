/* bench [SECTION]...: measures the program against its targets. Progress goes to standard error and
 * the table, in Markdown, to standard output. A missed target is a failure. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "report.h"
#include "sections.h"
#include "support/test.h"
#include "ttycade/core/memory.h"

static const struct CMUnitTest SECTIONS[] = {
    {"full-screen", bench_full_screen},
    {"terminals", bench_terminals},
    {"games", bench_games},
    {"responses", bench_responses},
    {"rain", bench_rain},
    {"loading", bench_loading},
    {"solver", bench_solver},
    {"blocks", bench_blocks},
    {"sixel", bench_sixel},
    {"kitty", bench_kitty},
    {"recorder", bench_recorder},
    {"replays", bench_replays},
    {"links", bench_links},
    {"multiplexer", bench_multiplexer},
    {"balance", bench_balance},
    {"steering", bench_steering},
    {"arcade", bench_arcade},
    {"store", bench_store},
};

static bool is_among(const char *name, char *const *names)
{
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

static int show_usage(void)
{
    fputs("usage: bench [SECTION]...\nsections:", stderr);
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        fprintf(stderr, " %s", SECTIONS[i].name);
    fputs("\n", stderr);
    return 2;
}

int main(int argc, char **argv)
{
    struct CMUnitTest chosen[COUNT_OF(SECTIONS)] = {0};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        if (argc == 1 || is_among(SECTIONS[i].name, argv + 1))
            chosen[count++] = SECTIONS[i];
    if (count + 1 < (size_t)argc)
        return show_usage();

    FILE *table = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    test_prepare(chosen, count);
    int failures = cmocka_run_group_tests(chosen, NULL, NULL);
    bool is_all_met = report_print(table);
    fclose(table);
    return failures == 0 && is_all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
