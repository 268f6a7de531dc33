/* The limits on patterns. */
#include "bulk.h"

#include <stdint.h>

#include "ttycade/core/geometry.h"

enum { MAX_SIZE = 500, MAX_ANCHORS = 12, MAX_TAPE_COST = 50000 };

static void add(struct bulk *bulk, struct piece piece)
{
    struct group *group = &bulk->groups[bulk->depth];
    group->earlier.size += group->last.size;
    group->earlier.anchors += group->last.anchors;
    group->earlier.needs_text |= group->last.needs_text;
    group->last = piece;
}

void bulk_add_character(struct bulk *bulk)
{
    add(bulk, (struct piece){.size = 1, .needs_text = true});
}

void bulk_add_anchor(struct bulk *bulk)
{
    add(bulk, (struct piece){.size = 1, .anchors = 1});
}

void bulk_add_alternative(struct bulk *bulk)
{
    struct group *group = &bulk->groups[bulk->depth];
    add(bulk, (struct piece){0});
    group->may_be_empty |= !group->earlier.needs_text;
    group->earlier.needs_text = false;
    group->earlier.size++;
}

void bulk_open_group(struct bulk *bulk)
{
    bulk->groups[++bulk->depth] = (struct group){0};
}

void bulk_close_group(struct bulk *bulk)
{
    if (bulk->depth == 0) {
        bulk_add_character(bulk); /* as regcomp() takes it */
        return;
    }
    bulk_add_alternative(bulk);
    const struct group *inner = &bulk->groups[bulk->depth--];
    add(bulk, (struct piece){inner->earlier.size, inner->earlier.anchors, !inner->may_be_empty});
}

static bool check_size(int64_t size, struct error *error)
{
    return size <= MAX_SIZE ||
           error_set(error, "the pattern repeats too much; the limit is %d characters, written out",
                     MAX_SIZE);
}

bool bulk_repeat(struct bulk *bulk, int least, int most, struct error *error)
{
    struct piece *last = &bulk->groups[bulk->depth].last;
    int64_t copies = most < 0 ? (int64_t)least + 1 : max_int(most, 1);
    if ((most < 0 || most > 1) && last->size > 0 && !last->needs_text)
        return error_set(error, "a part that may be empty cannot repeat; make it match something");
    if (!check_size(last->size * copies, error))
        return false;
    *last = (struct piece){last->size * copies, last->anchors * copies, last->needs_text && least};
    return true;
}

bool bulk_finish(struct bulk *bulk, int *tape_cost, struct error *error)
{
    while (bulk->depth > 0)
        bulk_close_group(bulk);
    add(bulk, (struct piece){0});
    struct piece whole = bulk->groups[0].earlier;
    if (!check_size(whole.size, error))
        return false;
    if (whole.anchors > MAX_ANCHORS)
        return error_set(error, "too many ^, $ and \\b, repeats included; the limit is %d",
                         MAX_ANCHORS);
    *tape_cost += whole.size * (1 + whole.anchors);
    return *tape_cost <= MAX_TAPE_COST ||
           error_set(error,
                     "the tape's patterns are too large together; use fewer or shorter ones");
}
