/* Sea battle as the engine meets it: its status and its bot. */
#include <stdio.h>
#include <string.h>

#include "seabattle_screen.h"
#include "ttycade/core/memory.h"

extern const struct game SEABATTLE;

enum { MINUTE = 60 * BATTLE_TICKS_A_SECOND };

static void *new_game(const char *mode, uint64_t seed, bool unattended)
{
    struct game_setup setup = {seed, .unattended = unattended};
    assert_true(game_set_option(&SEABATTLE, &setup, "mode", mode, &(struct error){0}));
    return SEABATTLE.create(&setup);
}

static void press(void *game, int verb)
{
    SEABATTLE.step(game, &(struct actions){1, {{verb}}});
}

static struct actions bot_tick(void *game)
{
    struct actions actions = {0};
    SEABATTLE.think(game, true, &actions);
    SEABATTLE.step(game, &actions);
    return actions;
}

static void bot_play(void *game, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        bot_tick(game);
}

/* Returns every sound that was raised on the way. */
static unsigned sit_until_game_over(void *game)
{
    unsigned sounds = 0;
    while (SEABATTLE.status(game).phase != GAME_OVER) {
        press(game, BATTLE_START);
        sounds |= SEABATTLE.status(game).sounds;
    }
    return sounds;
}

TEST(the_mode_names_the_rule_set_and_a_wrong_one_is_refused)
{
    struct game_setup setup = {0};
    struct error error;
    assert_string_equal(SEABATTLE.rules(&setup).score_table, "classic");
    assert_true(game_set_option(&SEABATTLE, &setup, "mode", "Arcade", &error));
    assert_string_equal(SEABATTLE.rules(&setup).score_table, "arcade-3");
    setup.rules_version = 2;
    assert_string_equal(SEABATTLE.rules(&setup).score_table, "arcade-2");
    setup.rules_version = 1;
    assert_string_equal(SEABATTLE.rules(&setup).score_table, "arcade");
    assert_false(game_set_option(&SEABATTLE, &setup, "mode", "hard", &error));
    assert_contains(error.message, "'hard'");
}

TEST(the_status_follows_a_game_from_title_to_game_over)
{
    void *game = new_game("classic", 1, false);
    struct game_status status = SEABATTLE.status(game);
    assert_true(status.still && status.phase == GAME_READY && !status.pause_on_stall);

    press(game, BATTLE_START);
    press(game, BATTLE_FIRE);
    status = SEABATTLE.status(game);
    assert_true(!status.still && status.phase == GAME_UNDERWAY && status.pause_on_stall);
    assert_int_equal(status.sounds, sound_bit(SOUND_SPLASH));
    assert_string_equal(status.facts[0].name, "ship_x");
    assert_int_equal(status.facts[0].value, 400);

    unsigned sounds = sit_until_game_over(game);
    assert_true((sounds & sound_bit(SOUND_EXPLOSION)) && (sounds & sound_bit(SOUND_LOSE)));
    for (int tick = 0; tick < BATTLE_TICKS_A_SECOND; tick++)
        press(game, BATTLE_STOP);
    status = SEABATTLE.status(game);
    assert_true(status.still && status.phase == GAME_OVER && !status.pause_on_stall);
    assert_string_equal(status.facts[1].name, "lives");
    assert_int_equal(status.facts[1].value, 0);
    SEABATTLE.destroy(game);
}

TEST(the_same_seed_and_actions_give_the_same_game_whether_or_not_it_is_drawn)
{
    struct screen screen = open_screen();
    struct stage stage = stage_of_cells(80, 24);
    screen.window.art = &screen.art;
    screen.window.stage = &stage;
    void *game = new_game("arcade", 7, true);
    void *twin = new_game("arcade", 7, false);
    void *other = new_game("arcade", 8, false);
    for (int tick = 0; tick < MINUTE; tick++) {
        struct actions actions = bot_tick(game);
        SEABATTLE.step(twin, &actions);
        SEABATTLE.step(other, &actions);
        if (tick % 50 == 0) {
            scene_begin(&screen.scene, &stage);
            SEABATTLE.draw(game, &screen.window, &screen.scene);
        }
        assert_int_equal(SEABATTLE.hash(game), SEABATTLE.hash(twin));
    }
    assert_int_not_equal(SEABATTLE.hash(game), SEABATTLE.hash(other));
    SEABATTLE.destroy(game);
    SEABATTLE.destroy(twin);
    SEABATTLE.destroy(other);
    close_screen(&screen);
}

TEST(the_bot_starts_at_once_and_plays_again_only_when_unattended)
{
    for (int unattended = 0; unattended <= 1; unattended++) {
        void *game = new_game("classic", 1, unattended);
        bot_tick(game);
        assert_true(SEABATTLE.status(game).phase == GAME_UNDERWAY);
        sit_until_game_over(game);
        bot_play(game, MINUTE / 10);
        assert_int_equal(SEABATTLE.status(game).attempt, 1 + unattended);
        SEABATTLE.destroy(game);
    }
}

TEST(the_bot_scores_well_keeps_its_ships_and_does_not_dither)
{
    enum { SEEDS = 10, MINUTES = 2 };
    static const struct {
        const char *mode;
        int least_score;
    } MODES[] = {{"classic", 1200}, {"arcade", 6000}};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        int64_t lives = 0;
        int turns = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            void *game = new_game(MODES[i].mode, seed, true);
            for (int tick = 0; tick < MINUTES * MINUTE; tick++) {
                struct actions actions = bot_tick(game);
                turns += actions.count > 0 && actions.list[0].verb <= BATTLE_STOP;
            }
            assert_true(SEABATTLE.status(game).score >= MODES[i].least_score);
            lives += SEABATTLE.status(game).facts[1].value;
            SEABATTLE.destroy(game);
        }
        assert_true(lives >= SEEDS * 7 / 2);
        assert_true(turns < SEEDS * MINUTES * 60 * 3 / 2);
    }
}

TEST(each_mode_has_its_own_newest_version_and_its_words_fit)
{
    static const struct {
        const char *mode;
        int asked, version;
    } CASES[] = {{"classic", 0, 1}, {"classic", 2, 1}, {"arcade", 0, 3}, {"arcade", 2, 2},
                 {"arcade", 1, 1},  {"versus", 0, 2},  {"versus", 3, 2}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct game_setup setup = {.rules_version = CASES[i].asked};
        assert_true(game_set_option(&SEABATTLE, &setup, "mode", CASES[i].mode, &(struct error){0}));
        struct game_rules rules = SEABATTLE.rules(&setup);
        assert_int_equal(rules.version, CASES[i].version);
        assert_in_range(strlen(rules.summary), 1, 60);
        int lines = 0;
        for (const char *line = rules.text; line; line = strchr(line + 1, '\n'), lines++)
            assert_in_range(strcspn(line + 1, "\n"), 1, 63);
        assert_in_range(lines, 1, 5);
    }
}

TEST(a_copy_plays_on_as_its_original_does_and_the_grade_says_how_far_it_got)
{
    void *game = new_game("arcade", 3, true);
    bot_play(game, MINUTE);
    void *copy = SEABATTLE.copy(game);
    bot_play(game, MINUTE);
    uint64_t hash = SEABATTLE.hash(game);
    SEABATTLE.destroy(game);
    bot_play(copy, MINUTE);
    assert_int_equal(SEABATTLE.hash(copy), hash);

    char expected[32];
    assert_true(SEABATTLE.status(copy).level > 2);
    snprintf(expected, sizeof expected, "Wave %d, ", SEABATTLE.status(copy).level);
    struct game_outcome outcome = SEABATTLE.outcome(copy);
    assert_contains(outcome.grade, expected);
    SEABATTLE.destroy(copy);
}

static struct actions interpreted(void *game, struct event event)
{
    struct stage stage = stage_of_cells(80, 24);
    struct actions actions = {0};
    SEABATTLE.interpret(game, &(struct game_window){.stage = &stage}, &event, &actions);
    return actions;
}

TEST(the_pointer_chooses_a_card_and_a_click_or_a_digit_takes_it)
{
    void *game = new_game("arcade", 1, true);
    for (int tick = 0; tick < 5 * MINUTE && !SEABATTLE.status(game).shows_menu; tick++)
        bot_tick(game);
    struct event over_first = {EVENT_MOUSE, .mouse = {MOUSE_MOVE, 10, 12}};
    struct actions actions = interpreted(game, over_first);
    assert_int_equal(actions.count, 1);
    assert_int_equal(actions.list[0].verb, BATTLE_POINT_AT);
    SEABATTLE.step(game, &actions);
    assert_int_equal(interpreted(game, over_first).count, 0);
    assert_int_equal(interpreted(game, (struct event){EVENT_KEY, .key = {'4'}}).count, 0);

    SEABATTLE.think(game, 0, &(struct actions){0}); /* a person has taken over */
    for (int tick = 0; tick < MINUTE; tick++)
        SEABATTLE.step(game, &(struct actions){0});
    assert_true(SEABATTLE.status(game).still);

    const struct event takers[] = {{EVENT_MOUSE, .mouse = {MOUSE_PRESS, 70, 12}},
                                   {EVENT_KEY, .key = {'3'}}};
    for (size_t i = 0; i < COUNT_OF(takers); i++) {
        actions = interpreted(game, takers[i]);
        assert_int_equal(actions.count, 2);
        assert_int_equal(actions.list[0].x, 2);
    }
    SEABATTLE.step(game, &actions);
    assert_false(SEABATTLE.status(game).shows_menu);
    SEABATTLE.destroy(game);
}

TEST(a_boss_has_its_own_music_and_the_title_and_the_end_have_none)
{
    void *game = new_game("arcade", 4, false);
    assert_int_equal(SEABATTLE.status(game).music, MUSIC_NONE);
    press(game, BATTLE_START);
    static const struct {
        enum music music;
        int wave;
    } CHANGES[] = {{MUSIC_SEA, 1}, {MUSIC_BOSS, WAVES_AN_ACT}, {MUSIC_SEA, WAVES_AN_ACT}};
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        for (int tick = 0; SEABATTLE.status(game).music != CHANGES[i].music; tick++) {
            assert_in_range(tick, 0, 5 * MINUTE);
            bot_tick(game);
        }
        assert_int_equal(SEABATTLE.status(game).level, CHANGES[i].wave);
    }
    SEABATTLE.destroy(game);

    game = new_game("classic", 4, false);
    sit_until_game_over(game);
    assert_int_equal(SEABATTLE.status(game).music, MUSIC_NONE);
    SEABATTLE.destroy(game);
}
