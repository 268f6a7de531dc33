/* Beam search over bitboards. */
#include "beam.h"

#include <stdlib.h>

#include "board.h"
#include "scoring.h"
#include "ttycade/core/memory.h"

enum {
    MEMORY_BYTES = 160 << 20,
    SIGHTINGS_PER_NODE = 4,
    EFFORT_PER_MOVE = 2, /* besides one for each slab */
};

/* A move, and the index of the node that it was made from. */
struct step {
    int parent, seed;
};

/* A position that has been judged. It is built again only if it keeps its place in the beam. */
struct candidate {
    int promise;
    struct step step;
};

struct node {
    int score, left, hope;
    uint16_t counts[BOARD_MAX_KINDS + 1];
};

/* The best score with which a position was reached. A collision costs only a duplicate. */
struct sighting {
    uint32_t check;
    int score;
};

/* The positions after some number of moves. */
struct generation {
    struct candidate *candidates; /* a heap, with the least promising on top */
    int count;
    struct node *nodes;
    struct slab *positions;
    struct sighting *sightings;
};

struct beam {
    struct packing packing;
    struct taste taste;
    struct solution opening;
    int width;
    bool overflowed;

    /* A parent is built from the generation before, whose room the children have yet to need. */
    struct generation parents, children;
    int depth;          /* of the parents */
    int waiting;        /* parents whose moves are still to be tried */
    struct step *trail; /* `width` for each depth */
    int hopes[BOARD_MAX_KINDS + 1][BOARD_MAX_BOXES + 1]; /* taste_hope(), worked out once */
};

static size_t deepest(const struct board *board)
{
    return (size_t)board_count(board) / SMALLEST_GROUP + 1;
}

int beam_widest(const struct board *board)
{
    size_t position = (size_t)bitboard_packing(board).slabs * sizeof(struct slab);
    size_t node = sizeof(struct candidate) + sizeof(struct node) + position +
                  SIGHTINGS_PER_NODE * sizeof(struct sighting);
    return (int)(MEMORY_BYTES / (2 * node + deepest(board) * sizeof(struct step)));
}

static struct generation new_generation(size_t width, size_t slabs)
{
    return (struct generation){
        .candidates = memory_new(width, sizeof(struct candidate)),
        .nodes = memory_new(width, sizeof(struct node)),
        .positions = memory_new(width * slabs, sizeof(struct slab)),
        .sightings = memory_new(width * SIGHTINGS_PER_NODE, sizeof(struct sighting)),
    };
}

static void free_generation(struct generation *generation)
{
    free(generation->candidates);
    free(generation->nodes);
    free(generation->positions);
    free(generation->sightings);
}

struct beam *beam_new(const struct board *board, const struct solution *opening,
                      const struct taste *taste, int width)
{
    struct beam *beam = memory_new(1, sizeof *beam);
    beam->packing = bitboard_packing(board);
    beam->taste = *taste;
    beam->opening = *opening;
    beam->width = width;
    beam->parents = new_generation((size_t)width, (size_t)beam->packing.slabs);
    beam->children = new_generation((size_t)width, (size_t)beam->packing.slabs);
    beam->trail = memory_new((size_t)width * deepest(board), sizeof *beam->trail);

    struct node *root = beam->parents.nodes;
    *root = (struct node){opening->score, board_count(board)};
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++) {
        root->counts[kind] = (uint16_t)board_count_kind(board, kind);
        for (int count = 0; count <= root->counts[kind]; count++)
            beam->hopes[kind][count] = taste_hope(taste, kind, count);
        root->hope += beam->hopes[kind][root->counts[kind]];
    }
    bitboard_pack(&beam->packing, board, beam->parents.positions);
    beam->waiting = 1;
    return beam;
}

void beam_free(struct beam *beam)
{
    if (!beam)
        return;
    free_generation(&beam->parents);
    free_generation(&beam->children);
    free(beam->trail);
    free(beam);
}

bool beam_was_exhaustive(const struct beam *beam)
{
    return !beam->overflowed;
}

static struct slab *position_of(const struct beam *beam, const struct generation *generation,
                                int index)
{
    return &generation->positions[(size_t)index * (size_t)beam->packing.slabs];
}

static struct node node_after(const struct beam *beam, struct node node, const struct groups *group)
{
    const int *hopes = &beam->hopes[group->kind][node.counts[group->kind]];
    node.hope += hopes[-group->size] - hopes[0];
    node.score += scoring_points(beam->taste.scoring, group->size);
    node.left -= group->size;
    node.counts[group->kind] -= group->size;
    return node;
}

/* A position's entry, which starts afresh if it was another's. */
static struct sighting *sighting_of(const struct beam *beam, const struct generation *generation,
                                    const struct slab *position, int depth)
{
    uint64_t hash = bitboard_hash(&beam->packing, position);
    uint64_t slots = (uint64_t)beam->width * SIGHTINGS_PER_NODE;
    struct sighting *sighting = &generation->sightings[(hash >> 32) * slots >> 32];
    uint32_t check = (uint32_t)hash + (uint32_t)depth;
    if (sighting->check != check)
        *sighting = (struct sighting){check, -1};
    return sighting;
}

static void heap_push(struct candidate *heap, int count, struct candidate candidate)
{
    int at = count;
    for (; at > 0 && heap[(at - 1) / 2].promise > candidate.promise; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = candidate;
}

static void heap_replace_top(struct candidate *heap, int count, struct candidate candidate)
{
    int at = 0;
    for (int below = 1; below < count; at = below, below = 2 * at + 1) {
        below += below + 1 < count && heap[below + 1].promise < heap[below].promise;
        if (heap[below].promise >= candidate.promise)
            break;
        heap[at] = heap[below];
    }
    heap[at] = candidate;
}

static void offer_child(struct beam *beam, struct candidate candidate, const struct slab *position,
                        int score)
{
    struct generation *children = &beam->children;
    bool full = children->count == beam->width;
    beam->overflowed |= full;
    if (full && candidate.promise <= children->candidates[0].promise)
        return;
    struct sighting *sighting = sighting_of(beam, children, position, beam->depth + 1);
    if (sighting->score >= score)
        return;
    sighting->score = score;
    if (full)
        heap_replace_top(children->candidates, children->count, candidate);
    else
        heap_push(children->candidates, children->count++, candidate);
}

static void offer_game(const struct beam *beam, struct step step, const struct node *end,
                       struct solution *best)
{
    int count = beam->opening.count + beam->depth + 1;
    int score = end->score + scoring_reckon(beam->taste.scoring, count, end->left).total;
    if (score <= best->score)
        return;
    *best = beam->opening;
    best->score = score;
    best->left = end->left;
    best->count = count;
    for (int depth = beam->depth; depth >= 0; depth--) {
        best->moves[beam->opening.count + depth] = bitboard_spot(&beam->packing, step.seed);
        step = beam->trail[(size_t)depth * (size_t)beam->width + (size_t)step.parent];
    }
}

/* False if the same position has since been reached with a higher score. */
static bool build_parent(struct beam *beam, int index)
{
    struct step step = beam->parents.candidates[index].step;
    struct slab *position = position_of(beam, &beam->parents, index);
    struct node *node = &beam->parents.nodes[index];
    struct groups groups;
    groups_begin(&groups, &beam->packing, position_of(beam, &beam->children, step.parent));
    groups_select(&groups, step.seed);
    groups_pop(&groups, position);
    *node = node_after(beam, beam->children.nodes[step.parent], &groups);
    beam->trail[(size_t)beam->depth * (size_t)beam->width + (size_t)index] = step;
    return sighting_of(beam, &beam->parents, position, beam->depth)->score <= node->score;
}

/* Returns how many moves there were. */
static int try_moves(struct beam *beam, int parent, struct solution *best)
{
    struct groups groups;
    int moves = 0;
    groups_begin(&groups, &beam->packing, position_of(beam, &beam->parents, parent));
    for (; groups_next(&groups); moves++) {
        struct slab position[MAX_SLABS];
        groups_pop(&groups, position);
        struct step step = {parent, groups.seed};
        struct node node = node_after(beam, beam->parents.nodes[parent], &groups);
        struct texture texture =
            bitboard_texture(&beam->packing, position, beam->taste.hoarded_kind);
        if (texture.has_group) {
            int promise = node.score * PROMISE_PER_POINT + node.hope -
                          taste_penalty(&beam->taste, &texture, node.left);
            offer_child(beam, (struct candidate){promise, step}, position, node.score);
        } else {
            offer_game(beam, step, &node, best);
        }
    }
    return moves;
}

static void go_deeper(struct beam *beam)
{
    struct generation spent = beam->parents;
    beam->parents = beam->children;
    beam->children = spent;
    beam->children.count = 0;
    beam->waiting = beam->parents.count;
    beam->depth++;
}

bool beam_work(struct beam *beam, int *effort, struct solution *best)
{
    while (*effort > 0 && beam->waiting > 0) {
        /* From the bottom of the heap, where the best are: the rest are then quick to turn down. */
        int parent = --beam->waiting;
        int moves = 1;
        if (beam->depth == 0 || build_parent(beam, parent))
            moves += try_moves(beam, parent, best);
        *effort -= moves * (EFFORT_PER_MOVE + beam->packing.slabs);
        if (beam->waiting == 0)
            go_deeper(beam);
    }
    return beam->waiting > 0;
}
