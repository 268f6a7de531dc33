/* What each action does to a game of blocks. */
#include "puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "par.h"
#include "ttycade/core/memory.h"

enum {
    GRACE_TICKS = 75, /* see puzzle_can_continue() */
    HOLD_TICKS = 60,  /* how long a skipped tally is shown in full */
};

static void note_change(struct puzzle *puzzle, enum change_kind kind)
{
    puzzle->change.serial++;
    puzzle->change.kind = kind;
    puzzle->change.cursor = puzzle->cursor;
}

static void add_points(struct puzzle *puzzle, int points)
{
    puzzle->score += points;
    puzzle->peak_score = max_int(puzzle->peak_score, puzzle->score);
}

static void check_for_end(struct puzzle *puzzle)
{
    if (board_has_group(&puzzle->board))
        return;
    puzzle->end_bonus = scoring_end_bonus(puzzle->variant.scoring, puzzle->moves, puzzle->left);
    add_points(puzzle, puzzle->end_bonus.total);
    puzzle->phase = PUZZLE_TALLYING;
}

static void rewind_level(struct puzzle *puzzle)
{
    puzzle->board = puzzle->dealt;
    puzzle->left = board_count(&puzzle->board);
    puzzle->score = puzzle->opening_score;
    puzzle->end_bonus = (struct end_bonus){0};
    puzzle->moves = puzzle->largest = 0;
    puzzle->phase = PUZZLE_PLAYING;
    puzzle->tally_ticks = puzzle->hold_ticks = 0;
    puzzle->moving_on = false;
}

static void begin_level(struct puzzle *puzzle, int level, int score)
{
    struct solution clearing;
    variant_deal(&puzzle->variant, level, &puzzle->random, &puzzle->dealt, &clearing);
    if (variant_has_par(&puzzle->variant))
        par_find(&puzzle->par, &puzzle->dealt, &clearing);
    puzzle->level = level;
    puzzle->opening_score = score;
    puzzle->moves_known = 0;
    puzzle->cursor = (struct spot){0, 0};
    rewind_level(puzzle);
    note_change(puzzle, CHANGE_DEAL);
    check_for_end(puzzle);
}

void puzzle_start(struct puzzle *puzzle, const struct variant *variant, uint64_t seed)
{
    *puzzle = (struct puzzle){.variant = *variant, .random = {seed}};
    begin_level(puzzle, variant->first_level, 0);
}

static void wait_for_hint(struct puzzle *puzzle, struct action action)
{
    puzzle->waiting = memory_reserve(puzzle->waiting, &puzzle->waiting_capacity,
                                     puzzle->waiting_count + 1, sizeof action);
    puzzle->waiting[puzzle->waiting_count++] = action;
}

void puzzle_copy(struct puzzle *copy, const struct puzzle *puzzle)
{
    *copy = *puzzle;
    copy->waiting = NULL;
    copy->waiting_count = copy->waiting_capacity = 0;
    for (size_t i = 0; i < puzzle->waiting_count; i++)
        wait_for_hint(copy, puzzle->waiting[i]);
}

void puzzle_free(struct puzzle *puzzle)
{
    free(puzzle->waiting);
}

static bool play(struct puzzle *puzzle, struct spot spot)
{
    int size = board_pop(&puzzle->board, spot);
    if (size == 0)
        return false;
    puzzle->history[puzzle->moves++] = spot;
    puzzle->left -= size;
    add_points(puzzle, scoring_points(puzzle->variant.scoring, size));
    puzzle->largest = max_int(puzzle->largest, size);
    return true;
}

static bool pop_at_cursor(struct puzzle *puzzle)
{
    struct board before = puzzle->board;
    if (!play(puzzle, puzzle->cursor))
        return false;
    note_change(puzzle, CHANGE_POP);
    puzzle->change.before = before;
    check_for_end(puzzle);
    return true;
}

/* Playing the level again is quick, and cannot disagree with having played it. */
static void undo(struct puzzle *puzzle)
{
    bool final = puzzle->phase == PUZZLE_TALLIED && puzzle_is_decided(puzzle);
    if (puzzle->moves == 0 || final)
        return;
    int kept = puzzle->moves - 1;
    rewind_level(puzzle);
    while (puzzle->moves < kept)
        play(puzzle, puzzle->history[puzzle->moves]);
    puzzle->cursor = puzzle->history[kept];
    puzzle->assisted = true;
    note_change(puzzle, CHANGE_UNDO);
}

static void redo(struct puzzle *puzzle)
{
    if (puzzle->moves == puzzle->moves_known)
        return;
    puzzle->cursor = puzzle->history[puzzle->moves];
    pop_at_cursor(puzzle);
}

static void point(struct puzzle *puzzle, int column, int row)
{
    if (board_contains(&puzzle->board, (struct spot){column, row}))
        puzzle->cursor = (struct spot){column, row};
}

static void act_in_play(struct puzzle *puzzle, struct action action)
{
    struct spot at = puzzle->cursor;
    switch (action.verb) {
    case PUZZLE_LEFT:
    case PUZZLE_RIGHT:
        point(puzzle, at.column + (action.verb == PUZZLE_RIGHT ? 1 : -1), at.row);
        break;
    case PUZZLE_UP:
    case PUZZLE_DOWN:
        point(puzzle, at.column, at.row + (action.verb == PUZZLE_UP ? 1 : -1));
        break;
    case PUZZLE_NEXT:
    case PUZZLE_PREVIOUS:
        puzzle->cursor = board_next_group(&puzzle->board, at, action.verb == PUZZLE_NEXT ? 1 : -1);
        break;
    case PUZZLE_POINT:
        point(puzzle, action.x, action.y);
        break;
    case PUZZLE_POP:
        if (pop_at_cursor(puzzle))
            puzzle->moves_known = puzzle->moves;
        break;
    case PUZZLE_REDO:
        redo(puzzle);
        break;
    case PUZZLE_HINT:
        puzzle->wants_hint = puzzle->assisted = true;
        break;
    default:
        break;
    }
}

static void move_on(struct puzzle *puzzle)
{
    if (!puzzle_is_decided(puzzle)) {
        puzzle->earlier_levels[puzzle->level] = puzzle_level_result(puzzle, puzzle->level);
        begin_level(puzzle, puzzle->level + 1, puzzle->score);
        return;
    }
    puzzle->attempt++;
    puzzle->peak_score = 0;
    puzzle->assisted = false;
    begin_level(puzzle, puzzle->variant.first_level, 0);
}

static void finish_tally(struct puzzle *puzzle, int hold_ticks)
{
    puzzle->phase = PUZZLE_TALLIED;
    puzzle->hold_ticks = hold_ticks;
}

static void skip_or_leave_tally(struct puzzle *puzzle)
{
    if (puzzle->phase == PUZZLE_TALLYING)
        finish_tally(puzzle, HOLD_TICKS);
    else
        puzzle->moving_on = true;
}

static void act(struct puzzle *puzzle, struct action action)
{
    if (puzzle->wants_hint)
        wait_for_hint(puzzle, action);
    else if (action.verb == PUZZLE_UNDO)
        undo(puzzle);
    else if (puzzle->phase == PUZZLE_PLAYING)
        act_in_play(puzzle, action);
    else if (action.verb == PUZZLE_POP && puzzle_can_continue(puzzle))
        skip_or_leave_tally(puzzle);
}

static void take_advice(struct puzzle *puzzle, struct action advice)
{
    if (!puzzle->wants_hint)
        return;
    puzzle->wants_hint = false;
    point(puzzle, advice.x, advice.y);
    size_t done = 0;
    while (done < puzzle->waiting_count && !puzzle->wants_hint)
        act(puzzle, puzzle->waiting[done++]);
    puzzle->waiting_count -= done;
    if (done > 0)
        memmove(puzzle->waiting, puzzle->waiting + done, puzzle->waiting_count * sizeof advice);
}

void puzzle_step(struct puzzle *puzzle, const struct actions *actions)
{
    for (int i = 0; i < actions->count; i++) {
        if (actions->list[i].verb == PUZZLE_ADVISE)
            take_advice(puzzle, actions->list[i]);
        else
            act(puzzle, actions->list[i]);
    }
    if (puzzle->hold_ticks > 0)
        puzzle->hold_ticks--;
    else if (puzzle->moving_on)
        move_on(puzzle);
    else if (puzzle->phase == PUZZLE_TALLYING && ++puzzle->tally_ticks == PUZZLE_TALLY_TICKS)
        finish_tally(puzzle, 0);
}

bool puzzle_is_lost(const struct puzzle *puzzle)
{
    return puzzle->score < 0;
}

bool puzzle_is_decided(const struct puzzle *puzzle)
{
    return puzzle->phase != PUZZLE_PLAYING &&
           (puzzle_is_lost(puzzle) || puzzle->level == puzzle->variant.last_level);
}

struct level_result puzzle_level_result(const struct puzzle *puzzle, int level)
{
    if (level < puzzle->level)
        return puzzle->earlier_levels[level];
    return (struct level_result){puzzle->score - puzzle->opening_score, puzzle->largest,
                                 puzzle->left == 0};
}

bool puzzle_can_continue(const struct puzzle *puzzle)
{
    return puzzle->tally_ticks >= GRACE_TICKS;
}

bool puzzle_is_at_rest(const struct puzzle *puzzle)
{
    return puzzle->phase != PUZZLE_TALLYING && puzzle->hold_ticks == 0 && !puzzle->moving_on &&
           !puzzle->wants_hint;
}

uint64_t puzzle_hash(const struct puzzle *puzzle)
{
    const int64_t figures[] = {
        (int64_t)puzzle->random.state,
        puzzle->attempt,
        puzzle->assisted,
        puzzle->level,
        puzzle->score,
        puzzle->moves,
        puzzle->moves_known,
        puzzle->cursor.column,
        puzzle->cursor.row,
        puzzle->phase,
        puzzle->tally_ticks,
        puzzle->hold_ticks,
        puzzle->moving_on,
        puzzle->wants_hint,
        (int64_t)puzzle->waiting_count,
    };
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        hash = hash_add(hash, figures[i]);
    for (int column = 0; column < puzzle->board.width; column++)
        for (int row = 0; row < puzzle->board.height; row++)
            hash = hash_add(hash, puzzle->board.kinds[column][row]);
    return variant_has_par(&puzzle->variant) ? hash_add(hash, puzzle->par.score) : hash;
}
