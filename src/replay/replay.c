/* Replays as text. A header of settings comes first, then a line for each entry, led by its tick:
 *
 *     ttycade replay 1
 *     game seabattle
 *     rules 1
 *     seed 7
 *     option mode "arcade"
 *     12 steer -1 0
 *     40 fire
 *     300 hash 9e3779b97f4a7c15
 *     415 end
 */
#include "ttycade/replay/replay.h"

#include <cJSON.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { HASH_DIGITS = 16 };

void replay_add_option(struct replay *replay, const char *name, const char *value)
{
    if (replay->option_count == REPLAY_MAX_OPTIONS)
        abort(); /* no game has so many */
    snprintf(replay->options[replay->option_count].name, REPLAY_NAME_SIZE, "%s", name);
    replay->options[replay->option_count++].value = value ? memory_copy_text(value) : NULL;
}

static struct replay_entry *add_entry(struct replay *replay, struct replay_entry entry)
{
    replay->entries =
        memory_reserve(replay->entries, &replay->capacity, replay->count + 1, sizeof entry);
    replay->entries[replay->count] = entry;
    return &replay->entries[replay->count++];
}

void replay_add_action(struct replay *replay, int64_t tick, const char *verb, int x, int y)
{
    struct replay_entry *entry =
        add_entry(replay, (struct replay_entry){.tick = tick, .x = x, .y = y});
    snprintf(entry->verb, sizeof entry->verb, "%s", verb);
}

void replay_add_hash(struct replay *replay, int64_t tick, uint64_t hash)
{
    add_entry(replay, (struct replay_entry){.tick = tick, .is_hash = true, .hash = hash});
}

/* A value is a JSON string, so that one line can hold a whole board. */
static void format_option(const char *name, const char *value, struct buffer *text)
{
    buffer_format(text, "option %s", name);
    if (value) {
        cJSON *string = cJSON_CreateStringReference(value);
        char *quoted = cJSON_PrintUnformatted(string);
        buffer_format(text, " %s", quoted);
        cJSON_free(quoted);
        cJSON_Delete(string);
    }
    buffer_add_text(text, "\n");
}

static void format_entry(const struct replay_entry *entry, struct buffer *text)
{
    buffer_format(text, "%" PRId64 " ", entry->tick);
    if (entry->is_hash)
        buffer_format(text, "hash %0*" PRIx64 "\n", HASH_DIGITS, entry->hash);
    else if (entry->x || entry->y)
        buffer_format(text, "%s %d %d\n", entry->verb, entry->x, entry->y);
    else
        buffer_format(text, "%s\n", entry->verb);
}

void replay_format_entries(const struct replay *replay, size_t first, size_t end,
                           struct buffer *text)
{
    for (size_t i = first; i < end; i++)
        format_entry(&replay->entries[i], text);
}

void replay_format_more(const struct replay *replay, size_t first, struct buffer *text)
{
    replay_format_entries(replay, first, replay->count, text);
    buffer_format(text, "%" PRId64 " end\n", replay->ticks);
}

void replay_format_ending(int64_t ticks, uint64_t hash, struct buffer *text)
{
    struct replay_entry last = {ticks, true, hash};
    replay_format_more(&(struct replay){.entries = &last, .count = 1, .ticks = ticks}, 0, text);
}

void replay_format_header(const struct replay *replay, struct buffer *text)
{
    buffer_format(text, "ttycade replay %d\ngame %s\nrules %d\nseed %" PRIu64 "\n",
                  REPLAY_FORMAT_VERSION, replay->game, replay->rules_version, replay->seed);
    if (replay->unattended)
        buffer_add_text(text, "unattended true\n");
    if (replay->by_bot)
        buffer_add_text(text, "bot true\n");
    if (replay->id)
        buffer_format(text, "id %" PRIu64 "\n", replay->id);
    for (int i = 0; i < replay->option_count; i++)
        format_option(replay->options[i].name, replay->options[i].value, text);
}

void replay_format(const struct replay *replay, struct buffer *text)
{
    replay_format_header(replay, text);
    replay_format_more(replay, 0, text);
}

static bool is_name(const char *word)
{
    return word && strlen(word) < REPLAY_NAME_SIZE;
}

static bool parse_version(char *line, struct error *error)
{
    int version;
    if (!line || !text_is(text_word(&line), "ttycade") || !text_is(text_word(&line), "replay") ||
        !text_to_int(line, 1, INT_MAX, &version))
        return error_set(error, "not a replay; make one with --record FILE");
    return version <= REPLAY_FORMAT_VERSION ||
           error_set(error, "replay format %d needs a newer ttycade", version);
}

static bool parse_option(struct replay *replay, char *rest, struct error *error)
{
    const char *name = text_word(&rest);
    if (replay->option_count == REPLAY_MAX_OPTIONS)
        return error_set(error, "more than %d options", REPLAY_MAX_OPTIONS);
    cJSON *value = *rest == '"' ? cJSON_ParseWithOpts(rest, NULL, true) : NULL;
    bool ok = is_name(name) && (value || *rest == '\0');
    if (ok)
        replay_add_option(replay, name, cJSON_GetStringValue(value));
    cJSON_Delete(value);
    return ok || error_set(error, "expected option NAME \"VALUE\"");
}

static bool parse_setting(struct replay *replay, const char *name, char *value, struct error *error)
{
    bool ok;
    if (text_is(name, "option"))
        return parse_option(replay, value, error);
    if (text_is(name, "game"))
        ok = is_name(value) && snprintf(replay->game, sizeof replay->game, "%s", value) > 0;
    else if (text_is(name, "rules"))
        ok = text_to_int(value, 1, INT_MAX, &replay->rules_version);
    else if (text_is(name, "seed"))
        ok = text_to_u64(value, &replay->seed);
    else if (text_is(name, "id"))
        ok = text_to_u64(value, &replay->id);
    else if (text_is(name, "unattended"))
        ok = text_to_bool(value, &replay->unattended);
    else if (text_is(name, "bot"))
        ok = text_to_bool(value, &replay->by_bot);
    else
        return error_set(error, "expected a setting or a tick, not '%.40s'", name);
    return ok || error_set(error, "'%.40s' is not a value for %s", value, name);
}

static bool parse_hash(struct replay *replay, const char *digits, struct error *error)
{
    uint64_t hash;
    if (!text_to_hex(digits, HASH_DIGITS, &hash))
        return error_set(error, "a hash is %d hexadecimal digits", HASH_DIGITS);
    replay_add_hash(replay, replay->ticks, hash);
    return true;
}

static bool parse_action(struct replay *replay, const char *verb, char *rest, struct error *error)
{
    int x = 0;
    int y = 0;
    bool ok = is_name(verb) &&
              (*rest == '\0' || text_to_int(text_word(&rest), INT_MIN, INT_MAX, &x)) &&
              (*rest == '\0' || text_to_int(rest, INT_MIN, INT_MAX, &y));
    if (ok)
        replay_add_action(replay, replay->ticks, verb, x, y);
    return ok || error_set(error, "expected TICK ACTION [X Y]");
}

/* Any line after the first. Until the end, `replay->ticks` is the latest tick seen. */
static bool parse_line(struct replay *replay, char *line, bool *ended, struct error *error)
{
    const char *first = text_word(&line);
    uint64_t tick;
    if (*ended)
        return error_set(error, "more follows the end line");
    if (!text_to_u64(first, &tick))
        return parse_setting(replay, first, line, error);
    if (tick > REPLAY_MAX_TICKS)
        return error_set(error, "too long; the limit is %d ticks", REPLAY_MAX_TICKS);
    if ((int64_t)tick < replay->ticks)
        return error_set(error, "tick %s comes after tick %" PRId64, first, replay->ticks);
    replay->ticks = (int64_t)tick;
    const char *verb = text_word(&line);
    *ended = text_is(verb, "end");
    if (*ended)
        return true;
    return text_is(verb, "hash") ? parse_hash(replay, line, error)
                                 : parse_action(replay, verb, line, error);
}

bool replay_parse_more(struct replay *replay, char *line, struct error *error)
{
    return line[strspn(line, " \t")] == '\0' || parse_line(replay, line, &(bool){false}, error);
}

static bool parse_lines(struct replay *replay, struct lines *lines, struct error *error)
{
    bool ended = false;
    size_t length = strlen(lines->rest);
    bool cut_off = length > 0 && !strchr("\r\n", lines->rest[length - 1]);
    if (!parse_version(lines_next_filled(lines), error))
        return false;
    for (char *line; (line = lines_next_filled(lines));) {
        size_t index = replay->count;
        if (!parse_line(replay, line, &ended, error)) {
            if (ended || !cut_off || *lines->rest != '\0')
                return false;
            break; /* a damaged last line is where the file was cut */
        }
        if (replay->count > index)
            replay->entries[index].line = lines->number;
    }
    if (!ended)
        return error_set(error, "the replay was cut short: it has no end line");
    if (!replay->game[0] || !replay->rules_version)
        return error_set(error, "the replay has no %s line", replay->game[0] ? "rules" : "game");
    return true;
}

bool replay_parse(struct replay *replay, char *text, const char *path, struct error *error)
{
    struct lines lines = lines_of(text);
    *replay = (struct replay){0};
    if (parse_lines(replay, &lines, error))
        return true;
    replay_free(replay);
    return error_at(error, path, lines.number ? lines.number : 1, "%s", error->message);
}

void replay_free(struct replay *replay)
{
    for (int i = 0; i < replay->option_count; i++)
        free(replay->options[i].value);
    free(replay->entries);
    *replay = (struct replay){0};
}
