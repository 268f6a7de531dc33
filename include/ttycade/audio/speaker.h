/* Makes a game's sounds heard, through the system's player or the terminal's bell. */
#pragma once

#include "ttycade/core/clock.h"
#include "ttycade/core/error.h"
#include "ttycade/core/sound.h"

enum speaker_kind { SPEAKER_OFF, SPEAKER_BELL, SPEAKER_PCM };

struct speaker;

/* For SPEAKER_PCM, `command` is the player to start, or NULL or "" for the first of the usual ones
 * that works. It is split into words at blanks outside quotes, and no shell sees it. It reads
 * signed 16-bit mono samples at 44100 Hz, in this machine's byte order, from its standard input. */
struct speaker *speaker_open(enum speaker_kind kind, const char *command);

enum { SPEAKER_NAME_SIZE = 16 };

/* The first of the usual players that is installed. False if none is. */
bool speaker_find_player(char name[static SPEAKER_NAME_SIZE]);

/* Fades out, and ends the player too. */
void speaker_close(struct speaker *speaker);

/* Starts `sounds`, and keeps the player fed. It never waits, whatever the player does. */
void speaker_update(struct speaker *speaker, unsigned sounds, enum music music, int64_t now_us);

/* Sends a quick fade to silence. Call it before updates stop for a while, or there is a click. */
void speaker_fade_out(struct speaker *speaker);

/* When the next update is due even if nothing happens; NEVER while all is quiet. */
int64_t speaker_deadline_us(const struct speaker *speaker);

/* True, once, when the caller should send the terminal a BEL. */
bool speaker_take_bell(struct speaker *speaker);
void speaker_mute(struct speaker *speaker, bool muted);

/* False, saying why, if there is no player or it has gone. */
bool speaker_works(const struct speaker *speaker, struct error *error);
