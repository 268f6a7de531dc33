/* Boards packed into machine words, so that the solver can try millions of moves a second.
 *
 * A word holds a few whole columns side by side, each in a lane one bit taller than the board. The
 * spare bit stays clear, which keeps shifts and borrows from crossing between columns. A position
 * is an array of chunks, each of three such words: one for each bit of a box's kind. */
#pragma once

#include "ttycade/games/blocks.h"

enum { CHUNK_PLANES = 3, MAX_CHUNKS = BOARD_MAX_SIDE + 1 };

struct chunk {
    uint64_t planes[CHUNK_PLANES];
};

struct packing {
    int kinds;            /* the highest in use */
    int lane_bits, lanes; /* in one word */
    int last_lane;        /* the shift that reaches it */
    int chunks;           /* in a position, counting the empty one that ends it */
    uint64_t floor;       /* the lowest bit of each lane */
    uint64_t boxes;       /* every bit that can hold a box */
};

/* Walks through the groups of one position. */
struct groups {
    const struct packing *packing;
    const struct chunk *position;
    int used;                                   /* chunks that hold boxes */
    uint64_t up[MAX_CHUNKS], right[MAX_CHUNKS]; /* boxes that match that neighbour */
    uint64_t unvisited[MAX_CHUNKS];

    /* The current group. */
    uint64_t members[MAX_CHUNKS];
    int first, last; /* the chunks that it touches */
    int first_bit;   /* its index in the position, which names the group */
    int size, kind;
};

/* The ways in which a position can be broken up. The saved kind is counted apart. */
enum flaw {
    FLAW_LONE,
    FLAW_LONE_SAVED,
    FLAW_CORNER, /* a box that matches neither left nor below: there is about one to a group */
    FLAW_CORNER_SAVED,
    FLAW_ISOLATED, /* see bitboard_isolated() */
    FLAW_COUNT,
};

struct flaw_counts {
    int boxes[FLAW_COUNT]; /* how many boxes have each */
    bool has_group;
};

struct packing bitboard_packing(const struct board *board);
void bitboard_pack(const struct packing *packing, const struct board *board,
                   struct chunk *position);
struct spot bitboard_spot(const struct packing *packing, int first_bit);
uint64_t bitboard_hash(const struct packing *packing, const struct chunk *position);

/* Counts every flaw but the last, which takes longer than the rest together. */
struct flaw_counts bitboard_count_flaws(const struct packing *packing, const struct chunk *position,
                                        int saved_kind);

/* How many boxes are the only one of their kind in three columns, so that no drop can help. */
int bitboard_isolated(const struct packing *packing, const struct chunk *position);

void groups_begin(struct groups *groups, const struct packing *packing,
                  const struct chunk *position);

/* Makes the next group the current one. False when all have been visited. */
bool groups_next(struct groups *groups);

/* Writes the position that popping the current group leads to. */
void groups_pop(const struct groups *groups, struct chunk *after);
