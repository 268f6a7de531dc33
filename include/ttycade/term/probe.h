/* What the terminal says it can do: one batch of queries, whose replies may come late or never. */
#pragma once

#include "ttycade/core/buffer.h"
#include "ttycade/core/color.h"
#include "ttycade/core/event.h"

enum answer { ANSWER_NONE, ANSWER_NO, ANSWER_YES };

enum { PROBE_MAX_CELL_SIDE = 128 }; /* in pixels */

struct probe {
    /* From the environment. */
    const char *term; /* NULL if unset */
    bool is_legacy, is_utf8, is_remote, in_tmux, in_screen;
    bool is_blanker; /* screen's, whose output goes straight to the terminal outside */
    bool wants_no_color, claims_24bit;

    /* From replies. Sizes are 0 until reported. */
    enum answer sixel, direct_color, synchronized, key_releases;
    int color_registers;
    int max_image_width, max_image_height;
    int cell_width, cell_height;
    rgb background;
};

struct probe probe_environment(void);

/* Appends the queries. An acknowledgement asked for after them tells when all are answered. */
void probe_ask(const struct probe *probe, struct buffer *out);

/* Appends the query to repeat after a resize, which may have been a change of font. */
void probe_ask_again(const struct probe *probe, struct buffer *out);
void probe_take(struct probe *probe, const struct reply *reply);
