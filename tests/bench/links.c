/* Playing through OpenSSH and a slow relay: how much output waits, and how many frames arrive. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "build_config.h"
#include "report.h"
#include "sections.h"
#include "support/relay.h"
#include "ttycade/core/child.h"
#include "ttycade/core/memory.h"
#include "usage.h"

#define BATTLE TTYCADE_PATH " seabattle --bot --seed 1"
#define RAIN TTYCADE_PATH " rain --seed 1"
#define TMUX "tmux -S $HOME/tmux -f /dev/null"
#define SAVER TTYCADE_PATH " saver --seed 1"
#define IDLE_KEY "Insert" /* does nothing in a game, but makes ssh pad */
#define SAMPLE_US (10 * MILLISECOND)

enum { PROBE_ROUNDS = 2 };

/* On a distant terminal, this follows the opening queries and then every frame. Two together
 * are one frame, and a measuring of the round trip. */
static const char ASK_ACK[] = "\033[5n";

struct experience {
    double queued_s; /* the 95th percentile */
    double frames_a_second;
    double down_kb_s, up_kb_s; /* as ssh sends them, without the headers of TCP and IP */
};

static int count_asks(const struct pty *pty)
{
    int count = 0;
    for (const char *rest = pty->output.bytes; (rest = strstr(rest, ASK_ACK)); rest++)
        count += strncmp(rest + strlen(ASK_ACK), ASK_ACK, strlen(ASK_ACK)) != 0;
    return count;
}

/* Presses the key, unless it is NULL, twice a second. */
static struct experience watch(struct relay *relay, struct pty *pty, const char *key,
                               int64_t duration_us)
{
    int asks_before = count_asks(pty);
    int64_t down_before = relay->carried_down;
    int64_t up_before = relay->carried_up;
    size_t count = (size_t)(duration_us / SAMPLE_US);
    double *samples = memory_new(count, sizeof *samples);
    int64_t start_us = clock_now_us();
    for (size_t i = 0; i < count; i++) {
        if (key && i % (SECOND / 2 / SAMPLE_US) == 0)
            pty_tap(pty, key);
        pty_run_for(pty, start_us + (int64_t)(i + 1) * SAMPLE_US - clock_now_us());
        samples[i] = (double)relay->queued / (double)relay->shape.rate;
    }
    double seconds = (double)duration_us / SECOND;
    struct experience experience = {
        percentile(samples, count, 95),
        (count_asks(pty) - asks_before) / seconds,
        (double)(relay->carried_down - down_before) / 1000 / seconds,
        (double)(relay->carried_up - up_before) / 1000 / seconds,
    };
    free(samples);
    return experience;
}

/* From the arrival of the first whole frame; for a program that marks none, from the start. */
static struct experience play(const struct sshd *sshd, struct shape shape, const char *command,
                              int64_t duration_us)
{
    struct relay *relay = relay_start(sshd);
    struct pty *pty = relay_run(relay, sshd, shape, (struct pty_features){0}, command);
    if (strstr(command, TTYCADE_PATH))
        PTY_WAIT_UNTIL(pty, count_asks(pty) >= PROBE_ROUNDS + 1);
    struct experience experience = watch(relay, pty, NULL, duration_us);
    pty_close(pty);
    relay_stop(relay);
    return experience;
}

/* Names the client, and measures what the server sends while keys are typed with no echo. True if
 * that is anything: its answers to the client's padding, which both have from OpenSSH 9.5. */
static bool report_client(const struct sshd *sshd)
{
    struct relay *relay = relay_start(sshd);
    struct pty *pty = relay_run(relay, sshd, SHAPE_DISTANT, (struct pty_features){0},
                                "sh -c \"stty -echo -icanon; echo ready; cat >/dev/null\"");
    pty_wait_for(pty, "ready");
    double padding_kb_s = watch(relay, pty, "x", 2 * SECOND).down_kb_s;
    pty_close(pty);
    relay_stop(relay);
    report((struct figure){run("printf %%s $(ssh -V 2>&1 | sed 's/[ ,].*//')").out,
                           "answers to its padding", padding_kb_s, "kB/s"});
    return padding_kb_s > 0;
}

/* With no options, so that the frames count only while the look stays kitty. */
static void measure_kitty(const struct sshd *sshd)
{
    struct shape shape = {.rate = 32000, .round_trip_us = 50 * MILLISECOND};
    struct relay *relay = relay_start(sshd);
    struct pty *pty =
        relay_run(relay, sshd, shape, (struct pty_features){.kitty_graphics = true}, BATTLE);
    PTY_WAIT_UNTIL(pty, pty_has_sent(pty, "a=p,"));
    struct experience battle = watch(relay, pty, NULL, 20 * SECOND);
    bool has_given_way = pty_shows(pty, "score");
    report((struct figure){"Sea battle, kitty, 256 kbit/s, 50 ms", "frames",
                           has_given_way ? 0 : battle.frames_a_second, "/s", AT_LEAST, 20});
    pty_close(pty);
    relay_stop(relay);
}

/* A first paint takes a modem some seconds, whoever sends it. Returns how many. */
static double wait_for_paint(struct relay *relay, struct pty *pty)
{
    int64_t start_us = clock_now_us();
    pty_run_for(pty, SECOND);
    PTY_WAIT_UNTIL(pty, relay->queued < MODEM_RATE / 4);
    return ms_since(start_us) / 1000;
}

/* The first connection is left hanging and still attached, as when a laptop's lid is closed. */
static void measure_tmux(const struct sshd *sshd, const char *name, const char *command,
                         double most_s)
{
    struct pty_options window = {120, 36};
    struct buffer text = {0};
    buffer_format(&text, TMUX " new-session %s", command);
    struct relay *first = relay_start_unbuffered(sshd);
    struct pty *first_pty = relay_run_on(first, sshd, SHAPE_MODEM, window, text.bytes);
    report((struct figure){name, "first paint", wait_for_paint(first, first_pty), "s"});
    report((struct figure){name, "queued after it, p95",
                           watch(first, first_pty, IDLE_KEY, 20 * SECOND).queued_s, "s", AT_MOST,
                           most_s});
    first->shape.is_stalled = true;

    struct relay *second = relay_start_unbuffered(sshd);
    struct pty *pty = relay_run_on(second, sshd, SHAPE_MODEM, window, TMUX " attach-session");
    report((struct figure){name, "repaint on reattaching", wait_for_paint(second, pty), "s"});
    report((struct figure){name, "queued after it, p95",
                           watch(second, pty, IDLE_KEY, 20 * SECOND).queued_s, "s", AT_MOST,
                           most_s});
    int64_t pressed_us = clock_now_us();
    pty_tap(pty, "q");
    pty_wait_for(pty, "[exited]");
    report((struct figure){name, "from q to the end", ms_since(pressed_us) / 1000, "s"});

    pty_close(pty);
    pty_close(first_pty);
    relay_stop(second);
    relay_stop(first);
    buffer_free(&text);
}

void bench_multiplexer(UNUSED void **state)
{
    skip_without("tmux");
    struct sshd sshd = sshd_start("");
    report_client(&sshd);
    measure_tmux(&sshd, "Sea battle in tmux, 120x36, 56 kbit/s", BATTLE, 0.5);
    measure_tmux(&sshd, "Rain in tmux, 120x36, 56 kbit/s", RAIN " --bot", 2);
    sshd_stop(&sshd);
}

static void compare_padding(const struct sshd *sshd, const char *name, struct shape shape,
                            const char *command)
{
    struct sshd unpadded = *sshd;
    size_t length = strlen(sshd->ssh);
    snprintf(unpadded.ssh + length, sizeof unpadded.ssh - length, " -o ObscureKeystrokeTiming=no");
    struct experience with = play(sshd, shape, command, 20 * SECOND);
    struct experience without = play(&unpadded, shape, command, 20 * SECOND);
    report((struct figure){name, "frames", with.frames_a_second, "/s", NO_TARGET, 0, "unpadded",
                           without.frames_a_second});
    /* Where padding takes half of the link, that alone doubles the time that a queue needs. */
    enum bound bound = shape.rate >= MODEM_RATE ? RATIO_AT_MOST : NO_TARGET;
    report((struct figure){name, "queued, p95", with.queued_s, "s", bound, 2, "unpadded",
                           without.queued_s});
    report((struct figure){name, "sent by the client", with.up_kb_s, "kB/s", NO_TARGET, 0,
                           "unpadded", without.up_kb_s});
}

/* No key is pressed: our acknowledgements alone keep the padding going. */
static void measure_padding(const struct sshd *sshd)
{
    struct shape slower = SHAPE_MODEM;
    slower.rate /= 2;
    compare_padding(sshd, "Sea battle, 56 kbit/s, padded", SHAPE_MODEM, BATTLE);
    compare_padding(sshd, "Sea battle, 28 kbit/s, padded", slower, BATTLE);
    compare_padding(sshd, "Saver, 56 kbit/s, padded", SHAPE_MODEM, SAVER);
}

void bench_links(UNUSED void **state)
{
    struct sshd sshd = sshd_start("");
    if (report_client(&sshd))
        measure_padding(&sshd);
    else
        print_message("Skipped padding: put ssh and sshd of OpenSSH 9.5 or later first in PATH\n");
    const char *peer = child_is_installed("cmatrix") ? "cmatrix" : NULL;
    double peer_s = peer ? play(&sshd, SHAPE_MODEM, peer, 8 * SECOND).queued_s : 0;

    struct experience battle = play(&sshd, SHAPE_MODEM, BATTLE, 20 * SECOND);
    report((struct figure){"Sea battle, 56 kbit/s, 100 ms", "queued, p95", battle.queued_s, "s",
                           AT_MOST, 0.3, peer, peer_s});
    report((struct figure){"Sea battle, 56 kbit/s, 100 ms", "frames", battle.frames_a_second, "/s",
                           AT_LEAST, 10});

    struct experience rain = play(&sshd, SHAPE_MODEM, RAIN, 15 * SECOND);
    report((struct figure){"Rain, 56 kbit/s, 100 ms", "queued, p95", rain.queued_s, "s", AT_MOST,
                           1.5, peer, peer_s});

    /* A frame that is like the last is not sent, and some are, even on a link without limit. */
    struct shape ample = {.rate = 1000 * MEGABIT_RATE, .round_trip_us = 10 * MILLISECOND};
    double all = play(&sshd, ample, BATTLE, 8 * SECOND).frames_a_second;
    report((struct figure){"Sea battle, 10 Mbit/s, 150 ms", "frames",
                           play(&sshd, SHAPE_DISTANT, BATTLE, 8 * SECOND).frames_a_second, "/s",
                           RATIO_AT_LEAST, 0.95, "no limit", all});

    /* While it is falling, the rain differs in every frame. */
    struct experience downpour = play(&sshd, SHAPE_DISTANT, RAIN " --bot", 3 * SECOND);
    report((struct figure){"Falling rain, 10 Mbit/s, 150 ms", "frames", downpour.frames_a_second,
                           "/s", AT_LEAST, 29.5});
    if (HAVE_PNG)
        measure_kitty(&sshd);
    sshd_stop(&sshd);
}
