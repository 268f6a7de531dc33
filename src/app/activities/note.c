/* Lays out notes. */
#include "note.h"

#include <stdio.h>

#include "ttycade/core/text.h"

enum { MARGIN = 3, FRAME_ROWS = 6 /* the border, a title and a hint, each with a gap */ };

void note_add(struct note *note, struct style style, const char *format, ...)
{
    if (note->count == NOTE_MAX_LINES)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note->lines[note->count].text, sizeof note->lines->text, format, arguments);
    va_end(arguments);
    note->lines[note->count++].style = style;
}

void note_skip(struct note *note)
{
    note_add(note, PANEL_TEXT, "%s", "");
}

struct key_list {
    int count;
    char keys[KEYS_MAX_CONTROLS + 1][KEYS_TEXT_SIZE];
    const char *help[KEYS_MAX_CONTROLS + 1];
};

static void measure(const struct key_list *list, int first, int end, int *keys, int *help)
{
    *keys = *help = 0;
    for (int i = first; i < end; i++) {
        *keys = max_int(*keys, text_width(list->keys[i]));
        *help = max_int(*help, text_width(list->help[i]));
    }
}

void note_add_keys(struct note *note, const struct keys *keys, bool in_kiosk,
                   const struct stage *stage)
{
    struct key_list list = {0};
    for (int i = 0; i < keys->count; i++) {
        int verb = (i + COMMON_COUNT) % keys->count;
        bool is_barred = in_kiosk && (verb == COMMON_SNAPSHOT || verb == COMMON_SUSPEND);
        if (!is_barred && *keys_text(keys, verb, 4, list.keys[list.count]))
            list.help[list.count++] = keys->controls[verb].help;
    }

    int rows = list.count + FRAME_ROWS <= stage->rows ? list.count : (list.count + 1) / 2;
    int widths[4];
    measure(&list, 0, rows, &widths[0], &widths[1]);
    measure(&list, rows, list.count, &widths[2], &widths[3]);
    for (int row = 0; row < rows; row++) {
        int beside = min_int(rows + row, list.count);
        const char *help = beside < list.count ? list.help[beside] : "";
        note_add(note, PANEL_TEXT, "%*s  %-*s%*s%s%-*s", widths[0], list.keys[row], widths[1],
                 list.help[row], widths[2] ? widths[2] + MARGIN : 0,
                 beside < list.count ? list.keys[beside] : "", widths[2] ? "  " : "", widths[3],
                 help);
    }
}

void note_draw(const struct note *note, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    bool is_tight = note->count + 2 > stage->rows;
    int width = 0;
    int height = 2;
    for (int i = 0; i < note->count; i++) {
        width = max_int(width, text_width(note->lines[i].text) + 2 * MARGIN);
        height += !is_tight || note->lines[i].text[0];
    }
    struct rect cells = {max_int(1 - MARGIN, (stage->columns - width) / 2),
                         max_int(-1, (stage->rows - height) / 2), width, height};
    scene_panel(scene, LAYER_OVERLAY, cells);
    for (int i = 0, row = cells.y + 1; i < note->count; i++)
        if (!is_tight || note->lines[i].text[0])
            scene_text_centered(scene, LAYER_OVERLAY, cells.x + width / 2, row++,
                                note->lines[i].style, "%s", note->lines[i].text);
}
