/* What the environment says of the terminal. Variables outlive the terminal that set them and do
 * not cross ssh, so the terminal's own answers replace these guesses. */
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "ttycade/core/text.h"
#include "ttycade/term/probe.h"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* The name comes first: ssh forwards it even to a host that does not have the locale. */
static enum answer locale_is_utf8(void)
{
    const char *name = variable("LC_ALL");
    name = name ? name : variable("LC_CTYPE");
    name = name ? name : variable("LANG");
    if (!name)
        return ANSWER_NONE;
    if (strcasestr(name, "utf-8") || strcasestr(name, "utf8"))
        return ANSWER_YES;
    if (strchr(name, '.'))
        return ANSWER_NO; /* another encoding, though musl would call it UTF-8 too */
    locale_t locale = newlocale(LC_CTYPE_MASK, name, (locale_t)0);
    if (!locale)
        return ANSWER_NONE;
    bool is_utf8 = text_is(nl_langinfo_l(CODESET, locale), "UTF-8");
    freelocale(locale);
    return is_utf8 ? ANSWER_YES : ANSWER_NO;
}

static const char *guess_id(const char *term)
{
    if (text_starts_with(term, "linux"))
        return "linux";
    if (variable("TMUX") || text_starts_with(term, "tmux"))
        return "tmux";
    if (text_starts_with(term, "screen"))
        return "screen";
    if (variable("ZELLIJ"))
        return "zellij";
    return text_is(variable("TERM_PROGRAM"), "Apple_Terminal") ? "apple" : "";
}

struct probe probe_environment(void)
{
    const char *term = variable("TERM");
    const char *colorterm = variable("COLORTERM");
    bool is_vt = text_starts_with(term, "vt") && !text_starts_with(term, "vte");
    return (struct probe){
        .term = term,
        .is_legacy = is_vt || text_starts_with(term, "linux") || text_starts_with(term, "ansi"),
        .is_remote = variable("SSH_CONNECTION"),
        .is_blanker = variable("STY") && !variable("WINDOW"),
        .wants_no_color = variable("NO_COLOR"),
        .claims_24bit = text_is(colorterm, "truecolor") || text_is(colorterm, "24bit"),
        .utf8_locale = is_vt ? ANSWER_NO : locale_is_utf8(),
        .locale_lacks_blocks = !text_locale_knows(UPPER_HALF_BLOCK),
        .locale_lacks_sextants = !text_locale_knows(FIRST_SEXTANT),
        .known = known_terminal_by_id(guess_id(term)),
        .outer.known = text_starts_with(term, "screen.linux") ? known_terminal_by_id("linux")
                                                              : &UNKNOWN_TERMINAL,
        .background = RGB_NONE,
    };
}
