/* Playing blocks the way the engine does, for its tests. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "support/test.h"
#include "ttycade/core/text.h"
#include "ttycade/games/game.h"

extern const struct game BLOCKS;

struct player {
    void *game;
    struct game_rules rules;
};

/* `options` are words such as "level=3", and perhaps "unattended". They are cut up in place. */
static inline bool read_blocks_setup(char *options, struct game_setup *setup, struct error *error)
{
    for (char *word; (word = text_word(&options));) {
        char *equals = strchr(word, '=');
        setup->unattended |= !equals;
        if (!equals)
            continue;
        *equals = '\0';
        if (!game_set_option(&BLOCKS, setup, word, equals + 1, error))
            return false;
    }
    return game_accepts(&BLOCKS, setup, error);
}

static inline struct player player_new(uint64_t seed, const char *options)
{
    struct game_setup setup = {seed};
    struct error error;
    char words[128];
    snprintf(words, sizeof words, "%s", options);
    if (!read_blocks_setup(words, &setup, &error))
        fail_msg("%s", error.message);
    return (struct player){BLOCKS.create(&setup), BLOCKS.rules(&setup)};
}

static inline void player_free(struct player *player)
{
    BLOCKS.destroy(player->game);
}

static inline struct game_status status_of(const struct player *player)
{
    return BLOCKS.status(player->game);
}

static inline int64_t fact(const struct player *player, const char *name)
{
    struct game_status status = status_of(player);
    int i = 0;
    while (!text_is(status.facts[i].name, name))
        i++;
    return status.facts[i].value;
}

/* One tick, with the controls named. */
static inline void press(struct player *player, const char *controls)
{
    struct actions actions = {0};
    char words[128];
    snprintf(words, sizeof words, "%s", controls);
    BLOCKS.think(player->game, 0, &actions);
    for (char *rest = words, *word; (word = text_word(&rest));)
        actions_add(&actions, game_verb(&BLOCKS, word), 0, 0);
    BLOCKS.step(player->game, &actions);
}

/* Returns the sounds that were raised meanwhile. */
static inline unsigned wait_ticks(struct player *player, int ticks)
{
    unsigned sounds = 0;
    for (; ticks > 0; ticks--) {
        press(player, "");
        sounds |= status_of(player).sounds;
    }
    return sounds;
}

/* Pops whichever group comes next, until none is left. */
static inline void play_out_level(struct player *player)
{
    for (int64_t moves = -1; moves != fact(player, "moves");) {
        moves = fact(player, "moves");
        press(player, "next pop");
    }
}

static inline void let_bot_finish(struct player *player)
{
    while (status_of(player).phase != GAME_OVER) {
        struct actions actions = {0};
        BLOCKS.think(player->game, 1, &actions);
        BLOCKS.step(player->game, &actions);
    }
}

/* Pops what each hint suggests, until no group is left. */
static inline void follow_hints(struct player *player)
{
    for (int64_t moves = -1; moves != fact(player, "moves");) {
        moves = fact(player, "moves");
        press(player, "hint pop");
        while (!status_of(player).still && moves == fact(player, "moves"))
            press(player, "");
    }
}
