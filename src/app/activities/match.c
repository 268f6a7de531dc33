/* Steps a game, writing its log or following one. */
#include "match.h"

#include <inttypes.h>
#include <stdio.h>

#include "ttycade/core/text.h"

enum { TICKS_BETWEEN_HASHES = 60 };

/* Gives the game an option in the form it expects: a flag is "true", or is not given. */
static bool take_option(const struct game *game, const char *name, const char *value,
                        struct game_setup *setup, struct error *error)
{
    int option = game_option_index(game, name);
    if (option < 0)
        return error_set(error, "%s has no option '%s'", game->name, name);
    const char *argument = game->options[option].argument;
    bool is_on = true;
    bool is_valid = argument ? value != NULL : !value || text_to_bool(value, &is_on);
    if (!is_valid)
        return error_set(error, "option %s needs a value: %s", name,
                         argument ? argument : "true|false");
    const char *flag = is_on ? "true" : NULL;
    setup->values[option] = argument ? value : flag;
    return true;
}

/* Makes the game as the log says it began. */
static bool create(struct match *match, struct error *error)
{
    const struct game *game = match->game;
    const struct replay *log = &match->log;
    struct game_setup setup = {log->seed, log->rules_version, .unattended = log->unattended,
                               .backdrop = match->backdrop};
    if (log->rules_version > game->rules_version)
        return error_set(error, "version %d of the rules needs a newer ttycade",
                         log->rules_version);
    for (int i = 0; i < log->option_count; i++)
        if (!take_option(game, log->options[i].name, log->options[i].value, &setup, error))
            return false;
    if (match->state)
        game->destroy(match->state);
    match->state = game->create(&setup, error);
    match->ticks = 0;
    match->next_entry = 0;
    if (match->state)
        match->status = game->status(match->state);
    return match->state;
}

static bool begin(struct match *match, const struct settings *settings, struct error *error)
{
    const struct keys *keys = &settings->games[settings_game_index(match->game)].keys;
    for (int verb = 0; verb < keys->count; verb++)
        match->names[verb] = keys_text(keys, verb, 1, match->name_texts[verb]);
    match->backdrop = settings->backdrop;
    return create(match, error);
}

bool match_start(struct match *match, const struct game *game, const struct settings *settings,
                 bool unattended, struct error *error)
{
    *match = (struct match){.game = game};
    match->log = (struct replay){
        .rules_version = game->rules_version,
        .seed = settings_seed(settings),
        .unattended = unattended,
    };
    snprintf(match->log.game, sizeof match->log.game, "%s", game->name);
    char *const *values = settings->games[settings_game_index(game)].values;
    for (int option = 0; option < GAME_MAX_OPTIONS; option++)
        if (values[option])
            replay_add_option(&match->log, game->options[option].name, values[option]);
    if (begin(match, settings, error))
        return true;
    match_free(match);
    return false;
}

static bool check_verbs(const struct match *match, const char *path, struct error *error)
{
    for (size_t i = 0; i < match->log.count; i++) {
        const struct replay_entry *entry = &match->log.entries[i];
        if (!entry->is_hash && game_verb(match->game, entry->verb) < 0)
            return error_at(error, path, entry->line, "%s has no action '%s'", match->game->name,
                            entry->verb);
    }
    return true;
}

bool match_load(struct match *match, const char *path, const struct settings *settings,
                struct error *error)
{
    *match = (struct match){0};
    bool ok = replay_load(&match->log, path, error);
    if (ok) {
        match->game = game_find(match->log.game, error);
        ok = match->game && begin(match, settings, error);
        if (!ok)
            error_set(error, "%s: %s", path, error->message);
    }
    if (ok && check_verbs(match, path, error))
        return true;
    match_free(match);
    return false;
}

void match_free(struct match *match)
{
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
        replay_add_action(&match->log, match->ticks, match->game->controls[action->verb].name,
                          action->x, action->y);
    }
    step(match, actions);
    if (!match->is_logging)
        return;
    match->log.ticks = match->ticks;
    if (match->ticks % TICKS_BETWEEN_HASHES == 0 || match->ticks == REPLAY_MAX_TICKS)
        log_hash(match);
}

const struct replay *match_seal(struct match *match)
{
    if (match->ticks == match->log.ticks)
        log_hash(match);
    return &match->log;
}

bool match_save(struct match *match, const char *path, struct error *error)
{
    return replay_save(match_seal(match), path, error);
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

bool match_seek(struct match *match, int64_t tick, struct error *error)
{
    bool ok = (tick >= match->ticks || create(match, error)) && check_hashes(match, error);
    while (ok && match->ticks < min_int64(tick, match->log.ticks)) {
        struct actions actions = {0};
        for (const struct replay_entry *entry; (entry = take_entry(match, false));) {
            if (!actions_add(&actions, game_verb(match->game, entry->verb), entry->x, entry->y))
                return error_set(error, "line %d: more than %d actions in one tick", entry->line,
                                 ACTIONS_PER_TICK);
            if (!check_hashes(match, error))
                return false;
        }
        step(match, &actions);
        ok = check_hashes(match, error);
    }
    return ok;
}

struct game_window match_window(const struct match *match, const struct art *art,
                                const struct stage *stage, int64_t best_score)
{
    return (struct game_window){art,
                                stage,
                                best_score,
                                .key_names = &match->names[COMMON_COUNT],
                                .help_key = match->names[COMMON_HELP],
                                .quit_key = match->names[COMMON_QUIT]};
}
