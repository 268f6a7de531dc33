/* Shows the top ten, and takes initials. */
#include "hall.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "note.h"
#include "ttycade/core/text.h"

const char HALL_HEADING[] = "    name    score   date             seed";

/* A visitor has no name but the one they type. */
void hall_open(struct hall *hall, const struct host *host)
{
    *hall = (struct hall){.is_open = true, .is_typing = host->settings->kiosk};
}

static void type(struct hall *hall, struct ledger *ledger, struct host *host, struct key key)
{
    size_t length = strlen(hall->initials);
    if (key.code == KEYCODE_ENTER && length > 0)
        ledger_rename(ledger, host, hall->initials);
    if (key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE)
        *hall = (struct hall){.is_open = true};
    else if (key.code == KEYCODE_BACKSPACE && length > 0)
        hall->initials[length - 1] = '\0';
    else if (key.code < 0x80 && isalnum((int)key.code) && length < MAX_INITIALS)
        hall->initials[length] = (char)toupper((int)key.code);
}

bool hall_key(struct hall *hall, struct ledger *ledger, struct host *host, struct key key)
{
    if (hall->is_typing)
        type(hall, ledger, host, key);
    else if (key.code == 'i')
        hall->is_typing = true;
    else
        hall->is_open = false;
    return hall->is_open || key.code == KEYCODE_ESCAPE;
}

const char *hall_line(const struct score *score, int place, char line[static HALL_LINE_SIZE])
{
    char date[16] = "";
    struct tm day;
    if (localtime_r(&(time_t){(time_t)score->time}, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    snprintf(line, HALL_LINE_SIZE, "%2d  %s%*s %8" PRId64 "%c  %s %10" PRIu64, place + 1,
             score->name, max_int(0, 4 - text_width(score->name)), "", score->points,
             score->assisted ? '*' : ' ', date, score->seed);
    return line;
}

void hall_draw(const struct hall *hall, const struct ledger *ledger, const char *restart_key,
               struct scene *scene)
{
    int room = clamp_int(scene->stage.rows - 5, 1, TOP_TEN);
    int first = max_int(0, ledger->place + 1 - room);
    bool any_assisted = false;
    struct note note = {0};
    note_add(&note, PANEL_TITLE, "%s", ledger->place == 0 ? "A NEW RECORD!" : "TOP TEN");
    note_skip(&note);
    note_add(&note, PANEL_HINT, "%s", HALL_HEADING);
    for (int place = first; place < min_int(first + room, ledger->table.count); place++) {
        struct score score = ledger->table.entries[place];
        char line[HALL_LINE_SIZE];
        if (place == ledger->place && hall->is_typing)
            snprintf(score.name, sizeof score.name, "%s%.*s", hall->initials,
                     MAX_INITIALS - (int)strlen(hall->initials), "___");
        note_add(&note, place == ledger->place ? PANEL_HIGHLIGHT : PANEL_TEXT, "%s",
                 hall_line(&score, place, line));
        any_assisted |= score.assisted;
    }
    note_skip(&note);
    const char *footnote = any_assisted ? "* assisted   " : "";
    if (hall->is_typing)
        note_add(&note, PANEL_HINT, "%sType your initials, then Enter", footnote);
    else
        note_add(&note, PANEL_HINT, "%si initials   %s play again", footnote, restart_key);
    note_draw(&note, scene);
}
