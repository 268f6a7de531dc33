/* The files of one line under remembered/. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "parts.h"
#include "ttycade/core/random.h"
#include "ttycade/core/text.h"
#include "ttycade/store/daily.h"
#include "ttycade/store/paths.h"

enum { LONGEST_STREAK_DAYS = 10000 };

/* "LAST_DAY DAYS". Each day becomes a daily of which nothing else is known. */
static void import_streak(const struct old_file *file, const char *game, char *line)
{
    uint64_t day;
    int days;
    if (!text_to_u64(text_word(&line), &day) || !text_to_int(line, 1, LONGEST_STREAK_DAYS, &days))
        return;
    for (; days > 0; days--, day = daily_seed_before(day))
        database_run(file->database,
                     "INSERT INTO games (id, game, score_table, player, day, seed, state)"
                     " SELECT random(), ?2, '', ?1, ?3, ?3, 'finished' WHERE NOT EXISTS (SELECT 1"
                     " FROM games WHERE player = ?1 AND game = ?2 AND day > 0 AND day = ?3)",
                     VALUES(TEXT(file->player), TEXT(game), NUMBER(day)));
}

/* "ID WINS NAME", which tells whose line of the score file has that id. */
static void import_wins(const struct old_file *file, char *line)
{
    uint64_t id;
    if (text_to_u64(text_word(&line), &id))
        database_run(file->database,
                     "UPDATE games SET player = ?2 WHERE id = ?1 AND +score_table = '" WINS_TABLE
                     "'",
                     VALUES(NUMBER(id), TEXT(file->player)));
}

/* "VALUE", or "VALUE TIME" for a setting, which an edit of config.ini since then overruled. Such a
 * one now stands only if config.ini says nothing about it. */
static void import_choice(const struct old_file *file, char *line)
{
    const char *value = text_word(&line);
    char *config = store_path(STORE_CONFIG, "config.ini");
    struct stat status;
    uint64_t chosen_at;
    bool is_overruled = text_to_u64(line, &chosen_at) && stat(config, &status) == 0 &&
                        (int64_t)chosen_at < status.st_mtime;
    database_run(file->database, "REPLACE INTO choices VALUES (?1, ?2, ?3, ?4)",
                 VALUES(TEXT(file->player), TEXT(file->name), TEXT(value),
                        NUMBER(is_overruled ? HASH_START : 0)));
    free(config);
}

void import_remembered(struct old_file *file)
{
    struct lines lines = lines_of(file->text.bytes);
    char *line = lines_next_filled(&lines);
    if (!line)
        return;
    if (text_starts_with(file->name, "streak-"))
        import_streak(file, file->name + strlen("streak-"), line);
    else if (text_starts_with(file->name, "wins-"))
        import_wins(file, line);
    else if (strcmp(file->name, "initials") == 0)
        database_run(file->database,
                     "INSERT INTO players VALUES (?1, ?2, ?3, ?3)"
                     " ON CONFLICT (key) DO UPDATE SET name = ?2",
                     VALUES(TEXT(file->player), TEXT(line), NUMBER(file->time)));
    else
        import_choice(file, line);
}
