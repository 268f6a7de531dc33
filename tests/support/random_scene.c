/* Picks kinds, places and colours, often partly off the stage. */
#include "random_scene.h"

#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

void random_scene_scribble(struct image *image, uint64_t seed)
{
    struct random random = {seed};
    rgb colors[] = {RGB_NONE, 0xffffff, random_next(&random) >> 40, random_next(&random) >> 40};
    for (int i = 0; i < image->width * image_rows(image); i++)
        image->colors[i] = colors[random_next(&random) % COUNT_OF(colors)];
}

static struct rect any_rect(struct random *random, int width, int height)
{
    struct rect rect;
    rect.x = random_between(random, -width / 8, width);
    rect.y = random_between(random, -height / 8, height);
    rect.width = random_between(random, 0, width / 2);
    rect.height = random_between(random, 0, height / 2);
    return rect;
}

static rgb any_color(struct random *random)
{
    static const rgb COLORS[] = {RGB_NONE, 0x000000, 0xffffff, 0xd03020, 0x2040c0};
    return COLORS[random_next(random) % COUNT_OF(COLORS)];
}

static void add_any_text(struct scene *scene, enum layer layer, struct random *random)
{
    scene_zoom_text(scene, random_between(random, 1, 3));
    struct rect cells = any_rect(random, scene->stage.columns, scene->stage.rows);
    struct style style = {any_color(random)};
    style.paper = any_color(random);
    style.bold = random_one_in(random, 2);
    style.reverse = random_one_in(random, 4);
    style.underline = random_one_in(random, 4);
    scene_text(scene, layer, cells.x, cells.y, style, "Best 120  ░▒█ ─┐ 漢 and on");
    scene_zoom_text(scene, 1);
}

void random_scene_add(struct scene *scene, enum layer layer, uint64_t seed,
                      const struct image *image, const struct scene *inset)
{
    struct random random = {seed};
    const struct stage *stage = &scene->stage;
    struct rect dots = any_rect(&random, stage->width, stage->height);
    struct brush brush = {random_between(&random, 1, 4), 0xff8000};
    brush.tint_percent = 50 * random_between(&random, 0, 2);
    if (random_one_in(&random, 3))
        brush.clip = rect_grown(dots, -5);
    int kind = random_between(&random, 0, 9);
    if (kind < 2)
        scene_fill(scene, layer, dots, any_color(&random));
    else if (kind < 3)
        scene_shade(scene, layer, dots, 0x00ff80, 30);
    else if (kind < 6)
        scene_image_with(scene, layer, dots.x, dots.y, image, brush);
    else if (kind < 9 || !inset)
        add_any_text(scene, layer, &random);
    else
        scene_inset(scene, layer, any_rect(&random, stage->columns, stage->rows), inset, 3, 1);
}
