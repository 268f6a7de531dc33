/* Lists a game's modes from the top down, each with a note at its right. */
#include "view.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "ttycade/core/text.h"

enum { MARKER_WIDTH = 2, NOTE_SIZE = 96 };

struct note {
    int room; /* in cells */
    char text[NOTE_SIZE];
    bool wants_attention;
};

/* Adds the words if they fit, and says whether they did. */
static bool add(struct note *note, const char *separator, const char *words)
{
    size_t length = strlen(note->text);
    snprintf(note->text + length, NOTE_SIZE - length, "%s%s", length ? separator : "", words);
    bool fits = text_width(note->text) <= note->room;
    if (!fits)
        note->text[length] = '\0';
    return fits;
}

static void add_streak(struct note *note, int streak)
{
    char words[NOTE_SIZE];
    snprintf(words, sizeof words, "streak %d", streak);
    if (add(note, ", ", words))
        return;
    snprintf(words, sizeof words, "x%d", streak);
    add(note, " ", words);
}

static void add_best(struct note *note, const struct menu_mode *mode)
{
    const struct score *best = &mode->table.entries[0];
    char words[NOTE_SIZE];
    if (mode->is_versus)
        snprintf(words, sizeof words, "%" PRId64 " win%s", best->points,
                 text_plural(best->points, "s"));
    else
        snprintf(words, sizeof words, "best %" PRId64, best->points);
    if (add(note, ", ", words) && best->name[0] != '?') /* as where no initials were given */
        add(note, " ", best->name);
}

static const struct listing *find_waiting(const struct game_menu *menu, const struct game *game)
{
    const struct listings *others = &menu->others;
    for (const struct listing *each = others->list; each < others->list + others->count; each++)
        if (strcmp(each->game, game->name) == 0 && listing_is_waiting(each) &&
            each->room == menu->room)
            return each;
    return NULL;
}

/* The most pressing comes first, since a narrow list drops the rest. */
static struct note note_of(const struct game_menu *menu, const struct menu_entry *entry,
                           const struct menu_mode *mode, int room)
{
    struct note note = {room};
    const struct listing *waiting = mode->is_versus ? find_waiting(menu, entry->game) : NULL;
    if (waiting) {
        add(&note, "", waiting->names[0]);
        add(&note, " ", "waits");
    } else if (mode->has_save) {
        add(&note, "", "saved");
    } else if (mode->is_daily) {
        add(&note, "", mode->is_played ? "done" : mode->streak > 0 ? "new" : "new today");
    }
    note.wants_attention = waiting || mode->has_save || (mode->is_daily && !mode->is_played);
    if (mode->streak > 0)
        add_streak(&note, mode->streak);
    if (mode->table.count > 0 && !waiting)
        add_best(&note, mode);
    return note;
}

void mode_list_draw(const struct game_menu *menu, int index, struct rect cells, rgb accent,
                    struct scene *scene)
{
    const struct menu_entry *entry = &menu->entries[index];
    bool is_lit = index == menu->chosen;
    for (int i = 0; i < entry->mode_count; i++) {
        const struct menu_mode *mode = &entry->modes[i];
        const char *name = mode->name ? mode->name : "play";
        bool is_set = i == entry->mode;
        int left = MARKER_WIDTH + text_width(name);
        struct note note = note_of(menu, entry, mode, cells.width - left - 1);

        struct style style = {is_set ? accent : is_lit ? PANEL_TEXT.ink : MENU_FAINT, RGB_NONE};
        struct style note_style = {note.wants_attention ? PANEL_GOLD : MENU_FAINT, RGB_NONE};
        if (is_set && is_lit)
            style = note_style = PANEL_HIGHLIGHT;
        int gap = cells.width - left - text_width(note.text);
        int margin = gap > 2;
        scene_text(scene, LAYER_TEXT, cells.x, cells.y + i, style, "%c %s%*s", is_set ? '>' : ' ',
                   name, gap - margin, "");
        scene_text(scene, LAYER_TEXT, cells.x + left + gap - margin, cells.y + i, note_style,
                   "%s%*s", note.text, margin, "");
    }
}
