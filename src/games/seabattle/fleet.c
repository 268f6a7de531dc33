/* The submarines' figures, and the arcade's waves. */
#include "fleet.h"

enum {
    CLASSIC_SHALLOWEST = 241,
    CLASSIC_DEEPEST = 320,
    CLASSIC_ENTRY_SLOWEST = 2,
    CLASSIC_ENTRY_FASTEST = 6,

    WAVE_BASE_SIZE = 6,
    WAVE_BASE_CROWD = 3,
    WAVES_A_NEWCOMER = 2, /* then one more submarine at a time */
    WAVES_A_SPEED_UP = 4,
    TOP_SPEED_UP = 2,
    LULL_TICKS = 120,
    LAUNCH_TICKS = 45,
    BASE_AGGRESSION = 1, /* a wave fires in proportion to its number plus this */
    SHORTEST_ODDS = 10,
};

static const struct submarine CLASSIC = {
    .kind = SUBMARINE_PATROL, .worth = 100, .fire_odds = 15, .slowest = 1, .fastest = 3};

static const struct {
    int width, height;
} HULLS[SUBMARINE_KINDS] = {
    [SUBMARINE_PATROL] = {97, 24},
    [SUBMARINE_SCOUT] = {65, 18},
    [SUBMARINE_HUNTER] = {125, 28},
    [SUBMARINE_MINELAYER] = {105, 28},
    [SUBMARINE_DIVER] = {77, 22},
    [SUBMARINE_BOSS] = {221, 48},
};

/* In the arcade each submarine has a depth to itself. The shallow ones seldom fire, because their
 * torpedoes leave little time to dodge. These are the figures of the first wave. */
static const struct submarine LANES[MAX_SUBMARINES] = {
    {{.y = 222}, SUBMARINE_SCOUT, .worth = 50, .fire_odds = 700, .slowest = 2, .fastest = 3},
    {{.y = 252}, SUBMARINE_PATROL, .worth = 100, .fire_odds = 300, .slowest = 1, .fastest = 2},
    {{.y = 282}, SUBMARINE_SCOUT, .worth = 150, .fire_odds = 300, .slowest = 2, .fastest = 3},
    {{.y = 312}, SUBMARINE_PATROL, .worth = 200, .fire_odds = 200, .slowest = 1, .fastest = 2},
    {{.y = 346}, SUBMARINE_HUNTER, .worth = 300, .fire_odds = 120, .slowest = 1, .fastest = 1},
};

struct rect submarine_box(const struct submarine *submarine)
{
    int width = HULLS[submarine->kind].width;
    int height = HULLS[submarine->kind].height;
    return (struct rect){submarine->vessel.x - width / 2, submarine->vessel.y - height / 2, width,
                         height};
}

void submarine_sail(struct submarine *submarine, struct random *random)
{
    struct vessel *vessel = &submarine->vessel;
    vessel->x += vessel->facing * vessel->speed;
    int beyond = vessel->facing < 0 ? -vessel->x : vessel->x - FIELD_WIDTH;
    if (beyond >= TURNING_ROOM) {
        vessel->facing = -vessel->facing;
        vessel->speed = random_between(random, submarine->slowest, submarine->fastest);
    }
}

/* Puts a submarine just out of sight on either side, heading in. */
static void enter(struct submarine *submarine, struct random *random, int slowest, int fastest)
{
    struct vessel *vessel = &submarine->vessel;
    int reach = HULLS[submarine->kind].width / 2 + 1;
    vessel->present = true;
    vessel->facing = random_one_in(random, 2) ? -1 : 1;
    vessel->x = vessel->facing > 0 ? -reach : FIELD_WIDTH + reach;
    vessel->speed = random_between(random, slowest, fastest);
}

void fleet_launch_classic(struct battle *battle)
{
    struct submarine *submarine = &battle->submarines[0];
    *submarine = CLASSIC;
    submarine->vessel.y = random_between(&battle->random, CLASSIC_SHALLOWEST, CLASSIC_DEEPEST);
    enter(submarine, &battle->random, CLASSIC_ENTRY_SLOWEST, CLASSIC_ENTRY_FASTEST);
}

struct wave fleet_wave(int number)
{
    return (struct wave){
        .number = number, .left = WAVE_BASE_SIZE + number, .lull_ticks = LULL_TICKS};
}

static void launch_in_free_lane(struct battle *battle)
{
    int lane = random_between(&battle->random, 0, MAX_SUBMARINES - 1);
    while (battle->submarines[lane].vessel.present)
        lane = (lane + 1) % MAX_SUBMARINES;

    int number = battle->wave.number;
    struct submarine *submarine = &battle->submarines[lane];
    *submarine = LANES[lane];
    submarine->fastest += min_int(number / WAVES_A_SPEED_UP, TOP_SPEED_UP);
    submarine->fire_odds = max_int(SHORTEST_ODDS, submarine->fire_odds * (BASE_AGGRESSION + 1) /
                                                      (BASE_AGGRESSION + number));
    enter(submarine, &battle->random, submarine->slowest, submarine->fastest);
}

void fleet_step_wave(struct battle *battle)
{
    struct wave *wave = &battle->wave;
    if (wave->lull_ticks > 0) {
        wave->lull_ticks--;
        return;
    }
    int present = 0;
    for (int lane = 0; lane < MAX_SUBMARINES; lane++)
        present += battle->submarines[lane].vessel.present;
    int crowd = min_int(MAX_SUBMARINES, WAVE_BASE_CROWD + (wave->number - 1) / WAVES_A_NEWCOMER);

    if (wave->left == 0 && present == 0) {
        *wave = fleet_wave(wave->number + 1);
        battle_report(battle, (struct incident){INCIDENT_VICTORY});
    } else if (wave->launch_ticks > 0) {
        wave->launch_ticks--;
    } else if (present < min_int(crowd, wave->left)) {
        launch_in_free_lane(battle);
        wave->launch_ticks = LAUNCH_TICKS;
    }
}
