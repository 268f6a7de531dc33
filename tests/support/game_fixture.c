/* Adds a display to a virtual host. */
#include "game_fixture.h"

struct game_fixture game_fixture_new(const struct display_mode *mode)
{
    struct error error;
    struct game_fixture fixture = {virtual_new(display_stage(mode)), display_open(mode, &error)};
    if (!fixture.display)
        fail_msg("%s", error.message);
    fixture.host->has_store = false;
    fixture.host->settings.seed = 1;
    return fixture;
}

struct game_fixture game_fixture_start(const char *game, bool bot_plays,
                                       const struct display_mode *mode)
{
    struct game_fixture fixture = game_fixture_new(mode);
    fixture.host->settings.bot = bot_plays;
    if (game)
        virtual_play(fixture.host, game);
    else
        virtual_launch(fixture.host);
    return fixture;
}

static const struct buffer *draw(struct game_fixture *fixture)
{
    struct error error;
    buffer_clear(&fixture->bytes);
    if (!display_draw(fixture->display, host_draw(&fixture->host->host), &fixture->bytes, &error))
        fail_msg("%s", error.message);
    return &fixture->bytes;
}

const struct buffer *game_fixture_frame(struct game_fixture *fixture)
{
    virtual_wait(fixture->host, SECOND / GAME_FIXTURE_FPS);
    return draw(fixture);
}

const struct buffer *game_fixture_jump(struct game_fixture *fixture, int64_t span_us)
{
    fixture->host->host.environment.now_us += span_us;
    host_advance(&fixture->host->host);
    return draw(fixture);
}

void game_fixture_end(struct game_fixture *fixture)
{
    virtual_free(fixture->host);
    display_close(fixture->display);
    buffer_free(&fixture->bytes);
}
