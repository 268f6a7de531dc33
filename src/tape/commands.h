/* The commands of a tape, apart from Set and Source. A failure has been noted in the tape. */
#pragma once

#include "parser.h"

/* Reads what follows `parser->command`, and adds its steps. */
bool command_parse(struct tape_parser *parser);

/* Whether the next word would begin a command, Set and Source included. It is not taken. */
bool command_is_next(struct scanner *scanner);

/* Adds a step that takes no time and has a word. */
bool command_add_named(struct tape_parser *parser, enum step_kind kind);
