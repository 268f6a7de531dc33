/* Draws a followed game in the watcher's own window, and moves from player to player. */
#include "watch.h"

#include <stdio.h>
#include <stdlib.h>

#include "dialog.h"
#include "stack.h"
#include "ttycade/arcade/follower.h"
#include "ttycade/core/memory.h"

/* A game that has just moved is read before each frame; one at rest, this often. */
#define MOVING_US (100 * MILLISECOND)
#define RESTING_POLL_US (20 * MILLISECOND)
#define SEARCH_INTERVAL_US SECOND

/* A game between two people never rests, so one that is silent for this long is waiting for a
 * player. */
#define SILENCE_US SECOND

enum { PREVIOUS = COMMON_COUNT, NEXT };

static const struct control CONTROLS[] = {
    {"previous", "Left a h Shift+Tab", "the previous player"},
    {"next", "Right d l Tab", "the next player"},
    {0},
};

struct watch {
    struct activity activity;
    struct keys keys;
    struct stack dialogs;
    char name[LISTING_WORD_SIZE];
    struct follower *follower;
    struct match match;
    int shown_match; /* by the follower's count; 0 until it has first caught up */
    int64_t search_due_us;
};

const char *players_text(const struct listing *listing, char text[static PLAYERS_TEXT_SIZE])
{
    snprintf(text, PLAYERS_TEXT_SIZE, "%s%s%s", listing->names[0],
             listing->names[1][0] ? " v " : "", listing->names[1]);
    return text;
}

bool watch_find(const char *folder, const char *name, struct listing *found, struct error *error)
{
    struct listings listings;
    if (!listings_read(&listings, folder, error))
        return false;
    const struct listing *best = NULL;
    if (name)
        error_set(error, "%s is not playing; `who` lists those who are", name);
    else
        error_set(error, "nobody is playing");
    for (const struct listing *each = listings.list; each < listings.list + listings.count; each++)
        if ((!name || listing_has_player(each, name)) && listing_can_be_watched(each, error) &&
            (!best || listing_is_better_to_watch(each, best)))
            best = each;
    if (best)
        *found = *best;
    return best != NULL;
}

static void follow(struct watch *watch, const char *folder, const struct listing *listing,
                   const char *name)
{
    follower_close(watch->follower);
    watch->follower = follower_watch(folder, listing, &watch->match);
    watch->shown_match = 0;
    if (name != watch->name)
        snprintf(watch->name, sizeof watch->name, "%s", name ? name : listing->names[0]);
}

/* Goes `by` 1 or -1 along the list of games, and round its end. */
static struct result turn(struct watch *watch, const char *folder, int by)
{
    struct listings listings;
    listings_read(&listings, folder, &(struct error){0});
    uint64_t own = follower_status(watch->follower)->listing.id;
    const struct listing *nearest = NULL;
    uint64_t nearest_gap = UINT64_MAX;
    for (const struct listing *each = listings.list; each < listings.list + listings.count;
         each++) {
        uint64_t gap = by > 0 ? each->id - own : own - each->id;
        if (gap > 0 && gap < nearest_gap && listing_can_be_watched(each, &(struct error){0})) {
            nearest = each;
            nearest_gap = gap;
        }
    }
    if (!nearest)
        return (struct result){.notice = "There is nobody else to watch at the moment"};
    follow(watch, folder, nearest, NULL);
    return (struct result){REQUEST_NEW_SCENE};
}

static struct result watch_event(struct activity *self, const struct environment *environment,
                                 const struct event *event)
{
    struct watch *watch = (struct watch *)self;
    if (!event_is_keystroke(event) ||
        !(stack_event(&watch->dialogs, environment, event).requests & REQUEST_PASS))
        return (struct result){0};
    int verb = keys_acting_verb(&watch->keys, event);
    if (verb == PREVIOUS || verb == NEXT)
        return turn(watch, environment->arcade, verb == NEXT ? 1 : -1);
    if (verb == COMMON_HELP)
        stack_push(&watch->dialogs, help_start("Watching", NULL, &watch->keys, true), COVER_PANEL);
    return (struct result){event->key.code == KEYCODE_ESCAPE ? REQUEST_CLOSE
                                                             : common_request(verb, event)};
}

/* Looks for the player, once they are no longer in the game that is followed. A game that could not
 * be followed is not tried again. */
static bool find_again(struct watch *watch, const struct environment *environment)
{
    const struct follower_status *status = follower_status(watch->follower);
    struct listing listing;
    bool is_here = !status->has_ended && listing_has_player(&status->listing, watch->name);
    if (is_here || environment->now_us < watch->search_due_us)
        return false;
    watch->search_due_us = environment->now_us + SEARCH_INTERVAL_US;
    bool is_found = watch_find(environment->arcade, watch->name, &listing, &(struct error){0}) &&
                    (listing.id != status->listing.id || status->listing.is_private);
    if (is_found)
        follow(watch, environment->arcade, &listing, watch->name);
    return is_found;
}

static int64_t silent_from_us(const struct follower_status *status)
{
    return status->listing.names[1][0] ? status->changed_us + SILENCE_US : NEVER;
}

static struct result watch_advance(struct activity *self, const struct environment *environment)
{
    struct watch *watch = (struct watch *)self;
    int64_t now_us = environment->now_us;
    if (find_again(watch, environment))
        return (struct result){REQUEST_NEW_SCENE};
    struct result result = {.sounds = follower_update(watch->follower, now_us)};
    const struct follower_status *status = follower_status(watch->follower);
    if (status->match_count != watch->shown_match && !status->is_behind) {
        const struct game *game = watch->match.game;
        watch->shown_match = status->match_count;
        self->needs = (struct window_needs){game->min_columns, game->min_rows};
        result.requests = REQUEST_NEW_SCENE;
    }
    bool is_moving = now_us - status->changed_us < MOVING_US;
    int64_t silent_us = silent_from_us(status);
    result.next_us = is_moving ? now_us + MILLISECOND : now_us < silent_us ? silent_us : NEVER;
    result.peers.due_us = status->has_ended   ? watch->search_due_us
                          : status->is_behind ? now_us + 1
                          : is_moving         ? 0
                                              : now_us + RESTING_POLL_US;
    bool is_thinking =
        watch->match.status.still && status->listing.phase == LISTING_PLAYING && !status->has_ended;
    if (watch->shown_match && (is_moving || is_thinking))
        result.music = watch->match.status.music;
    return result;
}

static void describe(const struct watch *watch, bool is_shown, int64_t now_us, struct panel *panel)
{
    const struct follower_status *status = follower_status(watch->follower);
    const char *name = status->listing.names[0];
    if (status->has_ended) {
        panel_add(panel, PANEL_TITLE, "%s", status->why.message);
        panel_add(panel, PANEL_TEXT, "Stay to see %s's next game", watch->name);
    } else if (!is_shown) {
        panel_add(panel, PANEL_TITLE, "Joining %s's game", name);
    } else if (listing_is_waiting(&status->listing)) {
        panel_add(panel, PANEL_TITLE, "%s is waiting for %s", name,
                  status->listing.room ? "a friend" : "an opponent");
    } else if (status->listing.phase == LISTING_STALLED || now_us >= silent_from_us(status)) {
        panel_add(panel, PANEL_TITLE, "Waiting for a player to come back");
    }
}

static void draw_bar(const struct watch *watch, struct scene *scene)
{
    static const struct style BAR = {.ink = PANEL_BORDER_LIGHT, .paper = PANEL_PAPER};
    const struct listing *listing = &follower_status(watch->follower)->listing;
    scene_text_centered(scene, LAYER_OVERLAY, scene->stage.columns / 2, scene->stage.rows - 1, BAR,
                        " watching %s%s  %s next  %s quit ",
                        players_text(listing, (char[PLAYERS_TEXT_SIZE]){""}),
                        listing->phase == LISTING_PAUSED ? " (paused)" : "",
                        watch->keys.names[NEXT], watch->keys.names[COMMON_QUIT]);
}

static void watch_draw(struct activity *self, const struct environment *environment,
                       struct scene *scene)
{
    struct watch *watch = (struct watch *)self;
    const struct follower_status *status = follower_status(watch->follower);
    const struct listing *listing = &status->listing;
    bool is_shown = watch->shown_match > 0 && watch->shown_match == status->match_count;
    struct panel panel = {0};
    describe(watch, is_shown, environment->now_us, &panel);
    if (is_shown) {
        const struct game *game = watch->match.game;
        struct game_window window = window_for_onlooker(environment, game);
        window.best_score = listing->best_score;
        window.player_names[listing->is_swapped] = listing->names[0];
        window.player_names[!listing->is_swapped] = listing->names[1][0] ? listing->names[1]
                                                    : listing_is_waiting(listing) ? "?"
                                                                                  : "BOT";
        window.is_covered = panel.count > 0 || watch->dialogs.count > 0;
        game->draw(watch->match.state, &window, scene);
    }
    scene_zoom_text(scene, stage_text_zoom(&scene->stage));
    draw_bar(watch, scene);
    if (panel.count > 0 && watch->dialogs.count == 0)
        panel_draw(&panel, scene);
    scene_zoom_text(scene, 1);
    stack_draw(&watch->dialogs, environment, scene);
}

static void watch_end(struct activity *self, const struct environment *environment,
                      struct report *report)
{
    struct watch *watch = (struct watch *)self;
    stack_end(&watch->dialogs, environment, report);
    follower_close(watch->follower);
    match_free(&watch->match);
    free(watch);
}

struct activity *watch_start(const struct environment *environment, const struct listing *listing,
                             const char *name)
{
    struct watch *watch = memory_new(1, sizeof *watch);
    watch->activity = (struct activity){watch_event, watch_advance, watch_draw, watch_end};
    keys_init_beside(&watch->keys, CONTROLS, &environment->settings->keys);
    follow(watch, environment->arcade, listing, name);
    return &watch->activity;
}
