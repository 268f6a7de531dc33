/* The smallest whole game: five taps win it. Its `mode` is not sea battle's. */
#include <stdlib.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"
#include "ttycade/games/game.h"

enum { TAPS_TO_WIN = 5, BOT_TICKS = 10 };
enum { OPTION_MODE };

static const char *const MODES[] = {"single", "double", NULL};
static const struct control CONTROLS[] = {{"tap", "x", "tap once"}, {0}};
static const struct option_spec OPTIONS[] = {
    [OPTION_MODE] = {"mode", OPTION_CHOICE, "what a tap is worth", .choices = MODES},
    {0},
};

struct tapper {
    int worth, taps, attempt;
    int bot_ticks;
};

static struct game_rules rules(const struct game_setup *setup)
{
    return (struct game_rules){1, MODES[setup->values[OPTION_MODE].number]};
}

static void *create(const struct game_setup *setup)
{
    struct tapper *tapper = memory_new(1, sizeof *tapper);
    tapper->worth = 1 + setup->values[OPTION_MODE].number;
    return tapper;
}

static void step(void *self, const struct actions *actions)
{
    struct tapper *tapper = self;
    for (int i = 0; i < actions->count; i++) {
        tapper->attempt += tapper->taps == TAPS_TO_WIN;
        tapper->taps = (tapper->taps + 1) % (TAPS_TO_WIN + 1);
    }
}

static void think(void *self, unsigned players, struct actions *actions)
{
    if (players && ++((struct tapper *)self)->bot_ticks % BOT_TICKS == 0)
        actions_add(actions, 0, 0, 0);
}

static void draw(void *self, UNUSED const struct game_window *window, struct scene *scene)
{
    scene_text_centered(scene, LAYER_TEXT, scene->stage.columns / 2, 1, PANEL_TEXT, "Taps: %d",
                        ((struct tapper *)self)->taps);
}

static struct game_status status(const void *self)
{
    const struct tapper *tapper = self;
    return (struct game_status){
        .phase = tapper->taps == TAPS_TO_WIN ? GAME_OVER
                 : tapper->taps              ? GAME_UNDERWAY
                                             : GAME_READY,
        .score = tapper->taps * tapper->worth,
        .attempt = tapper->attempt,
        .still = true,
    };
}

static struct game_outcome outcome(UNUSED const void *self)
{
    return (struct game_outcome){"All tapped", OUTCOME_PLAIN};
}

static uint64_t hash(const void *self)
{
    return hash_add(HASH_START, status(self).score);
}

const struct game TAPPER = {
    .name = "tapper",
    .title = "Tapper",
    .summary = "Tap five times",
    .sheets = "",
    .rules_version = 1,
    .tick_us = 50 * MILLISECOND,
    .controls = CONTROLS,
    .options = OPTIONS,
    .modes = &OPTIONS[OPTION_MODE],
    .rules = rules,
    .create = create,
    .destroy = free,
    .step = step,
    .think = think,
    .draw = draw,
    .status = status,
    .outcome = outcome,
    .hash = hash,
};
