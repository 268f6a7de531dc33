/* What the sections and names in config.ini mean. */
#include "config_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/file.h"
#include "ttycade/core/random.h"
#include "ttycade/core/text.h"
#include "ttycade/store/config.h"
#include "ttycade/store/paths.h"

struct reading {
    struct settings *settings;
    const char *path;
    struct config_subject subject;
    struct buffer *warnings;
    struct error *error;

    /* The text is gone through twice, so that a game's sections win wherever they stand. */
    bool is_games_turn;
};

static bool warn(const struct reading *reading, const struct config_entry *entry, const char *what,
                 const struct guess *guess)
{
    struct error warning;
    error_at(&warning, reading->path, entry->line, "unknown %s '%s'; did you mean %s?", what,
             guess->typed, guess->best);
    buffer_format(reading->warnings, "%s\n", warning.message);
    return true;
}

static bool refuse(const struct reading *reading, const struct config_entry *entry)
{
    return error_at(reading->error, reading->path, entry->line, "%s: %s", entry->name,
                    reading->error->message);
}

/* Binds the control in one set of keys, if it is there. */
static bool bind_control(const struct reading *reading, const struct config_entry *entry,
                         struct keys *keys, struct guess *guess)
{
    for (int verb = 0; verb < keys->count; verb++) {
        if (!keys->controls[verb].keys)
            continue;
        guess_offer(guess, keys->controls[verb].name);
        if (text_is(entry->name, keys->controls[verb].name))
            return keys_bind(keys, verb, entry->value, reading->error);
    }
    return true;
}

/* Here and below, a NULL `game` means every game. */
static bool take_keys(const struct reading *reading, const struct config_entry *entry,
                      const struct game *game)
{
    struct settings *settings = reading->settings;
    struct guess guess = {.typed = entry->name};
    bool ok = game || bind_control(reading, entry, &settings->keys, &guess);
    for (int i = 0; ok && GAMES[i]; i++)
        if (!game || game == GAMES[i])
            ok = bind_control(reading, entry, &settings->games[i].keys, &guess) &&
                 bind_control(reading, entry, &settings->games[i].versus_keys, &guess);
    if (!ok)
        return refuse(reading, entry);
    return guess.distance == 0 || warn(reading, entry, "control", &guess);
}

static bool counts(const struct setting *setting, const struct game *game,
                   struct config_subject subject)
{
    if (!game || subject.game)
        return !game || game == subject.game;
    return (setting->group == GROUP_STEERING && game_steers(game)) ||
           (setting->group == GROUP_ART && game->shows_pack);
}

/* A setting that does not count this time is still checked, so that a mistake is not hidden. */
static bool check_unused(const struct reading *reading, const struct config_entry *entry)
{
    struct settings unused = {0};
    bool ok = settings_set(&unused, NULL, entry->name, entry->value, reading->error) ||
              refuse(reading, entry);
    settings_free(&unused);
    if (!ok && !reading->subject.shows_every_game)
        buffer_format(reading->warnings, "%s\n", reading->error->message);
    return ok || !reading->subject.shows_every_game;
}

static bool set(const struct reading *reading, const struct config_entry *entry,
                const struct game *game, const struct option_spec *option)
{
    if (settings_set(reading->settings, game, entry->name, entry->value, reading->error))
        return true;
    refuse(reading, entry);
    if (option->type == OPTION_FILE)
        settings_defer_problem(reading->settings, option, reading->error);
    return option->type == OPTION_FILE;
}

static void add_to_hash(uint64_t *hash, const struct config_entry *entry, const struct game *game)
{
    *hash = hash_add(*hash, game_index(game));
    for (const char *letter = entry->value; *letter; letter++)
        *hash = hash_add(*hash, tolower((unsigned char)*letter));
}

static bool take_setting(const struct reading *reading, const struct config_entry *entry,
                         const struct game *game)
{
    const struct setting *setting = setting_find(entry->name);
    if (setting)
        add_to_hash(&reading->settings->config_hashes[setting - SETTINGS], entry, game);
    if (setting && !counts(setting, game, reading->subject))
        return check_unused(reading, entry);
    const struct option_spec *known = settings_find_option(game, entry->name);
    if (known)
        return set(reading, entry, game, known);

    struct guess guess = {.typed = entry->name};
    for (setting = SETTINGS; setting->option.name; setting++)
        guess_offer(&guess, setting->option.name);
    for (const struct game *const *each = GAMES; *each; each++)
        for (const struct option_spec *option = (*each)->options; option && option->name; option++)
            if (!game || game == *each)
                guess_offer(&guess, option->name);
    return warn(reading, entry, "setting", &guess);
}

static bool take_entry(void *context, const struct config_entry *entry)
{
    const struct reading *reading = context;
    const char *section = entry->section;
    bool is_keys = text_is(section, "keys") || text_starts_with(section, "keys.");
    const char *dot = strchr(section, '.');
    const char *owner = section;
    if (is_keys)
        owner = dot ? dot + 1 : "";
    bool is_general = *owner == '\0' || text_is(owner, "general");
    if (is_general == reading->is_games_turn)
        return true;

    const struct game *game = is_general ? NULL : game_find(owner, &(struct error){0});
    if (is_general || game)
        return is_keys ? take_keys(reading, entry, game) : take_setting(reading, entry, game);
    struct guess guess = {.typed = owner};
    guess_offer(&guess, "general");
    guess_offer(&guess, "keys");
    for (const struct game *const *each = GAMES; *each; each++)
        guess_offer(&guess, (*each)->name);
    return warn(reading, entry, "section", &guess);
}

/* For after an error. True if it is to be passed over. */
static bool skip_mistake(const struct reading *reading)
{
    if (!reading->subject.skips_mistakes)
        return false;
    buffer_add_line_once(reading->warnings, reading->error->message);
    *reading->error = (struct error){""};
    return true;
}

static bool take_or_skip(void *context, const struct config_entry *entry)
{
    return take_entry(context, entry) || skip_mistake(context);
}

bool config_file_read(struct settings *settings, const char *path, struct config_subject subject,
                      struct buffer *warnings, struct error *error)
{
    char *usual = store_path(STORE_CONFIG, "config.ini");
    struct reading reading = {settings, path ? path : usual, subject, warnings, error};
    struct buffer text = {0};
    bool is_there = path || access(usual, F_OK) == 0;
    bool ok = !is_there || file_read_text(reading.path, CONFIG_MAX_BYTES, &text, error);
    if (!ok && skip_mistake(&reading)) {
        is_there = false;
        ok = true;
    }
    settings->config_path = settings_own_text(settings, reading.path);
    settings->is_config_named = path != NULL;
    for (int turn = 0; ok && is_there && turn < 2; turn++) {
        reading.is_games_turn = turn;
        ok = config_parse(text.bytes, reading.path, take_or_skip, &reading, error) ||
             skip_mistake(&reading);
    }

    /* A file that asks for the daily itself has named its options for it. */
    for (int game = 0; GAMES[game]; game++)
        for (int i = 0; i < GAME_MAX_OPTIONS; i++)
            settings->games[game].is_preference[i] = !settings->daily;
    buffer_free(&text);
    free(usual);
    return ok;
}
