/* Measuring how a picture repeats along one of its sides. */
#pragma once

#include "detect_grid.h"

/* A picture seen along its width, or along its height. */
struct profile {
    const struct image *picture;
    int length, breadth;
    int step, side_step; /* in the picture's array, along and across */
    struct slice *slices;
    int first, end;   /* the slices that are drawn in */
    bool is_in_sheet; /* the other side has cells, so two here are less likely to be chance */
    int thickest;     /* the most crossing of any */
};

/* The caller frees their slices. */
void profiles_of(const struct image *picture, struct profile *across, struct profile *down);

/* From 0 if the picture is the same so far along, to 1000 if nothing drawn meets anything drawn. */
int profile_difference(const struct profile *profile, int shift);

/* The difference one cell on, as a part of that a quarter of a cell short of there, or beyond. */
int profile_mismatch_percent(const struct profile *profile, int size);

/* Of the line that most shapes cross, as a part of the most that cross anywhere. */
int profile_crossing_percent(const struct profile *profile, struct axis axis);

/* Whether neighbours touch only by their outlines, which cannot be seen in a dark creature. */
bool profile_has_seams(const struct profile *profile, struct axis axis);

/* What crosses the average line, apart from outlines, as a part of the most that cross anywhere. */
int profile_joining_percent(const struct profile *profile, struct axis axis);

/* From 0 to 1000, by how much is drawn in each slice, whatever its colours. */
int profile_silhouette_difference(const struct profile *profile, int shift);

bool profile_silhouette_repeats(const struct profile *profile, struct axis axis);

/* Whether the slices' total tones are more alike a cell apart than half a cell. It is a quick test
 * that most single pictures fail, to spare them the comparisons of pixels. */
bool profile_totals_repeat(const struct profile *profile, int size);

/* How many things of some size stand apart along this side. */
int profile_count_shapes(const struct profile *profile);
