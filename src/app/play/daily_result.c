/* Words a daily game's result. */
#include "daily_result.h"

#include <inttypes.h>

#include "ttycade/core/text.h"
#include "ttycade/store/daily.h"

void daily_result_note(struct daily_result *result, const struct score_keeper *keeper)
{
    const struct match *match = keeper->match;
    const struct game *game = match->game;
    const char *folder = keeper->environment->settings->player_folder;
    if (!match->setup.is_daily || !match->rules.score_table || match->log.by_bot ||
        !keeper->environment->keeps_files)
        return;
    daily_played(folder, game->name, match->log.seed);
    if (result->text.size > 0 && keeper->entry.points <= result->points)
        return;

    struct buffer *text = &result->text;
    int streak = daily_streak(folder, game->name, match->log.seed);
    result->points = keeper->entry.points;
    buffer_clear(text);
    buffer_format(text, "ttycade daily %s: %s\n", daily_names(match->log.seed).date, game->title);
    if (game->summarize)
        game->summarize(match->state, text);
    buffer_format(text, "Score %" PRId64 "%s%s", result->points,
                  match->status.phase == GAME_OVER ? "" : " so far",
                  keeper->entry.assisted ? ", assisted" : "");
    buffer_format(text, streak ? ", streak %d day%s\n" : "\n", streak, text_plural(streak, "s"));
    match_command(match, text);
    buffer_add_text(text, "\n");
}
