/* Animated GIFs. */
#include "support/test.h"

#include <gif_lib.h>

#include "support/pack.h"
#include "ttycade/core/memory.h"

enum { CLEAR, RED, GREEN, BLUE };

/* A rectangle of one colour. If it is interlaced, the row that is written second is blue. */
struct gif_frame {
    struct rect area;
    int color, delay, disposal;
    bool is_interlaced;
};

/* Goes round `frames` until `total` are written. */
static void write_gif(const char *path, int width, int height, const struct gif_frame *frames,
                      int count, int total)
{
    static const GifColorType COLORS[] = {{0}, {255, 0, 0}, {0, 255, 0}, {0, 0, 255}};
    ColorMapObject *map = GifMakeMapObject(COUNT_OF(COLORS), COLORS);
    GifFileType *gif = EGifOpenFileName(path, false, NULL);
    EGifSetGifVersion(gif, true);
    EGifPutScreenDesc(gif, width, height, 8, CLEAR, map);
    for (int i = 0; i < total; i++) {
        const struct gif_frame *frame = &frames[i % count];
        struct rect area = frame->area;
        GifByteType block[4];
        EGifGCBToExtension(&(GraphicsControlBlock){frame->disposal, false, frame->delay, CLEAR},
                           block);
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof block, block);
        EGifPutImageDesc(gif, area.x, area.y, area.width, area.height, frame->is_interlaced, NULL);
        for (int at = 0; at < area.width * area.height; at++)
            EGifPutPixel(gif, frame->is_interlaced && at / area.width == 1 ? BLUE : frame->color);
    }
    assert_int_equal(EGifCloseFile(gif, NULL), GIF_OK);
    GifFreeMapObject(map);
}

static rgb color_at(const struct sprite *sprite, int frame, int x, int y)
{
    return image_pixel(drawing_image(sprite->drawings, FACING_DOWN, frame), x, y);
}

TEST(frames_are_laid_over_each_other_and_keep_their_delays)
{
    static const struct gif_frame FRAMES[] = {
        {{1, 1, 10, 10}, RED, 5, DISPOSE_DO_NOT, true},
        {{1, 1, 2, 2}, GREEN, 30, DISPOSE_PREVIOUS},
        {{5, 5, 2, 2}, GREEN, 0, DISPOSE_BACKGROUND},
        {{1, 1, 40, 40}, CLEAR, 7},
    };
    write_gif("pet", 12, 12, FRAMES, 4, 4);
    const struct sprite *pet = load_pack((struct pack_source){"."})->sprites;
    assert_int_equal(pet->drawings->frame_count, 4);
    assert_int_equal(color_at(pet, 0, 0, 8), 0x0000ff);
    assert_int_equal(color_at(pet, 1, 0, 0), 0x00ff00);
    assert_int_equal(color_at(pet, 2, 0, 0), 0xff0000);
    assert_int_equal(color_at(pet, 3, 4, 4), RGB_NONE);
    assert_int_equal(color_at(pet, 3, 9, 9), 0xff0000);
    static const int DURATIONS_MS[] = {50, 300, 100, 70};
    for (int i = 0; i < 4; i++)
        assert_int_equal(sprite_animation(pet, "idle")->steps[i].duration_ms, DURATIONS_MS[i]);
}

static const struct gif_frame DOT = {{1, 1, 2, 2}, RED, 4};

TEST(a_long_one_loses_frames_but_takes_as_long)
{
    write_gif("a.gif", 8, 8, &DOT, 1, 201);
    const struct sprite *sprite = load_pack((struct pack_source){"a.gif"})->sprites;
    assert_int_equal(sprite->drawings->frame_count, 51);
    assert_int_equal(animation_length_ms(sprite_animation(sprite, "idle")), 201 * 40);
}

TEST(a_still_one_may_be_a_sheet)
{
    write_gif("a.gif", 24, 8, &(struct gif_frame){{1, 1, 22, 6}, RED}, 1, 1);
    assert_int_equal(load_pack((struct pack_source){"a.gif", 8, 8})->sprites->drawings->frame_count,
                     3);
}

TEST(one_that_is_broken_or_past_a_limit_is_named)
{
    struct pack_source gif = {"a.gif"};
    write_gif("a.gif", 16385, 4, &DOT, 1, 1);
    assert_pack_refused(gif, "a.gif: too large at 16385x4");
    write_gif("a.gif", 8, 8, &(struct gif_frame){{0, 0, 16385, 1}, RED}, 1, 1);
    assert_pack_refused(gif, "a.gif: too large at 16385x1");
    write_gif("a.gif", 1024, 1024, &DOT, 1, 17);
    assert_pack_refused(gif, "16 megapixels in all frames");
    write_gif("a.gif", 4, 4, &DOT, 1, 4097);
    assert_pack_refused(gif, "the limit is 4096 frames");
    assert_int_equal(run("head -c 100 a.gif > b.gif").status, 0);
    assert_pack_refused((struct pack_source){"b.gif"},
                        "b.gif: cannot be read as a GIF: it ends too soon");
    write_gif("a.gif", 8, 8, &(struct gif_frame){{0, 0, 2, 2}, CLEAR}, 1, 2);
    assert_pack_refused(gif, "a.gif: nothing is drawn in it");
}
