/* The least of the engine that a game needs in order to be seen. */
#include "screening.h"

#include "test.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

void screening_start(struct screening *screening, const char *game, bool bot_plays,
                     const struct display_mode *mode)
{
    struct error error;
    *screening = (struct screening){.game = game_find(game, &error), .bot_plays = bot_plays};
    assert_non_null(screening->game);
    struct game_setup setup = {
        .seed = 1, .rules_version = screening->game->rules_version, .unattended = bot_plays};
    screening->model = screening->game->create(&setup, &error);
    screening->stage = display_stage(mode);
    screening->display = display_open(mode, &error);
    if (!screening->model || !screening->display ||
        !art_load(&screening->art, screening->game->sheets, &(struct pack_source){0}, &error))
        fail_msg("%s", error.message);
}

void screening_frame(struct screening *screening, struct buffer *out)
{
    const struct game *game = screening->game;
    const char *key_names[32];
    for (size_t verb = 0; verb < COUNT_OF(key_names); verb++)
        key_names[verb] = "Key";
    struct game_window window = {.art = &screening->art,
                                 .stage = &screening->stage,
                                 .key_names = key_names,
                                 .help_key = "?",
                                 .quit_key = "q"};

    screening->frames++;
    for (; screening->ticks * game->tick_us < screening->frames * SECOND / SCREENING_FPS;
         screening->ticks++) {
        struct actions actions = {0};
        if (screening->ticks == 0 && game->interpret)
            game->interpret(screening->model, &window, NULL, &actions);
        if (game->think)
            game->think(screening->model, screening->bot_plays, &actions);
        game->step(screening->model, &actions);
    }
    scene_begin(&screening->scene, &screening->stage);
    game->draw(screening->model, &window, &screening->scene);
    display_draw(screening->display, &screening->scene, out, &(struct error){0});
}

void screening_end(struct screening *screening)
{
    display_close(screening->display);
    scene_free(&screening->scene);
    screening->game->destroy(screening->model);
    art_free(&screening->art);
}
