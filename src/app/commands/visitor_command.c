/* Reads SSH_ORIGINAL_COMMAND against a short list of what is allowed. No shell ever sees it. */
#include "kiosk.h"

#include <ctype.h>
#include <string.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { MAX_COMMAND_BYTES = 200 };

static const struct command *const ALLOWED[] = {&SCORES_COMMAND, &WHO_COMMAND, &WATCH_COMMAND};

/* Beside these, the option that chooses a game's mode or rules. */
static const char *const ALLOWED_SETTINGS[] = {"seed", "daily", "graphics", "steering", "room"};

static bool is_allowed(const struct invocation *invocation, const char *name)
{
    const struct command *command = invocation->command;
    for (size_t i = 0; i < COUNT_OF(ALLOWED_SETTINGS); i++)
        if (text_is(name, ALLOWED_SETTINGS[i]))
            return setting_find(name)->group & command->groups;
    for (const struct game *const *game = GAMES; command == &PLAY_COMMAND && *game; game++)
        if ((*game)->modes && text_is(name, (*game)->modes->name))
            return !invocation->game || invocation->game == *game;
    return false;
}

/* One of the command's own, which only choose what is printed. */
static bool take_own_option(struct invocation *invocation, const char *name, const char *value,
                            char **rest)
{
    const struct command_option *option = invocation->command->options;
    while (option->name && !text_is(name, option->name))
        option++;
    if (!option->name || (value && !option->argument) ||
        invocation->given_count == MAX_GIVEN_OPTIONS)
        return false;
    value = value ? value : option->argument ? text_word(rest) : "true";
    invocation->given[invocation->given_count++] = (struct given_option){option->name, value};
    return value != NULL;
}

/* `name` is what follows the dashes, and may hold its value; if not, that is the next word. */
static bool take_option(struct invocation *invocation, char *name, char **rest, struct error *error)
{
    const struct command *command = invocation->command;
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    if (command == &SCORES_COMMAND || command == &WHO_COMMAND)
        return take_own_option(invocation, name, value, rest);
    if (!is_allowed(invocation, name))
        return false;
    const char *text = value ? value : text_is(name, "daily") ? "true" : text_word(rest);
    return text && (settings_set(&invocation->settings, invocation->game, name, text, error) ||
                    error_set(error, "--%s: %s", name, error->message));
}

static bool take_game(struct invocation *invocation, const char *word)
{
    const struct game *named = game_find(word, &(struct error){0});
    bool ok = named && (!invocation->game || invocation->game == named);
    invocation->game = ok ? named : invocation->game;
    return ok;
}

/* A game's mode needs no option's name, and nor does a seed that is the last word. */
static bool take_operand(struct invocation *invocation, char *word, bool is_last)
{
    static char *operands[1];
    const struct game *game = invocation->game;
    if (invocation->command == &PLAY_COMMAND) {
        bool is_mode = game && game->modes && !isdigit((unsigned char)*word);
        struct settings *settings = &invocation->settings;
        struct error ignored;
        return (is_mode && settings_set(settings, game, game->modes->name, word, &ignored)) ||
               take_game(invocation, word) ||
               (is_last && settings_set(settings, game, "seed", word, &ignored));
    }
    if (invocation->operand_count == invocation->command->max_operands)
        return false;
    operands[0] = word;
    invocation->operands = operands;
    invocation->operand_count = 1;
    return invocation->command != &SCORES_COMMAND || take_game(invocation, word);
}

/* A refusal leaves `error` empty, unless an allowed option had a bad value. */
static bool read_words(struct invocation *invocation, char *rest, struct error *error)
{
    char *word = text_word(&rest);
    if (text_is(word, "ttycade"))
        word = text_word(&rest);
    for (size_t i = 0; i < COUNT_OF(ALLOWED); i++)
        if (text_is(word, ALLOWED[i]->name))
            invocation->command = ALLOWED[i];
    if (invocation->command != &PLAY_COMMAND)
        word = text_word(&rest);
    for (; word; word = text_word(&rest))
        if (text_starts_with(word, "--") ? !take_option(invocation, word + 2, &rest, error)
                                         : !take_operand(invocation, word, *rest == '\0'))
            return false;
    return true;
}

bool visitor_command_apply(struct invocation *invocation, const char *text, struct error *error)
{
    const struct game *only = invocation->game;
    struct error cause = {""};
    if (!text || !*text)
        return true;
    if (strlen(text) <= MAX_COMMAND_BYTES &&
        read_words(invocation, (char *)settings_own_text(&invocation->settings, text), &cause))
        return true;
    if (error_is_set(&cause))
        return error_set(error, "%s", cause.message);

    struct buffer names = {0};
    for (const struct game *const *game = GAMES; *game; game++)
        if (!only || only == *game)
            buffer_format(&names, "%s%s", names.size ? "|" : "", (*game)->name);
    error_set(error,
              "this host only runs games: ssh -t HOST [%s] [MODE] [--seed N] [--daily] "
              "[--graphics LOOK] [--steering hold|step] [--room WORD]; "
              "or watch [NAME], who or scores",
              names.bytes);
    buffer_free(&names);
    return false;
}
