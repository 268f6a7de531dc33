/* What a match says about its row. */
#include "ttycade/store/stored_game.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "ttycade/core/random.h"
#include "ttycade/store/daily.h"

void score_table_name(char name[static TABLE_NAME_SIZE], const struct game *game,
                      const struct game_setup *setup, bool by_bot)
{
    struct game_rules rules = game->rules(setup);
    if (rules.score_table)
        snprintf(name, TABLE_NAME_SIZE, "%s%s%s%s", rules.score_table,
                 setup->is_daily ? "-daily-" : "",
                 setup->is_daily ? daily_names(setup->seed).date : "", by_bot ? "-bot" : "");
    else
        snprintf(name, TABLE_NAME_SIZE, "%s", rules.is_versus && !by_bot ? WINS_TABLE : "");
}

struct table_parts score_table_parts(const char *name)
{
    const char *daily = strstr(name, "-daily-");
    const char *bot = strstr(name, "-bot");
    const char *seeded = strstr(name, "-seeded");
    const char *end = daily ? daily : bot ? bot : seeded ? seeded : name + strlen(name);
    struct table_parts parts = {.is_bots = bot != NULL, .is_seeded = seeded != NULL};
    snprintf(parts.rules, sizeof parts.rules, "%.*s", (int)(end - name), name);
    for (const char *digit = daily; digit && *digit; digit++)
        parts.day = *digit >= '0' && *digit <= '9' ? parts.day * 10 + (*digit - '0') : parts.day;
    return parts;
}

void score_table_set_apart(char name[static TABLE_NAME_SIZE])
{
    struct table_parts parts = score_table_parts(name);
    if (*name && !parts.day && !parts.is_bots && strcmp(name, WINS_TABLE) != 0)
        snprintf(name, TABLE_NAME_SIZE, "%s-seeded", parts.rules);
}

void save_group_name(char name[static TABLE_NAME_SIZE], const struct game *game,
                     const struct game_setup *setup)
{
    /* Every version of a rule set is in one group, so that an old save is still offered. */
    const char *table = game->rules(setup).score_table;
    snprintf(name, TABLE_NAME_SIZE, "%.*s%s", table ? (int)strcspn(table, "-") : 0,
             table ? table : "", setup->is_daily ? "-daily" : "");
    for (int i = 0; i < GAME_MAX_OPTIONS; i++)
        if (setup->values[i].is_given && game->options[i].inline_file)
            snprintf(name, TABLE_NAME_SIZE, BOARD_SAVES);
}

struct stored_game stored_game_of(const struct match *match)
{
    struct stored_game stored = {
        .score = {.seed = match->log.seed, .time = time(NULL)},
        .rules_version = match->rules.version,
        .day = match->setup.is_daily ? match->log.seed : 0,
    };
    struct buffer options = {0};
    match_options(match, &options);
    snprintf(stored.options, sizeof stored.options, "%s", options.size ? options.bytes + 1 : "");
    buffer_free(&options);
    snprintf(stored.game, sizeof stored.game, "%s", match->game->name);
    score_table_name(stored.table, match->game, &match->setup, match->log.by_bot);
    save_group_name(stored.save_group, match->game, &match->setup);
    stored_game_follow(&stored, match);
    return stored;
}

void stored_game_set_points(struct stored_game *stored, int64_t points)
{
    stored->score.points = points;
    stored->score.time = time(NULL);
}

void stored_game_follow(struct stored_game *stored, const struct match *match)
{
    const struct game_status *status = &match->status;
    struct score *score = &stored->score;
    int64_t points = match->rules.is_versus ? 0 : max_int64(status->score, status->peak_score);
    if (points > score->points) {
        stored_game_set_points(stored, points);
        score->assisted = status->assisted;
    }
    score->level = max_int(score->level, status->level);
    stored->state = status->phase == GAME_OVER ? STORED_FINISHED : STORED_OPEN;
    stored->ticks = match->ticks;
    stored->position =
        hash_add(hash_add(hash_add(HASH_START, status->score), status->peak_score), status->phase);
    for (int i = 0; i < GAME_MAX_FACTS; i++)
        stored->position = hash_add(stored->position, status->facts[i].value);
}
