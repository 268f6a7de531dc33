/* Choosing each creature's pose, and standing it on what is under it. */
#include "view.h"

enum {
    MS_TO_WALK_A_BODY = 1500, /* of the animation, which advances with distance */
    HOP_MS = 600,
    GREETING_HOP_TICKS = 10,
    BLINK_EVERY = 4,      /* of so many idle loops, one is played */
    SMALL_PROP_BODY = 10, /* the small drawings of props suit a creature this high */
    LARGE_PROP_BODY = 32,
    GOLD = 0xffd700,
    GOLD_PERCENT = 55,
    SNORE_TICKS = 30,
    SNORE_COLOR = 0xafd7ff,
    BEAM_COLOR = 0x87ffd7,
    BEAM_PERCENT = 25,
};

struct crowd {
    struct viewport view;
    struct species *species;
    struct scene *scene;
};

struct point {
    int x, y;
};

/* Stands an image on the middle of its bottom edge. */
static void stand(const struct crowd *crowd, enum layer layer, const struct image *image,
                  struct point feet, struct brush brush)
{
    int zoom = image->glyphs ? 1 : max_int(1, brush.zoom);
    int half = image->width * zoom / 2;
    half -= stage_has_sextants(crowd->view.stage) ? half % 2 : 0;
    scene_image_with(crowd->scene, layer, feet.x - half, feet.y - image->height * zoom, image,
                     brush);
}

/* One of the rain's own sprites, in proportion to the creatures. Returns its height. */
static int draw_prop(const struct crowd *crowd, enum layer layer, const char *name, int ticks,
                     struct point foot)
{
    struct species *species = crowd->species;
    const struct stage *stage = crowd->view.stage;
    const struct sprite *sprite = art_sprite(species->art, name);
    bool is_large = species->slot_height >= LARGE_PROP_BODY;
    int room = is_large ? SPRITE_MAX_SIDE : 0;
    const struct image *image =
        drawing_image(sprite_drawing(sprite, stage, room, room), FACING_DOWN,
                      sprite_frame(sprite, "play", (int64_t)ticks * RAIN_TICK_MS));
    int halves = is_large ? species->slot_height / LARGE_PROP_BODY * 2
                 : stage_has_sextants(stage)
                     ? 3
                     : max_int(1, species->slot_height / SMALL_PROP_BODY) * 2;
    image =
        image_pool_resize(&species->pool, image, stage_width_for(stage, image->width * halves) / 2,
                          image->height * halves / 2, false);
    stand(crowd, layer, image, foot, (struct brush){0});
    return image->height;
}

/* The height of a hop, in dots, at a moment in a string of them. */
static int hop_height(const struct crowd *crowd, int elapsed, int period)
{
    int along = elapsed % period;
    int height = crowd->species->slot_height * along * (period - along) / (period * period);
    return stage_has_sextants(crowd->view.stage) ? (height + 1) / 3 * 3 : height;
}

/* How long a walk has been playing, which changes only when the creature moves to another dot. */
static int walked_ms(const struct crowd *crowd, const struct walker *walker, int x)
{
    int distance = walker->direction > 0 ? x : 2 * crowd->view.stage->width - x;
    return max_int(0, distance + crowd->species->slot_width) * MS_TO_WALK_A_BODY /
           crowd->species->slot_width;
}

static struct pose resting_pose(const struct crowd *crowd, const struct walker *walker)
{
    bool is_right = walker->direction > 0;
    struct pose pose = {walker->species, "idle", (int64_t)walker->ticks * RAIN_TICK_MS,
                        is_right ? FACING_DOWN_RIGHT : FACING_DOWN_LEFT};
    const struct animation *idle = species_animation(crowd->species, walker->species, "idle");
    int64_t loop_ms = idle ? animation_length_ms(idle) : 0;
    if (!stage_has_pixels(crowd->view.stage) && loop_ms > 0 &&
        pose.elapsed_ms / loop_ms % BLINK_EVERY != 1)
        pose.elapsed_ms = 0;
    if (walker->state != WALKER_STANDING || walker->duration % 2)
        pose.facing = FACING_DOWN;
    return pose;
}

/* `x` is in dots along its footing. Sets how far above its footing it is to be drawn. */
static struct pose pose_of(const struct crowd *crowd, const struct walker *walker, int x, int *lift)
{
    static const char *const ANIMATIONS[] = {
        [WALKER_FALLING] = "fall",   [WALKER_FLOATING] = "fall", [WALKER_BEAMED] = "fall",
        [WALKER_LANDING] = "land",   [WALKER_STANDING] = NULL,   [WALKER_WALKING] = "walk",
        [WALKER_GREETING] = "greet", [WALKER_DOZING] = "doze"};
    struct pose pose = resting_pose(crowd, walker);
    enum facing sideways = walker->direction > 0 ? FACING_RIGHT : FACING_LEFT;
    bool is_leaping = walker->state == WALKER_FALLING && walker->speed_x != 0;
    const char *name = is_leaping ? "walk" : ANIMATIONS[walker->state];
    bool is_drawn = name && species_animation(crowd->species, walker->species, name);
    if (is_drawn)
        pose = (struct pose){walker->species, name, (int64_t)walker->ticks * RAIN_TICK_MS};

    if (walker->state == WALKER_WALKING) {
        pose.elapsed_ms = walked_ms(crowd, walker, x);
        *lift = is_drawn ? 0 : hop_height(crowd, (int)pose.elapsed_ms, HOP_MS);
    } else if (walker->state == WALKER_GREETING) {
        bool is_its_turn = walker->ticks / GREETING_HOP_TICKS % 4 == 1 + walker->direction;
        *lift = is_its_turn ? hop_height(crowd, walker->ticks / 2 * 2, GREETING_HOP_TICKS) : 0;
    } else if (walker->state == WALKER_LANDING && !is_drawn) {
        bool is_flattest = walker->ticks < WALKER_LANDING_TICKS / 2;
        pose.width_percent = is_flattest ? 125 : 110;
        pose.height_percent = is_flattest ? 65 : 85;
    } else if (is_leaping || (walker->state == WALKER_DOZING && !is_drawn)) {
        pose.elapsed_ms = 0;
    }
    if (is_leaping || walker->state == WALKER_WALKING || walker->state == WALKER_GREETING)
        pose.facing = sideways;
    pose.direction = walker->direction;
    return pose;
}

/* In dots, up to the highest row that is at least a quarter drawn, so not to the tip of an ear. */
static int standing_height(const struct image *image, int zoom)
{
    int top = 0;
    for (; top < image_rows(image) - 1; top++) {
        int drawn = 0;
        for (int x = 0; x < image->width; x++)
            drawn += image->colors[top * image->width + x] != RGB_NONE;
        if (drawn >= image->width / 4)
            break;
    }
    return image->glyphs ? image->height - 2 * top : (image->height - top) * zoom;
}

/* Beside small creatures, letters are finer than any drawing. */
static void draw_snore(const struct crowd *crowd, int ticks, struct point foot)
{
    const struct stage *stage = crowd->view.stage;
    if (crowd->species->slot_height >= LARGE_PROP_BODY && !stage->ascii) {
        draw_prop(crowd, LAYER_EFFECTS, "rain-snore", ticks, foot);
        return;
    }
    for (int i = 0; i <= ticks / SNORE_TICKS % 2; i++)
        scene_text(crowd->scene, LAYER_EFFECTS, stage_column(stage, foot.x) + i,
                   stage_row(stage, foot.y) - i, (struct style){SNORE_COLOR, RGB_NONE, true}, "%c",
                   i ? 'Z' : 'z');
}

static void draw_feelings(const struct crowd *crowd, const struct walker *walker, struct point feet,
                          struct point head)
{
    static const char *const GREETINGS[] = {"rain-heart", "rain-note"};
    int width = crowd->species->slot_width;
    int cell = stage_has_sextants(crowd->view.stage) ? 2 : 1;
    struct point beside = {head.x + walker->direction * (width / 2 / cell * cell), head.y};
    if (walker->state == WALKER_GREETING && walker->direction > 0)
        draw_prop(crowd, LAYER_EFFECTS, GREETINGS[walker->greeted_at % 2], walker->ticks, beside);
    else if (walker->state == WALKER_DOZING && world_rider(crowd->view.world, walker) == NOBODY)
        draw_snore(crowd, walker->ticks, (struct point){head.x + width / 2, head.y});
    if (!stage_is_lively(crowd->view.stage))
        return;
    if (walker->state == WALKER_LANDING && walker->footing.kind != ON_WALKER)
        draw_prop(crowd, LAYER_EFFECTS, "rain-puff", walker->ticks, feet);
    if (walker->is_golden)
        draw_prop(crowd, LAYER_EFFECTS, "rain-sparkle", (int)(crowd->view.world->tick % INT16_MAX),
                  (struct point){head.x, (head.y + feet.y) / 2});
}

/* Draws a creature whose feet are at a dot, and then those that stand on it. */
static void draw_pile(const struct crowd *crowd, const struct walker *walker, struct point feet,
                      int along)
{
    const struct world *world = crowd->view.world;
    int lift = 0;
    struct pose pose = pose_of(crowd, walker, along, &lift);
    const struct image *image = species_image(crowd->species, pose);
    struct brush brush = {crowd->species->zoom, GOLD, walker->is_golden ? GOLD_PERCENT : 0};
    enum layer layer = walker_is_settled(walker) ? LAYER_SPRITES : LAYER_EFFECTS;
    feet.y -= lift;
    struct point head = {feet.x, feet.y - standing_height(image, brush.zoom)};
    if (stage_has_sextants(crowd->view.stage))
        head.y = divide_up(head.y, 3) * 3;

    if (walker->state == WALKER_FLOATING)
        draw_prop(crowd, layer, "rain-balloon", walker->species % 3 * 100, head);
    stand(crowd, layer, image, feet, brush);
    draw_feelings(crowd, walker, feet, head);
    int rider = world_rider(world, walker);
    if (rider != NOBODY) {
        head.x += viewport_x(crowd->view, world->walkers[rider].x - walker->x);
        draw_pile(crowd, &world->walkers[rider], head, 0);
    }
}

static void draw_saucer(const struct crowd *crowd)
{
    const struct saucer *saucer = &crowd->view.world->saucer;
    struct point foot = {viewport_x(crowd->view, saucer->x), viewport_y(crowd->view, saucer->y)};
    int half = crowd->species->slot_width * 6 / 10;
    int step = max_int(2, crowd->species->slot_height / 5);
    int bottom = viewport_y(crowd->view, saucer->beam_bottom);
    if (saucer->state == SAUCER_BEAMING && !crowd->view.stage->ascii)
        scene_shade(crowd->scene, LAYER_SPRITES,
                    (struct rect){foot.x - half, foot.y, 2 * half + 1, bottom - foot.y}, BEAM_COLOR,
                    BEAM_PERCENT);
    for (int side = -1; saucer->state == SAUCER_BEAMING && side <= 1; side += 2)
        for (int y = foot.y; y < bottom; y += 2 * step)
            scene_hatch(crowd->scene, LAYER_SPRITES,
                        (struct rect){foot.x + side * half, y, 1, min_int(step, bottom - y)},
                        BEAM_COLOR, ':');
    draw_prop(crowd, LAYER_EFFECTS, "rain-saucer", (int)(crowd->view.world->tick % INT16_MAX),
              foot);
}

void crowd_draw(const struct world *world, struct species *species, struct scene *scene)
{
    const struct crowd crowd = {{world, &scene->stage}, species, scene};
    for (int i = 0; i < world->walker_limit; i++) {
        const struct walker *walker = &world->walkers[i];
        if (walker->state == WALKER_ABSENT || walker->footing.kind == ON_WALKER)
            continue;

        /* Measured from its cloud, it moves to the next dot when the cloud does. */
        int origin = walker->footing.kind == ON_CLOUD ? world->clouds[walker->footing.index].x : 0;
        int along = viewport_x(crowd.view, walker->x - origin);
        struct point feet = {viewport_x(crowd.view, origin) + along,
                             viewport_y(crowd.view, walker->y)};
        draw_pile(&crowd, walker, feet, along);
    }
    if (world->saucer.state != SAUCER_ABSENT)
        draw_saucer(&crowd);
}
