/* A player's folder remembers "ID WINS" for each game, since the table shows only the best ten. */
#include "wins.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "score_keeper.h"
#include "ttycade/core/text.h"
#include "ttycade/store/remembered.h"
#include "ttycade/store/scores.h"

int64_t wins_add(const struct environment *environment, const struct match *match,
                 uint64_t guest_id, int guest_wins, struct report *report)
{
    const char *folder = environment->settings->player_folder;
    struct score entry = {.time = time(NULL), .seed = match->log.seed, .id = guest_id};
    char key[REMEMBERED_SIZE];
    char value[REMEMBERED_SIZE];
    char *rest = value;
    int earlier_wins = folder ? 0 : guest_wins - 1;
    snprintf(key, sizeof key, "wins-%s", match->game->name);
    if (remembered_get(folder, key, value) && text_to_u64(text_word(&rest), &entry.id))
        text_to_int(rest, 0, INT32_MAX, &earlier_wins);
    entry.points = (int64_t)earlier_wins + 1;
    snprintf(value, sizeof value, "%" PRIu64 " %" PRId64, entry.id, entry.points);
    remembered_set(folder, key, value);

    snprintf(entry.game, sizeof entry.game, "%s", match->game->name);
    snprintf(entry.rules, sizeof entry.rules, WINS_TABLE);
    player_name(entry.name, sizeof entry.name, environment->settings, report, "???");
    char *path = settings_scores_path(environment->settings);
    struct error error;
    if (!scores_append(path, &entry, &error))
        report_warn(report, &error);
    free(path);
    return entry.points;
}
