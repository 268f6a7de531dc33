/* Decides whether a game counts, stores its result and puts that in words. */
#include "other_players.h"

#include <stdio.h>
#include <string.h>

#include "ttycade/core/text.h"

_Static_assert((int)VERSUS_ID_SIZE == (int)CONTENDER_ID_SIZE, "a contender's id is a versus id");

/* Two guests who came with one key are one person. */
struct contender versus_contender(const struct player *player, const char *name)
{
    bool is_guest = player->kind == PLAYER_GUEST;
    struct contender contender = {.rated_in = is_guest ? 0 : store_ranking_id(player->store)};
    snprintf(contender.name, sizeof contender.name, "%s", name);
    versus_id(contender.id, is_guest && player->visitor_key ? player->visitor_key : player->key,
              player_name(player, "???"));
    return contender;
}

void versus_result_begin(struct versus_result *versus, const struct session *session,
                         const struct contender *opponent)
{
    const struct player *player = session->environment->player;
    struct contender self = versus_contender(player, "");
    char id[VERSUS_ID_SIZE];
    struct standing standings[2];
    versus_id(id, player->key, player_name(player, "???"));
    store_read_ratings(player->store, session->game->name, (const char *[]){id, opponent->id},
                       standings);
    *versus = (struct versus_result){
        .is_against_self = strcmp(self.id, opponent->id) == 0,
        .is_rated = self.rated_in && opponent->rated_in,
        .is_opponent_ranked_apart = self.rated_in != opponent->rated_in,
        .own = standings[0],
        .opponents = standings[1],
    };
}

/* The winner's row records a game, so the loser need write nothing. But if that row will be in
 * another database, this one holds a loss from the start, in case the player is killed. */
static void store_result(const struct versus_result *versus, struct session *session,
                         const struct contender *opponent)
{
    bool is_won = versus->result == SHARED_WON;
    bool is_record =
        is_won || (versus->is_opponent_ranked_apart && versus->result != SHARED_NO_RESULT);
    const char *named = is_record && versus->is_rated ? opponent->id : "";
    if (is_won || strcmp(named, session->autosave.next.game.opponent) != 0)
        autosave_set_result(&session->autosave, is_won, named, session->environment->now_us);
}

static void count_result(struct versus_result *versus, const struct player *player)
{
    struct standing *own = &versus->own;
    bool is_won = versus->result == SHARED_WON;
    int change = !versus->is_rated ? 0
                 : is_won          ? rating_change(own->rating, versus->opponents.rating)
                                   : -rating_change(versus->opponents.rating, own->rating);
    own->wins += is_won && own->wins < INT64_MAX;
    own->rating += change;
    versus->opponents.rating -= change;
    if (is_won)
        versus->wins_text =
            safe_text("That makes %lld win%s", (long long)own->wins, text_plural(own->wins, "s"));
    if (versus->is_rated)
        versus->rating_text = safe_text("Your rating is %d (%+d)", own->rating, change);
    else if (player->kind != PLAYER_GUEST)
        versus->rating_text = safe_text("Against a guest, your rating stays %d", own->rating);
}

bool versus_result_set(struct versus_result *versus, struct session *session,
                       const struct contender *opponent, enum shared_result result)
{
    if (result == versus->result)
        return false;
    bool is_decided = result == SHARED_WON || result == SHARED_LOST;
    versus->result = result;
    versus->wins_text = versus->rating_text = (struct safe_text){""};
    if (versus->is_against_self) {
        versus->wins_text = safe_text("%s", is_decided ? "Unranked: both players are you" : "");
        return false;
    }
    store_result(versus, session, opponent);
    if (is_decided)
        count_result(versus, session->environment->player);
    return result == SHARED_WON;
}
