/* Text sheets, completed as a user's are, and then shown by a game in place of its own art. */
#include <stdlib.h>

#include "art/make_sizes.h"
#include "fuzz.h"

enum { TICKS = 40 };

static void show(const struct art *art, size_t choice)
{
    size_t game_count = 1;
    while (GAMES[game_count])
        game_count++;
    const struct game *game = GAMES[choice % game_count];
    struct stage stage = some_stage(game, choice / game_count);
    struct match match;
    match_start(&match, game, &(struct game_setup){.unattended = true});
    struct game_window window = some_window(art, &stage);
    struct actions actions = {0};
    if (game->interpret)
        game->interpret(match.state, &window, NULL, &actions);
    if (game_verb(game, "start") >= 0)
        actions_add(&actions, game_verb(game, "start"), 0, 0);
    for (; match.ticks < TICKS; actions.count = 0)
        match_step(&match, &actions);
    view_match(&match, art, &stage);
    match_free(&match);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    struct art art = {.own = own_sheet()};
    struct error error;
    if (!sheet_parse(&art.pack, text, "a.sheet", &error)) {
        require_message(&error, "a.sheet:");
    } else if (art.pack.count > 0) {
        for (size_t i = 0; i < art.pack.count; i++) {
            make_sizes_complete(&art.pack.sprites[i]);
            require_complete(&art.pack.sprites[i]);
        }
        show(&art, size);
    }
    sheet_free(&art.pack);
    free(text);
    return 0;
}
