/* Choosing the species, and a slot size that makes a crowd of them. */
#include "species.h"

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

static void gather_from(struct species *species, const struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->count; i++)
        if (is_creature(species->art, &sheet->sprites[i]))
            species->sprites[species->count++] = &sheet->sprites[i];
}

static void gather(struct species *species, const struct art *art)
{
    free(species->sprites);
    species->art = art;
    species->sprites = memory_new(art->own.count + art->pack.count, sizeof(struct sprite *));
    species->count = 0;
    gather_from(species, &art->pack);
    species->is_pack = species->count > 0;
    if (!species->is_pack)
        gather_from(species, &art->own);
}

/* Sizes the slot for drawings within `bound`. False if that would make a mismatched crowd, with
 * some species in miniature only because their next drawing is too large. */
static bool size_slot(struct species *species, int bound)
{
    const struct stage *stage = &species->stage;
    int width = MIN_SLOT;
    int height = MIN_SLOT;
    int smallest_miniature = SPRITE_MAX_SIDE;
    for (size_t i = 0; i < species->count; i++) {
        const struct sprite *sprite = species->sprites[i];
        const struct drawing *drawing = sprite_drawing(sprite, stage, bound, bound);
        width = max_int(width, drawing->width);
        height = max_int(height, drawing->height);
        if (drawing != sprite_drawing(sprite, stage, SPRITE_MAX_SIDE, SPRITE_MAX_SIDE))
            smallest_miniature = min_int(smallest_miniature, drawing_side(drawing));
    }
    int side = max_int(width, height);
    int wanted = species->asked_slot       ? species->asked_slot
                 : stage_has_pixels(stage) ? PIXEL_SLOT
                                           : 0;
    species->zoom = stage->ascii ? 1 : max_int(1, wanted / side);
    species->slot_width = width * species->zoom;
    species->slot_height = height * species->zoom;

    /* In cells, neighbours merge without a blank column between them, and a row too if they are
     * too small for an outline. */
    int across = !stage_has_pixels(stage) ? 1 : 0;
    int down = !stage_has_pixels(stage) && side < OUTLINED_SIDE ? 2 : 0;
    species->columns = max_int(1, (stage->width + across) / (species->slot_width + across));
    species->rows = max_int(1, (stage->height + down) / (species->slot_height + down));
    return smallest_miniature * 2 >= side;
}

static void choose_slot(struct species *species)
{
    int crowd = species->is_pack || stage_has_pixels(&species->stage) ? PACK_CROWD : OWN_CROWD;
    for (size_t i = 0; i < COUNT_OF(BOUNDS); i++) {
        if (!size_slot(species, BOUNDS[i]))
            continue;
        if (species->asked_slot ? BOUNDS[i] <= species->asked_slot
                                : species->columns * species->rows >= crowd)
            return;
    }
}

void species_update(struct species *species, const struct game_window *window)
{
    if (species->art != window->art)
        gather(species, window->art);
    else if (stage_equals(&species->stage, window->stage))
        return;
    species->stage = *window->stage;
    choose_slot(species);
}

void species_free(struct species *species)
{
    free(species->sprites);
    *species = (struct species){0};
}
