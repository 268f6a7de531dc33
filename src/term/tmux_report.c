/* The formats of a report, and reading it. Every field is one word; a version comes last. */
#include "tmux_report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/random.h"
#include "ttycade/core/text.h"

struct clients {
    int count, count_for_images;
    int cell_width, cell_height;
    bool have_misfit, may_want_images;
    int64_t written, activity;
    uint64_t hash;
};

/* A client counts if its session has our pane, and it is neither locked nor suspended. */
void tmux_report_add_client_format(int pane, struct buffer *format)
{
    buffer_format(
        format,
        "client 0#{m:*%%%d *,#{W:#{P:#D }}} 0#{m:*suspended*,#{client_flags}} "
        "#{client_pid} 0#{client_written} 0#{client_activity} 0#{client_utf8} 0#{window_bigger} "
        "0#{client_cell_width} 0#{client_cell_height} #{client_termtype}",
        pane);
}

/* With no client attached, the words about the client are missing. The row that no other pane
 * scrolls is the status line, if that is at the bottom, where 998 leads; or else our own last. */
const char TMUX_PANE_FORMAT[] =
    "pane #D #{pane_tty} =#{allow-passthrough} 0#{window_active_clients} #{pane_in_mode} "
    "0#{?pane_active,0,#{window_zoomed_flag}} #{window_width} #{window_height} #{pane_left} "
    "#{pane_top} #{?#{==:#{status-position}#{status},bottomon},998,#{pane_bottom}} "
    "#{window_visible_layout} "
    "=#{P:#{history_size}.#{cursor_y}.}#{?pane_active,,#{session_activity}} "
    "#{client_utf8} #{client_termname} ,#{client_termfeatures}, #{client_termtype}";

static const char *next_word(char **line)
{
    const char *word = text_word(line);
    return word ? word : "";
}

static int64_t next_count(char **line)
{
    return strtoll(next_word(line), NULL, 10);
}

static int next_number(char **line)
{
    return (int)next_count(line);
}

static void read_client(char *line, struct clients *clients)
{
    bool has_pane = next_number(&line);
    bool is_suspended = next_number(&line);
    const char *pid = next_word(&line);
    int64_t written = next_count(&line);
    int64_t activity = next_count(&line);
    bool has_utf8 = next_number(&line);
    bool is_too_small = next_number(&line);
    int cell_width = next_number(&line);
    int cell_height = next_number(&line);
    unsigned traits = known_terminal_by_version(line + strspn(line, " "))->traits;
    bool takes_images = has_utf8 && traits & ANCHORS_IMAGES;
    clients->may_want_images |= takes_images;
    if (!has_pane || is_suspended)
        return;

    clients->hash = hash_add_text(clients->hash, pid);
    clients->written += written;
    clients->activity += activity;
    bool differs = cell_width != clients->cell_width || cell_height != clients->cell_height;
    clients->have_misfit |= is_too_small || (clients->count > 0 && differs);
    clients->cell_width = cell_width;
    clients->cell_height = cell_height;
    clients->count++;
    clients->count_for_images += takes_images;
}

static void read_terminal(char *line, struct outer_terminal *outer)
{
    const char *utf8 = text_word(&line);
    const char *term = text_word(&line);
    const char *features = text_word(&line);
    if (!features)
        return;
    outer->utf8 = text_is(utf8, "0") ? ANSWER_NO : ANSWER_YES;
    snprintf(outer->limiting_term, sizeof outer->limiting_term, "%s",
             strstr(features, ",RGB,") ? "" : term);
    outer->gets_256 = strstr(features, ",256,");
    outer->known = text_starts_with(term, "linux")
                       ? known_terminal_by_id("linux")
                       : known_terminal_by_version(line + strspn(line, " "));
}

static void read_position(char **line, struct outer_pane *pane)
{
    pane->central_column = next_number(line) / 2;
    pane->central_row = next_number(line) / 2;
    pane->central_column -= next_number(line);
    pane->central_row -= next_number(line);
    pane->unscrolled_row = next_number(line);
}

/* In tmux 3.3 the option is 0 or 1. Later it is off, on or all; earlier there is none. */
static void read_pane(char *line, const struct clients *clients, const char *tty,
                      struct tmux_report *report)
{
    struct outer_pane *pane = &report->outer.pane;
    *pane = (struct outer_pane){.cell_width = clients->cell_width, clients->cell_height};
    const char *id = next_word(&line);
    bool is_ours = *id == '%' && text_to_int(id + 1, 0, INT32_MAX, &pane->id);
    is_ours &= strcmp(next_word(&line), tty) == 0;
    const char *option = next_word(&line);
    is_ours &= !text_is(option, "=");
    report->is_allowed = is_ours && !text_is(option, "=0") && !text_is(option, "=off");
    strcpy(pane->allowing_value, text_is(option, "=0") ? "on" : "all");
    int viewers = next_number(&line);
    report->is_in_mode = next_number(&line);
    bool is_behind_zoom = next_number(&line);
    read_position(&line, pane);

    /* Unless the option is `all`, nothing is passed through while a pane waits to be redrawn, as
     * one beside ours often does when it scrolls or is typed in. */
    report->hash = hash_add_text(hash_add(clients->hash, viewers), next_word(&line));
    const char *scrolling = next_word(&line);
    report->hash = hash_add_text(report->hash, text_is(option, "=all") ? "" : scrolling);
    report->written = clients->written;
    report->activity = clients->activity;
    report->has_client_for_images = clients->may_want_images;
    read_terminal(line, &report->outer);

    /* A pane that is forbidden is not watched, so whether it is hidden would go out of date. */
    bool is_hidden = !viewers || report->is_in_mode || is_behind_zoom;
    pane->images = !is_ours                                     ? IMAGES_UNKNOWN
                   : !clients->count                            ? IMAGES_HIDDEN
                   : clients->count_for_images < clients->count ? IMAGES_WRONG_TERMINAL
                   : clients->have_misfit                       ? IMAGES_MISFIT
                   : !report->is_allowed                        ? IMAGES_FORBIDDEN
                   : is_hidden                                  ? IMAGES_HIDDEN
                                                                : IMAGES_PASS;
}

int tmux_report_read(struct tmux_report *report, struct buffer *text, const char *tty)
{
    int count = 0;
    for (char *last, *end;
         text->size && (last = strstr(text->bytes, "pane %")) && (end = strchr(last, '\n'));
         count++) {
        *end = '\0';
        struct clients clients = {.hash = HASH_START};
        struct lines lines = lines_of(text->bytes);
        for (char *line; (line = lines_next(&lines));) {
            const char *kind = next_word(&line);
            if (text_is(kind, "client"))
                read_client(line, &clients);
            else if (text_is(kind, "pane"))
                read_pane(line, &clients, tty, report);
        }
        buffer_consume(text, (size_t)(end + 1 - text->bytes));
    }
    return count;
}
