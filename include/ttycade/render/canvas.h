/* A scene, painted: a colour for each dot and a letter for each cell. Every look starts here. */
#pragma once

#include "ttycade/render/scene_changes.h"

/* Set in a dot, beside its colour, while its cell's letter shows there. Painting over the dot
 * clears it, which is how sprites pass in front of text at any resolution. */
#define DOT_LETTERED UINT32_C(0x2000000)

/* Among a letter's flags: it is that of the page's cell, which says more about it. */
enum { LETTER_OF_PAGE = 8 };

struct letter {
    uint32_t code; /* 0 for none */
    rgb ink;
    unsigned flags : 4; /* LETTER_REVERSE stays only on a page, or in the terminal's own colours */

    /* A zoomed letter covers `extra_cells` more cells each way, and this is one of them. */
    unsigned extra_cells : 4, part_column : 4, part_row : 4;

    unsigned marks : 16; /* what combines with it, for canvas_marks(); 0 for nothing */
};

/* A zeroed struct is empty. */
struct canvas {
    struct stage stage;
    uint32_t *dots;            /* width by height */
    struct letter *letters;    /* columns by rows */
    struct cell_set repainted; /* by the last painting; no other cell has changed */
    struct scene_changes changes;
    struct cell_set under_letters; /* all that was kept up to date, in a watched painting */
    struct buffer marks;           /* each different string of them that has been painted */

    /* The static layers, as last painted. */
    uint32_t *scenery_dots;
    struct letter *scenery_letters;
    const struct scene *scenery_of;
    const struct text_page *page; /* the scene's own, or NULL */
    unsigned scenery_edition;
    bool scenery_has_letters;
    bool has_new_scenery; /* in the last painting */
};

/* A letter's marks in UTF-8. A number means the same ones until the canvas is freed. */
static inline const char *canvas_marks(const struct canvas *canvas, unsigned marks)
{
    return marks ? canvas->marks.bytes + marks - 1 : "";
}

/* Whether it shows nothing but its paper. */
static inline bool letter_is_blank(struct letter letter)
{
    return letter.code == ' ' && !letter.marks &&
           !(letter.flags & (LETTER_REVERSE | LETTER_UNDERLINE));
}

/* Something that is on the canvas, other than a letter, whether or not it was painted again. */
struct paint_step {
    enum {
        PAINTED_SCENERY,       /* the static layers, which are in `scenery_dots` */
        PAINTED_INSET_SCENERY, /* those of an inset, which are in `dots` for the moment */
        PAINTED_FILL,
        PAINTED_SHADE,
        PAINTED_IMAGE,
    } kind;
    struct rect area; /* in dots of the canvas; clipped, and never empty */
    rgb color;        /* of a fill or a shade */
    int percent;      /* of a shade */
    const struct image *image;
    const struct brush *brush;
    uint64_t image_hash; /* of both of those */
    struct rect whole;   /* the image's area before it was clipped */
};

typedef void paint_watcher(void *context, const struct canvas *canvas,
                           const struct paint_step *step);

/* Paints only where the scene differs from the last. */
void canvas_paint(struct canvas *canvas, const struct scene *scene);

/* The same, telling `watcher` of each step unless it is NULL. A watcher makes its own picture from
 * the steps, so only the dots under letters and insets are kept up to date. */
void canvas_paint_watched(struct canvas *canvas, const struct scene *scene, paint_watcher *watcher,
                          void *context);

/* Appends the letters that show, a line a row, without trailing blanks. A zoomed letter is
 * given once, and the blanks before it are counted in cells of its size. */
void canvas_text(const struct canvas *canvas, struct buffer *text);
void canvas_free(struct canvas *canvas);
