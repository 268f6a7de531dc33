/* Reads the command line. Options may come before the command's name, so all that any command has
 * are accepted first, and checked against the chosen one afterwards. */
#include "commands.h"

#include <assert.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "../options/config_file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

const struct command *const COMMANDS[] = {
    &SAVER_COMMAND,  &EGG_COMMAND, &RECORD_COMMAND, &REPLAY_COMMAND, &SOLVE_COMMAND,  &ART_COMMAND,
    &SCORES_COMMAND, &WHO_COMMAND, &WATCH_COMMAND,  &HOST_COMMAND,   &DOCTOR_COMMAND, NULL,
};

enum { MAX_KNOWN = 128, FIRST_LONG = 256, NEGATED = 1024 };

struct known_options {
    int count;
    struct option list[MAX_KNOWN + 1];
    char negations[MAX_KNOWN][32];
    char letters[2 * MAX_KNOWN];
};

/* Returns the option's index. */
static int register_option(struct known_options *known, const char *name, bool has_argument,
                           char letter)
{
    int index = 0;
    while (index < known->count && strcmp(known->list[index].name, name) != 0)
        index++;
    assert(index < MAX_KNOWN);
    if (index == known->count)
        known->list[known->count++] = (struct option){name, has_argument, NULL, FIRST_LONG + index};
    if (letter && !strchr(known->letters, letter)) {
        strncat(known->letters, (char[]){letter, has_argument ? ':' : '\0', '\0'}, 3);
        known->list[index].val = (unsigned char)letter;
    }
    return index;
}

/* What config.ini can turn on, --no-NAME turns off. */
static void register_setting(struct known_options *known, const struct option_spec *option)
{
    int index = register_option(known, option->name, option->type != OPTION_FLAG, 0);
    if (option->type != OPTION_FLAG)
        return;
    snprintf(known->negations[index], sizeof known->negations[index], "no-%s", option->name);
    known->list[register_option(known, known->negations[index], false, 0)].val = NEGATED + index;
}

static void register_all(struct known_options *known)
{
    *known = (struct known_options){.letters = ":"};
    register_option(known, "help", false, 'h');
    register_option(known, "version", false, 'V');
    register_option(known, "config", true, 0);
    for (const struct setting *setting = SETTINGS; setting->option.name; setting++)
        register_setting(known, &setting->option);
    for (const struct game *const *game = GAMES; *game; game++)
        for (const struct option_spec *option = (*game)->options; option && option->name; option++)
            register_setting(known, option);
    for (const struct command *const *command = COMMANDS; *command; command++)
        for (const struct command_option *own = (*command)->options; own && own->name; own++)
            register_option(known, own->name, own->argument, own->letter);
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
    register_all(&known);
    const char *last_word = argv[argc - 1]; /* before they are put in another order */
    for (int code; (code = getopt_long(argc, argv, known.letters, known.list, NULL)) != -1;) {
        if (code == '?' || code == ':')
            return refuse_option(&known, code, code == ':' ? last_word : argv[optind - 1], error);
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

static bool is_taken(const struct invocation *invocation, const char *name)
{
    const struct command *command = invocation->command;
    const struct setting *setting = setting_find(name);
    const struct option_spec *option = settings_find_option(invocation->game, name);
    if (is_own_option(command, name) || (command->groups && strcmp(name, "config") == 0))
        return true;
    if (setting)
        return setting->group & command->groups;
    return option && (command->takes_game_options ||
                      (option_is_view_only(option) && command->groups & GROUP_ART));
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
    const struct option_spec *option = settings_find_option(invocation->game, given.name);
    if (!option ||
        settings_set(&invocation->settings, invocation->game, given.name, given.value, error))
        return STATUS_OK;
    if (option->type == OPTION_FILE)
        return STATUS_FAILED;
    error_set(error, "--%s: %s", given.name, error->message);
    return STATUS_USAGE;
}

/* Flags win: an option from the file that the game will not take along with them is dropped. */
static void drop_clashing_options(struct invocation *invocation, const struct game *game)
{
    struct option_value *values = invocation->settings.games[game_index(game)].values;
    struct game_setup accepted = {0};
    bool has_flags = false;
    for (int i = 0; game->options && game->options[i].name; i++) {
        if (invocation_value(invocation, game->options[i].name)) {
            accepted.values[i] = values[i];
            has_flags = true;
        }
    }
    for (int i = 0; has_flags && game->options[i].name; i++) {
        accepted.values[i] = values[i];
        if (!invocation_value(invocation, game->options[i].name) &&
            !game_accepts(game, &accepted, &(struct error){0}))
            accepted.values[i] = values[i] = (struct option_value){0};
    }
}

/* A command that shows a game needs its files. The saver goes on without those of the others. */
static bool has_needed_files(struct invocation *invocation, struct error *error)
{
    const struct settings *settings = &invocation->settings;
    if (invocation->game)
        return !(invocation->command->groups & GROUP_ART) ||
               settings_has_files(settings, invocation->game, error);
    for (const struct game *const *game = GAMES; invocation->command->is_saver && *game; game++)
        if (!settings_has_files(settings, *game, error))
            buffer_format(&invocation->warnings, "%s\n", error->message);
    return true;
}

enum status invocation_configure(struct invocation *invocation, struct error *error)
{
    /* A rendering comes out the same for everyone, so it takes only a file that is asked for. */
    bool is_impersonal =
        invocation_value(invocation, "output") && !invocation_value(invocation, "config");

    /* A slip of the host's must not shut an arcade, or stop them looking after it. */
    bool is_host = invocation->command == &HOST_COMMAND;
    struct config_subject subject = {
        invocation->game, is_host || (invocation->command == &PLAY_COMMAND && !invocation->game),
        is_host || text_is(invocation_value(invocation, "kiosk"), "true")};
    if (invocation->command->groups && !is_impersonal &&
        !config_file_read(&invocation->settings, invocation_value(invocation, "config"), subject,
                          &invocation->warnings, error))
        return STATUS_FAILED;

    /* config.ini may ask for a kiosk or a recording, but those are only for play. */
    if (!(invocation->command->groups & GROUP_PLAY)) {
        invocation->settings.kiosk = false;
        invocation->settings.record_path = NULL;
    }
    enum status status = STATUS_OK;
    for (int i = 0; status == STATUS_OK && i < invocation->given_count; i++)
        if (!is_own_option(invocation->command, invocation->given[i].name))
            status = apply(invocation, invocation->given[i], error);
    for (const struct game *const *game = GAMES; status == STATUS_OK && *game; game++)
        drop_clashing_options(invocation, *game);

    if (status == STATUS_OK && !has_needed_files(invocation, error))
        status = STATUS_FAILED;
    return status;
}
