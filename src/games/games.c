/* The list of games, and looking things up in it. */
#include "ttycade/games/game.h"

#include "ttycade/core/text.h"

extern const struct game SEABATTLE;
extern const struct game RAIN;
extern const struct game BLOCKS;

const struct game *const GAMES[] = {
    &SEABATTLE,
    &RAIN,
    &BLOCKS,
    NULL,
};

const struct game *game_find(const char *name, struct error *error)
{
    struct guess guess = {.typed = name};
    for (const struct game *const *game = GAMES; *game; game++) {
        if (text_is((*game)->name, name) || text_is((*game)->alias, name))
            return *game;
        guess_offer(&guess, (*game)->name);
    }
    if (guess_is_close(&guess))
        error_set(error, "there is no game '%s'; did you mean %s?", name, guess.best);
    else
        error_set(error, "there is no game '%s'; `ttycade --help` lists them", name);
    return NULL;
}

int game_option_index(const struct game *game, const char *name)
{
    for (int i = 0; game->options && game->options[i].name; i++)
        if (text_is(name, game->options[i].name))
            return i;
    return -1;
}

int game_verb(const struct game *game, const char *name)
{
    for (int i = 0; game->controls[i].name; i++)
        if (text_is(name, game->controls[i].name))
            return i;
    return -1;
}

bool game_accepts(const struct game *game, const struct game_setup *setup, struct error *error)
{
    void *created = game->create(setup, error);
    if (created)
        game->destroy(created);
    return created;
}
