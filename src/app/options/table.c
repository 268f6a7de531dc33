/* The table of settings: each one's name, its help and what it sets. */
#include "settings.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"
#include "values.h"

enum { MAX_FPS = 120, MAX_CELL_SIDE = 1024 };

const char *const DEPTH_NAMES[] = {"none", "8", "256", "24bit", NULL};
static const char *const SOUND_NAMES[] = {"off", "bell", "on", NULL};

#define SETTER(name)                                                                               \
    static bool name(struct settings *settings, const char *value,                                 \
                     __attribute__((unused)) struct error *error)

SETTER(set_graphics)
{
    return value_to_choice(value, LOOK_NAMES, &settings->look, error);
}

SETTER(set_color)
{
    return value_to_choice(value, DEPTH_NAMES, &settings->depth, error);
}

SETTER(set_fps)
{
    return value_to_count(value, MAX_FPS, &settings->fps, error);
}

SETTER(set_reduced_motion)
{
    return value_to_flag(value, &settings->reduced_motion, error);
}

SETTER(set_duration)
{
    return value_to_time(value, &settings->duration_us, error);
}

SETTER(set_seed)
{
    settings->daily = false;
    settings->has_seed = text_to_u64(value, &settings->seed);
    return settings->has_seed || error_set(error, "'%s' is not a whole number, 0 or more", value);
}

SETTER(set_daily)
{
    return value_to_flag(value, &settings->daily, error);
}

SETTER(set_bot)
{
    return value_to_flag(value, &settings->bot, error);
}

SETTER(set_record)
{
    return value_keep_path(value, &settings->record_path);
}

SETTER(set_steering)
{
    settings->stepwise = text_is(value, "step");
    return settings->stepwise || text_is(value, "hold") ||
           error_set(error, "'%s' is not hold or step", value);
}

SETTER(set_sound)
{
    return value_to_choice(value, SOUND_NAMES, &settings->sound, error);
}

SETTER(set_sound_player)
{
    return value_keep_text(value, &settings->sound_player);
}

/* A bare name that is not in this folder is looked for in the data folder. */
SETTER(set_art)
{
    static const char *const ENDINGS[] = {"", ".sheet", ".png"};
    value_keep_path(value, &settings->art_path);
    bool is_missing = *value && !strchr(value, '/') && access(value, F_OK) != 0;
    for (size_t i = 0; is_missing && i < COUNT_OF(ENDINGS); i++) {
        struct buffer name = {0};
        buffer_format(&name, "art/%s%s", value, ENDINGS[i]);
        char *path = store_path(STORE_DATA, name.bytes);
        is_missing = access(path, F_OK) != 0;
        if (!is_missing)
            value_keep_text(path, &settings->art_path);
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
    return value_to_count(value, SPRITE_MAX_FRAMES, &settings->pack.frames, error);
}

SETTER(set_facings)
{
    return value_to_count(value, FACING_COUNT, &settings->pack.facings, error);
}

SETTER(set_backdrop)
{
    struct buffer text = {0};
    char *path = NULL;
    value_keep_path(value, &path);
    bool ok = (!path || file_read_text(path, VALUE_MAX_FILE_BYTES, &text, error)) &&
              value_keep_text(path ? text.bytes : "", &settings->backdrop);
    free(path);
    buffer_free(&text);
    return ok;
}

SETTER(set_scores)
{
    return value_keep_path(value, &settings->scores_path);
}

SETTER(set_initials)
{
    return text_width(value) <= MAX_INITIALS && strlen(value) <= 4 * (size_t)MAX_INITIALS
               ? value_keep_text(value, &settings->initials)
               : error_set(error, "'%s' is longer than %d letters", value, MAX_INITIALS);
}

SETTER(set_kiosk)
{
    return value_to_flag(value, &settings->kiosk, error);
}

SETTER(set_idle)
{
    return value_to_time(value, &settings->idle_us, error);
}

const struct setting SETTINGS[] = {
    {"graphics", "auto|kitty|sixel|sextant|unicode|ascii", "the look", GROUP_LOOK, set_graphics},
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
