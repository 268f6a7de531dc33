/* Laying text out as a terminal would have shown it, less its colours. */
#include "backdrop.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

static void lay_out(const char *line, int columns, struct buffer *shown)
{
    for (int column = 0; *line && column < columns;) {
        const char *start = line;
        if (*line == '\033') {
            line += text_escape_length(line);
        } else if (*line == '\t') {
            int blanks = TAB_STOP - column % TAB_STOP;
            buffer_format(shown, "%*s", blanks, "");
            column += blanks;
            line++;
        } else if ((unsigned char)*line < ' ') {
            line++;
        } else {
            column += text_code_width(text_next(&line));
            if (column <= columns)
                buffer_add(shown, start, (size_t)(line - start));
        }
    }
}

void backdrop_draw(const char *text, struct scene *scene)
{
    const struct style plain = {.ink = RGB_NONE, .paper = RGB_NONE};
    char *copy = memory_copy_text(text);
    struct lines lines = lines_of(copy);
    struct buffer shown = {0};
    const char *line;
    for (int row = 0; row < scene->stage.rows && (line = lines_next(&lines)); row++) {
        buffer_clear(&shown);
        lay_out(line, scene->stage.columns, &shown);
        if (shown.size > 0)
            scene_text(scene, LAYER_FAR, 0, row, plain, "%s", shown.bytes);
    }
    buffer_free(&shown);
    free(copy);
}
