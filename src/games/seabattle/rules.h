/* Starting a battle and taking it through a tick, then the parts of the rules, file by file. */
#pragma once

#include "ruleset.h"

/* `version` is as for ruleset_find(). */
struct battle battle_new(enum battle_mode mode, int version, uint64_t seed);

/* The actions may hold any values. Each steers only the vessel of its own player. */
void battle_step(struct battle *battle, const struct actions *actions);

/* waves.c: what each of the arcade's waves holds, and when its submarines enter. */

/* Begins the lull before a wave. */
void waves_begin(struct battle *battle, int number);

/* One tick of sending in the wave's submarines. True once they are all sunk. */
bool waves_step(struct battle *battle);

/* submarine.c: how the submarines that no player steers enter, sail and fire. */

/* The two depths of a SUBMARINE_DIVER. */
enum { DIVER_SHALLOW_Y = 250, DIVER_DEEP_Y = 335 };

/* Puts a submarine just out of sight on either side, heading in at a speed in this range. */
void submarine_enter(struct submarine *submarine, struct random *random, int slowest, int fastest);

/* Sends in the one submarine of a classic round. */
void submarine_launch_classic(struct battle *battle);

/* One tick of sailing to and fro. */
void submarine_sail(struct submarine *submarine, struct random *random);

/* One tick of making for `goal_y`. */
void submarine_change_depth(struct submarine *submarine);

/* Marks where the ship is now, to fire there after a warning. False if it is in no state to. */
bool submarine_take_aim(struct battle *battle, struct submarine *submarine);

/* Where it has taken aim, if it has. Returns how many. */
int submarine_marks(const struct battle *battle, const struct submarine *submarine,
                    struct mark marks[static MAX_VOLLEY]);

/* One tick of firing at random, but always after a warning. */
void submarine_warn_and_fire(struct battle *battle, struct submarine *submarine);

/* One tick of sailing and firing. */
void submarine_step(struct battle *battle, struct submarine *submarine);

/* boss.c: it marks where it will attack, attacks, and then lies open to depth charges. */

/* Its weak point shuts early once it has taken so many hits. */
enum { BOSS_HITS_AN_OPENING = 3 };

/* `meetings` is how often it has been sunk in this game. */
struct boss boss_new(const struct boss_design *design, int meetings);

/* Those of its next attack, or of a ram or tentacles that are coming up. Returns how many. */
int boss_marks(const struct battle *battle, struct mark marks[static MAX_BOSS_MARKS]);

/* Sends it in, with the health that it had if it has been in before. */
void boss_enter(struct battle *battle);

void boss_step(struct battle *battle);

/* shots.c: everything that sinks or rises: depth charges, torpedoes, mines and pickups. */

/* Drops a depth charge from the ship, if it has one ready. */
void shots_drop_charge(struct battle *battle);

/* What the remote fuse does. */
void shots_burst_charges(struct battle *battle);

/* One tick of moving them all. Charges go first, so the ship wins a tie. */
void shots_step(struct battle *battle);

/* hits.c: what follows when something is hit or picked up: damage, points, runs and powers. */

/* By a torpedo or a mine. False if nothing can harm the ship just now, and the thing passes by. */
bool hit_ship(struct battle *battle);

/* These two are by a depth charge. The first is false if a boss shrugs it off, and the second is
 * for a mine or a torpedo. */
bool hit_submarine(struct battle *battle, struct submarine *submarine, int x, int y);
void hit_weapon(struct battle *battle, int x, int y);

/* A miss, which ends the run of hits. */
void hit_nothing(struct battle *battle);

void hit_pickup(struct battle *battle, const struct floater *pickup);

/* At the ending, points for each ship that is left. */
void hit_reward_ships(struct battle *battle);

/* choice.c: where the arcade stops for the player to choose an upgrade, or what follows the
 * ending. */

/* A key may still be meant for the battle, so a choice ignores it for a while: the start key for
 * longer if it also fires the fuse, and the fire key until the player has had time to read. */
enum {
    CHOICE_DEAF_TICKS = 20,
    CHOICE_DEAF_TO_FUSE_TICKS = 2 * BATTLE_TICKS_A_SECOND,
    CHOICE_DEAF_TO_FIRE_TICKS = 8 * BATTLE_TICKS_A_SECOND,
};

/* Both make the sea safe, and change the phase. */
void choice_offer_upgrades(struct battle *battle);
void choice_begin_ending(struct battle *battle);

/* One tick of either phase. Returns the item that the player has taken, or -1. */
int choice_step(struct battle *battle, const struct actions *actions);

/* versus.c: the rounds of the game for two, and the submarine that a player steers. */

enum { VERSUS_SHALLOW_Y = 250, VERSUS_DEEP_Y = 330, VERSUS_TORPEDOES = 3 };

/* Changes sides, puts the vessels in their places and starts the countdown. */
void versus_start_round(struct battle *battle);

/* One tick of the countdown. False if it was already over. */
bool versus_count_down(struct battle *battle);

/* Takes BATTLE_FIRE, BATTLE_RISE or BATTLE_DIVE from the submarine's player. */
void versus_command_submarine(struct battle *battle, int verb);

void versus_step_submarine(struct battle *battle);

/* Gives the round to the player whose vessel was not hit. True if that wins the game. */
bool versus_award_round(struct battle *battle);

/* From the end of the first round's countdown to the end of the match. */
bool versus_is_at_stake(const struct battle *battle);

/* outcome.c: how a game for one has gone, in words. */

struct game_outcome battle_outcome(const struct battle *battle);
