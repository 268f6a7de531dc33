/* The rain, as the engine sees it. */
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "view.h"

enum {
    OPTION_GUMMI,
    OPTION_SLOT,
    OPTION_BACKDROP,
    OPTION_STYLE,
    OPTION_DENSITY,
    OPTION_SPEED,
    OPTION_SCENERY,
    OPTION_DRAWN_FACING
};
enum { STYLE_HOUSE, STYLE_DOWNPOUR };
enum { DRAWN_LEFT, DRAWN_RIGHT };
enum { SCENERY_ON, SCENERY_OFF };

enum {
    MIN_ASKED_SLOT = 8,
    MAX_ASKED_SLOT = 128,
    MAX_LINES = 2000,
    ASCII_GAP = 3,           /* columns, so that neighbours do not read as one */
    LANDING_SOUND_TICKS = 3, /* a sound for every landing would be a buzz */
};

static const char *const STYLE_NAMES[] = {"house", "downpour", NULL};
static const char *const DRAWN_NAMES[] = {"left", "right", NULL};
static const char *const SCENERY_NAMES[] = {"on", "off", NULL};

static const struct control CONTROLS[] = {
    [RAIN_START] = {"start", "Enter", "take the gummi", CONTROL_TAP},
    [RAIN_AGAIN] = {"again", "Space", "clear and rain again", CONTROL_TAP},
    [RAIN_CLICK] = {"click"},
    [RAIN_DECLINE] = {"decline"},
    [RAIN_GRID] = {"grid"},
    [RAIN_WINDOW] = {"window"},
    [RAIN_BODY] = {"body"},
    [RAIN_LINE] = {"line"},
    [RAIN_DROP] = {"drop"},
    {0},
};

static const struct option_spec OPTIONS[] = {
    [OPTION_GUMMI] = {"gummi", OPTION_FLAG, "wait for a click on a gummi, or Enter"},
    [OPTION_SLOT] = {"slot", OPTION_NUMBER, "the most room for a creature, in pixels (8 to 128)",
                     MIN_ASKED_SLOT, MAX_ASKED_SLOT},
    [OPTION_BACKDROP] = {"backdrop", OPTION_FILE, "text for the rain to fall over"},
    [OPTION_STYLE] = {"style", OPTION_CHOICE, "fill a grid, or land and wander",
                      .choices = STYLE_NAMES},
    [OPTION_DENSITY] = {"density", OPTION_NUMBER, "how many creatures or fish, from 1 to 10 (5)", 1,
                        GAME_MAX_DENSITY},
    [OPTION_SPEED] = {"speed", OPTION_NUMBER, "their pace, from 1 to 10 (5)", 1, GAME_MAX_SPEED},
    [OPTION_SCENERY] = {"scenery", OPTION_CHOICE, "off rains on the terminal's own background",
                        .choices = SCENERY_NAMES},
    [OPTION_DRAWN_FACING] = {"drawn-facing", OPTION_CHOICE, "of sprites with one facing (left)",
                             .choices = DRAWN_NAMES},
    {0},
};

struct rain {
    struct house house;
    struct downpour downpour;
    bool is_downpour, has_gummi;
    int speed_percent, progress_percent; /* the models step each time that the progress is 100 */
    bool has_landing;
    bool is_live; /* it is told of the window, as a replay is not */

    /* The backdrop's lines. The downpour is told of them a tick's worth of actions at a time. */
    struct rect *lines;
    int line_count, lines_told;

    struct species species;
    struct downpour_view view;
};

static struct game_rules rules(const struct game_setup *setup)
{
    if (setup->values[OPTION_STYLE].number == STYLE_HOUSE)
        return (struct game_rules){1, .summary = "Creatures rain down until the window is full",
                                   .text = "There is nothing to win. Each creature falls into a\n"
                                           "place of its own, and stays there."};
    return (struct game_rules){1, .summary = "Creatures land, pile up, stroll, meet and leave",
                               .text = "There is nothing to win. Showers come and go, day turns\n"
                                       "to night, and once in a while there is a visitor.\n"
                                       "Click anywhere to drop a creature there."};
}

/* A downpour that is well under way, with creatures small enough for several to fit. */
static struct game_preview preview(const struct stage *shown)
{
    return (struct game_preview){
        shown->columns,
        shown->rows,
        {[OPTION_STYLE] = {true, STYLE_DOWNPOUR, .text = STYLE_NAMES[STYLE_DOWNPOUR]},
         [OPTION_SLOT] = {stage_has_pixels(shown), stage_has_pixels(shown) ? 32 : 0, .text = "32"}},
        6 * SECOND};
}

static void *create(const struct game_setup *setup)
{
    const struct option_value *values = setup->values;
    struct rain *rain = memory_new(1, sizeof *rain);
    rain->is_downpour = values[OPTION_STYLE].number == STYLE_DOWNPOUR;
    rain->has_gummi = values[OPTION_GUMMI].is_given && !setup->unattended;
    rain->speed_percent = game_speed_percent(values[OPTION_SPEED].number);
    rain->species.asked_slot = values[OPTION_SLOT].number;
    rain->species.faces_right = values[OPTION_DRAWN_FACING].number == DRAWN_RIGHT;
    rain->view = (struct downpour_view){setup->seed, values[OPTION_BACKDROP].text};
    if (!rain->view.backdrop && values[OPTION_SCENERY].number == SCENERY_OFF)
        rain->view.backdrop = "";

    enum rain_phase style = rain->is_downpour ? RAIN_DOWNPOUR : RAIN_FILLING;
    enum rain_phase opening = rain->has_gummi ? RAIN_WAITING : RAIN_BANNER;
    house_begin(&rain->house, setup->seed, setup->unattended ? style : opening, setup->unattended);
    rain->house.after_banner = style;
    downpour_begin(&rain->downpour, setup->seed,
                   values[OPTION_DENSITY].is_given ? values[OPTION_DENSITY].number
                                                   : DOWNPOUR_USUAL_DENSITY);
    return rain;
}

static void destroy(void *self)
{
    struct rain *rain = self;
    species_free(&rain->species);
    weather_free(&rain->view.weather);
    free(rain->lines);
    free(rain);
}

/* What the views keep is made again when the copy is drawn. */
static void *copy(const void *self)
{
    const struct rain *rain = self;
    struct rain *twin = memory_new(1, sizeof *twin);
    *twin = *rain;
    twin->species = (struct species){rain->species.asked_slot, rain->species.faces_right};
    twin->view.weather = (struct weather){0};
    if (rain->lines)
        twin->lines = memcpy(memory_new(MAX_LINES, sizeof *rain->lines), rain->lines,
                             MAX_LINES * sizeof *rain->lines);
    return twin;
}

static void step_models(struct rain *rain, const struct actions *actions)
{
    const struct house *house = &rain->house;
    house_step(&rain->house, actions);
    rain->has_landing |= house->has_landing && house->tick % LANDING_SOUND_TICKS == 0;
    for (int i = 0; rain->is_downpour && i < actions->count; i++)
        downpour_act(&rain->downpour, actions->list[i]);
    if (house->phase == RAIN_DOWNPOUR) {
        downpour_step(&rain->downpour);
        rain->has_landing |= rain->downpour.world.has_landing;
    }
}

static void step(void *self, const struct actions *actions)
{
    static const struct actions NO_ACTIONS = {0};
    struct rain *rain = self;
    rain->has_landing = false;
    rain->progress_percent += rain->speed_percent;
    if (actions->count > 0)
        rain->progress_percent = max_int(rain->progress_percent, 100);
    for (; rain->progress_percent >= 100; rain->progress_percent -= 100, actions = &NO_ACTIONS)
        step_models(rain, actions);
}

static void think(void *self, unsigned players, struct actions *actions)
{
    struct rain *rain = self;
    if (players & 1 && rain->house.phase == RAIN_WAITING)
        actions_add(actions, RAIN_START, 0, 0);
    for (; rain->lines_told < rain->line_count; rain->lines_told++) {
        struct rect line = rain->lines[rain->lines_told];
        if (!actions_add(actions, RAIN_LINE, line.y * RAIN_LINE_ROW + line.x, line.width))
            break;
    }
}

static void describe_window(struct rain *rain, const struct game_window *window,
                            struct actions *actions)
{
    const struct stage *stage = window->stage;
    const struct species *species = &rain->species;
    rain->is_live = true;
    species_update(&rain->species, window);
    species_set_room(&rain->species, 0);
    if (!rain->is_downpour) {
        actions_add(actions, RAIN_GRID, species->columns, species->rows);
        return;
    }
    actions_add(actions, RAIN_WINDOW, stage->columns, stage->rows);
    int width = species->slot_width + (stage->ascii ? ASCII_GAP : 0);
    actions_add(actions, RAIN_BODY, width * CELL * stage->scale / stage->cell_width,
                species->slot_height * CELL * stage->scale / stage->cell_height);
    if (!rain->view.backdrop)
        return;
    rain->lines = rain->lines ? rain->lines : memory_new(MAX_LINES, sizeof *rain->lines);
    rain->line_count = backdrop_find_lines(rain->view.backdrop, stage, rain->lines, MAX_LINES);
    rain->lines_told = 0;
}

static void interpret(void *self, const struct game_window *window, const struct event *event,
                      struct actions *actions)
{
    struct rain *rain = self;
    bool is_waiting = rain->house.phase == RAIN_WAITING;
    bool is_click = event && event->kind == EVENT_MOUSE && event->mouse.kind == MOUSE_PRESS;
    if (!event)
        describe_window(rain, window, actions);
    else if (is_waiting && event_is_keystroke(event))
        actions_add(actions, RAIN_DECLINE, 0, 0);
    else if (is_waiting && is_click &&
             opening_gummi_is_at(window, event->mouse.column, event->mouse.row))
        actions_add(actions, RAIN_CLICK, 0, 0);
    else if (is_click && rain->house.phase == RAIN_DOWNPOUR)
        actions_add(actions, RAIN_DROP, event->mouse.column, event->mouse.row);
}

static bool has_begun(const struct rain *rain)
{
    return rain->house.phase != RAIN_WAITING && rain->house.phase != RAIN_DECLINED;
}

/* The dots that the model leaves for a creature's height; 0 before it has a window. */
static int room_height(const struct rain *rain, const struct stage *stage)
{
    const struct world *world = &rain->downpour.world;
    if (!rain->is_downpour)
        return rain->house.rows > 0 ? stage->height / rain->house.rows : 0;
    return world->height > 0 ? divide_up(world->body_height * stage->height, world->height) : 0;
}

static void draw(void *self, const struct game_window *window, struct scene *scene)
{
    struct rain *rain = self;
    species_update(&rain->species, window);
    if (!rain->is_live)
        species_set_room(&rain->species, room_height(rain, window->stage));
    if (rain->is_downpour && has_begun(rain))
        downpour_draw(&rain->view, &rain->downpour, &rain->species, scene);
    else if (scene_needs_scenery(scene, 0) && rain->view.backdrop)
        scene_page(scene, rain->view.backdrop);
    house_draw(&rain->house, &rain->species, scene);
    opening_draw(&rain->house, window, scene);
    if (rain->has_gummi && has_begun(rain))
        opening_draw_way_out(window, scene);
    if (window->label && !window->is_preview)
        scene_text(scene, LAYER_TEXT, 0, 0, PANEL_HIGHLIGHT, " %s ", window->label);
}

static struct game_status status(const void *self)
{
    const struct rain *rain = self;
    const struct house *house = &rain->house;
    return (struct game_status){
        .phase = has_begun(rain)                ? GAME_READY
                 : house->phase == RAIN_WAITING ? GAME_ASKING
                                                : GAME_DECLINED,
        .sounds = rain->has_landing ? sound_bit(SOUND_LAND) : 0,
        .music = has_begun(rain) ? MUSIC_RAIN : MUSIC_NONE,
        .asks_for_sound = has_begun(rain) && house->clicked,
        .facts = {{"creatures", house->count + downpour_count(&rain->downpour)}},
    };
}

static uint64_t hash(const void *self)
{
    const struct rain *rain = self;
    uint64_t house = house_hash(&rain->house);
    return rain->is_downpour ? hash_add(house, (int64_t)downpour_hash(&rain->downpour)) : house;
}

const struct game RAIN = {
    .name = "rain",
    .alias = "monsterhouse",
    .title = "Creature Rain",
    .summary = "Watch creatures rain down, pile up and wander off",
    .sheets = "rain creatures",
    .rules_version = 1,
    .tick_us = RAIN_TICK_MS * MILLISECOND,
    .min_columns = 10,
    .min_rows = 5,
    .uses_mouse = true,
    .shows_pack = true,
    .controls = CONTROLS,
    .options = OPTIONS,
    .modes = &OPTIONS[OPTION_STYLE],
    .featured_mode = STYLE_DOWNPOUR,
    .saver_values = {[OPTION_STYLE] = {true, STYLE_DOWNPOUR, .text = "downpour"}},
    .saver_ticks_a_frame = 2,
    .rules = rules,
    .preview = preview,
    .create = create,
    .destroy = destroy,
    .copy = copy,
    .step = step,
    .think = think,
    .interpret = interpret,
    .draw = draw,
    .status = status,
    .hash = hash,
};
