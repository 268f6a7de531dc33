/* What surrounds the game in a recording's pictures. From the outside in: a margin, then a window
 * with round corners and a bar along its top, then padding. */
#pragma once

#include "ttycade/core/image.h"

enum { DEFAULT_BACKGROUND = 0x101018, PICTURE_MAX_SIDE = 8192 };

enum window_bar { BAR_NONE, BAR_COLORFUL, BAR_COLORFUL_RIGHT, BAR_RINGS, BAR_RINGS_RIGHT };

/* Lengths are in pixels. */
struct dressing {
    int width, height; /* of the whole picture; 0 for as much as it needs */
    int scale;         /* of the game; 0 for as large as fits, or else for 1 */
    int margin, padding, radius;
    enum window_bar bar;
    int bar_size;
    rgb background;            /* of the terminal that the recording imitates */
    rgb margin_color;          /* RGB_NONE for the background */
    struct image margin_image; /* stretched over the margin, unless it is empty */
    bool has_captions;         /* the game may then leave the middle, to make room for them */
    bool shows_keys;           /* so a caption must stay clear of the key overlay */
};

/* Where the parts of a picture go. */
struct picture_layout {
    int width, height;
    int columns, rows;
    struct rect window, bar;
    struct rect game;  /* about twice as many pixels to a row as to a column, and at least one */
    struct rect spare; /* in the window, below the game or to its right; it may be empty */
    int caption_letter_width; /* that reads well on a phone */
};

struct picture_layout dressing_layout(const struct dressing *dressing, int columns, int rows);

/* The pixels that the window's round corners cut into. A zeroed struct has none. */
struct corners {
    struct corner_pixel {
        int x, y;
        rgb margin;
        int margin_percent;
    } * pixels;
    size_t count, capacity;
};

/* Paints a picture with an empty window into `image`, which has the layout's size. */
void dressing_paint(const struct dressing *dressing, const struct picture_layout *layout,
                    struct image *image, struct corners *corners);

/* Rounds the corners again in an area that has just been painted over. */
void corners_cut(const struct corners *corners, struct rect area, struct image *image);
