/* Counts an image's colours and, if there are too many, keeps those that would be missed most. */
#include "quantize.h"

#include <string.h>

#include "ttycade/core/memory.h"

enum { MAX_COUNTED = 4096, SLOT_BITS = 13, SLOT_COUNT = 1 << SLOT_BITS };

/* Colours that agree under a mask are counted as one. The last leaves only MAX_COUNTED. */
static const rgb MASKS[] = {0xffffff, 0xfefefe, 0xfcfcfc, 0xf8f8f8, 0xf0f0f0};

struct histogram {
    rgb mask;
    int count;
    uint16_t slots[SLOT_COUNT]; /* a hash table of indexes into `entries`, plus one */
    struct entry {
        rgb color;
        int pixel_count;
        int distance;  /* to the nearest colour of the palette */
        uint8_t index; /* of that colour */
    } entries[MAX_COUNTED];
};

/* Adds the colour if it is new; NULL if there is no room for it. */
static struct entry *find_entry(struct histogram *histogram, rgb color)
{
    uint32_t slot = (color & histogram->mask) * UINT32_C(0x9e3779b1) >> (32 - SLOT_BITS);
    for (; histogram->slots[slot]; slot = (slot + 1) % SLOT_COUNT) {
        struct entry *entry = &histogram->entries[histogram->slots[slot] - 1];
        if (((entry->color ^ color) & histogram->mask) == 0)
            return entry;
    }
    if (histogram->count == MAX_COUNTED)
        return NULL;
    struct entry *entry = &histogram->entries[histogram->count];
    *entry = (struct entry){color, .distance = INT32_MAX, .index = (uint8_t)histogram->count};
    histogram->slots[slot] = (uint16_t)++histogram->count;
    return entry;
}

/* Counts each pixel, and writes its entry's index. False if the histogram overflows. */
static bool scan(struct histogram *histogram, const struct image *image, struct rect area,
                 uint8_t *indexes)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        const rgb *color = &image->colors[(size_t)y * image->width + area.x];
        for (const rgb *end = color + area.width; color < end;) {
            struct entry *entry = find_entry(histogram, *color);
            if (!entry)
                return false;
            const rgb *start = color;
            for (uint8_t index = entry->index; color < end && *color == *start; color++)
                *indexes++ = index;
            entry->pixel_count += (int)(color - start);
        }
    }
    return true;
}

/* Adds, one at a time, the colour whose pixels are worst served by the palette so far. */
static void choose_palette(struct histogram *histogram, int most_colors, struct picture *picture)
{
    const struct entry *end = histogram->entries + histogram->count;
    const struct entry *worst = histogram->entries;
    for (int index = 0; index < most_colors; index++) {
        int64_t worst_error = -1;
        picture->palette[index] = worst->color;
        for (struct entry *entry = histogram->entries; entry < end; entry++) {
            int distance = rgb_distance(entry->color, picture->palette[index]);
            if (distance < entry->distance)
                *entry = (struct entry){entry->color, entry->pixel_count, distance, (uint8_t)index};
            int64_t error = (int64_t)entry->distance * entry->pixel_count;
            worst = error > worst_error ? entry : worst;
            worst_error = max_int64(error, worst_error);
        }
    }
}

/* False if some colours had to change. */
static bool reduce(const struct image *image, struct rect area, int most_colors,
                   struct picture *picture)
{
    picture->width = area.width;
    picture->height = area.height;
    picture->pixels =
        memory_reserve(picture->pixels, &picture->capacity, (size_t)area.width * area.height, 1);
    struct histogram histogram;
    const rgb *mask = MASKS;
    do {
        histogram.mask = *mask++;
        histogram.count = 0;
        memset(histogram.slots, 0, sizeof histogram.slots);
    } while (!scan(&histogram, image, area, picture->pixels));

    picture->color_count = min_int(histogram.count, most_colors);
    if (histogram.count <= most_colors) {
        for (int i = 0; i < histogram.count; i++)
            picture->palette[i] = histogram.entries[i].color;
        return true;
    }
    choose_palette(&histogram, most_colors, picture);
    scan(&histogram, image, area, picture->pixels);
    return false;
}

void quantize(const struct image *image, struct rect area, struct picture *picture)
{
    reduce(image, area, PICTURE_MAX_COLORS, picture);
}

/* A fine pattern of lighter and darker pixels hides the bands between a palette's colours. */
static void add_pattern(struct image *image)
{
    static const int OFFSETS[4][4] = {
        {-4, 0, -3, 1}, {2, -2, 3, -1}, {-2, 2, -3, 1}, {4, 0, 3, -1}};
    rgb *color = image->colors;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, color++) {
            *color = rgb_of(clamp_int(rgb_red(*color) + OFFSETS[y % 4][x % 4], 0, 255),
                            clamp_int(rgb_green(*color) + OFFSETS[x % 4][y % 4], 0, 255),
                            clamp_int(rgb_blue(*color) - OFFSETS[y % 4][x % 4], 0, 255));
        }
    }
}

void dither(struct image *image, int most_colors)
{
    struct rect all = {0, 0, image->width, image->height};
    struct picture picture = {0};
    if (!reduce(image, all, most_colors, &picture)) {
        add_pattern(image);
        reduce(image, all, most_colors, &picture);
        for (size_t i = 0; i < (size_t)image->width * image->height; i++)
            image->colors[i] = picture.palette[picture.pixels[i]];
    }
    picture_free(&picture);
}
