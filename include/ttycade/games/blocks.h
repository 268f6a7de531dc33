/* Blocks without a screen: boards, their files, and the solver. */
#pragma once

#include <stdint.h>

#include "ttycade/core/buffer.h"

enum {
    BOARD_MAX_SIDE = 50,
    BOARD_MAX_BOXES = BOARD_MAX_SIDE * BOARD_MAX_SIDE,
    BOARD_MAX_MOVES = BOARD_MAX_BOXES / 2,
    BOARD_MAX_KINDS = 7,
    BOARD_MAX_FILE_BYTES = 1 << 20, /* of a board or a moves file */
};

/* Boxes rest on the bottom and against the left. Kinds count from 1, and 0 is empty. */
struct board {
    int width, height;
    uint8_t kinds[BOARD_MAX_SIDE][BOARD_MAX_SIDE]; /* by column, then by row from the bottom */
};

/* A place on a board, from 0 at the bottom left. */
struct spot {
    int column, row;
};

enum scoring { SCORING_EBOC, SCORING_SAMEGAME };

/* A game on one board. Once no group is left, `score` includes the bonuses and penalties. */
struct solution {
    int score;
    int left;
    int count;
    struct spot moves[BOARD_MAX_MOVES];
};

/* "eboc" or "samegame", in any case. */
bool scoring_parse(const char *name, enum scoring *scoring, struct error *error);

/* Reads a board file. It cuts `text` up in place, and `path` is for messages. */
bool board_parse(struct board *board, char *text, const char *path, struct error *error);

/* Plays and scores a moves file, cutting `text` up in place. It fails at the first illegal move. */
bool solution_parse(struct solution *solution, const struct board *board, enum scoring scoring,
                    char *text, const char *path, struct error *error);

/* Appends a moves file. */
void solution_format(const struct solution *solution, const struct board *board,
                     struct buffer *text);

/* A search that finds better games the longer it runs, in at most 200 MB. */
struct solver;

/* Effort is a count of positions, weighted by their size. This is roughly a millisecond's worth. */
enum { SOLVER_EFFORT_PER_MS = 30000 };

struct solver *solver_new(const struct board *board, enum scoring scoring);

/* Searches on with up to `effort`. `effort_left` is about how much more the caller means to give in
 * all, which the search is sized to. False once there is no better game to find. */
bool solver_work(struct solver *solver, int effort, int64_t effort_left);

/* Takes these moves as the best game, if they finish the board and score more. */
void solver_consider(struct solver *solver, const struct spot *moves, int count);

/* The best finished game so far. There is one from the start. */
const struct solution *solver_best(const struct solver *solver);
void solver_free(struct solver *solver);
