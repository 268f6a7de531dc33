/* Runs `tmux display-message`, and reads its line. */
#include "tmux_query.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/child.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/text.h"

#define PATIENCE_US SECOND

void tmux_query_start(struct tmux_query *query, pid_t server, int64_t now_us)
{
    tmux_query_stop(query);
    int ends[2];
    if (!getenv("TMUX") || !child_pipe(ends))
        return;

    /* The tmux in PATH may be of another version than the server, which would refuse it. */
    char program[32];
    snprintf(program, sizeof program, "/proc/%d/exe", (int)server);
    char *words[] = {
        access(program, X_OK) == 0 ? program : "tmux", "display-message", "-p",
        "#{client_utf8} #{client_termname} ,#{client_termfeatures}, #{client_termtype}", NULL};
    *query = (struct tmux_query){child_start(words, CHILD_NOWHERE, ends[1]), ends[0],
                                 now_us + PATIENCE_US};
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    close(ends[1]);
    if (!query->child)
        close(ends[0]);
}

/* With no client attached, the first words are missing. */
static void read_answer(char *line, struct outer_terminal *outer)
{
    const char *utf8 = text_word(&line);
    const char *term = text_word(&line);
    const char *features = text_word(&line);
    const char *version = text_word(&line);
    if (!features)
        return;
    outer->utf8 = text_is(utf8, "0") ? ANSWER_NO : ANSWER_YES;
    bool has_more_colors = strstr(features, ",256,") || strstr(features, ",RGB,");
    snprintf(outer->limiting_term, sizeof outer->limiting_term, "%s", has_more_colors ? "" : term);

    /* A terminal with an entry of its own may get 24 bits from that, without the feature. */
    outer->rounds_colors = !strstr(features, ",RGB,") && strstr(term, "-256color");
    outer->known = text_starts_with(term, "linux")
                       ? known_terminal_by_id("linux")
                       : known_terminal_by_version(version ? version : "");
}

void tmux_query_check(struct tmux_query *query, struct outer_terminal *outer, int64_t now_us)
{
    if (!query->child)
        return;
    char line[512] = "";
    ssize_t size = read(query->output, line, sizeof line - 1);
    if (size > 0)
        read_answer(line, outer);
    if (size >= 0 || now_us >= query->give_up_us)
        tmux_query_stop(query);
}

void tmux_query_stop(struct tmux_query *query)
{
    if (!query->child)
        return;
    child_kill(query->child);
    close(query->output);
    query->child = 0;
}
