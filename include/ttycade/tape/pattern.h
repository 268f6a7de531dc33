/* The regular expressions that Wait looks for on the screen. */
#pragma once

#include "ttycade/core/error.h"

struct tape_pattern;

/* NULL, with the reason, if `text` is not a valid pattern. */
struct tape_pattern *tape_pattern_new(const char *text, struct error *error);
void tape_pattern_free(struct tape_pattern *pattern);

enum tape_match { TAPE_NO_MATCH, TAPE_MATCH, TAPE_MATCH_TOO_COSTLY };

/* `screen` is UTF-8, with a line for each row. */
enum tape_match tape_pattern_matches(const struct tape_pattern *pattern, const char *screen);
