/* The rain as the engine drives it, and what it puts on the screen. */
#include "rain_fixture.h"

#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/render/grid.h"

/* Checks that a full house is so many creatures, wholly in view, with none on top of another. */
static void assert_crowd(struct stage stage, struct game_setup setup, const char *pack, int count)
{
    struct fixture fixture;
    fixture_open(&fixture, stage, setup, pack);
    play(&fixture, 8000);
    assert_int_equal(RAIN.status(fixture.game).facts[0].value, count);
    const struct scene_layer *layer = &fixture.scene.layers[LAYER_SPRITES];
    assert_int_equal(layer->count, count);
    for (size_t i = 0; i < layer->count; i++) {
        struct rect area = layer->items[i].area;
        struct rect seen = rect_intersect(area, (struct rect){0, 0, stage.width, stage.height});
        assert_memory_equal(&seen, &area, sizeof area);
        for (size_t j = 0; j < i; j++)
            assert_true(rect_is_empty(rect_intersect(area, layer->items[j].area)));
    }
    assert_int_equal(fixture.scene.layers[LAYER_FAR].count + fixture.scene.layers[LAYER_NEAR].count,
                     0);
    fixture_close(&fixture);
}

TEST(every_window_holds_a_crowd_on_the_terminals_own_background)
{
    struct game_setup plain = {.seed = 1};
    assert_crowd(stage_of_cells(10, 5), plain, NULL, 1);
    assert_crowd(stage_of_cells(80, 24), plain, NULL, 7 * 4);
    assert_crowd(ascii_stage(80, 24), plain, NULL, 7 * 4);
    assert_crowd(stage_of_cells(200, 56), plain, NULL, 6 * 3);
    assert_crowd(stage_of_cells(160, 46), plain, NULL, 7 * 4);
    assert_crowd(stage_of_sextants(80, 24), plain, NULL, 7 * 4);
    assert_crowd(stage_of_sextants(200, 56), plain, NULL, 8 * 5);
    assert_crowd(stage_of_cells(320, 80), plain, NULL, 9 * 5);
    assert_crowd(stage_of_pixels(80, 23, 10, 20), plain, NULL, 12 * 7);
    assert_crowd(ascii_stage(440, 160), plain, NULL, 1000);
}

TEST(the_slot_option_overrides_the_window)
{
    assert_crowd(stage_of_cells(200, 56), with_option("slot", "10"), NULL, 18 * 9);
    assert_crowd(stage_of_cells(320, 80), with_option("slot", "10"), NULL, 29 * 13);
    struct error error;
    assert_false(game_set_option(&RAIN, &(struct game_setup){0}, "slot", "huge", &error));
    assert_contains(error.message, "from 8 to 128");
}

TEST(a_pack_replaces_the_creatures_and_gets_slots_in_which_it_can_be_recognised)
{
    struct buffer sprite = {0};
    for (int row = 0; row < 20; row++) {
        for (int column = 0; column < 40; column++)
            buffer_format(&sprite, "\033[38;5;%dm█", 20 + row + column);
        buffer_add_text(&sprite, "\n");
    }
    write_text("pack/square", sprite.bytes);
    buffer_free(&sprite);
    struct game_setup plain = {.seed = 1};
    assert_crowd(stage_of_cells(80, 24), plain, "pack", 2);
    assert_crowd(stage_of_cells(40, 16), plain, "pack", 2 * 2);
    assert_crowd(ascii_stage(80, 24), plain, "pack", 4 * 3);
    assert_crowd(stage_of_cells(200, 56), plain, "pack", 6 * 3);
}

TEST(a_pack_may_redraw_the_gummi_without_it_falling)
{
    write_text("gummi.sheet", "sheet 1\nsprite gummi\nascii 5x1\n|SWEET|\n");
    assert_crowd(ascii_stage(80, 24), (struct game_setup){0}, "gummi.sheet", 7 * 4);
    struct fixture fixture;
    fixture_open(&fixture, ascii_stage(80, 24), with_option("gummi", "true"), "gummi.sheet");
    play(&fixture, 1);
    assert_contains(screen_text(&fixture), "SWEET");
    fixture_close(&fixture);
}

static int changed_cells_a_frame(struct stage stage)
{
    enum { FRAMES = 400 };
    struct fixture fixture;
    struct grid grid = {0};
    size_t count = (size_t)stage.columns * stage.rows;
    struct cell *before = memory_new(count, sizeof *before);
    int changed = 0;
    fixture_open(&fixture, stage, (struct game_setup){.seed = 1}, NULL);
    for (int frame = -1; frame < FRAMES; frame++) {
        play(&fixture, frame < 0 ? 200 : 1);
        grid_update(&grid, &fixture.canvas, DEPTH_256, RGB_NONE);
        for (size_t i = 0; frame >= 0 && i < count; i++)
            changed += memcmp(&before[i], &grid.cells[i], sizeof *before) != 0;
        memcpy(before, grid.cells, count * sizeof *before);
    }
    free(before);
    grid_free(&grid);
    fixture_close(&fixture);
    return changed / FRAMES;
}

TEST(a_full_house_changes_few_cells_and_fewer_on_a_slow_link)
{
    struct stage stage = stage_of_cells(80, 24);
    int usual = changed_cells_a_frame(stage);
    assert_in_range(usual, 4, 24);
    assert_in_range(changed_cells_a_frame(ascii_stage(80, 24)), 4, 24);
    stage.slow_link = true;
    assert_in_range(changed_cells_a_frame(stage), 1, usual / 3);
}

static struct event click_at(int column, int row)
{
    return (struct event){EVENT_MOUSE, .mouse = {MOUSE_PRESS, column, row}};
}

TEST(only_a_click_on_the_gummi_starts_the_rain_and_asks_for_sound)
{
    const struct stage stages[] = {stage_of_cells(80, 24), ascii_stage(80, 24),
                                   stage_of_pixels(80, 23, 10, 20)};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        struct fixture fixture;
        fixture_open(&fixture, stages[i], with_option("gummi", "true"), NULL);
        struct event miss = click_at(40, 12);
        send(&fixture, &miss);
        play(&fixture, 100);
        assert_contains(screen_text(&fixture), "click or Enter");
        assert_false(RAIN.status(fixture.game).music ||
                     RAIN.status(fixture.game).phase == GAME_DECLINED);

        struct event hit = click_at(75, 2);
        send(&fixture, &hit);
        play(&fixture, 40);
        struct game_status status = RAIN.status(fixture.game);
        assert_true(status.asks_for_sound && status.facts[0].value > 0);
        fixture_close(&fixture);
    }
}

TEST(the_gummi_offers_only_a_click_if_start_has_no_key)
{
    struct fixture fixture;
    fixture_open(&fixture, ascii_stage(80, 24), with_option("gummi", "true"), NULL);
    fixture.window.key_names = (const char[1][KEY_NAME_SIZE]){""};
    play(&fixture, 1);
    assert_contains(screen_text(&fixture), " click\n");
    fixture_close(&fixture);
}

TEST(enter_takes_the_gummi_silently_and_another_key_declines_it)
{
    const struct event key = {EVENT_KEY, .key = {'x'}};
    struct fixture fixture;
    fixture_open(&fixture, stage_of_cells(80, 24), with_option("gummi", "true"), NULL);
    RAIN.step(fixture.game, &(struct actions){1, {{game_verb(&RAIN, "start")}}});
    send(&fixture, &key);
    struct game_status status = RAIN.status(fixture.game);
    assert_true(status.music == MUSIC_RAIN && !status.asks_for_sound && status.phase == GAME_READY);
    fixture_close(&fixture);

    fixture_open(&fixture, stage_of_cells(80, 24), with_option("gummi", "true"), NULL);
    send(&fixture, &key);
    assert_true(RAIN.status(fixture.game).phase == GAME_DECLINED);
    fixture_close(&fixture);
}

TEST(the_backdrop_is_laid_out_without_its_escapes)
{
    struct game_setup setup = with_option("gummi", "true");
    setup.values[option_index(RAIN.options, "backdrop")].text =
        "\xef\xbb\xbf\033[1;31m$\033[0m ls\r\n"
        "日本\tx\a\r\n"
        "\r\n"
        "\033]8;;file:///\033\\link\033]0;title\a\033(B.\033[";
    struct fixture fixture;
    fixture_open(&fixture, stage_of_cells(80, 24), setup, NULL);
    play(&fixture, 1);
    const char *expected = "$ ls\n日本    x\n\nlink.\n";
    assert_memory_equal(screen_text(&fixture), expected, strlen(expected));
    fixture_close(&fixture);
}

TEST(overstruck_text_in_the_backdrop_reads_as_plain_text)
{
    struct game_setup setup = with_option("gummi", "true");
    setup.values[option_index(RAIN.options, "backdrop")].text =
        "N\bNA\bAM\bME\bE _\bf_\bi_\bl_\be a\b_ _\b_ +\bo\n"
        "\b\bword\b\b\b\b____ 日\b日本\b\b本 _\b語.\n";
    struct fixture fixture;
    fixture_open(&fixture, stage_of_cells(80, 24), setup, NULL);
    play(&fixture, 1);
    const char *expected = "NAME file a _ o\nword 日本 語.\n";
    assert_memory_equal(screen_text(&fixture), expected, strlen(expected));
    fixture_close(&fixture);
}

TEST(slots_are_sized_for_the_many_and_not_for_a_giant)
{
    struct buffer sheet = {0};
    buffer_add_text(&sheet, "sheet 1\ncolor x ff0000\n");
    for (int i = 0; i < 20; i++) {
        int side = i == 0 ? 64 : 40;
        buffer_format(&sheet, "sprite s%d\npixels %dx%d\n", i, side, side);
        for (int row = 0; row < side; row++)
            buffer_format(&sheet, "|%.*s|\n", side,
                          "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx");
    }
    write_text("giant.sheet", sheet.bytes);
    buffer_free(&sheet);
    struct fixture fixture;
    fixture_open(&fixture, stage_of_pixels(80, 24, 10, 20), (struct game_setup){0}, "giant.sheet");
    play(&fixture, 500);
    assert_int_equal(RAIN.status(fixture.game).facts[0].value, 10 * 6);
    fixture_close(&fixture);
}

TEST(rows_of_creatures_are_evenly_spaced)
{
    struct fixture fixture;
    fixture_open(&fixture, stage_of_cells(80, 24), (struct game_setup){0}, NULL);
    for (int rows = 12; rows <= 36; rows++) {
        resize(&fixture, stage_of_cells(30, rows));
        play(&fixture, 100);
        uint64_t used = 0;
        const struct scene_layer *layer = &fixture.scene.layers[LAYER_SPRITES];
        for (size_t i = 0; i < layer->count; i++)
            used |= UINT64_C(1) << layer->items[i].area.y / 2;
        used >>= __builtin_ctzll(used);
        int pitch = __builtin_ctzll(used - 1);
        for (; used; used >>= pitch)
            assert_int_equal(used & ((1U << pitch) - 1), 1);
    }
    fixture_close(&fixture);
}

TEST(steady_frames_of_an_endless_rain_need_no_more_memory)
{
    struct fixture fixture;
    fixture_open(&fixture, stage_of_cells(40, 12), (struct game_setup){.unattended = true}, NULL);
    size_t capacities[2] = {0};
    for (int half = 0; half < 2; half++) {
        for (int frame = 0; frame < 1200; frame++)
            play(&fixture, 1);
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            capacities[half] += fixture.scene.layers[layer].capacity;
    }
    assert_int_equal(capacities[1], capacities[0]);
    fixture_close(&fixture);
}

TEST(a_grid_from_a_larger_window_is_squeezed_into_this_one)
{
    struct fixture fixture;
    fixture_open(&fixture, stage_of_cells(200, 56), with_option("slot", "10"), NULL);
    fixture.stage = stage_of_cells(10, 5);
    play(&fixture, 2000);
    const struct scene_layer *layer = &fixture.scene.layers[LAYER_SPRITES];
    assert_int_equal(layer->count, 18 * 9);
    for (size_t i = 0; i < layer->count; i++)
        assert_true(layer->items[i].area.x < 10 && layer->items[i].area.y < 10);
    fixture_close(&fixture);
}
