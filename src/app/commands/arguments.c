/* Reads the command line. Options may come before the command's name, so all that any command has
 * are accepted first, and checked against the chosen one afterwards. */
#include "commands.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/text.h"

enum { MAX_KNOWN = 128, FIRST_LONG = 256, NEGATED = 1024 };

struct known_options {
    int count;
    struct option list[MAX_KNOWN + 1];
    char negations[MAX_KNOWN][32];
    char letters[2 * MAX_KNOWN];
};

/* Returns the option's index. */
static int know(struct known_options *known, const char *name, bool has_argument, char letter)
{
    int index = 0;
    while (index < known->count && strcmp(known->list[index].name, name) != 0)
        index++;
    if (index == known->count)
        known->list[known->count++] = (struct option){name, has_argument, NULL, FIRST_LONG + index};
    if (letter && !strchr(known->letters, letter)) {
        strncat(known->letters, (char[]){letter, has_argument ? ':' : '\0', '\0'}, 3);
        known->list[index].val = (unsigned char)letter;
    }
    return index;
}

/* What config.ini can turn on, --no-NAME turns off. */
static void know_setting(struct known_options *known, const char *name, const char *argument)
{
    int index = know(known, name, argument, 0);
    if (argument)
        return;
    snprintf(known->negations[index], sizeof known->negations[index], "no-%s", name);
    known->list[know(known, known->negations[index], false, 0)].val = NEGATED + index;
}

static void know_all(struct known_options *known)
{
    *known = (struct known_options){.letters = ":"};
    know(known, "help", false, 'h');
    know(known, "version", false, 'V');
    know(known, "config", true, 0);
    for (const struct setting *setting = SETTINGS; setting->name; setting++)
        know_setting(known, setting->name, setting->argument);
    for (const struct game *const *game = GAMES; *game; game++)
        for (const struct game_option *option = (*game)->options; option && option->name; option++)
            know_setting(known, option->name, option->argument);
    for (const struct command *const *command = COMMANDS; *command; command++)
        for (const struct command_option *own = (*command)->options; own && own->name; own++)
            know(known, own->name, own->argument, own->letter);
}

static bool refuse_option(const struct known_options *known, int code, const char *word,
                          struct error *error)
{
    if (code == ':')
        return error_set(error, "%s needs a value; see --help", word);
    if (!text_starts_with(word, "--"))
        return error_set(error, "unknown option -%c; see --help", optopt);
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    struct guess guess = {.typed = name};
    const char *longer[2] = {0};
    for (int i = 0; i < known->count; i++) {
        guess_offer(&guess, known->list[i].name);
        if (text_starts_with(known->list[i].name, name))
            longer[longer[0] != NULL] = known->list[i].name;
    }
    if (guess.distance == 0 && strchr(word, '='))
        return error_set(error, "--%s takes no value", name);
    if (longer[1])
        return error_set(error, "--%s could be --%s or --%s; write it in full", name, longer[0],
                         longer[1]);
    if (guess_is_close(&guess))
        return error_set(error, "unknown option --%s; did you mean --%s?", name, guess.best);
    return error_set(error, "unknown option --%s; see --help", name);
}

static bool read_options(struct invocation *invocation, int argc, char **argv, struct error *error)
{
    struct known_options known;
    know_all(&known);
    for (int code; (code = getopt_long(argc, argv, known.letters, known.list, NULL)) != -1;) {
        if (code == '?' || code == ':')
            return refuse_option(&known, code, argv[optind - 1], error);
        if (invocation->given_count == MAX_GIVEN_OPTIONS)
            return error_set(error, "too many options; the limit is %d", MAX_GIVEN_OPTIONS);
        int index = code >= NEGATED ? code - NEGATED : 0;
        while (code < NEGATED && known.list[index].val != code)
            index++;
        const char *flag = code >= NEGATED ? "false" : "true";
        invocation->given[invocation->given_count++] = (struct given_option){
            known.list[index].name, known.list[index].has_arg ? optarg : flag};
    }
    invocation->operands = argv + optind;
    invocation->operand_count = argc - optind;
    return true;
}

static bool find_command(struct invocation *invocation, struct error *error)
{
    invocation->command = &PLAY_COMMAND;
    if (invocation->operand_count == 0)
        return true;
    struct guess guess = {.typed = *invocation->operands++};
    invocation->operand_count--;
    invocation->game = game_find(guess.typed, &(struct error){0});
    if (invocation->game)
        return true;
    for (const struct command *const *command = COMMANDS; *command; command++) {
        invocation->command = *command;
        if (text_is(guess.typed, (*command)->name))
            return true;
        guess_offer(&guess, (*command)->name);
    }
    for (const struct game *const *game = GAMES; *game; game++)
        guess_offer(&guess, (*game)->name);
    if (guess_is_close(&guess))
        return error_set(error, "unknown command '%s'; did you mean %s?", guess.typed, guess.best);
    return error_set(error, "unknown command '%s'; see --help", guess.typed);
}

static bool is_own_option(const struct command *command, const char *name)
{
    for (const struct command_option *own = command->options; own && own->name; own++)
        if (strcmp(own->name, name) == 0)
            return true;
    return false;
}

/* The index of a game's option, if this command line may set it; otherwise -1. */
static int option_for(const struct invocation *invocation, const struct game *game,
                      const char *name)
{
    bool is_concerned = !invocation->game || invocation->game == game;
    return invocation->command->takes_game_options && is_concerned ? game_option_index(game, name)
                                                                   : -1;
}

static bool is_taken(const struct invocation *invocation, const char *name)
{
    const struct command *command = invocation->command;
    const struct setting *setting = setting_find(name);
    bool taken = is_own_option(command, name) || (setting && setting->group & command->groups) ||
                 (command->groups && strcmp(name, "config") == 0);
    for (const struct game *const *game = GAMES; *game; game++)
        taken |= option_for(invocation, *game, name) >= 0;
    return taken;
}

static bool check_usage(const struct invocation *invocation, struct error *error)
{
    const struct command *command = invocation->command;
    const char *name = command->name      ? command->name
                       : invocation->game ? invocation->game->name
                                          : "";
    const char *gap = *name ? " " : "";
    for (int i = 0; i < invocation->given_count; i++)
        if (!is_taken(invocation, invocation->given[i].name))
            return error_set(error, "--%s does not apply here; see `ttycade %s%s--help`",
                             invocation->given[i].name, name, gap);
    if (invocation->operand_count < command->min_operands)
        return error_set(error, "usage: ttycade %s %s", name, command->operands);
    if (invocation->operand_count > command->max_operands)
        return error_set(error, "unexpected '%s'; see `ttycade %s%s--help`",
                         invocation->operands[command->max_operands], name, gap);
    return true;
}

bool invocation_parse(struct invocation *invocation, int argc, char **argv, struct error *error)
{
    if (!read_options(invocation, argc, argv, error) || !find_command(invocation, error))
        return false;
    if (invocation->command->subject)
        invocation->game = invocation->command->subject(invocation);
    return invocation_value(invocation, "help") || invocation_value(invocation, "version") ||
           check_usage(invocation, error);
}

/* A file that cannot be read is a failure; any other bad value is bad usage. */
static enum status apply(struct invocation *invocation, struct given_option given,
                         struct error *error)
{
    const struct setting *setting = setting_find(given.name);
    bool ok = !setting || setting->set(&invocation->settings, given.value, error);
    bool names_file = setting && setting->group == GROUP_BACKDROP;
    for (const struct game *const *game = GAMES; ok && *game; game++) {
        int option = option_for(invocation, *game, given.name);
        if (option >= 0) {
            ok = settings_set_option(&invocation->settings, *game, option, given.value, error);
            names_file = (*game)->options[option].digest;
        }
    }
    if (ok)
        return STATUS_OK;
    if (names_file)
        return STATUS_FAILED;
    error_set(error, "--%s: %s", given.name, error->message);
    return STATUS_USAGE;
}

/* Flags win: an option from the file that the game will not take along with them is dropped. */
static void settle_clashes(struct invocation *invocation, const struct game *game)
{
    char **values = invocation->settings.games[settings_game_index(game)].values;
    struct game_setup trial = {.rules_version = game->rules_version};
    bool has_flags = false;
    for (int i = 0; i < invocation->given_count; i++) {
        int option = option_for(invocation, game, invocation->given[i].name);
        if (option >= 0)
            trial.values[option] = values[option];
        has_flags |= option >= 0;
    }
    for (int option = 0; has_flags && option < GAME_MAX_OPTIONS; option++) {
        if (trial.values[option] == values[option])
            continue;
        trial.values[option] = values[option];
        if (!game_accepts(game, &trial, &(struct error){0})) {
            free(values[option]);
            trial.values[option] = values[option] = NULL;
        }
    }
}

enum status invocation_configure(struct invocation *invocation, struct error *error)
{
    /* A rendering comes out the same for everyone, so it takes only a file that is asked for. */
    bool is_impersonal =
        invocation_value(invocation, "output") && !invocation_value(invocation, "config");
    if (invocation->command->groups && !is_impersonal &&
        !settings_read_config(&invocation->settings, invocation_value(invocation, "config"),
                              invocation->game, &invocation->warnings, error))
        return STATUS_FAILED;

    /* The screensaver and the egg have no visitor to drop, and no game worth a replay's place. */
    if (!(invocation->command->groups & GROUP_PLAY)) {
        invocation->settings.kiosk = false;
        setting_find("record")->set(&invocation->settings, "", error);
    }
    enum status status = STATUS_OK;
    for (int i = 0; status == STATUS_OK && i < invocation->given_count; i++)
        if (!is_own_option(invocation->command, invocation->given[i].name))
            status = apply(invocation, invocation->given[i], error);
    for (const struct game *const *game = GAMES; status == STATUS_OK && *game; game++)
        settle_clashes(invocation, *game);
    return status;
}
