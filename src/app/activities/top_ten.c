/* A top ten's lines, and opening the replay of one of them. */
#include "top_ten.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "replay_viewer.h"
#include "ttycade/core/text.h"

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

void panel_add_top_ten(struct panel *panel, const struct top_ten *table, int own, int rows)
{
    char line[SCORE_LINE_SIZE];
    int first = max_int(0, own + 1 - rows);
    panel_add(panel, PANEL_HINT, "%s", score_heading(table, line));
    for (int place = first; place < min_int(first + rows, table->count); place++)
        panel_add(panel, place == own ? PANEL_HIGHLIGHT : PANEL_TEXT, "%s",
                  score_line(table, place, line));
}

static int count_watchable(const struct top_ten *table)
{
    return strcmp(table->name, WINS_TABLE) == 0 ? 0 : table->count;
}

bool replay_picker_press(struct replay_picker *picker, const struct environment *environment,
                         const struct top_ten *table, struct key key, unsigned *requests)
{
    int place = key.code == '0'                      ? TOP_TEN
                : key.code >= '1' && key.code <= '9' ? (int)key.code - '0'
                                                     : 0;
    picker->missing_place = 0;
    if (place == 0 || place > count_watchable(table))
        return false;
    struct buffer log = {0};
    struct activity *viewer = store_read_replay(environment->player->store, table, place - 1, &log)
                                  ? replay_viewer_open(environment->settings, log.bytes)
                                  : NULL;
    buffer_free(&log);
    picker->missing_place = viewer ? 0 : place;
    *requests = viewer ? stack_push(picker->stack, viewer, COVER_WINDOW) : 0;
    return true;
}

struct key_hint replay_picker_hint(const struct replay_picker *picker, const struct top_ten *table,
                                   struct safe_text *words)
{
    int count = count_watchable(table);
    if (picker->missing_place) {
        *words = safe_text("%d", picker->missing_place);
        return (struct key_hint){"No replay of", words->text};
    }
    *words = safe_text("1-%d%s", min_int(count, TOP_TEN - 1), count == TOP_TEN ? ",0" : "");
    return (struct key_hint){count > 1 ? words->text : count ? "1" : "", "watch"};
}
