/* Statements on a connection of the test's own. */
#include "support/stored.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/random.h"
#include "ttycade/core/text.h"
#include "ttycade/store/store.h"

static int add_row(void *text, int count, char **values, UNUSED char **names)
{
    for (int i = 0; i < count; i++)
        buffer_format(text, "%s%s", ((struct buffer *)text)->size ? " " : "",
                      values[i] ? values[i] : "NULL");
    return 0;
}

const char *query_in(const char *path, const char *format, ...)
{
    static struct buffer text;
    struct buffer sql = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&sql, format, arguments);
    va_end(arguments);
    buffer_clear(&text);
    buffer_add_text(&text, "");

    sqlite3 *database = NULL;
    char *message = NULL;
    if (sqlite3_open_v2(path, &database, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK) {
        sqlite3_busy_timeout(database, 30000);
        sqlite3_exec(database, sql.bytes, add_row, &text, &message);
    }
    sqlite3_close(database);
    buffer_free(&sql);
    if (message && !text_is(message, "no such table: games")) /* which is still being made */
        fail_msg("%s", message);
    sqlite3_free(message);
    return text.bytes;
}

int64_t replay_number(const char *path, const char *name)
{
    struct outcome replay = run("ttycade replay %s --json", path);
    assert_string_equal(replay.err, "");
    char label[64];
    snprintf(label, sizeof label, "\"%s\":", name);
    assert_contains(replay.out, label);
    return strtoll(strstr(replay.out, label) + strlen(label), NULL, 10);
}

const char *stored_numbers(const char *condition, const char *name)
{
    static struct buffer numbers;
    buffer_clear(&numbers);
    buffer_add_text(&numbers, "");
    for (int i = 0;; i++) {
        const char *log = query(
            "SELECT log FROM games WHERE %s ORDER BY ticks DESC LIMIT 1 OFFSET %d", condition, i);
        if (!*log)
            return numbers.bytes;
        write_text("stored.replay", log);
        buffer_format(&numbers, "%s%lld", i ? " " : "",
                      (long long)replay_number("stored.replay", name));
    }
}

int64_t saved_number(const char *name)
{
    assert_string_equal(query("SELECT count(*) FROM games WHERE state = 'open'"), "1");
    return strtoll(stored_numbers("state = 'open'", name), NULL, 10);
}

struct game_write finished_game(const char *table, int64_t points, size_t log_size)
{
    static struct random random = {1};
    static int64_t time = 1000000000;
    uint64_t id = random_next(&random);
    struct game_write write = {
        .game = {{id, id, "ADA", points, ++time}, .game = "blocks", .state = STORED_FINISHED},
        .is_worth_replaying = true,
        .is_last = true,
    };
    snprintf(write.game.table, sizeof write.game.table, "%s", table);
    if (log_size > 0)
        buffer_format(&write.log_end, "%*s", (int)log_size, "");
    return write;
}
