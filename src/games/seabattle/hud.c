/* The score and the messages. */
#include <inttypes.h>

#include "view.h"

void sea_draw_hud(const struct chart *chart, const struct battle *battle,
                  const struct game_window *window)
{
    static const char *const HEADINGS[] = {[BATTLE_TITLE] = "SEA BATTLE",
                                           [BATTLE_WON] = "ROUND WON",
                                           [BATTLE_LOST] = "ROUND LOST",
                                           [BATTLE_OVER] = "GAME OVER"};
    int64_t best = window->best_score > battle->score ? window->best_score : battle->score;
    scene_text(chart->scene, LAYER_TEXT, 1, 0, PANEL_TEXT, "Score %" PRId64 " (%" PRId64 ")",
               battle->score, best);
    if (battle->phase == BATTLE_PLAY)
        return;
    int column = chart->stage->columns / 2;
    int row = chart->stage->rows / 2;
    scene_panel(chart->scene, LAYER_TEXT, (struct rect){column - 12, row - 1, 24, 4});
    scene_text_centered(chart->scene, LAYER_TEXT, column, row, PANEL_TITLE, "%s",
                        HEADINGS[battle->phase]);
    scene_text_centered(chart->scene, LAYER_TEXT, column, row + 1, PANEL_HINT, "Press %s",
                        window->key_names[BATTLE_START]);
}
