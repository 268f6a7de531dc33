/* Counts for each column or row of pixels, and comparisons of a picture with itself further on. */
#include "profile.h"

#include <stdlib.h>

#include "ttycade/core/memory.h"

enum {
    LEAST_REPEAT_PERCENT = 45,
    MOST_SAMPLES = 1 << 14, /* pixels in one comparison */
};

/* What one column of pixels, or one row, holds. */
struct slice {
    int drawn;
    int tone;     /* of all its pixels together */
    int crossing; /* drawn both here and in the slice before */
    int joining;  /* the same, less where two dark outlines meet */
};

/* An outline is nearly as dark as a gap, so that neighbours that touch are still apart. */
static inline int tone(rgb color)
{
    return color == RGB_NONE ? 0 : 128 + rgb_red(color) + rgb_green(color) + rgb_blue(color);
}

/* Takes the tones of a pixel that is drawn and of the one before it. */
static inline void add_pixel(struct slice *slice, int here, int before)
{
    enum { LIGHTEST_OUTLINE = 256 };
    slice->drawn++;
    slice->tone += here;
    slice->crossing += before > 0;
    slice->joining += before > 0 && max_int(here, before) > LIGHTEST_OUTLINE;
}

static void find_extent(struct profile *profile)
{
    for (int i = 0; i < profile->length; i++) {
        profile->thickest = max_int(profile->thickest, profile->slices[i].crossing);
        if (profile->slices[i].drawn > 0 && profile->end == 0)
            profile->first = i;
        if (profile->slices[i].drawn > 0)
            profile->end = i + 1;
    }
}

void profiles_of(const struct image *picture, struct profile *across, struct profile *down)
{
    int width = picture->width;
    struct slice *columns = memory_new((size_t)width, sizeof *columns);
    struct slice *rows = memory_new((size_t)picture->height, sizeof *rows);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < width; x++) {
            rgb color = picture->colors[y * width + x];
            if (color == RGB_NONE)
                continue;
            add_pixel(&columns[x], tone(color), tone(image_pixel(picture, x - 1, y)));
            add_pixel(&rows[y], tone(color), tone(image_pixel(picture, x, y - 1)));
        }
    }
    *across = (struct profile){picture, width, picture->height, 1, width, columns};
    *down = (struct profile){picture, picture->height, width, width, 1, rows};
    find_extent(across);
    find_extent(down);
}

int profile_difference(const struct profile *profile, int shift)
{
    int64_t apart = 0;
    int64_t total = 1;
    int end = min_int(profile->length, profile->end + shift / 4);
    int stride = 1 + profile->length * profile->breadth / MOST_SAMPLES;
    for (int line = 0; line < profile->breadth; line += stride) {
        const rgb *colors = &profile->picture->colors[line * profile->side_step];
        for (int i = max_int(0, profile->first - shift / 4); i + shift < end; i++) {
            int here = tone(colors[i * profile->step]);
            int there = tone(colors[(i + shift) * profile->step]);
            apart += abs(here - there);
            total += here + there;
        }
    }
    return (int)((apart + 1) * 1000 / total);
}

int profile_mismatch_percent(const struct profile *profile, int size)
{
    int beside = min_int(profile_difference(profile, size - size / 4),
                         profile_difference(profile, size + size / 4));
    return (profile_difference(profile, size) + 1) * 100 / (beside + 1);
}

int profile_crossing_percent(const struct profile *profile, struct axis axis)
{
    int most = 0;
    for (int i = 1; i < axis.count; i++)
        most = max_int(most, profile->slices[axis.start + i * axis.size].crossing);
    return divide_up(most * 100, max_int(1, profile->thickest));
}

bool profile_has_seams(const struct profile *profile, struct axis axis)
{
    int on_lines = 0;
    int in_middles = 0;
    for (int i = 1; i < axis.count; i++) {
        const struct slice *line = &profile->slices[axis.start + i * axis.size];
        on_lines += line->joining;
        in_middles += (line - axis.size / 2)->joining;
    }
    return on_lines * 8 < in_middles;
}

bool profile_silhouette_repeats(const struct profile *profile, struct axis axis)
{
    int size = axis.size;
    int end = min_int(profile->length, axis.start + axis.count * size);
    int64_t shared = 0;
    int64_t either = 0;
    for (int i = size; i < end; i++) {
        shared += min_int(profile->slices[i].drawn, profile->slices[i - size].drawn);
        either += max_int(profile->slices[i].drawn, profile->slices[i - size].drawn);
    }
    return shared > 0 && shared * 100 >= either * LEAST_REPEAT_PERCENT;
}

int profile_joining_percent(const struct profile *profile, struct axis axis)
{
    int joining = 0;
    for (int i = 1; i < axis.count; i++)
        joining += profile->slices[axis.start + i * axis.size].joining;
    return joining * 100 / max_int(1, (axis.count - 1) * profile->thickest);
}

int profile_silhouette_difference(const struct profile *profile, int shift)
{
    int64_t apart = 0;
    int64_t total = 1;
    for (int i = profile->first; i + shift < profile->end; i++) {
        apart += abs(profile->slices[i].drawn - profile->slices[i + shift].drawn);
        total += profile->slices[i].drawn + profile->slices[i + shift].drawn;
    }
    return (int)(apart * 1000 / total);
}

int profile_count_shapes(const struct profile *profile)
{
    int count = 0;
    int longest = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0, run = 0; i <= profile->length; i++) {
            if (i < profile->length && profile->slices[i].drawn > 0) {
                run++;
                continue;
            }
            longest = max_int(longest, run);
            count += pass == 1 && run >= SMALLEST_CELL && run * 3 >= longest;
            run = 0;
        }
    }
    return count;
}

bool profile_totals_repeat(const struct profile *profile, int size)
{
    int64_t lead = 0;
    for (const struct slice *slice = &profile->slices[profile->first];
         slice + size < &profile->slices[profile->end]; slice++)
        lead += abs(slice->tone - slice[size / 2].tone) - abs(slice->tone - slice[size].tone);
    return lead > 0;
}
