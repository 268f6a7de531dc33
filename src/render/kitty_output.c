/* The kitty output, which uses the terminal as a sprite engine. Each piece of a frame is a
 * placement of an image that the terminal holds, and only the placements that differ are sent. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "build_config.h"
#include "kitty_images.h"
#include "output.h"
#include "page_writer.h"
#include "pieces.h"
#include "ttycade/core/memory.h"

/* A placement that the frame needs and the screen lacks. */
struct change {
    int image;
    struct kitty_placement placement;
};

/* Where a piece is, in pixels. */
struct layered {
    struct rect area;
    int z;
};

struct kitty {
    struct kitty_commands commands;
    struct pieces pieces;
    struct kitty_images images;
    struct picture picture;
    int64_t frame;           /* 0 if nothing is known of the screen */
    struct layered *planned; /* the frame's pieces so far */
    size_t planned_count, planned_capacity;
    struct change *changes;
    size_t change_count, change_capacity;
    struct cell_set covered; /* the cells in which our letters have replaced the page's */
};

static void *kitty_open(const struct display_mode *mode, struct error *error)
{
    if (!HAVE_PNG) {
        error_set(error, "cannot show kitty graphics: this ttycade was built without libpng");
        return NULL;
    }
    struct kitty *kitty = memory_new(1, sizeof *kitty);
    kitty->commands.mode = *mode;
    kitty->pieces.background = mode->background;
    return kitty;
}

static void kitty_close(void *state)
{
    struct kitty *kitty = state;
    pieces_free(&kitty->pieces);
    kitty_images_free(&kitty->images);
    picture_free(&kitty->picture);
    free(kitty->planned);
    free(kitty->changes);
    cell_set_free(&kitty->covered);
    free(kitty);
}

static void kitty_repaint(void *state)
{
    struct kitty *kitty = state;
    kitty_images_free(&kitty->images);
    kitty->frame = 0;
}

static void kitty_watch(void *state, const struct canvas *canvas, const struct paint_step *step)
{
    struct kitty *kitty = state;
    pieces_add(&kitty->pieces, canvas, step);
}

/* Only pieces that overlap are ordered, so one more piece does not change the z of all the rest.
 *
 * With the scenery at -1, most sprites are at 0, which need not be sent. But kitty 0.26 stops
 * clearing its background while any z is negative, so then none of that may show. */
static int lowest_free_z(const struct kitty *kitty, struct rect area)
{
    int z = kitty->pieces.scenery_has_holes ? 0 : -1;
    for (size_t i = 0; i < kitty->planned_count; i++)
        if (kitty->planned[i].z >= z && rects_overlap(kitty->planned[i].area, area))
            z = kitty->planned[i].z + 1;
    return z;
}

/* A placement on the screen that would serve as `wanted`, being the same or only higher; or NULL.
 */
static struct placement_slot *find_same(struct kitty_image *image,
                                        const struct kitty_placement *wanted)
{
    for (size_t i = 0; i < image->slot_count; i++) {
        struct placement_slot *slot = &image->slots[i];
        const struct kitty_placement *old = &slot->placement;
        if (slot->is_shown && !slot->is_wanted && old->x == wanted->x && old->y == wanted->y &&
            old->z >= wanted->z && memcmp(&old->source, &wanted->source, sizeof old->source) == 0)
            return slot;
    }
    return NULL;
}

/* Keeps a placement that shows the piece already, or notes that one is needed. */
static void plan_piece(struct kitty *kitty, const struct piece *piece, int image)
{
    struct rect shown = piece->shown;
    struct kitty_placement wanted = {
        {shown.x - piece->whole.x, shown.y - piece->whole.y, shown.width, shown.height},
        shown.x,
        shown.y,
        lowest_free_z(kitty, shown),
        memcmp(&shown, &piece->whole, sizeof shown) != 0};
    struct placement_slot *same = find_same(&kitty->images.list[image], &wanted);
    kitty->planned[kitty->planned_count++] =
        (struct layered){shown, same ? same->placement.z : wanted.z};
    if (same) {
        same->is_wanted = true;
        return;
    }
    kitty->changes = memory_reserve(kitty->changes, &kitty->change_capacity,
                                    kitty->change_count + 1, sizeof *kitty->changes);
    kitty->changes[kitty->change_count++] = (struct change){image, wanted};
}

/* Sends the images that the terminal lacks, and lists the placements that it lacks. */
static bool plan_frame(struct kitty *kitty, const struct canvas *canvas, struct error *error)
{
    kitty->planned = memory_reserve(kitty->planned, &kitty->planned_capacity, kitty->pieces.count,
                                    sizeof *kitty->planned);
    kitty->planned_count = kitty->change_count = 0;
    for (size_t i = 0; i < kitty->pieces.count; i++) {
        struct piece *piece = &kitty->pieces.list[i];
        int image = kitty_images_find(&kitty->images, piece->hash);
        if (image < 0) {
            pieces_picture(&kitty->pieces, piece, canvas, &kitty->picture);
            image = kitty_images_send(&kitty->images, piece->hash, &kitty->picture,
                                      &kitty->commands, error);
        }
        if (image < 0)
            return false;
        kitty->images.list[image].last_frame = kitty->frame;
        plan_piece(kitty, piece, image);
    }
    return true;
}

/* The index of a slot to overwrite. One that would have to be deleted is best: it just moves. */
static size_t spare_slot(struct kitty_image *image)
{
    size_t spare = image->slot_count;
    for (size_t i = image->slot_count; i-- > 0;) {
        if (image->slots[i].is_wanted)
            continue;
        if (image->slots[i].is_shown)
            return i;
        spare = i;
    }
    if (spare == image->slot_count) {
        image->slots = memory_reserve(image->slots, &image->slot_capacity, ++image->slot_count,
                                      sizeof *image->slots);
        image->slots[spare].is_shown = false;
    }
    return spare;
}

static void place(struct kitty *kitty, const struct change *change)
{
    struct kitty_image *image = &kitty->images.list[change->image];
    size_t index = spare_slot(image);
    kitty_place(&kitty->commands, change->image + 1, (int)index + 1, &change->placement,
                image->slots[index].is_shown);
    image->slots[index] =
        (struct placement_slot){change->placement, .is_shown = true, .is_wanted = true};
}

static void delete_unwanted(struct kitty *kitty, size_t index)
{
    struct kitty_image *image = &kitty->images.list[index];
    for (size_t i = 0; i < image->slot_count; i++) {
        struct placement_slot *slot = &image->slots[i];
        if (slot->is_shown && !slot->is_wanted)
            kitty_delete_placement(&kitty->commands, (int)index + 1, (int)i + 1);
        slot->is_shown = slot->is_wanted;
        slot->is_wanted = false;
    }
}

/* In tmux the anchor takes up a cell, so it goes to the nearest that the page can spare. */
static void move_anchor(struct kitty_dialect *dialect, const struct text_page *page)
{
    int column = dialect->anchor_column;
    int row = dialect->anchor_row;
    int nearest = INT_MAX;
    for (int y = 0; y < page->rows - 1; y++) {
        for (int x = 0; x < page->columns - 1; x++) {
            int distance = abs(x - column) + abs(y - row);
            if (distance < nearest && page_cell_is_clear(page_cell(page, x, y))) {
                nearest = distance;
                dialect->anchor_column = x;
                dialect->anchor_row = y;
            }
        }
    }
}

/* Sprites pass over a page, but our letters could not be read on top of its own. */
static void update_page(struct kitty *kitty, const struct canvas *canvas, bool is_first)
{
    const struct display_mode *mode = &kitty->commands.mode;
    const struct cell_style plain = {PEN_DEFAULT, PEN_DEFAULT};
    struct cell_writer writer = {mode->columns, mode->rows, mode->depth, plain};
    if (is_first) {
        cell_set_free(&kitty->covered);
        kitty->covered = cell_set_new(mode->columns, mode->rows);
        cell_set_add(&kitty->covered, cell_set_window(&kitty->covered));
    }
    const struct cell_set *cells = is_first ? &kitty->covered : &canvas->repainted;
    for (struct rect run = {0}; cell_set_next_run(cells, cell_set_window(cells), &run);) {
        /* Either neighbour may be half of a wide character. */
        int end = min_int(run.x + run.width + 1, mode->columns);
        for (int column = max_int(0, run.x - 1); column < end; column++) {
            if (page_cell_is_clear(page_cell(canvas->page, column, run.y)) ||
                (mode->kitty.is_in_tmux && column == mode->kitty.anchor_column &&
                 run.y == mode->kitty.anchor_row))
                continue;
            bool is_shown = page_shows_at(canvas, column, run.y, false);
            if (is_first || is_shown == cell_set_has(&kitty->covered, column, run.y)) {
                page_write(&writer, canvas->page, column, run.y, is_shown, kitty->commands.out);
                kitty->commands.column = -1;
            }
            cell_set_put(&kitty->covered, column, run.y, !is_shown);
        }
    }
    cell_writer_set_style(&writer, plain, kitty->commands.out);
}

/* Old placements go last, so a terminal that shows half a frame shows no gap in it. */
static bool kitty_draw(void *state, const struct display_frame *frame, struct buffer *out,
                       struct error *error)
{
    struct kitty *kitty = state;
    const struct canvas *canvas = frame->canvas;
    if (canvas->has_new_scenery && (canvas->page || kitty->commands.is_over_text))
        kitty_repaint(kitty);
    bool is_first = kitty->frame++ == 0;
    kitty->commands.is_over_text = canvas->page != NULL;
    if (canvas->page && is_first)
        move_anchor(&kitty->commands.mode.kitty, canvas->page);
    kitty_begin_frame(&kitty->commands, is_first, out);
    if (canvas->page)
        update_page(kitty, canvas, is_first);
    pieces_finish(&kitty->pieces, canvas);
    bool ok = plan_frame(kitty, canvas, error);
    pieces_clear(&kitty->pieces);
    for (size_t i = 0; i < kitty->change_count; i++)
        place(kitty, &kitty->changes[i]);
    for (size_t i = 0; i < kitty->images.count; i++)
        delete_unwanted(kitty, i);
    kitty_images_trim(&kitty->images, kitty->frame, &kitty->commands);
    kitty_end_frame(&kitty->commands);
    return ok;
}

const struct display_output KITTY_OUTPUT = {kitty_open, kitty_close, kitty_draw, kitty_repaint,
                                            kitty_watch};
