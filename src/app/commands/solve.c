/* `ttycade solve BOARD`. */
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/file.h"
#include "ttycade/core/text.h"
#include "ttycade/games/blocks.h"

#define DEFAULT_SEARCH_US (4 * SECOND)

static bool load_board(struct board *board, const char *path, struct error *error)
{
    struct buffer text = {0};
    bool loaded = file_read_text(path, BOARD_MAX_FILE_BYTES, &text, error) &&
                  board_parse(board, text.bytes, path, error);
    buffer_free(&text);
    return loaded;
}

static bool check(const struct board *board, enum scoring scoring, const char *path,
                  struct error *error)
{
    struct buffer text = {0};
    struct solution solution;
    bool legal = file_read_text(path, BOARD_MAX_FILE_BYTES, &text, error) &&
                 solution_parse(&solution, board, scoring, text.bytes, path, error);
    buffer_free(&text);
    if (legal)
        printf("{\"score\": %d, \"left\": %d}\n", solution.score, solution.left);
    return legal;
}

/* The solver thinks in effort, so the time left is converted at the rate seen so far. */
static void search(const struct board *board, enum scoring scoring, int64_t duration_us)
{
    int64_t start_us = clock_now_us();
    struct solver *solver = solver_new(board, scoring);
    for (int64_t slices = 1, elapsed_us; (elapsed_us = clock_now_us() - start_us) < duration_us;
         slices++) {
        int64_t slice_us = 1 + (elapsed_us + MILLISECOND) / slices;
        int64_t slices_left = (duration_us - elapsed_us) / slice_us;
        if (!solver_work(solver, SOLVER_EFFORT_PER_MS, slices_left * SOLVER_EFFORT_PER_MS))
            break;
    }
    struct buffer text = {0};
    solution_format(solver_best(solver), board, &text);
    fputs(text.bytes, stdout);
    buffer_free(&text);
    solver_free(solver);
}

static enum status run_solve(struct invocation *invocation, struct error *error)
{
    const char *path = invocation->operands[0];
    const char *rules = invocation_value(invocation, "rules");
    const char *seconds = invocation_value(invocation, "seconds");
    const char *moves = invocation_value(invocation, "check");
    enum scoring scoring = SCORING_SAMEGAME;
    int64_t duration_us = DEFAULT_SEARCH_US;
    if (rules && !scoring_parse(rules, &scoring, error))
        return STATUS_USAGE;
    if (seconds && !text_to_duration(seconds, &duration_us)) {
        error_set(error, "--seconds takes a time such as 4, 0.5 or 2m, not '%s'", seconds);
        return STATUS_USAGE;
    }
    if (moves && strcmp(moves, "-") == 0 && strcmp(path, "-") == 0) {
        error_set(error, "the board and the moves cannot both be on standard input");
        return STATUS_USAGE;
    }

    struct board board;
    if (!load_board(&board, path, error))
        return STATUS_FAILED;
    if (moves)
        return check(&board, scoring, moves, error) ? STATUS_OK : STATUS_FAILED;
    search(&board, scoring, duration_us);
    return STATUS_OK;
}

static const struct command_option OPTIONS[] = {
    {"seconds", "N", "search for this long (default 4)"},
    {"check", "MOVES", "score this moves file instead of searching"},
    {"rules", "samegame|eboc", "how to score (default samegame)"},
    {0},
};

const struct command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "BOARD",
    .summary = "Find a good game of blocks, or score one",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTIONS,
    .run = run_solve,
};
