/* The least of the engine that a game needs in order to be seen. */
#include "game_fixture.h"

#include "test.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

void game_fixture_start(struct game_fixture *fixture, const char *game, bool bot_plays,
                        const struct display_mode *mode)
{
    struct error error;
    *fixture = (struct game_fixture){.game = game_find(game, &error), .bot_plays = bot_plays};
    assert_non_null(fixture->game);
    struct game_setup setup = {
        .seed = 1, .rules_version = fixture->game->rules_version, .unattended = bot_plays};
    fixture->model = fixture->game->create(&setup);
    fixture->stage = display_stage(mode);
    fixture->display = display_open(mode, &error);
    if (!fixture->model || !fixture->display ||
        !art_load(&fixture->art, fixture->game->sheets, &(struct pack_source){0}, &error))
        fail_msg("%s", error.message);
}

void game_fixture_frame(struct game_fixture *fixture, struct buffer *out)
{
    const struct game *game = fixture->game;
    static const char KEY_NAMES[32][KEY_NAME_SIZE] = {"Key", "Key", "Key", "Key", "Key",
                                                      "Key", "Key", "Key", "Key", "Key"};
    struct game_window window = {.art = &fixture->art,
                                 .stage = &fixture->stage,
                                 .key_names = KEY_NAMES,
                                 .help_key = "?",
                                 .quit_key = "q"};

    fixture->frames++;
    for (; fixture->ticks * game->tick_us < fixture->frames * SECOND / GAME_FIXTURE_FPS;
         fixture->ticks++) {
        struct actions actions = {0};
        if (fixture->ticks == 0 && game->interpret)
            game->interpret(fixture->model, &window, NULL, &actions);
        if (game->think)
            game->think(fixture->model, fixture->bot_plays, &actions);
        game->step(fixture->model, &actions);
    }
    scene_begin(&fixture->scene, &fixture->stage);
    game->draw(fixture->model, &window, &fixture->scene);
    display_draw(fixture->display, &fixture->scene, out, &(struct error){0});
}

void game_fixture_end(struct game_fixture *fixture)
{
    display_close(fixture->display);
    scene_free(&fixture->scene);
    fixture->game->destroy(fixture->model);
    art_free(&fixture->art);
}
