/* Draws the banner and the fireworks. */
#include "dialogs.h"

#include <math.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"

enum { NIGHT = 0x080418, SHADOW = 0x870057, SPARKS = 14, BURST_MS = 1400, BETWEEN_BURSTS_MS = 450 };
enum { FEWEST_ROWS = 20 };

static const char *const BANNER[] = {
    "##..#.####.#...#...####..####..###..###..####..####.",
    "###.#.#....#...#...#...#.#....#....#...#.#...#.#...#",
    "#.###.###..#.#.#...####..###..#....#...#.####..#...#",
    "#..##.#....#####...#..#..#....#....#...#.#..#..#...#",
    "#...#.####.##.##...#...#.####..###..###..#...#.####.",
};
static const rgb BANNER_COLORS[] = {0xffffd7, 0xffff5f, 0xffd700, 0xffaf00, 0xff8700};
static const rgb SKY[] = {NIGHT, NIGHT, 0x100630, 0x1c0a42, 0x2a0c52, 0x3f0f62, 0x5f126e};
static const rgb SPARK_COLORS[] = {0xffd75f, 0x5fd7ff, 0xff5faf, 0x87ff87, 0xd7afff};

static void draw_burst(struct scene *scene, int number, int age_ms)
{
    const struct stage *stage = &scene->stage;
    struct random random = {(uint64_t)number};

    /* They take turns on either side of the table. */
    int x = stage->width * (random_between(&random, 6, 17) + number % 2 * 77) / 100;
    int y = stage->height * random_between(&random, 45, 75) / 100;
    double age = (double)age_ms / BURST_MS;
    double reach = stage->height * 0.22 * (1 - (1 - age) * (1 - age) * (1 - age));
    int side = max_int(1, stage->height / 70);
    rgb color = rgb_mix(SPARK_COLORS[number % COUNT_OF(SPARK_COLORS)], NIGHT, age < 0.7 ? 0 : 30);
    for (int i = 0; i < 2 * SPARKS; i++) {
        double angle = M_PI * i / SPARKS;
        double radius = i % 2 ? reach * 0.6 : reach;
        int across = stage_width_for(stage, (int)(radius * cos(angle)));
        int down = (int)(radius * sin(angle) + stage->height * 0.1 * age * age);
        scene_hatch(scene, LAYER_OVERLAY, (struct rect){x + across, y + down, side, side},
                    age < 0.15 ? 0xffffff : color, age < 0.7 ? '*' : '.');
    }
}

static void draw_letters(struct scene *scene, struct rect dot, bool is_shadow)
{
    for (size_t row = 0; row < COUNT_OF(BANNER); row++) {
        for (const char *run = BANNER[row]; *(run += strspn(run, ".")); run += strspn(run, "#")) {
            struct rect dots = {dot.x + (int)(run - BANNER[row]) * dot.width,
                                dot.y + (int)row * dot.height, (int)strspn(run, "#") * dot.width,
                                dot.height};
            if (scene->stage.monochrome)
                scene_hatch(scene, LAYER_OVERLAY, dots, BANNER_COLORS[row], '#');
            else
                scene_fill(scene, LAYER_OVERLAY, dots, is_shadow ? SHADOW : BANNER_COLORS[row]);
        }
    }
}

static int draw_banner(struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    int length = (int)strlen(BANNER[0]);
    if (stage->rows < FEWEST_ROWS || stage->width < length)
        return 0;
    struct rect dot = {.width =
                           max_int(1, min_int(stage->width * 4 / 5 / length, stage->height / 24))};
    dot.height = stage->ascii
                     ? 2
                     : max_int(2, stage_has_sextants(stage) ? (dot.width + 1) / 3 * 3 : dot.width);
    dot.x = (stage->width - length * dot.width) / 2;
    dot.y = stage_dots(stage, (struct rect){0, stage->rows / 12, 1, 1}).y;
    int drop = dot.height / 3;
    if (drop)
        draw_letters(scene, (struct rect){dot.x, dot.y + drop, dot.width, dot.height}, true);
    draw_letters(scene, dot, false);
    return stage_row(stage, dot.y + (int)COUNT_OF(BANNER) * dot.height + drop) + 1;
}

int celebration_draw(struct scene *scene, int64_t elapsed_us)
{
    const struct stage *stage = &scene->stage;
    int bands = stage_is_lettered(stage) || stage->depth != DEPTH_24BIT ? 1 : (int)COUNT_OF(SKY);
    for (int band = 0; band < bands; band++) {
        int top = stage_dots(stage, (struct rect){0, stage->rows * band / bands, 1, 1}).y;
        scene_fill(scene, LAYER_OVERLAY, (struct rect){0, top, stage->width, stage->height - top},
                   SKY[band]);
    }

    /* It ends with the last few bursts standing open. */
    int now_ms =
        (int)((stage_is_lively(stage) ? earlier(elapsed_us, CELEBRATION_US) : CELEBRATION_US) /
              MILLISECOND);
    for (int burst = 0; burst * BETWEEN_BURSTS_MS <= now_ms; burst++)
        if (now_ms - burst * BETWEEN_BURSTS_MS < BURST_MS)
            draw_burst(scene, burst, now_ms - burst * BETWEEN_BURSTS_MS);
    return draw_banner(scene);
}
