/* Fitting the field to a stage, and choosing the size of each sprite. */
#include "viewport.h"

enum {
    /* The field stretches with the window, but only so far, or hits would not look like hits. */
    WIDEST_PERCENT = 270,  /* of its height */
    TALLEST_PERCENT = 110, /* of its width */
    WIDEST_ART_PERCENT = 215,
    WIDEST_IN_ASCII = 280, /* characters cannot be enlarged */

    ZOOM_WIDTH = 400, /* the field's width that the largest drawings are made for */
    ZOOM_EARLY = 260,

    PLAIN_WIDTH = 64,
    RICH_WIDTH = 136,
    FINE_WIDTH = 270,
    HORIZON = 144,
};

/* A drawing is used if it is no wider than its piece's room, in units of the field. Vessels have
 * more room than their hit boxes, since at true scale the small ones would be a few dots. */
static const struct {
    const char *sprite;
    int room;
} PIECES[PIECE_COUNT] = {
    [PIECE_PATROL] = {"sea-patrol", 138},
    [PIECE_SCOUT] = {"sea-scout", 98},
    [PIECE_HUNTER] = {"sea-hunter", 182},
    [PIECE_SHIP] = {"sea-ship", 132},
    [PIECE_SPARE] = {"sea-spare", 54},
    [PIECE_CHARGE] = {"sea-charge", 20},
    [PIECE_TORPEDO] = {"sea-torpedo", 12},
    [PIECE_BLAST] = {"sea-blast", 166},
    [PIECE_SPLASH] = {"sea-splash", 44},
    [PIECE_SILT] = {"sea-silt", 54},
    [PIECE_LOGO] = {"sea-logo", 760},
    [PIECE_MOON] = {"sea-moon", 94},
    [PIECE_CLOUD] = {"sea-cloud", 236},
    [PIECE_ISLAND] = {"sea-island", 330},
    [PIECE_LIGHTHOUSE] = {"sea-lighthouse", 166},
    [PIECE_WRECK] = {"sea-wreck", 236},
    [PIECE_ROCK] = {"sea-rock", 72},
    [PIECE_WEED] = {"sea-weed", 36},
    [PIECE_CORAL] = {"sea-coral", 48},
    [PIECE_FISH] = {"sea-fish", 22},
};

static enum detail detail_at(int width, bool ascii)
{
    if (width < RICH_WIDTH)
        return width < PLAIN_WIDTH ? DETAIL_BARE : DETAIL_PLAIN;
    return width < FINE_WIDTH || ascii ? DETAIL_RICH : DETAIL_FINE;
}

struct viewport viewport_of(struct scene *scene, const struct art *art)
{
    const struct stage *stage = &scene->stage;
    int width = min_int(stage->width, stage->height * WIDEST_PERCENT / 100);
    if (stage->ascii)
        width = min_int(width, WIDEST_IN_ASCII);
    int height = min_int(stage->height, width * TALLEST_PERCENT / 100);
    int art_width = min_int(width, height * WIDEST_ART_PERCENT / 100);

    /* Height to spare goes mostly to the sky. */
    struct viewport viewport = {.scene = scene, .stage = stage, .art = art};
    viewport.field =
        (struct rect){(stage->width - width) / 2, (stage->height - height) * 3 / 4, width, height};
    viewport.zoom = stage->ascii ? 1 : max_int(1, (art_width + ZOOM_EARLY) / ZOOM_WIDTH);
    viewport.art_width = art_width / viewport.zoom;
    viewport.detail = detail_at(art_width, stage->ascii);
    viewport.medium = stage->ascii              ? MEDIUM_CHARACTERS
                      : stage_has_pixels(stage) ? MEDIUM_PIXELS
                                                : MEDIUM_BLOCKS;

    /* On the edge of a cell, the ship and the water never share one. */
    viewport.field.y += viewport_y(&viewport, WATERLINE) % 2;
    viewport.waterline = viewport_y(&viewport, WATERLINE);
    viewport.horizon = stage->ascii || viewport.detail < DETAIL_RICH
                           ? viewport.waterline
                           : viewport_y(&viewport, HORIZON);
    return viewport;
}

int viewport_x(const struct viewport *viewport, int x)
{
    return viewport->field.x + divide_down(x * viewport->field.width, FIELD_WIDTH);
}

int viewport_y(const struct viewport *viewport, int y)
{
    return viewport->field.y + divide_down(y * viewport->field.height, FIELD_HEIGHT);
}

const struct drawing *viewport_drawing(const struct viewport *viewport, enum piece piece)
{
    return sprite_drawing(art_sprite(viewport->art, PIECES[piece].sprite), viewport->stage,
                          PIECES[piece].room * viewport->art_width / FIELD_WIDTH, SPRITE_MAX_SIDE);
}

struct rect viewport_put(const struct viewport *viewport, enum layer layer, struct figure figure)
{
    const struct image *image =
        drawing_image(viewport_drawing(viewport, figure.piece),
                      figure.leftwards ? FACING_LEFT : FACING_RIGHT, figure.frame);
    struct rect dots = {.width = image->width * viewport->zoom,
                        .height = image->height * viewport->zoom};
    dots.x = figure.x - dots.width / 2;
    dots.y = figure.y - (figure.standing ? dots.height : dots.height / 2);
    if (viewport->stage->ascii || (figure.level && viewport->medium == MEDIUM_BLOCKS))
        dots.y = 2 * divide_up(dots.y, 2);

    struct brush brush = {viewport->zoom, figure.tint, figure.tint_percent};
    if (layer == LAYER_SPRITES)
        brush.clip =
            (struct rect){viewport->field.x, 0, viewport->field.width, viewport->stage->height};
    scene_image_with(viewport->scene, layer, dots.x, dots.y, image, brush);
    return dots;
}

void viewport_stroke(const struct viewport *viewport, enum layer layer, int x, int y, int pixels,
                     rgb color, char glyph)
{
    scene_hatch(viewport->scene, layer,
                (struct rect){x, y, pixels * viewport->zoom, viewport->zoom}, color, glyph);
}

void viewport_speck(const struct viewport *viewport, enum layer layer, int x, int y, rgb color,
                    char glyph)
{
    if (viewport_has_pixels(viewport) || viewport_is_fine(viewport))
        viewport_stroke(viewport, layer, x, y, 1, color, glyph);
    else
        scene_text(viewport->scene, layer, stage_column(viewport->stage, x),
                   stage_row(viewport->stage, y), (struct style){color, RGB_NONE}, "%c", glyph);
}
