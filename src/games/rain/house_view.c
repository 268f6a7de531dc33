/* Describing the rain. Nothing is painted behind it, so the terminal's own background shows. */
#include "house_view.h"

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum {
    BANNER_EXIT_TICKS = 8,
    SLOW_LINK_LOOPS = 4, /* on a slow link a creature plays one idle loop in so many */
    LIFT_UNIT = 16,      /* the tables below are in these parts of a slot's height */
    SPARK_COLOR = 0xffaf00,
    DUST_COLOR = 0x9e9eb4,
};

/* How far a creature is above its place, tick by tick. It leaves by diving into the ground. */
static const int BOUNCE[] = {0, 2, 3, 3, 2};
static const int DIVE[] = {2, 3, 3, 2, -2, -7, -12};

/* The dot at which a thing `size` long starts, if `count` of them are to have equal gaps. */
static int spread(int index, int count, int size, int room)
{
    return (2 * index + 1) * room / (2 * count) - size / 2;
}

static struct rect slot_of(const struct house *house, const struct species *species,
                           const struct creature *creature)
{
    /* A replay's grid may have been made for a larger window than this one. */
    const struct stage *stage = &species->stage;
    int width = min_int(species->slot_width, stage->width / house->columns);
    int height = min_int(species->slot_height, stage->height / house->rows);
    struct rect slot = {spread(creature->column, house->columns, width, stage->width),
                        spread(creature->row, house->rows, height, stage->height), width, height};

    /* Small drawings are made so that their idle frames differ in few whole cells. */
    if (!stage_has_pixels(stage) && height % 2 == 0)
        slot.y -= slot.y % 2;
    return slot;
}

static int idle_frame(const struct sprite *sprite, int64_t idle_ticks, const struct stage *stage)
{
    int64_t elapsed_ms = idle_ticks * RAIN_TICK_MS;
    const struct animation *idle = sprite_animation(sprite, "idle");
    if (idle && stage->slow_link) {
        int64_t loop_ms = animation_length_ms(idle);
        if (loop_ms > 0 && elapsed_ms / loop_ms % SLOW_LINK_LOOPS != SLOW_LINK_LOOPS - 1)
            elapsed_ms = 0;
    }
    return sprite_frame(sprite, "idle", elapsed_ms);
}

/* Four specks that fly apart from where a creature went into the ground. */
static void draw_twinkle(struct scene *scene, struct rect slot, int ticks)
{
    int size = max_int(1, slot.height / LIFT_UNIT);
    int reach = (ticks + 1) * slot.height / LIFT_UNIT;
    int x = slot.x + slot.width / 2;
    int y = slot.y + slot.height * 2 / 3;
    const struct rect specks[] = {{x - reach, y, size, size},
                                  {x + reach, y, size, size},
                                  {x, y - reach, size, size},
                                  {x, y + reach, size, size}};
    for (size_t i = 0; i < COUNT_OF(specks); i++)
        scene_hatch(scene, LAYER_EFFECTS, specks[i], SPARK_COLOR, '*');
}

/* Two puffs that roll away from a creature's feet. */
static void draw_dust(struct scene *scene, struct rect slot, int ticks)
{
    int size = (int)COUNT_OF(BOUNCE) - ticks;
    int reach = slot.width / 4 + 2 * ticks;
    int middle = slot.x + slot.width / 2;
    int y = slot.y + slot.height - size - ticks / 2;
    for (int side = -1; side <= 1; side += 2) {
        int x = middle + side * reach - size / 2;
        scene_fill(scene, LAYER_EFFECTS, (struct rect){x, y + 1, size, size - 2}, DUST_COLOR);
        scene_fill(scene, LAYER_EFFECTS, (struct rect){x + 1, y, size - 2, size}, DUST_COLOR);
    }
}

static void draw_creature(const struct house *house, const struct species *species,
                          const struct creature *creature, struct scene *scene)
{
    const struct stage *stage = &species->stage;
    bool lively = stage_is_lively(stage);
    bool falling = creature->height > 0;
    int64_t idle_ticks = falling ? 0 : house->tick - creature->landed_at;
    int leaving_ticks = house_leaving_ticks(house, creature);
    struct rect slot = slot_of(house, species, creature);
    struct brush brush = {.zoom = species->zoom};
    int lift = 0;

    if (leaving_ticks >= (int)COUNT_OF(DIVE)) {
        if (lively)
            draw_twinkle(scene, slot, leaving_ticks - (int)COUNT_OF(DIVE));
        return;
    }
    if (falling) {
        lift = creature->height * stage->height / (house->rows * RAIN_SLOT_HEIGHT);
    } else if (lively && leaving_ticks >= 0) {
        lift = DIVE[leaving_ticks] * slot.height / LIFT_UNIT;
        brush.clip = (struct rect){0, 0, stage->width, slot.y + slot.height};
    } else if (lively && idle_ticks < (int)COUNT_OF(BOUNCE)) {
        lift = BOUNCE[idle_ticks] * slot.height / LIFT_UNIT;
        if (stage_has_pixels(stage))
            draw_dust(scene, slot, (int)idle_ticks);
    }

    const struct sprite *sprite = species->sprites[(size_t)creature->species % species->count];
    const struct drawing *drawing =
        sprite_drawing(sprite, stage, slot.width / species->zoom, slot.height / species->zoom);
    const struct image *image = drawing_image(drawing, (enum facing)creature->facing,
                                              idle_frame(sprite, idle_ticks, stage));
    scene_image_with(scene, falling ? LAYER_EFFECTS : LAYER_SPRITES,
                     slot.x + (slot.width - image->width * species->zoom) / 2,
                     slot.y + slot.height - image->height * species->zoom - lift, image, brush);
}

/* The banner stands until the rain begins, which washes it out of the bottom of the window. */
static void draw_banner(const struct house *house, const struct game_window *window,
                        struct scene *scene)
{
    const struct stage *stage = window->stage;
    int64_t exit_ticks = house->tick - house->banner_ends;
    int last_tick = stage_is_lively(stage) ? BANNER_EXIT_TICKS : 0;
    if (house->banner_ends == 0 || exit_ticks >= last_tick)
        return;
    const struct drawing *drawing =
        sprite_drawing(art_sprite(window->art, "rain-banner"), stage, stage->width, stage->height);
    if (drawing->width > stage->width || drawing->height > stage->height) {
        struct style bold = {.ink = RGB_NONE, .paper = RGB_NONE, .bold = true};
        if (exit_ticks < 0)
            scene_text_centered(scene, LAYER_TEXT, stage->columns / 2, stage->rows / 2, bold, "%s",
                                stage->columns >= 16 ? "CREATURE RAIN!" : "RAIN!");
        return;
    }
    int room = min_int(stage->width / drawing->width, stage->height / drawing->height);
    int zoom = stage->ascii ? 1 : max_int(1, room * 3 / 4);
    int y = (stage->height - drawing->height * zoom) / 2;
    if (exit_ticks > 0)
        y += (int)(exit_ticks * exit_ticks) * stage->height / (last_tick * last_tick);
    scene_image_with(scene, LAYER_TEXT, (stage->width - drawing->width * zoom) / 2, y,
                     drawing_image(drawing, FACING_DOWN, 0), (struct brush){.zoom = zoom});
}

static const struct drawing *gummi_drawing(const struct game_window *window)
{
    int room = stage_has_pixels(window->stage) ? window->stage->height : 0;
    return sprite_drawing(art_sprite(window->art, "gummi"), window->stage, room, room);
}

static struct rect gummi_dots(const struct game_window *window)
{
    const struct drawing *drawing = gummi_drawing(window);
    struct rect margin = stage_dots(window->stage, (struct rect){0, 0, 2, 1});
    return (struct rect){max_int(0, window->stage->width - margin.width - drawing->width),
                         margin.height, drawing->width, drawing->height};
}

bool rain_gummi_is_at(const struct game_window *window, int column, int row)
{
    struct rect cells = stage_cells(window->stage, gummi_dots(window));
    return rect_contains(rect_grown(cells, 1), column, row);
}

static void draw_gummi(const struct house *house, const struct game_window *window,
                       struct scene *scene)
{
    const struct stage *stage = window->stage;
    int64_t elapsed_ms = stage->reduced_motion ? 0 : house->tick * RAIN_TICK_MS;
    int frame = sprite_frame(art_sprite(window->art, "gummi"), "glint", elapsed_ms);
    struct rect dots = gummi_dots(window);
    scene_image(scene, LAYER_SPRITES, dots.x, dots.y,
                drawing_image(gummi_drawing(window), FACING_DOWN, frame));

    static const char HINT[] = " click or ";
    const char *key = window->key_names[RAIN_START];
    int column = stage->columns - text_width(HINT) - text_width(key) - 1;
    struct rect cells = stage_cells(stage, dots);
    if (column >= 0)
        scene_text(scene, LAYER_TEXT, column, cells.y + cells.height,
                   (struct style){.ink = RGB_NONE, .paper = RGB_NONE}, "%s%s ", HINT, key);
}

void house_draw(const struct house *house, const struct species *species,
                const struct game_window *window, struct scene *scene)
{
    if (house->phase == RAIN_WAITING)
        draw_gummi(house, window, scene);
    for (int i = 0; i < house->count; i++)
        draw_creature(house, species, &house->creatures[i], scene);
    draw_banner(house, window, scene);
}
