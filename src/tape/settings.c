/* What follows Set in a tape. */
#include <string.h>

#include "parser.h"
#include "ttycade/core/memory.h"

static bool has_begun(const struct tape_parser *parser)
{
    return parser->tape->length_us > 0 || parser->replays > 0;
}

static bool set_game(struct tape_parser *parser)
{
    return scan_word(parser->scanner, &parser->tape->game);
}

/* Whether anything has been drawn in the look that was set at the top. */
static bool has_drawn(const struct tape_parser *parser)
{
    return has_begun(parser) || parser->screenshots > 0;
}

static bool set_graphics(struct tape_parser *parser)
{
    return has_drawn(parser) ? command_add_named(parser, STEP_GRAPHICS)
                             : scan_word(parser->scanner, &parser->tape->graphics);
}

static bool set_color(struct tape_parser *parser)
{
    return has_drawn(parser) ? command_add_named(parser, STEP_COLOR)
                             : scan_word(parser->scanner, &parser->tape->color);
}

static bool set_art(struct tape_parser *parser)
{
    return scan_word(parser->scanner, &parser->tape->art);
}

static bool set_option(struct tape_parser *parser)
{
    struct tape_word name;
    struct tape_word value = {0};
    if (!scan_word(parser->scanner, &name))
        return false;
    if (command_has_more(parser->scanner) && !scan_word(parser->scanner, &value))
        return false;
    name.text += strspn(name.text, "-");
    tape_add_word(&parser->tape->option_names, name);
    tape_add_word(&parser->tape->option_values, value);
    return true;
}

static bool refuse(struct tape_parser *parser, struct tape_word value, const char *expected)
{
    return tape_fail(parser->tape, value, "expected %s, not '%.40s'", expected, value.text);
}

static bool set_seed(struct tape_parser *parser)
{
    struct tape_word value;
    return scan_word(parser->scanner, &value) &&
           (text_to_u64(value.text, &parser->tape->seed) ||
            refuse(parser, value, "a whole number from 0 to 2^64-1"));
}

static bool set_columns(struct tape_parser *parser)
{
    return scan_int(parser->scanner, 1, TAPE_MAX_COLUMNS, &parser->tape->columns);
}

static bool set_rows(struct tape_parser *parser)
{
    return scan_int(parser->scanner, 1, TAPE_MAX_ROWS, &parser->tape->rows);
}

static bool set_scale(struct tape_parser *parser)
{
    parser->tape->size_word = parser->command;
    return scan_int(parser->scanner, 1, TAPE_MAX_SCALE, &parser->tape->style.dressing.scale);
}

static bool set_framerate(struct tape_parser *parser)
{
    return scan_int(parser->scanner, 1, TAPE_MAX_FRAMERATE, &parser->tape->style.framerate);
}

static bool set_playback_speed(struct tape_parser *parser)
{
    struct tape_word value;
    return scan_word(parser->scanner, &value) &&
           (tape_read_speed(value.text, &parser->tape->speed_us) ||
            refuse(parser, value, "a speed from 0.01 to 100"));
}

static bool scan_flag(struct tape_parser *parser, bool *flag)
{
    struct tape_word value;
    return scan_word(parser->scanner, &value) &&
           (text_to_bool(value.text, flag) || refuse(parser, value, "true or false"));
}

static bool set_soundtrack(struct tape_parser *parser)
{
    return scan_flag(parser, &parser->tape->style.has_soundtrack);
}

static bool set_show_keys(struct tape_parser *parser)
{
    return scan_flag(parser, &parser->show_keys);
}

static bool set_typing_speed(struct tape_parser *parser)
{
    return scan_time(parser->scanner, &parser->typing_us);
}

static bool set_wait_timeout(struct tape_parser *parser)
{
    return scan_time(parser->scanner, &parser->timeout_us);
}

static bool set_wait_pattern(struct tape_parser *parser)
{
    return scan_pattern(parser->scanner, &parser->pattern);
}

static const struct setting {
    const char *name;
    const char *hint; /* an example; for one that we ignore, how the warning lists it */
    bool (*parse)(struct tape_parser *parser);
    bool anywhere; /* not only before play begins */
} SETTINGS[] = {
    {"Game", "Set Game blocks", set_game},
    {"Option", "Set Option level 3", set_option},
    {"Seed", "Set Seed 7", set_seed},
    {"Columns", "Set Columns 100", set_columns},
    {"Rows", "Set Rows 30", set_rows},
    {"Graphics", "Set Graphics sixel", set_graphics, true},
    {"Color", "Set Color 256", set_color, true},
    {"Art", "Set Art sprites.png", set_art},
    {"Scale", "Set Scale 2", set_scale},
    {"Framerate", "Set Framerate 50", set_framerate},
    {"Soundtrack", "Set Soundtrack true", set_soundtrack},
    {"PlaybackSpeed", "Set PlaybackSpeed 0.5", set_playback_speed, true},
    {"ShowKeys", "Set ShowKeys true", set_show_keys, true},
    {"TypingSpeed", "Set TypingSpeed 100ms", set_typing_speed, true},
    {"WaitTimeout", "Set WaitTimeout 30s", set_wait_timeout, true},
    {"WaitPattern", "Set WaitPattern /READY/", set_wait_pattern, true},
    {"FontSize", "FontSize (try Set Scale)"},
    {"Shell", "Shell (try Set Game)"},
    {"FontFamily"},
    {"LetterSpacing"},
    {"LineHeight"},
    {"CursorBlink"},
};

static bool pass_over_late(struct tape_parser *parser, struct tape_word at, const char *name)
{
    tape_warn(parser->tape, at, "%s is ignored once play has begun; set it at the top", name);
    return command_skip_values(parser->scanner, 1);
}

/* VHS takes values that we cannot use, so none of them stops a tape. */
static bool apply_dressing(struct tape_parser *parser, const struct dressing_setting *setting,
                           struct tape_word name)
{
    struct scanner *scanner = parser->scanner;
    struct tape_word value;
    if (has_begun(parser))
        return pass_over_late(parser, name, setting->name);
    if (!scan_value(scanner, &value))
        return false;
    scan_sign(scanner, '%');
    if (command_has_more(scanner) || !setting->set(parser->tape, value))
        tape_warn(parser->tape, value, "%s is ignored: expected %s", setting->name,
                  setting->expected);
    return command_skip_values(scanner, 0);
}

static bool apply(struct tape_parser *parser, const struct setting *setting, struct tape_word name)
{
    parser->scanner->usage = setting->hint;
    if (setting->parse && (setting->anywhere || !has_begun(parser)))
        return setting->parse(parser);
    if (setting->parse)
        return pass_over_late(parser, name, setting->name);
    command_ignore(parser, setting->hint ? setting->hint : setting->name);
    return command_skip_values(parser->scanner, 1);
}

bool setting_parse(struct tape_parser *parser)
{
    struct tape_word name;
    parser->scanner->usage = "Set Game blocks";
    if (!scan_word(parser->scanner, &name))
        return false;
    struct guess guess = {.typed = name.text};
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        if (text_is(name.text, SETTINGS[i].name))
            return apply(parser, &SETTINGS[i], name);
        guess_offer(&guess, SETTINGS[i].name);
    }
    for (const struct dressing_setting *setting = DRESSING_SETTINGS; setting->name; setting++) {
        if (text_is(name.text, setting->name))
            return apply_dressing(parser, setting, name);
        guess_offer(&guess, setting->name);
    }
    if (guess_is_close(&guess))
        return tape_fail(parser->tape, name, "unknown setting '%.40s'; did you mean %s?", name.text,
                         guess.best);
    return tape_fail(parser->tape, name,
                     "unknown setting '%.40s'; for a game's own, use Set Option NAME VALUE",
                     name.text);
}
