/* Wrapping a caption's words, and drawing them. */
#include "ttycade/media/caption.h"

#include <string.h>

#include "ttycade/core/text.h"

enum { MAX_LINES = 16, SIDE_COLUMNS = 3, ROWS_BELOW = 2 /* where the key overlay goes */ };

static const struct style WORDS = {.ink = 0xffffff, .paper = RGB_NONE, .bold = true};

struct line {
    const char *text;
    int size, width;
};

/* As many whole words as fit; failing that, as many characters, and at least one. */
static struct line first_line(const char *text, int max_width)
{
    struct line line = {text};
    struct line whole_words = {text};
    for (const char *next = text; *next;) {
        if (*next == ' ' && next[-1] != ' ')
            whole_words = line;
        int width = line.width + text_code_width(text_next(&next));
        if (width > max_width && line.size > 0)
            return whole_words.size > 0 ? whole_words : line;
        line = (struct line){text, (int)(next - text), width};
    }
    return line;
}

static int wrap(const char *text, int max_width, struct line lines[static MAX_LINES])
{
    int count = 0;
    for (; *(text += strspn(text, " ")) && count < MAX_LINES; text += lines[count++].size)
        lines[count] = first_line(text, max_width);
    return count;
}

void caption_draw(const char *text, struct scene *scene)
{
    const struct stage *stage = &scene->stage;
    scene_zoom_text(scene, stage_text_zoom(stage));
    struct line lines[MAX_LINES];
    int count = wrap(text, stage->columns - 4 * SIDE_COLUMNS, lines);
    int width = 0;
    for (int i = 0; i < count; i++)
        width = max_int(width, lines[i].width + 2 * SIDE_COLUMNS);
    struct rect panel = {(stage->columns - width) / 2,
                         max_int(0, stage->rows - ROWS_BELOW - count - 2), width, count + 2};
    if (count > 0)
        scene_panel(scene, LAYER_OVERLAY, panel);
    for (int i = 0; i < count; i++)
        scene_text(scene, LAYER_OVERLAY, panel.x + (width - lines[i].width) / 2, panel.y + 1 + i,
                   WORDS, "%.*s", lines[i].size, lines[i].text);
    scene_zoom_text(scene, 1);
}
