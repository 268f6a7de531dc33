/* Shows the top ten, and takes initials. */
#include "score_screen.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "../activities/dialog.h"
#include "ttycade/core/text.h"

const char SCORE_HEADING[] = "    name    score   date             seed";

enum { RENAME = COMMON_COUNT };

static const struct control CONTROLS[] = {{"initials", "i"}, {0}};

struct score_screen {
    struct dialog dialog;
    struct score_keeper *keeper;
    const char *restart_key;
    char typed[MAX_INITIALS + 1];
};

static void type(struct score_screen *screen, struct key key)
{
    size_t length = strlen(screen->typed);
    if (key.code == KEYCODE_ENTER && length > 0)
        score_keeper_rename(screen->keeper, screen->typed);
    if (key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE) {
        screen->dialog.takes_text = false;
        memset(screen->typed, 0, sizeof screen->typed);
    } else if (key.code == KEYCODE_BACKSPACE && length > 0) {
        screen->typed[length - 1] = '\0';
    } else if (key.code < 0x80 && isalnum((int)key.code) && length < MAX_INITIALS) {
        screen->typed[length] = (char)toupper((int)key.code);
    }
}

static unsigned press(struct dialog *self, UNUSED const struct environment *environment, int verb,
                      struct key key)
{
    if (self->takes_text && key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT))
        return verb >= COMMON_LOOK && verb < COMMON_COUNT ? REQUEST_PASS : 0;
    if (self->takes_text)
        type((struct score_screen *)self, key);
    else if (verb == RENAME)
        self->takes_text = true;
    else
        return key.code == KEYCODE_ESCAPE ? REQUEST_CLOSE : REQUEST_CLOSE | REQUEST_PASS;
    return 0;
}

const char *score_line(const struct score *score, int place, char line[static SCORE_LINE_SIZE])
{
    char date[16] = "";
    struct tm day;
    if (localtime_r(&(time_t){(time_t)score->time}, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    snprintf(line, SCORE_LINE_SIZE, "%2d  %s%*s %8" PRId64 "%c  %s %10" PRIu64, place + 1,
             score->name, max_int(0, 4 - text_width(score->name)), "", score->points,
             score->assisted ? '*' : ' ', date, score->seed);
    return line;
}

static void describe(const struct dialog *self, const struct environment *environment,
                     struct text_panel *panel)
{
    const struct score_screen *screen = (const struct score_screen *)self;
    const struct score_keeper *keeper = screen->keeper;
    int room = clamp_int(environment->stage.rows - 5, 1, TOP_TEN);
    int first = max_int(0, keeper->place + 1 - room);
    bool any_assisted = false;
    text_panel_add(panel, PANEL_TITLE, "%s", keeper->place == 0 ? "A NEW RECORD!" : "TOP TEN");
    text_panel_skip(panel);
    text_panel_add(panel, PANEL_HINT, "%s", SCORE_HEADING);
    for (int place = first; place < min_int(first + room, keeper->table.count); place++) {
        struct score score = keeper->table.entries[place];
        char line[SCORE_LINE_SIZE];
        if (place == keeper->place && self->takes_text)
            snprintf(score.name, sizeof score.name, "%s%.*s", screen->typed,
                     MAX_INITIALS - (int)strlen(screen->typed), "___");
        text_panel_add(panel, place == keeper->place ? PANEL_HIGHLIGHT : PANEL_TEXT, "%s",
                       score_line(&score, place, line));
        any_assisted |= score.assisted;
    }
    text_panel_skip(panel);
    const char *footnote = any_assisted ? "* assisted   " : "";
    if (self->takes_text)
        text_panel_add(panel, PANEL_HINT, "%sType your initials, then Enter", footnote);
    else
        text_panel_add(panel, PANEL_HINT, "%si initials   %s play again", footnote,
                       screen->restart_key);
}

struct activity *score_screen_start(const struct keys *keys, struct score_keeper *keeper)
{
    static const struct dialog_kind KIND = {sizeof(struct score_screen), CONTROLS, press, describe};
    struct score_screen *screen = dialog_new(&KIND, keys);
    screen->keeper = keeper;
    screen->restart_key = keys->names[COMMON_COUNT + keeper->match->game->restart_verb];

    /* A visitor has no name but the one they type. */
    screen->dialog.takes_text = keeper->environment->settings->kiosk;
    return &screen->dialog.activity;
}
