/* Painting the landscape from noise, at any size. */
#include "outdoors.h"

#include "ttycade/core/memory.h"

enum {
    CELLS_A_STAR = 90,
    ROOMY_ROWS = 36, /* in fewer, fine detail would only clutter the creatures */
    SUN_COLOR = 0xffd75f,
    LOW_SUN_COLOR = 0xffaf5f,
    MOON_COLOR = 0xd7d7af,
    SPARSE_MOUNTAIN_COLOR = 0x5f5f87,
};

/* Added to the seed, so that each kind of thing is scattered differently. */
enum { KEY_STARS = 1, KEY_MOUNTAINS, KEY_CRAGS, KEY_HILLS, KEY_TREES, KEY_GROUND };

static const rgb STAR_COLORS[] = {0x5f5f87, 0x8787af, 0x5f87af, 0xd7d7ff};
static const rgb RAINBOW[] = {0xd75f5f, 0xd7af5f, 0x5faf87, 0x5f87d7, 0x875fd7};

/* A smooth height from 0 to `range`, with a bend every `period` dots. */
static int noise(uint64_t key, int64_t x, int period, int range, bool is_rounded)
{
    enum { FINE = 1024 };
    int along = (int)(x % period) * FINE / period;
    if (is_rounded)
        along = along * along / FINE * (3 * FINE - 2 * along) / FINE;
    int64_t bend = x / period;
    int from = scatter(key, bend, FINE / 2) + (int)(bend % 2) * FINE / 2;
    int to = scatter(key, bend + 1, FINE / 2) + (int)((bend + 1) % 2) * FINE / 2;
    return (from + (to - from) * along / FINE) * range / FINE;
}

/* How far the land has slid by this step, in dots: the nearer it is, the further. */
static int64_t slid(const struct landscape *land, const struct stage *stage, int nearness)
{
    return land->daylight.step * nearness * (stage_has_sextants(stage) ? 2 : 1);
}

static int mountain_top(const struct landscape *land, const struct stage *stage, int x)
{
    int period = stage_width_for(stage, land->ground * 3 / 10 + 2);
    int64_t at = x + slid(land, stage, 1);
    return land->ground * 82 / 100 -
           noise(land->seed + KEY_MOUNTAINS, at, period, land->ground * 32 / 100, false) -
           noise(land->seed + KEY_CRAGS, at, period / 5 + 1, land->ground / 30, false);
}

static int hill_top(const struct landscape *land, const struct stage *stage, int x)
{
    int period = stage_width_for(stage, land->ground * 3 / 5 + 2);
    return land->ground * 87 / 100 - noise(land->seed + KEY_HILLS,
                                           x + period + slid(land, stage, 2), period,
                                           land->ground * 14 / 100, true);
}

static int square_root(int square)
{
    int root = 0;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return root;
}

/* Half the width of a circle, in dots, on the line that is `down` below its middle. */
static int half_chord(const struct stage *stage, int radius, int down)
{
    int twice = 2 * down + 1;
    return (stage_width_for(stage, square_root(4 * radius * radius - twice * twice)) + 1) / 2;
}

static void fill_disc(struct scene *scene, int x, int y, int radius, rgb color)
{
    for (int down = -radius; down < radius; down++) {
        int half = half_chord(&scene->stage, radius, down);
        scene_fill(scene, LAYER_FAR, (struct rect){x - half, y + down, 2 * half, 1}, color);
    }
}

static rgb sky_color(const struct landscape *land, const struct stage *stage, int y)
{
    const rgb *tones = land->daylight.tones;
    int percent = clamp_int(y * 135 / max_int(1, land->ground), 0, 100);
    if (stage->depth != DEPTH_24BIT)
        return tones[percent < 30 ? TONE_ZENITH : percent < 66 ? TONE_SKY : TONE_HORIZON];
    return percent < 50 ? rgb_mix(tones[TONE_ZENITH], tones[TONE_SKY], 2 * percent)
                        : rgb_mix(tones[TONE_SKY], tones[TONE_HORIZON], 2 * percent - 100);
}

static void draw_sky(const struct landscape *land, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    int band = stage_has_pixels(stage) ? 8 : 2 * stage->cell_height;
    for (int y = 0; y < stage->height; y += band)
        scene_fill(scene, LAYER_FAR, (struct rect){0, y, stage->width, band},
                   sky_color(land, stage, y));

    /* With few colours, a stripe of each in its neighbour softens the edges between them. */
    int stripe = stage_has_sextants(stage) ? stage->cell_height : 1;
    if (stage->depth == DEPTH_24BIT || (stripe > 1 && stage->rows < ROOMY_ROWS))
        return;
    for (int y = band; y < land->ground; y += band) {
        scene_fill(scene, LAYER_FAR, (struct rect){0, y - 2 * stripe, stage->width, stripe},
                   sky_color(land, stage, y));
        if (sky_color(land, stage, y) != sky_color(land, stage, y - band))
            scene_fill(scene, LAYER_FAR, (struct rect){0, y + stripe, stage->width, stripe},
                       sky_color(land, stage, y - band));
    }
}

static void draw_stars(const struct landscape *land, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    uint64_t key = land->seed + KEY_STARS;
    int count =
        stage_has_pixels(stage) ? stage->width / 5 : stage->columns * stage->rows / CELLS_A_STAR;
    for (int i = 0; i < count; i++) {
        int x = (int)((scatter(key, 3 * i, stage->width) + slid(land, stage, 1)) % stage->width);
        int y = scatter(key, 3 * i + 1, land->ground * 3 / 5);
        int kind = scatter(key + (uint64_t)land->daylight.step, i, 10);
        scene_hatch(scene, LAYER_FAR, (struct rect){x, y, 1, 1}, STAR_COLORS[kind / 3],
                    kind == 9 ? '+' : '.');
    }
}

/* The sun by day and the moon by night cross from left to right, and are highest in the middle. */
static void draw_sun_or_moon(const struct landscape *land, struct scene *scene)
{
    static const char *const SUN[] = {" \\ | /", "- (_) -", " / | \\"};
    static const char *const MOON[] = {" .-.", "(  (", " `-'"};
    const struct stage *stage = &scene->stage;
    const struct daylight *now = &land->daylight;
    int day_steps = SUNSET_STEP - SUNRISE_STEP + 1;
    int steps = now->is_night ? STEPS_A_DAY - day_steps : day_steps;
    int since =
        (now->hour + STEPS_A_DAY - (now->is_night ? SUNSET_STEP + 1 : SUNRISE_STEP)) % STEPS_A_DAY;
    int percent = (200 * since + 100) / (2 * steps);
    int lowness = (percent - 50) * (percent - 50) / 25;
    int x = stage->width * (5 + percent * 9 / 10) / 100;
    int y = land->ground * (14 + lowness * 55 / 100) / 100;
    int radius = max_int(3, land->ground / 15);
    rgb color = now->is_night ? MOON_COLOR : lowness > 40 ? LOW_SUN_COLOR : SUN_COLOR;
    if (now->is_sparse) {
        for (int i = 0; i < (int)COUNT_OF(SUN); i++)
            scene_text(scene, LAYER_FAR, stage_column(stage, x) - 3, stage_row(stage, y) - 1 + i,
                       (struct style){color, RGB_NONE}, "%s", now->is_night ? MOON[i] : SUN[i]);
        return;
    }
    for (int ring = 2; ring > 0 && radius > 5 && stage->depth == DEPTH_24BIT; ring--)
        fill_disc(scene, x, y, radius + ring * radius / 3,
                  rgb_mix(sky_color(land, stage, y), color, 24 / ring - 4));
    fill_disc(scene, x, y, radius, color);
    if (now->is_night) {
        rgb crater = rgb_mix(color, now->tones[TONE_SKY], 22);
        fill_disc(scene, x - radius / 3, y - radius / 3, (radius + 2) / 4, crater);
        fill_disc(scene, x + radius * 2 / 5, y + radius / 3, radius / 4, crater);
    }
}

static void draw_rainbow(const struct landscape *land, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    int x = stage->width * (land->daylight.hour < STEPS_A_DAY * 9 / 16 ? 2 : 1) / 3;
    int band = max_int(stage_has_sextants(stage) ? 2 : 1, land->ground / 60);
    for (int i = 0; i < (int)COUNT_OF(RAINBOW); i++) {
        int radius = land->ground * 3 / 4 - i * band;
        for (int down = -radius; down < 0; down++) {
            int outer = half_chord(stage, radius, down);
            int inner = half_chord(stage, radius - band, down);
            int y = land->ground + down;
            rgb color = rgb_mix(sky_color(land, stage, y), RAINBOW[i],
                                stage->depth == DEPTH_24BIT ? 60 : 100);
            scene_fill(scene, LAYER_FAR, (struct rect){x - outer, y, outer - inner, 1}, color);
            scene_fill(scene, LAYER_FAR, (struct rect){x + inner, y, outer - inner, 1}, color);
        }
    }
}

static void draw_slopes(const struct landscape *land, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    const rgb *tones = land->daylight.tones;
    for (int x = 0; x < stage->width; x++) {
        int top = mountain_top(land, stage, x);
        int snow_line = land->ground * (land->daylight.season == WINTER ? 64 : 57) / 100 +
                        noise(land->seed, x + slid(land, stage, 1), land->ground / 40 + 2,
                              land->ground / 20, false);
        scene_fill(scene, LAYER_FAR, (struct rect){x, top, 1, land->ground - top},
                   tones[TONE_MOUNTAIN]);
        scene_fill(scene, LAYER_FAR, (struct rect){x, top, 1, snow_line - top}, tones[TONE_PEAK]);
        top = hill_top(land, stage, x);
        scene_fill(scene, LAYER_FAR, (struct rect){x, top, 1, land->ground - top},
                   tones[TONE_HILL]);
    }
}

/* A line of characters that climbs and falls a row at a time. */
static void draw_ridge(const struct landscape *land, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    int row = stage_row(stage, mountain_top(land, stage, 0));
    for (int column = 0; column < stage->columns; column++) {
        int wanted = stage_row(stage, mountain_top(land, stage, column * stage->cell_width));
        row += wanted > row;
        char glyph = wanted < row ? '/' : '_';
        if (column > 0 &&
            row > stage_row(stage, mountain_top(land, stage, (column - 1) * stage->cell_width)))
            glyph = '\\';
        scene_text(scene, LAYER_FAR, column, row, (struct style){SPARSE_MOUNTAIN_COLOR, RGB_NONE},
                   "%c", glyph);
        row -= wanted < row;
    }
}

/* Three tiers of branches, each wider than the one above; or, if it is tiny, a triangle. */
static void draw_pine(const struct landscape *land, struct scene *scene, int x, int foot,
                      int height)
{
    int tier = height / 3 + 1;
    for (int down = 0; down < height; down++) {
        int half =
            stage_width_for(&scene->stage, tier > 4 ? (down + down % tier) * 2 / 9 : down / 2);
        scene_fill(scene, LAYER_FAR, (struct rect){x - half, foot - height + down, 2 * half + 1, 1},
                   land->daylight.tones[TONE_PINE]);
    }
}

static void draw_leafy_tree(const struct landscape *land, struct scene *scene, int x, int height)
{
    static const struct {
        int across, up, radius; /* in percent of the height */
    } CLUMPS[] = {{0, 76, 24}, {-22, 58, 19}, {23, 60, 20}, {2, 54, 18}};
    const struct daylight *now = &land->daylight;
    int trunk = height / 12 + 1;
    scene_fill(scene, LAYER_FAR,
               (struct rect){x - trunk / 2, land->ground - height / 2, trunk, height / 2},
               now->tones[TONE_SOIL]);
    for (size_t i = 0; i < COUNT_OF(CLUMPS); i++) {
        int clump_x = x + stage_width_for(&scene->stage, height) * CLUMPS[i].across / 100;
        int clump_y = land->ground - height * CLUMPS[i].up / 100;
        int radius = height * CLUMPS[i].radius / 100;
        int shade = radius / 5 + 1;
        fill_disc(scene, clump_x, clump_y, radius, now->leaves_shade);
        fill_disc(scene, clump_x - shade / 2, clump_y - shade, radius - shade, now->leaves);
    }
}

/* Far pines stand on the hills. Leafy trees are nearer, and need more dots than a small window has.
 */
static void draw_trees(const struct landscape *land, struct scene *scene, bool are_leafy)
{
    const struct stage *stage = &scene->stage;
    uint64_t key = land->seed + KEY_TREES + (are_leafy ? 100 : 0);
    int spacing = stage_width_for(stage, are_leafy ? land->ground / 2 : land->ground / 16 + 3);
    int64_t start = slid(land, stage, are_leafy ? 3 : 2);
    for (int64_t i = start / spacing - 1; (i - 1) * spacing < start + stage->width; i++) {
        int x = (int)(i * spacing - start) + scatter(key, 3 * i, spacing * 2 / 3);
        int size = land->ground * (70 + scatter(key, 3 * i + 1, 50)) / 100;
        if (scatter(key, 3 * i + 2, 5) < 2)
            continue;
        if (are_leafy)
            draw_leafy_tree(land, scene, x, size * 28 / 100);
        else
            draw_pine(land, scene, x, hill_top(land, stage, max_int(0, x)) + size / 40 + 1,
                      size / 10 + 2);
    }
}

static void draw_ground(const struct landscape *land, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    const struct daylight *now = &land->daylight;
    int depth = stage->height - land->ground;
    int turf = max_int(2, depth / 3);
    scene_fill(scene, LAYER_NEAR, (struct rect){0, land->ground, stage->width, depth},
               now->tones[TONE_SOIL]);
    for (int x = 0; x < stage->width; x++) {
        int roll = scatter(land->seed + KEY_GROUND,
                           x / stage_width_for(stage, 2) + now->step / STEPS_A_DAY, 60);
        int blade = stage_has_pixels(stage) && x % 2 && roll < 20 ? roll % 4 : 0;
        scene_fill(scene, LAYER_NEAR,
                   (struct rect){x, land->ground - blade, 1, blade + turf - roll % (turf / 2 + 1)},
                   now->grass);
        if (roll >= 54 && depth > 2 * turf)
            scene_fill(scene, LAYER_NEAR,
                       (struct rect){x, land->ground + turf + 1 + roll * 7 % (depth - turf), 1, 1},
                       rgb_mix(now->tones[TONE_SOIL], now->tones[TONE_CLOUD_SHADE], 25));
    }
}

static void draw_sparse_ground(const struct landscape *land, struct scene *scene)
{
    static const char TURF[] = "\"\"\"\"''^\"\"`";
    static const char SOIL[] = ".   ,      .      ";
    const struct stage *stage = &scene->stage;
    int first_row = stage_row(stage, land->ground);
    for (int row = first_row; row < stage->rows; row++) {
        for (int column = 0; column < stage->columns; column++) {
            uint64_t key = land->seed + KEY_GROUND + (uint64_t)row;
            int64_t at = column + land->daylight.step;
            char glyph = row == first_row ? TURF[scatter(key, at, sizeof TURF - 1)]
                                          : SOIL[scatter(key, at, sizeof SOIL - 1)];
            scene_text(scene, LAYER_NEAR, column, row,
                       (struct style){land->daylight.grass, RGB_NONE}, "%c", glyph);
        }
    }
}

void landscape_draw(const struct landscape *landscape, struct scene *scene)
{
    enum { LEAST_HEIGHT_FOR_LEAVES = 90 };
    const struct daylight *now = &landscape->daylight;
    if (!now->is_sparse)
        draw_sky(landscape, scene);
    if (now->is_night)
        draw_stars(landscape, scene);
    draw_sun_or_moon(landscape, scene);
    if (now->is_sparse) {
        if (!scene->stage.monochrome && scene->stage.rows >= ROOMY_ROWS)
            draw_ridge(landscape, scene);
        draw_sparse_ground(landscape, scene);
        return;
    }
    if (landscape->has_rainbow)
        draw_rainbow(landscape, scene);
    draw_slopes(landscape, scene);
    draw_trees(landscape, scene, false);
    if (landscape->ground >= LEAST_HEIGHT_FOR_LEAVES)
        draw_trees(landscape, scene, true);
    draw_ground(landscape, scene);
}
