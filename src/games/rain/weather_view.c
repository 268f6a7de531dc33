/* Making the clouds' images, and placing them. */
#include "view.h"

#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/quick_hash.h"

enum {
    RAIN_COLOR = 0x87afd7,
    SNOW_COLOR = 0xd7d7ff,
    STREAK_COLOR = 0xd7d7ff,
    BIRD_COLOR = 0x8787af, /* on the terminal's own background */
    TICKS_BETWEEN_FLYERS = 700,
};

static void put_glyph(struct image *image, int column, int row, char glyph, rgb color)
{
    image->glyphs[row * image->width + column] = glyph;
    image->colors[row * image->width + column] = color;
}

static struct image cloud_of_glyphs(int shape, int width, rgb color)
{
    static const struct {
        const char *left, *middle, *right;
    } ROWS[] = {
        {"  .", "-~~-.-~~~-.", "-.  "}, {" (", "          ", ") "}, {"(_", "___.___,____", "_)"}};
    struct image image = image_of_glyphs(width, COUNT_OF(ROWS));
    for (int row = 0; row < (int)COUNT_OF(ROWS); row++) {
        int left = (int)strlen(ROWS[row].left);
        int right = width - (int)strlen(ROWS[row].right);
        for (int x = 0; x < width; x++) {
            int along = (x + shape) % (int)strlen(ROWS[row].middle);
            const char *glyph = x < left     ? &ROWS[row].left[x]
                                : x >= right ? &ROWS[row].right[x - right]
                                             : &ROWS[row].middle[along];
            if (*glyph != ' ' || (x >= left && x < right))
                put_glyph(&image, x, row, *glyph, color);
        }
    }
    return image;
}

static void fill_oval(struct image *image, struct rect box, rgb color)
{
    struct rect seen = rect_intersect(box, (struct rect){0, 0, image->width, image->height});
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            int across = (2 * (x - box.x) + 1 - box.width) * 100 / box.width;
            int down = (2 * (y - box.y) + 1 - box.height) * 100 / box.height;
            if (across * across + down * down <= 100 * 100)
                image->colors[y * image->width + x] = color;
        }
    }
}

/* A row of puffs, smaller toward the ends, each lit from above. */
static struct image cloud_of_pixels(int shape, struct rect size, int puff_width, const rgb *tones)
{
    struct image image = image_of_pixels(size.width, size.height);
    int count = max_int(3, size.width * 3 / (2 * puff_width) + 1);
    for (int is_lit = 0; is_lit <= 1; is_lit++) {
        for (int i = 0; i < count; i++) {
            int percent = i == 0 || i == count - 1
                              ? 62 + scatter((uint64_t)shape, i, 14)
                              : 100 - (i + shape) % 2 * 14 - scatter((uint64_t)shape, i, 10);
            struct rect puff = {.width = puff_width * percent / 100,
                                .height = size.height * percent / 100};
            puff.x = i * (size.width - puff.width) / (count - 1);
            puff.y = max_int(0, size.height - puff.height);
            puff.height -= is_lit ? size.height * (20 + scatter((uint64_t)shape, -i, 16)) / 100 : 0;
            puff.width -= is_lit ? puff.width / 12 : 0;
            fill_oval(&image, puff, tones[is_lit ? TONE_CLOUD : TONE_CLOUD_SHADE]);
        }
        if (!is_lit)
            fill_oval(&image,
                      (struct rect){size.width / 12, size.height / 2, size.width * 5 / 6,
                                    size.height * 2 / 3},
                      tones[TONE_CLOUD_SHADE]);
    }
    return image;
}

/* Drops in a pattern that repeats every `period` dots down. */
static struct image rain_image(int shape, struct rect size, int period, bool is_snow,
                               const struct stage *stage)
{
    struct image image = stage->ascii ? image_of_glyphs(size.width, size.height / 2)
                                      : image_of_pixels(size.width, size.height);
    int spacing = stage_has_pixels(stage) ? 4 : 3 * stage->cell_width;
    int length = is_snow                   ? 1 + stage_has_pixels(stage)
                 : stage_has_pixels(stage) ? 5
                                           : stage->cell_height;
    int thickness = is_snow ? length : 1;
    for (int x = 0; x + thickness <= size.width; x += spacing) {
        int first = scatter((uint64_t)shape, x, period / length) * length;
        for (int y = first; y + max_int(2, length) <= size.height; y += period) {
            if (stage->ascii)
                put_glyph(&image, x, y / 2, is_snow ? '*' : '\'',
                          is_snow ? SNOW_COLOR : RAIN_COLOR);
            for (int dot = 0; !stage->ascii && dot < length * thickness; dot++)
                image.colors[(y + dot / thickness) * size.width + x + dot % thickness] =
                    is_snow ? SNOW_COLOR : RAIN_COLOR;
        }
    }
    return image;
}

/* The rain reaches down from the cloud as a shower begins, and leaves it as the shower ends. */
static void draw_rain(const struct downpour *downpour, const struct image *rain, struct rect under,
                      int period, bool is_snow, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    int ticks_a_step = is_snow ? 8 : 3;
    int stride = !stage_has_pixels(stage) ? stage->cell_height * (is_snow || stage->ascii ? 1 : 2)
                 : is_snow                ? 3
                                          : 11;
    int fallen = (int)(downpour->world.tick - downpour->weather_began) / ticks_a_step * stride;
    struct rect clip = under;
    if (downpour->is_showering)
        clip.height = fallen;
    else
        clip.y += fallen;
    clip = rect_intersect(clip, under);
    if (!rect_is_empty(clip))
        scene_image_with(scene, LAYER_SPRITES, under.x, under.y - period + fallen % period, rain,
                         (struct brush){.clip = clip});
}

static void draw_cloud(struct cloud_images *images, const struct cloud *cloud,
                       const struct downpour *downpour, const struct daylight *now,
                       struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    const struct world *world = &downpour->world;
    struct viewport view = {world, stage};
    int body = max_int(6, viewport_y(view, min_int(world->body_height, world->height)));
    struct rect area = {viewport_x(view, cloud->x), viewport_y(view, cloud->y),
                        max_int(8, viewport_x(view, min_int(cloud->width, world->width))),
                        stage->ascii ? 6 : body * 8 / 10};
    area.y -= stage->ascii ? 0 : area.height / 3;
    int period = stage_has_pixels(stage) ? 60 : 10 * stage->cell_height;
    struct rect under = {area.x + area.width / 8, area.y + area.height, area.width * 3 / 4};
    under.height = max_int(0, viewport_y(view, world_ground(world)) - under.y);

    const int64_t parts[] = {cloud->shape, area.width,  area.height,  under.height,
                             now->step,    stage->kind, stage->depth, stage->ascii};
    uint64_t key = HASH_START;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        key = hash_add(key, parts[i]);
    if (images->key != key) {
        image_free(&images->cloud);
        image_free(&images->rain);
        images->key = key;
        images->cloud =
            stage->ascii ? cloud_of_glyphs(cloud->shape, area.width, now->tones[TONE_CLOUD])
                         : cloud_of_pixels(cloud->shape, area,
                                           stage_width_for(stage, area.height * 9 / 8), now->tones);
        images->rain =
            rain_image(cloud->shape, (struct rect){0, 0, under.width, under.height + period},
                       period, now->season == WINTER, stage);
        quick_hash_remember(&images->cloud);
        quick_hash_remember(&images->rain);
    }
    if (stage_is_lively(stage))
        draw_rain(downpour, &images->rain, under, period, now->season == WINTER, scene);
    scene_image(scene, LAYER_SPRITES, area.x, area.y, &images->cloud);
}

static void draw_bird(struct scene *scene, int x, int y, bool has_wings_up, rgb color)
{
    int span = stage_has_pixels(&scene->stage) ? 3 : 1;
    if (scene->stage.ascii) {
        scene_hatch(scene, LAYER_SPRITES, (struct rect){x, y, 1, 1}, color,
                    has_wings_up ? 'v' : '-');
        return;
    }
    scene_fill(scene, LAYER_SPRITES, (struct rect){x, y, 1, 1}, color);
    scene_fill(scene, LAYER_SPRITES, (struct rect){x - span, y - has_wings_up, span, 1}, color);
    scene_fill(scene, LAYER_SPRITES, (struct rect){x + 1, y - has_wings_up, span, 1}, color);
}

/* Now and then, birds cross by day, and a star falls by night. */
static void draw_flyers(int64_t tick, const struct daylight *now, struct scene *scene)
{
    enum { BIRDS = 3, TICKS_A_FLAP = 7, FLAPS_TO_CROSS = 70, STAR_TICKS = 14, STAR_TAIL = 4 };
    const struct stage *stage = &scene->stage;
    int unit = max_int(1, stage->height / 60);
    int since = (int)(tick % TICKS_BETWEEN_FLYERS);
    int64_t flight = tick / TICKS_BETWEEN_FLYERS;
    int y = stage->height / 16 + scatter(1, flight, stage->height / 4);
    int flap = since / TICKS_A_FLAP;
    for (int i = 0; !now->is_night && flight % 2 && i < BIRDS; i++)
        draw_bird(scene, stage->width - flap * stage->width / FLAPS_TO_CROSS + (i * 5 + 3) * unit,
                  y + (i % 2 ? 3 : -i) * unit, (flap + i) % 2,
                  now->is_sparse ? BIRD_COLOR : now->tones[TONE_PINE]);
    for (int i = 0; now->is_night && since < STAR_TICKS && i < STAR_TAIL; i++) {
        int along = (since - i) * unit;
        struct rect dots = {scatter(2, flight, stage->width / 2) + 3 * along, y + along / 2,
                            3 * unit, 1};
        scene_hatch(scene, LAYER_SPRITES, dots, i ? now->tones[TONE_CLOUD] : STREAK_COLOR, '-');
    }
}

void weather_draw(struct weather *weather, const struct downpour *downpour,
                  const struct daylight *daylight, struct scene *scene)
{
    if (stage_is_lively(&scene->stage))
        draw_flyers(downpour->world.tick, daylight, scene);
    for (int i = 0; i < downpour->world.cloud_count; i++)
        draw_cloud(&weather->clouds[i], &downpour->world.clouds[i], downpour, daylight, scene);
}

void weather_free(struct weather *weather)
{
    for (size_t i = 0; i < COUNT_OF(weather->clouds); i++) {
        image_free(&weather->clouds[i].cloud);
        image_free(&weather->clouds[i].rain);
    }
}
