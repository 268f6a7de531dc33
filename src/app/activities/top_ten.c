/* A top ten's title and lines, and opening the replay of one of them. */
#include "top_ten.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "replay_viewer.h"
#include "ttycade/core/text.h"
#include "ttycade/store/daily.h"

enum { NAME_AND_SCORE_COLUMNS = 12 };

const char *newest_table_of(const char *game_name, const char *mode)
{
    const struct game *game = game_find(game_name, &(struct error){0});
    struct game_setup setup = {0};
    return game && game->modes &&
                   game_set_option(game, &setup, game->modes->name, mode, &(struct error){0})
               ? game->rules(&setup).score_table
               : NULL;
}

struct safe_text top_ten_title(const struct top_ten *table)
{
    struct table_parts parts = score_table_parts(table->name);
    char mode[TABLE_NAME_SIZE];
    int length = (int)strcspn(parts.rules, "-");
    snprintf(mode, sizeof mode, "%.*s", length, parts.rules);
    struct safe_text version = {""};
    const char *newest = newest_table_of(table->game, mode);
    if (newest && strcmp(newest, parts.rules) != 0)
        version = safe_text(" (version %s)", parts.rules[length] ? parts.rules + length + 1 : "1");
    mode[0] = (char)toupper((unsigned char)mode[0]);
    const char *name = strcmp(parts.rules, WINS_TABLE) == 0 ? "Versus wins"
                       : text_is(mode, "samegame")          ? "SameGame"
                                                            : mode;
    return safe_text("%s%s%s%s%s", name, version.text, parts.day ? ", " : "",
                     parts.day ? daily_names(parts.day).words : "",
                     parts.is_bots     ? ", by the bot"
                     : parts.is_seeded ? ", chosen seeds"
                                       : "");
}

static bool is_of_wins(const struct top_ten *table)
{
    return strcmp(table->name, WINS_TABLE) == 0;
}

/* NULL if no game in the table has a level. */
static const char *level_name(const struct top_ten *table)
{
    const struct game *game = game_find(table->game, &(struct error){0});
    for (int place = 0; place < table->count; place++)
        if (table->entries[place].level)
            return game && game->level_name ? game->level_name : "level";
    return NULL;
}

/* A daily's date and seed are in its title. Wins have a rating for a level, and no seed. */
static const char *format_line(const struct top_ten *table, const char *start, const char *level,
                               const char *date, const char *seed,
                               char line[static SCORE_LINE_SIZE])
{
    if (is_of_wins(table)) {
        snprintf(line, SCORE_LINE_SIZE, "%.48s  %6.11s  %10s", start, level, date);
        return line;
    }
    int size = snprintf(line, SCORE_LINE_SIZE, level_name(table) ? "%.48s  %5.11s" : "%.48s", start,
                        level);
    if (!score_table_parts(table->name).day)
        snprintf(line + size, SCORE_LINE_SIZE - size, seed ? "  %-10s %10s" : "  %-10s", date,
                 seed);
    return line;
}

const char *score_heading(const struct top_ten *table, bool has_seed,
                          char line[static SCORE_LINE_SIZE])
{
    if (is_of_wins(table))
        return format_line(table, "    name     wins ", "rating", "latest", NULL, line);
    return format_line(table, "    name    score ", level_name(table), "date",
                       has_seed ? "seed" : NULL, line);
}

const char *score_line(const struct top_ten *table, int place, bool has_seed,
                       char line[static SCORE_LINE_SIZE])
{
    const struct score *score = &table->entries[place];
    char date[16] = "";
    struct tm day;
    if (localtime_r(&(time_t){(time_t)score->time}, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    struct safe_text rank = safe_text("%2d", top_ten_rank(table, place));
    struct safe_text start = safe_text("%-3s %s %*" PRId64 "%c", rank.text, score->name,
                                       max_int(0, NAME_AND_SCORE_COLUMNS - text_width(score->name)),
                                       score->points, score->assisted ? '*' : ' ');
    int level = is_of_wins(table) ? score->rating : score->level;
    return format_line(table, start.text, safe_text("%.0d", level).text, date,
                       has_seed ? safe_text("%" PRIu64, score->seed).text : NULL, line);
}

int top_ten_rows(const struct top_ten *table)
{
    return table->count + (table->own_rank > 0);
}

int top_ten_rank(const struct top_ten *table, int place)
{
    return place < TOP_TEN ? place + 1 : table->own_rank;
}

int top_ten_own_place(const struct top_ten *table, const struct player *player)
{
    return table->own_rank ? TOP_TEN : top_ten_place_of(table, player_owner(player).text);
}

void panel_add_top_ten(struct panel *panel, const struct top_ten *table, int own, int rows,
                       bool has_seed)
{
    char line[SCORE_LINE_SIZE];
    int count = min_int(rows, top_ten_rows(table));
    panel_add(panel, PANEL_HINT, "%s", score_heading(table, has_seed, line));
    for (int row = 0; row < count; row++) {
        int place = row == count - 1 ? max_int(row, own) : row;
        panel_add(panel, place == own ? PANEL_HIGHLIGHT : PANEL_TEXT, "%s",
                  score_line(table, place, has_seed, line));
    }
}

static int count_watchable(const struct top_ten *table)
{
    return is_of_wins(table) ? 0 : table->count;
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
