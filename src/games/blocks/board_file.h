/* A board as one line, which is how options and replays carry it: its rows joined by '/'. */
#pragma once

#include "ttycade/games/blocks.h"

/* Turns the text of a board file into such a line. */
bool board_to_line(char *text, const char *path, struct buffer *line, struct error *error);
bool board_from_line(struct board *board, const char *line, struct error *error);
