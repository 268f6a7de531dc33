/* What other people cost: the delay between players, joining late, watchers and a full house. All
 * terminals are local, so no figure includes a link or sshd. */
#include <poll.h>

#include "report.h"
#include "sections.h"
#include "ttycade/arcade/broadcast.h"
#include "ttycade/core/memory.h"
#include "usage.h"

enum { SHOTS = 42, FULL_STORE = 3, WATCHERS = 50, VISITORS = 200 };

/* Those that never answer are sent every frame, however late we are in reading them. */
static const struct pty_options SILENT = {.features.silent = true};

/* In ASCII the last row has the first player's charges at its left, and torpedoes at its right. */
static int shots_shown(const struct pty *pty, int player)
{
    int count = 0;
    for (int i = 0; i < 3 * FULL_STORE; i++)
        count +=
            pty_screen_cell(&pty->screen, player ? 79 - i : i, 23).chars[0] == (player ? 'H' : 'o');
    return count;
}

static bool all_show_full(struct pty **terminals, int count, int player)
{
    serve_for(terminals, count, 0);
    while (count > 0 && shots_shown(terminals[count - 1], player) == FULL_STORE)
        count--;
    return count == 0;
}

/* Sets when each terminal showed the shot. Shots fall at every point between two frames. */
static void time_shot(struct pty **terminals, int count, int player, int shot, double *ms)
{
    PTY_WAIT_UNTIL(terminals[0], all_show_full(terminals, count, player));
    serve_for(terminals, count, shot * SECOND / 30 / SHOTS);
    int64_t start_us = clock_now_us();
    pty_tap(terminals[player], "Space");
    for (int waiting = count; waiting > 0;) {
        assert_true(ms_since(start_us) < 1000);
        serve_for(terminals, count, 0);
        for (int i = 0; i < count; i++) {
            if (ms[i] == 0 && shots_shown(terminals[i], player) < FULL_STORE) {
                ms[i] = ms_since(start_us);
                waiting--;
            }
        }
    }
}

static void add_terminal(struct pty **terminals, int index, const char *command, const char *sign)
{
    terminals[index] =
        pty_start((struct pty_options){0}, "exec ttycade %s --graphics ascii", command);
    PTY_WAIT_UNTIL(terminals[index],
                   (serve_for(terminals, index, 0), pty_shows(terminals[index], sign)));
}

static void report_delay(const char *subject, const char *quantity, double ms[static SHOTS])
{
    report((struct figure){subject, quantity, percentile(ms, SHOTS, 95), "ms", AT_MOST, 50});
}

static void measure_versus(void)
{
    struct pty *terminals[3];
    add_terminal(terminals, 0, "seabattle --mode versus", "Waiting");
    add_terminal(terminals, 1, "seabattle --mode versus", "You are");
    add_terminal(terminals, 2, "watch", "watching");
    serve_for(terminals, 3, 4 * SECOND);
    double opponent[SHOTS];
    double watcher[SHOTS];
    for (int shot = 0; shot < SHOTS; shot++) {
        double ms[3] = {0};
        time_shot(terminals, 3, shot % 2, shot, ms);
        opponent[shot] = ms[!(shot % 2)];
        watcher[shot] = ms[2];
    }
    close_all(terminals, 3);
    report_delay("Versus", "key to the opponent's screen, p95", opponent);
    report_delay("Versus", "key to a watcher's screen, p95", watcher);
}

/* The game is at rest between keys, so the first byte is the key's effect. */
static void measure_lone_player(void)
{
    struct pty *terminals[2];
    add_terminal(terminals, 0, "blocks --seed 1", "moves");
    add_terminal(terminals, 1, "watch", "moves");
    double ms[SHOTS];
    for (int key = 0; key < SHOTS; key++) {
        serve_for(terminals, 2, SECOND / 4 + key * SECOND / 30 / SHOTS);
        int64_t start_us = clock_now_us();
        pty_tap(terminals[0], key % 2 ? "Left" : "Right");
        PTY_WAIT_UNTIL(terminals[1], terminals[1]->output.size > 0);
        ms[key] = ms_since(start_us);
    }
    close_all(terminals, 2);
    report_delay("Blocks", "key to a watcher's screen, p95", ms);
}

/* This process is the player, with a game that the bot has played for an hour. */
static void measure_joining(const char *subject, const char *settings)
{
    struct match match;
    struct error error;
    assert_int_equal(run("printf '%s\\nSet Option bot\\nHide\\nSleep 3599s\\nShow\\n' | ttycade "
                         "record - -o hour.replay",
                         settings)
                         .status,
                     0);
    assert_true(match_load(&match, "hour.replay", &error) &&
                match_seek(&match, match.log.ticks, &error));
    match.is_logging = true;
    struct listing listing = {.names = {"ADA"}};
    static const struct contender PLAYER = {"ADA"};
    struct broadcast *broadcast = broadcast_open("arcade", &PLAYER, &error);
    broadcast_publish(broadcast, &match, listing);

    int64_t start_us = clock_now_us();
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade watch --arcade arcade");
    PTY_WAIT_UNTIL(pty, (broadcast_serve(broadcast, true, clock_now_us()),
                         broadcast_publish(broadcast, &match, listing),
                         pty_shows(pty, "watching ADA") && !pty_shows(pty, "Joining")));
    report(
        (struct figure){subject, "to start watching it", ms_since(start_us), "ms", AT_MOST, 1000});
    assert_false(pty_shows(pty, "cannot be followed"));
    pty_close(pty);
    broadcast_close(broadcast);
    match_free(&match);
}

static double cpu_ms_a_second(struct pty **terminals, int count, int measured)
{
    int64_t start_us = clock_now_us();
    double cpu_ms = 0;
    for (int i = 0; i < measured; i++)
        cpu_ms -= usage_so_far(terminals[i]->pid).cpu_ms;
    serve_for(terminals, count, 10 * SECOND);
    for (int i = 0; i < measured; i++)
        cpu_ms += usage_so_far(terminals[i]->pid).cpu_ms;
    return cpu_ms / (ms_since(start_us) / 1000);
}

static double player_cpu_ms(int watchers)
{
    struct pty *terminals[1 + WATCHERS] = {
        pty_start(SILENT, "exec ttycade seabattle --mode arcade --bot --seed 1")};
    pty_wait_for(terminals[0], "Score");
    for (int i = 1; i <= watchers; i++)
        terminals[i] = pty_start(SILENT, "exec ttycade watch");
    serve_for(terminals, 1 + watchers, 5 * SECOND);
    assert_int_equal(pty_shows(terminals[0], "50 watching"), watchers > 0);
    double cpu_ms = cpu_ms_a_second(terminals, 1 + watchers, 1);
    close_all(terminals, 1 + watchers);
    return cpu_ms;
}

/* Each comes through the launcher. The bot plays for them, so its thinking is counted too. */
static void measure_full_house(void)
{
    struct pty *terminals[VISITORS];
    for (int i = 0; i < VISITORS; i++) {
        terminals[i] = pty_start(SILENT, "exec ttycade --kiosk --bot --max-visitors %d", VISITORS);
        PTY_WAIT_UNTIL(terminals[i],
                       (serve_for(terminals, i, 0), pty_shows(terminals[i], "Enter play")));
        pty_tap(terminals[i], "Enter");
    }
    serve_for(terminals, VISITORS, 3 * SECOND);
    assert_true(pty_shows(terminals[VISITORS - 1], "Score"));
    double cores = cpu_ms_a_second(terminals, VISITORS, VISITORS) / 1000;
    double mb = 0;
    for (int i = 0; i < VISITORS; i++)
        mb += usage_share_mb(terminals[i]->pid);
    close_all(terminals, VISITORS);
    report((struct figure){"200 visitors in sea battle", "CPU", cores, "cores", AT_MOST, 1});
    report((struct figure){"200 visitors in sea battle", "memory, shared pages counted once", mb,
                           "MB", AT_MOST, 500});
}

void bench_arcade(UNUSED void **state)
{
    measure_versus();
    measure_lone_player();
    measure_joining("An hour-old sea battle", "Set Game seabattle\\nSet Option mode arcade");
    measure_joining("An hour-old game of blocks", "Set Game blocks");
    measure_joining("An hour-old downpour", "Set Game rain\\nSet Option style downpour");
    double alone = player_cpu_ms(0);
    report((struct figure){"50 watchers", "add to the player's CPU",
                           player_cpu_ms(WATCHERS) - alone, "ms/s", AT_MOST, 5, "unwatched, in all",
                           alone});
    measure_full_house();
}
