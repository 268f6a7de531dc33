/* What is in store, and the score, the title and the messages of a game for one. */
#include "parts.h"

#include <inttypes.h>
#include <stdio.h>

#include "../ruleset.h"
#include "ttycade/core/text.h"

/* In units down the field. */
enum { ACT_Y = 170, HINT_Y = 320, TITLE_PANEL_Y = 390 };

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

static void draw_round_result(const struct viewport *viewport, const struct battle *battle,
                              const struct game_window *window)
{
    struct panel panel = {0};
    bool is_over = battle->phase == BATTLE_OVER;
    if (ending_is_shown(battle)) {
        message_draw_footer(viewport, "GAME OVER");
    } else if (is_over) {
        message_draw_banner(viewport, "GAME OVER", BANNER_Y);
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
    if (panel.count > 0)
        message_draw_panel(viewport, &panel, is_over ? UNDER_BANNER_Y : PANEL_Y);
}

static void draw_caption(const struct viewport *viewport, int y, const char *words)
{
    message_draw_highlight(viewport, stage_row(viewport->stage, viewport_y(viewport, y)), words);
}

/* A boss's wave goes by the boss's name, and the first of an act by its place. */
static void announce_wave(const struct viewport *viewport, const struct battle *battle)
{
    static const char *const PLACES[PLACE_KINDS] = {
        [PLACE_COAST] = "THE COAST", [PLACE_ICE] = "THE ICE", [PLACE_VOLCANO] = "THE VOLCANO"};
    const struct wave *wave = &battle->wave;
    char words[LABEL_SIZE];
    snprintf(words, sizeof words, "WAVE %d", wave->number);
    const char *banner = battle->boss.design ? battle->boss.design->name : words;
    if (battle->rules->last_wave > 0 && wave->number % WAVES_AN_ACT == 1) {
        banner = PLACES[battle->place];
        snprintf(words, sizeof words, "ACT %d", wave->number / WAVES_AN_ACT + 1);
        draw_caption(viewport, ACT_Y, words);
    }
    message_draw_lettering(viewport, banner, BANNER_Y);
    if (wave->hint)
        draw_caption(viewport, HINT_Y, wave->hint);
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
                        (struct style){is_exposed ? OPEN : SHUT, RGB_NONE, .bold = true}, "%s%s",
                        boss->design->name,
                        is_exposed         ? ": STRIKE NOW!"
                        : boss->is_enraged ? ", ENRAGED"
                                           : "");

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

static void describe_wave(const struct battle *battle, char words[static LABEL_SIZE])
{
    const struct wave *wave = &battle->wave;
    int length = snprintf(words, LABEL_SIZE, " Wave %d", wave->number);
    if (battle->rules->last_wave > 0 && !battle->has_won)
        length += snprintf(words + length, LABEL_SIZE - length, " of %d", battle->rules->last_wave);
    bool is_counted = wave->left > 0 && !battle->boss.design;
    snprintf(words + length, LABEL_SIZE - length, is_counted ? ": %d left " : " ", wave->left);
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
        describe_wave(battle, wave);
    int spare = columns - text_width(score) - text_width(wave);
    scene_text(scene, LAYER_TEXT, 0, 0, PANEL_TEXT, "%s", score);
    if (spare < 0 && battle->choice.count > 0)
        return; /* the cards need the other rows */
    scene_text(scene, LAYER_TEXT, columns - text_width(wave), spare < 0, PANEL_TEXT, "%s", wave);

    if (battle->upgrades && battle->choice.count == 0 && !ending_is_shown(battle))
        cards_draw_held(viewport, battle, 1 + (spare < 0));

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

/* The row grows inwards from the left (1) or the right (-1). */
static void draw_row(const struct viewport *viewport, struct figure icon, int count, int inwards)
{
    const struct stage *stage = viewport->stage;
    int width = sea_sprite_drawing(viewport, icon.sprite)->width * viewport->zoom;
    int gap = viewport->zoom * (viewport_is_fine(viewport) ? 3 : stage_has_sextants(stage) ? 2 : 1);
    int edge = inwards > 0 ? 0 : stage->width;
    icon.y = stage->height - (viewport_is_fine(viewport) ? gap : 1);
    icon.leftwards = icon.standing = icon.snaps_to_columns = true;
    for (int i = 0; i < count; i++) {
        icon.x = edge + inwards * ((i + 1) * (width + gap) - width / 2);
        figure_put(viewport, LAYER_TEXT, icon);
    }
}

/* Rows of icons in the bottom corners, which count what is in store. The charges on the left; on
 * the right the spare ships, or in versus the torpedoes. */
static void draw_counters(const struct viewport *viewport, const struct battle *battle)
{
    static const struct sea_sprite SPARE_SHIP = {"sea-spare", 54};
    struct figure charge = {SPRITE_CHARGE};
    if (battle->powers.seeker_ticks > 0)
        charge.tint = (struct tint){PICKUP_LOOKS[FLOATER_SEEKER].color, 80};
    draw_row(viewport, charge, battle_charges_ready(battle), 1);
    if (battle->mode == BATTLE_VERSUS)
        draw_row(viewport, (struct figure){SPRITE_TORPEDO}, battle->versus.torpedoes_ready, -1);
    else
        draw_row(viewport, (struct figure){SPARE_SHIP}, battle_spare_ships(battle), -1);
}

/* Above the store of charges, and lit while there is one to burst. */
static void remind_of_fuse(const struct viewport *viewport, const struct battle *battle,
                           const char *key)
{
    enum { ROWS_UP = 3 };
    if (*key)
        scene_text(viewport->scene, LAYER_TEXT, 0, viewport->stage->rows - ROWS_UP,
                   battle->charges.count > 0 ? PANEL_HIGHLIGHT
                                             : (struct style){PANEL_HINT.ink, PANEL_PAPER},
                   " %s burst ", key);
}

void hud_draw(const struct viewport *viewport, const struct battle *battle,
              const struct game_window *window)
{
    if (battle->phase != BATTLE_TITLE && battle->choice.count == 0)
        draw_counters(viewport, battle);
    if (battle->mode == BATTLE_VERSUS) {
        versus_hud_draw(viewport, battle, window);
        return;
    }
    draw_scores(viewport, battle, window);
    if (battle->boss.state != BOSS_ABSENT && battle->boss.health > 0 &&
        battle->phase != BATTLE_OVER)
        draw_boss_health(viewport, &battle->boss);
    if (battle_has(battle, UPGRADE_REMOTE) && battle->phase == BATTLE_PLAY && window->player >= 0)
        remind_of_fuse(viewport, battle, window->key_names[BATTLE_START]);
    if (window->is_covered && battle->phase == BATTLE_OVER)
        message_draw_footer(viewport, "GAME OVER");
    if (window->is_covered)
        return;
    if (battle->choice.count > 0)
        cards_draw_choice(viewport, battle, window);
    else if (battle->phase == BATTLE_TITLE)
        draw_title(viewport, battle, window);
    else if (battle->phase == BATTLE_PLAY && battle->wave.lull_ticks > 0)
        announce_wave(viewport, battle);
    else if (battle->phase != BATTLE_PLAY && battle->phase != BATTLE_ENDING)
        draw_round_result(viewport, battle, window);
}
