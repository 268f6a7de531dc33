/* What sea battle draws. */
#include <stdio.h>
#include <string.h>

#include "games/seabattle/rules.h"
#include "games/seabattle/view/parts.h"
#include "seabattle_screen.h"
#include "ttycade/core/memory.h"

enum { LOOKS = 6 };

/* ASCII, then half blocks and sextants in true colour and in 256, then pixels. */
static struct stage stage_in(int look, int columns, int rows)
{
    if (look == LOOKS - 1)
        return stage_of_pixels(columns, rows, 7, 15);
    struct stage stage =
        look < 3 ? stage_of_cells(columns, rows) : stage_of_sextants(columns, rows);
    stage.ascii = stage.monochrome = look == 0;
    stage.depth = look == 0 ? DEPTH_NONE : look % 2 ? DEPTH_24BIT : DEPTH_256;
    return stage;
}

static struct battle arcade_at(int wave)
{
    struct battle battle = battle_new(BATTLE_ARCADE, BATTLE_NEWEST_VERSION, 1);
    battle_step(&battle, &(struct actions){1, {{BATTLE_START}}});
    waves_begin(&battle, wave);
    return battle;
}

static struct battle empty_sea(void)
{
    struct battle battle = arcade_at(1);
    battle.wave.lull_ticks = 0;
    return battle;
}

static struct battle boss_fight(void)
{
    struct battle battle = arcade_at(5);
    while (battle.boss.state != BOSS_WARNING)
        battle_step(&battle, &(struct actions){0});
    return battle;
}

TEST(messages_name_the_keys_in_force_and_the_best_score)
{
    struct screen screen = open_screen();
    for (int look = 0; look < LOOKS; look++) {
        struct stage stage = look == 0 ? stage_in(look, 40, 14) : stage_in(look, 80, 24);
        struct battle battle = battle_new(BATTLE_CLASSIC, 1, 1);
        assert_contains(show(&screen, &battle, stage), "Press F5");
        assert_contains(screen.text.bytes, "F1 help");
        assert_contains(screen.text.bytes, "mouse");
        assert_null(strstr(screen.text.bytes, "quit")); /* it has no key */
        assert_contains(screen.text.bytes, "Score 0  Best 300");
        battle.score = 400;
        battle.phase = BATTLE_WON;
        assert_contains(show(&screen, &battle, stage), "ROUND WON");
        assert_contains(screen.text.bytes, "Score 400  Best 400");
        battle.phase = BATTLE_OVER;
        assert_contains(show(&screen, &battle, stage), "GAME OVER");
        assert_null(strstr(strstr(screen.text.bytes, "Best 400") + strlen("Best 400"), "400"));
        assert_contains(screen.text.bytes, "F5 new game");
        screen.window.player = -1; /* a watcher has no keys to press */
        assert_null(strstr(show(&screen, &battle, stage), "F5"));
        screen.window.player = 0;
    }
    close_screen(&screen);
}

TEST(a_wave_is_announced_with_its_hint_unless_a_dialog_covers_it)
{
    struct screen screen = open_screen();
    struct battle battle = arcade_at(3);
    battle.score = 123450;
    battle.multiplier = 3;
    screen.window.label = "Daily 26 Dec";
    const struct stage stages[] = {stage_in(0, 40, 14), stage_in(3, 80, 24), stage_in(5, 200, 56)};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        screen.window.is_covered = false;
        assert_contains(show(&screen, &battle, stages[i]), battle.wave.hint);
        assert_int_equal(strstr(screen.text.bytes, "WAVE 3") != NULL, i == 0); /* else lettering */
        screen.window.is_covered = true;
        assert_null(strstr(show(&screen, &battle, stages[i]), battle.wave.hint));
        assert_contains(screen.text.bytes, "Best 123450");
        assert_contains(screen.text.bytes, "Wave 3");
        assert_contains(screen.text.bytes, "x3");
        assert_contains(screen.text.bytes, "Daily 26 Dec");
    }
    close_screen(&screen);
}

enum { THINGS = 1 + SUBMARINE_KINDS + FLOATER_KINDS + 3 };

/* An empty sea, or one with a single thing in the middle of it. */
static struct battle sea_with(int thing)
{
    enum { X = 400, Y = 260, FLOATERS = 1 + SUBMARINE_KINDS, SHOTS = FLOATERS + FLOATER_KINDS };
    struct battle battle = empty_sea();
    if (thing == THINGS - 1)
        battle.charges = (struct salvo){1, {{X, Y}}};
    else if (thing >= SHOTS)
        battle.torpedoes = (struct salvo){1, {{X, Y, .is_homing = thing > SHOTS}}};
    else if (thing >= FLOATERS)
        battle.floaters = (struct floaters){1, {{thing - FLOATERS, X, Y}}};
    else if (thing > 0)
        battle.submarines[0] = (struct submarine){{true, .x = X, Y, 1}, thing - 1};
    if (thing == THINGS - 1)
        battle.powers.extra_charges = 1; /* so that the store looks as it did */
    return battle;
}

TEST(every_enemy_weapon_and_pickup_looks_unlike_the_rest_in_every_look)
{
    struct screen screen = open_screen();
    for (int look = 0; look < LOOKS; look++) {
        uint64_t pictures[THINGS];
        for (int thing = 0; thing < THINGS; thing++) {
            struct battle battle = sea_with(thing);
            pictures[thing] = picture_of(&screen, &battle, stage_in(look, 80, 24));
            for (int other = 0; other < thing; other++)
                assert_int_not_equal(pictures[thing], pictures[other]);
        }
    }
    close_screen(&screen);
}

static int hot_red_dots(const struct canvas *canvas)
{
    int count = 0;
    for (int i = 0; i < canvas->stage.width * canvas->stage.height; i++)
        count += canvas->dots[i] == 0xff0000;
    return count;
}

TEST(the_scenery_never_has_the_red_of_a_torpedo)
{
    struct screen screen = open_screen();
    for (int look = 1; look < LOOKS; look++) {
        for (int sky = 0; sky < SKY_KINDS; sky++) {
            struct battle battle = empty_sea();
            battle.sky = sky;
            show(&screen, &battle, stage_in(look, 80, 24));
            assert_int_equal(hot_red_dots(&screen.canvas), 0);
            battle.torpedoes = (struct salvo){1, {{100, 250}}};
            show(&screen, &battle, stage_in(look, 80, 24));
            assert_true(hot_red_dots(&screen.canvas) > 0);
        }
    }
    close_screen(&screen);
}

TEST(the_boss_shows_its_name_its_health_and_when_to_strike)
{
    struct screen screen = open_screen();
    for (int look = 0; look < LOOKS; look++) {
        struct stage stage = stage_in(look, 80, 24);
        struct battle battle = boss_fight();
        uint64_t unharmed = picture_of(&screen, &battle, stage);
        assert_contains(screen.text.bytes, "IRON WHALE");
        assert_null(strstr(screen.text.bytes, "STRIKE"));
        battle.boss.health--;
        assert_int_not_equal(picture_of(&screen, &battle, stage), unharmed);
        battle.boss.state = BOSS_EXPOSED;
        assert_contains(show(&screen, &battle, stage), "IRON WHALE: STRIKE NOW");
    }
    close_screen(&screen);
}

TEST(each_boss_looks_different_when_open_and_when_enraged_in_every_look_and_size)
{
    enum { STATES = 4, BOSSES = SUBMARINE_KINDS - SUBMARINE_WHALE };
    static const int SIZES[][2] = {{40, 14}, {80, 24}, {200, 56}};
    struct screen screen = open_screen();
    for (int i = 0; i < LOOKS * (int)COUNT_OF(SIZES); i++) {
        struct stage stage = stage_in(i % LOOKS, SIZES[i / LOOKS][0], SIZES[i / LOOKS][1]);
        uint64_t pictures[BOSSES * STATES];
        for (int n = 0; n < BOSSES * STATES; n++) {
            struct battle battle = sea_with(1 + SUBMARINE_WHALE + n / STATES);
            battle.boss.state = n % 2 ? BOSS_EXPOSED : BOSS_CRUISING; /* no health, so no bar */
            battle.boss.is_enraged = n % STATES >= 2;
            pictures[n] = picture_of(&screen, &battle, stage);
            for (int other = 0; other < n; other++)
                assert_int_not_equal(pictures[n], pictures[other]);
        }
    }
    close_screen(&screen);
}

static struct battle shot_aimed_at(int x, int depth)
{
    struct battle battle = empty_sea();
    battle.torpedoes = (struct salvo){1, {{700, depth, .goal_x = x, .is_aimed = true}}};
    return battle;
}

TEST(a_mark_counts_down_under_the_water_and_tells_a_newcomer_to_move)
{
    struct screen screen = open_screen();
    struct stage stage = stage_in(0, 80, 24);
    struct battle battle = shot_aimed_at(FIELD_WIDTH / 2, 330);
    assert_contains(show(&screen, &battle, stage), "^^^");
    assert_contains(screen.text.bytes, "\\_________/"); /* the whole hull */
    assert_contains(screen.text.bytes, "MOVE!");
    assert_contains(strstr(screen.text.bytes, "^^^"), " 3");
    battle = shot_aimed_at(100, 200);
    assert_contains(strstr(show(&screen, &battle, stage), "^^^"), " 1");
    assert_null(strstr(screen.text.bytes, "MOVE!"));
    close_screen(&screen);
}

/* Whether each word is on the screen, though lines may break between them. */
static void assert_shows_words(const char *screen, const char *words)
{
    char copy[LABEL_SIZE];
    snprintf(copy, sizeof copy, "%s", words);
    char *rest = copy;
    for (const char *word; (word = text_word(&rest));)
        assert_contains(screen, strcmp(word, "%s") == 0 ? "F5" : word);
}

static struct battle offer_from(int upgrade)
{
    struct battle battle = empty_sea();
    battle.phase = BATTLE_UPGRADE;
    battle.choice = (struct choice){3, {upgrade, upgrade + 1, upgrade + 2}};
    return battle;
}

TEST(every_card_shows_its_name_and_all_of_its_effect_at_any_width)
{
    struct screen screen = open_screen();
    screen.window.player = -1;
    for (int columns = 40; columns < 100; columns++) {
        struct stage stage = stage_in(columns % LOOKS, columns, 14);
        for (int first = 0; first < UPGRADE_KINDS; first += MAX_CHOICES) {
            struct battle battle = offer_from(first);
            show(&screen, &battle, stage);
            for (int i = first; i < first + MAX_CHOICES; i++) {
                assert_shows_words(screen.text.bytes, UPGRADE_WORDS[i].name);
                assert_shows_words(screen.text.bytes, UPGRADE_WORDS[i].effect);
            }
            assert_null(strstr(screen.text.bytes, "F5 take"));
        }
        struct battle ending = empty_sea();
        ending.phase = BATTLE_ENDING;
        ending.choice = (struct choice){2, {VOYAGE_HOME, VOYAGE_ON}};
        assert_shows_words(show(&screen, &ending, stage),
                           "Stay home victory Sail on end, for score");
    }
    close_screen(&screen);
}

TEST(the_chosen_card_stands_out_without_colour_and_is_found_under_the_pointer)
{
    struct screen screen = open_screen();
    struct battle battle = offer_from(UPGRADE_TWIN);
    battle.choice.chosen = 2;
    assert_contains(show(&screen, &battle, stage_in(0, 80, 24)), "> Sonar <");
    assert_contains(screen.text.bytes, "Left/Right choose   F5 take");
    for (int i = 0; i < 2 * LOOKS; i++) {
        struct stage stage = i < LOOKS ? stage_in(i, 40, 14) : stage_in(i - LOOKS, 200, 56);
        for (int card = 0; card < MAX_CHOICES; card++)
            assert_int_equal(
                sea_view_choice_at(&stage, &battle, stage.columns * (card + 1) / 4, stage.rows / 2),
                card);
        assert_int_equal(sea_view_choice_at(&stage, &battle, stage.columns / 2, 0), -1);
    }
    close_screen(&screen);
}

TEST(the_cards_offer_a_click_if_start_has_no_key)
{
    static const char KEYS[BATTLE_START + 1][KEY_NAME_SIZE] = {"Left", "Right"};
    struct screen screen = open_screen();
    struct battle battle = offer_from(UPGRADE_TWIN);
    screen.window.key_names = KEYS;
    assert_contains(show(&screen, &battle, stage_in(0, 80, 24)), "Click one, or press its number");
    assert_contains(screen.text.bytes, "The start key");
    close_screen(&screen);
}

TEST(acts_and_bosses_are_announced_and_progress_is_shown_until_the_game_is_won)
{
    struct screen screen = open_screen();
    struct stage stage = stage_in(0, 80, 24);
    struct battle battle = arcade_at(11);
    battle.upgrades = 1U << UPGRADE_REMOTE | 1U << UPGRADE_NETS;
    assert_contains(show(&screen, &battle, stage_in(0, 80, 14)), "THE VOLCANO");
    assert_contains(show(&screen, &battle, stage), "ACT 3");
    assert_contains(screen.text.bytes, "Wave 11 of 15");
    assert_contains(screen.text.bytes, "Fuse Nets");
    assert_contains(screen.text.bytes, "F5 burst");
    battle = arcade_at(10);
    assert_contains(show(&screen, &battle, stage_in(0, 80, 14)), "SAWBACK");
    battle.has_won = true;
    assert_null(strstr(show(&screen, &battle, stage), "of 15"));

    battle.phase = BATTLE_OVER;
    assert_contains(show(&screen, &battle, stage_in(0, 40, 14)), "HOME");
    assert_contains(screen.text.bytes, "GAME OVER");
    screen.window.is_covered = true;
    assert_contains(show(&screen, &battle, stage), "GAME OVER");
    close_screen(&screen);
}

TEST(versus_tells_each_player_their_side_and_who_won)
{
    struct screen screen = open_screen();
    struct stage stage = stage_in(3, 80, 24);
    struct battle battle = battle_new(BATTLE_VERSUS, BATTLE_NEWEST_VERSION, 1);
    screen.window.player_names[0] = "ANN";
    screen.window.player_names[1] = "BOB";
    screen.window.player = battle.versus.ship_player;
    assert_contains(show(&screen, &battle, stage), "YOU ARE THE DESTROYER");
    assert_null(strstr(screen.text.bytes, "dive"));
    screen.window.player = !battle.versus.ship_player;
    assert_contains(show(&screen, &battle, stage), "YOU ARE THE SUBMARINE");
    assert_contains(screen.text.bytes, "w rise   s dive");
    screen.window.player = -1;
    assert_null(strstr(show(&screen, &battle, stage), "YOU"));

    battle.phase = BATTLE_OVER;
    battle.versus = (struct versus){.wins = {1, 3}, .round_winner = 1, .wants_rematch = {true}};
    assert_contains(show(&screen, &battle, stage), "BOB wins the match");
    assert_contains(screen.text.bytes, "ANN *--");
    assert_contains(screen.text.bytes, "BOB ***");
    screen.window.player = 0;
    assert_contains(show(&screen, &battle, stage), "YOU LOSE");
    assert_contains(screen.text.bytes, "Waiting for BOB");
    screen.window.player = 1;
    assert_contains(show(&screen, &battle, stage), "YOU WIN");
    assert_contains(screen.text.bytes, "ANN wants a rematch");
    close_screen(&screen);
}

TEST(the_view_covers_a_stage_of_any_size_in_every_look)
{
    static const int SIZES[][2] = {{1, 1},    {2, 90},    {300, 2},   {40, 14},
                                   {41, 15},  {80, 24},   {137, 41},  {200, 56},
                                   {40, 300}, {1000, 14}, {1000, 300}};
    struct screen screen = open_screen();
    struct battle battle = boss_fight();
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        for (int look = 0; look < LOOKS; look++) {
            struct stage stage = stage_in(look, SIZES[i][0], SIZES[i][1]);
            battle.sky = (i + look) % SKY_KINDS;
            show(&screen, &battle, stage);
            assert_int_equal(bare_dots(&screen.canvas), 0);
        }
    }
    close_screen(&screen);
}

TEST(nothing_moves_for_atmosphere_on_a_slow_link_or_with_reduced_motion)
{
    struct screen screen = open_screen();
    struct battle battle = empty_sea();
    battle.sky = SKY_STORM;
    for (int kind = 0; kind < 3; kind++) {
        struct stage stage = stage_of_pixels(80, 24, 10, 20);
        stage.slow_link = kind == 1;
        stage.reduced_motion = kind == 2;
        screen.view.clock = 0;
        uint64_t before = picture_of(&screen, &battle, stage);
        for (screen.view.clock = 40; screen.view.clock < 300; screen.view.clock += 40)
            assert_int_equal(picture_of(&screen, &battle, stage) == before, kind != 0);
    }
    close_screen(&screen);
}

TEST(a_column_of_the_window_is_the_place_in_the_field_that_it_shows)
{
    for (int look = 0; look < LOOKS; look++) {
        struct stage stage = stage_in(look, 80, 24);
        assert_in_range(sea_view_field_x(&stage, 0), 3, 7);
        assert_in_range(sea_view_field_x(&stage, 40), 403, 407);
    }
}

TEST(every_drawing_of_the_explosion_has_seventeen_frames)
{
    static const char *const NAMES[] = {"sea-blast", "sea-blast-sextant"};
    struct screen screen = open_screen();
    for (size_t name = 0; name < COUNT_OF(NAMES); name++) {
        const struct sprite *blast = art_sprite(&screen.art, NAMES[name]);
        assert_true(blast->drawing_count > 0);
        for (int i = 0; i < blast->drawing_count; i++)
            assert_int_equal(blast->drawings[i].frame_count, BLAST_FRAMES);
    }
    close_screen(&screen);
}
