/* Adds up wins and ratings in one pass over the matches. */
#include "ttycade/store/wins.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "internal.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"
#include "ttycade/core/text.h"

/* A lead of RATING_SCALE stands for odds of ten to one. */
enum { RATING_SCALE = 400, MOST_RATING_CHANGE = 32, FIRST_CAPACITY = 64 };

#define ACCOUNT_PREFIX "account-"

/* A hash table of players, which is never more than half full. */
struct tally {
    size_t count, capacity;
    int64_t rows_read;
    struct tally_entry {
        uint64_t hash; /* of their id; 0 in an empty entry */
        struct standing standing;
        int64_t order, row; /* of their latest win */
    } * entries;
};

void account_shared_key(char key[static PLAYER_KEY_SIZE])
{
    snprintf(key, PLAYER_KEY_SIZE, ACCOUNT_PREFIX "%ld", (long)getuid());
}

static bool is_account(const char *player)
{
    return !*player || text_starts_with(player, ACCOUNT_PREFIX);
}

static void join_id(char id[static VERSUS_ID_SIZE], const char *key, const char *name)
{
    snprintf(id, VERSUS_ID_SIZE, "%s%s%s", key, name ? "/" : "", name ? name : "");
    for (char *blank = id; (blank = strpbrk(blank, " \t"));)
        *blank = '_';
}

void versus_id(char id[static VERSUS_ID_SIZE], const char *player, const char *name)
{
    char account[PLAYER_KEY_SIZE];
    account_shared_key(account);
    join_id(id, *player ? player : account, is_account(player) ? name : NULL);
}

int rating_change(int winner, int loser)
{
    return (int)lround(MOST_RATING_CHANGE / (1 + exp(M_LN10 / RATING_SCALE * (winner - loser))));
}

static struct tally_entry *place_of(const struct tally *tally, uint64_t hash)
{
    size_t last = tally->capacity - 1;
    size_t index = hash >> 1 & last;
    while (tally->entries[index].hash && tally->entries[index].hash != hash)
        index = (index + 1) & last;
    return &tally->entries[index];
}

/* Entries move only here. */
static void make_room_for_two(struct tally *tally)
{
    if (2 * (tally->count + 2) <= tally->capacity)
        return;
    struct tally old = *tally;
    tally->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    tally->entries = memory_new(tally->capacity, sizeof *tally->entries);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].hash)
            *place_of(tally, old.entries[i].hash) = old.entries[i];
    free(old.entries);
}

static uint64_t hash_of(const char *id)
{
    return hash_add_text(HASH_START, id) | 1;
}

/* Adds one who is new. */
static struct tally_entry *entry_of(struct tally *tally, const char *id)
{
    uint64_t hash = hash_of(id);
    struct tally_entry *entry = place_of(tally, hash);
    if (!entry->hash) {
        *entry = (struct tally_entry){hash, {.rating = FIRST_RATING}};
        tally->count++;
    }
    return entry;
}

/* A row from release 1.1 has all of a player's wins until then, and no opponent. */
static void add_match(struct tally *tally, sqlite3_stmt *row, const char *account)
{
    enum { PLAYER, NAME, OPPONENT, WINS, ROW };
    char id[VERSUS_ID_SIZE];
    const char *player = column_raw_text(row, PLAYER);
    if (is_account(player)) {
        join_id(id, *player ? player : account, column_raw_text(row, NAME));
        player = id;
    }
    make_room_for_two(tally);
    struct tally_entry *entry = entry_of(tally, player);
    struct standing *own = &entry->standing;
    int64_t wins = sqlite3_column_int64(row, WINS);
    if (wins > 0) {
        own->wins += min_int64(wins, INT64_MAX - own->wins);
        entry->order = tally->rows_read;
        entry->row = sqlite3_column_int64(row, ROW);
    }
    const char *opponent = column_raw_text(row, OPPONENT);
    if (!*opponent)
        return;
    struct standing *other = &entry_of(tally, opponent)->standing;
    int change = wins > 0 ? rating_change(own->rating, other->rating)
                          : -rating_change(other->rating, own->rating);
    own->rating += change;
    other->rating -= change;
}

/* The caller frees its entries. */
static struct tally read_tally(struct database *database, const char *game)
{
    char account[PLAYER_KEY_SIZE];
    account_shared_key(account);
    struct tally tally = {0};
    const struct value *values = VALUES(TEXT(game));
    sqlite3_stmt *row = database_query(database,
                                       "SELECT player, name, opponent, score, rowid FROM games"
                                       " WHERE game = ?1 AND " RECORDS_A_MATCH " ORDER BY time",
                                       values);
    for (; database_next(database, row); tally.rows_read++)
        add_match(&tally, row, account);
    return tally;
}

/* Of equal wins, the one who had them first is higher. */
static int compare_entries(const void *a, const void *b)
{
    const struct tally_entry *first = a;
    const struct tally_entry *second = b;
    if (first->standing.wins != second->standing.wins)
        return first->standing.wins > second->standing.wins ? -1 : 1;
    return (first->order > second->order) - (first->order < second->order);
}

/* Puts those with a win at the start, best first, and counts them. It is then no hash table. */
static size_t sort_winners(struct tally *tally)
{
    size_t count = 0;
    for (size_t i = 0; i < tally->capacity; i++)
        if (tally->entries[i].standing.wins > 0)
            tally->entries[count++] = tally->entries[i];
    if (count > 0)
        qsort(tally->entries, count, sizeof *tally->entries, compare_entries);
    return count;
}

static struct score read_line(struct database *database, const struct tally_entry *entry)
{
    struct score score = {.points = entry->standing.wins, .rating = entry->standing.rating};
    const struct value *values = VALUES(NUMBER(entry->row));
    sqlite3_stmt *row = database_query(
        database, "SELECT name, " OWNER ", seed, time FROM games WHERE rowid = ?1", values);
    while (database_next(database, row)) {
        column_text(row, 0, score.name, sizeof score.name);
        column_text(row, 1, score.owner, sizeof score.owner);
        score.seed = (uint64_t)sqlite3_column_int64(row, 2);
        score.time = sqlite3_column_int64(row, 3);
    }
    return score;
}

void read_top_wins(struct database *database, struct top_ten *table, const char *owner)
{
    struct tally tally = read_tally(database, table->game);
    size_t count = sort_winners(&tally);
    uint64_t own_hash = hash_of(owner);
    table->count = table->own_rank = 0;
    for (size_t i = 0; i < count; i++) {
        if (i < TOP_TEN) {
            table->entries[table->count++] = read_line(database, &tally.entries[i]);
        } else if (tally.entries[i].hash == own_hash) {
            table->entries[TOP_TEN] = read_line(database, &tally.entries[i]);
            table->own_rank = (int)i + 1;
        }
    }
    free(tally.entries);
}

void store_read_ratings(struct store *store, const char *game, const char *const ids[static 2],
                        struct standing standings[static 2])
{
    struct tally tally = read_tally(store_ready(store, true), game);
    make_room_for_two(&tally);
    for (int i = 0; i < 2; i++)
        standings[i] = entry_of(&tally, ids[i])->standing;
    free(tally.entries);
}

uint64_t store_ranking_id(struct store *store)
{
    return store ? hash_add_text(HASH_START, store_ranking(store)->path) : 0;
}
