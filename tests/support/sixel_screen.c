/* Composes a stream of cursor moves and sixel images into pixels. */
#include "sixel_screen.h"

#include <sixel.h>
#include <stdlib.h>
#include <string.h>

#include "test.h"
#include "ttycade/core/memory.h"
#include "ttycade/render/raster.h"

static int width_of(const struct sixel_screen *screen)
{
    return screen->mode.columns * screen->mode.cell_width;
}

static int pixel_count(const struct display_mode *mode)
{
    return mode->columns * mode->cell_width * mode->rows * mode->cell_height;
}

struct sixel_screen sixel_screen_of(const struct display_mode *mode)
{
    return (struct sixel_screen){*mode, memory_new((size_t)pixel_count(mode), sizeof(rgb))};
}

void sixel_screen_free(struct sixel_screen *screen)
{
    free(screen->pixels);
}

struct picture sixel_decoded(const char *bytes, size_t size)
{
    struct picture picture = {0};
    unsigned char *palette = NULL;
    sixel_allocator_t *allocator = NULL;
    assert_int_equal(sixel_allocator_new(&allocator, NULL, NULL, NULL, NULL), SIXEL_OK);
    assert_int_equal(sixel_decode_raw((unsigned char *)bytes, (int)size, &picture.pixels,
                                      &picture.width, &picture.height, &palette,
                                      &picture.color_count, allocator),
                     SIXEL_OK);
    assert_in_range(picture.color_count, 1, PICTURE_MAX_COLORS);
    for (int i = 0; i < picture.color_count; i++)
        picture.palette[i] = rgb_of(palette[3 * i], palette[3 * i + 1], palette[3 * i + 2]);
    free(palette);
    sixel_allocator_unref(allocator);
    return picture;
}

static const char *read_image(struct sixel_screen *screen, const char *start)
{
    const char *end = strchr(start + 1, '\033');
    assert_non_null(end);
    assert_int_equal(end[1], '\\');
    struct picture image = sixel_decoded(start, (size_t)(end + 2 - start));

    const struct display_mode *mode = &screen->mode;
    assert_int_equal(image.width % mode->cell_width, 0);
    assert_int_equal(image.height % mode->cell_height, 0);
    assert_in_range(image.width, 1, mode->max_image_width);
    assert_in_range(image.height, 1, mode->max_image_height);
    assert_in_range(screen->column + image.width / mode->cell_width, 1, mode->columns);
    assert_in_range(screen->row + image.height / mode->cell_height, 1, mode->rows - 1);

    for (int y = 0; y < image.height; y++) {
        rgb *line = screen->pixels + (screen->row * mode->cell_height + y) * width_of(screen) +
                    screen->column * mode->cell_width;
        for (int x = 0; x < image.width; x++)
            line[x] = image.palette[image.pixels[y * image.width + x]];
    }
    picture_free(&image);
    screen->image_count++;
    screen->row = mode->rows; /* terminals disagree on where the cursor is now */
    return end + 2;
}

static const char *read_control(struct sixel_screen *screen, const char *parameters)
{
    char *rest = NULL;
    int first = (int)strtol(parameters, &rest, 10);
    int second = *rest == ';' ? (int)strtol(rest + 1, NULL, 10) : 0;
    const char *final = parameters + strspn(parameters, "0123456789;");
    if (*final == 'H') {
        screen->row = max_int(first, 1) - 1;
        screen->column = max_int(second, 1) - 1;
    } else if (*final == 'J') {
        screen->clear_count++;
        for (int i = 0; i < pixel_count(&screen->mode); i++)
            screen->pixels[i] = RGB_NONE;
    } else if (*final == 'K') {
        assert_int_equal(screen->row, screen->mode.rows - 1);
    } else {
        assert_int_equal(*final, 'm');
    }
    return final + 1;
}

void sixel_screen_read(struct sixel_screen *screen, const struct buffer *bytes)
{
    for (const char *at = bytes->bytes; at && *at;) {
        assert_int_equal(at[0], '\033');
        assert_true(at[1] == 'P' || at[1] == '[');
        at = at[1] == 'P' ? read_image(screen, at) : read_control(screen, at + 2);
    }
}

/* Sixel states a channel as a percentage. */
static int as_sent(int channel)
{
    return ((channel * 100 + 127) / 255 * 255 + 50) / 100;
}

static void assert_part_shows(const struct sixel_screen *screen, const struct canvas *canvas,
                              struct rect cells, struct picture *picture)
{
    const struct display_mode *mode = &screen->mode;
    if (!raster_canvas(canvas, cells, mode->background, picture) && cells.width > 1) {
        for (int i = 0; i < cells.width; i++)
            assert_part_shows(screen, canvas, (struct rect){cells.x + i, cells.y, 1, 1}, picture);
        return;
    }
    for (rgb *color = picture->palette; color < picture->palette + picture->color_count; color++)
        *color =
            rgb_of(as_sent(rgb_red(*color)), as_sent(rgb_green(*color)), as_sent(rgb_blue(*color)));

    int left = cells.x * mode->cell_width;
    int top = cells.y * mode->cell_height;
    for (int y = 0; y < picture->height; y++) {
        const rgb *shown = screen->pixels + (top + y) * width_of(screen) + left;
        const uint8_t *wanted = picture->pixels + y * picture->width;
        for (int x = 0, width = picture->width; x < width; x++) {
            if (shown[x] != picture->palette[wanted[x]])
                fail_msg("pixel %d,%d is %06x, not %06x", left + x, top + y, shown[x],
                         picture->palette[wanted[x]]);
        }
    }
}

void assert_screen_shows(const struct sixel_screen *screen, const struct canvas *canvas)
{
    struct picture picture = {0};
    for (int row = 0; row < canvas->stage.rows; row++)
        assert_part_shows(screen, canvas, (struct rect){0, row, canvas->stage.columns, 1},
                          &picture);
    picture_free(&picture);
}
