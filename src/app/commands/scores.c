/* `ttycade scores [GAME]`. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../play/score_screen.h"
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
        cJSON_AddStringToObject(object, "rules", table->rules);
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
    printf("%s, %s\n%s\n", table->game, table->rules,
           score_heading(table, (char[SCORE_LINE_SIZE]){""}));
    for (int place = 0; place < table->count; place++) {
        char line[SCORE_LINE_SIZE];
        printf("%s%s\n", score_line(table, place, line), place == newest ? "  < newest" : "");
    }
    if (any_assisted)
        puts("    * with undo or hints");
}

static void print_book(const struct score_book *book, const struct game *game, bool as_json)
{
    cJSON *list = as_json ? cJSON_CreateArray() : NULL;
    int shown = 0;
    for (int i = 0; i < book->count; i++) {
        const struct top_ten *table = &book->tables[i];
        if (game && !text_is(table->game, game->name))
            continue;
        if (shown++ > 0 && !as_json)
            putchar('\n');
        if (as_json)
            add_json(list, table);
        else
            print_table(table);
    }
    if (as_json)
        json_print(list);
    else if (shown == 0)
        puts("No scores yet.");
}

static void warn_of_damage(const char *path, const struct score_book *book, struct buffer *warnings)
{
    struct error warning;
    if (book->is_utf16)
        error_set(&warning, "%s is UTF-16, so its scores cannot be read; save it as UTF-8", path);
    else
        error_set(&warning,
                  "%s:%" PRId64
                  ": this line is damaged, so a score may be missing; mend or delete it",
                  path, book->damaged_line);
    buffer_format(warnings, "%s\n", warning.message);
}

static enum status run_scores(struct invocation *invocation, struct error *error)
{
    if (invocation->operand_count > 0 && !game_find(invocation->operands[0], error))
        return STATUS_USAGE;
    char *path = settings_scores_path(&invocation->settings);
    struct score_book book;
    bool ok = scores_read(path, &book, error);
    if (ok)
        print_book(&book, invocation->game, invocation_value(invocation, "json"));
    if (ok && book.damaged_line)
        warn_of_damage(path, &book, &invocation->warnings);
    scores_free(&book);
    free(path);
    return ok ? STATUS_OK : STATUS_FAILED;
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
