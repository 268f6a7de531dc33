/* The settings' defaults, the games' own options, and what follows from them. */
#include "settings.h"

#include <stdlib.h>
#include <time.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/store/paths.h"
#include "values.h"

enum { DEFAULT_FPS = 30 };

#define DEFAULT_IDLE_US (300 * SECOND)

void settings_init(struct settings *settings)
{
    *settings = (struct settings){
        .look = AUTOMATIC,
        .depth = AUTOMATIC,
        .sound = AUTOMATIC,
        .fps = DEFAULT_FPS,
        .idle_us = DEFAULT_IDLE_US,
    };
    keys_init(&settings->keys, NULL);
    for (int i = 0; GAMES[i]; i++)
        keys_init(&settings->games[i].keys, GAMES[i]->controls);
}

void settings_free(struct settings *settings)
{
    char *texts[] = {settings->record_path, settings->sound_player, settings->art_path,
                     settings->backdrop,    settings->scores_path,  settings->initials};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    for (int game = 0; GAMES[game]; game++)
        for (int option = 0; option < GAME_MAX_OPTIONS; option++)
            free(settings->games[game].values[option]);
}

int settings_game_index(const struct game *game)
{
    int index = 0;
    while (GAMES[index] != game)
        index++;
    return index;
}

bool settings_set_option(struct settings *settings, const struct game *game, int option,
                         const char *value, struct error *error)
{
    const struct game_option *about = &game->options[option];
    char **kept = &settings->games[settings_game_index(game)].values[option];
    bool is_on = false;
    if (!about->argument)
        return value_to_flag(value, &is_on, error) && value_keep_text(is_on ? "true" : "", kept);
    if (*value == '\0')
        return error_set(error, "it needs a value: %s", about->argument);
    if (!about->digest)
        return value_keep_text(value, kept);

    struct buffer text = {0};
    struct buffer digest = {0};
    bool ok =
        value_keep_path(value, kept) && file_read_text(*kept, VALUE_MAX_FILE_BYTES, &text, error) &&
        about->digest(text.bytes, value, &digest, error) && value_keep_text(digest.bytes, kept);
    buffer_free(&text);
    buffer_free(&digest);
    return ok;
}

bool settings_try_option(const struct settings *settings, const struct game *game, int option,
                         struct error *error)
{
    struct game_setup trial = {.rules_version = game->rules_version};
    trial.values[option] = settings->games[settings_game_index(game)].values[option];
    return game_accepts(game, &trial, error);
}

uint64_t settings_seed(const struct settings *settings)
{
    enum { EASY_TO_TYPE = 1000000000 };
    time_t now = time(NULL);
    struct tm today;
    if (settings->daily && gmtime_r(&now, &today))
        return (uint64_t)(today.tm_year + 1900) * 10000 + (uint64_t)(today.tm_mon + 1) * 100 +
               (uint64_t)today.tm_mday;
    if (settings->has_seed)
        return settings->seed;
    return clock_entropy() % EASY_TO_TYPE;
}

char *settings_scores_path(const struct settings *settings)
{
    return settings->scores_path ? memory_copy_text(settings->scores_path)
                                 : store_path(STORE_STATE, "scores.tsv");
}
