/* The commands of a tape, each turned into steps. */
#include <string.h>

#include "parser.h"
#include "ttycade/core/memory.h"

enum { MAX_WAITS = 1000, MAX_CAPTION_WIDTH = 200 };

static struct guess guess_command(const char *typed);

static struct tape_step step_of(const struct tape_parser *parser, enum step_kind kind)
{
    return (struct tape_step){
        .kind = kind, .word = parser->command, .count = 1, .shows_key = parser->show_keys};
}

static bool give_up(struct tape_parser *parser, const char *what, int limit)
{
    parser->gave_up = true;
    return tape_fail(parser->tape, parser->command, "too many %s; the limit is %d", what, limit);
}

static bool add(struct tape_parser *parser, struct tape_step step)
{
    parser->keystrokes += step.count;
    parser->gave_up = !tape_add_step(parser->tape, step);
    if (!parser->gave_up && parser->keystrokes > TAPE_MAX_KEYSTROKES)
        return give_up(parser, "keystrokes and commands", TAPE_MAX_KEYSTROKES);
    return !parser->gave_up;
}

/* An optional "@time". */
static bool scan_pace(struct tape_parser *parser, int64_t default_us, struct tape_step *step)
{
    step->duration_us = default_us;
    return !scan_sign(parser->scanner, '@') || scan_time(parser->scanner, &step->duration_us);
}

static bool parse_repeated(struct tape_parser *parser, struct tape_step step)
{
    return scan_pace(parser, parser->typing_us, &step) &&
           (!scan_at_number(parser->scanner) ||
            scan_int(parser->scanner, 0, TAPE_MAX_KEYSTROKES, &step.count)) &&
           (step.count == 0 || add(parser, step));
}

static bool parse_timed(struct tape_parser *parser, struct tape_step step)
{
    return scan_time(parser->scanner, &step.duration_us) && add(parser, step);
}

static bool parse_keyed(struct tape_parser *parser, struct tape_step step)
{
    return scan_key(parser->scanner, &step.key) &&
           (step.kind == STEP_HOLD ? parse_timed(parser, step) : add(parser, step));
}

static bool type_text(struct tape_parser *parser, struct tape_step step, const char *text)
{
    bool ok = true;
    while (ok && *text) {
        bool is_tab = *text == '\t';
        uint32_t code = text_next(&text);
        code = code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
        step.key = (struct key){.code = is_tab ? KEYCODE_TAB : code};
        ok = add(parser, step);
    }
    return ok;
}

/* Words and strings, up to the next command, are typed with a space between them. */
static bool parse_type(struct tape_parser *parser, struct tape_step step)
{
    struct scanner *scanner = parser->scanner;
    struct tape_word word = {""};
    bool ok = scan_pace(parser, parser->typing_us, &step) && scan_word(scanner, &word) &&
              type_text(parser, step, word.text);
    while (ok && command_has_more(scanner)) {
        bool is_bare = !scan_at_quote(scanner);
        ok = scan_word(scanner, &word) && type_text(parser, step, " ") &&
             type_text(parser, step, word.text);
        struct guess guess = guess_command(word.text);
        if (ok && is_bare && guess.distance == 1 && *word.text == *guess.best)
            tape_warn(parser->tape, word, "'%s' is typed; did you mean %s?", word.text, guess.best);
    }
    return ok;
}

static bool parse_copy(struct tape_parser *parser, UNUSED struct tape_step step)
{
    return scan_word(parser->scanner, &parser->clipboard);
}

static bool parse_paste(struct tape_parser *parser, struct tape_step step)
{
    if (parser->clipboard.text)
        return type_text(parser, step, parser->clipboard.text);
    tape_warn(parser->tape, parser->command, "there is nothing to paste; put a Copy before it");
    return true;
}

static bool parse_pointer(struct tape_parser *parser, struct tape_step step)
{
    int columns = parser->columns ? parser->columns : parser->tape->columns;
    int rows = parser->rows ? parser->rows : parser->tape->rows;
    if (!scan_pace(parser, parser->typing_us, &step) ||
        !scan_int(parser->scanner, 1, columns, &step.mouse.column) ||
        !scan_int(parser->scanner, 1, rows, &step.mouse.row))
        return false;
    step.mouse.column--;
    step.mouse.row--;
    return add(parser, step);
}

void command_ignore(struct tape_parser *parser, const char *name)
{
    struct buffer *ignored = &parser->ignored;
    if (ignored->size == 0)
        parser->first_ignored = parser->command;
    if (ignored->size == 0 || !strstr(ignored->bytes, name))
        buffer_format(ignored, "%s%s", ignored->size ? ", " : "", name);
}

static bool parse_wait(struct tape_parser *parser, struct tape_step step)
{
    struct error error;
    step.word = parser->pattern;
    if (!scan_pace(parser, parser->timeout_us, &step) ||
        (command_has_more(parser->scanner) && !scan_pattern(parser->scanner, &step.word)))
        return false;
    if (!step.word.text) {
        command_ignore(parser, "Wait with no pattern");
        return true;
    }
    if (++parser->waits > MAX_WAITS)
        return give_up(parser, "Wait commands", MAX_WAITS);
    step.pattern = tape_pattern_new(step.word.text, &error);
    if (!step.pattern)
        return tape_fail(parser->tape, step.word, "%s", error.message);
    const char *pattern = step.word.text;
    step.word = parser->command;
    step.word.text = pattern;
    return add(parser, step);
}

static bool parse_named(struct tape_parser *parser, struct tape_step step)
{
    if (step.kind == STEP_SCREENSHOT && ++parser->screenshots > TAPE_MAX_FILES)
        return give_up(parser, "screenshots", TAPE_MAX_FILES);
    return scan_word(parser->scanner, &step.word) && add(parser, step);
}

bool command_add_named(struct tape_parser *parser, enum step_kind kind)
{
    return parse_named(parser, step_of(parser, kind));
}

/* Leaves `time_us` as it is if no time comes next. */
static bool scan_optional_time(struct scanner *scanner, int64_t *time_us)
{
    return !scan_at_number(scanner) || scan_time(scanner, time_us);
}

static bool parse_caption(struct tape_parser *parser, struct tape_step step)
{
    step.to_us = NEVER;
    if (!scan_word(parser->scanner, &step.word) ||
        !scan_optional_time(parser->scanner, &step.to_us))
        return false;
    if (command_has_more(parser->scanner))
        return tape_fail(parser->tape, step.word,
                         "put the words in quotes, and any time after them, as in: %s",
                         parser->scanner->usage);
    if (text_width(step.word.text) > MAX_CAPTION_WIDTH)
        return tape_fail(parser->tape, step.word, "too long; a caption's limit is %d characters",
                         MAX_CAPTION_WIDTH);
    return add(parser, step);
}

static bool parse_replay(struct tape_parser *parser, struct tape_step step)
{
    struct scanner *scanner = parser->scanner;
    step.to_us = NEVER;
    if (++parser->replays > TAPE_MAX_FILES)
        return give_up(parser, "replays", TAPE_MAX_FILES);
    if (!scan_word(scanner, &step.word) || !scan_optional_time(scanner, &step.from_us) ||
        !scan_optional_time(scanner, &step.to_us))
        return false;
    if (step.to_us <= step.from_us)
        return tape_fail(parser->tape, parser->command,
                         "the end must come after the start, as in: %s", scanner->usage);
    return add(parser, step);
}

static bool parse_resize(struct tape_parser *parser, struct tape_step step)
{
    if (!scan_int(parser->scanner, 1, TAPE_MAX_COLUMNS, &step.columns) ||
        !scan_int(parser->scanner, 1, TAPE_MAX_ROWS, &step.rows))
        return false;
    parser->columns = step.columns;
    parser->rows = step.rows;
    return add(parser, step);
}

static bool parse_output(struct tape_parser *parser, struct tape_step step)
{
    struct tape_words *outputs =
        parser->is_sourced ? &parser->sourced_outputs : &parser->tape->outputs;
    if (outputs->count == TAPE_MAX_FILES)
        return give_up(parser, "outputs", TAPE_MAX_FILES);
    if (!scan_word(parser->scanner, &step.word))
        return false;
    tape_add_word(outputs, step.word);
    return true;
}

static bool parse_require(struct tape_parser *parser, UNUSED struct tape_step step)
{
    command_ignore(parser, "Require");
    return command_skip_values(parser->scanner, 1);
}

static bool parse_env(struct tape_parser *parser, UNUSED struct tape_step step)
{
    command_ignore(parser, "Env");
    return command_skip_values(parser->scanner, 2);
}

static const struct command {
    const char *name, *usage;
    bool (*parse)(struct tape_parser *parser, struct tape_step step);
    enum step_kind kind;
    enum mouse_kind mouse;
} COMMANDS[] = {
    {"Output", "Output demo.gif", parse_output},
    {"Source"}, /* this and the next are here only to be recognised */
    {"Set"},
    {"Sleep", "Sleep 500ms", parse_timed, STEP_SLEEP},
    {"Type", "Type \"text\"", parse_type, STEP_TAP},
    {"Hold", "Hold Right 1s", parse_keyed, STEP_HOLD},
    {"KeyDown", "KeyDown Left", parse_keyed, STEP_KEY_DOWN},
    {"KeyUp", "KeyUp Left", parse_keyed, STEP_KEY_UP},
    {"Click", "Click 40 12", parse_pointer, STEP_MOUSE, MOUSE_PRESS},
    {"Hover", "Hover 40 12", parse_pointer, STEP_MOUSE, MOUSE_MOVE},
    {"ScrollUp", "ScrollUp@100ms 3", parse_repeated, STEP_MOUSE, MOUSE_WHEEL_UP},
    {"ScrollDown", "ScrollDown@100ms 3", parse_repeated, STEP_MOUSE, MOUSE_WHEEL_DOWN},
    {"Bot", "Bot 8s", parse_timed, STEP_BOT},
    {"Wait", "Wait@5s /GAME OVER/", parse_wait, STEP_WAIT},
    {"Wait+Screen", "Wait+Screen@5s /GAME OVER/", parse_wait, STEP_WAIT},
    {"Wait+Line", "Wait+Line@5s /GAME OVER/", parse_wait, STEP_WAIT},
    {"Hide", "Hide", add, STEP_HIDE},
    {"Show", "Show", add, STEP_SHOW},
    {"Screenshot", "Screenshot title.png", parse_named, STEP_SCREENSHOT},
    {"Marker", "Marker \"Level 2\"", parse_named, STEP_MARKER},
    {"Caption", "Caption \"Fire!\" 2s", parse_caption, STEP_CAPTION},
    {"Replay", "Replay best 40s 55s", parse_replay, STEP_REPLAY},
    {"Resize", "Resize 100 30", parse_resize, STEP_RESIZE},
    {"Copy", "Copy \"text\"", parse_copy},
    {"Paste", "Paste", parse_paste, STEP_TAP},
    {"Require", "Require git", parse_require},
    {"Env", "Env NAME \"value\"", parse_env},
};

static struct guess guess_command(const char *typed)
{
    struct guess guess = {.typed = typed};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        guess_offer(&guess, COMMANDS[i].name);
    guess_key(&guess);
    return guess;
}

static bool refuse_unknown(struct tape_parser *parser)
{
    struct tape_word word = parser->command;
    struct guess guess = guess_command(word.text);
    if (strchr(word.text, '+') && !guess_is_close(&guess))
        return tape_fail(parser->tape, word,
                         "unknown key '%.40s'; write one as in Ctrl+L or Shift+Tab", word.text);
    if (text_width(word.text) > 1 && guess_is_close(&guess))
        return tape_fail(parser->tape, word, "unknown command '%.40s'; did you mean %s?", word.text,
                         guess.best);
    return tape_fail(parser->tape, word,
                     "unknown command '%.40s'; to type it, use Type \"%.40s\", "
                     "or see ttycade-tape(5)",
                     word.text, word.text);
}

static const struct command *find_command(const char *name)
{
    for (const struct command *known = COMMANDS; known < COMMANDS + COUNT_OF(COMMANDS); known++)
        if (text_is(name, known->name))
            return known;
    return NULL;
}

/* A lone character is more often a slip than a key, so it has to be typed. */
static bool find_key(const char *name, struct key *key)
{
    const char *rest = name;
    text_next(&rest);
    return *rest && key_parse(name, key);
}

bool command_has_more(struct scanner *scanner)
{
    if (scan_at_end(scanner))
        return false;
    struct scanner ahead = *scanner;
    const char *name = scan_keyword(&ahead).text;
    const struct command *known = find_command(name);
    bool is_path = *ahead.next == '/' && !(known && known->kind == STEP_WAIT);
    return is_path || scan_at_quote(scanner) || !(known || find_key(name, &(struct key){0}));
}

bool command_skip_values(struct scanner *scanner, int count)
{
    bool ok = true;
    for (; ok && (count > 0 || command_has_more(scanner)); count--)
        ok = scan_value(scanner, &(struct tape_word){0});
    return ok;
}

bool command_parse(struct tape_parser *parser)
{
    const struct command *known = find_command(parser->command.text);
    if (known) {
        struct tape_step step = step_of(parser, known->kind);
        step.mouse.kind = known->mouse;
        parser->scanner->usage = known->usage;
        return known->parse(parser, step);
    }
    struct tape_step tap = step_of(parser, STEP_TAP);
    parser->scanner->usage = "Left@100ms 3";
    return find_key(parser->command.text, &tap.key) ? parse_repeated(parser, tap)
                                                    : refuse_unknown(parser);
}
