/* The list of commands, and reading the command line against it. */
#pragma once

#include "../options/invocation.h"

/* Finds the command and sorts out its options and operands. The settings are not touched. */
bool invocation_parse(struct invocation *invocation, int argc, char **argv, struct error *error);

/* Reads config.ini and applies the flags. */
enum status invocation_configure(struct invocation *invocation, struct error *error);

void usage_print(const struct invocation *invocation);

/* As match_load(), but "last" and "best" are stored games unless a file has that name. */
bool load_named_replay(struct invocation *invocation, const char *name, struct match *match,
                       struct error *error);

/* Those that are chosen by name, then NULL. */
extern const struct command *const COMMANDS[];

extern const struct command PLAY_COMMAND; /* chosen by a game's name */
extern const struct command SAVER_COMMAND;
extern const struct command EGG_COMMAND;
extern const struct command RECORD_COMMAND;
extern const struct command REPLAY_COMMAND;
extern const struct command ART_COMMAND;
extern const struct command SCORES_COMMAND;
extern const struct command WHO_COMMAND;
extern const struct command WATCH_COMMAND;
extern const struct command HOST_COMMAND;
extern const struct command DOCTOR_COMMAND;
extern const struct command SOLVE_COMMAND;
