/* The figures of one version of one mode. The model reads these, and never asks which version it
 * is. A released rule set is frozen, since stored games are played by it. */
#pragma once

#include "battle.h"
#include "ttycade/games/game.h"

enum { BATTLE_NEWEST_VERSION = 3, MAX_BOSS_ATTACKS = 6 };

/* A figure that changes by `step` with each wave, until it reaches `limit`. */
struct by_wave {
    int start, step, limit;
};

/* A submarine that takes over a lane from some wave on. */
struct special {
    int first_wave, lane;
    const char *hint; /* for that wave */
    struct submarine submarine;
};

enum boss_aim { AIM_AT_SHIP, AIM_AROUND_SHIP, AIM_ALL_BUT_A_GAP, AIM_BOW_AND_STERN, AIM_COMB };

struct boss_phase {
    int cruising_ticks, warning_ticks, exposed_ticks;
    int speed;              /* while cruising */
    enum weapon guard;      /* what it fires while it is exposed */
    int guard_odds;         /* once in so many ticks */
    int attack_count;       /* that it knows when first met */
    int later_attack_count; /* each later meeting adds one of these */
    struct boss_attack {
        enum weapon weapon;
        enum boss_aim aim;
        bool leads_on; /* the next follows at once, without an opening between them */
    } attacks[MAX_BOSS_ATTACKS];
};

struct boss_design {
    const char *name, *hint;
    enum submarine_kind kind;
    int openings; /* the fewest that it takes to sink it when first met */
    struct boss_phase calm;
    const struct boss_phase *enraged; /* from half its health on; or NULL */
};

struct ruleset {
    enum battle_mode mode;
    struct game_rules words;

    int lives, charges;
    int highest_floor;
    int ship_speed;
    int slowest, fastest; /* the speeds that the ship may draw at an edge */
    int respite_ticks;    /* between rounds; 0 to wait for the player */

    /* In hundredths of a unit a tick. */
    int charge_speed;
    struct by_wave torpedo_speed;
    int ticks_a_speed_up; /* if set, both gain one for every so many ticks of a round */

    int most_multiplier;
    struct {
        int first, factor, step; /* the next score is the last times `factor`, plus `step` */
    } extra_ships;               /* all zero for none */

    /* The rest is for the arcade. */
    struct by_wave wave_size;
    int lull_ticks;
    int waves_a_crowding; /* then one more submarine is in the water at once */
    int waves_a_speed_up;
    int fire_offset;          /* a wave fires in proportion to its number plus this */
    bool warns;               /* before every shot; and then the shallowest lane never fires */
    struct by_wave aim_ticks; /* between aimed shots; all zero for none */
    struct by_wave aim_warning_ticks;
    int first_volley_wave;                         /* from which each of those is three torpedoes */
    struct by_wave reload_ticks;                   /* between a shot and the next warning */
    int sinkings_a_pickup;                         /* 0 for no pickups */
    const char *hints[PLACE_KINDS * WAVES_AN_ACT]; /* by wave; specials and bosses have their own */
    const struct special *specials;                /* in the order they are met */
    int special_count;
    const enum sky *skies; /* from the first wave on, and then round again */
    int sky_count;
    const struct boss_design *bosses; /* one for each act, and then round again */
    int boss_count;
    int waves_an_upgrade; /* from the first wave until `last_wave` */
    int last_wave;        /* which the ending follows; 0 for none */
};

extern const struct upgrade_words {
    const char *name;   /* in at most 12 columns */
    const char *effect; /* in at most 56; a "%s" stands for the key of BATTLE_START */
} UPGRADE_WORDS[UPGRADE_KINDS];

/* The newest of the mode that is no newer than `version`; with 0, the newest of all. */
const struct ruleset *ruleset_find(enum battle_mode mode, int version);

int by_wave(struct by_wave figure, int wave);
