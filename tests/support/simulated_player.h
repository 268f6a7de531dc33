/* A person playing sea battle's arcade, for judging its steering and its difficulty.
 *
 * The player sees the game late, misjudges places, and has fingers that take time. Its keys reach
 * the game as a terminal's would, through the keymap and player_input. It steers by what it
 * expects its keys to do, and when it sees otherwise it presses the key again, or the stop key. */
#pragma once

#include "simulated_keyboard.h"

struct skill {
    int reaction_ticks; /* from a thing happening to a finger moving */
    int planning_ticks; /* between fresh choices of where to sail, on average */
    int aim_error;      /* the most by which it misjudges where a submarine will be */
    int dodge_error;    /* the same, for a torpedo or a mine */
    int lapse_odds;     /* at one in so many choices, aiming takes its eyes off what is rising */

    /* It has got used to how far a tap goes and the ship coasts. Otherwise it expects, all game
     * long, that the ship sails exactly while a key is down. */
    bool knows_keyboard;
};

extern const struct skill NEWCOMER, REGULAR;

struct simulated_game {
    int64_t score;
    int seconds, wave;
    bool has_won;
};

/* Plays until the game is over, or won. */
struct simulated_game simulate_game(struct skill skill, struct simulated_keyboard keyboard,
                                    uint64_t seed);
