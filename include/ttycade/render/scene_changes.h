/* Where a scene differs from the one before, found from their items without painting either. */
#pragma once

#include "ttycade/core/scene.h"
#include "ttycade/render/cell_set.h"

/* One of the items over the scenery. The pointers last only as long as the frame. */
struct listed_item {
    const struct item *item;
    const char *texts;   /* of its layer */
    struct rect cells;   /* all that it can touch */
    uint64_t hash;       /* equal for items that paint the same in the same place */
    uint64_t image_hash; /* of an image: the same, wherever it is */
    bool may_have_letters;
    bool is_new; /* so all of its cells count as changed */
};

struct item_list {
    struct listed_item *items; /* in the order of painting */
    size_t count, capacity;
};

/* A zeroed struct knows no earlier scene. Its memory is reused. */
struct scene_changes {
    struct item_list now, before;
};

/* Lists the scene's items in `now`, and adds to `changed` the cells of each that has come or gone.
 * Insets are not looked into: they always count as changed. */
void scene_changes_find(struct scene_changes *changes, const struct scene *scene,
                        struct cell_set *changed);
void scene_changes_free(struct scene_changes *changes);
