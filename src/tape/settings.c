/* What follows Set in a tape. */
#include <string.h>

#include "parser.h"
#include "ttycade/core/memory.h"

enum { SPEED_RANGE = 100 }; /* times slower or faster */

static bool set_game(struct tape_parser *parser)
{
    return scan_word(parser, &parser->tape->game);
}

static bool set_graphics(struct tape_parser *parser)
{
    return scan_word(parser, &parser->tape->graphics);
}

static bool set_color(struct tape_parser *parser)
{
    return scan_word(parser, &parser->tape->color);
}

static bool set_art(struct tape_parser *parser)
{
    return scan_word(parser, &parser->tape->art);
}

static bool set_option(struct tape_parser *parser)
{
    struct tape_word name;
    struct tape_word value = {0};
    if (!scan_word(parser, &name))
        return false;
    if (!scan_at_end(parser) && !parse_is_at_command(parser) && !scan_word(parser, &value))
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
    return scan_word(parser, &value) && (text_to_u64(value.text, &parser->tape->seed) ||
                                         refuse(parser, value, "a whole number from 0 to 2^64-1"));
}

static bool set_columns(struct tape_parser *parser)
{
    return scan_int(parser, 1, TAPE_MAX_COLUMNS, &parser->tape->columns);
}

static bool set_rows(struct tape_parser *parser)
{
    return scan_int(parser, 1, TAPE_MAX_ROWS, &parser->tape->rows);
}

static bool set_scale(struct tape_parser *parser)
{
    parser->tape->scale_word = parser->command;
    return scan_int(parser, 1, TAPE_MAX_SCALE, &parser->tape->scale);
}

static bool set_framerate(struct tape_parser *parser)
{
    return scan_int(parser, 1, TAPE_MAX_FRAMERATE, &parser->tape->framerate);
}

static bool set_playback_speed(struct tape_parser *parser)
{
    struct tape_word value;
    int64_t speed_us;
    if (!scan_word(parser, &value))
        return false;
    if (value.text[strspn(value.text, "0123456789.")] || !text_to_duration(value.text, &speed_us) ||
        speed_us < SECOND / SPEED_RANGE || speed_us > SECOND * SPEED_RANGE)
        return refuse(parser, value, "a speed from 0.01 to 100");
    parser->tape->speed_us = speed_us;
    return true;
}

static bool set_show_keys(struct tape_parser *parser)
{
    struct tape_word value;
    return scan_word(parser, &value) &&
           (text_to_bool(value.text, &parser->show_keys) || refuse(parser, value, "true or false"));
}

static bool set_typing_speed(struct tape_parser *parser)
{
    return scan_time(parser, &parser->typing_us);
}

static bool set_wait_timeout(struct tape_parser *parser)
{
    return scan_time(parser, &parser->timeout_us);
}

static bool set_wait_pattern(struct tape_parser *parser)
{
    return scan_pattern(parser, &parser->pattern);
}

static const struct setting {
    const char *name;
    const char *hint; /* an example; for one of VHS's that we ignore, what to set in its place */
    bool (*parse)(struct tape_parser *parser);
    bool anywhere; /* not only before play begins */
} SETTINGS[] = {
    {"Game", "Set Game blocks", set_game},
    {"Option", "Set Option level 3", set_option},
    {"Seed", "Set Seed 7", set_seed},
    {"Columns", "Set Columns 100", set_columns},
    {"Rows", "Set Rows 30", set_rows},
    {"Graphics", "Set Graphics sixel", set_graphics},
    {"Color", "Set Color 256", set_color},
    {"Art", "Set Art sprites.png", set_art},
    {"Scale", "Set Scale 2", set_scale},
    {"Framerate", "Set Framerate 50", set_framerate},
    {"PlaybackSpeed", "Set PlaybackSpeed 0.5", set_playback_speed},
    {"ShowKeys", "Set ShowKeys true", set_show_keys, true},
    {"TypingSpeed", "Set TypingSpeed 100ms", set_typing_speed, true},
    {"WaitTimeout", "Set WaitTimeout 30s", set_wait_timeout, true},
    {"WaitPattern", "Set WaitPattern /READY/", set_wait_pattern, true},
    {"Width", "Columns"},
    {"Height", "Rows"},
    {"FontSize", "Scale"},
    {"Shell", "Game"},
    {"FontFamily"},
    {"LetterSpacing"},
    {"LineHeight"},
    {"Theme"},
    {"Padding"},
    {"Margin"},
    {"MarginFill"},
    {"WindowBar"},
    {"WindowBarSize"},
    {"BorderRadius"},
    {"CursorBlink"},
    {"LoopOffset"},
};

static bool apply(struct tape_parser *parser, const struct setting *setting, struct tape_word name)
{
    struct tape *tape = parser->tape;
    parser->usage = setting->hint;
    if (setting->parse && (setting->anywhere || tape->length_us == 0))
        return setting->parse(parser);
    if (setting->parse)
        tape_warn(tape, name, "%s is ignored once play has begun; set it at the top",
                  setting->name);
    else if (setting->hint)
        tape_warn(tape, name, "VHS's %s is ignored; try Set %s", setting->name, setting->hint);
    else
        tape_warn(tape, name, "VHS's %s is ignored", setting->name);
    return scan_past_value(parser);
}

bool parse_setting(struct tape_parser *parser)
{
    struct tape_word name;
    if (!scan_word(parser, &name))
        return false;
    struct guess guess = {.typed = name.text};
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        if (text_is(name.text, SETTINGS[i].name))
            return apply(parser, &SETTINGS[i], name);
        guess_offer(&guess, SETTINGS[i].name);
    }
    if (guess_is_close(&guess))
        return tape_fail(parser->tape, name, "unknown setting '%.40s'; did you mean %s?", name.text,
                         guess.best);
    return tape_fail(parser->tape, name,
                     "unknown setting '%.40s'; for a game's own, use Set Option NAME VALUE",
                     name.text);
}
