/* The settings' defaults, setting one by name, and what follows from them. */
#include "settings.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/random.h"
#include "ttycade/core/text.h"
#include "ttycade/store/daily.h"
#include "ttycade/store/paths.h"
#include "ttycade/store/store.h"

enum { DEFAULT_FPS = 30, DEFAULT_MAX_VISITORS = 100, MAX_FILE_BYTES = 1 << 20 };

#define DEFAULT_IDLE_US (300 * SECOND)

void settings_init(struct settings *settings)
{
    *settings = (struct settings){
        .look = AUTOMATIC,
        .depth = AUTOMATIC,
        .sound = AUTOMATIC,
        .fps = DEFAULT_FPS,
        .idle_us = DEFAULT_IDLE_US,
        .max_visitors = DEFAULT_MAX_VISITORS,
    };
    for (int i = 0; i < MAX_SETTINGS; i++)
        settings->config_hashes[i] = HASH_START;
    keys_init(&settings->keys, NULL);
    for (int i = 0; GAMES[i]; i++) {
        keys_init(&settings->games[i].keys, GAMES[i]->controls);
        keys_init_versus(&settings->games[i].versus_keys, GAMES[i]->controls);
    }
}

void settings_free(struct settings *settings)
{
    while (settings->text_count > 0)
        free(settings->texts[--settings->text_count]);
    free((void *)settings->texts);
}

const char *settings_own_text(struct settings *settings, const char *text)
{
    if (*text == '\0')
        return NULL;
    settings->texts = (char **)memory_reserve((void *)settings->texts, &settings->text_capacity,
                                              settings->text_count + 1, sizeof(char *));
    return settings->texts[settings->text_count++] = memory_copy_text(text);
}

/* The option of `owner` that a name stands for when `game`, or with NULL any game, is meant.
 * A saver's scene borrows the games' options that have the same names as its own. */
static const struct option_spec *option_of(const struct game *owner, const struct game *game,
                                           const char *name)
{
    int index = option_index(owner->options, name);
    bool is_borrowed = game && game_index(game) < 0 && option_index(game->options, name) >= 0;
    bool is_known = index >= 0 && (!game || game == owner || is_borrowed ||
                                   option_is_view_only(&owner->options[index]));
    return is_known ? &owner->options[index] : NULL;
}

const struct option_spec *settings_find_option(const struct game *game, const char *name)
{
    const struct setting *setting = setting_find(name);
    const struct option_spec *option = setting ? &setting->option : NULL;
    for (int i = 0; !option && GAMES[i]; i++)
        option = option_of(GAMES[i], game, name);
    return option;
}

static bool read_file(struct settings *settings, const struct option_spec *option,
                      const char **text, struct error *error)
{
    struct buffer contents = {0};
    struct buffer line = {0};
    bool ok = file_read_text(*text, MAX_FILE_BYTES, &contents, error) &&
              (!option->inline_file || option->inline_file(contents.bytes, *text, &line, error));
    if (ok)
        *text = settings_own_text(settings, option->inline_file ? line.bytes : contents.bytes);
    buffer_free(&contents);
    buffer_free(&line);
    return ok;
}

/* The value's text is the settings' own, and NULL if it is empty. */
static bool read_value(struct settings *settings, const struct option_spec *option,
                       const char *text, struct option_value *value, struct error *error)
{
    if (!option_parse(option, text, value, error))
        return false;
    if (*text == '\0' && option->inline_file)
        return error_set(error, "it needs the name of a file");
    bool is_path = option->type == OPTION_PATH || option->type == OPTION_FILE;
    char *path = is_path ? path_expand(text) : NULL;
    value->text = settings_own_text(settings, path ? path : value->text);
    value->file = option->type == OPTION_FILE ? value->text : NULL;
    free(path);
    if (is_path && value->text && *value->text == '$' && access(value->text, F_OK) != 0)
        return error_set(error, "%.*s is not set", (int)strcspn(text, "/"), text);
    return option->type != OPTION_FILE || !value->text ||
           read_file(settings, option, &value->text, error);
}

static bool store(struct settings *settings, const struct setting *setting,
                  const struct option_value *value, struct error *error)
{
    void *field = (char *)settings + setting->offset;
    enum option_type type = setting->option.type;
    if (setting->set)
        return setting->set(settings, value, error);
    if (type == OPTION_FLAG)
        *(bool *)field = value->is_given;
    else if (type == OPTION_NUMBER || type == OPTION_CHOICE)
        *(int *)field = value->number;
    else if (type == OPTION_TIME)
        *(int64_t *)field = value->time_us;
    else
        *(const char **)field = value->text;
    return true;
}

bool settings_set(struct settings *settings, const struct game *game, const char *name,
                  const char *text, struct error *error)
{
    struct option_value value;
    const struct setting *setting = setting_find(name);
    if (setting)
        return read_value(settings, &setting->option, text, &value, error) &&
               store(settings, setting, &value, error);

    bool is_taken = false;
    struct error refusal = {"there is no such option"};
    for (int i = 0; GAMES[i]; i++) {
        const struct option_spec *option = option_of(GAMES[i], game, name);
        if (option && read_value(settings, option, text, &value, &refusal)) {
            settings->games[i].values[option - GAMES[i]->options] = value;
            settings->games[i].problems[option - GAMES[i]->options] = NULL;
            settings->games[i].is_preference[option - GAMES[i]->options] = false;
            is_taken = true;
        }
    }
    return is_taken || error_set(error, "%s", refusal.message);
}

static struct game_setup setup_as_given(const struct settings *settings, const struct game *game)
{
    struct game_setup setup = {settings_seed(settings),
                               min_int(settings->rules_version, game->rules_version)};
    if (game_index(game) >= 0)
        memcpy(setup.values, settings->games[game_index(game)].values, sizeof setup.values);
    for (int i = 0; game_index(game) < 0 && GAMES[i]; i++) {
        for (int own = 0; game->options[own].name; own++) {
            int index = option_index(GAMES[i]->options, game->options[own].name);
            if (index >= 0)
                setup.values[own] = settings->games[i].values[index];
        }
    }
    return setup;
}

struct game_setup settings_setup(const struct settings *settings, const struct game *game)
{
    return settings->daily ? settings_daily_setup(settings, game) : setup_as_given(settings, game);
}

struct game_setup settings_daily_setup(const struct settings *settings, const struct game *game)
{
    struct game_setup setup = setup_as_given(settings, game);
    setup.seed = daily_seed_today();
    setup.is_daily = true;
    if (!game->outcome || !game->modes)
        return setup;
    for (int i = 0; i < GAME_MAX_OPTIONS; i++)
        if (settings->games[game_index(game)].is_preference[i])
            setup.values[i] = (struct option_value){0};

    /* An option such as --level may belong to other rules than the daily's. */
    struct game_setup usual = setup;
    struct option_value *mode = &usual.values[game->modes - game->options];
    if (!mode->is_given)
        *mode = (struct option_value){true, game->daily_mode,
                                      .text = game->modes->choices[game->daily_mode]};
    return game_accepts(game, &usual, &(struct error){0}) ? usual : setup;
}

void settings_defer_problem(struct settings *settings, const struct option_spec *option,
                            const struct error *problem)
{
    for (int i = 0; GAMES[i]; i++) {
        int index = option_index(GAMES[i]->options, option->name);
        if (index >= 0 && &GAMES[i]->options[index] == option)
            settings->games[i].problems[index] = settings_own_text(settings, problem->message);
    }
}

bool settings_has_files(const struct settings *settings, const struct game *game,
                        struct error *error)
{
    for (int i = 0; game_index(game) >= 0 && i < GAME_MAX_OPTIONS; i++)
        if (settings->games[game_index(game)].problems[i])
            return error_set(error, "%s", settings->games[game_index(game)].problems[i]);
    return true;
}

bool settings_check(const struct settings *settings, const struct game *game, struct error *error)
{
    const struct game *const only[] = {game, NULL};
    int newest = 0;
    for (const struct game *const *each = game ? only : GAMES; *each; each++) {
        struct game_setup setup = settings_setup(settings, *each);
        if (!game_accepts(*each, &setup, error))
            return false;
        newest = max_int(newest, (*each)->rules_version);
    }
    return settings->rules_version <= newest ||
           error_set(error, "%s has no version %d of its rules; the newest is %d",
                     game ? game->name : "this ttycade", settings->rules_version, newest);
}

const struct keys *settings_keys(const struct settings *settings, const struct game *game)
{
    return game_index(game) < 0 ? &settings->keys : &settings->games[game_index(game)].keys;
}

bool settings_reads(const struct settings *settings, const char *path)
{
    char *own = store_scores_path(NULL);
    char *ranking = store_scores_path(settings->scores_path);
    bool reads = file_is_same(path, own) || file_is_same(path, ranking) ||
                 file_is_same(path, settings->scores_path) ||
                 file_is_same(path, settings->config_path) ||
                 file_is_same(path, settings->pack.path);
    free(own);
    free(ranking);
    for (int game = 0; GAMES[game]; game++)
        for (int i = 0; i < GAME_MAX_OPTIONS; i++)
            reads |= file_is_same(path, settings->games[game].values[i].file);
    return reads;
}

uint64_t settings_seed(const struct settings *settings)
{
    enum { EASY_TO_TYPE = 1000000000 };
    if (settings->daily)
        return daily_seed_today();
    return settings->has_seed ? settings->seed : clock_entropy() % EASY_TO_TYPE;
}

bool settings_refuses_initials(const struct settings *settings, const char *initials)
{
    char *list = memory_copy_text(settings->refused_initials ? settings->refused_initials : "");
    bool is_listed = false;
    for (char *rest = list, *word; (word = strsep(&rest, " \t,;\"'"));) {
        char capitals[2 * INITIALS_SIZE];
        text_capitals(word, MAX_INITIALS + 1, capitals, sizeof capitals);
        is_listed |= strcmp(capitals, initials) == 0;
    }
    free(list);
    return is_listed;
}

const char *settings_arcade_folder(struct settings *settings)
{
    char *usual = store_path(STORE_STATE, "arcade");
    const char *folder =
        settings->arcade_folder ? settings->arcade_folder : settings_own_text(settings, usual);
    free(usual);
    return folder;
}
