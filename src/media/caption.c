/* A caption: a panel near the foot of the picture. */
#include "ttycade/media/caption.h"

#include "ttycade/core/panel.h"
#include "ttycade/render/font.h"

enum { ROWS_BELOW = 2 /* where the key overlay goes */ };

void caption_draw(const char *text, struct scene *scene)
{
    static const struct style WORDS = {.ink = 0xffffff, .paper = RGB_NONE, .bold = true};
    const struct stage *stage = &scene->stage;
    scene_zoom_text(scene, stage_text_zoom(stage));
    struct panel panel = {0};
    panel_add_wrapped(&panel, WORDS, text, stage->columns - 4 * PANEL_MARGIN);
    struct rect cells = panel_size(&panel);
    cells.x = (stage->columns - cells.width) / 2;
    cells.y = max_int(0, stage->rows - ROWS_BELOW - cells.height);
    if (panel.count > 0)
        panel_draw_at(&panel, scene, LAYER_OVERLAY, cells);
    scene_zoom_text(scene, 1);
}

/* Why a character cannot be shown, or NULL if it can. */
static const char *obstacle(uint32_t code, enum caption_medium medium)
{
    if (medium == CAPTION_IN_PICTURE && !font_has(code))
        return "cannot be drawn; pictures have Latin, Greek and Cyrillic, but .cast, .txt and .ans "
               "take any text";
    if (medium == CAPTION_IN_ASCII && code > '~' && text_code_width(code) > 0 &&
        font_ascii_for(code) == '?')
        return "is a question mark in ascii graphics";
    return NULL;
}

bool caption_check(const char *text, enum caption_medium medium, struct error *error)
{
    for (int number = 1; *text; number++) {
        const char *start = text;
        uint32_t code = text_decode(&text);
        if (code == TEXT_INVALID)
            return error_set(error, "character %d of this caption is not UTF-8", number);
        if (text_next(&(const char *){start}) != code)
            return error_set(error, "character %d of this caption, U+%04X, is a control; remove it",
                             number, code);
        const char *why = obstacle(code, medium);
        if (why)
            return error_set(error, "character %d of this caption, '%.*s' (U+%04X), %s", number,
                             (int)(text - start), start, code, why);
    }
    return true;
}
