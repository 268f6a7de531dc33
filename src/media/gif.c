/* Makes GIF frames: the pixels that changed, in a palette of their own, over transparency. */
#include "gif.h"

#include <stdlib.h>
#include <string.h>

#include "gif_file.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/geometry.h"
#include "ttycade/core/memory.h"

enum {
    UNCHANGED = GIF_TRANSPARENT,
    SHORTEST_CS = 2, /* browsers slow down anything briefer */
    LONGEST_CS = UINT16_MAX,
};

struct gif {
    FILE *stream;
    int width, height;
    rgb *screen;           /* what a viewer sees once `held` is drawn */
    struct gif_frame next; /* being painted */
    struct gif_frame held; /* complete, but how long it lasts is not yet known */
    int64_t held_since_cs;
    bool holding, failed;
};

struct gif *gif_open(FILE *stream, int width, int height)
{
    gif_file_begin(stream, width, height);
    size_t size = (size_t)width * height;
    struct gif *gif = memory_new(1, sizeof *gif);
    *gif = (struct gif){
        .stream = stream,
        .width = width,
        .height = height,
        .screen = memory_new(size, sizeof(rgb)),
        .next = {.pixels = memory_new(size, 1), .color_count = 1},
        .held = {.pixels = memory_new(size, 1), .color_count = 1},
    };
    memset(gif->screen, 0xff, size * sizeof(rgb)); /* unlike any colour */
    return gif;
}

/* A colour's index, adding it if need be; UNCHANGED if the palette is full. */
static int index_of(struct gif_frame *frame, rgb color)
{
    for (int i = 1; i < frame->color_count; i++) {
        if (frame->palette[i] == color)
            return i;
    }
    if (frame->color_count == GIF_PALETTE_SIZE)
        return UNCHANGED;
    frame->palette[frame->color_count] = color;
    return frame->color_count++;
}

bool gif_paint(struct gif *gif, const struct picture *patch, int x, int y)
{
    struct gif_frame *frame = &gif->next;
    uint8_t indices[PICTURE_MAX_COLORS];
    if (patch->width == gif->width && patch->height == gif->height)
        frame->color_count = 1;
    for (int i = 0; i < patch->color_count; i++) {
        indices[i] = index_of(frame, patch->palette[i]);
        if (indices[i] == UNCHANGED)
            return false;
    }
    const uint8_t *from = patch->pixels;
    for (int row = 0; row < patch->height; row++) {
        uint8_t *to = &frame->pixels[(size_t)(y + row) * gif->width + x];
        for (const uint8_t *end = from + patch->width; from < end;)
            *to++ = indices[*from++];
    }
    frame->area = rect_enclose(frame->area, (struct rect){x, y, patch->width, patch->height});
    return true;
}

/* Passes over unpainted pixels several at a time, and stops short of `width`. */
static int skip_unchanged(const uint8_t *pixels, int x, int width)
{
    static const uint8_t NONE[8] = {UNCHANGED};
    while (x + (int)sizeof NONE < width && memcmp(&pixels[x], NONE, sizeof NONE) == 0)
        x += sizeof NONE;
    return x;
}

/* Reduces the next frame to what differs from the screen, and its palette to the colours left,
 * which makes the codes shorter. False if nothing differs. */
static bool keep_changes(struct gif *gif)
{
    struct gif_frame *frame = &gif->next;
    const struct gif_frame painted = *frame;
    uint8_t renumbered[GIF_PALETTE_SIZE] = {0};
    frame->color_count = 1;
    frame->area = (struct rect){0};
    for (int y = painted.area.y; y < painted.area.y + painted.area.height; y++) {
        uint8_t *pixels = &frame->pixels[(size_t)y * gif->width + painted.area.x];
        rgb *screen = &gif->screen[(size_t)y * gif->width + painted.area.x];
        int left = painted.area.width;
        int right = 0;
        for (int x = 0; x < painted.area.width; x++) {
            x = skip_unchanged(pixels, x, painted.area.width);
            uint8_t index = pixels[x];
            if (index == UNCHANGED)
                continue;
            rgb color = painted.palette[index];
            pixels[x] = UNCHANGED;
            if (screen[x] == color)
                continue;
            if (renumbered[index] == UNCHANGED)
                renumbered[index] = index_of(frame, color);
            pixels[x] = renumbered[index];
            screen[x] = color;
            left = min_int(left, x);
            right = x + 1;
        }
        frame->area =
            rect_enclose(frame->area, (struct rect){painted.area.x + left, y, right - left, 1});
    }
    return frame->color_count > 1;
}

static void clear(const struct gif *gif, struct gif_frame *frame)
{
    memset(&frame->pixels[(size_t)frame->area.y * gif->width], UNCHANGED,
           (size_t)frame->area.height * gif->width);
    frame->area = (struct rect){0};
}

static void release_held(struct gif *gif, int64_t until_cs)
{
    while (gif->held_since_cs < until_cs) {
        int64_t left_cs = until_cs - gif->held_since_cs;
        int delay_cs = left_cs > LONGEST_CS ? LONGEST_CS - SHORTEST_CS : (int)left_cs;
        gif->failed |= !gif_file_add(gif->stream, &gif->held, gif->width, delay_cs);
        clear(gif, &gif->held);
        gif->held_since_cs += delay_cs;
    }
}

static void hold_next(struct gif *gif, int64_t time_cs)
{
    if (!keep_changes(gif))
        return;
    if (gif->holding)
        release_held(gif, time_cs);
    struct gif_frame spare = gif->held;
    gif->held = gif->next;
    gif->next = (struct gif_frame){.pixels = spare.pixels, .color_count = 1};
    gif->holding = true;
}

static int64_t to_centiseconds(int64_t time_us)
{
    return (time_us + 5 * MILLISECOND) / (10 * MILLISECOND);
}

void gif_show(struct gif *gif, int64_t time_us)
{
    int64_t time_cs = to_centiseconds(time_us);
    if (!gif->holding || time_cs >= gif->held_since_cs + SHORTEST_CS)
        hold_next(gif, time_cs);
}

/* The next frame takes its place, and must paint over all that it would have changed. */
static void drop_held(struct gif *gif)
{
    for (size_t i = 0; i < (size_t)gif->width * gif->height; i++) {
        if (gif->held.pixels[i] != UNCHANGED)
            gif->screen[i] = RGB_NONE;
    }
    clear(gif, &gif->held);
    gif->holding = false;
}

void gif_end(struct gif *gif, const struct picture *last, int64_t end_us)
{
    int64_t last_cs = to_centiseconds(end_us) - SHORTEST_CS;
    if (last_cs < gif->held_since_cs + SHORTEST_CS)
        drop_held(gif);
    gif_paint(gif, last, 0, 0);
    hold_next(gif, last_cs);
    release_held(gif, max_int64(last_cs, gif->held_since_cs) + SHORTEST_CS);
}

bool gif_close(struct gif *gif, struct error *error)
{
    bool ok = !gif->failed;
    gif_file_end(gif->stream);
    free(gif->screen);
    free(gif->next.pixels);
    free(gif->held.pixels);
    free(gif);
    return ok || error_set(error, "cannot make the GIF: cgif failed");
}
