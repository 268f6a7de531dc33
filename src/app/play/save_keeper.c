/* When a save is written, and when it is deleted. */
#include "save_keeper.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/memory.h"

#define SAVE_AFTER_US (5 * SECOND)
#define WORTH_KEEPING_US (3 * SECOND)
#define BUSY_RETRY_US (100 * MILLISECOND)

struct save_slot save_slot_of(const struct game *game, const struct game_setup *setup)
{
    struct save_slot slot = {game->name, "board"};
    for (int i = 0; setup && i < GAME_MAX_OPTIONS; i++)
        if (setup->values[i].is_given && game->options[i].inline_file)
            return slot;

    /* Every version of a rule set shares a slot, so that an old save is still offered. */
    const char *table = setup ? game->rules(setup).score_table : NULL;
    if (table)
        snprintf(slot.name, sizeof slot.name, "%.*s%s", (int)strcspn(table, "-"), table,
                 setup->is_daily ? "-daily" : "");
    return slot;
}

const char *save_folder(const struct environment *environment)
{
    return environment->keeps_files && !environment->settings->bot
               ? environment->settings->player_folder
               : NULL;
}

void save_keeper_init(struct save_keeper *keeper, const struct environment *environment,
                      struct match *match, const char *path, struct report *report)
{
    *keeper = (struct save_keeper){
        .match = match,
        .report = report,
        .folder = match->rules.score_table ? save_folder(environment) : NULL,
        .slot = save_slot_of(match->game, &match->setup),
        .is_seeded = environment->settings->has_seed && !match->setup.is_daily,
        .path = path ? memory_copy_text(path) : NULL,
        .stamp = path ? file_stamp_of(path) : (struct file_stamp){0},
        .saved_ticks = match->ticks,
        .saved_score = match->status.score,
        .due_us = NEVER,
    };
}

static void fail(struct save_keeper *keeper, struct error *error)
{
    error_set(error, "the game was not saved: %s", error->message);
    report_warn(keeper->report, error);
    keeper->has_failed = true;
    keeper->saved_ticks = -1;
}

static void finish_write(struct save_keeper *keeper)
{
    struct error error;
    if (!keeper->write)
        return;
    keeper->has_failed = false;
    if (!background_write_finish(keeper->write, &keeper->stamp, &error))
        fail(keeper, &error);
    keeper->write = NULL;
}

static bool is_busy(struct save_keeper *keeper)
{
    if (keeper->write && background_write_is_done(keeper->write))
        finish_write(keeper);
    return keeper->write;
}

/* Whether another window has played on from this save, or finished or declined it. */
static bool is_taken(const struct save_keeper *keeper)
{
    return keeper->path && !file_stamp_equals(keeper->stamp, file_stamp_of(keeper->path));
}

static void forget_file(struct save_keeper *keeper)
{
    free(keeper->path);
    keeper->path = NULL;
    keeper->stamp = (struct file_stamp){0};
}

static void delete_file(struct save_keeper *keeper)
{
    finish_write(keeper);
    if (keeper->path && !is_taken(keeper))
        unlink(keeper->path);
    forget_file(keeper);
}

/* Once both windows have something to lose, this one's is a game of its own. */
static void split_if_taken(struct save_keeper *keeper)
{
    const struct match *match = keeper->match;
    bool has_played_on =
        match->status.score != keeper->saved_score ||
        (match->ticks - keeper->saved_ticks) * match->game->tick_us >= WORTH_KEEPING_US;
    if (has_played_on && !is_busy(keeper) && is_taken(keeper)) {
        forget_file(keeper);
        keeper->match->log.id = clock_entropy();
    }
}

void save_keeper_update(struct save_keeper *keeper, int64_t now_us)
{
    if (!keeper->folder)
        return;
    split_if_taken(keeper);
    if (keeper->match->status.phase == GAME_UNDERWAY) {
        keeper->due_us = earlier(keeper->due_us, now_us + SAVE_AFTER_US);
    } else if (keeper->path) {
        delete_file(keeper);
    }
}

static bool choose_file(struct save_keeper *keeper)
{
    struct save_list others = {0};
    struct error error;
    saves_list(keeper->folder, &keeper->slot, &others);
    if (others.count < SAVES_PER_SLOT) {
        keeper->path =
            saves_path(keeper->folder, &keeper->slot, keeper->match->log.id, keeper->is_seeded);
    } else {
        error_set(&error, "%d others are waiting; finish or decline one", others.count);
        fail(keeper, &error);
    }
    save_list_free(&others);
    return keeper->path;
}

static void start_write(struct save_keeper *keeper)
{
    struct match *match = keeper->match;
    keeper->due_us = NEVER;
    split_if_taken(keeper);
    if (match->status.phase != GAME_UNDERWAY || match->ticks == keeper->saved_ticks ||
        is_taken(keeper) || (!keeper->path && !choose_file(keeper)))
        return;
    struct buffer text = {0};
    match_format(match, &text);
    keeper->write = background_write_start(keeper->path, &text);
    keeper->saved_ticks = match->ticks;
    keeper->saved_score = match->status.score;
}

int64_t save_keeper_advance(struct save_keeper *keeper, bool is_paused, int64_t now_us)
{
    if (keeper->due_us == NEVER || (now_us < keeper->due_us && !is_paused))
        return keeper->due_us;
    if (is_busy(keeper))
        return now_us + BUSY_RETRY_US;
    start_write(keeper);
    return NEVER;
}

void save_keeper_discard(struct save_keeper *keeper)
{
    delete_file(keeper);
    keeper->folder = NULL;
}

bool save_keeper_close(struct save_keeper *keeper)
{
    finish_write(keeper);
    if (keeper->folder)
        start_write(keeper);
    finish_write(keeper);
    bool is_saved = keeper->path && !keeper->has_failed && !is_taken(keeper);
    if (is_taken(keeper) && keeper->match->status.phase == GAME_UNDERWAY)
        report_warn(
            keeper->report,
            &(struct error){
                "this game was not saved again: another window has continued or replaced it"});
    forget_file(keeper);
    keeper->folder = NULL;
    return is_saved;
}
