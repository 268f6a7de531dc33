/* The model of blocks: levels, the cursor, undo and the score. It knows nothing of the view. */
#pragma once

#include "scoring.h"
#include "variant.h"

enum puzzle_verb {
    PUZZLE_LEFT,
    PUZZLE_RIGHT,
    PUZZLE_UP,
    PUZZLE_DOWN,
    PUZZLE_NEXT,
    PUZZLE_PREVIOUS,
    PUZZLE_POP, /* at the cursor; after a level, it means "continue" */
    PUZZLE_UNDO,
    PUZZLE_REDO,
    PUZZLE_HINT,
    PUZZLE_POINT,  /* puts the cursor on column x, row y */
    PUZZLE_ADVISE, /* like PUZZLE_POINT, in answer to a hint */
};

enum puzzle_phase {
    PUZZLE_PLAYING,
    PUZZLE_TALLYING, /* no group is left, and the level's score is being read out */
    PUZZLE_TALLIED,
};

enum {
    PUZZLE_TICK_US = 16667,
    PUZZLE_TALLY_TICKS = 210,
};

enum change_kind { CHANGE_DEAL, CHANGE_POP, CHANGE_UNDO };

/* The latest thing to happen to the board. */
struct change {
    unsigned serial;
    enum change_kind kind;
    struct spot cursor;
    struct board before; /* for a pop */
};

struct level_result {
    int points, largest;
    bool is_cleared;
};

struct puzzle {
    struct variant variant;
    struct random random;
    int attempt;
    bool assisted;

    int level;
    struct board dealt, board;
    int left;          /* boxes on `board` */
    int opening_score; /* as the level began */
    int score, largest;
    int peak_score;             /* the highest that `score` has been in this attempt */
    struct end_bonus end_bonus; /* already in the score; zero while playing */
    struct solution par;        /* on `dealt`, under rules that have one */
    struct level_result earlier_levels[BONUS_LEVEL]; /* by number */

    /* The level's moves. Those from `moves` up to `moves_known` can be redone. */
    struct spot history[BOARD_MAX_MOVES];
    int moves, moves_known;
    struct spot cursor;

    enum puzzle_phase phase;
    int tally_ticks; /* counts up to the tally's length, and no further */
    int hold_ticks;  /* the tally stays up at least this much longer */
    bool moving_on;

    /* Actions wait here behind a hint, so that "hint, pop" pops the group that was suggested. */
    bool wants_hint;
    struct action *waiting;
    size_t waiting_count, waiting_capacity;

    struct change change;
};

void puzzle_start(struct puzzle *puzzle, const struct variant *variant, uint64_t seed);
void puzzle_step(struct puzzle *puzzle, const struct actions *actions);

/* The copy owns its memory, and is freed like the original. */
void puzzle_copy(struct puzzle *copy, const struct puzzle *puzzle);
void puzzle_free(struct puzzle *puzzle);

/* Whether the level just played was the game's last, by winning or losing. */
bool puzzle_is_decided(const struct puzzle *puzzle);
bool puzzle_is_lost(const struct puzzle *puzzle);

/* Of the present level so far, or of an earlier one in this attempt. */
struct level_result puzzle_level_result(const struct puzzle *puzzle, int level);

/* Whether "continue" would be heeded. It is not just after the last pop, or a player who is still
 * tapping the key would never see the tally. */
bool puzzle_can_continue(const struct puzzle *puzzle);

/* Whether ticks without actions would change nothing and nothing is awaited. */
bool puzzle_is_at_rest(const struct puzzle *puzzle);
uint64_t puzzle_hash(const struct puzzle *puzzle);

/* How the game has gone, for its end card and for friends. */
struct game_outcome blocks_outcome(const struct puzzle *puzzle);
