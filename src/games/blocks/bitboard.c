/* Flood fill, gravity and counting, on many boxes at once. */
#include "bitboard.h"

#include <string.h>

#include "board.h"
#include "ttycade/core/geometry.h"

enum { WORD_BITS = 64 };

/* The compiler's own is a library call unless it may assume a recent processor. */
static int count_bits(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(bits * UINT64_C(0x0101010101010101) >> 56);
}

static inline uint64_t occupied(const struct chunk *chunk)
{
    return chunk->planes[0] | chunk->planes[1] | chunk->planes[2];
}

static inline uint64_t matching(const struct chunk *chunk, uint64_t low, uint64_t middle,
                                uint64_t high)
{
    return occupied(chunk) &
           ~((chunk->planes[0] ^ low) | (chunk->planes[1] ^ middle) | (chunk->planes[2] ^ high));
}

/* The boxes' bits moved one column left, drawing on the next word; and right, on the previous. */
static inline uint64_t from_right(const struct packing *packing, uint64_t bits, uint64_t next)
{
    return bits >> packing->lane_bits | next << packing->last_lane;
}

static inline uint64_t from_left(const struct packing *packing, uint64_t bits, uint64_t previous)
{
    return (bits << packing->lane_bits & packing->boxes) | previous >> packing->last_lane;
}

static inline uint64_t matches_up(const struct chunk *chunk)
{
    return matching(chunk, chunk->planes[0] >> 1, chunk->planes[1] >> 1, chunk->planes[2] >> 1);
}

static inline uint64_t matches_right(const struct packing *packing, const struct chunk *chunk)
{
    return matching(chunk, from_right(packing, chunk[0].planes[0], chunk[1].planes[0]),
                    from_right(packing, chunk[0].planes[1], chunk[1].planes[1]),
                    from_right(packing, chunk[0].planes[2], chunk[1].planes[2]));
}

struct packing bitboard_packing(const struct board *board)
{
    struct packing packing = {.lane_bits = board->height + 1};
    packing.lanes = WORD_BITS / packing.lane_bits;
    packing.last_lane = (packing.lanes - 1) * packing.lane_bits;
    packing.chunks = divide_up(board->width, packing.lanes) + 1;
    for (int lane = 0; lane < packing.lanes; lane++)
        packing.floor |= UINT64_C(1) << lane * packing.lane_bits;
    packing.boxes = (packing.floor << board->height) - packing.floor;
    for (int kind = 1; kind <= BOARD_MAX_KINDS; kind++)
        if (board_count_kind(board, kind) > 0)
            packing.kinds = kind;
    return packing;
}

void bitboard_pack(const struct packing *packing, const struct board *board, struct chunk *position)
{
    memset(position, 0, (size_t)packing->chunks * sizeof *position);
    for (int column = 0; column < board->width; column++) {
        uint64_t *planes = position[column / packing->lanes].planes;
        int floor = column % packing->lanes * packing->lane_bits;
        for (int row = 0; row < board->height; row++)
            for (int plane = 0; plane < CHUNK_PLANES; plane++)
                planes[plane] |= (uint64_t)(board->kinds[column][row] >> plane & 1)
                                 << (floor + row);
    }
}

struct spot bitboard_spot(const struct packing *packing, int first_bit)
{
    int bit = first_bit % WORD_BITS;
    return (struct spot){first_bit / WORD_BITS * packing->lanes + bit / packing->lane_bits,
                         bit % packing->lane_bits};
}

uint64_t bitboard_hash(const struct packing *packing, const struct chunk *position)
{
    uint64_t hash = 0;
    for (int i = 0; i < packing->chunks - 1; i++) {
        for (int plane = 0; plane < CHUNK_PLANES; plane++) {
            hash = (hash ^ position[i].planes[plane]) * UINT64_C(0x9e3779b97f4a7c15);
            hash ^= hash >> 32;
        }
    }
    return hash;
}

static inline uint64_t of_kind(const struct chunk *chunk, int kind)
{
    uint64_t bits = (uint64_t)kind;
    return matching(chunk, -(bits & 1), -(bits >> 1 & 1), -(bits >> 2));
}

int bitboard_isolated(const struct packing *packing, const struct chunk *position)
{
    int height = packing->lane_bits - 1;
    uint64_t spare = packing->floor << height;
    uint64_t before[BOARD_MAX_KINDS + 1] = {0}; /* the previous chunk's boxes, by kind */
    int count = 0;
    for (const struct chunk *chunk = position; occupied(chunk); chunk++) {
        uint64_t isolated = 0;
        for (int kind = 1; kind <= packing->kinds; kind++) {
            uint64_t here = of_kind(chunk, kind);
            uint64_t beside = from_left(packing, here, before[kind]) |
                              from_right(packing, here, of_kind(chunk + 1, kind));
            uint64_t all_but_lowest = here & ((here | spare) - packing->floor);
            uint64_t company = (beside | all_but_lowest) & packing->boxes;

            /* Adding a full lane carries into the spare bit of each lane that is not empty. */
            uint64_t carries = (company + packing->boxes) & spare;
            isolated |= here & ~(carries - (carries >> height));
            before[kind] = here;
        }
        count += count_bits(isolated);
    }
    return count;
}

struct flaw_counts bitboard_count_flaws(const struct packing *packing, const struct chunk *position,
                                        int saved_kind)
{
    struct flaw_counts flaws = {0};
    uint64_t previous_right = 0;
    for (const struct chunk *chunk = position; occupied(chunk); chunk++) {
        uint64_t up = matches_up(chunk);
        uint64_t right = matches_right(packing, chunk);
        uint64_t saved = of_kind(chunk, saved_kind);
        uint64_t corners = occupied(chunk) & ~(up << 1 | from_left(packing, right, previous_right));
        uint64_t lone = corners & ~(up | right);
        flaws.boxes[FLAW_LONE] += count_bits(lone & ~saved);
        flaws.boxes[FLAW_LONE_SAVED] += count_bits(lone & saved);
        flaws.boxes[FLAW_CORNER] += count_bits(corners & ~saved);
        flaws.boxes[FLAW_CORNER_SAVED] += count_bits(corners & saved);
        flaws.has_group |= (up | right) != 0;
        previous_right = right;
    }
    return flaws;
}

void groups_begin(struct groups *groups, const struct packing *packing,
                  const struct chunk *position)
{
    groups->packing = packing;
    groups->position = position;
    groups->first = 0;
    int i = 0;
    for (; occupied(&position[i]); i++) {
        groups->up[i] = matches_up(&position[i]);
        groups->right[i] = matches_right(packing, &position[i]);
        groups->unvisited[i] = groups->up[i] | groups->right[i];
    }
    groups->used = i;
}

static void flood_chunk(struct groups *groups, int i)
{
    uint64_t up = groups->up[i];
    uint64_t right = groups->right[i];
    int lane = groups->packing->lane_bits;
    uint64_t members = groups->members[i];
    for (uint64_t before = 0; members != before;) {
        before = members;
        members |= (members & up) << 1 | (members >> 1 & up);
        members |= ((members & right) << lane & groups->packing->boxes) | (members >> lane & right);
    }
    groups->members[i] = members;
}

/* Fills a chunk at a time, going back whenever the group turns out to reach into the one before. */
static void flood(struct groups *groups)
{
    int last_lane = groups->packing->last_lane;
    uint64_t *members = groups->members;
    for (int i = groups->first; i <= groups->last;) {
        flood_chunk(groups, i);
        uint64_t onward = (members[i] & groups->right[i]) >> last_lane;
        if (onward && i == groups->last)
            members[++groups->last] = 0;
        if (onward)
            members[i + 1] |= onward;
        uint64_t back = 0;
        if (i > groups->first)
            back = members[i] << last_lane & groups->right[i - 1] & ~members[i - 1];
        if (back)
            members[--i] |= back;
        else
            i++;
    }
}

static void select_group(struct groups *groups, int first_bit)
{
    int bit = first_bit % WORD_BITS;
    groups->first_bit = first_bit;
    groups->first = groups->last = first_bit / WORD_BITS;
    groups->members[groups->first] = UINT64_C(1) << bit;
    flood(groups);
    groups->size = groups->kind = 0;
    for (int plane = 0; plane < CHUNK_PLANES; plane++)
        groups->kind |= (int)(groups->position[groups->first].planes[plane] >> bit & 1) << plane;
    for (int i = groups->first; i <= groups->last; i++) {
        groups->size += count_bits(groups->members[i]);
        groups->unvisited[i] &= ~groups->members[i];
    }
}

bool groups_next(struct groups *groups)
{
    for (int i = groups->first; i < groups->used; i++) {
        if (groups->unvisited[i]) {
            select_group(groups, i * WORD_BITS + __builtin_ctzll(groups->unvisited[i]));
            return true;
        }
    }
    return false;
}

/* Each round closes the lowest gap of every column in the chunk. */
static struct chunk dropped(const struct packing *packing, struct chunk chunk, uint64_t gaps)
{
    while (gaps) {
        uint64_t below = ((gaps | ~packing->boxes) - packing->floor) & ~gaps & packing->boxes;
        uint64_t above = ~below & packing->boxes;
        chunk.planes[0] = (chunk.planes[0] & below) | (chunk.planes[0] >> 1 & above);
        chunk.planes[1] = (chunk.planes[1] & below) | (chunk.planes[1] >> 1 & above);
        chunk.planes[2] = (chunk.planes[2] & below) | (chunk.planes[2] >> 1 & above);
        gaps = gaps >> 1 & above;
    }
    return chunk;
}

/* Takes out the lane whose floor is the bit `floor` of `chunk`, up to the chunk before `end`. */
static void close_column(const struct packing *packing, struct chunk *chunk,
                         const struct chunk *end, uint64_t floor)
{
    for (uint64_t kept = floor - 1; chunk < end; chunk++, kept = 0) {
        for (int plane = 0; plane < CHUNK_PLANES; plane++) {
            uint64_t moved = from_right(packing, chunk[0].planes[plane], chunk[1].planes[plane]);
            chunk->planes[plane] = (chunk->planes[plane] & kept) | (moved & ~kept & packing->boxes);
        }
    }
}

void groups_pop(const struct groups *groups, struct chunk *after)
{
    const struct packing *packing = groups->packing;
    memcpy(after, groups->position, (size_t)packing->chunks * sizeof *after);

    /* From the right, so that closing a column does not move those still to be dealt with. */
    for (int i = groups->last; i >= groups->first; i--) {
        after[i] = dropped(packing, after[i], groups->members[i]);
        uint64_t emptied = groups->members[i] & packing->floor & ~occupied(&after[i]);
        while (emptied) {
            uint64_t floor = UINT64_C(1) << (WORD_BITS - 1 - __builtin_clzll(emptied));
            close_column(packing, &after[i], &after[groups->used], floor);
            emptied ^= floor;
        }
    }
}
