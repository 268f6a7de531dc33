/* Boxes in pixels: a gem on a bevelled plate, which runs on into the plates of its group. */
#include "tiles.h"

#include "ttycade/core/memory.h"
#include "ttycade/core/quick_hash.h"

enum { WHITE = 0xffffff, BLACK = 0x000000, FLASH_PERCENT = 65, SMALLEST_BEVELLED = 8 };

/* The last column and row are a gap, on sides that have an edge. */
static rgb plate_color(const struct tile *tile, int x, int y)
{
    enum { FAR = 100 };
    int left = tile->edges & EDGE_LEFT ? x : FAR;
    int top = tile->edges & EDGE_TOP ? y : FAR;
    int right = tile->edges & EDGE_RIGHT ? tile->dots.width - 2 - x : FAR;
    int bottom = tile->edges & EDGE_BOTTOM ? tile->dots.height - 2 - y : FAR;
    int across = min_int(left, right);
    int down = min_int(top, bottom);
    if (across < 0 || down < 0 || across + down == 0)
        return RGB_NONE;

    const struct kind_look *look = &KIND_LOOKS[tile->kind];
    bool is_rim = across == 0 || down == 0 || across + down == 1;
    if (tile->state != TILE_PLAIN)
        return is_rim ? rgb_mix(look->bright, WHITE, 85) : rgb_mix(look->bright, look->plate, 25);
    if (!is_rim || tile->dots.height < SMALLEST_BEVELLED)
        return look->plate;
    return rgb_mix(look->plate, look->bright, left == 0 || top == 0 ? 50 : 18);
}

static void add_gem(struct image *image, const struct sprite *sprite)
{
    enum { BORDER = 3, SMALLEST_WITH_BORDER = 10, DOTS_PER_ZOOM = 14 };

    /* The border is the gap and two rims. A small box gives one rim up to its gem. */
    int side = min_int(image->width, image->height);
    int room = side - BORDER + (side < SMALLEST_WITH_BORDER);
    int zoom = max_int(1, room / DOTS_PER_ZOOM);
    const struct drawing *drawing =
        sprite_drawing(sprite, &(struct stage){0}, room / zoom, room / zoom);
    const struct image *gem = drawing_image(drawing, FACING_DOWN, 0);
    int left = (image->width - 1 - gem->width * zoom) / 2;
    int top = (image->height - 1 - gem->height * zoom) / 2;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            rgb color = image_pixel(gem, divide_down(x - left, zoom), divide_down(y - top, zoom));
            if (color != RGB_NONE)
                image->colors[y * image->width + x] = color;
        }
    }
}

static struct image make_image(const struct art *art, const struct tile *tile)
{
    struct image image = image_of_pixels(tile->dots.width, tile->dots.height);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            image.colors[y * image.width + x] = plate_color(tile, x, y);
    add_gem(&image, kind_sprite(art, "gem", tile->kind));
    quick_hash_remember(&image);
    return image;
}

void gem_tiles_draw(struct gem_tiles *tiles, struct scene *scene, const struct art *art,
                    struct tile tile, struct rect clip)
{
    int size = (tile.dots.width > tiles->width) + 2 * (tile.dots.height > tiles->height);
    int index = (tile.kind - 1) * 2 + (tile.state != TILE_PLAIN);
    struct image *image =
        &tiles->images[(index * (ALL_EDGES + 1) + tile.edges) * GEM_TILE_SIZES + size];
    if (!image->colors)
        *image = make_image(art, &tile);
    struct brush brush = {1, WHITE, tile.state == TILE_FLASHING ? FLASH_PERCENT : 0, clip};
    scene_image_with(scene, LAYER_SPRITES, tile.dots.x, tile.dots.y, image, brush);
}

static void draw_corners(struct scene *scene, struct rect around, int arm, int thickness, rgb color)
{
    for (int corner = 0; corner < 4; corner++) {
        for (int upright = 0; upright < 2; upright++) {
            struct rect bar = {0, 0, upright ? thickness : arm, upright ? arm : thickness};
            bar.x = corner & 1 ? around.x + around.width - bar.width : around.x;
            bar.y = corner & 2 ? around.y + around.height - bar.height : around.y;
            scene_fill(scene, LAYER_SPRITES, bar, color);
        }
    }
}

/* White corners edged with black, which show on a lit box and on empty space alike. */
void gem_tiles_draw_cursor(struct scene *scene, struct rect box)
{
    struct rect around = {box.x - 1, box.y - 1, box.width + 1, box.height + 1};
    int arm = box.height / 3;
    draw_corners(scene, rect_grown(around, 1), arm + 2, 3, BLACK);
    draw_corners(scene, around, arm, 1, WHITE);
}

void gem_tiles_resize(struct gem_tiles *tiles, int width, int height)
{
    if (width == tiles->width && height == tiles->height)
        return;
    gem_tiles_free(tiles);
    *tiles = (struct gem_tiles){width, height};
}

void gem_tiles_free(struct gem_tiles *tiles)
{
    for (size_t i = 0; i < COUNT_OF(tiles->images); i++)
        image_free(&tiles->images[i]);
}
