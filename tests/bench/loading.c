/* How long a pack of 1,200 sprites takes to load. */
#include <stdio.h>

#include "build_config.h"
#include "report.h"
#include "sections.h"
#include "ttycade/core/random.h"
#include "ttycade/media/png.h"
#include "usage.h"

enum { SPRITES = 1200, SIDE = 96, COLORS = 15, BLOTCH = 3 };

/* A blotchy ball on a plain background, of the size and the variety of a handheld game's. */
static void draw_sprite(struct picture *picture, struct random *random)
{
    int radius = random_between(random, SIDE / 6, SIDE / 2 - 4);
    for (int i = 0; i < COLORS; i++)
        picture->palette[i] = (rgb)random_between(random, 0, 0xffffff);
    uint64_t salt = random_next(random);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int across = x - SIDE / 2;
            int down = y - SIDE / 2;
            struct random blotch = {hash_add(salt, y / BLOTCH * SIDE + x / BLOTCH)};
            bool is_inside = across * across + down * down < radius * radius;
            picture->pixels[y * SIDE + x] =
                (uint8_t)(is_inside ? random_between(&blotch, 1, COLORS - 1) : 0);
        }
    }
}

static void save_png(const struct picture *picture, const char *path)
{
    struct error error;
    if (!picture_save_png(picture, path, &error))
        fail_msg("%s", error.message);
}

/* As in pokemon-colorscripts: half blocks in 24-bit colour, at half the size. */
static void save_ansi(const struct picture *picture, const char *path)
{
    struct buffer text = {0};
    for (int y = 0; y < SIDE; y += 4) {
        for (int x = 0; x < SIDE; x += 2) {
            int index = picture->pixels[y * SIDE + x];
            rgb upper = picture->palette[index];
            rgb lower = picture->palette[picture->pixels[(y + 2) * SIDE + x]];
            if (index == 0)
                buffer_add_text(&text, "\033[0m ");
            else
                buffer_format(&text, "\033[38;2;%d;%d;%dm\033[48;2;%d;%d;%dm\u2580", rgb_red(upper),
                              rgb_green(upper), rgb_blue(upper), rgb_red(lower), rgb_green(lower),
                              rgb_blue(lower));
        }
        buffer_add_text(&text, "\033[0m\n");
    }
    write_text(path, text.bytes);
    buffer_free(&text);
}

static void measure_pack(const char *kind, const char *extension,
                         void (*save)(const struct picture *, const char *))
{
    uint8_t pixels[SIDE * SIDE];
    struct picture picture = {SIDE, SIDE, pixels, .color_count = COLORS};
    struct random random = {1};
    run("rm -rf pack; mkdir pack");
    for (int i = 0; i < SPRITES; i++) {
        char path[32];
        snprintf(path, sizeof path, "pack/sprite-%d%s", i, extension);
        draw_sprite(&picture, &random);
        save(&picture, path);
    }

    /* The gummi is the first thing that the rain shows. */
    int64_t start_us = clock_now_us();
    struct pty *pty = pty_start((struct pty_options){0}, "exec ttycade rain --gummi --art pack");
    pty_wait_for(pty, "click or");
    report((struct figure){"Loading 1,200 sprites", kind, ms_since(start_us), "ms", AT_MOST, 1000});
    pty_close(pty);
}

void bench_loading(UNUSED void **state)
{
    measure_pack("48x48 ANSI", "", save_ansi);
    if (HAVE_PNG)
        measure_pack("96x96 PNG", ".png", save_png);
}
