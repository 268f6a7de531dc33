/* The table of settings, and the reading of their values. */
#include "settings.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"

enum { DEFAULT_FPS = 30, MAX_FPS = 120, MAX_CELL_SIDE = 1024, MAX_TEXT_FILE = 1 << 20 };

#define DEFAULT_IDLE_US (300 * SECOND)

const char *const LOOK_NAMES[] = {"ascii", "unicode", "sixel", NULL};
const char *const DEPTH_NAMES[] = {"none", "8", "256", "24bit", NULL};

static bool read_choice(const char *value, const char *const *names, int *choice,
                        struct error *error)
{
    struct buffer valid = {0};
    int index = 0;
    for (; names[index] && !text_is(value, names[index]); index++)
        buffer_format(&valid, "%s, ", names[index]);
    bool ok = names[index] || text_is(value, "auto") ||
              error_set(error, "'%s' is not one of %sauto", value, valid.bytes);
    if (ok)
        *choice = names[index] ? index : AUTOMATIC;
    buffer_free(&valid);
    return ok;
}

static bool read_flag(const char *value, bool *flag, struct error *error)
{
    return text_to_bool(value, flag) || error_set(error, "'%s' is not yes or no", value);
}

static bool read_count(const char *value, int most, int *count, struct error *error)
{
    return text_to_int(value, 1, most, count) ||
           error_set(error, "'%s' is not a number from 1 to %d", value, most);
}

static bool read_time(const char *value, int64_t *time_us, struct error *error)
{
    return (text_to_duration(value, time_us) && *time_us > 0) ||
           error_set(error, "'%s' is not a time, such as 90, 500ms, 30s or 5m", value);
}

/* Empty text unsets. */
static bool keep_text(const char *value, char **text)
{
    free(*text);
    *text = *value ? memory_copy_text(value) : NULL;
    return true;
}

/* No shell expands the "~/" in a config file or after "--art=". */
static bool keep_path(const char *value, char **path)
{
    struct buffer whole = {0};
    bool is_at_home = text_starts_with(value, "~/") && getenv("HOME");
    buffer_format(&whole, "%s%s", is_at_home ? getenv("HOME") : "", value + is_at_home);
    keep_text(whole.bytes, path);
    buffer_free(&whole);
    return true;
}

#define SETTER(name)                                                                               \
    static bool name(struct settings *settings, const char *value,                                 \
                     __attribute__((unused)) struct error *error)

SETTER(set_graphics)
{
    return read_choice(value, LOOK_NAMES, &settings->look, error);
}

SETTER(set_color)
{
    return read_choice(value, DEPTH_NAMES, &settings->depth, error);
}

SETTER(set_fps)
{
    return read_count(value, MAX_FPS, &settings->fps, error);
}

SETTER(set_reduced_motion)
{
    return read_flag(value, &settings->reduced_motion, error);
}

SETTER(set_duration)
{
    return read_time(value, &settings->duration_us, error);
}

SETTER(set_seed)
{
    settings->daily = false;
    settings->has_seed = text_to_u64(value, &settings->seed);
    return settings->has_seed || error_set(error, "'%s' is not a whole number, 0 or more", value);
}

SETTER(set_daily)
{
    return read_flag(value, &settings->daily, error);
}

SETTER(set_bot)
{
    return read_flag(value, &settings->bot, error);
}

SETTER(set_record)
{
    return keep_path(value, &settings->record_path);
}

SETTER(set_steering)
{
    settings->stepwise = text_is(value, "step");
    return settings->stepwise || text_is(value, "hold") ||
           error_set(error, "'%s' is not hold or step", value);
}

SETTER(set_sound)
{
    return read_choice(value, (const char *const[]){"off", "bell", "on", NULL}, &settings->sound,
                       error);
}

SETTER(set_sound_player)
{
    return keep_text(value, &settings->sound_player);
}

/* A bare name that is not in this folder is looked for in the data folder. */
SETTER(set_art)
{
    static const char *const ENDINGS[] = {"", ".sheet", ".png"};
    keep_path(value, &settings->art_path);
    bool is_missing = *value && !strchr(value, '/') && access(value, F_OK) != 0;
    for (size_t i = 0; is_missing && i < COUNT_OF(ENDINGS); i++) {
        struct buffer name = {0};
        buffer_format(&name, "art/%s%s", value, ENDINGS[i]);
        char *path = store_path(STORE_DATA, name.bytes);
        is_missing = access(path, F_OK) != 0;
        if (!is_missing)
            keep_text(path, &settings->art_path);
        free(path);
        buffer_free(&name);
    }
    settings->pack.path = settings->art_path;
    return true;
}

SETTER(set_cell)
{
    struct pack_source *pack = &settings->pack;
    return text_to_size(value, MAX_CELL_SIDE, &pack->cell_width, &pack->cell_height) ||
           error_set(error, "'%s' is not a size, such as 24x24", value);
}

SETTER(set_frames)
{
    return read_count(value, SPRITE_MAX_FRAMES, &settings->pack.frames, error);
}

SETTER(set_facings)
{
    return read_count(value, FACING_COUNT, &settings->pack.facings, error);
}

SETTER(set_backdrop)
{
    struct buffer text = {0};
    char *path = NULL;
    keep_path(value, &path);
    bool ok = (!path || file_read_text(path, MAX_TEXT_FILE, &text, error)) &&
              keep_text(path ? text.bytes : "", &settings->backdrop);
    free(path);
    buffer_free(&text);
    return ok;
}

SETTER(set_scores)
{
    return keep_path(value, &settings->scores_path);
}

SETTER(set_initials)
{
    return text_width(value) <= MAX_INITIALS && strlen(value) <= 4 * (size_t)MAX_INITIALS
               ? keep_text(value, &settings->initials)
               : error_set(error, "'%s' is longer than %d letters", value, MAX_INITIALS);
}

SETTER(set_kiosk)
{
    return read_flag(value, &settings->kiosk, error);
}

SETTER(set_idle)
{
    return read_time(value, &settings->idle_us, error);
}

const struct setting SETTINGS[] = {
    {"graphics", "auto|sixel|unicode|ascii", "the look", GROUP_LOOK, set_graphics},
    {"color", "auto|24bit|256|8|none", "how many colours", GROUP_LOOK, set_color},
    {"fps", "N", "frames a second, at most (30)", GROUP_LOOK, set_fps},
    {"reduced-motion", NULL, "no particles, shakes or flashes", GROUP_LOOK, set_reduced_motion},
    {"duration", "TIME", "end after this long, as in 30s", GROUP_LOOK, set_duration},
    {"seed", "N", "the same seed gives the same game", GROUP_SEED, set_seed},
    {"daily", NULL, "today's date (UTC) as the seed", GROUP_SEED, set_daily},
    {"bot", NULL, "let the computer play", GROUP_PLAY, set_bot},
    {"record", "FILE", "write a replay of the game", GROUP_PLAY, set_record},
    {"steering", "hold|step", "what a press does without key releases", GROUP_PLAY, set_steering,
     "seabattle"},
    {"initials", "ABC", "your name in the top ten", GROUP_PLAY, set_initials},
    {"kiosk", NULL, "host visitors, as an ssh ForceCommand", GROUP_PLAY, set_kiosk},
    {"idle", "TIME", "drop a kiosk's idle visitor (5m)", GROUP_PLAY, set_idle},
    {"scores", "FILE", "another score file, to share one", GROUP_SCORES, set_scores},
    {"sound", "off|bell|on", "sound (off)", GROUP_SOUND, set_sound},
    {"sound-player", "COMMAND", "what plays it", GROUP_SOUND, set_sound_player},
    {"art", "PATH", "your own sprites", GROUP_ART, set_art, "rain"},
    {"cell", "WxH", "a PNG sheet's cell size", GROUP_ART, set_cell, "rain"},
    {"frames", "N", "a PNG sheet's frames for each facing", GROUP_ART, set_frames, "rain"},
    {"facings", "N", "a PNG sheet's facings", GROUP_ART, set_facings, "rain"},
    {"backdrop", "FILE", "text for the rain to fall over", GROUP_BACKDROP, set_backdrop, "rain"},
    {0},
};

const struct setting *setting_find(const char *name)
{
    for (const struct setting *setting = SETTINGS; setting->name; setting++)
        if (text_is(name, setting->name))
            return setting;
    return NULL;
}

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
        return read_flag(value, &is_on, error) && keep_text(is_on ? "true" : "", kept);
    if (*value == '\0')
        return error_set(error, "it needs a value: %s", about->argument);
    if (!about->digest)
        return keep_text(value, kept);

    struct buffer text = {0};
    struct buffer digest = {0};
    bool ok = keep_path(value, kept) && file_read_text(*kept, MAX_TEXT_FILE, &text, error) &&
              about->digest(text.bytes, value, &digest, error) && keep_text(digest.bytes, kept);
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
