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

/* A brief list has each control's first key and its name. */
static struct key_list list_keys(const struct keys *keys, bool in_kiosk, bool is_brief)
{
    struct key_list list = {0};
    for (int i = 0; i < keys->count; i++) {
        int verb = (i + COMMON_COUNT) % keys->count;
        const struct control *control = &keys->controls[verb];
        bool is_barred = in_kiosk && (verb == COMMON_SNAPSHOT || verb == COMMON_SUSPEND);
        if (!is_barred && *keys_text(keys, verb, is_brief ? 1 : 4, list.keys[list.count]))
            list.help[list.count++] = is_brief ? control->name : control->help;
    }
    return list;
}

static void measure(const struct key_list *list, int first, int end, int *keys, int *help)
{
    *keys = *help = 0;
    for (int i = first; i < end; i++) {
        *keys = max_int(*keys, text_width(list->keys[i]));
        *help = max_int(*help, text_width(list->help[i]));
    }
}

/* The widths of the keys and their help, in the left column and the right. Returns the whole. */
static int measure_columns(const struct key_list *list, int rows, int widths[static 4])
{
    measure(list, 0, rows, &widths[0], &widths[1]);
    measure(list, rows, list->count, &widths[2], &widths[3]);
    return widths[0] + 2 + widths[1] + (widths[2] ? MARGIN + widths[2] + 2 + widths[3] : 0);
}

void note_add_keys(struct note *note, const char *title, const struct keys *keys, bool in_kiosk,
                   const struct stage *stage)
{
    note_add(note, PANEL_TITLE, "%s: keys", title);
    note_skip(note);
    struct key_list list = list_keys(keys, in_kiosk, false);
    int rows = list.count + FRAME_ROWS <= stage->rows ? list.count : (list.count + 1) / 2;
    int widths[4];
    if (measure_columns(&list, rows, widths) > stage->columns) {
        list = list_keys(keys, in_kiosk, true);
        measure_columns(&list, rows, widths);
    }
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
    if (width - 2 * (MARGIN - 1) <= stage->columns)
        width = min_int(width, stage->columns); /* the margins go before the border does */
    struct rect cells = {max_int(1 - MARGIN, (stage->columns - width) / 2),
                         max_int(-1, (stage->rows - height) / 2), width, height};
    scene_panel(scene, LAYER_OVERLAY, cells);
    int middle = min_int(cells.x + width / 2, stage->columns / 2);
    for (int i = 0, row = cells.y + 1; i < note->count; i++) {
        /* A line that is too long loses its end, not its beginning. */
        const char *text = note->lines[i].text;
        if (!is_tight || *text)
            scene_text_centered(scene, LAYER_OVERLAY, max_int(middle, text_width(text) / 2), row++,
                                note->lines[i].style, "%s", text);
    }
}
