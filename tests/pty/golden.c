/* What a release has stored, every later one reads. The files in tests/golden are never remade. */
#include "support/pty_game.h"

#include <string.h>

#include "ttycade/core/memory.h"

#define GOLDEN "'" SOURCE_ROOT "/tests/golden/'"

static const struct {
    const char *name, *json;
} REPLAYS[] = {
    {"blocks-board",
     "{\"game\":\"blocks\",\"seed\":1,\"ticks\":150,\"score\":1976,"
     "\"hash\":\"a9cbb5ddc1af759c\",\"state\":{\"level\":1,\"moves\":4,\"left\":0}}\n"},
    {"blocks-eboc",
     "{\"game\":\"blocks\",\"seed\":5,\"ticks\":1664,\"score\":6397,"
     "\"hash\":\"b7e57ccd47ddafde\",\"state\":{\"level\":1,\"moves\":29,\"left\":0}}\n"},
    {"blocks-puzzle", "{\"game\":\"blocks\",\"seed\":20261231,\"ticks\":202,\"score\":1,"
                      "\"hash\":\"c7e84e8af8e15c80\",\"state\":{\"level\":1,\"moves\":4,\"left\":"
                      "111,\"par\":1858}}\n"},
    {"blocks-puzzle-bot", "{\"game\":\"blocks\",\"seed\":2,\"ticks\":1920,\"score\":2030,"
                          "\"hash\":\"20a14bd1195de4de\",\"state\":{\"level\":1,\"moves\":31,"
                          "\"left\":0,\"par\":2030}}\n"},
    {"blocks-samegame",
     "{\"game\":\"blocks\",\"seed\":9,\"ticks\":252,\"score\":6,"
     "\"hash\":\"ef7cd3229202cf2b\",\"state\":{\"level\":1,\"moves\":12,\"left\":195}}\n"},
    {"blocks-save",
     "{\"game\":\"blocks\",\"seed\":5,\"ticks\":102,\"score\":17,"
     "\"hash\":\"d8f1d3117c330c05\",\"state\":{\"level\":1,\"moves\":3,\"left\":208}}\n"},
    {"rain", "{\"game\":\"rain\",\"seed\":4,\"ticks\":337,\"score\":0,"
             "\"hash\":\"9d3f390a3cfda567\",\"state\":{\"creatures\":43}}\n"},
    {"rain-downpour", "{\"game\":\"rain\",\"seed\":4,\"ticks\":871,\"score\":0,"
                      "\"hash\":\"c52de165adc99039\",\"state\":{\"creatures\":10}}\n"},
    {"rain-outdoors", "{\"game\":\"rain\",\"seed\":9,\"ticks\":8034,\"score\":0,"
                      "\"hash\":\"e56fc5e4cfa8d8f5\",\"state\":{\"creatures\":8}}\n"},
    {"seabattle-arcade-bot",
     "{\"game\":\"seabattle\",\"seed\":11,\"ticks\":1500,\"score\":1350,"
     "\"hash\":\"66205ea3dc313eda\",\"state\":{\"ship_x\":322,\"lives\":4,\"wave\":2}}\n"},
    {"seabattle-arcade",
     "{\"game\":\"seabattle\",\"seed\":3,\"ticks\":1653,\"score\":950,"
     "\"hash\":\"9c8cdda37ae48cd3\",\"state\":{\"ship_x\":394,\"lives\":4,\"wave\":1}}\n"},
    {"seabattle-classic-bot",
     "{\"game\":\"seabattle\",\"seed\":11,\"ticks\":1500,\"score\":400,"
     "\"hash\":\"fb9c286cd25c8459\",\"state\":{\"ship_x\":600,\"lives\":4}}\n"},
    {"seabattle-classic",
     "{\"game\":\"seabattle\",\"seed\":7,\"ticks\":1621,\"score\":300,"
     "\"hash\":\"890b0353f38d3271\",\"state\":{\"ship_x\":338,\"lives\":2}}\n"},
    {"seabattle-arcade-2",
     "{\"game\":\"seabattle\",\"seed\":4,\"ticks\":647,\"score\":50,"
     "\"hash\":\"a74535325199153a\",\"state\":{\"ship_x\":605,\"lives\":3,\"wave\":1}}\n"},
    {"seabattle-arcade-2-bot",
     "{\"game\":\"seabattle\",\"seed\":21,\"ticks\":25203,\"score\":159250,"
     "\"hash\":\"4c076807c41cbf62\",\"state\":{\"ship_x\":361,\"lives\":6,\"wave\":16}}\n"},
    {"seabattle-arcade-3-bot",
     "{\"game\":\"seabattle\",\"seed\":33,\"ticks\":24006,\"score\":163100,"
     "\"hash\":\"ae0434127e586fb9\",\"state\":{\"ship_x\":307,\"lives\":1,\"wave\":14}}\n"},
    {"seabattle-arcade-3-ending",
     "{\"game\":\"seabattle\",\"seed\":4,\"ticks\":25866,\"score\":174350,"
     "\"hash\":\"88fec85306ac3ce1\",\"state\":{\"ship_x\":172,\"lives\":0,\"wave\":16}}\n"},
    {"seabattle-save",
     "{\"game\":\"seabattle\",\"seed\":52514052,\"ticks\":593,\"score\":200,"
     "\"hash\":\"8843d627ab7da7d3\",\"state\":{\"ship_x\":400,\"lives\":4,\"wave\":1}}\n"},
    {"seabattle-versus", "{\"game\":\"seabattle\",\"seed\":4,\"ticks\":5400,\"score\":0,"
                         "\"hash\":\"dacd973b33f182cc\",\"state\":{\"ship_x\":423,\"lives\":4}}\n"},
};

TEST(each_replay_ends_exactly_as_it_did)
{
    for (size_t i = 0; i < COUNT_OF(REPLAYS); i++) {
        struct outcome outcome = run("ttycade replay --json " GOLDEN "%s.replay", REPLAYS[i].name);
        assert_string_equal(outcome.err, "");
        assert_string_equal(outcome.out, REPLAYS[i].json);
    }
}

TEST(a_changed_hash_is_named_by_its_tick)
{
    for (size_t i = 0; i < COUNT_OF(REPLAYS); i++) {
        struct outcome outcome = run("sed 's/^60 hash .*/60 hash 0123456789abcdef/' " GOLDEN
                                     "%s.replay | ttycade replay - --json",
                                     REPLAYS[i].name);
        assert_contains(outcome.err, "mismatch at tick 60:");
        assert_string_equal(outcome.out, "");
        assert_int_equal(outcome.status, 1);
    }
}

TEST(a_missing_action_is_caught_at_the_next_hash)
{
    struct outcome outcome =
        run("sed '/^6[0-9] fire/d' " GOLDEN "seabattle-classic.replay | ttycade replay - --json");
    assert_contains(outcome.err, "mismatch at tick 120:");
    assert_int_equal(outcome.status, 1);
}

TEST(the_save_continues_under_its_stored_score)
{
    run("mkdir -p " STATE_FOLDER "; cd " STATE_FOLDER "; cp " GOLDEN "scores.tsv .; cp " GOLDEN
        "blocks-save.replay blocks.replay");
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade blocks --initials ADA");
    pty_wait_for_offer(pty, "Eboc", 17);
    pty_type(pty, "\r\t ");
    pty_quit(pty);
    pty_close(pty);
    assert_int_equal(saved_number("moves"), 4);
    assert_string_equal(run("ttycade scores | grep -o -e ADA -e JOE").out, "ADA\n");
}

TEST(an_arcade_save_continues_under_the_first_rules_and_scores_in_their_top_ten)
{
    run("mkdir -p " STATE_FOLDER "; cp " GOLDEN "seabattle-save.replay " STATE_FOLDER
        "seabattle.replay");
    struct pty *pty =
        pty_start((struct pty_options){0}, "exec ttycade seabattle --mode arcade --initials ADA");
    pty_wait_for_offer(pty, "Arcade (version 1)", 200);
    pty_tap(pty, "Enter");
    pty_wait_for_no(pty, "saved game");
    pty_tap(pty, "Space");
    pty_quit(pty);
    pty_close(pty);
    assert_contains(query("SELECT log FROM games"), "\nrules 1\n");
    assert_true(saved_number("ticks") > 593);
    const char *scores = run("ttycade scores").out;
    assert_contains(scores, "Arcade (version 1)");
    assert_contains(scores, "ADA");
    assert_null(strstr(scores, "Arcade\n"));
}

TEST(the_config_opens_each_game_with_no_warning)
{
    run("mkdir -p .local/share/ttycade/art; cp " GOLDEN "puddle.sheet .local/share/ttycade/art");
    static const struct {
        const char *game, *opening, *key, *option;
    } GAMES[] = {
        {"seabattle", "Score", "Comma  sail left", "option mode \"arcade\""},
        {"rain --no-gummi", "(o_o)", "Backspace  clear and rain again", "option slot \"16\""},
        {"blocks", "Moves", "Alt+u  undo", "option size \"12x10\""},
    };
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        struct pty *pty = pty_start((struct pty_options){0},
                                    "exec ttycade %s --config " GOLDEN "config.ini", GAMES[i].game);
        pty_wait_for(pty, GAMES[i].opening);
        pty_tap(pty, "?");
        pty_wait_for(pty, GAMES[i].key);
        pty_tap(pty, "x");
        assert_int_equal(pty_wait_for_exit(pty), 0);
        assert_false(pty_shows(pty, "ttycade:"));
        pty_close(pty);
        assert_contains(read_text("last.replay"), GAMES[i].option);
        run("rm last.replay");
    }
}

TEST(the_sheet_holds_its_creature)
{
    assert_string_equal(run("ttycade art check " GOLDEN "puddle.sheet").out,
                        "puddle: 8x6, 3 facings, 2 frames\n1 sprite\n");
}

TEST(a_whole_state_folder_opens_with_its_scores_saves_replays_and_choices)
{
    run("mkdir -p .local/state; cp -r " GOLDEN "state-1.1 .local/state/ttycade");
    const char *scores = run("ttycade scores --json").out;
    assert_contains(scores, "\"name\":\"=A1\",\"score\":13");
    assert_contains(scores, "\"rules\":\"eboc-daily-2026-12-26\"");
    assert_contains(scores, "\"level\":1");
    assert_int_equal(replay_number("last", "score"), 8);
    assert_int_equal(replay_number("best", "seed"), 20261226);
    assert_string_equal(query("SELECT DISTINCT day FROM games WHERE player = '' AND day"),
                        "20261226");
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade blocks");
    pty_wait_for_offer(pty, "Eboc", 13);
    pty_type(pty, "\rp");
    pty_wait_for(pty, "Sound     bell");
    pty_close(pty);
    pty = pty_start((struct pty_options){0}, "exec ttycade blocks --daily --rules eboc");
    pty_wait_for_offer(pty, "Eboc, 26 December", 8);
    pty_close(pty);
}

static struct pty *visit(const char *key, const char *command)
{
    run("echo 'publickey ssh-ed25519 %s' >auth", key);
    return pty_start((struct pty_options){0},
                     "SSH_USER_AUTH=auth SSH_ORIGINAL_COMMAND='%s' exec ttycade --kiosk", command);
}

static void assert_kiosk_is_whole(void)
{
    assert_string_equal(
        run("ttycade scores --json").out,
        "[{\"game\":\"blocks\",\"rules\":\"eboc-daily-2026-12-29\",\"rank\":1,\"name\":\"ADA\","
        "\"score\":30,\"date\":\"2026-12-29T23:41:29Z\",\"seed\":20261229,\"assisted\":false,"
        "\"level\":1},{\"game\":\"blocks\",\"rules\":\"samegame\",\"rank\":1,\"name\":\"BOB\","
        "\"score\":15,\"date\":\"2026-12-29T23:41:31Z\",\"seed\":7,\"assisted\":false},"
        "{\"game\":\"seabattle\",\"rules\":\"versus-wins\",\"rank\":1,\"name\":\"ADA\",\"score\":1,"
        "\"date\":\"2026-12-29T23:43:26Z\",\"seed\":139615288,\"assisted\":false,"
        "\"rating\":1500}]\n");
    assert_string_equal(
        query("SELECT players.name, score_table, state, score, log IS NOT NULL FROM players"
              " JOIN games ON player = key WHERE key != '' ORDER BY 1, 2, 4"),
        "ADA eboc-daily-2026-12-29 open 30 1 ADA versus-wins finished 0 1 "
        "ADA versus-wins finished 1 0 BOB samegame open 15 1 BOB versus-wins finished 0 1");

    struct pty *pty = visit("ADAKEY", "blocks eboc --daily");
    pty_wait_for(pty, "Welcome back, ADA");
    pty_wait_for_offer(pty, "Eboc", 30);
    pty_type(pty, "cp");
    pty_wait_for(pty, "Watchers  off");
    pty_quit(pty);
    assert_true(pty_shows(pty, "streak 1 day"));
    pty_close(pty);
    pty = visit("BOBKEY", "blocks samegame");
    pty_wait_for_offer(pty, "SameGame", 15);
    pty_close(pty);
}

TEST(a_kiosks_visitors_have_their_names_saves_wins_streaks_and_choices)
{
    run("mkdir -p .local/state; cp -r " GOLDEN "state-1.1-kiosk .local/state/ttycade");
    assert_kiosk_is_whole();
}

TEST(the_first_databases_have_a_kiosk_an_accounts_save_and_a_groups_top_tens)
{
    run("mkdir -p " STATE_FOLDER " group; cp " GOLDEN "state-1.2/ttycade.db " STATE_FOLDER
        "; cp " GOLDEN "state-1.2/scores.db group");
    assert_kiosk_is_whole();
    assert_contains(run("ttycade scores --json --scores group").out,
                    "\"rules\":\"eboc\",\"rank\":1,\"name\":\"EVE\",\"score\":4,");
    assert_int_equal(replay_number("last", "moves"), 2);
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade blocks");
    pty_wait_for_offer(pty, "Eboc", 4);
    pty_type(pty, "\rp");
    pty_wait_for(pty, "Sound     bell");
    pty_close(pty);
    run("rm -r .local");
    assert_int_equal(replay_number("best --scores group", "score"), 2054);
}

TEST(the_second_schema_has_its_ratings_fingerprints_and_bans)
{
    run("mkdir -p " STATE_FOLDER "; cp " GOLDEN "state-1.2/schema-2.db " OWN_DATABASE);
    assert_contains(run("ttycade scores --json").out, "\"rating\":1516}]");
    assert_contains(run("ttycade host players").out,
                    "SHA256:9HuMwnKZg+4JwD7IXf4nzDOp4ecpe8tu9wsbuXLXHb8  banned");
    assert_null(strstr(run("ttycade scores").out, "EVE"));
    assert_contains(run("ttycade host unban eve; ttycade scores --table samegame-seeded").out,
                    "1  EVE        10");
    struct pty *pty = visit("EVEKEYS", "blocks samegame --seed 7");
    pty_wait_for(pty, "Welcome back, EVE");
    pty_close(pty);
}

TEST(an_account_of_release_1_2_has_its_config_puzzles_daily_and_arcade_save)
{
    run("mkdir -p .config/ttycade " STATE_FOLDER "; cp " GOLDEN "state-1.2/account.db " OWN_DATABASE
        "; cp " GOLDEN "state-1.2/config.ini .config/ttycade");
    struct outcome scores = run("ttycade scores --json");
    assert_string_equal(scores.err, "");
    assert_contains(scores.out, "\"puzzle\",\"rank\":1,\"name\":\"ADA\",\"score\":197,");
    assert_contains(scores.out, "\"puzzle-daily-2026-12-31\",\"rank\":1,");
    assert_int_equal(replay_number("last", "par"), 2030);
    assert_string_equal(run("ttycade host check").err, "");
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade seabattle");
    pty_wait_for_offer(pty, "Arcade", 750);
    pty_tap(pty, "Enter");
    pty_wait_for(pty, "Wave 1 of 15");
    pty_close(pty);
}

TEST(games_in_another_score_file_have_their_replays_and_a_save_stays_private)
{
    run("mkdir -p .local/state; cp -r " GOLDEN "state-1.1-scores .local/state/ttycade;"
        "mv " STATE_FOLDER "s.tsv .");
    assert_string_equal(run("ttycade scores").out, "No scores yet.\n");
    assert_int_equal(replay_number("best --scores s.tsv", "left"), 0);
    assert_string_equal(
        query_in("s.tsv.d/scores.db", "SELECT score_table, log IS NOT NULL FROM games ORDER BY 1"),
        "custom 1 eboc 0");
    assert_int_equal(saved_number("moves"), 2);
}
