/* Drawing games and checking sprites for the fuzz targets. */
#include "viewing.h"

#include "fuzz.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/canvas.h"

struct game_window some_window(const struct art *art, const struct stage *stage)
{
    static const char KEY_NAMES[32][KEY_NAME_SIZE] = {"Left", "Right", "Down", "Space", "Enter"};
    return (struct game_window){art, stage, .key_names = KEY_NAMES, .help_key = "?",
                                .quit_key = "q"};
}

struct sheet own_sheet(void)
{
    static struct art art;
    struct error error;
    if (art.own.count == 0)
        REQUIRE(art_load(&art, NULL, &(struct pack_source){0}, &error));
    return art.own;
}

struct stage some_stage(const struct game *game, uint64_t choice)
{
    const struct stage stages[] = {
        stage_of_cells(80, 24),
        stage_of_cells(game->min_columns, game->min_rows),
        stage_of_pixels(game->min_columns, game->min_rows, 6, 13),
    };
    struct stage stage = stages[choice % COUNT_OF(stages)];
    stage.ascii = stage.width == stage.columns && choice % 2 == 1;
    return stage;
}

void view_match(const struct match *match, const struct art *art, const struct stage *stage)
{
    struct game_window window = some_window(art, stage);
    struct scene scene = {0};
    struct canvas canvas = {0};
    scene_begin(&scene, stage);
    match->game->draw(match->state, &window, &scene);
    canvas_paint(&canvas, &scene);
    canvas_free(&canvas);
    scene_free(&scene);
}

static void require_frame(const struct image *image, const struct drawing *drawing)
{
    REQUIRE(image->width == drawing->width && image->height == drawing->height);
    REQUIRE((image->glyphs != NULL) == drawing->ascii);
    for (int i = 0; i < image->width * image_rows(image); i++) {
        REQUIRE(image->colors[i] == RGB_NONE || image->colors[i] <= 0xffffff);
        REQUIRE(!image->glyphs || (image->glyphs[i] >= ' ' && image->glyphs[i] <= '~'));
    }
}

void require_complete(const struct sprite *sprite)
{
    require_printable(sprite->name);
    REQUIRE(sprite_drawing(sprite, &(struct stage){.ascii = false}, 0, 0));
    REQUIRE(sprite_drawing(sprite, &(struct stage){.ascii = true}, 0, 0));
    for (int i = 0; i < sprite->drawing_count; i++) {
        const struct drawing *drawing = &sprite->drawings[i];
        REQUIRE(drawing->width > 0 && drawing->height > 0 && drawing->frame_count > 0);
        for (int facing = 0; facing < FACING_COUNT; facing++)
            for (int frame = 0; drawing->frames[facing] && frame < drawing->frame_count; frame++)
                require_frame(&drawing->frames[facing][frame], drawing);
    }
}
