/* The score, the title and the messages of a game for one. */
#include "parts.h"

#include <inttypes.h>
#include <stdio.h>

#include "message.h"
#include "ttycade/core/text.h"

/* In units down the field. */
enum { BANNER_Y = 240, HINT_Y = 320, PANEL_Y = 270, UNDER_BANNER_Y = 370, TITLE_PANEL_Y = 390 };

static void draw_title(const struct viewport *viewport, const struct battle *battle,
                       const struct game_window *window)
{
    const char(*keys)[KEY_NAME_SIZE] = window->key_names;
    struct panel panel = {0};
    panel_add(&panel, PANEL_TITLE, "Press %s to set sail", keys[BATTLE_START]);
    panel_add(&panel, PANEL_TEXT, "%s",
              battle->mode == BATTLE_ARCADE ? "Deeper submarines score more"
                                            : "Drop charges ahead of the enemy");
    message_add_steering(&panel, window);
    panel_add(&panel, PANEL_HINT, "or point and click with the mouse");
    panel_add_hints(&panel, KEY_HINTS({window->help_key, "help"}, {window->quit_key, "quit"}));
    message_draw_lettering(viewport, "SEA BATTLE", BANNER_Y);
    if (window->player >= 0)
        message_draw_panel(viewport, &panel, TITLE_PANEL_Y);
}

static void draw_outcome(const struct viewport *viewport, const struct battle *battle,
                         const struct game_window *window)
{
    struct panel panel = {0};
    bool is_over = battle->phase == BATTLE_OVER;
    if (is_over) {
        message_draw_banner(viewport, "GAME OVER", BANNER_Y);
        panel_add(&panel, PANEL_TITLE, "%s %" PRId64,
                  battle->score > window->best_score ? "New high score:" : "Score:", battle->score);
    } else {
        panel_add(&panel, PANEL_TITLE, "ROUND %s", battle->phase == BATTLE_WON ? "WON" : "LOST");
    }
    if (battle->phase == BATTLE_LOST)
        panel_add(&panel, PANEL_TEXT, "%d ship%s left", battle->lives,
                  text_plural(battle->lives, "s"));
    if (battle_is_waiting(battle) && window->player >= 0)
        panel_add_hints(&panel, KEY_HINTS({window->key_names[BATTLE_START],
                                           is_over ? "new game" : "next round"},
                                          {window->quit_key, "quit"}));
    message_draw_panel(viewport, &panel, is_over ? UNDER_BANNER_Y : PANEL_Y);
}

static void announce_wave(const struct viewport *viewport, const struct wave *wave)
{
    char words[LABEL_SIZE];
    snprintf(words, sizeof words, "WAVE %d", wave->number);
    message_draw_banner(viewport, words, BANNER_Y);
    if (wave->hint) {
        snprintf(words, sizeof words, " %s ", wave->hint);
        viewport_label(viewport, LAYER_TEXT, viewport->stage->width / 2,
                       viewport_y(viewport, HINT_Y), PANEL_HIGHLIGHT, words);
    }
}

/* Its health as a bar along the bottom, which turns green while it can be harmed. */
static void draw_boss_health(const struct viewport *viewport, const struct boss *boss)
{
    enum { OPEN = 0x87ff5f, SHUT = 0xff5f5f, SPENT = 0x4e4e4e };
    const struct stage *stage = viewport->stage;
    bool is_exposed = boss->state == BOSS_EXPOSED;
    int columns = stage->columns / 3;
    struct rect cells = {(stage->columns - columns) / 2, stage->rows - 1, columns, 1};
    scene_text_centered(viewport->scene, LAYER_TEXT, stage->columns / 2, cells.y - 1,
                        (struct style){is_exposed ? OPEN : SHUT, RGB_NONE, .bold = true}, "%s",
                        is_exposed ? "HATCH OPEN: STRIKE!" : "BOSS");

    struct rect bar = stage_dots(stage, cells);
    bar.height = divide_up(bar.height, 2);
    int gap = bar.width >= 3 * boss->full_health ? viewport->zoom : 0;
    for (int i = 0; i < boss->full_health; i++) {
        int left = bar.width * i / boss->full_health;
        int right = bar.width * (i + 1) / boss->full_health - gap;
        bool is_spent = i >= boss->health;
        scene_hatch(viewport->scene, LAYER_TEXT,
                    (struct rect){bar.x + left, bar.y, right - left, bar.height},
                    is_spent     ? SPENT
                    : is_exposed ? OPEN
                                 : SHUT,
                    is_spent ? '.' : '#');
    }
}

/* The label shares the top row if there is room, and the wave does too; else each moves down. */
static void draw_scores(const struct viewport *viewport, const struct battle *battle,
                        const struct game_window *window)
{
    struct scene *scene = viewport->scene;
    int columns = viewport->stage->columns;
    char score[LABEL_SIZE];
    char wave[LABEL_SIZE] = "";
    snprintf(score, sizeof score, " Score %" PRId64 "  Best %" PRId64 " ", battle->score,
             max_int64(window->best_score, battle->score));
    if (battle->mode == BATTLE_ARCADE && battle->phase != BATTLE_TITLE)
        snprintf(wave, sizeof wave, " Wave %d: %d left ", battle->wave.number, battle->wave.left);
    int spare = columns - text_width(score) - text_width(wave);
    scene_text(scene, LAYER_TEXT, 0, 0, PANEL_TEXT, "%s", score);
    scene_text(scene, LAYER_TEXT, columns - text_width(wave), spare < 0, PANEL_TEXT, "%s", wave);

    int column = 1; /* on the second row */
    if (battle->multiplier > 1) {
        scene_text(scene, LAYER_TEXT, column, 1, PANEL_HIGHLIGHT, " x%d ", battle->multiplier);
        column += (int)sizeof " x2 ";
    }
    if (window->label && text_width(window->label) + 2 <= spare)
        scene_text(scene, LAYER_TEXT, text_width(score), 0, PANEL_TITLE, " %s ", window->label);
    else if (window->label)
        scene_text(scene, LAYER_TEXT, column, 1 + (spare < 0),
                   (struct style){PANEL_GOLD, PANEL_PAPER}, " %s ", window->label);
}

void hud_draw(const struct viewport *viewport, const struct battle *battle,
              const struct game_window *window)
{
    if (battle->phase != BATTLE_TITLE)
        counters_draw(viewport, battle);
    if (battle->mode == BATTLE_VERSUS) {
        versus_hud_draw(viewport, battle, window);
        return;
    }
    draw_scores(viewport, battle, window);
    if (battle->boss.state != BOSS_ABSENT && battle->boss.health > 0 &&
        battle->phase != BATTLE_OVER)
        draw_boss_health(viewport, &battle->boss);
    if (window->is_covered)
        return;
    if (battle->phase == BATTLE_TITLE)
        draw_title(viewport, battle, window);
    else if (battle->phase != BATTLE_PLAY)
        draw_outcome(viewport, battle, window);
    else if (battle->wave.lull_ticks > 0)
        announce_wave(viewport, &battle->wave);
}
