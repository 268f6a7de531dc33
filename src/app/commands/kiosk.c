/* Reads SSH_ORIGINAL_COMMAND, which is [ttycade] [GAME] [[--seed] N]. No shell ever sees it. */
#include "kiosk.h"

#include <stdio.h>
#include <string.h>

#include "ttycade/core/text.h"

enum { MAX_COMMAND = 100 };

static bool read_command(char *rest, const struct game **game, struct settings *settings)
{
    static const char SEED_OPTION[] = "--seed=";
    const char *word = text_word(&rest);
    if (text_is(word, "ttycade"))
        word = text_word(&rest);
    const struct game *named = word ? game_find(word, &(struct error){0}) : NULL;
    if (named && *game && named != *game)
        return false;
    if (named) {
        *game = named;
        word = text_word(&rest);
    }
    if (!word)
        return true;

    if (text_is(word, "--seed"))
        word = text_word(&rest);
    else if (text_starts_with(word, SEED_OPTION))
        word += strlen(SEED_OPTION);
    return word && *rest == '\0' && settings_set(settings, NULL, "seed", word, &(struct error){0});
}

bool kiosk_admit(struct invocation *invocation, const char *command, struct error *error)
{
    if (invocation->settings.record_path)
        return error_set(error, "--record cannot be used with --kiosk: visitors write no files");
    const struct game *only = invocation->game;
    char words[MAX_COMMAND];
    if (snprintf(words, sizeof words, "%s", command ? command : "") < MAX_COMMAND &&
        read_command(words, &invocation->game, &invocation->settings))
        return true;

    struct buffer names = {0};
    for (const struct game *const *game = GAMES; *game; game++)
        if (!only || only == *game)
            buffer_format(&names, "%s%s", names.size ? "|" : "", (*game)->name);
    error_set(error, "this host only runs games: ssh -t HOST [%s] [--seed N]", names.bytes);
    buffer_free(&names);
    return false;
}
