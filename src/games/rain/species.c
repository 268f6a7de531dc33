/* Choosing the species, and a slot size that makes a crowd of them. */
#include "species.h"

#include <stdio.h>
#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

enum {
    /* The largest drawings are used that still leave this many slots. Our own creatures have
     * drawings made for small slots; a pack's would be shrunk, so it gives up numbers instead. */
    OWN_CROWD = 18,
    PACK_CROWD = 12,
    FITTING_PERCENT = 90, /* of the species; the rest are giants */

    BIG_PACK = 32, /* species; fewer are all in the window together, in any order */

    PIXEL_SLOT = 32,    /* in real pixel art, smaller creatures are enlarged toward this */
    CLEAR_BOUND = 32,   /* within which any species can be recognised */
    CLEAR_PERCENT = 80, /* of its size, at which a smaller one still can */
    MIN_SLOT = 6,
    OUTLINED_SIDE = 16,
    MOVES_MARGIN = 8, /* a drawing of moves is larger than the one at rest by at most this */
};

/* Bounds on a drawing's side to try, in dots. Nothing fits the last, which gives the smallest. */
static const int BOUNDS[] = {64, 48, 32, 24, 16, 0};

/* Our own creatures keep their moves, which face only sideways, in sprites of their own, and so
 * too what is drawn for the dots of sextants. In a pack, one sprite does for all. */
struct sprite_pair {
    const struct sprite *resting, *moving;
};

struct sprite_set {
    struct sprite_pair usual, sextant;
};

/* A species' drawing at rest on this stage, with the sprites that it belongs to. */
struct choice {
    struct sprite_pair sprites;
    const struct drawing *drawing;
    bool needs_widening; /* for sextants */
};

static struct sprite_pair find_pair(const struct sheet *sheet, const char *base, const char *ending)
{
    char name[2 * SPRITE_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s", base, ending);
    const struct sprite *resting = sheet_find(sheet, name);
    snprintf(name, sizeof name, "%s%s-moves", base, ending);
    const struct sprite *moving = sheet_find(sheet, name);
    return (struct sprite_pair){resting, moving ? moving : resting};
}

/* The model takes short steps through the list, and in a big pack neighbours are kin. The order is
 * the same every time, so a seed always shows the same creatures. */
static void shuffle(struct species *species)
{
    struct random random = {0};
    for (size_t i = species->count - 1; i > 0; i--) {
        int other = random_between(&random, 0, (int)i);
        struct sprite_set set = species->sets[i];
        species->sets[i] = species->sets[other];
        species->sets[other] = set;
    }
}

static void gather(struct species *species, const struct art *art)
{
    free(species->sets);
    image_pool_free(&species->pool);
    species->art = art;
    species->sets = memory_new(art->own.count + art->pack.count, sizeof *species->sets);
    species->count = 0;
    for (size_t i = 0; i < art->pack.count; i++) {
        const struct sprite *sprite = &art->pack.sprites[i];
        if (art_is_creature(art, sprite))
            species->sets[species->count++].usual = (struct sprite_pair){sprite, sprite};
    }
    species->is_pack = species->count > 0;
    if (species->count >= BIG_PACK)
        shuffle(species);
    for (size_t i = 0; !species->is_pack && i < art->own.count; i++) {
        const char *name = art->own.sprites[i].name;
        if (art_is_creature(art, &art->own.sprites[i]))
            species->sets[species->count++] = (struct sprite_set){
                find_pair(&art->own, name, ""), find_pair(&art->own, name, "-sextant")};
    }
}

/* The room is in dots of the drawing. In sextants, the smallest drawing gives way to their own. */
static struct choice choose(const struct species *species, size_t index, int width, int height)
{
    const struct stage *stage = &species->stage;
    const struct sprite_set *set = &species->sets[index % species->count];
    const struct drawing *drawing = sprite_drawing(set->usual.resting, stage, width, height);
    if (stage_has_sextants(stage) && set->sextant.resting &&
        drawing == sprite_drawing(set->usual.resting, stage, 0, 0))
        return (struct choice){set->sextant, sprite_drawing(set->sextant.resting, stage, 0, 0)};
    return (struct choice){set->usual, drawing, stage_has_sextants(stage)};
}

/* The inverse of stage_width_for(). */
static int unwidened(const struct stage *stage, int width)
{
    return width * 12 / stage_width_for(stage, 12);
}

/* The least size that enough of the species do not exceed, from how many there are of each size. */
static int size_for_most(const size_t *counts, size_t total)
{
    int size = 0;
    for (size_t fitting = counts[0]; fitting * 100 < total * FITTING_PERCENT;)
        fitting += counts[++size];
    return max_int(MIN_SLOT, size);
}

/* In cells, neighbours merge without a gap between them. Letters need a wider one. */
static void count_slots(struct species *species)
{
    const struct stage *stage = &species->stage;
    bool has_outline = species->slot_height / species->zoom >= OUTLINED_SIDE;
    int across = stage_has_pixels(stage) ? 0 : stage->cell_width * (stage->ascii ? 2 : 1);
    int down = stage_has_pixels(stage) || has_outline ? 0 : stage->cell_height;
    species->columns = max_int(1, (stage->width + across) / (species->slot_width + across));
    species->rows = max_int(1, (stage->height + down) / (species->slot_height + down));
}

void species_set_zoom(struct species *species, int zoom)
{
    species->slot_width = species->slot_width / species->zoom * zoom;
    species->slot_height = species->slot_height / species->zoom * zoom;
    species->zoom = zoom;
    count_slots(species);
}

/* Sizes the slot for drawings within `bound`. False if that would make a mismatched crowd, with
 * some species in miniature only because their next drawing is too large. */
static bool size_slot(struct species *species, int bound)
{
    const struct stage *stage = &species->stage;
    size_t widths[2 * SPRITE_MAX_SIDE + 1] = {0};
    size_t heights[2 * SPRITE_MAX_SIDE + 1] = {0};
    int smallest_miniature = SPRITE_MAX_SIDE;
    for (size_t i = 0; i < species->count; i++) {
        struct choice choice = choose(species, i, bound, bound);
        const struct drawing *drawing = choice.drawing;
        widths[choice.needs_widening ? stage_width_for(stage, drawing->width) : drawing->width]++;
        heights[drawing->height]++;
        const struct sprite *sprite = species->sets[i].usual.resting;
        drawing = sprite_drawing(sprite, stage, bound, bound);
        if (drawing != sprite_drawing(sprite, stage, SPRITE_MAX_SIDE, SPRITE_MAX_SIDE))
            smallest_miniature = min_int(smallest_miniature, drawing_side(drawing));
    }
    species->bound = bound;
    species->slot_width = size_for_most(widths, species->count);
    species->slot_height = size_for_most(heights, species->count);
    species->zoom = 1;
    int side = max_int(unwidened(stage, species->slot_width), species->slot_height);
    int wanted = species->asked_slot       ? species->asked_slot
                 : stage_has_pixels(stage) ? PIXEL_SLOT
                                           : 0;
    species_set_zoom(species, stage->ascii ? 1 : max_int(1, wanted / side));
    return smallest_miniature * 2 >= side;
}

/* Whether the slot should be kept, though it makes no crowd: it fits the window, and within the
 * `next` bound a quarter of a pack could not be recognised. */
static bool is_last_clear_slot(const struct species *species, int next)
{
    const struct stage *stage = &species->stage;
    if (!species->is_pack || stage->ascii || next >= CLEAR_BOUND ||
        species->slot_width * 2 > stage->width || species->slot_height * 4 > stage->height * 3 ||
        (species->room_height && species->slot_height > species->room_height))
        return false;
    size_t blurred = 0;
    for (size_t i = 0; i < species->count; i++) {
        int whole = drawing_side(choose(species, i, SPRITE_MAX_SIDE, SPRITE_MAX_SIDE).drawing);
        blurred +=
            drawing_side(choose(species, i, next, next).drawing) * 100 < whole * CLEAR_PERCENT;
    }
    return blurred * 4 >= species->count;
}

static void choose_slot(struct species *species)
{
    const struct stage *stage = &species->stage;
    int crowd = species->is_pack || stage_has_pixels(stage) ? PACK_CROWD : OWN_CROWD;
    for (size_t i = 0; i < COUNT_OF(BOUNDS); i++) {
        bool is_even = size_slot(species, BOUNDS[i]);
        if (species->asked_slot
                ? is_even && BOUNDS[i] <= species->asked_slot
                : is_even && (species->columns * species->rows >= crowd ||
                              (BOUNDS[i] && is_last_clear_slot(species, BOUNDS[i + 1]))))
            break;
    }

    /* A window that is not quite large enough for the next drawings gets the small ones doubled. */
    if (species->asked_slot || stage_has_pixels(stage) || stage->ascii ||
        species->slot_height >= OUTLINED_SIDE)
        return;
    species_set_zoom(species, 2);
    if (species->columns * species->rows < OWN_CROWD)
        species_set_zoom(species, 1);
}

void species_update(struct species *species, const struct game_window *window)
{
    image_pool_reset(&species->pool);
    if (species->art != window->art)
        gather(species, window->art);
    else if (stage_equals(&species->stage, window->stage))
        return;
    species->stage = *window->stage;
    choose_slot(species);
}

void species_set_room(struct species *species, int height)
{
    if (species->room_height == height)
        return;
    species->room_height = height;
    choose_slot(species);
}

void species_free(struct species *species)
{
    free(species->sets);
    image_pool_free(&species->pool);
    *species = (struct species){0};
}

const struct animation *species_animation(const struct species *species, int number,
                                          const char *name)
{
    const struct sprite_pair *pair = &species->sets[(size_t)number % species->count].usual;
    const struct animation *animation = sprite_animation(pair->moving, name);
    return animation ? animation : sprite_animation(pair->resting, name);
}

const struct image *species_image(struct species *species, struct pose pose)
{
    const struct stage *stage = &species->stage;
    int width = species->bound;
    int height = species->bound;
    if (!rect_is_empty(pose.room)) {
        width = min_int(width, unwidened(stage, pose.room.width) / species->zoom);
        height = min_int(height, pose.room.height / species->zoom);
    }
    struct choice choice = choose(species, (size_t)pose.species, width, height);
    const struct sprite *sprite = choice.sprites.moving;
    const struct drawing *drawing = choice.drawing;
    if (!sprite_animation(sprite, pose.animation)) {
        sprite = choice.sprites.resting;
        pose.animation = "idle";
    } else if (sprite != choice.sprites.resting) {
        drawing = sprite_drawing(sprite, stage, drawing->width + MOVES_MARGIN,
                                 drawing->height + MOVES_MARGIN);
    }
    const struct image *image =
        drawing_image(drawing, pose.facing, sprite_frame(sprite, pose.animation, pose.elapsed_ms));

    width = choice.needs_widening ? stage_width_for(stage, image->width) : image->width;
    bool is_mirrored = species->is_pack && pose.direction == (species->faces_right ? -1 : 1) &&
                       !drawing->frames[FACING_LEFT] && !drawing->frames[FACING_DOWN_LEFT];
    if (pose.width_percent == 0)
        return image_pool_resize(&species->pool, image, width, image->height, is_mirrored);
    return image_pool_resize(&species->pool, image, width * pose.width_percent / 100,
                             image->height * pose.height_percent / 100, is_mirrored);
}
