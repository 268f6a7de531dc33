/* The names, wins and messages of a game for two, as one player or a watcher sees them. */
#include "parts.h"

#include <stdio.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* In units down the field. */
enum { SIDE_PANEL_Y = 420, HALF_A_ROW = 10 };

static const rgb PLAYER_COLORS[2] = {0x5fffff, 0xffd75f};

/* A name that both players have would not tell them apart. */
static const char *name_of(const struct game_window *window, int player)
{
    static const char *const NUMBERED[] = {"Player 1", "Player 2"};
    const char *name = window->player_names[player];
    const char *other = window->player_names[!player];
    if (name && (!other || strcmp(name, other) != 0))
        return name;
    return player == window->player ? "You" : NUMBERED[player];
}

static struct style style_of(int player, bool is_marked)
{
    return (struct style){PLAYER_COLORS[player], PANEL_PAPER, .bold = true, .reverse = is_marked};
}

/* Each player has a top corner, with a star for each round won, and their side underneath. */
static void draw_players(const struct viewport *viewport, const struct versus *versus,
                         const struct game_window *window)
{
    int columns = viewport->stage->columns;
    for (int player = 0; player < 2; player++) {
        char line[LABEL_SIZE];
        int wins = versus->wins[player];
        snprintf(line, sizeof line, " %s %.*s%.*s ", name_of(window, player), wins, "*****",
                 VERSUS_WINS - wins, "-----");
        scene_text(viewport->scene, LAYER_TEXT, player * (columns - text_width(line)), 0,
                   style_of(player, player == window->player), "%s", line);
        snprintf(line, sizeof line, " %s ",
                 player == versus->ship_player ? "destroyer" : "submarine");
        scene_text(viewport->scene, LAYER_TEXT, player * (columns - text_width(line)), 1,
                   style_of(player, false), "%s", line);
    }
    scene_text_centered(viewport->scene, LAYER_TEXT, columns / 2, 0,
                        (struct style){PANEL_TEXT.ink, PANEL_PAPER}, " Round %d ", versus->round);
    if (window->label)
        scene_text_centered(viewport->scene, LAYER_TEXT, columns / 2, 1,
                            (struct style){PANEL_GOLD, PANEL_PAPER}, " %s ", window->label);
}

/* Before a round, each vessel carries its player's name. */
static void draw_name_tags(const struct viewport *viewport, const struct battle *battle,
                           const struct game_window *window)
{
    enum { UNDER_SHIP = 185, OVER_SUBMARINE = 36 };
    for (int player = 0; player < 2; player++) {
        bool has_ship = player == battle->versus.ship_player;
        const struct vessel *vessel = has_ship ? &battle->ship : &battle->submarines[0].vessel;
        char tag[LABEL_SIZE];
        snprintf(tag, sizeof tag, " %s ",
                 player == window->player ? "YOU" : name_of(window, player));
        viewport_label(viewport, LAYER_TEXT, viewport_x(viewport, vessel->x),
                       viewport_y(viewport, has_ship ? UNDER_SHIP : vessel->y - OVER_SUBMARINE),
                       style_of(player, player == window->player), tag);
    }
}

static void draw_countdown(const struct viewport *viewport, const struct versus *versus,
                           const struct game_window *window)
{
    const char(*keys)[KEY_NAME_SIZE] = window->key_names;
    char words[LABEL_SIZE];
    snprintf(words, sizeof words, "%d", divide_up(versus->countdown_ticks, BATTLE_TICKS_A_SECOND));
    message_draw_lettering(viewport, words, BANNER_Y);
    if (window->player < 0)
        return;

    bool has_ship = window->player == versus->ship_player;
    struct panel panel = {0};
    panel_add(&panel, PANEL_TITLE, "YOU ARE THE %s", has_ship ? "DESTROYER" : "SUBMARINE");
    message_add_steering(&panel, window);
    if (!has_ship)
        panel_add_hints(&panel,
                        KEY_HINTS({keys[BATTLE_RISE], "rise"}, {keys[BATTLE_DIVE], "dive"}));
    message_draw_panel(viewport, &panel, SIDE_PANEL_Y);
}

/* "You win the round", or "ANN wins the round". */
static void add_winner(struct panel *panel, const struct versus *versus,
                       const struct game_window *window, const char *prize)
{
    if (versus->round_winner == window->player)
        panel_add(panel, PANEL_TITLE, "You win the %s", prize);
    else
        panel_add(panel, PANEL_TITLE, "%s wins the %s", name_of(window, versus->round_winner),
                  prize);
}

static void draw_round_result(const struct viewport *viewport, const struct versus *versus,
                              const struct game_window *window)
{
    struct panel panel = {0};
    add_winner(&panel, versus, window, "round");
    panel_add(&panel, PANEL_TEXT, "Change sides");
    message_draw_panel(viewport, &panel, PANEL_Y);
}

static void draw_match_result(const struct viewport *viewport, const struct versus *versus,
                              const struct game_window *window)
{
    int winner = versus->round_winner;
    int me = window->player;
    bool may_ask = me >= 0 && !versus->wants_rematch[me];
    struct panel panel = {0};
    add_winner(&panel, versus, window, "match");
    panel_add(&panel, PANEL_TEXT, "%d rounds to %d", versus->wins[winner], versus->wins[!winner]);
    int y = UNDER_BANNER_Y;
    for (size_t i = 0; i < COUNT_OF(window->result_lines); i++) {
        if (window->result_lines[i] && *window->result_lines[i]) {
            panel_add(&panel, PANEL_TEXT, "%s", window->result_lines[i]);
            y += HALF_A_ROW;
        }
    }
    if (me >= 0 && !may_ask)
        panel_add(&panel, PANEL_HINT, "Waiting for %s", name_of(window, !me));
    if (may_ask && versus->wants_rematch[!me])
        panel_add(&panel, PANEL_HINT, "%s wants a rematch", name_of(window, !me));
    panel_add_hints(&panel, KEY_HINTS({may_ask ? window->key_names[BATTLE_START] : "", "rematch"},
                                      {window->quit_key, "quit"}));
    message_draw_banner(viewport,
                        me < 0         ? "GAME OVER"
                        : me == winner ? "YOU WIN"
                                       : "YOU LOSE",
                        BANNER_Y);
    message_draw_panel(viewport, &panel, y);
}

void versus_hud_draw(const struct viewport *viewport, const struct battle *battle,
                     const struct game_window *window)
{
    const struct versus *versus = &battle->versus;
    draw_players(viewport, versus, window);
    if (window->is_covered)
        return;
    if (battle->phase == BATTLE_OVER) {
        draw_match_result(viewport, versus, window);
    } else if (battle->phase != BATTLE_PLAY) {
        draw_round_result(viewport, versus, window);
    } else if (versus->countdown_ticks > 0) {
        draw_name_tags(viewport, battle, window);
        draw_countdown(viewport, versus, window);
    }
}
