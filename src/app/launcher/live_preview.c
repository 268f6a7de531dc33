/* Decides whose game a cabinet shows. */
#include "live_preview.h"

#include <string.h>

/* After a game that could not be followed, which may have cost a lot to find out. */
#define REST_US (10 * SECOND)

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
