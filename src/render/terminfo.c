/* Chooses a terminal description. <term.h> makes macros of ordinary words, so it stays here. */
#include "terminfo.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/display.h"

#include <term.h>

extern const struct embedded_file EMBEDDED_TERMINFO[];

struct description {
    int colors; /* as display_term_colors() */
    bool has_xterm_colors;
    bool lacks_rgb;
};

static struct description look_up(const char *term)
{
    int status;
    TERMINAL *previous = cur_term;
    if (!term || setupterm(term, -1, &status) != OK) {
        set_curterm(previous);
        return (struct description){DISPLAY_TERM_UNKNOWN};
    }
    const char *rgb_foreground = tigetstr("setrgbf");
    struct description found = {cursor_address ? max_int(0, tigetnum("colors")) : DISPLAY_TERM_DUMB,
                                set_a_foreground && strstr(set_a_foreground, "38"),
                                !rgb_foreground || (intptr_t)rgb_foreground == -1};
    TERMINAL *probed = set_curterm(previous);
    if (probed != previous)
        del_curterm(probed);
    return found;
}

int display_term_colors(const char *term)
{
    return look_up(term).colors;
}

bool display_term_lacks_rgb(const char *term)
{
    return look_up(term).lacks_rgb;
}

/* Curses takes over any of these that it finds at their default, and its handlers would "restore"
 * our capture instead of the terminal. */
static SCREEN *start_leaving_signals(const char *term, FILE *output, FILE *input)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction before[COUNT_OF(SIGNALS)];
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &before[i]);
        if (before[i].sa_handler == SIG_DFL)
            signal(SIGNALS[i], SIG_IGN);
    }
    SCREEN *screen = newterm(term, output, input);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &before[i], NULL);
    return screen;
}

/* The entry is handed over in the environment, so nothing has to be installed. */
static SCREEN *start_built_in(const struct embedded_file *entry, FILE *output, FILE *input)
{
    const char *inherited = getenv("TERMINFO");
    char *saved = inherited ? memory_copy_text(inherited) : NULL;
    setenv("TERMINFO", entry->bytes, 1);
    SCREEN *screen = start_leaving_signals(entry->name, output, input);
    if (saved)
        setenv("TERMINFO", saved, 1);
    else
        unsetenv("TERMINFO");
    free(saved);
    return screen;
}

/* Overwrites the string in place: curses has its own pointer to it, which cannot be set. */
static void rewrite_color_string(const char *name, int parameter)
{
    char *string = tigetstr(name);
    char ours[80];
    snprintf(ours, sizeof ours, "\033[%d;2;%s", parameter,
             "%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm");
    if (string && strlen(string) >= strlen(ours))
        memcpy(string, ours, strlen(ours) + 1);
}

/* Some systems' curses, such as Arch's, does not let root's environment name an entry. Then it
 * writes for xterm itself, but not in the colon form of 24-bit colours, which many terminals do not
 * know. */
static SCREEN *start_as_xterm(enum depth depth, FILE *output, FILE *input)
{
    bool is_direct = depth == DEPTH_24BIT;
    SCREEN *screen =
        start_leaving_signals(is_direct ? "xterm-direct" : "xterm-256color", output, input);
    if (screen && is_direct) {
        rewrite_color_string("setaf", 38);
        rewrite_color_string("setab", 48);
    }
    return screen;
}

SCREEN *terminfo_start(const char *term, enum depth depth, FILE *output, FILE *input, bool *is_ours)
{
    static const int NEEDED[] = {[DEPTH_NONE] = 0, [DEPTH_8] = 8, [DEPTH_256] = 256};
    struct description described = look_up(term);

    /* The real size is set afterwards, but curses will not start without one, and some entries
     * have none. Padding is for slow hardware: it would make curses sleep. */
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    setenv("NCURSES_NO_PADDING", "1", 1);

    *is_ours = false;
    if (depth != DEPTH_24BIT && described.colors >= NEEDED[depth] && !described.has_xterm_colors)
        return start_leaving_signals(term, output, input);
    SCREEN *screen = start_built_in(EMBEDDED_TERMINFO, output, input);
    *is_ours = screen != NULL;
    return screen ? screen : start_as_xterm(depth, output, input);
}
