/* Rectangles. */
#include "ttycade/core/geometry.h"

struct rect rect_intersect(struct rect a, struct rect b)
{
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    struct rect both = {x, y, min_int(a.x + a.width, b.x + b.width) - x,
                        min_int(a.y + a.height, b.y + b.height) - y};
    return rect_is_empty(both) ? (struct rect){0} : both;
}

struct rect rect_enclose(struct rect a, struct rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    int x = min_int(a.x, b.x);
    int y = min_int(a.y, b.y);
    return (struct rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                         max_int(a.y + a.height, b.y + b.height) - y};
}
