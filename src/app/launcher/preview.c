/* Decides when a bot's preview starts again, and whose live game takes its place. */
#include "game_menu.h"

#include <string.h>

#include "ttycade/core/random.h"

/* After a game that could not be followed, which may have cost a lot to find out. */
#define REST_US (10 * SECOND)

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

void live_preview_stop(struct live_preview *live)
{
    follower_close(live->follower);
    demo_free(&live->demo);
    *live = (struct live_preview){.rest_until_us = live->rest_until_us};
}

void live_preview_choose(struct live_preview *live, const struct game *game,
                         const struct listings *listings, const struct environment *environment)
{
    const struct follower_status *status = live->follower ? follower_status(live->follower) : NULL;
    const struct listing *best = NULL;
    bool is_listed = false;
    for (const struct listing *each = listings->list; each < listings->list + listings->count;
         each++) {
        if (strcmp(each->game, game->name) != 0 || listing_is_waiting(each) ||
            !listing_can_be_watched(each, &(struct error){0}))
            continue;
        is_listed |= status && each->id == status->listing.id;
        best = !best || listing_is_better_to_watch(each, best) ? each : best;
    }
    if (is_listed && status->has_ended)
        live->rest_until_us = environment->now_us + REST_US;
    else if (is_listed &&
             (status->listing.phase == LISTING_PLAYING || best->phase != LISTING_PLAYING))
        return;
    live_preview_stop(live);
    if (best && environment->now_us >= live->rest_until_us)
        live->follower = follower_preview(environment->arcade, best, &live->demo.match);
}

void live_preview_advance(struct live_preview *live, const struct preview *preview, bool is_moving,
                          int64_t now_us)
{
    if (!live->follower)
        return;
    if (is_moving)
        follower_update(live->follower, now_us);
    const struct follower_status *status = follower_status(live->follower);
    if (!status->is_behind && status->match_count != live->shown_match) {
        live->shown_match =
            live->demo.match.game == preview->demo.match.game ? status->match_count : 0;
        scene_forget_scenery(&live->demo.scene);
    }
    live->demo.stage = preview->demo.stage;
    live->demo.is_preview = true;
}

const struct listing *live_preview_listing(const struct live_preview *live)
{
    const struct follower_status *status = live->follower ? follower_status(live->follower) : NULL;
    return status && live->shown_match > 0 && live->shown_match == status->match_count &&
                   !status->has_ended
               ? &status->listing
               : NULL;
}
