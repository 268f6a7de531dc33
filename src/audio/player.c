/* Starts, feeds and ends the sound player. */
#include "player.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttycade/audio/speaker.h"
#include "ttycade/audio/synth.h"
#include "ttycade/core/child.h"
#include "ttycade/core/memory.h"

enum {
    MAX_BACKLOG_MS = 150,
    MAX_BACKLOG_BYTES = SYNTH_RATE * sizeof(int16_t) * MAX_BACKLOG_MS / 1000,
    HUNG_MS = 1500,
    HUNG_BLOCKS = SYNTH_RATE * HUNG_MS / 1000 / PLAYER_BLOCK_SAMPLES,
    GRACE_MS = 200,
    GRACE_STEP_MS = 5,
};

/* One that finds no sound server soon exits, and the next takes over. So does a pw-play too old to
 * know --raw. With no session manager, pw-play neither exits nor reads. The last is sox's, and
 * the one that a Mac can have: its own afplay takes only files. */
static const char *const USUAL_PLAYERS[] = {
    "pw-play --raw --format=s16 --rate=44100 --channels=1 --latency=30ms -",
    "pw-play --format=s16 --rate=44100 --channels=1 --latency=30ms -",
    "paplay --raw --format=s16ne --rate=44100 --channels=1 --latency-msec=60",
    "aplay -q -t raw -f S16 -r 44100 -c 1 --buffer-time=80000",
    "play -q --buffer 1024 -t raw -e signed -b 16 -r 44100 -c 1 -",
    NULL,
};

/* Cuts `text` up in place. False if a quote is left open. */
static bool split_words(char *text, char **words)
{
    char *to = text;
    char quote = 0;
    bool in_word = false;
    for (const char *from = text; *from; from++) {
        bool blank = !quote && isspace((unsigned char)*from);
        if (!blank && !in_word)
            *words++ = to;
        in_word = !blank;
        if (quote ? *from == quote : *from == '"' || *from == '\'')
            quote = quote ? 0 : *from;
        else
            *to++ = blank ? '\0' : *from;
    }
    *to = '\0';
    return !quote;
}

/* Leaves in `problem` what to say if this player does not start, or does not last. */
static void run_command(struct player *player, const char *command)
{
    char *text = memory_copy_text(command);
    char **words = memory_new(strlen(text) + 1, sizeof *words);
    if (!split_words(text, words) || !words[0]) {
        error_set(&player->problem, "no sound: the player \"%s\" is not a whole command", command);
    } else {
        player->pid = child_start(words, player->read_end, CHILD_NOWHERE);
        if (!player->pid)
            error_set(&player->problem, "no sound: cannot run %s: %s", words[0], strerror(errno));
        else
            error_set(&player->problem, "no sound: the player ended early; try it by hand: %s",
                      command);
    }
    free(words);
    free(text);
}

static void try_usual_players(struct player *player)
{
    while (!player->pid && *player->untried)
        run_command(player, *player->untried++);
    if (!player->pid)
        error_set(&player->problem, "no sound: found no working pw-play, paplay, aplay or play; "
                                    "install sox for play, or use --sound bell");
}

bool speaker_find_player(char name[static SPEAKER_NAME_SIZE])
{
    for (const char *const *command = USUAL_PLAYERS; *command; command++) {
        snprintf(name, SPEAKER_NAME_SIZE, "%.*s", (int)strcspn(*command, " "), *command);
        if (child_is_installed(name))
            return true;
    }
    return false;
}

/* We keep the reading end open too. So a write never raises SIGPIPE, the backlog can be measured,
 * and what one player left unread goes to the next. */
void player_start(struct player *player, const char *command)
{
    *player = (struct player){.read_end = -1, .write_end = -1};
    int ends[2];
    if (!child_pipe(ends)) {
        error_set(&player->problem, "no sound: cannot make a pipe: %s", strerror(errno));
        return;
    }
    player->read_end = ends[0];
    player->write_end = ends[1];
    fcntl(player->write_end, F_SETFL, O_NONBLOCK);

    if (command && *command) {
        run_command(player, command);
    } else {
        player->untried = USUAL_PLAYERS;
        try_usual_players(player);
    }
}

static bool still_running(struct player *player)
{
    if (player->pid && waitpid(player->pid, NULL, WNOHANG) != 0)
        player->pid = 0;
    return player->pid != 0;
}

bool player_check(struct player *player)
{
    if (!player->pid)
        return false;
    if (still_running(player) && player->untried && player->dropped_blocks >= HUNG_BLOCKS) {
        child_kill(player->pid);
        player->pid = 0;
    }
    if (!player->pid && player->untried) {
        player->dropped_blocks = 0;
        try_usual_players(player);
    }
    return player->pid != 0;
}

void player_write(struct player *player, const int16_t block[static PLAYER_BLOCK_SAMPLES])
{
    int backlog = 0;
    ioctl(player->read_end, FIONREAD, &backlog);
    bool is_taken = backlog < MAX_BACKLOG_BYTES &&
                    write(player->write_end, block, PLAYER_BLOCK_SAMPLES * sizeof *block) > 0;
    player->dropped_blocks = is_taken ? 0 : player->dropped_blocks + 1;
}

void player_stop(struct player *player)
{
    if (player->write_end < 0)
        return;
    close(player->write_end);
    close(player->read_end);
    for (int waited_ms = 0; waited_ms < GRACE_MS && still_running(player);
         waited_ms += GRACE_STEP_MS)
        poll(NULL, 0, GRACE_STEP_MS);
    if (player->pid)
        child_kill(player->pid);
}
