/* The list of commands. */
#include "commands.h"

const struct command *const COMMANDS[] = {
    &SAVER_COMMAND,  &EGG_COMMAND, &RECORD_COMMAND, &REPLAY_COMMAND, &SOLVE_COMMAND,  &ART_COMMAND,
    &SCORES_COMMAND, &WHO_COMMAND, &WATCH_COMMAND,  &HOST_COMMAND,   &DOCTOR_COMMAND, NULL,
};
