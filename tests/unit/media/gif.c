/* The GIF writer, checked by decoding its files with ImageMagick. */
#include "media/gif.h"

#include <string.h>

#include "build_config.h"
#include "support/test.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/file.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

enum { WIDTH = 40, HEIGHT = 30 };

struct clip {
    FILE *stream;
    struct gif *gif;
    uint8_t expected[HEIGHT][WIDTH][3];
};

static struct clip begin(void)
{
    if (!HAVE_GIF || run("command -v identify").status != 0)
        skip();
    FILE *stream = fopen("a.gif", "wb");
    return (struct clip){stream, gif_open(stream, WIDTH, HEIGHT)};
}

/* On a black frame. */
static void end(struct clip *clip, int64_t time_us)
{
    struct picture last = {WIDTH, HEIGHT, (uint8_t[WIDTH * HEIGHT]){0}, .color_count = 1};
    gif_end(clip->gif, &last, time_us);
    memset(clip->expected, 0, sizeof clip->expected);
    assert_true(gif_close(clip->gif, &(struct error){0}));
    fclose(clip->stream);
}

/* Stripes of `count` colours, from `first` up. */
static bool paint(struct clip *clip, struct rect area, rgb first, int count)
{
    uint8_t pixels[WIDTH * HEIGHT];
    struct picture patch = {area.width, area.height, pixels, .color_count = count};
    for (int i = 0; i < count; i++)
        patch.palette[i] = first + i;
    for (int i = 0; i < area.width * area.height; i++)
        pixels[i] = i % count;
    if (!gif_paint(clip->gif, &patch, area.x, area.y))
        return false;
    for (int i = 0; i < area.width * area.height; i++) {
        rgb color = patch.palette[pixels[i]];
        memcpy(clip->expected[area.y + i / area.width][area.x + i % area.width],
               (uint8_t[]){rgb_red(color), rgb_green(color), rgb_blue(color)}, 3);
    }
    return true;
}

static const struct rect WHOLE = {0, 0, WIDTH, HEIGHT};

TEST(every_frame_decodes_exactly_at_every_size_of_palette)
{
    struct clip clip = begin();
    struct buffer expected = {0};
    int refusals = 0;
    for (int count = 1; count <= PICTURE_MAX_COLORS; count++) {
        rgb first = (rgb)count * 0x010100;
        bool fits =
            count > 1 && paint(&clip, (struct rect){count % 20, count % 7, 20, 20}, first, count);
        if (fits && count % 5 == 0)
            fits = paint(&clip, (struct rect){count % 11, 15, 25, 12}, first + 40, count);
        if (!fits)
            assert_true(paint(&clip, WHOLE, first, count));
        refusals += !fits;
        gif_show(clip.gif, SECOND * (count - 1));
        buffer_add(&expected, clip.expected, sizeof clip.expected);
    }
    end(&clip, SECOND * PICTURE_MAX_COLORS);
    buffer_add(&expected, clip.expected, sizeof clip.expected);
    assert_in_range(refusals, 2, 20);
    assert_true(file_write("expected", expected.bytes, expected.size, &(struct error){0}));
    assert_int_equal(run("$CONVERT a.gif -coalesce -depth 8 rgb:- | cmp - expected").status, 0);
    buffer_free(&expected);
}

TEST(unchanged_and_brief_frames_are_merged_and_long_ones_split)
{
    static const struct {
        int ms;
        rgb color;
    } FRAMES[] = {{0, 1}, {40, 1}, {80, 2}, {90, 3}, {100, 3}, {700100, 4}};
    struct clip clip = begin();
    for (size_t i = 0; i < COUNT_OF(FRAMES); i++) {
        paint(&clip, WHOLE, FRAMES[i].color, 1);
        gif_show(clip.gif, FRAMES[i].ms * MILLISECOND);
    }
    end(&clip, 701 * SECOND);
    assert_string_equal(run("identify -format '%%T ' a.gif").out, "8 2 65533 4467 88 2 ");
}

TEST(the_last_frame_replaces_one_that_leaves_it_no_time)
{
    struct clip clip = begin();
    paint(&clip, WHOLE, 1, 1);
    gif_show(clip.gif, 0);
    paint(&clip, (struct rect){5, 5, 9, 9}, 0, 1);
    gif_show(clip.gif, SECOND);
    end(&clip, 1030 * MILLISECOND);
    assert_string_equal(run("$CONVERT a.gif -coalesce -format '%%T %%k, ' info:").out,
                        "100 1, 3 1, ");
}
