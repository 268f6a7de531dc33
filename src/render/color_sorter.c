/* Gathers cells into groups that need no change of colour, and orders the groups. */
#include "color_sorter.h"

#include <stdlib.h>
#include <string.h>

#include "cell_writer.h"
#include "sextant.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/quick_hash.h"

enum {
    NONE = -1,
    BUCKET_BITS = 9,
    GROUPS_CONSIDERED = 128, /* for each choice, so that a frame of noise is not quadratic */
};

struct placed {
    int column, row;
    uint32_t code;
    int next; /* in its group */
    const char *marks;
};

enum group_kind {
    GROUP_BLANKS,   /* any ink will do */
    GROUP_SEXTANTS, /* may all be inverted, with their colours swapped */
    GROUP_OTHERS,
};

struct group {
    enum group_kind kind;
    struct cell_style style;
    int first, last; /* of its cells; the first is NONE once they have been sent */
    int next_in_bucket;
};

struct color_sorter {
    struct cell_writer writer;
    struct placed *cells;
    size_t cell_count, cell_capacity;
    struct group *groups;
    size_t group_count, group_capacity;
    int buckets[1 << BUCKET_BITS];
    int latest_group;
};

static void start_frame(struct color_sorter *sorter)
{
    sorter->cell_count = sorter->group_count = 0;
    memset(sorter->buckets, NONE, sizeof sorter->buckets);
}

struct color_sorter *color_sorter_new(int columns, int rows, enum depth depth)
{
    struct color_sorter *sorter = memory_new(1, sizeof *sorter);
    sorter->writer = (struct cell_writer){columns, rows, depth};
    start_frame(sorter);
    return sorter;
}

void color_sorter_free(struct color_sorter *sorter)
{
    if (!sorter)
        return;
    free(sorter->cells);
    free(sorter->groups);
    free(sorter);
}

void color_sorter_clear_screen(struct color_sorter *sorter, struct buffer *out)
{
    cell_writer_clear_screen(&sorter->writer, out);
}

static struct cell_style swapped(struct cell_style style)
{
    return (struct cell_style){style.paper, style.ink};
}

static int *bucket_of(struct color_sorter *sorter, struct cell_style style)
{
    uint64_t hash = quick_hash_pair(1, (uint32_t)style.ink, (uint32_t)style.paper);
    return &sorter->buckets[hash >> (64 - BUCKET_BITS)];
}

static int find_group(struct color_sorter *sorter, enum group_kind kind, struct cell_style style)
{
    int i = *bucket_of(sorter, style);
    while (i != NONE && (sorter->groups[i].kind != kind ||
                         memcmp(&sorter->groups[i].style, &style, sizeof style) != 0))
        i = sorter->groups[i].next_in_bucket;
    return i;
}

static int group_for(struct color_sorter *sorter, enum group_kind kind, struct cell_style style)
{
    int found = find_group(sorter, kind, style);
    if (found != NONE)
        return found;
    int *bucket = bucket_of(sorter, style);
    sorter->groups = memory_reserve(sorter->groups, &sorter->group_capacity,
                                    sorter->group_count + 1, sizeof *sorter->groups);
    sorter->groups[sorter->group_count] = (struct group){kind, style, NONE, NONE, *bucket};
    return *bucket = (int)sorter->group_count++;
}

/* Whether a blank can be written straight after the latest cell, which saves a jump. */
static bool continues_latest(const struct color_sorter *sorter, int column, int row, pen paper)
{
    if (sorter->cell_count == 0)
        return false;
    const struct placed *latest = &sorter->cells[sorter->cell_count - 1];
    const struct group *group = &sorter->groups[sorter->latest_group];
    return latest->row == row && latest->column == column - 1 && group->kind != GROUP_SEXTANTS &&
           group->style.paper == paper && !(group->style.flags & ~LETTER_BOLD);
}

void color_sorter_add(struct color_sorter *sorter, int column, int row, struct cell cell,
                      const char *marks)
{
    struct cell_style style = {cell.ink, cell.paper, cell.flags};
    uint32_t inverse = sextant_inverse(cell.code);
    if (cell.code == ' ' && !cell.flags && !(marks && *marks)) {
        if (!continues_latest(sorter, column, row, cell.paper))
            sorter->latest_group =
                group_for(sorter, GROUP_BLANKS, (struct cell_style){PEN_DEFAULT, cell.paper});
    } else if (inverse && !cell.flags && cell.ink != PEN_DEFAULT && cell.paper != PEN_DEFAULT) {
        bool is_turned = cell.ink > cell.paper;
        cell.code = is_turned ? inverse : cell.code;
        sorter->latest_group =
            group_for(sorter, GROUP_SEXTANTS, is_turned ? swapped(style) : style);
    } else {
        sorter->latest_group = group_for(sorter, GROUP_OTHERS, style);
    }

    sorter->cells = memory_reserve(sorter->cells, &sorter->cell_capacity, sorter->cell_count + 1,
                                   sizeof *sorter->cells);
    int index = (int)sorter->cell_count++;
    sorter->cells[index] = (struct placed){column, row, cell.code, NONE, marks};
    struct group *group = &sorter->groups[sorter->latest_group];
    *(group->first == NONE ? &group->first : &sorter->cells[group->last].next) = index;
    group->last = index;
}

static int colors_to_change(struct cell_style from, struct cell_style to)
{
    return (from.ink != to.ink) + (from.paper != to.paper);
}

static bool is_better_inverted(const struct group *group, struct cell_style now)
{
    return group->kind == GROUP_SEXTANTS &&
           colors_to_change(now, swapped(group->style)) < colors_to_change(now, group->style);
}

static bool is_waiting(const struct group *group)
{
    return group->first != NONE && group->kind != GROUP_BLANKS;
}

static bool shares_color(const struct group *group, struct cell_style now)
{
    return colors_to_change(now, group->style) < 2 ||
           (group->kind == GROUP_SEXTANTS && colors_to_change(now, swapped(group->style)) < 2);
}

/* One from `first` on that needs only one new colour, or else `first`. */
static struct group *choose_group(const struct color_sorter *sorter, size_t first)
{
    for (size_t i = first; i < sorter->group_count && i < first + GROUPS_CONSIDERED; i++)
        if (is_waiting(&sorter->groups[i]) &&
            shares_color(&sorter->groups[i], sorter->writer.style))
            return &sorter->groups[i];
    return &sorter->groups[first];
}

static void send_group(struct color_sorter *sorter, struct group *group, struct buffer *out)
{
    if (group->first == NONE)
        return;
    struct cell_writer *writer = &sorter->writer;
    bool is_inverted = is_better_inverted(group, writer->style);
    struct cell_style style = is_inverted ? swapped(group->style) : group->style;
    if (group->kind == GROUP_BLANKS)
        style =
            (struct cell_style){writer->style.ink, style.paper, writer->style.flags & LETTER_BOLD};
    cell_writer_set_style(writer, style, out);
    for (int i = group->first; i != NONE; i = sorter->cells[i].next) {
        const struct placed *cell = &sorter->cells[i];
        cell_writer_put(writer, cell->column, cell->row,
                        is_inverted ? sextant_inverse(cell->code) : cell->code, cell->marks, out);
    }
    group->first = NONE;
}

/* Blanks go with the first group that has their paper, or else last. */
void color_sorter_send(struct color_sorter *sorter, struct buffer *out)
{
    sorter->writer.knows_cursor = false;
    for (size_t first = 0; first < sorter->group_count; first++) {
        while (is_waiting(&sorter->groups[first])) {
            send_group(sorter, choose_group(sorter, first), out);
            int blanks = find_group(sorter, GROUP_BLANKS,
                                    (struct cell_style){PEN_DEFAULT, sorter->writer.style.paper});
            if (blanks != NONE)
                send_group(sorter, &sorter->groups[blanks], out);
        }
    }
    for (size_t i = 0; i < sorter->group_count; i++)
        send_group(sorter, &sorter->groups[i], out);
    start_frame(sorter);
}
