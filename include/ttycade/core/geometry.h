/* Rectangles and the integer arithmetic around them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct rect {
    int x, y, width, height;
};

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* Rounds down even left of or above the window, where C's division would round up. */
static inline int divide_down(int value, int divisor)
{
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

static inline int divide_up(int value, int divisor)
{
    return -divide_down(-value, divisor);
}

static inline bool rect_contains(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline bool rect_is_empty(struct rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

/* Neither may be empty. */
static inline bool rects_overlap(struct rect a, struct rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* By so much on every side, which may be negative. */
static inline struct rect rect_grown(struct rect rect, int by)
{
    return (struct rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

struct rect rect_intersect(struct rect a, struct rect b);

/* The smallest rectangle around both. An empty one counts for nothing. */
struct rect rect_enclose(struct rect a, struct rect b);
