/* The reminder of the keys, wrapped to whatever room is left. */
#include "view.h"

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

struct hint {
    const char *key, *purpose;
};

/* With a space on either side. A control that has no key takes no room. */
static int width_of(struct hint hint)
{
    return *hint.key ? text_width(hint.key) + text_width(hint.purpose) + 3 : 0;
}

/* How many of the hints fit on a line, which is at least one, and the `width` that they take. */
static int count_fitting(const struct hint *hints, int count, int columns, int *width)
{
    *width = 0;
    for (int i = 0; i < count; i++) {
        if (i > 0 && *width + width_of(hints[i]) > columns)
            return i;
        *width += width_of(hints[i]);
    }
    return count;
}

static int count_rows(const struct hint *hints, int count, int columns)
{
    int rows = 0;
    for (int first = 0, width; first < count; rows++)
        first += count_fitting(hints + first, count - first, columns, &width);
    return rows;
}

/* Writes as many as fit, in the middle of the room, and returns how many. */
static int write_line(struct scene *scene, const struct hint *hints, int count, struct rect room,
                      int row)
{
    const struct style key = {PANEL_TEXT.ink, PANEL_PAPER};
    const struct style purpose = {PANEL_HINT.ink, PANEL_PAPER};
    int width = 0;
    int fitting = count_fitting(hints, count, room.width, &width);
    int column = room.x + (room.width - width) / 2;
    for (int i = 0; i < count && i < fitting; column += width_of(hints[i++])) {
        if (!*hints[i].key)
            continue;
        scene_text(scene, LAYER_TEXT, column, row, key, " %s ", hints[i].key);
        scene_text(scene, LAYER_TEXT, column + text_width(hints[i].key) + 2, row, purpose, "%s ",
                   hints[i].purpose);
    }
    return fitting;
}

void blocks_draw_keys(const struct blocks_view *view, struct rect spare)
{
    const struct game_window *window = view->window;
    if (window->player < 0)
        return; /* a watcher has none of these keys */
    const char(*names)[KEY_NAME_SIZE] = window->key_names;
    const struct hint all[] = {
        {names[PUZZLE_POP], "pop"},   {names[PUZZLE_NEXT], "next"}, {names[PUZZLE_HINT], "hint"},
        {names[PUZZLE_UNDO], "undo"}, {names[PUZZLE_REDO], "redo"}, {window->help_key, "help"},
        {window->quit_key, "quit"},
    };
    const struct hint *hints = all;
    int count = (int)COUNT_OF(all);
    const struct stage *stage = &view->scene->stage;
    int zoom = stage->cell_height / window->stage->cell_height;
    struct rect frame = view->layout.frame;
    struct rect sidebar = view->layout.sidebar;
    int below = divide_up(max_int(frame.y + frame.height, sidebar.y + sidebar.height), zoom);
    int rows_below = stage->rows - below;
    if (rows_below > 0 &&
        count_rows(hints, count, spare.width) + !stage_has_pixels(stage) > spare.height)
        spare = (struct rect){0, below + (rows_below > 1), stage->columns, 1};

    /* Short of room, only help and quit are left, and then only help. */
    if (count_rows(hints, count, spare.width) > spare.height) {
        hints += count - 2;
        count = count_rows(hints, 2, spare.width) > spare.height ? 1 : 2;
    }
    if (spare.height < 1 || spare.width < width_of(*hints))
        return;
    int row = spare.y + spare.height - count_rows(hints, count, spare.width);
    for (int first = 0; first < count; row++)
        first += write_line(view->scene, hints + first, count - first, spare, row);
}
