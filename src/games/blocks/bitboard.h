/* Boards packed into machine words, so that the solver can try millions of moves a second.
 *
 * A word holds a few whole columns side by side, each in a lane one bit taller than the board. The
 * spare bit stays clear, which keeps shifts and borrows from crossing between columns. A position
 * is an array of slabs, each of three such words: one for each bit of a box's kind. */
#pragma once

#include "ttycade/games/blocks.h"

enum { SLAB_PLANES = 3, MAX_SLABS = BOARD_MAX_SIDE + 1 };

struct slab {
    uint64_t planes[SLAB_PLANES];
};

struct packing {
    int kinds;            /* the highest in use */
    int lane_bits, lanes; /* in one word */
    int last_lane;        /* the shift that reaches it */
    int slabs;            /* in a position, counting the empty one that ends it */
    uint64_t floor;       /* the lowest bit of each lane */
    uint64_t boxes;       /* every bit that can hold a box */
};

/* Walks through the groups of one position. */
struct groups {
    const struct packing *packing;
    const struct slab *position;
    int used;                                 /* slabs that hold boxes */
    uint64_t up[MAX_SLABS], right[MAX_SLABS]; /* boxes that match that neighbour */
    uint64_t unvisited[MAX_SLABS];

    /* The current group. */
    uint64_t members[MAX_SLABS];
    int first, last; /* the slabs that it touches */
    int seed;        /* names it: the index of its first bit */
    int size, kind;
};

/* The ways in which a position can be broken up. The hoarded kind is counted apart. */
enum flaw {
    FLAW_LONE,
    FLAW_LONE_HOARDED,
    FLAW_CORNER, /* a box that matches neither left nor below: there is about one to a group */
    FLAW_CORNER_HOARDED,
    FLAW_MAROONED, /* see bitboard_marooned() */
    FLAW_COUNT,
};

struct texture {
    int flaws[FLAW_COUNT]; /* how many boxes have each */
    bool has_group;
};

struct packing bitboard_packing(const struct board *board);
void bitboard_pack(const struct packing *packing, const struct board *board, struct slab *position);
struct spot bitboard_spot(const struct packing *packing, int seed);
uint64_t bitboard_hash(const struct packing *packing, const struct slab *position);

/* Counts every flaw but the last, which takes longer than the rest together. */
struct texture bitboard_texture(const struct packing *packing, const struct slab *position,
                                int hoarded_kind);

/* How many boxes are the only one of their kind in three columns, so that no drop can help. */
int bitboard_marooned(const struct packing *packing, const struct slab *position);

void groups_begin(struct groups *groups, const struct packing *packing,
                  const struct slab *position);

/* Makes the next group the current one. False when all have been visited. */
bool groups_next(struct groups *groups);

/* Writes the position that popping the current group leads to. */
void groups_pop(const struct groups *groups, struct slab *after);
