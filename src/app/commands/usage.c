/* --help, written out from the tables of commands, games and settings. */
#include "commands.h"

#include <stdio.h>

enum { SUMMARY_COLUMN = 26, HELP_COLUMN = 39 };

/* Ends a line that is `width` long so far. */
static void print_at(int column, int width, const char *text)
{
    printf("%*s%s\n", max_int(2, column - width), "", text);
}

static void print_option(char letter, const char *name, const char *argument, const char *help)
{
    int width = letter ? printf("  -%c, ", letter) : printf("  ");
    width += printf("--%s %s", name, argument ? argument : "");
    print_at(HELP_COLUMN, width, help);
}

static void print_spec(const struct option_spec *option)
{
    char argument[OPTION_ARGUMENT_SIZE];
    print_option(0, option->name, option_argument(option, argument), option->help);
}

/* A command that may show any game offers only the options that affect the picture. The commands
 * that show games are those that have sound. */
static void print_game_options(const struct command *command, const struct game *subject)
{
    for (const struct game *const *game = GAMES; *game; game++) {
        for (const struct option_spec *option = (*game)->options; option && option->name;
             option++) {
            bool is_own = *game == subject && command->takes_game_options;
            bool is_shown = (*game == subject || !subject) && command->groups & GROUP_SOUND;
            if (is_own || (is_shown && option_is_view_only(option)))
                print_spec(option);
        }
    }
}

static void print_overview(void)
{
    puts("Usage: ttycade [COMMAND] [OPTION]...\n"
         "A terminal arcade. With no command, it opens the launcher.\n\nGames:");
    for (const struct game *const *game = GAMES; *game; game++) {
        int width = printf("  %s", (*game)->name);
        if ((*game)->alias)
            width += printf(", %s", (*game)->alias);
        print_at(SUMMARY_COLUMN, width, (*game)->summary);
    }
    puts("\nCommands (each has its own --help):");
    for (const struct command *const *command = COMMANDS; *command; command++) {
        int width = printf("  %s %s", (*command)->name, (*command)->operands);
        print_at(SUMMARY_COLUMN, width, (*command)->summary);
    }
}

void usage_print(const struct invocation *invocation)
{
    const struct command *command = invocation->command;
    const struct game *game = invocation->game;
    if (command->name)
        printf("Usage: ttycade %s [OPTION]... %s\n%s\n", command->name, command->operands,
               command->summary);
    else if (game)
        printf("Usage: ttycade %s [OPTION]...\n%s\n", game->name, game->summary);
    else
        print_overview();
    if (command->details)
        printf("\n%s", command->details);

    puts("\nOptions:");
    for (const struct command_option *own = command->options; own && own->name; own++)
        print_option(own->letter, own->name, own->argument, own->help);
    print_game_options(command, game);
    unsigned groups = command->groups & ~(game && !game_steers(game) ? GROUP_STEERING : 0U);
    for (const struct setting *setting = SETTINGS; setting->option.name; setting++)
        if (setting->group & groups)
            print_spec(&setting->option);
    if (command->groups)
        print_option(0, "config", "FILE", "read this instead of config.ini");
    print_option('h', "help", NULL, "show this help");
    print_option('V', "version", NULL, "show the version");
    puts("\nIn a game, ? shows the keys. The manual is `man ttycade`.");
}
