/* Who the visitors are, and what their host has decided about them. */
#include "ttycade/store/roster.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "internal.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

/* The rows of a roster's entry. ?1 is its id, ?2 its name, and ?3 whether it has old scores. */
#define ITS_GAMES                                                                                  \
    "(player = ?1 OR name = ?2 COLLATE NOCASE AND"                                                 \
    " (?3 AND player GLOB 'unknown*' OR ?1 GLOB 'guest-*' AND player GLOB 'guest-*'))"

void apply_hosts_decisions(struct database *own, uint64_t holder)
{
    const struct value *values = VALUES(NUMBER(holder));
    database_run(own,
                 "DELETE FROM games WHERE holder = ?1 AND EXISTS (SELECT 1 FROM closed_imports"
                 " WHERE item = +player) AND player NOT IN (SELECT key FROM players)",
                 values);
    database_run(own, /* a backup from before they came may have been restored */
                 "INSERT OR IGNORE INTO players SELECT player, name, time, time FROM games"
                 " WHERE holder = ?1 AND " OWNER " = player",
                 values);
    database_run(own,
                 "UPDATE games SET name = (SELECT name FROM players WHERE key = player)"
                 " WHERE holder = ?1 AND player != ''"
                 " AND name != (SELECT name FROM players WHERE key = player)",
                 values);
    database_run(own,
                 "UPDATE games SET is_ranked = 'hidden'"
                 " WHERE holder = ?1 AND is_ranked AND +player IN bans",
                 values);
}

/* A visitor's name is left as it is: the host may have changed it since they came. */
void store_note_player(struct store *store, const char *player, const char *name)
{
    writer_add_statement(store,
                         "INSERT INTO players SELECT ?1, ?2, ?3, ?3"
                         " WHERE ?1 NOT IN closed_imports OR ?1 IN (SELECT key FROM players)"
                         " ON CONFLICT (key) DO UPDATE SET last_seen = ?3,"
                         " name = CASE key WHEN '' THEN ?2 ELSE name END",
                         VALUES(TEXT(player), TEXT(name), NUMBER(time(NULL))));
}

void store_note_fingerprint(struct store *store, const char *player, const char *fingerprint)
{
    const struct value *values = VALUES(TEXT(player), TEXT(fingerprint));
    if (!database_number(store_ready(store, false),
                         "SELECT ?1 IN (SELECT player FROM fingerprints)", values))
        writer_add_statement(store, "REPLACE INTO fingerprints VALUES (?1, ?2)", values);
}

bool store_is_banned(struct store *store, const char *player)
{
    return database_number(store_ready(store, false), "SELECT ?1 IN bans", VALUES(TEXT(player)));
}

bool store_is_name_taken(struct store *store, const char *name)
{
    return database_number(store_ready(store, false), NAME_IS_TAKEN, VALUES(TEXT(name)));
}

enum claim store_claim_name(struct store *store, const char *player, const char *name,
                            struct error *cause)
{
    const struct value *values = VALUES(TEXT(name), TEXT(player), NUMBER(time(NULL)));
    struct database *own = store_begin(store, false);
    bool is_taken = database_number(
        own, NAME_IS_TAKEN " AND NOT EXISTS (SELECT 1 FROM players WHERE key = ?2 AND name = ?1)",
        values);
    if (!is_taken) {
        database_run(own,
                     "INSERT INTO players VALUES (?2, ?1, ?3, ?3)"
                     " ON CONFLICT (key) DO UPDATE SET name = ?1, last_seen = ?3",
                     values);
        database_run(own,
                     "UPDATE games SET name = ?1, is_copy_due = shared_in NOTNULL"
                     " WHERE player = ?2 AND score > 0 AND name != ?1",
                     values);
    }
    if (!database_commit(own)) {
        *cause = own->cause;
        return CLAIM_NOT_STORED;
    }
    writer_try_again(store); /* which copies the renamed scores */
    return is_taken ? CLAIM_TAKEN : CLAIM_GRANTED;
}

/* Begins a change to an entry's rows, which from now on earlier releases' files cannot undo. */
static void begin_change(struct store *store, const struct value *values)
{
    store_begin(store, false);
    if (store->shared.path && !store->shared.is_in_memory)
        store_begin(store, true);
    else if (error_is_set(&store->shared.open_failure))
        database_fail(&store->own, SQLITE_CANTOPEN, store->shared.open_failure.message);
    store_run_in_both(store,
                      "INSERT OR IGNORE INTO closed_imports"
                      " SELECT ?1 UNION ALL SELECT id FROM games WHERE " ITS_GAMES,
                      values);
}

/* If both are known, the name and the choices that stay are `player`'s. */
void store_merge_player(struct store *store, const char *former_key, const char *player)
{
    static const char *const IN_OWN[] = {
        "UPDATE OR IGNORE players SET key = ?4 WHERE key = ?1",
        "UPDATE OR IGNORE choices SET player = ?4 WHERE player = ?1",
        "UPDATE OR REPLACE bans SET player = ?4 WHERE player = ?1",
        "DELETE FROM players WHERE key = ?1",
        "DELETE FROM choices WHERE player = ?1",
    };
    const struct value *keys = VALUES(TEXT(former_key), TEXT(NULL), NUMBER(false), TEXT(player));
    if (!database_number(store_ready(store, false),
                         "SELECT ?1 IN bans OR ?1 IN (SELECT key FROM players)", keys))
        return;
    char name[NAME_SIZE] = "";
    if (!store_read_name(store, player, name))
        store_read_name(store, former_key, name);
    bool is_banned = store_is_banned(store, player) || store_is_banned(store, former_key);
    begin_change(store, keys);
    for (size_t i = 0; i < COUNT_OF(IN_OWN); i++)
        database_run(&store->own, IN_OWN[i], keys);
    store_run_in_both(store,
                      "UPDATE games SET player = ?2, name = ?3,"
                      " is_ranked = CASE WHEN ?4 AND is_ranked THEN 'hidden' ELSE is_ranked END"
                      " WHERE player IN (?1, ?2)",
                      VALUES(TEXT(former_key), TEXT(player), TEXT(name), NUMBER(is_banned)));
    store_commit_both(store, &(struct error){0});
}

static struct roster_entry *add_entry(struct roster *roster)
{
    roster->entries = memory_reserve(roster->entries, &roster->capacity, roster->count + 1,
                                     sizeof *roster->entries);
    roster->entries[roster->count] = (struct roster_entry){0};
    return &roster->entries[roster->count++];
}

/* Namesakes are numbered as they are in tables. */
static void read_visitors(struct database *own, const char *who, const char *name,
                          struct roster *roster)
{
    enum { ID, NAME, FINGERPRINT, GAME_COUNT, LAST_SEEN, IS_BANNED, HAS_OLD_SCORES, PLACE };
    const struct value *values = VALUES(TEXT(who), TEXT(name));
    sqlite3_stmt *row = database_query(
        own,
        "WITH visitors AS (SELECT key, name, last_seen,"
        "  row_number() OVER (PARTITION BY name ORDER BY rowid) AS number,"
        "  count(*) OVER (PARTITION BY name) = 1 AS is_sole FROM players WHERE key != ''"
        "  UNION ALL SELECT player, '', 0, 1, 0 FROM bans"
        "  WHERE player NOT IN (SELECT key FROM players)),"
        " counts AS (SELECT CASE WHEN player GLOB 'unknown*' THEN name ELSE player END AS owner,"
        "  count(*) AS total FROM games GROUP BY 1) "
        "SELECT key, name, fingerprint, coalesce(new.total, 0) + coalesce(old.total, 0), last_seen,"
        " key IN bans, is_sole, number FROM visitors LEFT JOIN fingerprints ON player = key"
        " LEFT JOIN counts AS new ON new.owner = key"
        " LEFT JOIN counts AS old ON old.owner = name AND is_sole AND name != '' "
        "WHERE ?1 IS NULL OR name = ?2 COLLATE NOCASE OR fingerprint = ?1"
        " OR length(?1) >= 4 AND instr(key, lower(?1)) = 1"
        " OR name || '#' || number = ?2 "
        "ORDER BY name, number",
        values);
    while (database_next(own, row)) {
        struct roster_entry *entry = add_entry(roster);
        column_text(row, ID, entry->id, sizeof entry->id);
        column_text(row, NAME, entry->name, sizeof entry->name);
        column_text(row, FINGERPRINT, entry->fingerprint, sizeof entry->fingerprint);
        entry->games = sqlite3_column_int64(row, GAME_COUNT);
        entry->last_seen = sqlite3_column_int64(row, LAST_SEEN);
        entry->number = sqlite3_column_int(row, PLACE);
        entry->is_banned = sqlite3_column_int(row, IS_BANNED);
        entry->has_old_scores = sqlite3_column_int(row, HAS_OLD_SCORES);
    }
}

/* Old scores that were in a group's file are only in its database. */
static void read_guests(struct store *store, const char *name, struct roster *roster)
{
    struct roster_entry guests = {.is_guests = true};
    text_capitals(name, NAME_SIZE, guests.name, sizeof guests.name);
    snprintf(guests.id, sizeof guests.id, "guest-%s", guests.name);
    guests.has_old_scores = database_number(
        &store->own, "SELECT count(*) != 1 FROM (" NAME_IS_TAKEN ")", VALUES(TEXT(name)));
    const struct value *values = VALUES(TEXT(guests.id), TEXT(name), NUMBER(guests.has_old_scores));
    for (int is_shared = 0; is_shared <= (store->shared.path != NULL); is_shared++) {
        struct database *database = is_shared ? &store->shared : &store->own;
        sqlite3_stmt *row = database_query(
            database, "SELECT count(*), max(time) FROM games WHERE " ITS_GAMES, values);
        while (database_next(database, row)) {
            guests.games = max_int64(guests.games, sqlite3_column_int64(row, 0));
            guests.last_seen = max_int64(guests.last_seen, sqlite3_column_int64(row, 1));
        }
    }
    if (guests.games > 0)
        *add_entry(roster) = guests;
}

bool store_read_roster(struct store *store, const char *who, struct roster *roster,
                       struct error *error)
{
    struct database *own = store_ready(store, false);
    bool is_guests_id = text_starts_with(who, "guest-");
    struct safe_text name = {""};
    if (who)
        text_capitals(who + (is_guests_id ? strlen("guest-") : 0), NAME_SIZE, name.text,
                      sizeof name.text);
    if (!is_guests_id)
        read_visitors(own, who, name.text[0] ? name.text : NULL, roster);
    if (who)
        read_guests(store, name.text, roster);
    if (error_is_set(&own->open_failure))
        return error_set(error, "the visitors could not be read");
    return !own->failure || error_set(error, "cannot read %s: %s", own->path, own->cause.message);
}

#define ENTRY_VALUES(entry, fourth)                                                                \
    VALUES(TEXT((entry)->id), TEXT((entry)->name), NUMBER((entry)->has_old_scores), fourth)

/* A visitor's old scores become theirs for good, since the name may no longer tell. */
#define ITS_PLAYER "player = CASE WHEN ?1 GLOB 'guest-*' THEN player ELSE ?1 END"

#define FORGET_FINGERPRINT                                                                         \
    "DELETE FROM fingerprints WHERE player = ?1 AND ?1 NOT IN bans"                                \
    " AND ?1 NOT IN (SELECT key FROM players)"

bool store_rename_entry(struct store *store, const struct roster_entry *entry, const char *name,
                        struct error *error)
{
    const struct value *values = ENTRY_VALUES(entry, TEXT(name));
    begin_change(store, values);
    if (database_number(&store->own, NAME_IS_TAKEN " AND key != ?2",
                        VALUES(TEXT(name), TEXT(entry->id))))
        database_fail(&store->own, SQLITE_CONSTRAINT,
                      safe_text("another visitor has the initials %s", name).text);
    database_run(&store->own, "UPDATE players SET name = ?4 WHERE key = ?1", values);
    store_run_in_both(store, "UPDATE games SET name = ?4, " ITS_PLAYER " WHERE " ITS_GAMES, values);
    return store_commit_both(store, error);
}

bool store_remove_entry(struct store *store, const struct roster_entry *entry, struct error *error)
{
    const struct value *values = ENTRY_VALUES(entry, TEXT(NULL));
    begin_change(store, values);
    store_run_in_both(store, "DELETE FROM games WHERE " ITS_GAMES, values);
    store_run_in_both(store, "UPDATE games SET opponent = NULL WHERE opponent = ?1", values);
    database_run(&store->own, "DELETE FROM players WHERE key = ?1", values);
    database_run(&store->own, "DELETE FROM choices WHERE player = ?1", values);
    database_run(&store->own, FORGET_FINGERPRINT, values);
    return store_commit_both(store, error);
}

bool store_ban_entry(struct store *store, const struct roster_entry *entry, bool is_banned,
                     struct error *error)
{
    const struct value *values = ENTRY_VALUES(entry, NUMBER(is_banned));
    begin_change(store, values);
    database_run(&store->own,
                 is_banned ? "REPLACE INTO bans VALUES (?1)" : "DELETE FROM bans WHERE player = ?1",
                 values);
    database_run(&store->own, FORGET_FINGERPRINT, values);
    store_run_in_both(
        store,
        "UPDATE games SET is_ranked = CASE WHEN ?4 THEN 'hidden' ELSE 1 END, " ITS_PLAYER
        " WHERE is_ranked != 0 AND " ITS_GAMES,
        values);
    return store_commit_both(store, error);
}

char *store_read_latest_scores(struct store *store)
{
    struct database *own = store_ready(store, false);
    char *path = NULL;
    sqlite3_stmt *row = database_query(
        own, "SELECT shared_in FROM games WHERE shared_in NOTNULL ORDER BY rowid DESC LIMIT 1",
        NULL);
    while (database_next(own, row))
        path = memory_copy_text(column_raw_text(row, 0));
    return path;
}
