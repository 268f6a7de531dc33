/* Laying out banners and panels. */
#include "parts.h"

#include <stdio.h>
#include <string.h>

enum { LEAST_ROWS_FOR_LETTERING = 18, PLAIN_ROW = 2 };

static const struct sea_sprite LETTERS = {"sea-letters", 96}, SMALL_LETTERS = {"sea-letters", 72};
static const char LETTER_FRAMES[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

void message_add_steering(struct panel *panel, const struct game_window *window)
{
    const char(*keys)[KEY_NAME_SIZE] = window->key_names;
    char both[2 * KEY_NAME_SIZE];
    snprintf(both, sizeof both, "%s/%s", keys[BATTLE_LEFT], keys[BATTLE_RIGHT]);
    panel_add_hints(panel, KEY_HINTS({both, "steer"}, {keys[BATTLE_FIRE], "fire"}));
}

void message_draw_panel(const struct viewport *viewport, const struct panel *panel, int y)
{
    const struct stage *stage = viewport->stage;
    struct rect cells = panel_size(panel);
    cells.width = min_int(cells.width, stage->columns);
    cells.x = stage->columns / 2 - cells.width / 2;
    cells.y = min_int(stage_row(stage, viewport_y(viewport, y)) - cells.height / 2,
                      stage->rows - cells.height);
    panel_draw_at(panel, viewport->scene, LAYER_TEXT, cells);
}

void message_draw_highlight(const struct viewport *viewport, int row, const char *words)
{
    scene_text_centered(viewport->scene, LAYER_TEXT, viewport->stage->columns / 2, row,
                        PANEL_HIGHLIGHT, " %s ", words);
}

static int letter_advance(const struct viewport *viewport, struct sea_sprite letters)
{
    const struct drawing *drawing = sea_sprite_drawing(viewport, letters);
    return (drawing->width - drawing->height / 6) * viewport->zoom; /* they overlap */
}

static int lettering_width(const char *words, int advance)
{
    int width = 0;
    for (const char *letter = words; *letter; letter++)
        width += *letter == ' ' ? advance / 2 : advance;
    return width;
}

bool message_draw_lettering(const struct viewport *viewport, const char *words, int y)
{
    struct sea_sprite letters = LETTERS;
    if (lettering_width(words, letter_advance(viewport, letters)) > viewport->stage->width)
        letters = SMALL_LETTERS;
    int advance = letter_advance(viewport, letters);
    int width = lettering_width(words, advance);
    int middle = viewport->stage->width / 2;
    if (width > viewport->stage->width || viewport->stage->rows < LEAST_ROWS_FOR_LETTERING) {
        message_draw_highlight(viewport, PLAIN_ROW, words);
        return false;
    }

    int x = middle - width / 2;
    for (const char *letter = words; *letter; letter++) {
        const char *frame = strchr(LETTER_FRAMES, *letter);
        if (frame)
            figure_put(viewport, LAYER_TEXT,
                       (struct figure){letters, (int)(frame - LETTER_FRAMES),
                                       .x = x + divide_up(advance, 2), .y = viewport_y(viewport, y),
                                       .snaps_to_rows = true});
        x += frame ? advance : advance / 2;
    }
    return true;
}

void message_draw_footer(const struct viewport *viewport, const char *words)
{
    scene_text_centered(viewport->scene, LAYER_TEXT, viewport->stage->columns / 2,
                        viewport->stage->rows - 1, PANEL_HINT, "%s", words);
}

void message_draw_banner(const struct viewport *viewport, const char *words, int y)
{
    if (message_draw_lettering(viewport, words, y))
        message_draw_footer(viewport, words);
}
