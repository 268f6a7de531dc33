/* Telling what is drawn in a picture from what it is drawn on. */
#include "picture_file.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"

enum { THICKEST_RULE = 4 };

/* Clears the pixels of a colour that can be reached from the corners. */
static void flood(struct image *image, rgb background)
{
    int width = image->width;
    int count = width * image->height;
    int *pending = memory_new((size_t)count, sizeof *pending);
    int pending_count = 0;
    int next[] = {0, width - 1, count - width, count - 1};
    for (;;) {
        for (size_t i = 0; i < COUNT_OF(next); i++) {
            if (next[i] >= 0 && next[i] < count && image->colors[next[i]] == background) {
                image->colors[next[i]] = RGB_NONE;
                pending[pending_count++] = next[i];
            }
        }
        if (pending_count == 0)
            break;
        int at = pending[--pending_count];
        next[0] = at % width > 0 ? at - 1 : -1;
        next[1] = at % width < width - 1 ? at + 1 : -1;
        next[2] = at - width;
        next[3] = at + width;
    }
    free(pending);
}

static void remove_plain_color(struct image *image)
{
    rgb *colors = image->colors;
    int count = image->width * image->height;
    rgb background = colors[0];
    if (colors[image->width - 1] != background || colors[count - image->width] != background ||
        colors[count - 1] != background)
        return;
    bool has_subject = false;
    for (int i = 0; i < count; i++) {
        if (colors[i] == RGB_NONE)
            return;
        has_subject |= colors[i] != background;
    }
    /* White or black may be an eye as well. Any other colour was chosen for being unused. */
    bool is_gray = background == 0x010101 * (rgb)rgb_blue(background);
    if (has_subject && is_gray)
        flood(image, background);
    for (int i = 0; has_subject && !is_gray && i < count; i++)
        if (colors[i] == background)
            colors[i] = RGB_NONE;
}

/* The columns, or the rows, that are one colour from edge to edge. */
struct rules {
    bool *is_rule;
    int lines, slices; /* slices side by side are one line */
    int first_inside, last_inside;
};

static struct rules find_rules(const struct image *image, bool are_columns, rgb *color)
{
    int count = are_columns ? image->width : image->height;
    int length = are_columns ? image->height : image->width;
    int step = are_columns ? image->width : 1;
    struct rules rules = {memory_new((size_t)count, sizeof(bool)), .first_inside = -1};
    for (int i = 0; i < count; i++) {
        const rgb *slice = &image->colors[are_columns ? i : i * image->width];
        int same = 0;
        if (*slice != RGB_NONE && (*color == RGB_NONE || *color == *slice))
            while (same < length && slice[same * step] == *slice)
                same++;
        if (same < length) {
            rules.first_inside = rules.first_inside < 0 ? i : rules.first_inside;
            rules.last_inside = i;
            continue;
        }
        *color = *slice;
        rules.is_rule[i] = true;
        rules.slices++;
        rules.lines += i == 0 || !rules.is_rule[i - 1];
    }
    return rules;
}

/* Rules are thin, and in a colour that nothing else has, unless they frame a clear sheet. Sets
 * `*background` to what is between them. */
static bool is_ruled(const struct image *image, struct rules columns, struct rules rows, rgb color,
                     rgb *background)
{
    int lines = columns.lines + rows.lines;
    if (lines < 2 || columns.first_inside < 0 || rows.first_inside < 0 ||
        columns.slices + rows.slices > lines * THICKEST_RULE)
        return false;
    *background = image_pixel(image, columns.first_inside, rows.first_inside);
    bool is_framed = columns.first_inside > 0 && rows.first_inside > 0 &&
                     columns.last_inside < image->width - 1 && rows.last_inside < image->height - 1;
    if (is_framed && *background == RGB_NONE)
        return true;
    int elsewhere = -columns.slices * image->height - rows.slices * (image->width - columns.slices);
    for (int i = 0; i < image->width * image->height; i++) {
        elsewhere += image->colors[i] == color;
        if (image->colors[i] == RGB_NONE)
            *background = RGB_NONE;
    }
    return elsewhere == 0 && (!is_framed || lines > 4) &&
           (*background == RGB_NONE ||
            *background == image_pixel(image, columns.last_inside, rows.last_inside));
}

/* Paints lines that are drawn between a sheet's cells, or round them, as background. */
static void erase_rules(struct image *image)
{
    rgb color = RGB_NONE;
    struct rules columns = find_rules(image, true, &color);
    struct rules rows = find_rules(image, false, &color);
    rgb background;
    if (is_ruled(image, columns, rows, color, &background)) {
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++)
                if (columns.is_rule[x] || rows.is_rule[y])
                    image->colors[y * image->width + x] = background;
    }
    free(columns.is_rule);
    free(rows.is_rule);
}

void image_remove_background(struct image *image)
{
    erase_rules(image);
    remove_plain_color(image);
}
