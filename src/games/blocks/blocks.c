/* Blocks as the engine sees it: the model, its animation and the bot behind one table. */
#include <stdlib.h>

#include "bot.h"
#include "ttycade/core/memory.h"
#include "view.h"

struct blocks {
    struct puzzle puzzle;
    struct board_animation animation;
    struct blocks_bot bot;
    struct spot scroll;
    struct gem_tiles gem_tiles;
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

static bool check(const struct game_setup *setup, struct error *error)
{
    return variant_parse(&(struct variant){0}, setup, error);
}

static struct variant variant_of(const struct game_setup *setup)
{
    struct variant variant;
    variant_parse(&variant, setup, &(struct error){0}); /* it has passed check() */
    return variant;
}

static struct game_rules rules(const struct game_setup *setup)
{
    struct variant variant = variant_of(setup);
    struct game_rules rules = {.version = 1, .score_table = variant.score_table};
    if (variant.rules == RULES_PUZZLE) {
        rules.summary = "A short board that can be cleared: earn stars, or beat par";
        rules.text = "Pop groups of two or more boxes that match and touch.\n"
                     "A group of n boxes scores (n - 2) squared: save up one kind.\n"
                     "Clearing the board earns 1000. Par is what the bot scores.\n"
                     "Stars come at 25%, 70% and 90% of par. Can you beat it?\n"
                     "With undo or hints you can earn only two stars.";
        return rules;
    }
    if (variant.rules == RULES_SAMEGAME) {
        rules.summary = "One board, where a group twice as big is worth far more";
        rules.text = "Pop groups of two or more boxes that match and touch.\n"
                     "A group of n boxes scores (n - 2) squared: save up one kind.\n"
                     "Clearing the board earns 1000. Leftover boxes cost nothing.";
        return rules;
    }
    rules.summary = variant_has_levels(&variant)
                        ? "Ten levels: build huge groups, and leave few boxes behind"
                        : "One board: build huge groups, and leave few boxes behind";
    rules.text = "Pop groups of two or more boxes that match and touch.\n"
                 "A box scores 1 point. Groups of at least 14, 16, 21, 26 and 31\n"
                 "score 2, 4, 8, 16 and 32 points a box.\n"
                 "A finished board earns 1000, less 10 a move and 100 a box left.\n"
                 "Clearing it earns 1000 more. A total below 0 ends the game.";
    return rules;
}

/* A board of large boxes that fills the view, with its frame just outside. The tally after it is
 * not shown, so it is cut short. */
static struct game_preview preview(const struct stage *shown)
{
    enum { GEMS_DOWN = 6, LEAST_SIDE = 12, MOST_SIDE = 18, ROWS_FOR_SHAPES = 12, MOST_BOXES = 12 };
    int height = clamp_int(shown->height / GEMS_DOWN, LEAST_SIDE, MOST_SIDE);
    int width = height;
    if (!stage_has_pixels(shown)) {
        int rows = shown->rows >= ROWS_FOR_SHAPES ? 3 : 1;
        width = (2 * rows + 1) * shown->cell_width;
        height = rows * shown->cell_height;
    }
    return (struct game_preview){
        .columns = shown->columns + 2,
        .rows = shown->rows + 2,
        .values = {[VARIANT_SIZE] = {true, clamp_int(shown->width / width, 2, MOST_BOXES),
                                     clamp_int(shown->height / height, 2, MOST_BOXES)},
                   [VARIANT_KINDS] = {true, 4}},
        /* On a slow link it may stand still, and the boxes must have fallen in by then. */
        .head_start_us = shown->slow_link ? SECOND : 0,
        .restart_after_us = 3 * SECOND / 2,
    };
}

static void *create(const struct game_setup *setup)
{
    struct variant variant = variant_of(setup);
    struct blocks *blocks = memory_new(1, sizeof *blocks);
    blocks->unattended = setup->unattended;
    puzzle_start(&blocks->puzzle, &variant, setup->seed);
    board_animation_step(&blocks->animation, &blocks->puzzle, false);
    return blocks;
}

static void destroy(void *self)
{
    struct blocks *blocks = self;
    puzzle_free(&blocks->puzzle);
    blocks_bot_free(&blocks->bot);
    gem_tiles_free(&blocks->gem_tiles);
    free(blocks);
}

/* The bot's plan and the pictures of boxes are left out: they are made again when needed. */
static void *copy(const void *self)
{
    const struct blocks *blocks = self;
    struct blocks *copied = memory_new(1, sizeof *copied);
    *copied = *blocks;
    copied->bot = (struct blocks_bot){0};
    copied->gem_tiles = (struct gem_tiles){0};
    puzzle_copy(&copied->puzzle, &blocks->puzzle);
    return copied;
}

static void step(void *self, const struct actions *actions)
{
    struct blocks *blocks = self;
    bool pressed = false;
    for (int i = 0; i < actions->count; i++)
        pressed |= actions->list[i].verb != PUZZLE_POINT;
    puzzle_step(&blocks->puzzle, actions);
    board_animation_step(&blocks->animation, &blocks->puzzle, pressed);
}

static void think(void *self, unsigned players, struct actions *actions)
{
    bool playing = players & 1;
    struct blocks *blocks = self;
    blocks->bot_playing = playing;
    if (blocks->puzzle.wants_hint)
        blocks_bot_advise(&blocks->bot, &blocks->puzzle, actions);
    else if (playing)
        blocks_bot_play(&blocks->bot, &blocks->puzzle, timeline_finished(&blocks->animation.boxes),
                        blocks->unattended, actions);
}

static struct board_layout arrange(struct blocks *blocks, const struct game_window *window)
{
    return board_layout_new(window, &blocks->puzzle.board, blocks->puzzle.cursor, &blocks->scroll);
}

/* The box that a mouse event aims at. One just out of view is reached by way of the frame or the
 * wheel, and pointing at it scrolls. */
static bool aim(const struct board_layout *layout, const struct stage *stage, struct mouse mouse,
                struct spot *spot)
{
    *spot = board_layout_spot(layout, stage, mouse);
    if (mouse.kind == MOUSE_WHEEL_UP)
        spot->row = layout->boxes.y + layout->boxes.height;
    if (mouse.kind == MOUSE_WHEEL_DOWN)
        spot->row = layout->boxes.y - 1;
    return mouse.kind != MOUSE_RELEASE && rect_contains(layout->frame, mouse.column, mouse.row);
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
    struct board_layout layout = arrange(blocks, window);
    struct spot spot;
    if (!aim(&layout, window->stage, event->mouse, &spot) || !board_contains(&puzzle->board, spot))
        return;
    if (clicked || !spot_equals(spot, puzzle->cursor))
        actions_add(actions, PUZZLE_POINT, spot.column, spot.row);
    if (clicked && rect_contains(layout.boxes, spot.column, spot.row))
        actions_add(actions, PUZZLE_POP, 0, 0);
}

static void draw(void *self, const struct game_window *window, struct scene *scene)
{
    struct blocks *blocks = self;
    const struct puzzle *puzzle = &blocks->puzzle;
    struct blocks_view view = {puzzle,
                               &blocks->animation,
                               window,
                               arrange(blocks, window),
                               .gem_tiles = &blocks->gem_tiles,
                               .scene = scene};

    /* The cursor keeps out of the way of moving boxes, unless the player is already aiming. */
    view.shows_cursor =
        puzzle->phase == PUZZLE_PLAYING && (timeline_finished(&blocks->animation.boxes) ||
                                            !spot_equals(puzzle->cursor, puzzle->change.cursor));
    if (view.shows_cursor)
        board_group(&puzzle->board, puzzle->cursor, &view.chosen);
    view.awaits_end_card = puzzle->phase == PUZZLE_TALLYING && puzzle_is_decided(puzzle) &&
                           window->player >= 0 && !blocks->unattended;
    blocks_draw_scenery(&view);
    blocks_draw_boxes(&view);
    blocks_draw_scroll_marks(&view);
    blocks_draw_bursts(&view);
    if (!window->is_preview)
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
        .phase = over    ? GAME_OVER
                 : begun ? GAME_UNDERWAY
                         : GAME_READY,
        .score = puzzle->score,
        .peak_score = puzzle->peak_score,
        .level = variant_has_levels(&puzzle->variant) ? puzzle->level : 0,
        .attempt = puzzle->attempt,
        .assisted = puzzle->assisted,
        .still = !bot_is_busy && puzzle_is_at_rest(puzzle) &&
                 board_animation_is_over(&blocks->animation),
        .sounds = blocks->animation.sounds,
        .music = over ? MUSIC_NONE : MUSIC_BLOCKS,
        .facts = {{"level", puzzle->level},
                  {"moves", puzzle->moves},
                  {"left", puzzle->left},
                  {variant_has_par(&puzzle->variant) ? "par" : NULL, puzzle->par.score}},
    };
}

static struct game_outcome outcome(const void *self)
{
    const struct blocks *blocks = self;
    return blocks_outcome(&blocks->puzzle);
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
    .narrow_columns = 48, /* with no sidebar */
    .uses_mouse = true,
    .controls = CONTROLS,
    .restart_verb = PUZZLE_POP,
    .options = VARIANT_OPTIONS,
    .modes = &VARIANT_OPTIONS[VARIANT_RULES],
    .daily_mode = RULES_PUZZLE,
    .check = check,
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
    .outcome = outcome,
    .hash = hash,
};
