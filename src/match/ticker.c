/* The tick loop. */
#include "ttycade/match/ticker.h"

unsigned ticker_run(struct ticker *ticker, const struct match *match,
                    const struct action_source *source, void *self, int64_t now_us)
{
    unsigned sounds = 0;
    if (ticker->next_us == NEVER)
        ticker->next_us = now_us;
    while (source->is_ready(self)) {
        if (ticker->next_us > now_us)
            return sounds;
        source->step(self, ticker->next_us);
        sounds |= match->status.sounds;
        ticker->next_us += match->game->tick_us * 100 / ticker->speed_percent;
    }
    ticker->next_us = NEVER;
    return sounds;
}
