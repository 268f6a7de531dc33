/* `ttycade egg`: the easter egg, a rain that starts only if some text has a trigger word in it, and
 * the shell hooks that try mistyped commands for one. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

#include "../live/live.h"
#include "../play/play.h"
#include "commands.h"
#include "tmux_capture.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

extern const struct embedded_file EMBEDDED_HOOKS[];

/* What comes between one trigger word and the next. */
static const char SEPARATORS[] = " \t,";

static bool mentions_pokemon(const char *text)
{
    /* Only ASCII is matched in any case, and an accent may be typed as a character of its own. */
    static const char *const SPELLINGS[] = {"pokemon", "pok\u00e9mon", "pok\u00c9mon",
                                            "poke\u0301mon"};
    for (; *text; text++)
        for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
            if (strncasecmp(text, SPELLINGS[i], strlen(SPELLINGS[i])) == 0)
                return true;
    return false;
}

static bool is_word_letter(uint32_t code)
{
    return iswalnum((wint_t)code);
}

/* Whether `text` begins with the word's `size` bytes, in any case, and no letter follows them. */
static bool starts_with_word(const char *text, const char *word, size_t size)
{
    for (const char *end = word + size; word < end;)
        if (!*text || towlower((wint_t)text_next(&text)) != towlower((wint_t)text_next(&word)))
            return false;
    return !*text || !is_word_letter(text_next(&text));
}

static bool mentions_any(const char *text, const char *words)
{
    while (*(words += strspn(words, SEPARATORS))) {
        size_t size = strcspn(words, SEPARATORS);
        bool is_in_word = false;
        for (const char *at = text; *at; is_in_word = is_word_letter(text_next(&at)))
            if (!is_in_word && starts_with_word(at, words, size))
                return true;
        words += size;
    }
    return false;
}

static bool is_trigger(struct given_option option)
{
    return strcmp(option.name, "trigger") == 0;
}

static bool is_triggered(const struct invocation *invocation, const char *text)
{
    for (int i = 0; i < invocation->given_count; i++)
        if (is_trigger(invocation->given[i]) && mentions_any(text, invocation->given[i].value))
            return true;
    const char *configured = invocation->settings.triggers;
    return mentions_pokemon(text) || (configured && mentions_any(text, configured));
}

/* In a way that bash, zsh and fish all read alike. */
static void print_quoted(const char *word)
{
    putchar('\'');
    for (; *word; word++) {
        if (*word == '\'' || *word == '\\')
            printf("'\\%c'", *word);
        else
            putchar(*word);
    }
    putchar('\'');
}

/* The triggers go into the line on which the hook calls us. */
static void print_hook_text(const struct invocation *invocation, const char *text)
{
    const char *rest = strstr(text, " -- ");
    fwrite(text, 1, (size_t)(rest - text), stdout);
    for (int i = 0; i < invocation->given_count; i++) {
        if (is_trigger(invocation->given[i])) {
            fputs(" --trigger ", stdout);
            print_quoted(invocation->given[i].value);
        }
    }
    fputs(rest, stdout);
}

static enum status print_hook(const struct invocation *invocation, const char *shell,
                              struct error *error)
{
    for (const struct embedded_file *hook = EMBEDDED_HOOKS; hook->name; hook++) {
        if (text_is(shell, file_extension(hook->name))) {
            print_hook_text(invocation, hook->bytes);
            return STATUS_OK;
        }
    }
    error_set(error, "--hook takes bash, zsh or fish, not '%s'", shell);
    return STATUS_USAGE;
}

static const struct game *subject(UNUSED const struct invocation *invocation)
{
    return game_find("rain", &(struct error){0});
}

static enum status show_egg(struct invocation *invocation, struct error *error)
{
    const struct game *rain = invocation->game;
    struct settings *settings = &invocation->settings;
    settings_set(settings, rain, "gummi", "true", error);
    if (!settings_setup(settings, rain).values[option_index(rain->options, "backdrop")].text)
        tmux_take_own_pane(settings);

    struct host host = {{settings, .player = &(struct player){0}}};
    host.activity = play_start(&host.environment, rain, settings_setup(settings, rain));
    return live_run(invocation, &host, rain->sheets, error);
}

static enum status run_egg(struct invocation *invocation, struct error *error)
{
    const char *shell = invocation_value(invocation, "hook");
    if (shell && invocation->operand_count > 0) {
        error_set(error, "--hook takes no TEXT; see `ttycade egg --help`");
        return STATUS_USAGE;
    }
    if (shell)
        return print_hook(invocation, shell, error);

    /* This runs for every mistyped command, so other text hears nothing of a broken config. */
    enum status status = invocation_configure(invocation, error);
    for (int i = 0; i < invocation->operand_count; i++)
        if (is_triggered(invocation, invocation->operands[i]))
            return status == STATUS_OK ? show_egg(invocation, error) : status;
    buffer_clear(&invocation->warnings);
    *error = (struct error){""};
    return STATUS_FAILED;
}

static const struct command_option OPTIONS[] = {
    {"hook", "bash|zsh|fish", "print a snippet that does this for mistyped commands"},
    {"trigger", "WORD", "another word that shows it; may be repeated"},
    {0},
};

const struct command EGG_COMMAND = {
    .name = "egg",
    .operands = "TEXT...",
    .summary = "Show the easter egg, if TEXT mentions pokemon",
    .max_operands = INT_MAX,
    .options = OPTIONS,
    .groups = GROUP_LOOK | GROUP_SEED | GROUP_SOUND | GROUP_ART,
    .takes_game_options = true,
    .configures_itself = true,
    .subject = subject,
    .run = run_egg,
};
