/* Flying the saucer, and choosing its passenger. */
#include "world.h"

#include <stdlib.h>

enum { TICKS_TO_FLY_A_BODY = 30, LEAVING_HASTE = 5 };

void saucer_call(struct world *world)
{
    int side = random_one_in(&world->random, 2) ? -1 : 1;
    world->saucer = (struct saucer){
        SAUCER_SEARCHING, world->width / 2 + side * (world->width / 2 + world->body_width),
        world->body_height, -side * world->body_width / TICKS_TO_FLY_A_BODY};
}

/* The highest creature that is under the saucer, if it is far enough under; or NOBODY. */
static int find_passenger(const struct world *world)
{
    int found = NOBODY;
    for (int i = 0; i < world->walker_limit; i++) {
        const struct walker *walker = &world->walkers[i];
        if (walker_is_settled(walker) && abs(walker->x - world->saucer.x) < world->body_width / 8 &&
            (found == NOBODY || walker->y < world->walkers[found].y))
            found = i;
    }
    bool is_in_view = abs(world->saucer.x - world->width / 2) < world->width / 3;
    int least_y = world->saucer.y + world->body_height * 3 / 2;
    return found != NOBODY && is_in_view && world->walkers[found].y >= least_y ? found : NOBODY;
}

void saucer_step(struct world *world)
{
    struct saucer *saucer = &world->saucer;
    if (saucer->state == SAUCER_BEAMING) {
        struct walker *passenger = &world->walkers[saucer->passenger];
        if (passenger->y <= saucer->y) {
            walker_lift(world, passenger, WALKER_ABSENT);
            saucer->state = SAUCER_LEAVING;
        }
        return;
    }
    saucer->x += saucer->speed * (saucer->state == SAUCER_LEAVING ? LEAVING_HASTE : 1);
    if (abs(saucer->x - world->width / 2) > world->width / 2 + 2 * world->body_width)
        saucer->state = SAUCER_ABSENT;
    if (saucer->state != SAUCER_SEARCHING || (saucer->passenger = find_passenger(world)) == NOBODY)
        return;
    struct walker *passenger = &world->walkers[saucer->passenger];
    saucer->state = SAUCER_BEAMING;
    saucer->x = passenger->x;
    saucer->beam_bottom = passenger->y;
    walker_lift(world, passenger, WALKER_BEAMED);
}
