/* Replays: read, written back, and played through the real games, with a frame now and then. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "ttycade/core/clock.h"
#include "viewing.h"

enum { MAX_TICKS = 600, FRAMES = 3 };

static void require_round_trip(const struct replay *replay)
{
    struct buffer once = {0};
    struct buffer twice = {0};
    struct replay again;
    struct error error;
    replay_format(replay, &once);
    char *text = fuzz_text((const uint8_t *)once.bytes, once.size);
    REQUIRE(replay_parse(&again, text, "replay", &error));
    REQUIRE(again.count == replay->count && again.option_count == replay->option_count);
    replay_format(&again, &twice);
    REQUIRE(strcmp(once.bytes, twice.bytes) == 0);
    replay_free(&again);
    free(text);
    buffer_free(&once);
    buffer_free(&twice);
}

static void play(struct match *match)
{
    struct art art = {.own = own_sheet()};
    struct stage stage = some_stage(match->game, match->log.seed);
    int64_t end = earlier(match->log.ticks, MAX_TICKS);
    struct error error;
    for (int frame = 1; frame <= FRAMES; frame++) {
        if (!match_seek(match, end * frame / FRAMES, &error)) {
            require_message(&error, "");
            return;
        }
        view_match(match, &art, &stage);
    }
    const struct replay *log = &match->log;
    bool skipped_none =
        match->next_entry == log->count || log->entries[match->next_entry].tick >= end;
    REQUIRE(match->ticks == end && skipped_none);

    /* Played again, with nobody looking, it ends the same. */
    uint64_t hash = match->game->hash(match->state);
    REQUIRE(match_seek(match, 0, &error) && match_seek(match, end, &error));
    REQUIRE(match->game->hash(match->state) == hash);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    struct match match;
    struct error error;
    scratch_enter();
    scratch_write("replay", text);
    bool loaded = match_load(&match, "replay", default_settings(), &error);
    scratch_leave();
    free(text);
    if (!loaded) {
        require_message(&error, "replay:");
        return 0;
    }
    require_round_trip(&match.log);
    play(&match);
    match_free(&match);
    return 0;
}
