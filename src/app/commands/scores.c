/* `ttycade scores [GAME]`. */
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "../activities/top_ten.h"
#include "commands.h"
#include "json.h"
#include "ttycade/core/text.h"

static void add_json(cJSON *list, const struct top_ten *table)
{
    for (int place = 0; place < table->count; place++) {
        const struct score *score = &table->entries[place];
        char date[32] = "";
        struct tm moment;
        if (gmtime_r(&(time_t){(time_t)score->time}, &moment))
            strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &moment);
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "game", table->game);
        cJSON_AddStringToObject(object, "rules", table->name);
        cJSON_AddNumberToObject(object, "rank", place + 1);
        cJSON_AddStringToObject(object, "name", score->name);
        cJSON_AddNumberToObject(object, "score", (double)score->points);
        cJSON_AddStringToObject(object, "date", date);
        json_add_exact(object, "seed", score->seed);
        cJSON_AddBoolToObject(object, "assisted", score->assisted);
        if (score->level)
            cJSON_AddNumberToObject(object, "level", score->level);
        cJSON_AddItemToArray(list, object);
    }
}

static void print_table(const struct top_ten *table)
{
    int newest = 0;
    bool any_assisted = false;
    for (int place = 0; place < table->count; place++) {
        newest = table->entries[place].time >= table->entries[newest].time ? place : newest;
        any_assisted |= table->entries[place].assisted;
    }
    const struct game *game = game_find(table->game, &(struct error){0});
    printf("%s: %s\n%s\n", game ? game->title : table->game, top_ten_title(table).text,
           score_heading(table, true, (char[SCORE_LINE_SIZE]){""}));
    for (int place = 0; place < table->count; place++) {
        char line[SCORE_LINE_SIZE];
        printf("%s%s\n", score_line(table, place, true, line), place == newest ? "  < newest" : "");
    }
    if (any_assisted)
        puts("    * with undo or hints");
}

static void print_tables(struct store *store, const struct game *game, bool as_json)
{
    cJSON *list = as_json ? cJSON_CreateArray() : NULL;
    int shown = 0;
    for (struct top_ten table = {0}; store_next_top_ten(store, &table);) {
        if (game && !text_is(table.game, game->name))
            continue;
        if (shown++ > 0 && !as_json)
            putchar('\n');
        if (as_json)
            add_json(list, &table);
        else
            print_table(&table);
    }
    if (as_json)
        json_print(list);
    else if (shown == 0)
        puts("No scores yet.");
}

static enum status run_scores(struct invocation *invocation, struct error *error)
{
    if (invocation->operand_count > 0 && !game_find(invocation->operands[0], error))
        return STATUS_USAGE;
    player_open(&invocation->player, &invocation->settings, NULL);
    struct store *store = invocation->player.store;
    print_tables(store, invocation->game, invocation_value(invocation, "json"));
    return store_check_scores(store, error) ? STATUS_OK : STATUS_FAILED;
}

static const struct game *subject(const struct invocation *invocation)
{
    return invocation->operand_count ? game_find(invocation->operands[0], &(struct error){0})
                                     : NULL;
}

static const struct command_option OPTIONS[] = {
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
