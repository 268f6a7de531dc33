/* Which sprites are creatures, and which of those --only names. */
#include "ttycade/art/art.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static const char SEPARATORS[] = "-_ .";
static const char BETWEEN_NAMES[] = ", \t\r\n";

static bool may_fall(const struct art *art, const struct sprite *sprite)
{
    const struct sprite *own = sheet_find(&art->own, sprite->name);
    return !own || (sprite_animation(own, "idle") && !strstr(own->name, "-sextant"));
}

bool art_is_creature(const struct art *art, const struct sprite *sprite)
{
    return !sprite->is_left_out && may_fall(art, sprite);
}

static const char *next_word(const char *text)
{
    text += strcspn(text, SEPARATORS);
    return text + strspn(text, SEPARATORS);
}

/* Whether `name` is some whole words of `text`, whatever stands between them. */
static bool has_words(const char *text, const char *name)
{
    for (; *text; text = next_word(text)) {
        size_t i = 0;
        while (name[i] && text[i] &&
               (tolower((unsigned char)name[i]) == tolower((unsigned char)text[i]) ||
                (strchr(SEPARATORS, name[i]) && strchr(SEPARATORS, text[i]))))
            i++;
        if (!name[i] && strchr(SEPARATORS, text[i]))
            return true;
    }
    return false;
}

bool art_has_names(const char *names)
{
    return names && names[strspn(names, BETWEEN_NAMES)] != '\0';
}

/* Cuts the next name off a list with commas, less the spaces round it. NULL at the end. */
static char *next_name(char **rest)
{
    if (!art_has_names(*rest))
        return NULL;
    *rest += strspn(*rest, BETWEEN_NAMES);
    char *name = strsep(rest, ",");
    for (char *end = name + strlen(name); strchr(BETWEEN_NAMES, end[-1]);)
        *--end = '\0';
    return name;
}

bool art_names_match(const char *names, const char *text)
{
    char *list = memory_copy_text(names);
    bool matches = false;
    for (char *rest = list, *name; !matches && (name = next_name(&rest));)
        matches = has_words(text, name) || (*text && has_words(name, text));
    free(list);
    return matches;
}

/* A whole name is that sprite alone. Otherwise it may be part of several names, or their folders'.
 */
static bool include_named(const struct art *art, struct sheet *sheet, const char *name)
{
    bool is_found = false;
    for (int pass = 0; pass < 2 && !is_found; pass++) {
        for (struct sprite *sprite = sheet->sprites; sprite < sheet->sprites + sheet->count;
             sprite++) {
            bool is_named = pass == 0
                                ? text_is(sprite->name, name)
                                : has_words(sprite->name, name) || has_words(sprite->folder, name);
            if (is_named && may_fall(art, sprite)) {
                sprite->is_left_out = false;
                is_found = true;
            }
        }
    }
    return is_found;
}

static size_t common_start(const char *one, const char *other)
{
    size_t length = 0;
    while (one[length] && strncasecmp(one, other, length + 1) == 0)
        length++;
    return length;
}

/* Offers a name and each of its words, and copies whichever becomes the best guess. Of two that are
 * as close, that is the one that starts more like what was typed. */
static void offer_words(struct guess *guess, const char *name, char best[static SPRITE_NAME_SIZE])
{
    char part[SPRITE_NAME_SIZE];
    snprintf(part, sizeof part, "%s", name);
    for (const char *rest = name; *part; rest = next_word(rest)) {
        struct guess other = {.typed = guess->typed};
        guess_offer(&other, part);
        if (!guess->best || other.distance < guess->distance ||
            (other.distance == guess->distance &&
             common_start(part, guess->typed) > common_start(best, guess->typed)))
            *guess = (struct guess){guess->typed, memcpy(best, part, sizeof part), other.distance};
        snprintf(part, sizeof part, "%.*s", (int)strcspn(rest, SEPARATORS), rest);
    }
}

static bool refuse_name(const struct art *art, const struct sheet *sheet, const char *name,
                        struct error *error)
{
    char typed[SPRITE_NAME_SIZE] = ""; /* a byte a letter, so that an accent is one slip */
    const char *rest = name;
    for (size_t i = 0; *rest && i < sizeof typed - 1; i++)
        typed[i] = (char)min_int((int)text_next(&rest), 0x7f);
    struct guess guess = {.typed = typed};
    char best[SPRITE_NAME_SIZE];
    for (size_t i = 0; i < sheet->count; i++) {
        if (!may_fall(art, &sheet->sprites[i]))
            continue;
        offer_words(&guess, sheet->sprites[i].name, best);
        offer_words(&guess, sheet->sprites[i].folder, best);
    }
    error_set(error, "--only: no species is called '%.40s'", name);
    if (guess_is_close(&guess))
        return error_set(error, "%s; did you mean %s?", error->message, guess.best);
    if (sheet == &art->pack)
        return error_set(error, "%s; `ttycade art check` lists a pack's", error->message);
    error_set(error, "%s; give --art a pack, or choose from", error->message);
    const char *comma = "";
    for (size_t i = 0; i < sheet->count; i++) {
        if (!may_fall(art, &sheet->sprites[i]))
            continue;
        error_set(error, "%s%s %s", error->message, comma, sheet->sprites[i].name);
        comma = ",";
    }
    return false;
}

/* Marks all of a sheet's creatures. False if it has none. */
static bool leave_all_out(const struct art *art, struct sheet *sheet)
{
    bool has_any = false;
    for (size_t i = 0; i < sheet->count; i++)
        has_any |= sheet->sprites[i].is_left_out = may_fall(art, &sheet->sprites[i]);
    return has_any;
}

static void drop_left_out(struct sheet *sheet)
{
    size_t kept = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        if (sheet->sprites[i].is_left_out)
            sprite_free(&sheet->sprites[i]);
        else
            sheet->sprites[kept++] = sheet->sprites[i];
    }
    sheet->count = kept;
}

bool art_choose_species(struct art *art, const char *names, struct error *error)
{
    if (!art_has_names(names))
        return true;
    struct sheet *sheet = leave_all_out(art, &art->pack) ? &art->pack : &art->own;
    if (sheet == &art->own && !leave_all_out(art, sheet))
        return true; /* the rain is not among what was loaded */
    char *list = memory_copy_text(names);
    bool ok = true;
    for (char *rest = list, *name; ok && (name = next_name(&rest));)
        ok = include_named(art, sheet, name) || refuse_name(art, sheet, name, error);
    free(list);
    if (!ok)
        leave_all_out(art, &art->pack);
    drop_left_out(&art->pack);
    return ok;
}
