/* The reminder of the keys, in whatever room is left. */
#include "view.h"

void blocks_draw_keys(const struct blocks_view *view, struct rect spare)
{
    const struct game_window *window = view->window;
    if (window->player < 0)
        return; /* a watcher has none of these keys */
    const struct hint_style style = {
        {PANEL_TEXT.ink, PANEL_PAPER}, {PANEL_HINT.ink, PANEL_PAPER}, .gap = 2};
    const char(*names)[KEY_NAME_SIZE] = window->key_names;
    const struct key_hint *fullest_first[] = {
        KEY_HINTS({names[PUZZLE_POP], "pop"}, {names[PUZZLE_NEXT], "next"},
                  {names[PUZZLE_HINT], "hint"}, {names[PUZZLE_UNDO], "undo"},
                  {names[PUZZLE_REDO], "redo"}, {window->help_key, "help"},
                  {window->quit_key, "quit"}),
        KEY_HINTS({window->help_key, "help"}, {window->quit_key, "quit"}),
        KEY_HINTS({window->help_key, "help"}),
        NULL,
    };
    const struct key_hint **wanted = fullest_first + (view->puzzle->phase != PUZZLE_PLAYING);
    const struct stage *stage = &view->scene->stage;
    int zoom = stage->cell_height / window->stage->cell_height;
    struct rect frame = view->layout.frame;
    struct rect sidebar = view->layout.sidebar;
    int below = divide_up(max_int(frame.y + frame.height, sidebar.y + sidebar.height), zoom);
    int rows_below = stage->rows - below;
    if (rows_below > 0 &&
        key_hints_rows(*wanted, &style, spare.width) > spare.height - !stage_has_pixels(stage))
        spare = (struct rect){0, below + (rows_below > 1), stage->columns, 1};

    for (const struct key_hint **hints = wanted; *hints; hints++) {
        int rows = key_hints_rows(*hints, &style, spare.width);
        if (rows <= spare.height) {
            key_hints_draw(
                *hints, &style, view->scene,
                (struct rect){spare.x, spare.y + spare.height - rows, spare.width, rows});
            return;
        }
    }
}
