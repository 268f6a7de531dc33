/* Tries those who are waiting in turn, so that one who never answers blocks nobody. */
#include "matchmaker.h"

#include <string.h>

#include "ttycade/core/clock.h"

#define LOOK_INTERVAL_US (SECOND / 2)
#define ANSWER_US SECOND

/* After no answer. Nobody can join us while we wait for one, so those who came later need a turn.
 */
#define REST_US (4 * SECOND)

static const struct listing *choose(struct matchmaker *matchmaker, const struct listings *listings,
                                    int64_t now_us)
{
    const struct listing *first = NULL;
    matchmaker->obstacle = (struct error){0};
    for (const struct listing *each = listings->list; each < listings->list + listings->count;
         each++) {
        if (each->phase != LISTING_WAITING || each->room != matchmaker->room ||
            strcmp(each->game, matchmaker->match->game->name) != 0 ||
            !listing_is_of_this_release(each, &matchmaker->obstacle) ||
            each->id >= matchmaker->own_id)
            continue;
        if (each->id > matchmaker->last_tried_id)
            return each;
        first = first ? first : each;
    }
    return now_us >= matchmaker->next_round_us ? first : NULL;
}

static void look(struct matchmaker *matchmaker, int64_t now_us)
{
    struct listings listings;
    listings_read(&listings, matchmaker->folder, &(struct error){0});
    const struct listing *chosen = choose(matchmaker, &listings, now_us);
    matchmaker->due_us = now_us + (chosen ? ANSWER_US : LOOK_INTERVAL_US);
    if (!chosen)
        return;
    matchmaker->last_tried_id = chosen->id;
    matchmaker->challenge =
        follower_challenge(matchmaker->folder, chosen, matchmaker->match, matchmaker->player);
}

struct follower *matchmaker_update(struct matchmaker *matchmaker, int64_t now_us)
{
    if (!matchmaker->challenge && now_us >= matchmaker->due_us)
        look(matchmaker, now_us);
    struct follower *challenge = matchmaker->challenge;
    if (!challenge)
        return NULL;
    follower_update(challenge, now_us);
    if (follower_status(challenge)->match_count > 0) {
        matchmaker->challenge = NULL;
        return challenge;
    }
    if (follower_status(challenge)->has_ended || now_us >= matchmaker->due_us) {
        matchmaker->next_round_us = now_us >= matchmaker->due_us ? now_us + REST_US : now_us;
        matchmaker->due_us = now_us + LOOK_INTERVAL_US;
        matchmaker_stop(matchmaker);
    }
    return NULL;
}

void matchmaker_stop(struct matchmaker *matchmaker)
{
    follower_close(matchmaker->challenge);
    matchmaker->challenge = NULL;
}
