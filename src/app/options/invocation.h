/* What a command is, and what the command line asked of one. */
#pragma once

#include <string.h>

#include "player.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

/* An option that belongs to one command. Tables of them end with a NULL name. Wherever a name is
 * used, by a command, a game or a setting, it always takes an argument or never does. */
struct command_option {
    const char *name;
    const char *argument; /* NULL for a flag */
    const char *help;
    char letter; /* its short form, or 0 */
};

struct invocation;

struct command {
    const char *name;
    const char *operands; /* for --help, as in "BOARD" */
    const char *summary;
    const char *details; /* more lines for its own --help, or NULL */
    int min_operands, max_operands;
    const struct command_option *options;
    unsigned groups;         /* the settings it takes as flags; with none, config.ini is not read */
    bool takes_game_options; /* those of the game it is about, or of every game if there is none */
    bool is_saver;           /* any input ends it, without reaching the activity */
    bool configures_itself;  /* `run` calls invocation_configure(), if it needs settings at all */

    /* The game that it is about, if that can be told from the operands. May be NULL. */
    const struct game *(*subject)(const struct invocation *invocation);

    /* On failure the message is printed, unless it is left empty. */
    enum status (*run)(struct invocation *invocation, struct error *error);
};

enum { MAX_GIVEN_OPTIONS = 64 };

struct invocation {
    const struct command *command;
    const struct game *game; /* the subject, or NULL */
    int operand_count;
    char **operands;

    /* In order. A flag's value is "true", or "false" for --no-NAME. */
    int given_count;
    struct given_option {
        const char *name, *value;
    } given[MAX_GIVEN_OPTIONS];

    struct settings settings; /* config.ini, then the flags */
    struct player player;     /* zeroed until a command opens it */
    struct buffer warnings;   /* lines, printed last */
    int ending_signal;        /* to die of, once all is tidy */
};

/* The last value given for an option, or NULL. */
static inline const char *invocation_value(const struct invocation *invocation, const char *name)
{
    for (int i = invocation->given_count; i-- > 0;)
        if (strcmp(invocation->given[i].name, name) == 0)
            return invocation->given[i].value;
    return NULL;
}
