/* The state of sea battle: a destroyer, submarines, and what they throw at each other.
 *
 * Lengths are in units of the field, positions are centres, and speeds are units a tick. */
#pragma once

#include "steering.h"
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
    LEFTMOST_X = SHIP_HALF_WIDTH, /* of a vessel that a player steers */
    RIGHTMOST_X = FIELD_WIDTH - SHIP_HALF_WIDTH,
    SHIP_TOP = 135,
    SHIP_KEEL = 162,
    CHARGE_WIDTH = 12,
    CHARGE_HEIGHT = 16,
    TORPEDO_WIDTH = 5,
    TORPEDO_HEIGHT = 25,
    HOMING_ENDS_Y = 225, /* above this, a homing torpedo runs straight */
    MINE_SIZE = 24,
    PICKUP_SIZE = 28,
    TURNING_ROOM = 100, /* how far off screen a submarine goes */
    BURST_RADIUS = 70,  /* of what a remote fuse or a chain blast destroys */
    SONAR_REACH = 170,  /* to either side of the ship */

    MAX_SUBMARINES = 5,
    MAX_TORPEDOES = 15,
    MAX_FLOATERS = 8,
    MAX_BOSS_MARKS = 10,
    MAX_VOLLEY = 3,
    MAX_MARKS = MAX_BOSS_MARKS + MAX_VOLLEY * MAX_SUBMARINES + MAX_TORPEDOES,
    MAX_CHOICES = 3,
    WAVES_AN_ACT = 5,

    MINE_FLOAT_TICKS = 210,
    PICKUP_FLOAT_TICKS = 360,
    VERSUS_WINS = 3,
    ENDING_TICKS = 8 * BATTLE_TICKS_A_SECOND,

    BLAST_FRAMES = 17,
    BLAST_FRAME_TICKS = 4,
    BLAST_TICKS = BLAST_FRAMES * BLAST_FRAME_TICKS,
    BLAST_VANISH_TICK = 32,
};

enum battle_verb {
    BATTLE_LEFT, /* the x of this and BATTLE_RIGHT is a percentage of full speed, or 0 for all */
    BATTLE_RIGHT,
    BATTLE_STOP,
    BATTLE_FIRE,
    BATTLE_START,
    BATTLE_SAIL_TO, /* make for x, and stop there */
    BATTLE_RISE,    /* this and BATTLE_DIVE are for the submarine in versus */
    BATTLE_DIVE,
    BATTLE_POINT_AT, /* item x of a choice, from 0 */
};

enum battle_mode { BATTLE_CLASSIC, BATTLE_ARCADE, BATTLE_VERSUS };

enum battle_phase {
    BATTLE_TITLE,
    BATTLE_PLAY,
    BATTLE_WON,
    BATTLE_LOST,
    BATTLE_OVER,
    BATTLE_UPGRADE, /* the choice is of upgrades */
    BATTLE_ENDING,  /* the last boss is sunk; the choice, once it is up, is of enum voyage */
};

/* The arcade offers these, and they last for the rest of a game. */
enum upgrade {
    UPGRADE_TWIN,
    UPGRADE_REMOTE,
    UPGRADE_SONAR,
    UPGRADE_WEIGHTS,
    UPGRADE_DRILL,
    UPGRADE_CHAIN,
    UPGRADE_REBOUND,
    UPGRADE_NETS,
    UPGRADE_TURBINES,
    UPGRADE_DEFLECTOR,
    UPGRADE_MAGNET,
    UPGRADE_BOUNTY,
    UPGRADE_KINDS,
};

enum voyage { VOYAGE_HOME, VOYAGE_ON };

/* Each act has its own place, and each wave a sky. */
enum place { PLACE_COAST, PLACE_ICE, PLACE_VOLCANO, PLACE_KINDS };
enum sky { SKY_NIGHT, SKY_DAWN, SKY_DAY, SKY_DUSK, SKY_STORM, SKY_KINDS };

/* What the ship and the submarines have in common. */
struct vessel {
    bool present; /* from its launch to the end of its explosion */
    bool hit;
    int blast_ticks; /* since the hit */
    int x, y;
    int facing; /* -1 for left, 1 for right */
    int speed;
};

enum submarine_kind {
    SUBMARINE_PATROL,
    SUBMARINE_SCOUT,
    SUBMARINE_HUNTER,
    SUBMARINE_MINELAYER,
    SUBMARINE_DIVER, /* rises to fire, then dives again */
    SUBMARINE_WHALE, /* this and the rest are bosses */
    SUBMARINE_SAWBACK,
    SUBMARINE_KRAKEN,
    SUBMARINE_KINDS,
};

enum weapon {
    WEAPON_TORPEDO,
    WEAPON_MINE,
    WEAPON_HOMING,
    WEAPON_FAN,
    WEAPON_RAM,      /* the boss itself comes up through the mark */
    WEAPON_TENTACLE, /* one comes up through each mark */
};

struct submarine {
    struct vessel vessel;
    enum submarine_kind kind;
    int worth;
    int fire_odds;        /* it fires once in so many ticks, on average; 0 for never */
    int slowest, fastest; /* the speeds it may draw when it turns */
    enum weapon weapon;
    int armor;         /* the hits that it can take without sinking */
    int goal_y;        /* the depth that it is making for, or 0 if it keeps its own */
    int warning_ticks; /* before it fires a shot that it has given warning of; otherwise 0 */
    int reload_ticks;  /* before it may fire again */
    int aim_x;         /* where the shot that it has given warning of will surface; 0 if unaimed */
};

/* Depth charges or torpedoes, oldest first. */
struct salvo {
    int count;
    struct shot {
        int x, y;
        bool is_homing;    /* a torpedo that follows the ship, or a charge that seeks a submarine */
        int goal_x, drift; /* it moves sideways towards `goal_x`, by up to `drift` a tick */
        int dx;            /* how far it moved sideways in the last tick */
        bool is_aimed;     /* a torpedo whose goal is marked on the water */
        bool is_rising;    /* a charge that has rebounded from the floor */
        int drop;          /* a charge's number in the game, which twins share */
        bool has_hit;      /* it or its twin has, so it will not count as a miss */
    } shots[MAX_TORPEDOES];
};

enum floater_kind {
    FLOATER_MINE,
    FLOATER_SHIELD, /* this and the rest are pickups */
    FLOATER_RACK,
    FLOATER_SEEKER,
    FLOATER_GOLD,
    FLOATER_KINDS,
};

/* Mines and pickups, which rise to the waterline and float there for a while. Oldest first. */
struct floaters {
    int count;
    struct floater {
        enum floater_kind kind;
        int x, y;
        int ticks_left; /* counts down only at the waterline */
    } list[MAX_FLOATERS];
};

/* What pickups have given the ship. It is all lost with the ship. */
struct powers {
    bool has_shield;   /* it takes one hit in the ship's place */
    int extra_charges; /* that may be in the water at once */
    int seeker_ticks;  /* for so long, new charges steer towards submarines */
    int safe_ticks;    /* for so long nothing harms the ship, whose shield has just broken */
};

/* The boss is submarines[0]. It goes through its states in order, again and again. */
struct boss {
    enum boss_state {
        BOSS_ABSENT,
        BOSS_CRUISING,
        BOSS_WARNING,   /* it has stopped, and the marks show where its attack will surface */
        BOSS_ATTACKING, /* the attack is on its way to the marks */
        BOSS_EXPOSED,   /* it rises with its hatch open: only now do charges harm it */
    } state;
    int state_ticks; /* left in this state */
    int health, full_health;
    int attacks;                      /* made so far */
    bool is_enraged;                  /* in its second phase */
    const struct boss_design *design; /* NULL unless the wave is a boss's */
    int meetings;                     /* before this one */
    enum weapon weapon;
    int mark_count;
    int marks[MAX_BOSS_MARKS]; /* x */
};

/* A stretch of the surface that something is about to come up through. */
struct mark {
    int x, half_width;
    enum weapon weapon;
    int ticks;        /* before it is dangerous there; 0 once it is */
    int stay_ticks;   /* for so long it then stays dangerous */
    bool is_launched; /* the weapon is on its way, and no longer only threatened */
};

/* Items side by side, of which the player takes one. */
struct choice {
    int count; /* 0 while there is none to make */
    int items[MAX_CHOICES];
    int chosen; /* an index into the items */
    int ticks;  /* that it has been up, counted only to CHOICE_DEAF_TO_FIRE_TICKS */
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
        INCIDENT_ARMOR_HIT, /* a submarine or the boss was harmed, but not sunk */
        INCIDENT_DEFLECTED, /* a charge burst harmlessly on the boss */
        INCIDENT_SHOT_DOWN, /* a charge destroyed a mine or a homing torpedo */
        INCIDENT_MINE_EXPIRED,
        INCIDENT_PICKUP,
        INCIDENT_SHIELD_BROKEN,
        INCIDENT_MULTIPLIER, /* a run of hits raised the multiplier to `points` */
        INCIDENT_WARNING,    /* the boss has marked its attack */
        INCIDENT_LAUNCH,     /* the boss, or the submarine in versus, fired */
        INCIDENT_COUNTDOWN,  /* a second of the countdown in versus */
        INCIDENT_BURST,      /* all within BURST_RADIUS is hit */
        INCIDENT_BREACH,     /* a ramming boss, or a tentacle, broke the surface */
        INCIDENT_ENRAGED,    /* the boss began its second phase */
        INCIDENT_UPGRADE,    /* the player took the upgrade in `points` */
        INCIDENT_KINDS,
    } kind;
    int x, y;
    int points;
    enum floater_kind pickup; /* of INCIDENT_PICKUP */
};

enum { MAX_INCIDENTS = 2 * MAX_TORPEDOES };

/* The arcade's progress; all zero under the classic rules. */
struct wave {
    int number;
    int left;         /* submarines yet to be sunk */
    int lull_ticks;   /* before the wave begins */
    int launch_ticks; /* before the next submarine may enter */
    int launched;     /* submarines sent in so far */
    int aim_ticks;    /* since the last aimed shot */
    const char *hint; /* announces what is new in this wave, in at most 38 columns; or NULL */
};

/* A game for two; all zero in the other modes. The submarine is submarines[0]. */
struct versus {
    int round;       /* from 1 */
    int ship_player; /* the other one has the submarine */
    int wins[2];
    int round_winner;    /* of the latest round that was decided */
    int countdown_ticks; /* before the round begins */
    int torpedoes_ready;
    int refill_ticks; /* since the store last gained a torpedo */
    bool wants_rematch[2];
};

struct battle {
    enum battle_mode mode;
    const struct ruleset *rules;
    struct random random;
    struct random offer_random; /* apart, so that a seed's offers do not depend on the fighting */
    int floor[FIELD_WIDTH];

    enum battle_phase phase;
    int attempt;
    int64_t score;
    int lives;
    int ticks;                           /* since the round, a choice or the ending began */
    struct vessel_steering steerings[2]; /* by player */
    enum place place;
    enum sky sky;
    struct wave wave;
    struct versus versus;
    int run;            /* hits since the last miss */
    int best_run, sunk; /* in this game */
    int drops, drops_that_hit;
    int multiplier;    /* of points, earned by the run */
    int respite_ticks; /* before the next round starts by itself; 0 if it does not */
    unsigned upgrades; /* a bit for each that has been taken */
    struct choice choice;
    bool has_won; /* the ending has been reached */

    struct vessel ship;
    struct submarine submarines[MAX_SUBMARINES];
    struct salvo charges, torpedoes;
    struct floaters floaters;
    struct powers powers;
    struct boss boss;

    struct incident incidents[MAX_INCIDENTS]; /* of the last tick */
    int incident_count;
};

uint64_t battle_hash(const struct battle *battle);

/* Whether nothing more will happen until the player starts a round. */
bool battle_is_waiting(const struct battle *battle);

/* Whether the ship is answering its steering. */
bool battle_is_steering(const struct battle *battle);

/* How many more depth charges may be dropped now. */
int battle_charges_ready(const struct battle *battle);

/* The ships that wait their turn. */
int battle_spare_ships(const struct battle *battle);

/* Whether the explosion that decides the round is under way. Input and hits are off meanwhile. */
bool battle_is_decided(const struct battle *battle);

/* Whether the player is being asked to choose, or soon will be. */
bool battle_is_choosing(const struct battle *battle);

/* In hundredths of a unit a tick. */
int battle_charge_speed(const struct battle *battle);
int battle_torpedo_speed(const struct battle *battle);

/* Of a torpedo at this depth. */
int battle_ticks_to_surface(const struct battle *battle, int y);

/* Every place that the player has been warned of. Returns how many. */
int battle_marks(const struct battle *battle, struct mark marks[static MAX_MARKS]);

/* Hit boxes. */
struct rect ship_box(const struct vessel *ship);
struct rect submarine_box(const struct submarine *submarine);
struct rect floater_box(const struct floater *floater);

/* These two do nothing if there is no room for another. */
void salvo_add(struct salvo *salvo, struct shot shot);
void floaters_add(struct floaters *floaters, enum floater_kind kind, int x, int y);

void battle_report(struct battle *battle, struct incident incident);

static inline struct rect box_around(int x, int y, int width, int height)
{
    return (struct rect){x - width / 2, y - height / 2, width, height};
}

/* Whether a burst at (x, y) reaches a box. */
static inline bool burst_reaches(int x, int y, struct rect box)
{
    int dx = x - clamp_int(x, box.x, box.x + box.width);
    int dy = y - clamp_int(y, box.y, box.y + box.height);
    return dx * dx + dy * dy <= BURST_RADIUS * BURST_RADIUS;
}

static inline bool battle_has(const struct battle *battle, enum upgrade upgrade)
{
    return battle->upgrades >> upgrade & 1;
}

static inline bool submarine_is_boss(const struct submarine *submarine)
{
    return submarine->kind >= SUBMARINE_WHALE;
}

static inline bool vessel_is_intact(const struct vessel *vessel)
{
    return vessel->present && !vessel->hit;
}

static inline bool vessel_is_visible(const struct vessel *vessel)
{
    return vessel->present && vessel->blast_ticks < BLAST_VANISH_TICK;
}
