/* RGB to YUV, a square of four pixels at a time. */
#include "yuv.h"

#include "ttycade/core/memory.h"

/* The coefficients below are BT.709's, times ONE. */
enum { ONE = 1 << 16, BLACK = 16, NEUTRAL = 128 };

struct samples {
    rgb color;
    uint8_t luma, blue, red;
};

static struct samples samples_of(rgb color)
{
    int red = rgb_red(color);
    int green = rgb_green(color);
    int blue = rgb_blue(color);
    return (struct samples){
        color,
        (11966 * red + 40254 * green + 4064 * blue + BLACK * ONE + ONE / 2) / ONE,
        (-6596 * red - 22188 * green + 28784 * blue + NEUTRAL * ONE + ONE / 2) / ONE,
        (28784 * red - 26145 * green - 2639 * blue + NEUTRAL * ONE + ONE / 2) / ONE,
    };
}

static size_t chroma_size(int width, int height)
{
    return (size_t)divide_up(width, 2) * divide_up(height, 2);
}

struct yuv yuv_new(int width, int height)
{
    size_t size = (size_t)width * height + 2 * chroma_size(width, height);
    return (struct yuv){width, height, memory_new(size, 1), size};
}

/* `y` is even. Neighbours are mostly alike, so the last conversion is kept. */
static void convert_two_lines(struct yuv *yuv, const struct image *image, int y, struct rect area)
{
    const rgb *colors[2];
    uint8_t *lumas[2];
    for (int i = 0; i < 2; i++) {
        colors[i] = &image->colors[(size_t)min_int(y + i, image->height - 1) * image->width];
        lumas[i] = &yuv->bytes[(size_t)min_int(y + i, yuv->height - 1) * yuv->width];
    }
    uint8_t *blues = &yuv->bytes[(size_t)yuv->width * yuv->height + chroma_size(yuv->width, y)];
    uint8_t *reds = blues + chroma_size(yuv->width, yuv->height);
    int last_color = image->width - 1;
    int last_luma = yuv->width - 1;
    struct samples samples = samples_of(0);
    for (int x = area.x / 2 * 2; x < area.x + area.width; x += 2) {
        int right = min_int(x + 1, last_color);
        if (colors[0][x] == samples.color && colors[1][x] == samples.color &&
            colors[0][right] == samples.color && colors[1][right] == samples.color && right > x) {
            lumas[0][x] = lumas[0][right] = lumas[1][x] = lumas[1][right] = samples.luma;
            blues[x / 2] = samples.blue;
            reds[x / 2] = samples.red;
            continue;
        }
        int blue_sum = 0;
        int red_sum = 0;
        for (int i = 0; i < 4; i++) {
            rgb color = colors[i % 2][min_int(x + i / 2, last_color)];
            if (color != samples.color)
                samples = samples_of(color);
            lumas[i % 2][min_int(x + i / 2, last_luma)] = samples.luma;
            blue_sum += samples.blue;
            red_sum += samples.red;
        }
        blues[x / 2] = (uint8_t)((blue_sum + 2) / 4);
        reds[x / 2] = (uint8_t)((red_sum + 2) / 4);
    }
}

void yuv_update(struct yuv *yuv, const struct image *image, struct rect area)
{
    for (int y = area.y / 2 * 2; y < area.y + area.height; y += 2)
        convert_two_lines(yuv, image, y, area);
}
