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
    VISITS_PER_WIDTH = 64,
    EFFORT_PER_MOVE = 2, /* besides one for each chunk */
    BOXES_PER_GROUP = 8, /* roughly */
    NO_STEP = -1,
};

/* A move, and the step before it as an index into the trail. */
struct step {
    int before, first_bit;
};

struct node {
    struct step step;
    int score, potential;
    int16_t moves; /* the opening's too */
    int16_t isolated;
    uint16_t counts[BOARD_MAX_KINDS + 1];
};

struct entry {
    int rating;
    int slot; /* of its node and position */
};

/* The positions with some number of boxes left. Its memory is taken when first needed. */
struct bucket {
    struct entry *entries; /* a heap, with the lowest rated on top */
    int count;
    struct node *nodes;
    struct chunk *positions;
};

/* The best net score with which a position was reached. A collision costs only a duplicate. */
struct visit {
    uint32_t check;
    int net_score;
};

struct beam {
    struct packing packing;
    struct evaluation evaluation;
    struct solution opening;
    int width;
    int move_cost;
    bool overflowed;

    struct bucket *buckets; /* a ring, just long enough for the largest possible pop */
    int bucket_count;
    int left; /* boxes, in the bucket being played out */

    struct step *trail; /* how each position that was played out had been reached */
    int trail_count;
    struct visit *visits;
    int potentials[BOARD_MAX_KINDS + 1]
                  [BOARD_MAX_BOXES + 1]; /* evaluation_potential(), worked out once */
};

static int count_buckets(const struct board *board)
{
    int commonest = 0;
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++)
        commonest = max_int(commonest, board_count_kind(board, kind));
    return commonest + 1;
}

int beam_widest(const struct board *board)
{
    size_t place = sizeof(struct entry) + sizeof(struct node) +
                   (size_t)bitboard_packing(board).chunks * sizeof(struct chunk);
    return (int)(MEMORY_BYTES / ((size_t)count_buckets(board) * place +
                                 (size_t)board_count(board) * sizeof(struct step) +
                                 VISITS_PER_WIDTH * sizeof(struct visit)));
}

int64_t beam_cost(const struct board *board)
{
    int64_t boxes = board_count(board);
    int64_t moves_in_each_bucket = 1 + boxes / BOXES_PER_GROUP / 2;
    return boxes * moves_in_each_bucket * (EFFORT_PER_MOVE + bitboard_packing(board).chunks);
}

static struct chunk *position_of(const struct beam *beam, const struct bucket *bucket, int slot)
{
    return &bucket->positions[(size_t)slot * (size_t)beam->packing.chunks];
}

/* The score, less what the moves so far will cost in the end. */
static int net_score_of(const struct beam *beam, const struct node *node)
{
    return node->score - node->moves * beam->move_cost;
}

/* A position's entry, which starts afresh if it was another's. */
static struct visit *visit_of(const struct beam *beam, const struct chunk *position)
{
    uint64_t hash = bitboard_hash(&beam->packing, position);
    uint64_t slots = (uint64_t)beam->width * VISITS_PER_WIDTH;
    struct visit *visit = &beam->visits[(hash >> 32) * slots >> 32];
    if (visit->check != (uint32_t)hash)
        *visit = (struct visit){(uint32_t)hash, INT_MIN};
    return visit;
}

/* This and heap_replace_top() return the slot that the new position is to fill. */
static int heap_push(struct entry *heap, int count, int rating)
{
    int at = count;
    for (; at > 0 && heap[(at - 1) / 2].rating > rating; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = (struct entry){rating, count};
    return count;
}

static int heap_replace_top(struct entry *heap, int count, int rating)
{
    int slot = heap[0].slot;
    int at = 0;
    for (int below = 1; below < count; at = below, below = 2 * at + 1) {
        below += below + 1 < count && heap[below + 1].rating < heap[below].rating;
        if (heap[below].rating >= rating)
            break;
        heap[at] = heap[below];
    }
    heap[at] = (struct entry){rating, slot};
    return slot;
}

static struct bucket *bucket_of(const struct beam *beam, int left)
{
    return &beam->buckets[left % beam->bucket_count];
}

static bool has_room(struct beam *beam, int left, int rating)
{
    const struct bucket *bucket = bucket_of(beam, left);
    beam->overflowed |= bucket->count == beam->width;
    return bucket->count < beam->width || rating > bucket->entries[0].rating;
}

static void enter(struct beam *beam, int left, const struct node *node,
                  const struct chunk *position, int rating)
{
    struct bucket *bucket = bucket_of(beam, left);
    bool full = bucket->count == beam->width;
    struct visit *visit = visit_of(beam, position);
    if (visit->net_score >= net_score_of(beam, node))
        return;
    visit->net_score = net_score_of(beam, node);

    size_t position_size = (size_t)beam->packing.chunks * sizeof *position;
    if (!bucket->entries) {
        bucket->entries = memory_new((size_t)beam->width, sizeof *bucket->entries);
        bucket->nodes = memory_new((size_t)beam->width, sizeof *bucket->nodes);
        bucket->positions = memory_new((size_t)beam->width, position_size);
    }
    int slot = full ? heap_replace_top(bucket->entries, bucket->count, rating)
                    : heap_push(bucket->entries, bucket->count++, rating);
    bucket->nodes[slot] = *node;
    memcpy(position_of(beam, bucket, slot), position, position_size);
}

struct beam *beam_new(const struct board *board, const struct solution *opening,
                      const struct evaluation *evaluation, int width)
{
    struct beam *beam = memory_new(1, sizeof *beam);
    beam->packing = bitboard_packing(board);
    beam->evaluation = *evaluation;
    beam->opening = *opening;
    beam->width = width;
    beam->move_cost = scoring_move_cost(evaluation->scoring);
    beam->left = board_count(board);
    beam->bucket_count = count_buckets(board);
    beam->buckets = memory_new((size_t)beam->bucket_count, sizeof *beam->buckets);
    beam->trail = memory_new((size_t)width * (size_t)beam->left, sizeof *beam->trail);
    beam->visits = memory_new((size_t)width * VISITS_PER_WIDTH, sizeof *beam->visits);

    struct node root = {{NO_STEP}, opening->score, .moves = opening->count};
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++) {
        root.counts[kind] = (uint16_t)board_count_kind(board, kind);
        for (int count = 0; count <= root.counts[kind]; count++)
            beam->potentials[kind][count] = evaluation_potential(evaluation, kind, count);
        root.potential += beam->potentials[kind][root.counts[kind]];
    }
    struct chunk position[MAX_CHUNKS];
    bitboard_pack(&beam->packing, board, position);
    enter(beam, beam->left, &root, position, 0);
    return beam;
}

void beam_free(struct beam *beam)
{
    if (!beam)
        return;
    for (int i = 0; i < beam->bucket_count; i++) {
        free(beam->buckets[i].entries);
        free(beam->buckets[i].nodes);
        free(beam->buckets[i].positions);
    }
    free(beam->buckets);
    free(beam->trail);
    free(beam->visits);
    free(beam);
}

static void finish(const struct beam *beam, const struct node *end, int left, struct solution *best)
{
    int score = end->score + scoring_end_bonus(beam->evaluation.scoring, end->moves, left).total;
    if (score <= best->score)
        return;
    *best = beam->opening;
    best->score = score;
    best->left = left;
    best->count = end->moves;
    int move = end->moves;
    for (struct step step = end->step; step.before != NO_STEP; step = beam->trail[step.before])
        best->moves[--move] = bitboard_spot(&beam->packing, step.first_bit);
}

static void try_move(struct beam *beam, struct node node, const struct groups *group,
                     struct solution *best)
{
    const int *potentials = &beam->potentials[group->kind][node.counts[group->kind]];
    node.step = (struct step){beam->trail_count - 1, group->first_bit};
    node.potential += potentials[-group->size] - potentials[0];
    node.score += scoring_points(beam->evaluation.scoring, group->size);
    node.moves++;
    node.counts[group->kind] -= group->size;

    int left = beam->left - group->size;
    struct chunk position[MAX_CHUNKS];
    groups_pop(group, position);
    struct flaw_counts flaws =
        bitboard_count_flaws(&beam->packing, position, beam->evaluation.saved_kind);
    if (!flaws.has_group) {
        finish(beam, &node, left, best);
        return;
    }

    /* Most positions can be turned down on an optimistic guess at the flaw that is slow to count.
     */
    flaws.boxes[FLAW_ISOLATED] = node.isolated - 1;
    int rating_before_flaws = net_score_of(beam, &node) * RATING_PER_POINT + node.potential;
    if (!has_room(beam, left,
                  rating_before_flaws - evaluation_penalty(&beam->evaluation, &flaws, left)))
        return;
    node.isolated = bitboard_isolated(&beam->packing, position);
    flaws.boxes[FLAW_ISOLATED] = node.isolated;
    int rating = rating_before_flaws - evaluation_penalty(&beam->evaluation, &flaws, left);
    if (has_room(beam, left, rating))
        enter(beam, left, &node, position, rating);
}

/* Returns how many moves it tried. */
static int expand(struct beam *beam, const struct bucket *bucket, int slot, struct solution *best)
{
    const struct node *node = &bucket->nodes[slot];
    const struct chunk *position = position_of(beam, bucket, slot);
    if (visit_of(beam, position)->net_score > net_score_of(beam, node))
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
        struct bucket *bucket = bucket_of(beam, beam->left);
        if (bucket->count == 0) {
            beam->left--;
            continue;
        }

        /* From the bottom of the heap, where the best are: the rest are then quick to turn down. */
        int moves = expand(beam, bucket, bucket->entries[--bucket->count].slot, best);
        *effort -= (1 + moves) * (EFFORT_PER_MOVE + beam->packing.chunks);
    }
    return beam->left > 0;
}

bool beam_was_exhaustive(const struct beam *beam)
{
    return !beam->overflowed;
}
