/* Putting sprites on the stage. */
#include "sprites.h"

#include <stdio.h>

const struct drawing *sea_sprite_drawing(const struct viewport *viewport, struct sea_sprite sprite)
{
    const struct stage *stage = viewport->stage;
    int room = sprite.room * viewport->art_width / FIELD_WIDTH;
    int headroom = sprite.headroom
                       ? sprite.headroom * viewport->field.height / viewport->zoom / FIELD_HEIGHT
                       : SPRITE_MAX_SIDE;
    if (stage_has_sextants(stage)) {
        char name[SPRITE_NAME_SIZE];
        snprintf(name, sizeof name, "%s-sextant", sprite.name);
        const struct sprite *found = art_sprite(viewport->art, name);
        const struct drawing *drawing = found ? sprite_drawing(found, stage, room, headroom) : NULL;
        if (drawing && drawing->width <= room)
            return drawing;
    }
    return sprite_drawing(art_sprite(viewport->art, sprite.name), stage, room, headroom);
}

/* As text, which can be bold and have a background, or be reversed where there is no colour. */
static void put_highlighted(const struct viewport *viewport, enum layer layer, struct rect dots,
                            const struct image *image, rgb highlight)
{
    struct rect cells = stage_cells(viewport->stage, dots);
    for (int i = 0; i < image->width * image_rows(image); i++)
        if (image->colors[i] != RGB_NONE)
            scene_text(viewport->scene, layer, cells.x + i % image->width,
                       cells.y + i / image->width,
                       (struct style){image->colors[i], highlight, .bold = true,
                                      .reverse = viewport->stage->monochrome},
                       "%c", image->glyphs[i]);
}

struct rect figure_put(const struct viewport *viewport, enum layer layer, struct figure figure)
{
    const struct stage *stage = viewport->stage;
    const struct image *image =
        drawing_image(sea_sprite_drawing(viewport, figure.sprite),
                      figure.leftwards ? FACING_LEFT : FACING_RIGHT, figure.frame);
    struct rect dots = {.width = image->width * viewport->zoom,
                        .height = image->height * viewport->zoom};
    dots.x = figure.x - dots.width / 2;
    dots.y = figure.y - (figure.standing ? dots.height : dots.height / 2);
    if (stage->ascii || figure.snaps_to_rows)
        dots.y = viewport_snap_y(viewport, dots.y);
    if (figure.snaps_to_columns && stage_has_sextants(stage))
        dots.x = divide_down(dots.x, stage->cell_width) * stage->cell_width;

    struct brush brush = {viewport->zoom, figure.tint.color, figure.tint.percent};
    if (layer == LAYER_SPRITES)
        brush.clip = (struct rect){viewport->field.x, 0, viewport->field.width,
                                   figure.floor_y ? figure.floor_y : stage->height};
    if (stage->ascii && figure.sprite.highlight)
        put_highlighted(viewport, layer, dots, image, figure.sprite.highlight);
    else
        scene_image_with(viewport->scene, layer, dots.x, dots.y, image, brush);
    return dots;
}
