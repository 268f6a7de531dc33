/* Choosing the species, and a slot size that makes a crowd of them. */
#include "cast.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"

enum {
    /* The largest drawings are used that still leave this many slots. Our own creatures have
     * drawings made for small slots; a pack's would be shrunk, so it gives up numbers instead. */
    OWN_CROWD = 32,
    PACK_CROWD = 12,

    PIXEL_SLOT = 32, /* in real pixel art, smaller creatures are enlarged toward this */
    MIN_SLOT = 6,
    OUTLINED_SIDE = 16,
};

/* Bounds on a drawing's side to try, in dots. Nothing fits the last, which gives the smallest. */
static const int BOUNDS[] = {64, 48, 32, 24, 16, 0};

/* A pack may also redraw the gummi or the banner, and those do not fall. */
static bool is_creature(const struct art *art, const struct sprite *sprite)
{
    const struct sprite *own = sheet_find(&art->own, sprite->name);
    return !own || sprite_animation(own, "idle");
}

static void gather_from(struct cast *cast, const struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->count; i++)
        if (is_creature(cast->art, &sheet->sprites[i]))
            cast->species[cast->count++] = &sheet->sprites[i];
}

static void gather(struct cast *cast, const struct art *art)
{
    free(cast->species);
    cast->art = art;
    cast->species = memory_new(art->own.count + art->pack.count, sizeof(struct sprite *));
    cast->count = 0;
    gather_from(cast, &art->pack);
    cast->is_pack = cast->count > 0;
    if (!cast->is_pack)
        gather_from(cast, &art->own);
}

/* Sizes the slot for drawings within `bound`. False if that would make a mismatched crowd, with
 * some species in miniature only because their next drawing is too large. */
static bool size_slot(struct cast *cast, int bound)
{
    const struct stage *stage = &cast->stage;
    int width = MIN_SLOT;
    int height = MIN_SLOT;
    int smallest_miniature = SPRITE_MAX_SIDE;
    for (size_t i = 0; i < cast->count; i++) {
        const struct sprite *sprite = cast->species[i];
        const struct drawing *drawing = sprite_drawing(sprite, stage, bound, bound);
        width = max_int(width, drawing->width);
        height = max_int(height, drawing->height);
        if (drawing != sprite_drawing(sprite, stage, SPRITE_MAX_SIDE, SPRITE_MAX_SIDE))
            smallest_miniature = min_int(smallest_miniature, drawing_side(drawing));
    }
    int side = max_int(width, height);
    int wanted = cast->asked_slot ? cast->asked_slot : stage_has_pixels(stage) ? PIXEL_SLOT : 0;
    cast->zoom = stage->ascii ? 1 : max_int(1, wanted / side);
    cast->slot_width = width * cast->zoom;
    cast->slot_height = height * cast->zoom;

    /* In cells, neighbours merge without a blank column between them, and a row too if they are
     * too small for an outline. */
    int across = !stage_has_pixels(stage) ? 1 : 0;
    int down = !stage_has_pixels(stage) && side < OUTLINED_SIDE ? 2 : 0;
    cast->columns = max_int(1, (stage->width + across) / (cast->slot_width + across));
    cast->rows = max_int(1, (stage->height + down) / (cast->slot_height + down));
    return smallest_miniature * 2 >= side;
}

static void choose_slot(struct cast *cast)
{
    int crowd = cast->is_pack || stage_has_pixels(&cast->stage) ? PACK_CROWD : OWN_CROWD;
    for (size_t i = 0; i < COUNT_OF(BOUNDS); i++) {
        if (!size_slot(cast, BOUNDS[i]))
            continue;
        if (cast->asked_slot ? BOUNDS[i] <= cast->asked_slot : cast->columns * cast->rows >= crowd)
            return;
    }
}

void cast_update(struct cast *cast, const struct game_window *window)
{
    if (cast->art != window->art)
        gather(cast, window->art);
    else if (stage_equals(&cast->stage, window->stage))
        return;
    cast->stage = *window->stage;
    choose_slot(cast);
}

void cast_free(struct cast *cast)
{
    free(cast->species);
    *cast = (struct cast){0};
}
