/* Decides when a preview starts again. */
#include "preview.h"

#include <string.h>

#include "ttycade/core/random.h"

void preview_fit(struct preview *preview, const struct game *game,
                 const struct environment *environment, struct rect cells)
{
    struct stage shown = stage_resized(&environment->stage, cells.width, cells.height);
    struct game_preview asked =
        game->preview ? game->preview(&shown) : (struct game_preview){shown.columns, shown.rows};
    int64_t silence_us = (preview->demo.match.ticks - preview->heard_tick) * game->tick_us;
    bool is_new = !stage_equals(&shown, &preview->shown) || preview->demo.match.status.shows_menu;
    if (!is_new && !(asked.restart_after_us && silence_us > asked.restart_after_us))
        return;
    preview->heard_tick = 0;
    preview->shown = shown;

    /* The player's own options are for a whole window. */
    struct game_setup setup = {hash_add(settings_seed(environment->settings), ++preview->starts)};
    memcpy(setup.values, asked.values, sizeof setup.values);
    demo_start(&preview->demo, game, setup);
    preview->demo.is_preview = true;
    demo_fit(&preview->demo, environment, asked.columns, asked.rows);
    demo_skip(&preview->demo, is_new ? asked.head_start_us : 0);
}

void preview_advance(struct preview *preview, int64_t now_us)
{
    if (demo_advance(&preview->demo, now_us).sounds)
        preview->heard_tick = preview->demo.match.ticks;
}
