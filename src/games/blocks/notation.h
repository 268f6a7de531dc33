/* A board as one line, which is how options and replays carry it: its rows joined by '/'. */
#pragma once

#include "ttycade/games/blocks.h"

/* Turns the text of a board file into that line. */
bool board_digest(char *text, const char *path, struct buffer *line, struct error *error);
bool board_from_digest(struct board *board, const char *line, struct error *error);
