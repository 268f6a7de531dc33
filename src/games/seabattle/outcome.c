/* The headline, the figures and the grade to share. */
#include "rules.h"

#include <stdio.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/text.h"

/* A square for each wave up to the ending, act by act; a boss that was sunk is a star. */
static void add_waves(struct buffer *text, const struct battle *battle, int cleared)
{
    for (int wave = 1; wave <= battle->rules->last_wave; wave++) {
        bool is_boss = wave % WAVES_AN_ACT == 0;
        buffer_add_text(text, wave > cleared + 1             ? "⬛"
                              : wave <= cleared              ? is_boss ? "⭐" : "🟦"
                              : battle->phase == BATTLE_OVER ? "💥"
                                                             : "🚢");
        if (is_boss)
            buffer_add_text(text, wave < battle->rules->last_wave ? " " : "\n");
    }
}

struct game_outcome battle_outcome(const struct battle *battle)
{
    int wave = battle->wave.number;
    int last_wave = battle->rules->last_wave;
    int cleared =
        wave - 1 + battle_is_choosing(battle) + (battle->phase == BATTLE_OVER && battle->lives > 0);
    int accuracy = battle->drops_that_hit * 100 / max_int(1, battle->drops);
    struct game_outcome outcome = {
        .kind = battle->has_won                   ? OUTCOME_TRIUMPH
                : cleared > 0 || battle->sunk > 0 ? OUTCOME_PLAIN
                                                  : OUTCOME_LOST,
        .stars = min_int(cleared, last_wave) / WAVES_AN_ACT,
        .most_stars = last_wave / WAVES_AN_ACT,
        .figures = {{"Submarines sunk"}, {"Accuracy"}, {"Best run of hits"}},
    };
    snprintf(outcome.figures[0].value, sizeof outcome.figures[0].value, "%d", battle->sunk);
    snprintf(outcome.figures[1].value, sizeof outcome.figures[1].value, "%d%%", accuracy);
    snprintf(outcome.figures[2].value, sizeof outcome.figures[2].value, "%d", battle->best_run);

    struct buffer grade = {0};
    add_waves(&grade, battle, cleared);
    if (battle->has_won && wave > last_wave) {
        snprintf(outcome.headline, sizeof outcome.headline, "Sailed on to wave %d", wave);
        buffer_format(&grade, "Victory, and on to wave %d", wave);
    } else if (battle->has_won) {
        snprintf(outcome.headline, sizeof outcome.headline, "Home with %d ship%s", battle->lives,
                 text_plural(battle->lives, "s"));
        buffer_add_text(&grade, "Victory");
    } else if (wave > 0) {
        snprintf(outcome.headline, sizeof outcome.headline, "Sunk in wave %d", wave);
        buffer_format(&grade, "Wave %d", wave);
    } else {
        snprintf(outcome.headline, sizeof outcome.headline, "Out of ships");
        buffer_format(&grade, "%d sunk", battle->sunk);
    }
    snprintf(outcome.grade, sizeof outcome.grade, "%s, accuracy %d%%, best run of hits %d\n",
             grade.bytes, accuracy, battle->best_run);
    buffer_free(&grade);
    return outcome;
}
