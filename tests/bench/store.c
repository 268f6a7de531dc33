/* What storing games costs a frame and a start, and whether a crowd loses any. */
#include <sqlite3.h>
#include <stdlib.h>

#include "app/play/play.h"
#include "report.h"
#include "sections.h"
#include "support/pty_game.h"
#include "support/virtual_host.h"
#include "ttycade/core/memory.h"
#include "usage.h"

enum { WRITES = 100, VISITORS = 300, MOVES_A_VISITOR = 6 };

/* A game of blocks with the most entries that a kiosk stores, as a save. */
static void store_longest_game(void)
{
    struct buffer log = {0};
    buffer_add_text(&log, "ttycade replay 1\ngame blocks\nrules 1\nseed 5\n");
    for (int tick = 0; tick < 250000; tick++)
        buffer_format(&log, "%d next\n", tick);
    buffer_add_text(&log, "250000 pop\n250100 end\n");
    write_text(STATE_FOLDER "saves/blocks.eboc.1.replay", log.bytes);
    buffer_free(&log);
}

/* A key and the advance after it, by the real clock. */
static double press_ms(struct virtual_host *host, uint32_t code)
{
    int64_t start_us = clock_now_us();
    virtual_send(host, (struct event){EVENT_KEY, .key = {code}});
    return ms_since(start_us);
}

/* A pause writes at once, and so does continuing a save. */
static void measure_writes(const char *subject, bool is_locked)
{
    struct virtual_host *host = virtual_new(ascii_stage(80, 24));
    host->settings.has_seed = false;
    host->runs_ahead_of_store = true;
    virtual_play(host, "blocks");
    store_wait(host->player.store);
    sqlite3 *other = NULL;
    sqlite3_open(OWN_DATABASE, &other);
    assert_int_equal(sqlite3_exec(other, is_locked ? "BEGIN EXCLUSIVE" : "", NULL, NULL, NULL), 0);

    double held[WRITES] = {press_ms(host, KEYCODE_ENTER)};
    double waited[WRITES] = {0};
    for (int i = 1; i < WRITES; i++) {
        virtual_press(host, "Tab Tab");
        held[i] = press_ms(host, 'p');
        assert_true(((struct play *)host->host.activity)->session.autosave.due_us == NEVER);
        int64_t start_us = clock_now_us();
        if (!is_locked)
            store_wait(host->player.store);
        waited[i] = ms_since(start_us);
        virtual_press(host, "p");
    }
    sqlite3_close(other);
    virtual_free(host);
    report((struct figure){subject, "slowest of 100 writes holds a frame for",
                           percentile(held, WRITES, 100), "ms", AT_MOST, 2,
                           is_locked ? NULL : "waiting for one", percentile(waited, WRITES, 50)});
}

/* A year of a thousand visitors and the account: a third dailies, a twentieth versus, one in a
 * hundred a save, and the latest 20,000 with a log. A visitor's skill goes by their number, and the
 * one who has already come becomes the weakest. */
static void store_a_million_games(void)
{
    query(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000),"
        " g AS (SELECT i, date('now', -((1000000 - i) / 2740) || ' days') AS date,"
        "  i %% 20 = 0 AS is_versus, i %% 3 = 0 AND i %% 20 != 0 AS is_daily FROM n) "
        "INSERT INTO games (id, holder, game, score_table, player, name, day, state, score, time,"
        " recency, is_ranked, rules_version, save_group, log, opponent) SELECT random(), random(),"
        " CASE i %% 2 WHEN 0 THEN 'seabattle' ELSE 'blocks' END,"
        " CASE WHEN is_versus THEN 'versus-wins' ELSE CASE i %% 2 WHEN 0 THEN 'arcade-3'"
        "  ELSE 'eboc' END || CASE WHEN is_daily THEN '-daily-' || date ELSE '' END END,"
        " CASE i %% 1001 WHEN 0 THEN '' ELSE printf('%%032d', i %% 1001) END, 'ADA',"
        " is_daily * replace(date, '-', ''), CASE i %% 100 WHEN 1 THEN 'open' ELSE 'finished' END,"
        " CASE WHEN is_versus THEN i / 20 %% 2 ELSE (1 + i %% 1001) * (1 + abs(random() %% 50)) "
        "END,"
        " i, i, 1, 1,"
        " 'other', CASE WHEN i > 980000 THEN zeroblob(4000) END,"
        " CASE WHEN is_versus AND i / 20 %% 2 THEN"
        "  printf('%%032d', 1 + (i %% 1001 + abs(random() %% 998)) %% 1000) END FROM g");
    query("UPDATE games SET player = (SELECT player FROM fingerprints) WHERE player = "
          "printf('%%032d', 1)");
    query("INSERT OR IGNORE INTO players (key, name) SELECT DISTINCT player, substr(player, -3) "
          "FROM games");
    assert_string_equal(query("SELECT count(*) >= 1000000 FROM games"), "1");
}

static void sign_in(void)
{
    run("echo 'publickey ssh-ed25519 KEY' >auth");
    setenv("SSH_USER_AUTH", "auth", 1);
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade --kiosk");
    pty_wait_for(pty, "your initials");
    pty_type(pty, "ADA\r");
    pty_wait_for(pty, "Enter play");
    pty_quit(pty);
    pty_close(pty);
}

static void measure_starts(void)
{
    static const struct {
        const char *name, *arguments, *shown;
    } STARTS[] = {{"sea battle", "seabattle --mode arcade", "score"},
                  {"the daily", "blocks --daily", "moves"},
                  {"the launcher", "", "enter play"},
                  {"a visitor's launcher", "--kiosk", "enter play"}};
    double few_ms[COUNT_OF(STARTS)];
    sign_in();
    for (int is_full = 0; is_full < 2; is_full++) {
        if (is_full)
            store_a_million_games();
        for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
            double ms =
                first_frame_ms((struct pty_features){0}, STARTS[i].arguments, STARTS[i].shown);
            if (is_full)
                report((struct figure){"First frame, a million games", STARTS[i].name, ms, "ms",
                                       AT_MOST, 50, "none", few_ms[i]});
            few_ms[i] = ms;
        }
    }
    unsetenv("SSH_USER_AUTH");
}

/* Each read is a new process's, with nothing in SQLite's cache, for the weakest visitor. */
static void measure_table(const char *quantity, struct top_ten table)
{
    enum { READS = 21 };
    struct safe_text visitor = safe_text("%s", query("SELECT player FROM fingerprints"));
    double ms[READS];
    for (int i = 0; i < READS; i++) {
        struct store *store = store_open((struct store_options){0});
        int64_t start_us = clock_now_us();
        store_read_top_ten_for(store, &table, visitor.text);
        ms[i] = ms_since(start_us);
        assert_true(table.own_rank > TOP_TEN || top_ten_place_of(&table, visitor.text) >= 0);
        store_close(store, &(struct buffer){0});
    }
    report((struct figure){"A top ten and one's rank, a million games", quantity,
                           percentile(ms, READS, 50), "ms", AT_MOST, 20});
}

static void measure_sleep(void)
{
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade seabattle --seed 1");
    pty_set_sail(pty);
    pty_pause(pty);
    pty_wait_for_quiet(pty, SECOND / 2);
    double before = usage_so_far(pty->pid).wake_ups;
    pty_run_for(pty, 12 * SECOND);
    report((struct figure){"A saved game, paused", "wake-ups in 12 s",
                           usage_so_far(pty->pid).wake_ups - before, "", AT_MOST, 0});
    pty_close(pty);
}

/* All make each move at the same moment, and all lose their connection at once. */
static void measure_crowd(void)
{
    static struct pty *terminals[VISITORS];
    for (int i = 0; i < VISITORS; i++) {
        run("echo 'publickey ssh-ed25519 %d' >auth-%d", i, i);
        terminals[i] = pty_start(
            (struct pty_options){.features.silent = true},
            "SSH_USER_AUTH=auth-%d exec ttycade --kiosk blocks --max-visitors 300 --fps 2", i);
    }
    for (int move = -1; move < MOVES_A_VISITOR; move++) {
        for (int i = 0; i < VISITORS; i++) {
            PTY_WAIT_UNTIL(terminals[i], (serve_for(terminals, VISITORS, 0),
                                          move < 0 ? pty_shows(terminals[i], "your initials")
                                                   : pty_moves_shown(terminals[i]) == move));
            pty_type(terminals[i], move < 0 ? safe_text("%d", i).text : "\t");
            pty_type(terminals[i], move < 0 ? "\r" : " ");
        }
        serve_for(terminals, VISITORS, move + 1 < MOVES_A_VISITOR ? 5 * SECOND : SECOND);
    }
    for (int i = 0; i < VISITORS; i++)
        pty_hang_up(terminals[i]);
    for (int i = 0; i < VISITORS; i++)
        pty_wait_for_exit(terminals[i]);
    close_all(terminals, VISITORS);

    int lost = VISITORS * MOVES_A_VISITOR;
    for (char *moves = (char *)stored_numbers("state = 'open'", "moves"); *moves;)
        lost -= (int)strtol(moves, &moves, 10);
    report((struct figure){"300 visitors saving", "moves lost of 1,800", lost, "", AT_MOST, 0});
}

void bench_store(UNUSED void **state)
{
    store_longest_game();
    measure_writes("A game of 250,000 entries", false);
    measure_writes("The same, with the database locked", true);
    run("rm -r .local");
    measure_sleep();
    run("rm -r .local");
    measure_crowd();
    run("rm -r .local");
    measure_starts();
    measure_table("the largest table", (struct top_ten){"blocks", "eboc"});
    measure_table("wins, with ratings", (struct top_ten){"seabattle", WINS_TABLE});
}
