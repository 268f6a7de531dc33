/* What tmux is asked about our pane and its clients, and what the answer means. */
#pragma once

#include "ttycade/term/probe.h"

struct tmux_report {
    struct outer_terminal outer;
    bool has_client_for_images; /* even if it is locked, or in another session, for now */
    bool is_allowed, is_in_mode;
    int64_t written;  /* to the clients, in bytes */
    int64_t activity; /* changes when a key is pressed in any of them */
    uint64_t hash;    /* changes with whatever may have cost a client some of our images */
};

/* Formats, for `list-clients` and then `display-message`. A report is the lines of both. */
void tmux_report_add_client_format(int pane, struct buffer *format);
extern const char TMUX_PANE_FORMAT[];

/* Takes every whole report off the front of `text`, and brings `report` up to date with the last.
 * Returns how many there were. `tty` is the name of our terminal. */
int tmux_report_read(struct tmux_report *report, struct buffer *text, const char *tty);
