/* Standing creatures in their slots. Nothing is painted behind them, so the terminal's own
 * background shows. */
#include "view.h"

#include "ttycade/core/memory.h"

enum {
    SLOW_LINK_LOOPS = 4, /* on a slow link a creature plays one idle loop in so many */
    LIFT_UNIT = 16,      /* the tables below are in these parts of a slot's height */
    SPARK_COLOR = 0xffaf00,
    DUST_COLOR = 0x9e9eb4,
};

/* How far a creature is above its place, tick by tick. It leaves by diving into the ground. */
static const int BOUNCE[] = {0, 2, 3, 3, 2};
static const int DIVE[] = {2, 3, 3, 2, -2, -7, -12};

/* The dot at which a thing `size` long starts, if `count` of them are to have equal gaps. They
 * start on multiples of `step`, as long as they all fit so. */
static int spread(int index, int count, int size, int room, int step)
{
    int pitch = (room + min_int(step, (room - count * size) / max_int(1, count - 1))) / count;
    pitch = pitch / step * step;
    if (pitch < size || pitch * (count - 1) + size > room || pitch == 0)
        return (2 * index + 1) * room / (2 * count) - size / 2;
    return divide_up((room - pitch * (count - 1) - size) / step, 2) * step + index * pitch;
}

static struct rect slot_of(const struct house *house, const struct species *species,
                           const struct creature *creature)
{
    /* A replay's grid may have been made for a larger window than this one. */
    const struct stage *stage = &species->stage;
    int width = min_int(species->slot_width, stage->width / house->columns);
    int height = min_int(species->slot_height, stage->height / house->rows);

    /* Small drawings are made so that their idle frames differ in few whole cells. */
    int across = stage_has_pixels(stage) ? 1 : stage->cell_width;
    int down = stage_has_pixels(stage) ? 1 : stage->cell_height;
    return (struct rect){spread(creature->column, house->columns, width, stage->width, across),
                         spread(creature->row, house->rows, height, stage->height, down), width,
                         height};
}

static struct pose pose_of(const struct species *species, const struct creature *creature,
                           int64_t idle_ticks, struct rect slot)
{
    /* A back is only a blob unless there are pixels to draw it with, so it turns round. */
    static const enum facing TURNED[FACING_COUNT] = {
        FACING_DOWN, FACING_DOWN_RIGHT, FACING_RIGHT, FACING_DOWN_RIGHT,
        FACING_DOWN, FACING_DOWN_LEFT,  FACING_LEFT,  FACING_DOWN_LEFT};
    const struct stage *stage = &species->stage;
    struct pose pose = {creature->species, "idle", idle_ticks * RAIN_TICK_MS,
                        stage_has_pixels(stage) ? (enum facing)creature->facing
                                                : TURNED[creature->facing]};

    /* A giant may lean a little into its neighbours' slots before it is shrunk. */
    pose.room = (struct rect){0, 0, slot.width * 5 / 4, slot.height * 5 / 4};
    const struct animation *idle = species_animation(species, creature->species, "idle");
    int64_t loop_ms = idle && stage->slow_link ? animation_length_ms(idle) : 0;
    if (loop_ms > 0 && pose.elapsed_ms / loop_ms % SLOW_LINK_LOOPS != SLOW_LINK_LOOPS - 1)
        pose.elapsed_ms = 0;
    return pose;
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

static void draw_creature(const struct house *house, struct species *species,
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

    const struct image *image =
        species_image(species, pose_of(species, creature, idle_ticks, slot));
    scene_image_with(scene, falling ? LAYER_EFFECTS : LAYER_SPRITES,
                     slot.x + (slot.width - image->width * species->zoom) / 2,
                     slot.y + slot.height - image->height * species->zoom - lift, image, brush);
}

void house_draw(const struct house *house, struct species *species, struct scene *scene)
{
    /* A replay's grid may have more slots than enlarged creatures leave room for. */
    int zoom = species->zoom;
    while (species->zoom > 1 && (species->columns < house->columns || species->rows < house->rows))
        species_set_zoom(species, species->zoom - 1);
    for (int i = 0; i < house->count; i++)
        draw_creature(house, species, &house->creatures[i], scene);
    species_set_zoom(species, zoom);
}
