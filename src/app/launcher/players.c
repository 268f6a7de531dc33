/* A line that names those who are playing a game. */
#include "view.h"

#include <string.h>

#include "../activities/watch.h"
#include "ttycade/core/text.h"

enum { ON_AIR = 0xd70000, WHITE = 0xffffff, ROOM_FOR_A_COUNT = 4 };

static const struct style LIVE = {ON_AIR, WHITE, .bold = true, .reverse = true};
static const struct style NAMES = {WHITE, PANEL_PAPER};

/* As many as fit, and a count of the rest. `first` may be NULL. */
static void add_names(struct buffer *text, const struct listings *others, const char *game,
                      const struct listing *first, int width)
{
    char names[PLAYERS_TEXT_SIZE];
    int left_out = 0;
    if (first)
        buffer_format(text, " %s", players_text(first, names));
    for (const struct listing *each = others->list; each < others->list + others->count; each++) {
        if (strcmp(each->game, game) != 0 || listing_is_waiting(each) ||
            (first && each->id == first->id))
            continue;
        players_text(each, names);
        if (text->size == 0 ||
            text_width(text->bytes) + 2 + text_width(names) + ROOM_FOR_A_COUNT < width)
            buffer_format(text, "%s %s", text->size > 0 ? "," : "", names);
        else
            left_out++;
    }
    if (left_out > 0)
        buffer_format(text, " +%d", left_out);
}

void players_draw(const struct game_menu *menu, const struct menu_entry *entry, struct rect row,
                  struct scene *scene)
{
    const struct listings *others = &menu->others;
    const struct listing *live = live_preview_listing(&entry->live);
    const char *lead = live ? " LIVE " : " Playing:";
    int lead_width = text_width(lead);
    int width = row.width - lead_width;
    struct buffer text = {0};
    add_names(&text, others, entry->game->name, live, width);
    if (text.size > 0) {
        scene_text(scene, LAYER_TEXT, row.x, row.y, live ? LIVE : NAMES, "%s", lead);
        scene_text(scene, LAYER_TEXT, row.x + lead_width, row.y, NAMES, "%s%*s", text.bytes,
                   max_int(0, width - text_width(text.bytes)), "");
    }
    buffer_free(&text);
}
