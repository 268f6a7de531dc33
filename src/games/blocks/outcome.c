/* The headline, figures and grade of a game, under each set of rules. */
#include "puzzle.h"

#include <stdio.h>

#include "par.h"
#include "ttycade/core/text.h"

enum { BAR_SQUARES = 10, FEWEST_MOVES_FOR_TRIUMPH = 10 };

PRINTF_LIKE(2) static void set_headline(struct game_outcome *outcome, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(outcome->headline, sizeof outcome->headline, format, arguments);
    va_end(arguments);
}

PRINTF_LIKE(3)
static void add_figure(struct game_outcome *outcome, const char *label, const char *format, ...)
{
    int i = 0;
    while (outcome->figures[i].label)
        i++;
    outcome->figures[i].label = label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(outcome->figures[i].value, sizeof outcome->figures[i].value, format, arguments);
    va_end(arguments);
}

static void add_repeated(struct buffer *text, const char *piece, int count)
{
    for (int i = 0; i < count; i++)
        buffer_add_text(text, piece);
}

static bool was_hard_won(const struct puzzle *puzzle)
{
    return !puzzle->assisted && puzzle->moves >= FEWEST_MOVES_FOR_TRIUMPH;
}

/* What every game on one board has to tell. */
static void describe_board(const struct puzzle *puzzle, struct game_outcome *outcome,
                           struct buffer *grade)
{
    int left = puzzle->left;
    if (left > 0)
        set_headline(outcome, "%d box%s left", left, text_plural(left, "es"));
    else
        set_headline(outcome, "Board cleared");
    add_figure(outcome, "Largest group", "%d", puzzle->largest);
    add_figure(outcome, "Moves", "%d", puzzle->moves);
    buffer_format(grade, "%s %s %d move%s, largest group %d\n", outcome->headline,
                  left > 0 ? "after" : "in", puzzle->moves, text_plural(puzzle->moves, "s"),
                  puzzle->largest);
}

static void grade_by_par(const struct puzzle *puzzle, struct game_outcome *outcome,
                         struct buffer *grade)
{
    static const char *const SQUARES[MOST_STARS + 1] = {"🟥", "🟧", "🟨", "🟩"};
    int par = puzzle->par.score;
    int percent = par_percent(par, puzzle->score);
    int stars = par_stars(par, puzzle->score, puzzle->assisted);
    bool is_beaten = par_is_beaten(par, puzzle->score, puzzle->assisted);
    *outcome = (struct game_outcome){.kind = stars == 0 ? OUTCOME_LOST
                                             : stars == MOST_STARS && was_hard_won(puzzle)
                                                 ? OUTCOME_TRIUMPH
                                                 : OUTCOME_PLAIN,
                                     .stars = stars,
                                     .most_stars = MOST_STARS,
                                     .has_solution = true};
    add_figure(outcome, "Share of par", "%d%% of %d", percent, par);

    int filled = min_int(BAR_SQUARES, percent * BAR_SQUARES / 100);
    add_repeated(grade, SQUARES[stars], filled);
    add_repeated(grade, "⬜", BAR_SQUARES - filled);
    buffer_format(grade, " %d%% of par%s", percent, stars > 0 ? " " : "");
    add_repeated(grade, "⭐", stars);
    buffer_add_text(grade, is_beaten ? "🏆\n" : "\n");
    describe_board(puzzle, outcome, grade);
    if (is_beaten)
        set_headline(outcome, "Par beaten by %d", puzzle->score - par);
}

static void grade_by_boxes_left(const struct puzzle *puzzle, struct game_outcome *outcome,
                                struct buffer *grade)
{
    outcome->kind = puzzle_is_lost(puzzle)                      ? OUTCOME_LOST
                    : puzzle->left == 0 && was_hard_won(puzzle) ? OUTCOME_TRIUMPH
                                                                : OUTCOME_PLAIN;
    describe_board(puzzle, outcome, grade);
}

/* Surviving a level takes no skill, so only a clear board is green. */
static const char *square_of_level(const struct puzzle *puzzle, int level)
{
    if (level > puzzle->level || (level == puzzle->level && puzzle->phase == PUZZLE_PLAYING))
        return "⬜";
    struct level_result result = puzzle_level_result(puzzle, level);
    bool is_fatal = level == puzzle->level && puzzle_is_lost(puzzle);
    return result.is_cleared ? "🟩" : result.points > 0 && !is_fatal ? "🟨" : "🟥";
}

static void grade_by_levels(const struct puzzle *puzzle, struct game_outcome *outcome,
                            struct buffer *grade)
{
    int first = puzzle->variant.first_level;
    int cleared = 0;
    int largest = 0;
    for (int level = first; level <= puzzle->level; level++) {
        cleared += puzzle_level_result(puzzle, level).is_cleared;
        largest = max_int(largest, puzzle_level_result(puzzle, level).largest);
    }
    if (puzzle_is_lost(puzzle)) {
        outcome->kind = OUTCOME_LOST;
        set_headline(outcome, "Below zero on level %d", puzzle->level);
        add_figure(outcome, "Boxes left", "%d, costing %d", puzzle->left,
                   -puzzle->end_bonus.for_boxes_left);
    } else if (puzzle_is_decided(puzzle)) {
        outcome->kind = first == FIRST_LEVEL && !puzzle->assisted ? OUTCOME_TRIUMPH : OUTCOME_PLAIN;
        set_headline(outcome, "Last level won");
    } else {
        set_headline(outcome, "Reached level %d", puzzle->level);
    }
    int played = puzzle->level - first + 1;
    add_figure(outcome, "Boards cleared", "%d of %d", cleared, played);
    add_figure(outcome, "Largest group", "%d", largest);
    for (int level = first; level <= BONUS_LEVEL; level++)
        buffer_add_text(grade, square_of_level(puzzle, level));
    buffer_format(grade, "\n%s, %d of %d board%s cleared\n", outcome->headline, cleared, played,
                  text_plural(played, "s"));
}

struct game_outcome blocks_outcome(const struct puzzle *puzzle)
{
    struct game_outcome outcome = {.kind = OUTCOME_PLAIN};
    struct buffer grade = {0};
    if (variant_has_par(&puzzle->variant))
        grade_by_par(puzzle, &outcome, &grade);
    else if (variant_has_levels(&puzzle->variant))
        grade_by_levels(puzzle, &outcome, &grade);
    else
        grade_by_boxes_left(puzzle, &outcome, &grade);
    snprintf(outcome.grade, sizeof outcome.grade, "%s", grade.bytes);
    buffer_free(&grade);
    return outcome;
}
