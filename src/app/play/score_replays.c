/* Finds a place's kept replay, and opens it. */
#include "score_replays.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../activities/replay_viewer.h"
#include "wins.h"

static int count_watchable(const struct top_ten *table)
{
    return strcmp(table->rules, WINS_TABLE) == 0 ? 0 : table->count;
}

bool score_replays_press(struct score_replays *replays, const struct environment *environment,
                         const struct top_ten *table, struct key key, unsigned *requests)
{
    int place = key.code == '0'                      ? TOP_TEN
                : key.code >= '1' && key.code <= '9' ? (int)key.code - '0'
                                                     : 0;
    replays->missing_place = 0;
    if (place == 0 || place > count_watchable(table))
        return false;
    const struct settings *settings = environment->settings;
    char *path = kept_replay_of(settings_replay_places(settings), &table->entries[place - 1]);
    struct activity *viewer = path ? replay_viewer_open(settings, path) : NULL;
    free(path);
    replays->missing_place = viewer ? 0 : place;
    *requests = viewer ? stack_push(replays->stack, viewer, COVER_WINDOW) : 0;
    return true;
}

const char *score_replays_hint(const struct score_replays *replays, const struct top_ten *table,
                               char text[static SCORE_REPLAYS_HINT_SIZE])
{
    int count = count_watchable(table);
    if (replays->missing_place)
        snprintf(text, SCORE_REPLAYS_HINT_SIZE, "No replay of %d   ", replays->missing_place);
    else if (count > 1)
        snprintf(text, SCORE_REPLAYS_HINT_SIZE, "1-%d%s watch   ", min_int(count, TOP_TEN - 1),
                 count == TOP_TEN ? ",0" : "");
    else
        snprintf(text, SCORE_REPLAYS_HINT_SIZE, "%s", count ? "1 watch   " : "");
    return text;
}
