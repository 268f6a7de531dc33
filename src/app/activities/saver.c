/* Chooses which game's demo has the window. */
#include "saver.h"

#include <stdlib.h>

#include "demo.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

#define TURN_US (30 * SECOND)

/* For which a backdrop is shown as it is, before anything falls on it. */
#define STILL_US (500 * MILLISECOND)

enum { USUAL_FPS = 30 };

struct saver {
    struct activity activity;
    struct demo demo;
    uint64_t seed; /* moves on each turn */
    bool rotates;
    const struct game *wanted;
    int64_t begins_us, turn_ends_us;
};

/* The games, then the saver's own scenes, and round again. */
static const struct game *after(const struct game *game)
{
    const struct game *const *list = game_index(game) >= 0 ? GAMES : SAVER_SCENES;
    const struct game *const *next = list;
    while (*next++ != game)
        continue;
    if (*next)
        return *next;
    return list == GAMES && SAVER_SCENES[0] ? SAVER_SCENES[0] : GAMES[0];
}

/* The first game from this one on that the stage has room for, or else this one. */
static const struct game *fitting(const struct game *first, const struct stage *stage)
{
    const struct game *game = first;
    while (stage->columns < game->min_columns || stage->rows < game->min_rows) {
        game = after(game);
        if (game == first)
            break;
    }
    return game;
}

const struct game *saver_find(const char *name, struct error *error)
{
    struct guess guess = {.typed = name};
    for (const struct game *const *scene = SAVER_SCENES; *scene; scene++) {
        if (text_is((*scene)->name, name))
            return *scene;
        guess_offer(&guess, (*scene)->name);
    }
    const struct game *game = game_find(name, error);
    if (!game && guess_is_close(&guess))
        error_set(error, "there is no game '%s'; did you mean %s?", name, guess.best);
    return game;
}

const char *saver_backdrop(const struct settings *settings, const struct game *game)
{
    int index = game ? option_index(game->options, "backdrop") : -1;
    return index >= 0 ? settings_setup(settings, game).values[index].text : NULL;
}

static struct result saver_event(UNUSED struct activity *self,
                                 UNUSED const struct environment *environment,
                                 UNUSED const struct event *event)
{
    return (struct result){REQUEST_PASS};
}

static struct result saver_advance(struct activity *self, const struct environment *environment)
{
    struct saver *saver = (struct saver *)self;
    struct demo *demo = &saver->demo;
    bool is_turn_over = environment->now_us >= saver->turn_ends_us;
    if (is_turn_over)
        saver->wanted = after(demo->match.game);
    const struct game *game = fitting(saver->wanted, &environment->stage);
    if (game != demo->match.game || is_turn_over) {
        struct game_setup setup = settings_setup(environment->settings, game);
        for (int i = 0; i < GAME_MAX_OPTIONS; i++)
            setup.values[i] = setup.values[i].is_given ? setup.values[i] : game->saver_values[i];
        setup.seed = saver->seed++;
        demo_start(demo, game, setup);
        saver->begins_us =
            environment->now_us + (saver_backdrop(environment->settings, game) ? STILL_US : 0);
        saver->turn_ends_us = saver->rotates ? environment->now_us + TURN_US : NEVER;
        return (struct result){REQUEST_NEW_SCENE};
    }
    demo_fit(demo, environment, environment->stage.columns, environment->stage.rows);
    if (environment->now_us < saver->begins_us)
        return (struct result){.next_us = saver->begins_us};
    struct result result = demo_advance(demo, environment->now_us);

    /* A saver runs for hours, so it spares frames, unless more than the usual were asked for. */
    if (game->saver_ticks_a_frame > 1 && !stage_has_pixels(&environment->stage) &&
        environment->settings->fps <= USUAL_FPS)
        result.next_us += (game->saver_ticks_a_frame - 1) * game->tick_us;
    return result;
}

static void saver_draw(struct activity *self, const struct environment *environment,
                       struct scene *scene)
{
    demo_draw(&((struct saver *)self)->demo, environment, scene);
}

static void saver_end(struct activity *self, UNUSED const struct environment *environment,
                      UNUSED struct report *report)
{
    demo_free(&((struct saver *)self)->demo);
    free(self);
}

struct activity *saver_start(const struct settings *settings, const struct game *game)
{
    struct saver *saver = memory_new(1, sizeof *saver);
    *saver = (struct saver){
        .activity = {saver_event, saver_advance, saver_draw, saver_end},
        .seed = settings_seed(settings),
        .rotates = !game,
        .wanted = game ? game : GAMES[0],
        .turn_ends_us = NEVER,
    };
    return &saver->activity;
}
