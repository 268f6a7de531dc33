/* Chooses which game's demo has the window. */
#include "saver.h"

#include <stdlib.h>

#include "demo.h"
#include "ttycade/core/memory.h"

#define TURN_US (30 * SECOND)

struct saver {
    struct activity activity;
    struct host *host;
    struct settings settings; /* the host's, borrowed, with a seed that moves on each turn */
    struct demo demo;
    bool is_fresh; /* the scene still holds another view's scenery */

    bool rotates;
    const struct game *wanted;
    int64_t turn_ends_us;
};

static const struct game *after(const struct game *game)
{
    const struct game *next = GAMES[settings_game_index(game) + 1];
    return next ? next : GAMES[0];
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

static void saver_event(struct activity *self, const struct event *event, int64_t now_us)
{
    (void)self, (void)event, (void)now_us;
}

static int64_t saver_advance(struct activity *self, int64_t now_us)
{
    struct saver *saver = (struct saver *)self;
    struct host *host = saver->host;
    struct demo *demo = &saver->demo;
    if (now_us >= saver->turn_ends_us)
        saver->wanted = after(demo->match.game);
    const struct game *game = fitting(saver->wanted, &host->stage);
    if (game != demo->match.game || now_us >= saver->turn_ends_us) {
        /* These options have made this game once already, in saver_start(). */
        demo_start(demo, game, &saver->settings, &(struct error){0});
        saver->settings.seed++;
        saver->is_fresh = true;
        saver->turn_ends_us = saver->rotates ? now_us + TURN_US : NEVER;
    }

    demo_fit(demo, host, host->stage.columns, host->stage.rows);
    int64_t next_us = demo_advance(demo, now_us);
    host->sounds |= demo->sounds;
    host->music = demo->match.status.music;
    demo->sounds = 0;
    return next_us;
}

static void saver_draw(struct activity *self, struct scene *scene)
{
    struct saver *saver = (struct saver *)self;
    if (saver->is_fresh)
        scene_forget_scenery(scene);
    saver->is_fresh = false;
    demo_draw(&saver->demo, scene);
}

static void saver_end(struct activity *self)
{
    struct saver *saver = (struct saver *)self;
    saver->host->music = false;
    demo_free(&saver->demo);
    free(saver);
}

struct activity *saver_start(struct host *host, const struct game *game, struct error *error)
{
    struct saver *saver = memory_new(1, sizeof *saver);
    saver->activity = (struct activity){saver_event, saver_advance, saver_draw, saver_end};
    saver->host = host;
    saver->settings = *host->settings;
    saver->settings.seed = settings_seed(host->settings);
    saver->settings.has_seed = true;
    saver->settings.daily = false;
    saver->rotates = !game;
    saver->wanted = game ? game : GAMES[0];
    saver->turn_ends_us = NEVER;
    for (const struct game *const *each = GAMES; *each; each++) {
        if (!demo_start(&saver->demo, *each, &saver->settings, error)) {
            saver_end(&saver->activity);
            return NULL;
        }
    }
    demo_free(&saver->demo);
    host->min_columns = host->min_rows = 0;
    return &saver->activity;
}
