/* One game in progress and its log. It goes forward by live actions, or by those of a replay. */
#pragma once

#include "../options/settings.h"
#include "ttycade/replay/replay.h"

/* Not to be copied: `names` points into it. */
struct match {
    const struct game *game;
    void *state;
    struct game_status status; /* after the latest tick */
    int64_t ticks;

    struct replay log;
    bool is_logging;   /* off at first: without it, a match takes the same memory for ever */
    size_t next_entry; /* when following the log */
    const char *backdrop;

    char name_texts[KEYS_MAX_CONTROLS][KEYS_TEXT_SIZE];
    const char *names[KEYS_MAX_CONTROLS];
};

/* A new game, as the settings have it. After a failure there is nothing to free. */
bool match_start(struct match *match, const struct game *game, const struct settings *settings,
                 bool unattended, struct error *error);

/* A played game, at its start. Likewise. */
bool match_load(struct match *match, const char *path, const struct settings *settings,
                struct error *error);
void match_free(struct match *match);

void match_step(struct match *match, const struct actions *actions);

/* Follows the log up to a tick, or its end. To go back it starts again. A state hash that differs
 * from the recorded one is a failure, which names its tick. */
bool match_seek(struct match *match, int64_t tick, struct error *error);

/* The log so far, with a last hash. The second writes it. */
const struct replay *match_seal(struct match *match);
bool match_save(struct match *match, const char *path, struct error *error);

/* What the game's view needs to be given. */
struct game_window match_window(const struct match *match, const struct art *art,
                                const struct stage *stage, int64_t best_score);
