/* The Set command. */
#pragma once

#include "parser.h"

/* Reads what follows Set. A failure has been noted in the tape. */
bool setting_parse(struct tape_parser *parser);
