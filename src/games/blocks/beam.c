/* Beam search over bitboards. */
#include "beam.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "board.h"
#include "scoring.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

enum {
    MEMORY_BYTES = 180 << 20,
    SIGHTINGS_PER_WIDTH = 64,
    EFFORT_PER_MOVE = 2, /* besides one for each slab */
    BOXES_PER_GROUP = 8, /* roughly */
    NO_STEP = -1,
};

/* A move, and the step before it as an index into the trail. */
struct step {
    int before, seed;
};

struct node {
    struct step step;
    int score, hope;
    int16_t moves; /* the opening's too */
    int16_t marooned;
    uint16_t counts[BOARD_MAX_KINDS + 1];
};

struct entry {
    int promise;
    int slot; /* of its node and position */
};

/* The positions with some number of boxes left. Its memory is taken when first needed. */
struct heat {
    struct entry *entries; /* a heap, with the least promising on top */
    int count;
    struct node *nodes;
    struct slab *positions;
};

/* The best standing with which a position was reached. A collision costs only a duplicate. */
struct sighting {
    uint32_t check;
    int standing;
};

struct beam {
    struct packing packing;
    struct taste taste;
    struct solution opening;
    int width;
    int move_cost;
    bool overflowed;

    struct heat *heats; /* a ring, just long enough for the largest possible pop */
    int heat_count;
    int left; /* boxes, in the heat being played out */

    struct step *trail; /* how each position that was played out had been reached */
    int trail_count;
    struct sighting *sightings;
    int hopes[BOARD_MAX_KINDS + 1][BOARD_MAX_BOXES + 1]; /* taste_hope(), worked out once */
};

static int count_heats(const struct board *board)
{
    int commonest = 0;
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++)
        commonest = max_int(commonest, board_count_kind(board, kind));
    return commonest + 1;
}

int beam_widest(const struct board *board)
{
    size_t place = sizeof(struct entry) + sizeof(struct node) +
                   (size_t)bitboard_packing(board).slabs * sizeof(struct slab);
    return (int)(MEMORY_BYTES / ((size_t)count_heats(board) * place +
                                 (size_t)board_count(board) * sizeof(struct step) +
                                 SIGHTINGS_PER_WIDTH * sizeof(struct sighting)));
}

int64_t beam_cost(const struct board *board)
{
    int64_t boxes = board_count(board);
    int64_t moves_in_each_heat = 1 + boxes / BOXES_PER_GROUP / 2;
    return boxes * moves_in_each_heat * (EFFORT_PER_MOVE + bitboard_packing(board).slabs);
}

static struct slab *position_of(const struct beam *beam, const struct heat *heat, int slot)
{
    return &heat->positions[(size_t)slot * (size_t)beam->packing.slabs];
}

/* The score, less what the moves so far will cost in the end. */
static int standing_of(const struct beam *beam, const struct node *node)
{
    return node->score - node->moves * beam->move_cost;
}

/* A position's entry, which starts afresh if it was another's. */
static struct sighting *sighting_of(const struct beam *beam, const struct slab *position)
{
    uint64_t hash = bitboard_hash(&beam->packing, position);
    uint64_t slots = (uint64_t)beam->width * SIGHTINGS_PER_WIDTH;
    struct sighting *sighting = &beam->sightings[(hash >> 32) * slots >> 32];
    if (sighting->check != (uint32_t)hash)
        *sighting = (struct sighting){(uint32_t)hash, INT_MIN};
    return sighting;
}

/* Each returns the slot that the newcomer is to fill. */
static int heap_push(struct entry *heap, int count, int promise)
{
    int at = count;
    for (; at > 0 && heap[(at - 1) / 2].promise > promise; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = (struct entry){promise, count};
    return count;
}

static int heap_replace_top(struct entry *heap, int count, int promise)
{
    int slot = heap[0].slot;
    int at = 0;
    for (int below = 1; below < count; at = below, below = 2 * at + 1) {
        below += below + 1 < count && heap[below + 1].promise < heap[below].promise;
        if (heap[below].promise >= promise)
            break;
        heap[at] = heap[below];
    }
    heap[at] = (struct entry){promise, slot};
    return slot;
}

static struct heat *heat_of(const struct beam *beam, int left)
{
    return &beam->heats[left % beam->heat_count];
}

static bool has_room(struct beam *beam, int left, int promise)
{
    const struct heat *heat = heat_of(beam, left);
    beam->overflowed |= heat->count == beam->width;
    return heat->count < beam->width || promise > heat->entries[0].promise;
}

static void enter(struct beam *beam, int left, const struct node *node, const struct slab *position,
                  int promise)
{
    struct heat *heat = heat_of(beam, left);
    bool full = heat->count == beam->width;
    struct sighting *sighting = sighting_of(beam, position);
    if (sighting->standing >= standing_of(beam, node))
        return;
    sighting->standing = standing_of(beam, node);

    size_t position_size = (size_t)beam->packing.slabs * sizeof *position;
    if (!heat->entries) {
        heat->entries = memory_new((size_t)beam->width, sizeof *heat->entries);
        heat->nodes = memory_new((size_t)beam->width, sizeof *heat->nodes);
        heat->positions = memory_new((size_t)beam->width, position_size);
    }
    int slot = full ? heap_replace_top(heat->entries, heat->count, promise)
                    : heap_push(heat->entries, heat->count++, promise);
    heat->nodes[slot] = *node;
    memcpy(position_of(beam, heat, slot), position, position_size);
}

struct beam *beam_new(const struct board *board, const struct solution *opening,
                      const struct taste *taste, int width)
{
    struct beam *beam = memory_new(1, sizeof *beam);
    beam->packing = bitboard_packing(board);
    beam->taste = *taste;
    beam->opening = *opening;
    beam->width = width;
    beam->move_cost = scoring_move_cost(taste->scoring);
    beam->left = board_count(board);
    beam->heat_count = count_heats(board);
    beam->heats = memory_new((size_t)beam->heat_count, sizeof *beam->heats);
    beam->trail = memory_new((size_t)width * (size_t)beam->left, sizeof *beam->trail);
    beam->sightings = memory_new((size_t)width * SIGHTINGS_PER_WIDTH, sizeof *beam->sightings);

    struct node root = {{NO_STEP}, opening->score, .moves = opening->count};
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++) {
        root.counts[kind] = (uint16_t)board_count_kind(board, kind);
        for (int count = 0; count <= root.counts[kind]; count++)
            beam->hopes[kind][count] = taste_hope(taste, kind, count);
        root.hope += beam->hopes[kind][root.counts[kind]];
    }
    struct slab position[MAX_SLABS];
    bitboard_pack(&beam->packing, board, position);
    enter(beam, beam->left, &root, position, 0);
    return beam;
}

void beam_free(struct beam *beam)
{
    if (!beam)
        return;
    for (int i = 0; i < beam->heat_count; i++) {
        free(beam->heats[i].entries);
        free(beam->heats[i].nodes);
        free(beam->heats[i].positions);
    }
    free(beam->heats);
    free(beam->trail);
    free(beam->sightings);
    free(beam);
}

static void finish(const struct beam *beam, const struct node *end, int left, struct solution *best)
{
    int score = end->score + scoring_reckon(beam->taste.scoring, end->moves, left).total;
    if (score <= best->score)
        return;
    *best = beam->opening;
    best->score = score;
    best->left = left;
    best->count = end->moves;
    int move = end->moves;
    for (struct step step = end->step; step.before != NO_STEP; step = beam->trail[step.before])
        best->moves[--move] = bitboard_spot(&beam->packing, step.seed);
}

static void try_move(struct beam *beam, struct node node, const struct groups *group,
                     struct solution *best)
{
    const int *hopes = &beam->hopes[group->kind][node.counts[group->kind]];
    node.step = (struct step){beam->trail_count - 1, group->seed};
    node.hope += hopes[-group->size] - hopes[0];
    node.score += scoring_points(beam->taste.scoring, group->size);
    node.moves++;
    node.counts[group->kind] -= group->size;

    int left = beam->left - group->size;
    struct slab position[MAX_SLABS];
    groups_pop(group, position);
    struct texture texture = bitboard_texture(&beam->packing, position, beam->taste.hoarded_kind);
    if (!texture.has_group) {
        finish(beam, &node, left, best);
        return;
    }

    /* Most positions can be turned down on a hopeful guess at the flaw that is slow to count. */
    texture.flaws[FLAW_MAROONED] = node.marooned - 1;
    int flawless = standing_of(beam, &node) * PROMISE_PER_POINT + node.hope;
    if (!has_room(beam, left, flawless - taste_penalty(&beam->taste, &texture, left)))
        return;
    node.marooned = bitboard_marooned(&beam->packing, position);
    texture.flaws[FLAW_MAROONED] = node.marooned;
    int promise = flawless - taste_penalty(&beam->taste, &texture, left);
    if (has_room(beam, left, promise))
        enter(beam, left, &node, position, promise);
}

/* Returns how many moves it tried. */
static int play_out(struct beam *beam, const struct heat *heat, int slot, struct solution *best)
{
    const struct node *node = &heat->nodes[slot];
    const struct slab *position = position_of(beam, heat, slot);
    if (sighting_of(beam, position)->standing > standing_of(beam, node))
        return 0;
    beam->trail[beam->trail_count++] = node->step;
    struct groups groups;
    int moves = 0;
    for (groups_begin(&groups, &beam->packing, position); groups_next(&groups); moves++)
        try_move(beam, *node, &groups, best);
    return moves;
}

bool beam_work(struct beam *beam, int *effort, struct solution *best)
{
    while (*effort > 0 && beam->left > 0) {
        struct heat *heat = heat_of(beam, beam->left);
        if (heat->count == 0) {
            beam->left--;
            continue;
        }

        /* From the bottom of the heap, where the best are: the rest are then quick to turn down. */
        int moves = play_out(beam, heat, heat->entries[--heat->count].slot, best);
        *effort -= (1 + moves) * (EFFORT_PER_MOVE + beam->packing.slabs);
    }
    return beam->left > 0;
}

bool beam_was_exhaustive(const struct beam *beam)
{
    return !beam->overflowed;
}
