/* Cuts a peer's text into lines, and checks all that it says before a game sees it. */
#include "feed.h"

#include <ctype.h>
#include <string.h>

#include "ttycade/arcade/broadcast.h"
#include "ttycade/core/text.h"

enum { MAX_LINE_BYTES = 64 << 10 };

static bool take_line(struct feed *feed, char *line, struct error *error)
{
    if (text_starts_with(line, "ttycade replay ")) {
        replay_free(&feed->next);
        feed->has_next = true;
        feed->is_next_whole = false;
        return true;
    }
    bool is_entry = isdigit((unsigned char)*line);
    bool is_in_header = feed->has_next && !feed->is_next_whole;
    if (!is_in_header && (!is_entry || !(feed->has_next || feed->match_count > 0)))
        return error_set(error, "a line is out of place");
    feed->is_next_whole |= is_entry;
    struct replay *log = feed->has_next ? &feed->next : &feed->match->log;
    if (log->count >= BROADCAST_MAX_ENTRIES)
        return error_set(error, "it is too long");
    return replay_parse_more(log, line, error);
}

bool feed_add(struct feed *feed, const char *bytes, size_t size, struct error *error)
{
    for (const char *end = bytes + size; bytes < end;) {
        const char *newline = memchr(bytes, '\n', (size_t)(end - bytes));
        buffer_add(&feed->line, bytes, (size_t)((newline ? newline : end) - bytes));
        if (feed->line.size > MAX_LINE_BYTES)
            return error_set(error, "a line is too long");
        if (!newline)
            break;
        if (!take_line(feed, feed->line.bytes, error))
            return false;
        buffer_clear(&feed->line);
        bytes = newline + 1;
    }
    return true;
}

bool feed_has_work(const struct feed *feed)
{
    return feed->has_next ? feed->is_next_whole
                          : feed->match_count > 0 && feed->match->ticks < feed->match->log.ticks;
}

static bool is_wanted(const struct feed *feed, const struct match *match)
{
    return !feed->versus_of ||
           (feed->match_count == 0 && match->game == feed->versus_of && match->rules.is_versus &&
            !match->log.by_bot && !match->log.unattended);
}

static bool start_next(struct feed *feed, struct error *error)
{
    struct match match = {.log = feed->next};
    feed->next = (struct replay){0};
    feed->has_next = false;
    bool ok = (match.log.rules_version || error_set(error, "it has no rules line")) &&
              match_start_log(&match, error) &&
              (is_wanted(feed, &match) || error_set(error, "it is not the game that was agreed"));
    match_free(ok ? feed->match : &match);
    if (ok) {
        *feed->match = match;
        feed->match_count++;
        feed->checked = 0;
    }
    return ok;
}

bool feed_work(struct feed *feed, struct error *error)
{
    struct match *match = feed->match;
    if (feed->has_next)
        return start_next(feed, error);
    for (; feed->checked < match->log.count; feed->checked++)
        if (!match_accepts_entry(match, &match->log.entries[feed->checked]))
            return error_set(error, "it has an unknown action");
    return match_seek(match, match->ticks + 1, error);
}

void feed_free(struct feed *feed)
{
    buffer_free(&feed->line);
    replay_free(&feed->next);
}
