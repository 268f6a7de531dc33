/* Blocks as the engine sees it: the model, its show and the bot behind one table. */
#include <stdlib.h>

#include "bot.h"
#include "ttycade/core/memory.h"
#include "view.h"

struct blocks {
    struct puzzle puzzle;
    struct show show;
    struct blocks_bot bot;
    struct spot scroll;
    bool unattended, bot_playing;
};

static const struct control CONTROLS[] = {
    [PUZZLE_LEFT] = {"left", "Left a h", "cursor left", CONTROL_REPEAT},
    [PUZZLE_RIGHT] = {"right", "Right d l", "cursor right", CONTROL_REPEAT},
    [PUZZLE_UP] = {"up", "Up w k", "cursor up", CONTROL_REPEAT},
    [PUZZLE_DOWN] = {"down", "Down s j", "cursor down", CONTROL_REPEAT},
    [PUZZLE_NEXT] = {"next", "Tab", "next group", CONTROL_REPEAT},
    [PUZZLE_PREVIOUS] = {"previous", "Shift+Tab", "previous group", CONTROL_REPEAT},
    [PUZZLE_POP] = {"pop", "Space Enter", "pop, or continue", CONTROL_TAP},
    [PUZZLE_UNDO] = {"undo", "u", "undo (assisted)", CONTROL_REPEAT},
    [PUZZLE_REDO] = {"redo", "r", "redo", CONTROL_REPEAT},
    [PUZZLE_HINT] = {"hint", "t", "hint (assisted)", CONTROL_TAP},
    [PUZZLE_POINT] = {"point"},
    [PUZZLE_ADVISE] = {"advise"},
    {0},
};

static void *create(const struct game_setup *setup, struct error *error)
{
    struct variant variant;
    if (!variant_parse(&variant, setup, error))
        return NULL;
    struct blocks *blocks = memory_new(1, sizeof *blocks);
    blocks->unattended = setup->unattended;
    puzzle_start(&blocks->puzzle, &variant, setup->seed);
    show_step(&blocks->show, &blocks->puzzle, false);
    return blocks;
}

static void destroy(void *self)
{
    struct blocks *blocks = self;
    puzzle_free(&blocks->puzzle);
    blocks_bot_free(&blocks->bot);
    free(blocks);
}

static void step(void *self, const struct actions *actions)
{
    struct blocks *blocks = self;
    bool pressed = false;
    for (int i = 0; i < actions->count; i++)
        pressed |= actions->list[i].verb != PUZZLE_POINT;
    puzzle_step(&blocks->puzzle, actions);
    show_step(&blocks->show, &blocks->puzzle, pressed);
}

static void think(void *self, bool playing, struct actions *actions)
{
    struct blocks *blocks = self;
    blocks->bot_playing = playing;
    if (blocks->puzzle.wants_hint)
        blocks_bot_advise(&blocks->bot, &blocks->puzzle, actions);
    else if (playing)
        blocks_bot_play(&blocks->bot, &blocks->puzzle, timeline_finished(&blocks->show.boxes),
                        blocks->unattended, actions);
}

static struct well arrange(struct blocks *blocks, const struct game_window *window)
{
    return well_arrange(window, &blocks->puzzle.board, blocks->puzzle.cursor, &blocks->scroll);
}

/* The box that a mouse event aims at. One just out of view is reached by way of the frame or the
 * wheel, and pointing at it scrolls. */
static bool aim(const struct well *well, const struct stage *stage, struct mouse mouse,
                struct spot *spot)
{
    *spot = well_spot(well, stage, mouse.column, mouse.row);
    if (mouse.kind == MOUSE_WHEEL_UP)
        spot->row = well->boxes.y + well->boxes.height;
    if (mouse.kind == MOUSE_WHEEL_DOWN)
        spot->row = well->boxes.y - 1;
    return mouse.kind != MOUSE_RELEASE && rect_contains(well->frame, mouse.column, mouse.row);
}

static void interpret(void *self, const struct game_window *window, const struct event *event,
                      struct actions *actions)
{
    struct blocks *blocks = self;
    const struct puzzle *puzzle = &blocks->puzzle;
    if (!event || event->kind != EVENT_MOUSE)
        return;
    bool clicked = event->mouse.kind == MOUSE_PRESS;
    if (puzzle->phase != PUZZLE_PLAYING) {
        if (clicked)
            actions_add(actions, PUZZLE_POP, 0, 0);
        return;
    }
    struct well well = arrange(blocks, window);
    struct spot spot;
    if (!aim(&well, window->stage, event->mouse, &spot) || !board_contains(&puzzle->board, spot))
        return;
    if (clicked || !spot_equals(spot, puzzle->cursor))
        actions_add(actions, PUZZLE_POINT, spot.column, spot.row);
    if (clicked && rect_contains(well.boxes, spot.column, spot.row))
        actions_add(actions, PUZZLE_POP, 0, 0);
}

static void draw(void *self, const struct game_window *window, struct scene *scene)
{
    struct blocks *blocks = self;
    const struct puzzle *puzzle = &blocks->puzzle;
    struct blocks_view view = {puzzle, &blocks->show, window, arrange(blocks, window),
                               .scene = scene};

    /* The cursor keeps out of the way of moving boxes, unless the player is already aiming. */
    view.shows_cursor =
        puzzle->phase == PUZZLE_PLAYING && (timeline_finished(&blocks->show.boxes) ||
                                            !spot_equals(puzzle->cursor, puzzle->change.cursor));
    if (view.shows_cursor)
        board_group(&puzzle->board, puzzle->cursor, &view.chosen);
    blocks_draw_scenery(&view);
    blocks_draw_boxes(&view);
    blocks_draw_bursts(&view);
    if (window->is_preview)
        return;
    blocks_draw_status(&view);
    blocks_draw_tally(&view);
}

static struct game_status status(const void *self)
{
    const struct blocks *blocks = self;
    const struct puzzle *puzzle = &blocks->puzzle;
    bool over = puzzle->phase == PUZZLE_TALLIED && puzzle_is_decided(puzzle);
    bool begun = puzzle->moves_known > 0 || puzzle->level != puzzle->variant.first_level;
    bool bot_is_busy = blocks->unattended || (blocks->bot_playing && !over);
    return (struct game_status){
        .score = puzzle->score,
        .rule_set = puzzle->variant.rule_set,
        .attempt = puzzle->attempt,
        .underway = begun && !over,
        .over = over,
        .assisted = puzzle->assisted,
        .still = !bot_is_busy && puzzle_is_at_rest(puzzle) && show_is_over(&blocks->show),
        .sounds = blocks->show.sounds,
        .facts = {{"level", puzzle->level},
                  {"moves", puzzle->moves},
                  {"left", board_count(&puzzle->board)}},
    };
}

static uint64_t hash(const void *self)
{
    const struct blocks *blocks = self;
    return puzzle_hash(&blocks->puzzle);
}

const struct game BLOCKS = {
    .name = "blocks",
    .alias = "eboc",
    .title = "Blocks",
    .summary = "Pop groups of matching boxes, the bigger the better",
    .sheets = "blocks",
    .rules_version = 1,
    .tick_us = PUZZLE_TICK_US,
    .min_columns = 28,
    .min_rows = 8,
    .uses_mouse = true,
    .controls = CONTROLS,
    .restart_verb = PUZZLE_POP,
    .options = VARIANT_OPTIONS,
    .create = create,
    .destroy = destroy,
    .step = step,
    .think = think,
    .interpret = interpret,
    .draw = draw,
    .status = status,
    .hash = hash,
};
