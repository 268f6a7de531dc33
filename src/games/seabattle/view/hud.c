/* What is written over the battle: the score, the stores, the title and the messages. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "parts.h"
#include "ttycade/core/text.h"

enum { MESSAGE_LINES = 4, LINE_SIZE = 96, MESSAGE_PADDING = 3 };
enum { LOGO_Y = 240, TITLE_MESSAGE_Y = 385, MESSAGE_Y = 270 };

/* Empty lines are left out. */
struct message {
    char heading[LINE_SIZE], events[LINE_SIZE], keys[LINE_SIZE], more_keys[LINE_SIZE];
};

static void add_key(char line[static LINE_SIZE], const char *key, const char *purpose)
{
    size_t length = strlen(line);
    if (*key)
        snprintf(line + length, LINE_SIZE - length, "%s%s %s", length ? "   " : "", key, purpose);
}

static void draw_message(const struct viewport *viewport, const struct message *message, int y)
{
    const char *lines[MESSAGE_LINES] = {message->heading, message->events, message->keys,
                                        message->more_keys};
    const struct style styles[MESSAGE_LINES] = {PANEL_TITLE, PANEL_TEXT, PANEL_HINT, PANEL_HINT};
    const struct stage *stage = viewport->stage;
    struct rect cells = {.height = 2};
    for (int i = 0; i < MESSAGE_LINES; i++) {
        cells.width = max_int(cells.width, text_width(lines[i]) + 2 * MESSAGE_PADDING);
        cells.height += lines[i][0] != '\0';
    }
    cells.width = min_int(cells.width, stage->columns);
    cells.x = stage->columns / 2 - cells.width / 2;
    cells.y = min_int(stage_row(stage, viewport_y(viewport, y)) - cells.height / 2,
                      stage->rows - cells.height);
    scene_panel(viewport->scene, LAYER_TEXT, cells);

    int row = cells.y;
    for (int i = 0; i < MESSAGE_LINES; i++)
        if (lines[i][0])
            scene_text_centered(viewport->scene, LAYER_TEXT, stage->columns / 2, ++row, styles[i],
                                "%s", lines[i]);
}

static void draw_title(const struct viewport *viewport, const struct battle *battle,
                       const struct game_window *window)
{
    const char(*keys)[KEY_NAME_SIZE] = window->key_names;
    struct message message = {0};
    snprintf(message.heading, LINE_SIZE, "Press %s to set sail", keys[BATTLE_START]);
    snprintf(message.events, LINE_SIZE, "%s",
             battle->mode == BATTLE_ARCADE ? "Deeper submarines score more"
                                           : "Drop charges ahead of the enemy");
    snprintf(message.keys, LINE_SIZE, "%s/%s steer", keys[BATTLE_LEFT], keys[BATTLE_RIGHT]);
    add_key(message.keys, keys[BATTLE_FIRE], "fire");
    add_key(message.more_keys, window->help_key, "help");
    add_key(message.more_keys, window->quit_key, "quit");
    viewport_put(viewport, LAYER_TEXT,
                 (struct figure){PIECE_LOGO, .x = viewport->stage->width / 2,
                                 .y = viewport_y(viewport, LOGO_Y)});
    draw_message(viewport, &message,
                 viewport->detail == DETAIL_BARE ? FIELD_HEIGHT : TITLE_MESSAGE_Y);
}

static void draw_outcome(const struct viewport *viewport, const struct battle *battle,
                         const struct game_window *window)
{
    static const char *const HEADINGS[] = {
        [BATTLE_WON] = "ROUND WON", [BATTLE_LOST] = "ROUND LOST", [BATTLE_OVER] = "GAME OVER"};
    struct message message = {0};
    bool over = battle->phase == BATTLE_OVER;
    snprintf(message.heading, LINE_SIZE, "%s", HEADINGS[battle->phase]);
    if (over)
        snprintf(message.events, LINE_SIZE, "%s %" PRId64,
                 battle->score > window->best_score ? "New high score:" : "Score:", battle->score);
    else if (battle->phase == BATTLE_LOST)
        snprintf(message.events, LINE_SIZE, "%d ship%s left", battle->lives,
                 text_plural(battle->lives, "s"));
    if (battle_is_waiting(battle)) {
        add_key(message.keys, window->key_names[BATTLE_START], over ? "new game" : "next round");
        add_key(message.keys, window->quit_key, "quit");
    }
    draw_message(viewport, &message, MESSAGE_Y);
}

static void draw_wave(const struct viewport *viewport, const struct battle *battle)
{
    char text[LINE_SIZE];
    int width =
        snprintf(text, sizeof text, " Wave %d: %d left ", battle->wave.number, battle->wave.left);
    scene_text(viewport->scene, LAYER_TEXT, viewport->stage->columns - width, 0, PANEL_TEXT, "%s",
               text);
    if (battle->phase == BATTLE_PLAY && battle->wave.lull_ticks > 0) {
        struct message message = {0};
        snprintf(message.heading, LINE_SIZE, "WAVE %d", battle->wave.number);
        draw_message(viewport, &message, MESSAGE_Y);
    }
}

/* A row of icons along the bottom, growing inwards from the left (1) or the right (-1). */
static void draw_stores(const struct viewport *viewport, enum piece piece, int count, int inwards)
{
    int width = viewport_drawing(viewport, piece)->width * viewport->zoom;
    int gap = viewport->zoom * (viewport_is_fine(viewport) ? 3 : 1);
    int edge = inwards > 0 ? 0 : viewport->stage->width;
    for (int i = 0; i < count; i++)
        viewport_put(viewport, LAYER_TEXT,
                     (struct figure){piece, .leftwards = true,
                                     .x = edge + inwards * ((i + 1) * (width + gap) - width / 2),
                                     .y = viewport->stage->height - gap, .standing = true});
}

void sea_draw_hud(const struct viewport *viewport, const struct battle *battle,
                  const struct game_window *window)
{
    int64_t best = max_int64(window->best_score, battle->score);
    scene_text(viewport->scene, LAYER_TEXT, 0, 0, PANEL_TEXT, " Score %" PRId64 " (%" PRId64 ") ",
               battle->score, best);
    if (battle->phase == BATTLE_TITLE) {
        if (!window->is_covered)
            draw_title(viewport, battle, window);
        return;
    }
    draw_stores(viewport, PIECE_CHARGE, battle_charges_ready(battle), 1);
    draw_stores(viewport, PIECE_SPARE, battle_spare_ships(battle), -1);
    if (battle->mode == BATTLE_ARCADE)
        draw_wave(viewport, battle);
    if (battle->phase != BATTLE_PLAY && !window->is_covered)
        draw_outcome(viewport, battle, window);
}
