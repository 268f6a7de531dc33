/* Begins and ends matches, and says what became of them. */
#include "session.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "ttycade/core/file.h"
#include "ttycade/store/daily.h"

/* A daily that has stood still for longer than this is not being played. */
enum { LONGEST_BREAK_SECONDS = 15 * 60 };

int count_saves_on_offer(const struct environment *environment, const struct game *game,
                         const struct game_setup *setup)
{
    const struct player *player = environment->player;
    char group[TABLE_NAME_SIZE];
    save_group_name(group, game, setup);
    bool is_particular =
        strcmp(group, BOARD_SAVES) == 0 || (environment->settings->has_seed && !setup->is_daily);
    return player_has_saves(player) && game->rules(setup).score_table &&
                   !environment->settings->bot && !is_particular
               ? store_count_saves(player->store, player->key, game, setup)
               : 0;
}

bool session_is_practice(const struct session *session)
{
    const struct stored_game *game = &session->autosave.next.game;
    return game->day && game->is_seed_chosen && !session->match.log.by_bot;
}

bool session_is_past_daily(const struct session *session)
{
    uint64_t day = session->autosave.next.game.day;
    return session->autosave.is_on && day && day < daily_seed_today();
}

static void read_first_attempt(struct session *session)
{
    const struct environment *environment = session->environment;
    const struct stored_game *game = &session->autosave.next.game;
    struct buffer *text = &session->first_attempt.text;
    struct buffer log = {0};
    struct score score = {0};
    struct match first;
    session->first_attempt.is_made =
        game->day && store_read_first_attempt(environment->player->store, game, &score, &log);
    session->first_attempt.points = score.points;
    buffer_clear(text);
    if (log.size > 0 && match_parse_to_end(&first, log.bytes, "", &(struct error){0})) {
        first.setup.is_daily = true;
        result_text_add(text, &first, environment->settings, session->streak, false);
        match_free(&first);
    }
    buffer_free(&log);
}

/* Earlier releases' scores tell whose they are only by name. */
static void read_earlier_games(struct session *session)
{
    const struct player *player = session->environment->player;
    const struct stored_game *game = &session->autosave.next.game;
    struct top_ten *table = &session->table;
    memcpy(table->game, game->game, sizeof game->game);
    memcpy(table->name, game->table, sizeof game->table);
    store_read_top_ten(player->store, table);
    session->own_best = store_read_own_best(player->store, game);
    for (const struct score *score = table->entries; score < table->entries + table->count; score++)
        if (player->kind == PLAYER_ACCOUNT && !game->day && !score->holder &&
            score->id != game->score.id && strcmp(score->name, player->name) == 0)
            session->own_best = max_int64(session->own_best, score->points);
    session->streak = 0;
    if (game->day && player_has_saves(player))
        session->streak =
            1 + store_streak(player->store, player->key, game->game, daily_seed_before(game->day));
    read_first_attempt(session);
}

/* Playing again is for the same table, so it does not wait for the store. */
static void begin_match(struct session *session, const struct stored_game *saved, bool is_retry)
{
    const struct environment *environment = session->environment;
    struct match *match = &session->match;
    struct autosave *autosave = &session->autosave;
    autosave_start(autosave, environment->player, match, saved);
    match->is_logging = (autosave->is_on && autosave->has_log) ||
                        environment->settings->record_path || environment->replay;
    struct stored_game *game = &autosave->next.game;
    if (!saved && !game->day)
        autosave_set_seed_chosen(autosave, is_retry || environment->settings->has_seed);
    if (match->rules.score_table && (saved || strcmp(session->table.name, game->table) != 0))
        read_earlier_games(session);
    if (!saved && game->day)
        game->is_seed_chosen = session->first_attempt.is_made;
    session->best = autosave->record = session->table.count ? session->table.entries[0].points : 0;
    session->stepped_at = time(NULL);
}

static void start_new(struct session *session)
{
    if (session->setup.is_daily)
        session->setup.seed = daily_seed_today();
    match_free(&session->match);
    match_start(&session->match, session->game, &session->setup);
    session->match.log.by_bot = session->environment->settings->bot;
    session->is_offering = false;
    begin_match(session, NULL, false);
}

/* For when a match ends or is left. */
static void note_daily_result(struct session *session, bool is_saved)
{
    const struct match *match = &session->match;
    const struct stored_game *game = &session->autosave.next.game;
    struct buffer *text = &session->first_attempt.text;
    if (!game->day || !match->rules.score_table || match->log.by_bot || !session->autosave.is_on ||
        match->status.phase == GAME_READY)
        return;
    if (!session_is_practice(session)) {
        session->first_attempt.is_made = true;
        session->first_attempt.points = game->score.points;
        buffer_clear(text);
        result_text_add(text, match, session->environment->settings, session->streak, is_saved);
    }
    report_add_farewell(&session->report, text);
}

/* The row keeps what was scored while its day lasted. */
static void go_on_as_practice(struct session *session)
{
    struct autosave *autosave = &session->autosave;
    note_daily_result(session, false);
    autosave_abandon(autosave);
    autosave_start(autosave, autosave->player, &session->match, NULL);
    autosave->next.game.is_seed_chosen = true;
    autosave_take_over(autosave, session->environment->now_us);
}

/* One that does not play as it did is offered no more. */
static bool load_save(struct session *session)
{
    const struct player *player = session->environment->player;
    struct buffer log = {0};
    struct error error;
    match_free(&session->match);
    bool is_read = store_read_save(player->store, player->key, session->game, &session->setup,
                                   session->save_index, &session->saved, &log);
    bool is_loaded = is_read && match_parse_to_end(&session->match, log.bytes, "the save", &error);
    buffer_free(&log);
    if (is_read && !is_loaded) {
        store_abandon(player->store, player->key, &session->saved);
        store_notify(player->store, safe_text("A game cannot be continued: %s", error.message).text,
                     true);
    }
    return is_loaded;
}

static void offer_or_start_new(struct session *session)
{
    session->is_offering = false;
    for (int before = INT32_MAX; !session->is_offering; before = session->save_count) {
        session->save_count =
            count_saves_on_offer(session->environment, session->game, &session->setup);
        if (session->save_count == 0 || session->save_count >= before) {
            start_new(session);
            return;
        }
        session->save_index %= session->save_count;
        session->is_offering = load_save(session);
    }
    session->match.setup.is_daily = session->saved.day != 0;
    begin_match(session, &session->saved, false);
}

void session_open(struct session *session, const struct environment *environment,
                  const struct game *game, struct game_setup setup)
{
    struct player *player = environment->player;
    if (player->kind == PLAYER_VISITOR) /* the host may have renamed them */
        store_read_name(player->store, player->key, player->name);
    setup.unattended = environment->settings->bot;
    *session = (struct session){environment, game, setup};
    offer_or_start_new(session);

    /* Coming last, this holds up no read; and if nothing can be saved, that is said at once. */
    if (session->autosave.is_on && player_has_saves(player))
        store_note_player(player->store, player->key, player->name);
}

bool session_replaces_save(const struct session *session)
{
    const struct match *saved = &session->match;
    if (session_is_past_daily(session))
        return true;
    bool is_same =
        !session->setup.rules_version || session->setup.rules_version == saved->rules.version;
    for (int i = 0; saved->game->options && saved->game->options[i].name; i++) {
        const struct option_value *asked = &session->setup.values[i];
        const struct option_value *had = &saved->setup.values[i];
        is_same &=
            asked->number == had->number && asked->height == had->height &&
            (asked->is_given == had->is_given || saved->game->options[i].type == OPTION_CHOICE);
    }
    return is_same;
}

void session_answer(struct session *session, unsigned request)
{
    const struct player *player = session->environment->player;
    struct stored_game declined = session->saved;
    if (!(request & REQUEST_YES) && !declined.day)
        session->own_best = max_int64(session->own_best, declined.score.points);
    if (request & REQUEST_YES) {
        session->is_offering = false;
        if (session_is_past_daily(session) && !session_is_practice(session))
            go_on_as_practice(session);
        else
            autosave_take_over(&session->autosave, session->environment->now_us);
    } else if (request & REQUEST_ANOTHER) {
        if (request & REQUEST_NO)
            store_abandon(player->store, player->key, &declined);
        else
            session->save_index++;
        offer_or_start_new(session);
    } else {
        bool is_replaced = session_replaces_save(session);
        start_new(session);
        if (is_replaced)
            store_abandon(player->store, player->key, &declined);
    }
}

void session_restart(struct session *session, unsigned request)
{
    const struct settings *settings = session->environment->settings;
    const struct game *game = session->game;
    struct match *match = &session->match;
    struct stored_game *stored = &session->autosave.next.game;
    if (stored->state == STORED_OPEN && session->autosave.is_on) {
        note_daily_result(session, false);
        autosave_abandon(&session->autosave);
        session_rank(session);
    }
    if (!stored->day)
        session->own_best = max_int64(session->own_best, stored->score.points);
    if (request & REQUEST_RETRY && !stored->day) {
        match_start_again(match);
        begin_match(session, NULL, true);
    } else {
        session->setup.seed =
            settings->has_seed ? session->setup.seed + 1 : settings_seed(settings);
        start_new(session);
    }
    struct actions past_title = {.count = game->has_title ? 1 : 0, {{game->restart_verb}}};
    match_step(match, &past_title);
    session_follow(session);
}

enum session_change session_follow(struct session *session)
{
    struct match *match = &session->match;
    const struct game_status *status = &match->status;
    session->was_played |=
        match->ticks > 0 && (status->phase == GAME_UNDERWAY || status->phase == GAME_OVER);
    if (status->phase == GAME_OVER)
        session->best = max_int64(session->best, max_int64(status->score, status->peak_score));
    if (!autosave_follow(&session->autosave, session->environment->now_us))
        return SESSION_GOES_ON;
    note_daily_result(session, false);
    if (session->environment->settings->record_path && match->rules.score_table) {
        buffer_clear(&session->earlier_replay);
        match_format(match, &session->earlier_replay);
    }
    return SESSION_GAME_ENDED;
}

/* Makes a daily into practice if another window began it first, or if it has stood still and its
 * day has ended. False if its day ended before the match began. */
static bool check_daily(struct session *session)
{
    struct stored_game *game = &session->autosave.next.game;
    enum game_phase phase = session->match.status.phase;
    int64_t break_seconds = time(NULL) - session->stepped_at;
    session->stepped_at += break_seconds;
    if (!game->is_seed_chosen &&
        store_is_practice(session->autosave.player->store, game->score.holder)) {
        game->is_seed_chosen = true;
        read_first_attempt(session);
    }
    if (!session_is_past_daily(session))
        return true;
    if (phase == GAME_UNDERWAY && !game->is_seed_chosen && break_seconds > LONGEST_BREAK_SECONDS)
        go_on_as_practice(session);
    return phase != GAME_READY;
}

/* A model can start afresh by itself, and in a recording it does. Here each attempt is a match of
 * its own, so that its row holds one game, and a daily begins the same way again. */
enum session_change session_step(struct session *session, const struct actions *actions)
{
    struct match *match = &session->match;
    if (match->setup.is_daily && session->autosave.is_on && !check_daily(session)) {
        start_new(session);
        return SESSION_NEW_MATCH;
    }
    struct game_status before = match->status;
    match_step(match, actions);
    if (before.phase != GAME_OVER || match->status.attempt == before.attempt ||
        !match->rules.score_table || !session->autosave.is_on)
        return session_follow(session);
    session_restart(session, REQUEST_NEW_GAME);
    return SESSION_NEW_MATCH;
}

static bool is_ahead(const struct score *score, const struct score *other)
{
    return score->points > other->points ||
           (score->points == other->points && score->time < other->time);
}

/* The table may be from before the game's last write, or from before its first. */
int session_rank(struct session *session)
{
    const struct score *score = &session->autosave.next.game.score;
    struct top_ten *table = &session->table;
    store_refresh_top_ten(session->environment->player->store, table);
    if (score->points <= 0 || session_is_practice(session))
        return -1;

    /* It takes over the entry of its earlier self or of its owner, or else one below the rest. */
    bool is_named = session->environment->player->name[0];
    int place = is_named ? top_ten_place_of(table, score->owner) : -1;
    for (int i = 0; i < table->count; i++) {
        const struct score *other = &table->entries[i];
        if (other->holder == score->holder ||
            (other->id == score->id && other->holder == session->saved.score.holder))
            place = i;
        else if (i == place && !is_ahead(score, other))
            return -1;
    }
    struct score entry = *score;
    if (place >= 0 && session->environment->player->kind == PLAYER_VISITOR)
        memcpy(entry.name, table->entries[place].name, sizeof entry.name);
    if (place < 0 && table->count == TOP_TEN && !is_ahead(score, &table->entries[TOP_TEN - 1]))
        return -1;
    if (place < 0)
        place = table->count < TOP_TEN ? table->count++ : TOP_TEN - 1;
    for (; place > 0 && is_ahead(score, &table->entries[place - 1]); place--)
        table->entries[place] = table->entries[place - 1];
    table->entries[place] = entry;
    table->own_rank = 0;
    return place;
}

bool session_leaves_score_unnamed(struct session *session)
{
    const struct player *player = session->environment->player;
    if (player->kind != PLAYER_GUEST || player->name[0] || !session->match.rules.score_table ||
        session->match.log.by_bot || session->match.status.phase != GAME_UNDERWAY)
        return false;
    return session_rank(session) >= 0;
}

void session_add_result(const struct session *session, struct buffer *text)
{
    const struct buffer *first = &session->first_attempt.text;
    if (session->match.setup.is_daily)
        buffer_add_text(text, first->size > 0 ? first->bytes : "");
    else
        result_text_add(text, &session->match, session->environment->settings, 0, false);
}

/* A game that was only looked at replaces nothing. One with no score to play for counts as played
 * if it was asked for by name, and has been watched for a moment. */
static void write_recording(struct session *session, const char *path)
{
    struct match *match = &session->match;
    const struct buffer *earlier = &session->earlier_replay;
    bool has_launcher = session->environment->has_launcher;
    bool was_watched = !match->rules.score_table && match->status.phase == GAME_READY &&
                       !has_launcher && match->ticks * match->game->tick_us >= SECOND;
    struct stat status;
    if (earlier->size > 0 && !match_is_worth_replaying(match))
        file_write(path, earlier->bytes, earlier->size, &session->report.failure);
    else if (session->was_played || was_watched || stat(path, &status) != 0 || status.st_size == 0)
        match_save(match, path, &session->report.failure);
    else if (!has_launcher)
        report_warn(&session->report,
                    safe_text("nothing was played, so %s is left as it was", path).text);
}

static void say_if_saved(struct session *session)
{
    const struct player *player = session->environment->player;
    if (!store_wait(player->store))
        return; /* the store says why not */
    if (store_was_refused(player->store)) {
        report_warn(&session->report,
                    "another window has continued this game, so it is left there");
        return;
    }
    struct buffer command = {0};
    match_command(&session->match, &command);
    session->report.saved = safe_text(
        "Your game is saved. To continue it: %s",
        player->kind == PLAYER_VISITOR ? "come back and choose the same game" : command.bytes);
    buffer_free(&command);
}

void session_close(struct session *session, struct report *report)
{
    const struct environment *environment = session->environment;
    struct match *match = &session->match;
    if (!session->is_offering && autosave_stop(&session->autosave))
        say_if_saved(session);
    if (!session->is_offering && match->status.phase == GAME_UNDERWAY)
        note_daily_result(session, player_has_saves(environment->player));
    if (environment->settings->record_path && environment->stage.columns > 0)
        write_recording(session, environment->settings->record_path);
    if (environment->replay) {
        buffer_clear(environment->replay);
        match_format(match, environment->replay);
    }

    report_merge(report, &session->report);
    autosave_free(&session->autosave);
    buffer_free(&session->earlier_replay);
    buffer_free(&session->first_attempt.text);
    match_free(match);
}
