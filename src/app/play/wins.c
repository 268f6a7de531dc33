/* The table shows only the best ten, so a player's folder remembers each count, as "ID WINS NAME".
 * A visitor's count has no name, and so stays theirs when they change their initials. */
#include "wins.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "score_keeper.h"
#include "ttycade/core/text.h"
#include "ttycade/store/remembered.h"

void wins_init(struct wins *wins, const struct environment *environment, const struct match *match,
               struct report *report)
{
    *wins = (struct wins){environment, report, {.rules = WINS_TABLE, .id = match->log.id}};
    snprintf(wins->entry.game, sizeof wins->entry.game, "%s", match->game->name);
}

static const char *key_of(const char *game, int slot, char key[static REMEMBERED_SIZE])
{
    snprintf(key, REMEMBERED_SIZE, slot ? "wins-%s-%d" : "wins-%s", game, slot);
    return key;
}

/* Returns the slot of `name`, whose id and wins go in `entry`; or else the one with fewest wins. */
static int find_slot(const char *folder, const char *name, struct score *entry)
{
    int lowest_slot = 0;
    int fewest = INT32_MAX;
    for (int slot = 0; slot < WINS_MAX_NAMES; slot++) {
        char value[REMEMBERED_SIZE];
        char *rest = value;
        uint64_t id = 0;
        int count = 0;
        bool is_used =
            remembered_get(folder, key_of(entry->game, slot, (char[REMEMBERED_SIZE]){""}), value) &&
            text_to_u64(text_word(&rest), &id) && *rest &&
            text_to_int(text_word(&rest), 0, INT32_MAX - 1, &count);
        if (is_used && (!*rest || strcmp(rest, name) == 0)) {
            entry->id = id;
            entry->points = count;
            return slot;
        }
        lowest_slot = count < fewest ? slot : lowest_slot;
        fewest = min_int(fewest, count);
    }
    return lowest_slot;
}

static void store(struct wins *wins)
{
    char *path = settings_scores_path(wins->environment->settings);
    struct error error;
    wins->entry.time = time(NULL);
    if (!scores_append(path, &wins->entry, &error))
        report_warn(wins->report, &error);
    free(path);
}

void wins_add(struct wins *wins, const struct match *match)
{
    const struct settings *settings = wins->environment->settings;
    struct score *entry = &wins->entry;
    player_name(entry->name, sizeof entry->name, settings, wins->report, "???");
    const char *name = settings->kiosk ? "" : entry->name;
    int slot = find_slot(settings->player_folder, name, entry);
    entry->points++;
    entry->seed = match->log.seed;

    char key[REMEMBERED_SIZE];
    char value[REMEMBERED_SIZE];
    snprintf(value, sizeof value, "%" PRIu64 " %" PRId64 " %s", entry->id, entry->points, name);
    remembered_set(settings->player_folder, key_of(entry->game, slot, key), value);
    store(wins);
}

bool wins_lack_name(const struct wins *wins)
{
    const struct settings *settings = wins->environment->settings;
    return settings->kiosk && !settings->player_folder && !wins->report->initials[0];
}

void wins_rename(struct wins *wins, const char *initials)
{
    snprintf(wins->report->initials, sizeof wins->report->initials, "%s", initials);
    snprintf(wins->entry.name, sizeof wins->entry.name, "%s", initials);
    store(wins);
}
