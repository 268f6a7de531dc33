/* Saves and replays. Each is played through, to learn which score is its own. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "parts.h"
#include "ttycade/core/folder.h"
#include "ttycade/core/random.h"
#include "ttycade/store/paths.h"

enum kind { SAVE, LAST, RANKED };

/* A score's id was made from its log's. Both players of a game for two had the same log. */
static uint64_t id_of(const struct old_file *file, const struct match *match)
{
    uint64_t id = hash_add(match->log.id ? match->log.id : match->log.seed, match->status.attempt);
    for (const char *byte = file->player; match->rules.is_versus && byte && *byte; byte++)
        id = hash_add(id, *byte);
    return id;
}

static bool is_saved_too(const struct match *match)
{
    char *state = store_path(STORE_STATE, "");
    struct folder_list saves = folder_find(state, "saves/*.%016" PRIx64 ".*", match->log.id);
    bool is_saved = saves.count > 0;
    folder_list_free(&saves);
    free(state);
    return is_saved;
}

/* A game that has no line in the score file stays unranked. A replay that is behind its row was
 * written by a window that had been left behind. */
static void add_game(struct old_file *file, enum kind kind, const struct stored_game *game,
                     const char *log)
{
    const struct score *score = &game->score;
    const char *state = game->state == STORED_FINISHED ? "finished"
                        : kind == SAVE                 ? "open"
                                                       : "abandoned";
    database_run(
        file->database,
        "INSERT INTO games (id, game, score_table, player, state, score, ticks, log, rules_version,"
        " options, day, save_group, is_seed_chosen, seed, level, is_assisted, time, position)"
        " VALUES (?1, ?2, ?3, coalesce(?4, 'unknown'), ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14,"
        " ?15, ?16, ?17, ?18) ON CONFLICT (id, game, score_table) DO UPDATE SET"
        " player = coalesce(?4, player), score = max(score, ?6), ticks = ?7, log = ?8,"
        " state = CASE WHEN state = 'open' AND ?5 = 'abandoned' THEN state ELSE ?5 END,"
        " rules_version = ?9, options = ?10, day = ?11, save_group = ?12, position = ?18,"
        " is_seed_chosen = coalesce(is_seed_chosen, 0) OR ?13 "
        "WHERE ?5 = 'open' OR score <= ?6 AND ticks <= ?7",
        VALUES(NUMBER(score->id), TEXT(game->game), TEXT(game->table), TEXT(file->player),
               TEXT(state), NUMBER(score->points), NUMBER(game->ticks), BLOB(log),
               NUMBER(game->rules_version), TEXT(game->options), NUMBER(game->day),
               TEXT(game->save_group), NUMBER(strstr(file->name, ".seeded.") != NULL),
               NUMBER(score->seed), NUMBER(score->level), NUMBER(score->assisted),
               NUMBER(file->time), NUMBER(game->position)));
    if (kind == LAST)
        database_run(file->database,
                     "UPDATE games SET recency = (SELECT coalesce(max(recency), 0) + 1 FROM games"
                     " WHERE player = ?3 AND log IS NOT NULL) WHERE id = ?1 AND game = ?2",
                     VALUES(NUMBER(score->id), TEXT(game->game), TEXT(file->player)));
}

static void import_match(struct old_file *file, enum kind kind, struct match *match)
{
    /* A log does not say that it is a daily. */
    enum { NO_ROW, USUAL, DAILY };
    uint64_t id = id_of(file, match);
    int64_t row = database_number(
        file->database,
        "SELECT 1 + (score_table LIKE '%-daily-%') FROM games WHERE id = ?1 AND game = ?2",
        VALUES(NUMBER(id), TEXT(match->game->name)));
    match->setup.is_daily = row == DAILY || (row == NO_ROW && strstr(file->name, "-daily"));
    struct stored_game game = stored_game_of(match);
    game.score.id = id;
    if (!game.table[0] || (file->database->is_shared && (row == NO_ROW || is_saved_too(match))) ||
        !import_find_id(file->database, game.game, kind == SAVE ? INT64_MAX : game.score.points,
                        &game.score.id))
        return;
    struct buffer log = {0};
    match_format(match, &log);
    add_game(file, kind, &game, log.bytes);
    buffer_free(&log);
}

static void import_replay(struct old_file *file, enum kind kind)
{
    struct match match;
    struct error error;
    file->problem = (struct error){""};
    if (match_parse_to_end(&match, file->text.bytes, file->path, &error))
        import_match(file, kind, &match);
    else
        error_set(&file->problem, "an earlier %s cannot be opened, and is left as it is: %s",
                  kind == SAVE ? "save" : "replay", error.message);
    match_free(&match);
}

void import_save(struct old_file *file)
{
    import_replay(file, SAVE);
}

void import_last(struct old_file *file)
{
    import_replay(file, LAST);
}

void import_ranked_replay(struct old_file *file)
{
    import_replay(file, RANKED);
}
