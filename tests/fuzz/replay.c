/* Replays: read, written back, and played through the real games, with a frame now and then. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "ttycade/core/clock.h"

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

/* Mostly a place on a board, but at times as far from one as can be. */
static int coordinate_of(unsigned char byte)
{
    return byte == 0xff ? INT_MAX : byte == 0xfe ? INT_MIN : byte % 64 - 2;
}

/* Most changes to a replay's text only get it refused, so any bytes after a form feed are further
 * actions: a wait, a verb and two coordinates each. */
static void prolong(struct match *match, const char *bytes)
{
    const struct control *controls = match->game->controls;
    struct replay *log = &match->log;
    int verb_count = 1;
    while (controls[verb_count].name)
        verb_count++;
    for (; strnlen(bytes, 4) == 4 && log->ticks < MAX_TICKS; bytes += 4) {
        const unsigned char *action = (const unsigned char *)bytes;
        replay_add_action(log, log->ticks, controls[action[1] % verb_count].name,
                          coordinate_of(action[2]), coordinate_of(action[3]));
        log->ticks += action[0] % 32;
    }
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
    const char *more = fuzz_split(text);
    struct match match;
    struct error error;
    scratch_enter();
    scratch_write("replay", text);
    bool loaded = match_load(&match, "replay", &error);
    scratch_leave();
    if (loaded) {
        prolong(&match, more);
        require_round_trip(&match.log);
        play(&match);
        match_free(&match);
    } else {
        require_message(&error, "replay:");
    }
    free(text);
    return 0;
}
