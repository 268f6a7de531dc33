/* Steps a game, writing its log or following one. */
#include "ttycade/match/match.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "ttycade/core/file.h"
#include "ttycade/core/text.h"

enum { TICKS_BETWEEN_HASHES = 60 };

_Static_assert((int)GAME_MAX_OPTIONS <= REPLAY_MAX_OPTIONS, "a replay holds every option");

/* In a log, this comes before each of the second player's actions. */
static const char SECOND_PLAYER[] = "p2-";

/* Its verb is -1 if the game has no such action. */
static struct action action_of(const struct game *game, const struct replay_entry *entry)
{
    int player = text_starts_with(entry->verb, SECOND_PLAYER);
    return (struct action){game_verb(game, entry->verb + player * strlen(SECOND_PLAYER)), entry->x,
                           entry->y, player};
}

static void drop_checkpoints(struct match *match)
{
    while (match->checkpoint_count > 0)
        match->game->destroy(match->checkpoints[--match->checkpoint_count].state);
}

/* Makes the game as it began. */
static void create(struct match *match)
{
    const struct game *game = match->game;
    if (match->state)
        game->destroy(match->state);
    match->rules = game->rules(&match->setup);
    match->setup.rules_version = match->rules.version;
    match->state = game->create(&match->setup);
    match->status = game->status(match->state);
    match->ticks = 0;
    match->next_entry = 0;
}

void match_start(struct match *match, const struct game *game, const struct game_setup *setup)
{
    *match = (struct match){game, *setup};
    create(match);
    match->log = (struct replay){
        .rules_version = match->rules.version,
        .seed = setup->seed,
        .unattended = setup->unattended,
    };
    snprintf(match->log.game, sizeof match->log.game, "%s", game->name);
    for (int i = 0; i < GAME_MAX_OPTIONS; i++)
        if (setup->values[i].is_given && !option_is_view_only(&game->options[i]))
            replay_add_option(&match->log, game->options[i].name, setup->values[i].text);
}

void match_start_again(struct match *match)
{
    drop_checkpoints(match);
    create(match);
    match->log.count = 0;
    match->log.ticks = 0;
}

static bool read_setup(struct match *match, struct error *error)
{
    const struct replay *log = &match->log;
    match->game = game_find(log->game, error);
    match->setup =
        (struct game_setup){log->seed, log->rules_version, .unattended = log->unattended};

    /* Rules that are too new come first, since they may be why an option is unknown. */
    bool ok = match->game && game_accepts(match->game, &match->setup, error);
    for (int i = 0; ok && i < log->option_count; i++)
        ok = game_set_option(match->game, &match->setup, log->options[i].name,
                             log->options[i].value, error);
    return ok && game_accepts(match->game, &match->setup, error);
}

bool match_start_log(struct match *match, struct error *error)
{
    if (!read_setup(match, error))
        return false;
    create(match);
    return true;
}

bool match_accepts_entry(const struct match *match, const struct replay_entry *entry)
{
    return entry->is_hash || action_of(match->game, entry).verb >= 0;
}

static bool check_verbs(const struct match *match, const char *path, struct error *error)
{
    for (size_t i = 0; i < match->log.count; i++) {
        const struct replay_entry *entry = &match->log.entries[i];
        if (!match_accepts_entry(match, entry))
            return error_at(error, path, entry->line, "%s has no action '%s'", match->game->name,
                            entry->verb);
    }
    return true;
}

bool match_parse(struct match *match, char *text, const char *name, struct error *error)
{
    *match = (struct match){0};
    bool ok = replay_parse(&match->log, text, name, error) &&
              (read_setup(match, error) || error_set(error, "%s: %s", name, error->message)) &&
              check_verbs(match, name, error);
    match->is_seekable = ok;
    if (ok)
        create(match);
    else
        match_free(match);
    return ok;
}

bool match_load(struct match *match, const char *path, struct error *error)
{
    struct buffer text = {0};
    *match = (struct match){0};
    bool ok = file_read_text(path, REPLAY_MAX_BYTES, &text, error) &&
              match_parse(match, text.bytes, path, error);
    buffer_free(&text);
    return ok;
}

bool match_parse_to_end(struct match *match, char *text, const char *name, struct error *error)
{
    if (!match_parse(match, text, name, error))
        return false;
    match->is_seekable = false;
    if (match_seek(match, match->log.ticks, error))
        return true;
    match_free(match);
    return error_set(error, "%s: %s", name, error->message);
}

void match_set_view_options(struct match *match, const struct game_setup *viewer)
{
    for (int i = 0; i < GAME_MAX_OPTIONS; i++) {
        if (viewer->values[i].is_given && option_is_view_only(&match->game->options[i])) {
            match->setup.values[i] = viewer->values[i];
            drop_checkpoints(match);
            create(match);
        }
    }
}

void match_free(struct match *match)
{
    drop_checkpoints(match);
    if (match->game && match->state)
        match->game->destroy(match->state);
    replay_free(&match->log);
    *match = (struct match){0};
}

static void step(struct match *match, const struct actions *actions)
{
    match->game->step(match->state, actions);
    match->status = match->game->status(match->state);
    match->ticks++;
}

static void log_hash(struct match *match)
{
    const struct replay *log = &match->log;
    const struct replay_entry *last = log->count ? &log->entries[log->count - 1] : NULL;
    if (!last || !last->is_hash || last->tick != log->ticks)
        replay_add_hash(&match->log, match->ticks, match->game->hash(match->state));
}

void match_step(struct match *match, const struct actions *actions)
{
    match->is_logging &= match->ticks < REPLAY_MAX_TICKS;
    for (int i = 0; match->is_logging && i < actions->count; i++) {
        const struct action *action = &actions->list[i];
        char verb[REPLAY_NAME_SIZE];
        snprintf(verb, sizeof verb, "%s%s", action->player ? SECOND_PLAYER : "",
                 match->game->controls[action->verb].name);
        replay_add_action(&match->log, match->ticks, verb, action->x, action->y);
    }
    step(match, actions);
    if (!match->is_logging)
        return;
    match->log.ticks = match->ticks;
    if (match->ticks % TICKS_BETWEEN_HASHES == 0 || match->ticks == REPLAY_MAX_TICKS)
        log_hash(match);
}

static void add_options(const struct game *game, const struct game_setup *setup,
                        struct buffer *text)
{
    const struct option_spec *options = game->options;
    for (int i = 0; i < GAME_MAX_OPTIONS; i++)
        if (setup->values[i].is_given && options[i].type != OPTION_FILE)
            buffer_format(text, options[i].type == OPTION_FLAG ? " --%s" : " --%s %s",
                          options[i].name, setup->values[i].text);
}

void match_options(const struct match *match, struct buffer *text)
{
    add_options(match->game, &match->setup, text);
}

const char *match_named_mode(const struct match *match)
{
    const struct game *game = match->game;
    if (!game->modes)
        return NULL;
    struct option_value mode = match->setup.values[game->modes - game->options];
    bool is_named = match->setup.is_daily ? mode.number != game->daily_mode : mode.is_given;
    return is_named ? game->modes->choices[mode.number] : NULL;
}

void match_command(const struct match *match, struct buffer *text)
{
    const struct game *game = match->game;
    struct game_setup named = match->setup;
    named.rules_version = 0;
    bool is_newest = game->rules(&named).version == match->rules.version;
    const char *mode = match_named_mode(match);
    if (game->modes)
        named.values[game->modes - game->options] =
            (struct option_value){mode != NULL, .text = mode};
    buffer_format(text, "ttycade %s%s", game->name, named.is_daily ? " --daily" : "");
    add_options(game, &named, text);
    if (!is_newest)
        buffer_format(text, " --rules-version %d", match->rules.version);
}

void match_format(struct match *match, struct buffer *text)
{
    if (match->ticks == match->log.ticks)
        log_hash(match);
    replay_format(&match->log, text);
}

bool match_save(struct match *match, const char *path, struct error *error)
{
    struct buffer text = {0};
    match_format(match, &text);
    bool ok = file_write(path, text.bytes, text.size, error);
    buffer_free(&text);
    return ok;
}

/* The next entry, if it is of this tick and this kind. */
static const struct replay_entry *take_entry(struct match *match, bool is_hash)
{
    if (match->next_entry == match->log.count)
        return NULL;
    const struct replay_entry *entry = &match->log.entries[match->next_entry];
    if (entry->tick != match->ticks || entry->is_hash != is_hash)
        return NULL;
    match->next_entry++;
    return entry;
}

static bool check_hashes(struct match *match, struct error *error)
{
    for (const struct replay_entry *entry; (entry = take_entry(match, true));) {
        uint64_t hash = match->game->hash(match->state);
        if (hash != entry->hash)
            return error_set(error,
                             "mismatch at tick %" PRId64 ": the state hash is %016" PRIx64
                             ", but line %d recorded %016" PRIx64,
                             match->ticks, hash, entry->line, entry->hash);
    }
    return true;
}

static void add_checkpoint_if_due(struct match *match)
{
    enum { FEWEST_TICKS_APART = 600 };
    int64_t apart = max_int64(FEWEST_TICKS_APART, match->log.ticks / MATCH_MAX_CHECKPOINTS);
    int count = match->checkpoint_count;
    if (match->is_seekable && match->game->copy && count < MATCH_MAX_CHECKPOINTS &&
        match->ticks == (count + 1) * apart)
        match->checkpoints[match->checkpoint_count++] =
            (struct checkpoint){match->game->copy(match->state), match->ticks, match->next_entry};
}

/* Goes to the latest known state at or before a tick: the present, a checkpoint or the start. */
static void jump_toward(struct match *match, int64_t tick)
{
    const struct checkpoint *nearest = NULL;
    for (int i = 0; i < match->checkpoint_count && match->checkpoints[i].ticks <= tick; i++)
        nearest = &match->checkpoints[i];
    if (nearest && (tick < match->ticks || nearest->ticks > match->ticks)) {
        match->game->destroy(match->state);
        match->state = match->game->copy(nearest->state);
        match->status = match->game->status(match->state);
        match->ticks = nearest->ticks;
        match->next_entry = nearest->next_entry;
    } else if (tick < match->ticks) {
        create(match);
    }
}

bool match_seek(struct match *match, int64_t tick, struct error *error)
{
    jump_toward(match, tick);
    bool ok = check_hashes(match, error);
    while (ok && match->ticks < min_int64(tick, match->log.ticks)) {
        struct actions actions = {0};
        for (const struct replay_entry *entry; (entry = take_entry(match, false));) {
            if (actions.count == ACTIONS_PER_TICK)
                return error_set(error, "line %d: more than %d actions in one tick", entry->line,
                                 ACTIONS_PER_TICK);
            actions.list[actions.count++] = action_of(match->game, entry);
            if (!check_hashes(match, error))
                return false;
        }
        step(match, &actions);
        ok = check_hashes(match, error);
        add_checkpoint_if_due(match);
    }
    return ok;
}
