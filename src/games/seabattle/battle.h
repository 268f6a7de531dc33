/* The model of sea battle: a destroyer, submarines, and what they throw at each other.
 *
 * Lengths are in units of the field, positions are centres, and speeds are units a tick. */
#pragma once

#include "ttycade/core/action.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/random.h"

enum {
    BATTLE_TICKS_A_SECOND = 60,
    FIELD_WIDTH = 800,
    FIELD_HEIGHT = 480,
    WATERLINE = 160,
    FLOOR_START = 400,

    SHIP_HALF_WIDTH = 44,
    SHIP_TOP = 135,
    SHIP_KEEL = 162,
    CHARGE_WIDTH = 12,
    CHARGE_HEIGHT = 16,
    TORPEDO_WIDTH = 5,
    TORPEDO_HEIGHT = 25,
    TURNING_ROOM = 100, /* how far off screen a submarine goes */

    MAX_SUBMARINES = 5,
    MAX_TORPEDOES = 15,

    BLAST_FRAMES = 17,
    BLAST_FRAME_TICKS = 4,
    BLAST_TICKS = BLAST_FRAMES * BLAST_FRAME_TICKS,
    BLAST_VANISH_TICK = 32,
};

enum battle_verb { BATTLE_LEFT, BATTLE_RIGHT, BATTLE_STOP, BATTLE_FIRE, BATTLE_START };
enum battle_mode { BATTLE_CLASSIC, BATTLE_ARCADE };
enum battle_phase { BATTLE_TITLE, BATTLE_PLAY, BATTLE_WON, BATTLE_LOST, BATTLE_OVER };

/* What the ship and the submarines have in common. */
struct vessel {
    bool present; /* from its launch to the end of its explosion */
    bool hit;
    int blast_ticks; /* since the hit */
    int x, y;
    int facing; /* -1 for left, 1 for right */
    int speed;
};

enum submarine_kind { SUBMARINE_PATROL, SUBMARINE_SCOUT, SUBMARINE_HUNTER, SUBMARINE_KINDS };

struct submarine {
    struct vessel vessel;
    enum submarine_kind kind;
    int worth;
    int fire_odds;        /* it fires once in so many ticks, on average */
    int slowest, fastest; /* the speeds it may draw when it turns */
};

/* Depth charges or torpedoes, oldest first. */
struct salvo {
    int count;
    struct shot {
        int x, y;
    } shots[MAX_TORPEDOES];
};

/* Something that just happened, to be seen or heard. */
struct incident {
    enum incident_kind {
        INCIDENT_DROP,
        INCIDENT_CHARGE_GROUNDED,
        INCIDENT_TORPEDO_SURFACED,
        INCIDENT_SUBMARINE_HIT,
        INCIDENT_SHIP_HIT,
        INCIDENT_EXTRA_LIFE,
        INCIDENT_VICTORY, /* a round won or a wave cleared */
        INCIDENT_GAME_OVER,
        INCIDENT_KINDS,
    } kind;
    int x, y;
    int points;
};

enum { MAX_INCIDENTS = 2 * MAX_TORPEDOES };

/* The arcade's progress; all zero under the classic rules. */
struct wave {
    int number;
    int left;         /* submarines yet to be sunk */
    int lull_ticks;   /* before the wave begins */
    int launch_ticks; /* before the next submarine may enter */
};

struct battle {
    enum battle_mode mode;
    struct random random;
    int floor[FIELD_WIDTH];

    enum battle_phase phase;
    int attempt;
    int64_t score;
    int lives;
    int helm; /* the direction held: -1, 0 or 1 */
    struct wave wave;
    int respite_ticks; /* before a lost arcade round follows on by itself */

    struct vessel ship;
    struct submarine submarines[MAX_SUBMARINES];
    struct salvo charges, torpedoes;

    struct incident incidents[MAX_INCIDENTS]; /* of the last tick */
    int incident_count;
};

struct battle battle_new(enum battle_mode mode, uint64_t seed);
void battle_step(struct battle *battle, const struct actions *actions);
uint64_t battle_hash(const struct battle *battle);

/* Whether nothing more will happen until the player starts a round. */
bool battle_is_waiting(const struct battle *battle);

/* Whether the ship is answering its helm. */
bool battle_is_steering(const struct battle *battle);

/* How many more depth charges may be dropped now. */
int battle_charges_ready(const struct battle *battle);

/* The ships that wait their turn. */
int battle_spare_ships(const struct battle *battle);

void battle_report(struct battle *battle, struct incident incident);

static inline bool vessel_is_sound(const struct vessel *vessel)
{
    return vessel->present && !vessel->hit;
}

static inline bool vessel_is_visible(const struct vessel *vessel)
{
    return vessel->present && vessel->blast_ticks < BLAST_VANISH_TICK;
}
