/* Shows the top ten, and takes initials. */
#include "score_screen.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "../activities/dialog.h"
#include "../activities/initials.h"
#include "celebration.h"
#include "score_replays.h"
#include "ttycade/core/text.h"

enum { RENAME = COMMON_COUNT };
enum { OTHER_ROWS = 7 /* the border, the title, the heading, the hint and two gaps */ };

static const struct control CONTROLS[] = {{"initials", "i"}, {0}};

struct score_screen {
    struct dialog dialog;
    struct score_keeper *keeper;
    const struct keys *game_keys;
    int restart_verb; /* among those keys */
    struct score_replays replays;
    int64_t opened_us;
    char typed[INITIALS_SIZE];
};

static bool has_levels(const struct top_ten *table)
{
    for (int place = 0; place < table->count; place++)
        if (table->entries[place].level)
            return true;
    return false;
}

const char *score_heading(const struct top_ten *table, char line[static SCORE_LINE_SIZE])
{
    snprintf(line, SCORE_LINE_SIZE, "    name    score   %sdate             seed",
             has_levels(table) ? "level  " : "");
    return line;
}

const char *score_line(const struct top_ten *table, int place, char line[static SCORE_LINE_SIZE])
{
    const struct score *score = &table->entries[place];
    char level[16] = "";
    char date[16] = "";
    struct tm day;
    if (has_levels(table))
        snprintf(level, sizeof level, "%5.0d  ", score->level);
    if (localtime_r(&(time_t){(time_t)score->time}, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    snprintf(line, SCORE_LINE_SIZE, "%2d  %s%*s %8" PRId64 "%c  %s%s %10" PRIu64, place + 1,
             score->name, max_int(0, 4 - text_width(score->name)), "", score->points,
             score->assisted ? '*' : ' ', level, date, score->seed);
    return line;
}

static void type(struct score_screen *screen, struct key key)
{
    initials_type(screen->typed, key);
    if (key.code == KEYCODE_ENTER && screen->typed[0])
        score_keeper_rename(screen->keeper, screen->typed);
    if (key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE) {
        screen->dialog.takes_text = false;
        screen->typed[0] = '\0';
    }
}

static bool is_listening(const struct score_screen *screen, const struct environment *environment)
{
    return environment->now_us >= screen->opened_us + INITIALS_DEAF_US;
}

/* Keys that only steer leave it open. */
static unsigned leave(const struct score_screen *screen, struct key key)
{
    int verb = keymap_verb(&screen->game_keys->map, key);
    if (verb == screen->restart_verb || verb == COMMON_HELP)
        return REQUEST_CLOSE | REQUEST_PASS;
    return key.code == KEYCODE_ESCAPE || key.code == KEYCODE_ENTER ? REQUEST_CLOSE : 0;
}

static unsigned press(struct dialog *self, const struct environment *environment, int verb,
                      struct key key)
{
    struct score_screen *screen = (struct score_screen *)self;
    if (!is_listening(screen, environment))
        return 0;
    if (self->takes_text && key.modifiers & (MODIFIER_CTRL | MODIFIER_ALT))
        return verb >= COMMON_LOOK && verb < COMMON_COUNT ? REQUEST_PASS : 0;
    unsigned requests = 0;
    if (self->takes_text)
        type(screen, key);
    else if (verb == RENAME)
        self->takes_text = true;
    else if (!score_replays_press(&screen->replays, environment, &screen->keeper->table, key,
                                  &requests))
        return leave(screen, key);
    return requests;
}

static void describe(const struct dialog *self, const struct environment *environment,
                     struct panel *panel)
{
    const struct score_screen *screen = (const struct score_screen *)self;
    struct top_ten table = screen->keeper->table;
    int own = screen->keeper->place;
    int room = clamp_int(environment->stage.rows - panel->rows_above - OTHER_ROWS, 1, TOP_TEN);
    int first = max_int(0, own + 1 - room);
    bool any_assisted = false;
    char line[SCORE_LINE_SIZE];
    if (self->takes_text)
        initials_show(screen->typed, table.entries[own].name, sizeof table.entries[own].name);
    panel_add(panel, PANEL_TITLE, "%s", own == 0 ? "A NEW RECORD!" : "TOP TEN");
    panel_add_blank(panel);
    panel_add(panel, PANEL_HINT, "%s", score_heading(&table, line));
    for (int place = first; place < min_int(first + room, table.count); place++) {
        panel_add(panel, place == own ? PANEL_HIGHLIGHT : PANEL_TEXT, "%s",
                  score_line(&table, place, line));
        any_assisted |= table.entries[place].assisted;
    }
    panel_add_blank(panel);
    const char *footnote = any_assisted ? "* assisted   " : "";
    if (!is_listening(screen, environment))
        panel_add(panel, PANEL_HINT, " ");
    else if (self->takes_text)
        panel_add(panel, PANEL_HINT, "%sType your initials, then Enter", footnote);
    else
        panel_add(panel, PANEL_HINT, "%s%si initials   %s play again", footnote,
                  score_replays_hint(&screen->replays, &table, line),
                  screen->game_keys->names[screen->restart_verb]);
}

static int draw_behind(const struct dialog *self, const struct environment *environment,
                       struct scene *scene)
{
    const struct score_screen *screen = (const struct score_screen *)self;
    if (screen->keeper->place == 0)
        return celebration_draw(scene, environment->now_us - screen->opened_us);
    scene_shade(scene, LAYER_OVERLAY, (struct rect){0, 0, scene->stage.width, scene->stage.height},
                PANEL_SHADOW, 60);
    return 0;
}

static struct result advance(struct activity *self, const struct environment *environment)
{
    const struct score_screen *screen = (const struct score_screen *)self;
    int64_t elapsed_us = environment->now_us - screen->opened_us;
    bool is_moving = screen->keeper->place == 0 && stage_is_lively(&environment->stage) &&
                     elapsed_us < CELEBRATION_US;
    int64_t next_us = is_moving ? (elapsed_us / CELEBRATION_FRAME_US + 1) * CELEBRATION_FRAME_US
                                : INITIALS_DEAF_US;
    return (struct result){.next_us = next_us > elapsed_us ? screen->opened_us + next_us : NEVER};
}

struct activity *score_screen_start(const struct keys *keys, struct score_keeper *keeper,
                                    struct stack *stack)
{
    static const struct dialog_kind KIND = {sizeof(struct score_screen), CONTROLS, press, describe,
                                            draw_behind};
    const struct settings *settings = keeper->environment->settings;
    struct score_screen *screen = dialog_new(&KIND, keys);
    screen->dialog.activity.advance = advance;
    screen->keeper = keeper;
    screen->replays.stack = stack;
    screen->game_keys = keys;
    screen->restart_verb = COMMON_COUNT + keeper->match->game->restart_verb;
    screen->opened_us = keeper->environment->now_us;

    /* A kiosk's guest has no name but the one they type. */
    screen->dialog.takes_text = settings->kiosk && !settings->player_folder;
    return &screen->dialog.activity;
}
