/* The end card's art: rays, fireworks, confetti, a banner between trophies, and stars. */
#include "end_card.h"

#include <math.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

enum { RAYS = 28, SPARKS = 16, BURST_MS = 1300, BETWEEN_BURSTS_MS = 400, CONFETTI = 90 };
enum { DROP_MS = 600, SHINE_MS = 900, BETWEEN_SHINES_MS = 2200 };
enum { SCENERY_KEY = 0x63617264 /* unlike any game's */ };

static const rgb FESTIVE[] = {0xffd75f, 0x5fd7ff, 0xff5faf, 0x87ff87, 0xd7afff};

static const struct drawing *drawing_of(const struct art *art, const struct stage *stage,
                                        const char *name, int width, int height)
{
    bool is_sextants = stage_has_sextants(stage) && !stage_is_lettered(stage);
    struct safe_text full = safe_text("card-%s%s", name, is_sextants ? "-sextants" : "");
    struct stage kind = {.ascii = stage_is_lettered(stage)};
    return sprite_drawing(art_sprite(art, full.text), &kind, width, height);
}

/* They spread from the banner, and fade with distance where there are colours for that. */
static rgb ray_color(const struct stage *stage, int across, int down)
{
    static const rgb LIT[] = {0x8c2f8f, 0x6e2384, 0x521b76, 0x3b1563, 0x29104e};
    static const rgb UNLIT[] = {0x5c1c78, 0x451668, 0x301056, 0x200b42, 0x140730};
    double y = (down + 0.5) * stage_width_for(stage, 12) / 12;
    bool is_lit = (int)(RAYS * (atan2(y, across + 0.5) / (2 * M_PI) + 1) + 0.5) % 2;
    int ring = min_int((int)(hypot(across, y * 1.5) * 8 / stage->width), COUNT_OF(LIT) - 1);
    if (stage->depth != DEPTH_24BIT)
        return is_lit ? 0x5f0087 : 0x00005f;
    return is_lit ? LIT[ring] : UNLIT[ring];
}

static void draw_rays(struct scene *scene, int middle_y)
{
    const struct stage *stage = &scene->stage;
    if (stage_is_lettered(stage) || stage->depth == DEPTH_8 || stage->slow_link) {
        scene_fill(scene, LAYER_FAR, (struct rect){0, 0, stage->width, stage->height},
                   PANEL_SHADOW);
        return;
    }
    for (int y = 0; y < stage->height; y++) {
        for (int from = 0, x = 0; from < stage->width; from = x) {
            rgb color = ray_color(stage, x - stage->width / 2, y - middle_y);
            while (x < stage->width &&
                   ray_color(stage, x - stage->width / 2, y - middle_y) == color)
                x++;
            scene_fill(scene, LAYER_FAR, (struct rect){from, y, x - from, 1}, color);
        }
    }
}

/* They take turns on either side. Each spark has a tail where dots are small enough. */
static void draw_burst(struct scene *scene, int number, int age_ms)
{
    const struct stage *stage = &scene->stage;
    struct random random = {(uint64_t)number};
    int x = stage->width * (random_between(&random, 4, 26) + number % 2 * 70) / 100;
    int y = stage->height * random_between(&random, 8, number % 3 ? 25 : 85) / 100;
    double age = (double)age_ms / BURST_MS;
    double reach = stage->height * 0.2 * (1 - pow(1 - age, 3));
    int tail = stage_has_pixels(stage) && age < 0.8 ? 3 : 1;
    for (int i = 0; i < SPARKS * tail; i++) {
        double angle = 2 * M_PI * (i % SPARKS) / SPARKS;
        int behind = i / SPARKS;
        double radius = reach * (1 - 0.12 * behind) * (i % 2 ? 0.7 : 1);
        int side = stage_has_pixels(stage) && !behind ? 2 : 1;
        struct rect spark = {x + stage_width_for(stage, (int)(radius * cos(angle))),
                             y + (int)(radius * sin(angle) + stage->height * 0.06 * age * age),
                             side, side};
        scene_hatch(scene, LAYER_SPRITES, spark,
                    age < 0.15 ? 0xffffff : FESTIVE[number % COUNT_OF(FESTIVE)],
                    age < 0.7 ? '*' : '.');
    }
}

/* Each piece flutters down, and slows to a stop at a place of its own. */
static void draw_confetti(struct scene *scene, int now_ms)
{
    const struct stage *stage = &scene->stage;
    struct random random = {CONFETTI};
    double to_go = 1 - (double)now_ms * MILLISECOND / CELEBRATION_US;
    int count = stage_has_pixels(stage) ? CONFETTI : CONFETTI / 2;
    for (int i = 0; i < count; i++) {
        double turn = i + to_go * to_go * random_between(&random, 12, 24);
        double fall = to_go * to_go * random_between(&random, 100, 160) / 100;
        struct rect piece = {
            (i * stage->width + stage->width / 2) / count + (int)(sin(turn) * stage->width / 80),
            random_between(&random, 0, stage->height - 1) - (int)(fall * stage->height), 1, 1};
        if (stage_has_pixels(stage)) {
            piece.width = cos(turn) > 0 ? 3 : 2;
            piece.height = 5 - piece.width;
        }
        scene_hatch(scene, LAYER_SPRITES, piece, FESTIVE[i % COUNT_OF(FESTIVE)], "'.,+"[i % 4]);
    }
}

/* In the middle, and without pixels on the edge of a cell, where colours are exact. */
static int top_within(const struct stage *stage, struct rect dots, const struct drawing *drawing)
{
    int step = stage_has_sextants(stage) || stage_is_lettered(stage) ? stage->cell_height : 1;
    return dots.y + (dots.height - drawing->height + step) / 2 / step * step;
}

/* It drops in with a bounce, and now and then a gleam crosses it. */
static void draw_banner(struct scene *scene, const struct art *art, enum feat feat,
                        struct rect dots, int now_ms)
{
    const struct stage *stage = &scene->stage;
    const struct drawing *words =
        drawing_of(art, stage, feat == FEAT_RECORD ? "record" : "victory", dots.width, dots.height);
    const struct image *image = drawing_image(words, FACING_DOWN, 0);
    double to_go = fmax(0, 1 - (double)now_ms / DROP_MS);
    int lift = (int)(fabs(cos((1 - to_go) * 1.5 * M_PI)) * to_go * (dots.y + dots.height));
    int x = (dots.width - words->width) / 2;
    int y = top_within(stage, dots, words);
    if (stage_is_lettered(stage)) /* confetti between the strokes would hide the letters */
        scene_fill(scene, LAYER_EFFECTS, (struct rect){x - 1, y, words->width + 2, words->height},
                   PANEL_SHADOW);
    scene_image(scene, LAYER_EFFECTS, x, y - lift, image);
    int shine_ms = (now_ms - DROP_MS) % BETWEEN_SHINES_MS;
    if (shine_ms > 0 && shine_ms < SHINE_MS) {
        struct rect gleam = {x + words->width * shine_ms / SHINE_MS, y, words->width / 20,
                             words->height};
        scene_image_with(scene, LAYER_EFFECTS, x, y, image,
                         (struct brush){.tint = 0xffffff, .tint_percent = 60, .clip = gleam});
    }

    const struct drawing *trophy = drawing_of(art, stage, "trophy", x, dots.height);
    int gap = min_int((x - trophy->width + 1) / 2, trophy->width / 3);
    y = top_within(stage, dots, trophy);
    for (int side = 0; gap > 0 && side < 2; side++)
        scene_image(scene, LAYER_EFFECTS, side ? x + words->width + gap : x - gap - trophy->width,
                    y, drawing_image(trophy, FACING_DOWN, 0));
}

void celebration_draw(struct scene *scene, const struct art *art, enum feat feat,
                      struct rect banner, int64_t elapsed_us)
{
    const struct stage *stage = &scene->stage;
    int middle_y = banner.height ? banner.y + banner.height / 2 : stage->height / 2;
    if (scene_needs_scenery(scene, hash_add(SCENERY_KEY, middle_y)))
        draw_rays(scene, middle_y);
    int last_ms = CELEBRATION_US / MILLISECOND;
    int now_ms = stage_is_lively(stage) ? (int)earlier(elapsed_us / MILLISECOND, last_ms) : last_ms;
    for (int burst = 0, start_ms = 0; start_ms + BURST_MS <= last_ms;
         start_ms = ++burst * BETWEEN_BURSTS_MS)
        if (now_ms >= start_ms && now_ms < start_ms + BURST_MS)
            draw_burst(scene, burst, now_ms - start_ms);
    draw_confetti(scene, now_ms);
    if (banner.height)
        draw_banner(scene, art, feat, banner, now_ms);
}

void celebration_draw_stars(struct scene *scene, const struct art *art, int earned, int count,
                            struct rect dots)
{
    const struct drawing *star = drawing_of(art, &scene->stage, "star", dots.width, dots.height);
    int gap = max_int(2, star->width / 6);
    int left = dots.x + (dots.width - count * (star->width + gap) + gap) / 2;
    for (int i = 0; i < count; i++)
        scene_image(scene, LAYER_OVERLAY, left + i * (star->width + gap),
                    dots.y + (dots.height - star->height) / 2,
                    drawing_image(star, FACING_DOWN, i >= earned));
}
