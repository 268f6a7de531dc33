/* Lets people in by their greeting, hears the opponent, and cuts off whoever talks nonsense. */
#include "audience.h"

#include <limits.h>
#include <string.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/text.h"

enum { MAX_ARRIVALS_A_SECOND = 200, MAX_LINES_A_SECOND = 1000 };

int audience_count(const struct audience *audience, enum role role)
{
    int count = 0;
    for (int i = 0; i < audience->count; i++)
        count += audience->members[i].role == role && audience->members[i].connection.socket >= 0;
    return count;
}

static void remove_closed(struct audience *audience)
{
    int kept = 0;
    for (int i = 0; i < audience->count; i++)
        if (audience->members[i].connection.socket >= 0)
            audience->members[kept++] = audience->members[i];
    audience->count = kept;
}

void audience_dismiss(struct audience *audience, enum role role)
{
    for (int i = 0; i < audience->count; i++)
        if (audience->members[i].role == role)
            connection_close(&audience->members[i].connection);
    remove_closed(audience);
}

static bool has_room_for(const struct audience *audience, enum role role)
{
    static const int MOST[] = {
        [ROLE_PREVIEW] = MAX_PREVIEWS, [ROLE_WATCHER] = MAX_WATCHERS, [ROLE_OPPONENT] = 1};
    bool is_wanted = role == ROLE_OPPONENT ? audience->seeks_opponent : !audience->is_private;
    return is_wanted && audience_count(audience, role) < MOST[role];
}

static bool take_greeting(struct audience *audience, struct member *member, char *line,
                          int64_t now_us)
{
    const char *word = text_word(&line);
    enum role role = 0;
    while (role < ROLE_UNKNOWN && !text_is(word, ROLE_WORDS[role]))
        role++;
    if (role == ROLE_UNKNOWN || !text_is(text_word(&line), ARCADE_RELEASE) ||
        !has_room_for(audience, role))
        return false;
    if (role == ROLE_OPPONENT) {
        audience->opponent = (struct opponent){.heard_us = now_us};
        if (!contender_parse(&audience->opponent.who, line))
            return false;
        connection_say(&member->connection, "ok %s", contender_format(audience->player).text);
    } else {
        connection_say(&member->connection, "ok");
    }
    member->role = role;
    return true;
}

static bool take_from_opponent(struct audience *audience, char *line, int64_t now_us)
{
    struct opponent *opponent = &audience->opponent;
    const char *word = text_word(&line);
    opponent->parting = parting_parse(word);
    if (opponent->parting != PARTING_LEFT || ++audience->lines > MAX_LINES_A_SECOND)
        return false;
    if (text_is(word, "here")) {
        opponent->heard_us = now_us;
        opponent->is_private = text_is(line, "private");
        return true;
    }
    const char *name = text_word(&line);
    const char *x = text_word(&line);
    struct action action = {x ? game_verb(audience->game, name) : -1, .player = 1};
    if (!text_is(word, "do") || action.verb < 0 || !text_to_int(x, INT_MIN, INT_MAX, &action.x) ||
        !text_to_int(line, INT_MIN, INT_MAX, &action.y))
        return false;

    /* Half of a tick's room is the first player's. */
    struct actions *actions = &opponent->actions;
    if (actions->count < ACTIONS_PER_TICK / 2)
        actions->list[actions->count++] = action;
    return true;
}

static void hear(struct audience *audience, struct member *member, int64_t now_us)
{
    char line[CONNECTION_LINE_SIZE];
    while (connection_hear(&member->connection, line)) {
        bool makes_sense =
            member->role == ROLE_UNKNOWN
                ? take_greeting(audience, member, line, now_us)
                : member->role == ROLE_OPPONENT && take_from_opponent(audience, line, now_us);
        if (!makes_sense)
            connection_close(&member->connection);
    }
}

/* Of those who have yet to greet, the one who came first makes way for the newcomer. */
static void admit(struct audience *audience, struct member newcomer)
{
    for (int i = 0; audience_count(audience, ROLE_UNKNOWN) == MAX_UNKNOWN; i++)
        if (audience->members[i].role == ROLE_UNKNOWN)
            connection_close(&audience->members[i].connection);
    remove_closed(audience);
    audience->members[audience->count++] = newcomer;
}

static bool is_flooded(const struct audience *audience, int64_t now_us)
{
    return audience->arrivals >= MAX_ARRIVALS_A_SECOND && now_us < audience->second_ends_us;
}

struct peers audience_peers(struct audience *audience, bool with_watchers, int64_t now_us)
{
    bool is_shut = is_flooded(audience, now_us);
    size_t count = 0;
    audience->sockets[count++] = (struct pollfd){is_shut ? -1 : audience->listener, POLLIN};
    for (const struct member *member = audience->members;
         member < audience->members + audience->count; member++)
        if (with_watchers || member->role == ROLE_OPPONENT || member->role == ROLE_UNKNOWN)
            audience->sockets[count++] = (struct pollfd){member->connection.socket, POLLIN};
    return (struct peers){audience->sockets, count, is_shut ? audience->second_ends_us : 0};
}

void audience_serve(struct audience *audience, int64_t now_us)
{
    if (now_us >= audience->second_ends_us) {
        audience->second_ends_us = now_us + SECOND;
        audience->arrivals = audience->lines = 0;
    }
    if (poll(audience->sockets, audience_peers(audience, true, now_us).count, 0) <= 0)
        return;
    for (int i = 0; i < audience->count; i++)
        if (audience->sockets[1 + i].revents)
            hear(audience, &audience->members[i], now_us);

    /* A failure counts too: with no descriptor to spare, the listener would stay ready for ever. */
    while (audience->sockets[0].revents && !is_flooded(audience, now_us)) {
        struct member newcomer = {.role = ROLE_UNKNOWN};
        audience->arrivals++;
        if (!connection_accept(&newcomer.connection, audience->listener))
            break;
        admit(audience, newcomer);
        hear(audience, &audience->members[audience->count - 1], now_us);
    }
    remove_closed(audience);
}
