/* What a downpour puts on the screen, and what it keeps in a replay. */
#include "rain_fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/rain/view.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/match/match.h"

enum { TICKS_A_SECOND = 33, TICKS_A_MINUTE = 2000 };

static struct game_setup downpour(const char *backdrop)
{
    struct game_setup setup = with_option("style", "downpour");
    setup.values[option_index(RAIN.options, "backdrop")] =
        (struct option_value){backdrop != NULL, .text = backdrop};
    setup.unattended = true;
    return setup;
}

static size_t dot_count(const struct fixture *fixture)
{
    return (size_t)fixture->stage.width * (size_t)fixture->stage.height;
}

TEST(every_creature_has_its_moves_in_every_size_and_look)
{
    static const char *const MOVES[] = {"walk", "fall", "land", "doze"};
    struct art art = {0};
    int creatures = 0;
    assert_true(art_load(&art, RAIN.sheets, NULL, &(struct error){0}));
    for (const struct sprite *resting = art.own.sprites; resting < art.own.sprites + art.own.count;
         resting++) {
        if (!sprite_animation(resting, "idle"))
            continue;
        char name[2 * SPRITE_NAME_SIZE];
        snprintf(name, sizeof name, "%s-moves", resting->name);
        const struct sprite *moving = sheet_find(&art.own, name);
        assert_non_null(moving);
        assert_int_equal(moving->drawing_count, resting->drawing_count);
        for (size_t i = 0; i < COUNT_OF(MOVES); i++)
            assert_non_null(sprite_animation(moving, MOVES[i]));
        creatures++;
    }
    assert_int_equal(creatures, 2 * 14); /* each is drawn again for sextants */
    art_free(&art);
}

TEST(no_three_seconds_of_ten_minutes_end_as_they_began)
{
    const struct stage stages[] = {ascii_stage(80, 24), stage_of_cells(80, 24),
                                   stage_of_sextants(80, 24), stage_of_pixels(80, 23, 10, 20)};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        struct fixture fixture;
        fixture_open(&fixture, stages[i], downpour(NULL), NULL);
        uint32_t *before = memory_new(dot_count(&fixture), sizeof *before);
        for (int sample = 0; sample < 200; sample++) {
            play(&fixture, 3 * TICKS_A_SECOND);
            size_t changed = 0;
            for (size_t dot = 0; dot < dot_count(&fixture); dot++)
                changed += before[dot] != fixture.canvas.dots[dot];
            assert_true(changed > dot_count(&fixture) / 100);
            memcpy(before, fixture.canvas.dots, dot_count(&fixture) * sizeof *before);
        }
        free(before);
        fixture_close(&fixture);
    }
}

TEST(nothing_bright_stays_in_one_place_for_six_minutes)
{
    enum { BRIGHT = 96, SAMPLES = 24 };
    struct stage few_colors = stage_of_cells(80, 24);
    few_colors.depth = DEPTH_256;
    const struct stage stages[] = {few_colors, stage_of_pixels(80, 23, 10, 20)};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        struct fixture fixture;
        fixture_open(&fixture, stages[i], downpour(NULL), NULL);
        for (int day = 0; day < 4; day++) {
            uint8_t *times_bright = memory_new(dot_count(&fixture), 1);
            for (int sample = 0; sample < SAMPLES; sample++) {
                play(&fixture, 6 * TICKS_A_MINUTE / SAMPLES);
                for (size_t dot = 0; dot < dot_count(&fixture); dot++)
                    times_bright[dot] += rgb_brightness(fixture.canvas.dots[dot]) >= BRIGHT;
            }
            assert_null(memchr(times_bright, SAMPLES, dot_count(&fixture)));
            free(times_bright);
        }
        fixture_close(&fixture);
    }
}

/* Whether a pack's creature shows this text within a minute. */
static bool pack_shows(const char *sheet, const char *text)
{
    struct fixture fixture;
    bool is_shown = false;
    write_text("pack.sheet", sheet);
    fixture_open(&fixture, ascii_stage(60, 12), downpour("$"), "pack.sheet");
    for (int tick = 0; tick < TICKS_A_MINUTE && !is_shown; tick += 3) {
        play(&fixture, 3);
        is_shown = strstr(screen_text(&fixture), text);
    }
    fixture_close(&fixture);
    return is_shown;
}

TEST(a_pack_walks_with_its_own_frames)
{
    const char *sheet = "sheet 1\nsprite a\nanimation idle 0:100\nanimation walk 1:100\n"
                        "ascii 4x1\nfacing right\n|rest|walk|\n";
    assert_true(pack_shows(sheet, "walk") && pack_shows(sheet, "klaw"));
}

/* Checks how a lone creature looks each time that it has taken a step. */
static void assert_walks_as(struct game_setup setup, const char *leftwards, const char *rightwards)
{
    write_text("one.sheet", "sheet 1\nsprite a\nascii 4x1\n|<==x|\n");
    struct fixture fixture;
    fixture_open(&fixture, ascii_stage(12, 5), setup, "one.sheet");
    int steps[2] = {0};
    struct rect before = {0};
    for (int tick = 0; tick < 2 * TICKS_A_MINUTE; tick++) {
        play(&fixture, 1);
        const struct scene_layer *layer = &fixture.scene.layers[LAYER_SPRITES];
        struct rect now = layer->count == 1 ? layer->items[0].area : (struct rect){0};
        if (now.width && before.width && abs(now.x - before.x) == 1) {
            assert_memory_equal(layer->items[0].sprite.image->glyphs,
                                now.x < before.x ? leftwards : rightwards, 4);
            steps[now.x > before.x]++;
        }
        before = now;
    }
    assert_true(steps[0] > 0 && steps[1] > 0);
    fixture_close(&fixture);
}

TEST(a_sprite_with_one_facing_is_mirrored_to_face_the_way_it_walks)
{
    struct game_setup setup = downpour(NULL);
    assert_walks_as(setup, "<==x", "x==>");
    assert_true(game_set_option(&RAIN, &setup, "drawn-facing", "right", &(struct error){0}));
    assert_walks_as(setup, "x==>", "<==x");
}

TEST(a_replay_with_small_bodies_draws_a_large_pack_small)
{
    struct buffer sheet = {0};
    buffer_add_text(&sheet, "sheet 1\ncolor x ff0000\nsprite a\npixels 32x32\n");
    for (int row = 0; row < 32; row++)
        buffer_add_text(&sheet, "|xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx|\n");
    write_text("large.sheet", sheet.bytes);
    buffer_free(&sheet);
    struct game_setup setup = downpour(NULL);
    struct fixture fixture;
    fixture_open(&fixture, stage_of_cells(80, 24), setup, "large.sheet");
    for (int side = 32; side >= 16; side -= 16) {
        RAIN.destroy(fixture.game);
        fixture.game = RAIN.create(&setup);
        struct actions actions = {0};
        actions_add(&actions, game_verb(&RAIN, "window"), 80, 24);
        actions_add(&actions, game_verb(&RAIN, "body"), side * 256, side * 128);
        actions_add(&actions, game_verb(&RAIN, "line"), 0, 0);
        RAIN.step(fixture.game, &actions);
        play(&fixture, 3);
        assert_int_equal(fixture.scene.layers[LAYER_EFFECTS].items[0].area.height, side);
    }
    fixture_close(&fixture);
}

TEST(without_scenery_they_walk_along_the_foot_of_the_terminals_own_background)
{
    struct game_setup setup = downpour(NULL);
    assert_true(game_set_option(&RAIN, &setup, "scenery", "off", &(struct error){0}));
    struct fixture fixture;
    fixture_open(&fixture, stage_of_cells(80, 24), setup, NULL);
    play(&fixture, 10 * TICKS_A_SECOND);
    for (size_t i = 0; i < dot_count(&fixture); i++)
        assert_true(fixture.canvas.scenery_dots[i] & RGB_NONE);
    const struct scene_layer *layer = &fixture.scene.layers[LAYER_SPRITES];
    int lowest = 0;
    for (size_t i = 0; i < layer->count; i++)
        lowest = max_int(lowest, layer->items[i].area.y + layer->items[i].area.height);
    assert_int_equal(lowest, fixture.stage.height);
    fixture_close(&fixture);
}

TEST(they_stand_on_words_and_coloured_bars_but_not_on_upright_borders)
{
    text_use_utf8();
    struct stage stage = stage_of_cells(20, 4);
    struct rect lines[4];
    const struct rect expected[] = {{0, 0, 5, 1}, {0, 2, 20, 1}};
    const char *text = "ab cd  │\n       │\n\033[42m\033[K\n\033[K";
    assert_int_equal(backdrop_find_lines(text, &stage, lines, 4), 2);
    assert_memory_equal(lines, expected, sizeof expected);
}

TEST(a_replay_is_exact_without_the_backdrop_and_holds_none_of_its_text)
{
    struct buffer page = {0};
    for (int row = 0; row < 24; row++)
        buffer_format(&page, "%*s\n", row % 3 ? 10 + row * 2 : 0,
                      row % 3 ? "secret     words" : "");
    struct game_setup setup = downpour(page.bytes);
    struct fixture fixture;
    fixture_open(&fixture, stage_of_cells(80, 24), setup, NULL);
    struct match match;
    match_start(&match, &RAIN, &setup);
    match.is_logging = true;
    for (int tick = 0; tick < 600; tick++) {
        struct actions actions = {0};
        struct event click = {EVENT_MOUSE, .mouse = {MOUSE_PRESS, 20, 3}};
        if (tick % 300 == 0)
            RAIN.interpret(match.state, &fixture.window, tick ? &click : NULL, &actions);
        RAIN.think(match.state, 0, &actions);
        match_step(&match, &actions);
    }
    struct error error;
    assert_true(match_save(&match, "rain.replay", &error));
    assert_string_equal(run("grep -c ' line ' rain.replay").out, "32\n");
    assert_string_equal(run("grep -e secret -e ' drop ' rain.replay").out, "300 drop 20 3\n");

    struct match again;
    assert_true(match_load(&again, "rain.replay", &error) && match_seek(&again, 600, &error));
    assert_int_equal(RAIN.hash(again.state), RAIN.hash(match.state));
    match_free(&again);
    match_free(&match);
    fixture_close(&fixture);
    buffer_free(&page);
}

TEST(a_copy_goes_on_as_the_original_would_have)
{
    struct fixture fixture;
    fixture_open(&fixture, stage_of_sextants(80, 24), downpour(NULL), NULL);
    play(&fixture, 200);
    void *copy = RAIN.copy(fixture.game);
    play(&fixture, 200);
    uint64_t hash = RAIN.hash(fixture.game);
    RAIN.destroy(fixture.game);
    fixture.game = copy;
    play(&fixture, 200);
    assert_int_equal(RAIN.hash(fixture.game), hash);
    fixture_close(&fixture);
}

TEST(the_speed_changes_only_the_pace)
{
    static const struct {
        const char *speed;
        int ticks;
    } RUNS[] = {{"5", 302}, {"2", 604}, {"10", 100}}; /* after the tick that gives the window */
    uint64_t hashes[COUNT_OF(RUNS)];
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        struct game_setup setup = downpour(NULL);
        assert_true(game_set_option(&RAIN, &setup, "speed", RUNS[i].speed, &(struct error){0}));
        struct fixture fixture;
        fixture_open(&fixture, stage_of_cells(80, 24), setup, NULL);
        play(&fixture, RUNS[i].ticks);
        hashes[i] = RAIN.hash(fixture.game);
        assert_int_equal(hashes[i], hashes[0]);
        fixture_close(&fixture);
    }
}

TEST(it_can_be_drawn_in_any_window_whatever_window_it_was_made_for)
{
    const struct stage stages[] = {ascii_stage(1, 1),         stage_of_cells(10, 5),
                                   stage_of_sextants(10, 60), stage_of_pixels(3, 2, 7, 15),
                                   ascii_stage(300, 5),       stage_of_cells(160, 46)};
    struct fixture fixture;
    fixture_open(&fixture, stages[0], downpour(NULL), NULL);
    for (size_t made = 0; made < COUNT_OF(stages); made++) {
        resize(&fixture, stages[made]);
        for (size_t shown = 0; shown < COUNT_OF(stages); shown++) {
            fixture.stage = stages[shown];
            play(&fixture, 200);
        }
        assert_true(fixture.scene.layers[LAYER_FAR].count > 0);
    }
    fixture_close(&fixture);
}
