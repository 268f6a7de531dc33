/* Looking things up in what the games declare. */
#include "ttycade/games/game.h"

#include "ttycade/core/text.h"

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

int game_index(const struct game *game)
{
    for (int i = 0; GAMES[i]; i++)
        if (GAMES[i] == game)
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

bool game_steers(const struct game *game)
{
    for (const struct control *control = game->controls; control->name; control++)
        if (control->kind == CONTROL_LEFT)
            return true;
    return false;
}

int game_speed_percent(int speed)
{
    static const int PERCENT[GAME_MAX_SPEED + 1] = {100, 33,  50,  67,  83, 100,
                                                    125, 150, 200, 250, 300};
    return PERCENT[speed];
}

bool game_set_option(const struct game *game, struct game_setup *setup, const char *name,
                     const char *text, struct error *error)
{
    int option = option_index(game->options, name);
    if (option < 0)
        return error_set(error, "%s has no option '%s'", game->name, name);
    if (!text && game->options[option].type != OPTION_FLAG)
        return error_set(error, "option %s needs a value: %s", name,
                         option_argument(&game->options[option], (char[OPTION_ARGUMENT_SIZE]){""}));
    return option_parse(&game->options[option], text ? text : "true", &setup->values[option],
                        error) ||
           error_set(error, "option %s: %s", name, error->message);
}

bool game_accepts(const struct game *game, const struct game_setup *setup, struct error *error)
{
    if (setup->rules_version > game->rules_version)
        return error_set(error, "version %d of the rules needs a newer ttycade",
                         setup->rules_version);
    return !game->check || game->check(setup, error);
}
