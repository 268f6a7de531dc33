/* The table of settings: each one's name, its help and what it sets. */
#include "settings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <wctype.h>

#include "ttycade/arcade/listing.h"
#include "ttycade/art/installed_packs.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/store/paths.h"

enum { MAX_FPS = 120, MAX_RULES_VERSION = 99, MAX_CELL_SIDE = 16384, MAX_VISITORS = 10000 };

const char *const DEPTH_NAMES[] = {"none", "8", "256", "24bit", NULL};
const char *const SOUND_NAMES[] = {"off", "bell", "on", NULL};
const char *const WATCHERS_NAMES[] = {"on", "off", NULL};
static const char *const STEERING_NAMES[] = {"hold", "step", NULL};

static bool set_seed(struct settings *settings, const struct option_value *value,
                     struct error *error)
{
    const char *text = value->text ? value->text : "";
    settings->daily = false;
    settings->has_seed = text_to_u64(text, &settings->seed);
    return settings->has_seed || error_set(error, "'%s' is not a whole number, 0 or more", text);
}

/* A bare name that is not in this folder is looked for in the data folder. */
static bool set_art(struct settings *settings, const struct option_value *value,
                    UNUSED struct error *error)
{
    static const char *const ENDINGS[] = {"", ".sheet", ".png", ".gif"};
    settings->pack.path = value->text;
    bool is_missing = value->text && !strchr(value->text, '/') && access(value->text, F_OK) != 0;
    for (size_t i = 0; is_missing && i < COUNT_OF(ENDINGS); i++) {
        struct buffer name = {0};
        buffer_format(&name, "art/%s%s", value->text, ENDINGS[i]);
        char *path = store_path(STORE_DATA, name.bytes);
        is_missing = access(path, F_OK) != 0;
        if (!is_missing)
            settings->pack.path = settings_own_text(settings, path);
        free(path);
        buffer_free(&name);
    }
    char *installed = is_missing ? installed_pack_find(value->text) : NULL;
    if (installed)
        settings->pack.path = settings_own_text(settings, installed);
    free(installed);
    return true;
}

static bool set_cell(struct settings *settings, const struct option_value *value,
                     UNUSED struct error *error)
{
    settings->pack.cell_width = value->number;
    settings->pack.cell_height = value->height;
    return true;
}

/* A number, or the directions in the order that the sheet holds them. */
static bool set_facings(struct settings *settings, const struct option_value *value,
                        struct error *error)
{
    struct pack_source *pack = &settings->pack;
    pack->facings = 0;
    pack->has_directions =
        value->text && !text_to_int(value->text, 1, FACING_COUNT, &pack->facings);
    bool is_named[FACING_COUNT] = {false};
    for (const char *rest = value->text; pack->has_directions && *rest;
         rest += strspn(rest, ", ")) {
        size_t length = strcspn(rest, ", ");
        int facing = 0;
        while (facing < FACING_COUNT && (strlen(FACING_NAMES[facing]) != length ||
                                         strncasecmp(rest, FACING_NAMES[facing], length) != 0))
            facing++;
        if (facing == FACING_COUNT || is_named[facing])
            return error_set(error,
                             "'%s' is not 1, 2, 4, 8 or directions such as down,left,right,up",
                             value->text);
        is_named[facing] = true;
        pack->directions[pack->facings++] = (enum facing)facing;
        rest += length;
    }
    pack->has_directions &= pack->facings > 0;
    return true;
}

static bool set_initials(struct settings *settings, const struct option_value *value,
                         struct error *error)
{
    const char *text = settings->initials = value->text;
    return !text || (text_width(text) <= MAX_INITIALS && strlen(text) < INITIALS_SIZE) ||
           error_set(error, "'%s' is longer than %d letters", text, MAX_INITIALS);
}

/* It needs no quotes in a command, and so can be passed on as it is shown. */
static bool set_room(struct settings *settings, const struct option_value *value,
                     struct error *error)
{
    const char *rest = settings->room = value->text;
    for (int letters = 1; rest && *rest; letters++) {
        uint32_t code = text_next(&rest);
        if (letters > ROOM_MAX_LETTERS || !(iswalnum((wint_t)code) || code == '-' || code == '_'))
            return error_set(error, "a room is one word, of up to %d letters, digits, - and _",
                             ROOM_MAX_LETTERS);
    }
    return true;
}

/* For a setting that may be given many times. */
static bool add_words(struct settings *settings, const char **list, const char *more)
{
    struct buffer words = {0};
    buffer_format(&words, "%s %s", *list ? *list : "", more ? more : "");
    *list = settings_own_text(settings, words.bytes);
    buffer_free(&words);
    return true;
}

static bool add_trigger(struct settings *settings, const struct option_value *value,
                        UNUSED struct error *error)
{
    return add_words(settings, &settings->triggers, value->text);
}

static bool add_refused_initials(struct settings *settings, const struct option_value *value,
                                 UNUSED struct error *error)
{
    return add_words(settings, &settings->refused_initials, value->text);
}

#define FIELD(name) offsetof(struct settings, name)

const struct setting SETTINGS[] = {
    {{"graphics", OPTION_CHOICE, "the look", .choices = LOOK_NAMES, .has_auto = true},
     GROUP_LOOK,
     FIELD(look)},
    {{"color", OPTION_CHOICE, "how many colours", .choices = DEPTH_NAMES, .has_auto = true},
     GROUP_LOOK,
     FIELD(depth)},
    {{"fps", OPTION_NUMBER, "frames a second, at most (30)", 1, MAX_FPS}, GROUP_LOOK, FIELD(fps)},
    {{"reduced-motion", OPTION_FLAG, "no particles, shakes or flashes"},
     GROUP_LOOK,
     FIELD(reduced_motion)},
    {{"duration", OPTION_TIME, "end after this long, as in 30s"}, GROUP_LOOK, FIELD(duration_us)},
    {{"seed", OPTION_TEXT, "the same seed gives the same game", .placeholder = "N"},
     GROUP_SEED,
     .set = set_seed},
    {{"daily", OPTION_FLAG, "today's game, the same for everyone"}, GROUP_SEED, FIELD(daily)},
    {{"rules-version", OPTION_NUMBER, "play by an earlier version of the rules", 1,
      MAX_RULES_VERSION},
     GROUP_SEED,
     FIELD(rules_version)},
    {{"bot", OPTION_FLAG, "let the computer play"}, GROUP_PLAY, FIELD(bot)},
    {{"record", OPTION_PATH, "write a replay of the game"}, GROUP_PLAY, FIELD(record_path)},
    {{"steering", OPTION_CHOICE, "what a press does without key releases",
      .choices = STEERING_NAMES},
     GROUP_STEERING,
     FIELD(steering)},
    {{"initials", OPTION_TEXT, "your name in the top ten", .placeholder = "ABC"},
     GROUP_PLAY,
     .set = set_initials},
    {{"watchers", OPTION_CHOICE, "whether others may watch (on)", .choices = WATCHERS_NAMES},
     GROUP_PLAY,
     FIELD(watchers)},
    {{"room", OPTION_TEXT, "in versus, meet only those who give it", .placeholder = "WORD"},
     GROUP_PLAY,
     .set = set_room},
    {{"kiosk", OPTION_FLAG, "host visitors, as an ssh ForceCommand"}, GROUP_PLAY, FIELD(kiosk)},
    {{"idle", OPTION_TIME, "drop a kiosk's idle visitor (5m)", .may_be_never = true},
     GROUP_PLAY,
     FIELD(idle_us)},
    {{"max-visitors", OPTION_NUMBER, "in a kiosk at once (100)", 1, MAX_VISITORS},
     GROUP_PLAY,
     FIELD(max_visitors)},
    {{"welcome", OPTION_TEXT, "a line to greet a kiosk's visitors", .placeholder = "TEXT"},
     GROUP_PLAY,
     FIELD(welcome)},
    {{"refuse-initials", OPTION_TEXT, "that nobody in a kiosk may take", .placeholder = "ABC,..."},
     GROUP_PLAY,
     .set = add_refused_initials},
    {{"address", OPTION_TEXT, "where a kiosk's results invite friends", .placeholder = "USER@HOST"},
     GROUP_PLAY,
     FIELD(address)},
    {{"arcade", OPTION_PATH, "a shared folder where players meet", .placeholder = "DIR"},
     GROUP_ARCADE,
     FIELD(arcade_folder)},
    {{"scores", OPTION_PATH, "other top tens, such as a group's", .placeholder = "PATH"},
     GROUP_SCORES,
     FIELD(scores_path)},
    {{"sound", OPTION_CHOICE, "sound (off)", .choices = SOUND_NAMES, .has_auto = true,
      .placeholder = "off|bell|on"},
     GROUP_SOUND,
     FIELD(sound)},
    {{"sound-player", OPTION_TEXT, "what plays it", .placeholder = "COMMAND"},
     GROUP_SOUND,
     FIELD(sound_player)},
    {{"art", OPTION_PATH, "your own sprites", .placeholder = "PATH"}, GROUP_ART, .set = set_art},
    {{"cell", OPTION_SIZE, "a PNG sheet's cell size", .high = MAX_CELL_SIDE},
     GROUP_ART,
     .set = set_cell},
    {{"frames", OPTION_NUMBER, "a PNG sheet's frames for each facing", 1, SPRITE_MAX_FRAMES},
     GROUP_ART,
     FIELD(pack.frames)},
    {{"facings", OPTION_TEXT, "how many facings, or their order: down,left,...",
      .placeholder = "N"},
     GROUP_ART,
     .set = set_facings},
    {{"spacing", OPTION_NUMBER, "pixels between a PNG sheet's cells", 0, MAX_CELL_SIDE},
     GROUP_ART,
     FIELD(pack.spacing)},
    {{"margin", OPTION_NUMBER, "pixels round a PNG sheet's edge", 0, MAX_CELL_SIDE},
     GROUP_ART,
     FIELD(pack.margin)},
    {{"only", OPTION_TEXT, "just these species, as in pikachu,eevee", .placeholder = "NAMES"},
     GROUP_ART,
     FIELD(pack.only)},
    {{"trigger", OPTION_TEXT}, .set = add_trigger}, /* as a flag, it is the egg's own */
    {{0}},
};

_Static_assert(COUNT_OF(SETTINGS) <= MAX_SETTINGS, "each has a hash of what config.ini says");

const struct setting *setting_find(const char *name)
{
    for (const struct setting *setting = SETTINGS; setting->option.name; setting++)
        if (text_is(name, setting->option.name))
            return setting;
    return NULL;
}
