/* Puts a result in words, and finds the address that a kiosk's visitors come to. */
#include "session.h"

#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../activities/top_ten.h"
#include "ttycade/core/text.h"
#include "ttycade/store/daily.h"

/* A host's name is of use to friends only with its domain. Otherwise the address that this visitor
 * reached is the better guess. */
static struct safe_text guess_address(void)
{
    char host[256] = "";
    char reached[64] = "";
    char port[8] = "22";
    const char *connection = getenv("SSH_CONNECTION");
    const struct passwd *account = getpwuid(getuid());
    gethostname(host, sizeof host - 1);
    sscanf(connection ? connection : "", "%*s %*s %63s %7s", reached, port);
    return safe_text("%s%s%s%s", strcmp(port, "22") == 0 ? "" : safe_text("-p %s ", port).text,
                     account ? account->pw_name : "", account ? "@" : "",
                     reached[0] && !strchr(host, '.') ? reached : host);
}

/* A visitor may name a mode, but no other option of a game. */
void result_text_add_command(struct buffer *text, const struct match *match,
                             const struct settings *settings)
{
    const char *mode = match_named_mode(match);
    if (settings->kiosk) {
        struct safe_text address =
            settings->address ? safe_text("%s", settings->address) : guess_address();
        buffer_format(text, "ssh -t %s %s%s%s%s", address.text, match->game->name, mode ? " " : "",
                      mode ? mode : "", match->setup.is_daily ? " --daily" : "");
    } else {
        match_command(match, text);
    }
}

void result_text_add(struct buffer *text, const struct match *match,
                     const struct settings *settings, int streak, bool is_saved)
{
    const struct game *game = match->game;
    const struct game_status *status = &match->status;
    struct stored_game stored = stored_game_of(match);
    struct top_ten table = {0};
    memcpy(table.game, stored.game, sizeof table.game);
    memcpy(table.name, stored.table, sizeof table.name);
    if (stored.day)
        buffer_format(text, "ttycade daily %s: %s\n", daily_names(stored.day).date, game->title);
    else
        buffer_format(text, "ttycade %s: %s\n", game->title, top_ten_title(&table).text);
    buffer_add_text(text, game->outcome(match->state).grade);
    buffer_format(text, "Score %" PRId64 "%s", status->score,
                  status->phase == GAME_OVER ? ""
                  : is_saved                 ? " so far"
                                             : ", unfinished");
    if (status->peak_score > max_int64(0, status->score))
        buffer_format(text, ", highest %" PRId64, status->peak_score);
    buffer_add_text(text, status->assisted ? ", assisted" : "");
    buffer_format(text, streak ? ", streak %d day%s\n" : "\n", streak, text_plural(streak, "s"));
    if (strcmp(stored.save_group, BOARD_SAVES) == 0)
        return;
    result_text_add_command(text, match, settings);
    if (!match->setup.is_daily)
        buffer_format(text, " --seed %" PRIu64, match->log.seed);
    buffer_add_text(text, "\n");
}
