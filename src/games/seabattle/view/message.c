/* Laying out banners and panels. */
#include "message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "sprites.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { PANEL_PADDING = 3, LEAST_ROWS_FOR_LETTERING = 18, PLAIN_ROW = 2 };

static const struct piece LETTERS = {"sea-letters", 96};
static const char LETTER_FRAMES[] = "0123456789ABCDEGILMNORSTUVWY";

void message_write(char line[static MESSAGE_LINE_SIZE], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, MESSAGE_LINE_SIZE, format, arguments);
    va_end(arguments);
}

void message_add_key(char line[static MESSAGE_LINE_SIZE], const char *key, const char *purpose)
{
    size_t length = strlen(line);
    if (*key)
        snprintf(line + length, MESSAGE_LINE_SIZE - length, "%s%s %s", length ? "   " : "", key,
                 purpose);
}

void message_draw(const struct viewport *viewport, const struct message *message, int y)
{
    const char *lines[] = {message->heading, message->detail, message->keys[0], message->keys[1],
                           message->keys[2]};
    const struct stage *stage = viewport->stage;
    struct rect cells = {.height = 2};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        cells.width = max_int(cells.width, text_width(lines[i]) + 2 * PANEL_PADDING);
        cells.height += lines[i][0] != '\0';
    }
    cells.width = min_int(cells.width, stage->columns);
    cells.x = stage->columns / 2 - cells.width / 2;
    cells.y = min_int(stage_row(stage, viewport_y(viewport, y)) - cells.height / 2,
                      stage->rows - cells.height);
    scene_panel(viewport->scene, LAYER_TEXT, cells);

    int row = cells.y;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct style style = i == 0 ? PANEL_TITLE : i == 1 ? PANEL_TEXT : PANEL_HINT;
        if (lines[i][0])
            scene_text_centered(viewport->scene, LAYER_TEXT, stage->columns / 2, ++row, style, "%s",
                                lines[i]);
    }
}

bool message_draw_lettering(const struct viewport *viewport, const char *words, int y)
{
    const struct drawing *drawing = piece_drawing(viewport, LETTERS);
    int advance = (drawing->width - drawing->height / 6) * viewport->zoom; /* they overlap */
    int width = 0;
    for (const char *letter = words; *letter; letter++)
        width += *letter == ' ' ? advance / 2 : advance;
    int middle = viewport->stage->width / 2;
    if (width > viewport->stage->width || viewport->stage->rows < LEAST_ROWS_FOR_LETTERING) {
        scene_text_centered(viewport->scene, LAYER_TEXT, viewport->stage->columns / 2, PLAIN_ROW,
                            PANEL_HIGHLIGHT, " %s ", words);
        return false;
    }

    int x = middle - width / 2;
    for (const char *letter = words; *letter; letter++) {
        const char *frame = strchr(LETTER_FRAMES, *letter);
        if (frame)
            figure_put(viewport, LAYER_TEXT,
                       (struct figure){LETTERS, (int)(frame - LETTER_FRAMES),
                                       .x = x + divide_up(advance, 2), .y = viewport_y(viewport, y),
                                       .snaps_to_rows = true});
        x += frame ? advance : advance / 2;
    }
    return true;
}

void message_draw_banner(const struct viewport *viewport, const char *words, int y)
{
    if (message_draw_lettering(viewport, words, y))
        scene_text_centered(viewport->scene, LAYER_TEXT, viewport->stage->columns / 2,
                            viewport->stage->rows - 1, PANEL_HINT, "%s", words);
}
