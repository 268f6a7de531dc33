/* A score file. A line is, between tabs: date, game, table, points, name, seed, "assisted" or
 * "unassisted", an id of 16 hexadecimal digits and perhaps the level. It supersedes any earlier
 * line with the same id, unless it has fewer points. */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "parts.h"
#include "ttycade/core/text.h"

enum { DATE, GAME, TABLE, POINTS, NAME, SEED, ASSISTED, ID, LEVEL, COLUMN_COUNT };
enum { ID_DIGITS = 16 };

/* Copies as many whole characters as fit, with '?' for escapes and the like. */
static void copy_clean(char *to, size_t size, const char *from)
{
    size_t length = 0;
    while (*from) {
        char character[5];
        size_t more = text_encode(text_next(&from), character);
        if (length + more >= size)
            break;
        memcpy(to + length, character, more);
        length += more;
    }
    to[length] = '\0';
}

static char *trimmed(char *text)
{
    for (char *end = text + strlen(text); end > text && end[-1] == ' ';)
        *--end = '\0';
    return text + strspn(text, " ");
}

/* In lower case, as a person who edits the file may not leave it. False if it cannot be a name. */
static bool copy_name(char *to, size_t size, char *from)
{
    for (char *letter = from; *letter; letter++)
        *letter = isascii(*letter) ? (char)tolower((unsigned char)*letter) : *letter;
    copy_clean(to, size, from);
    return *to && strcmp(to, from) == 0;
}

/* An apostrophe was put before a name that a spreadsheet would take for a formula. */
static const char *without_apostrophe(const char *name)
{
    char first = name[strspn(name, "' ")];
    return name + (*name == '\'' && first && strchr("=+-@\"", first));
}

static bool parse_line(char *line, struct stored_game *game)
{
    char *columns[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++) {
        char *column = strsep(&line, "\t");
        if (!column && i < LEVEL)
            return false;
        columns[i] = column && i != NAME ? trimmed(column) : column;
    }
    struct score *score = &game->score;
    struct tm calendar = {0};
    const char *rest = strptime(columns[DATE], "%Y-%m-%dT%H:%M:%SZ", &calendar);
    bool is_negative = *columns[POINTS] == '-';
    uint64_t points = 0;
    bool ok = rest && !*rest && copy_name(game->game, sizeof game->game, columns[GAME]) &&
              copy_name(game->table, sizeof game->table, columns[TABLE]) &&
              text_to_u64(columns[POINTS] + is_negative, &points) && points <= INT64_MAX &&
              text_to_u64(columns[SEED], &score->seed) &&
              text_to_hex(columns[ID], ID_DIGITS, &score->id);
    score->time = timegm(&calendar);
    score->points = is_negative ? 0 : (int64_t)points;
    score->assisted = text_is(columns[ASSISTED], "assisted");
    copy_clean(score->name, sizeof score->name, without_apostrophe(columns[NAME]));
    if (columns[LEVEL])
        text_to_int(columns[LEVEL], 1, INT_MAX, &score->level);
    return ok && (score->assisted || text_is(columns[ASSISTED], "unassisted"));
}

/* A line does not say whose it is. A replay that falls short of it is not its replay, but a save is
 * still a save. New initials do not lose a game a tie. */
static void add_score(struct database *database, struct stored_game *game)
{
    const struct score *score = &game->score;
    if (score->points == 0 || !import_find_id(database, game->game, score->points, &game->score.id))
        return;
    database_run(database,
                 "INSERT INTO games (id, game, score_table, score, name, seed, is_assisted, level,"
                 " time, player, state, is_ranked)"
                 " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 'unknown' || ?1, 'finished', 1)"
                 " ON CONFLICT (id, game, score_table) DO UPDATE SET score = ?4, name = ?5,"
                 " seed = ?6, is_assisted = ?7, level = ?8, is_ranked = 1,"
                 " time = CASE WHEN score = ?4 AND is_ranked THEN time ELSE ?9 END,"
                 " log = CASE WHEN score = ?4 OR state = 'open' THEN log END WHERE score <= ?4",
                 VALUES(NUMBER(score->id), TEXT(game->game), TEXT(game->table),
                        NUMBER(score->points), TEXT(score->name), NUMBER(score->seed),
                        NUMBER(score->assisted), NUMBER(score->level), NUMBER(score->time)));
}

void import_score_lines(struct old_file *file)
{
    char *text = file->text.bytes;
    if (text_starts_with(text, "\xff\xfe") || text_starts_with(text, "\xfe\xff")) {
        error_set(&file->problem, "%s is UTF-16, so its scores cannot be read; save it as UTF-8",
                  file->path);
        return;
    }
    for (size_t i = 0; i < file->text.size; i++)
        text[i] = text[i] ? text[i] : ' '; /* a power cut leaves zeros */
    struct lines lines = lines_of(text);
    for (char *line; (line = lines_next_filled(&lines));) {
        struct stored_game game = {0};
        if ((size_t)(lines.rest - text) <= file->known_size)
            continue;
        if (parse_line(line, &game))
            add_score(file->database, &game);
        else if (!error_is_set(&file->problem))
            error_at(&file->problem, file->path, lines.number,
                     "this line is damaged, so a score may be missing; mend or delete it");
    }
}
