/* Finding the layout that most of a few sheets agree on. */
#include "layout.h"

#include <stdlib.h>
#include <string.h>

#include "picture_file.h"
#include "ttycade/core/memory.h"

enum { MOST_VOTERS = 9 };

struct voter {
    int width, height; /* 0 unless it is a PNG whose layout is guessed */
    bool has_voted;
    struct layout layout; /* doubtful if it has no opinion */
};

static void measure_all(struct layout_votes *votes)
{
    votes->voters = memory_new(votes->list->count, sizeof *votes->voters);
    for (size_t i = 0; i < votes->list->count; i++) {
        const struct pack_file *file = &votes->list->files[i];
        if (file->format == PACK_PNG && !file->json_path)
            image_measure_png(file->path, &votes->voters[i].width, &votes->voters[i].height);
    }
}

static void vote(struct voter *voter, const char *path, const struct pack_source *asked)
{
    struct image picture = {0};
    struct error ignored; /* it is told when that file's turn comes */
    if (!image_load_png(path, &picture, NULL, &ignored) ||
        !layout_find(&picture, asked, &voter->layout, &ignored))
        voter->layout.certainty = GUESS_DOUBTFUL;
    voter->has_voted = true;
    image_free(&picture);
}

static bool have_same_grid(const struct layout *one, const struct layout *other)
{
    return memcmp(&one->grid, &other->grid, sizeof one->grid) == 0;
}

/* NULL unless more than half agree. */
static const struct layout *majority(const struct layout *const *layouts, int count)
{
    for (int i = 0; i < count; i++) {
        int agreeing = 0;
        for (int j = 0; j < count; j++)
            agreeing += have_same_grid(layouts[i], layouts[j]) &&
                        layouts[i]->facings == layouts[j]->facings &&
                        layouts[i]->directions == layouts[j]->directions;
        if (2 * agreeing > count)
            return layouts[i];
    }
    return NULL;
}

/* Facings that a sheet shows for itself stand, and so does a whole grid among single pictures. */
static bool may_overrule(const struct layout *winner, const struct layout *own)
{
    if (own->certainty == GUESS_DOUBTFUL)
        return true;
    if (have_same_grid(winner, own))
        return own->facings == 1;
    return grid_cell_count(&winner->grid) > 1 || own->grid.across.count == 1 ||
           own->grid.down.count == 1;
}

void layout_consult_neighbors(struct layout_votes *votes, const struct pack_source *asked,
                              const char *path, const struct image *picture, struct layout *layout)
{
    if (!votes->voters)
        measure_all(votes);
    const struct layout *layouts[MOST_VOTERS];
    int count = 0;
    size_t folder = pack_folder_length(path);
    for (size_t i = 0, asked_count = 0; i < votes->list->count && asked_count < MOST_VOTERS; i++) {
        struct voter *voter = &votes->voters[i];
        const char *other = votes->list->files[i].path;
        if (voter->width != picture->width || voter->height != picture->height ||
            pack_folder_length(other) != folder || strncmp(other, path, folder) != 0)
            continue;
        if (strcmp(other, path) == 0)
            *voter = (struct voter){voter->width, voter->height, true, *layout};
        if (!voter->has_voted)
            vote(voter, other, asked);
        if (voter->layout.certainty != GUESS_DOUBTFUL)
            layouts[count++] = &voter->layout;
        asked_count++;
    }
    const struct layout *winner = majority(layouts, count);
    if (winner && may_overrule(winner, layout) &&
        (have_same_grid(winner, layout) || grid_suits(&winner->grid, picture)))
        *layout = *winner;
}

void layout_votes_free(struct layout_votes *votes)
{
    free(votes->voters);
    votes->voters = NULL;
}
