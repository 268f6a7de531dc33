/* `ttycade scores [GAME]`. */
#include <stdio.h>
#include <stdlib.h>

#include "../activities/top_ten.h"
#include "commands.h"
#include "json.h"
#include "ttycade/core/text.h"
#include "ttycade/store/daily.h"

enum { LATEST_DAYS = 2 };

/* Which tables are wanted. */
struct filter {
    const char *table; /* or NULL */
    uint64_t day;      /* or 0 */
    bool has_every_day;
};

static void add_json(cJSON *list, const struct top_ten *table)
{
    for (int place = 0; place < table->count; place++) {
        const struct score *score = &table->entries[place];
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "game", table->game);
        cJSON_AddStringToObject(object, "rules", table->name);
        cJSON_AddNumberToObject(object, "rank", place + 1);
        cJSON_AddStringToObject(object, "name", score->name);
        cJSON_AddNumberToObject(object, "score", (double)score->points);
        cJSON_AddStringToObject(object, "date", json_date(score->time).text);
        json_add_exact(object, "seed", score->seed);
        cJSON_AddBoolToObject(object, "assisted", score->assisted);
        if (score->level)
            cJSON_AddNumberToObject(object, "level", score->level);
        if (score->rating)
            cJSON_AddNumberToObject(object, "rating", score->rating);
        cJSON_AddItemToArray(list, object);
    }
}

static void print_table(const struct top_ten *table, int own)
{
    int newest = 0;
    bool any_assisted = false;
    for (int place = 0; place < table->count; place++)
        newest = table->entries[place].time >= table->entries[newest].time ? place : newest;
    const struct game *game = game_find(table->game, &(struct error){0});
    printf("%s: %s\n%s\n", game ? game->title : table->game, top_ten_title(table).text,
           score_heading(table, true, (char[SCORE_LINE_SIZE]){""}));
    for (int place = 0; place < top_ten_rows(table); place++) {
        char line[SCORE_LINE_SIZE];
        any_assisted |= table->entries[place].assisted;
        printf("%s%s\n", score_line(table, place, true, line),
               place == own      ? "  < you"
               : place == newest ? "  < newest"
                                 : "");
    }
    if (any_assisted)
        puts("    * with undo or hints");
}

/* A mode's name, as "arcade", also stands for the table of its newest rules. */
static bool has_name(const struct table_name *table, const char *wanted, bool or_its_dailies)
{
    struct table_parts parts = score_table_parts(table->name);
    const char *newest = newest_table_of(table->game, wanted);
    const char *name = parts.day && !parts.is_bots && or_its_dailies ? parts.rules : table->name;
    return text_is(table->name, wanted) || text_is(name, wanted) ||
           (newest && text_is(name, newest));
}

/* Keeps those that are wanted, and returns how many were left out only for being old. */
static int filter_tables(struct table_list *tables, struct filter filter)
{
    size_t kept = 0;
    int old = 0;
    int days = 0;
    uint64_t last_day = 0;
    for (size_t i = 0; i < tables->count; i++) {
        uint64_t day = score_table_parts(tables->list[i].name).day;
        if ((filter.day && day != filter.day) ||
            (filter.table &&
             !has_name(&tables->list[i], filter.table, filter.day || filter.has_every_day)))
            continue;
        days += day != last_day;
        last_day = day;
        if (days <= LATEST_DAYS || filter.has_every_day)
            tables->list[kept++] = tables->list[i];
        else
            old++;
    }
    tables->count = kept;
    return old;
}

static void print_tables(const struct player *player, struct table_list tables, bool as_json)
{
    cJSON *list = as_json ? cJSON_CreateArray() : NULL;
    for (size_t i = 0; i < tables.count; i++) {
        struct top_ten table = top_ten_named(&tables.list[i]);
        bool is_personal = player->kind == PLAYER_VISITOR && !as_json;
        store_read_top_ten_for(player->store, &table, is_personal ? player->key : "");
        if (i > 0 && !as_json)
            putchar('\n');
        if (as_json)
            add_json(list, &table);
        else
            print_table(&table, is_personal ? top_ten_own_place(&table, player) : -1);
    }
    if (as_json)
        json_print(list);
}

/* Says which names --table takes. */
static void print_no_match(struct store *store, const char *game)
{
    struct table_list tables = store_list_tables(store, game);
    struct buffer names = {0};
    for (size_t i = 0; i < tables.count; i++) {
        struct table_parts parts = score_table_parts(tables.list[i].name);
        buffer_add_line_once(&names,
                             safe_text("  %s%s", parts.day ? parts.rules : tables.list[i].name,
                                       parts.day ? " --day DATE" : "")
                                 .text);
    }
    if (tables.count > 0)
        printf("No such table has a score. --table takes:\n%s", names.bytes);
    else
        puts("No scores yet.");
    buffer_free(&names);
    free(tables.list);
}

static enum status run_scores(struct invocation *invocation, struct error *error)
{
    const char *day = invocation_value(invocation, "day");
    bool as_json = invocation_value(invocation, "json");
    struct filter filter = {invocation_value(invocation, "table")};
    filter.has_every_day = invocation_value(invocation, "all") || (as_json && !filter.table);
    if (invocation->operand_count > 0 && !game_find(invocation->operands[0], error))
        return STATUS_USAGE;
    if (day && !daily_seed_parse(day, &filter.day)) {
        error_set(error, "--day: '%s' is not a date like 2026-12-25, today or yesterday", day);
        return STATUS_USAGE;
    }
    player_open(&invocation->player, &invocation->settings, NULL);
    struct store *store = invocation->player.store;
    const char *game = invocation->game ? invocation->game->name : NULL;
    struct table_list tables = store_list_tables(store, game);
    if (!as_json)
        table_list_put_newest_first(&tables);
    int old = filter_tables(&tables, filter);
    print_tables(&invocation->player, tables, as_json);
    if (!as_json && tables.count == 0 && filter.day && !filter.table)
        puts("No daily of that day has a score.");
    else if (!as_json && tables.count == 0)
        print_no_match(store, game);
    if (!as_json && old > 0)
        printf("\n%d earlier %s not shown; see --day DATE or --all.\n", old,
               old == 1 ? "daily is" : "dailies are");
    free(tables.list);
    return store_check_scores(store, error) ? STATUS_OK : STATUS_FAILED;
}

static const struct game *subject(const struct invocation *invocation)
{
    return invocation->operand_count ? game_find(invocation->operands[0], &(struct error){0})
                                     : NULL;
}

static const struct command_option OPTIONS[] = {
    {"table", "NAME", "only this table, such as arcade or eboc"},
    {"day", "DATE", "only that day's dailies: 2026-12-25, today or yesterday"},
    {"all", NULL, "every daily, and not only the latest"},
    {"json", NULL, "print them as a JSON array"},
    {0},
};

const struct command SCORES_COMMAND = {
    .name = "scores",
    .operands = "[GAME]",
    .summary = "Print the top tens",
    .max_operands = 1,
    .options = OPTIONS,
    .groups = GROUP_SCORES,
    .subject = subject,
    .run = run_scores,
};
