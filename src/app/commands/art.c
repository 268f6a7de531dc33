/* `ttycade art check PATH` and `ttycade art show PATH`. */
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "../activities/gallery.h"
#include "../live/live.h"
#include "commands.h"
#include "ttycade/core/text.h"

/* What was understood, so that a wrong guess at a sheet's layout can be seen. */
static void print_summary(const struct sprite *sprite)
{
    const struct drawing *drawing = sprite_drawing(sprite, &(struct stage){0}, INT_MAX, INT_MAX);
    int facings = 0;
    for (int facing = 0; facing < FACING_COUNT; facing++)
        facings += drawing->frames[facing] != NULL;
    printf("%s: %dx%d, %d facing%s, %d frame%s\n", sprite->name, drawing->width, drawing->height,
           facings, text_plural(facings, "s"), drawing->frame_count,
           text_plural(drawing->frame_count, "s"));
}

static void print_ascii(const struct sprite *sprite)
{
    const struct drawing *drawing =
        sprite_drawing(sprite, &(struct stage){.ascii = true}, INT_MAX, INT_MAX);
    const struct image *image = drawing_image(drawing, FACING_DOWN, 0);
    for (int row = 0; row < image_rows(image); row++)
        printf("%.*s\n", image->width, &image->glyphs[row * image->width]);
    putchar('\n');
}

/* Goes on past a broken file, to name them all and list what is good. */
static enum status check(const struct pack_source *pack, bool with_drawings, struct error *error)
{
    struct art art = {0};
    struct preloader *preloader = preloader_new(&art, "", pack, error);
    if (!preloader)
        return STATUS_FAILED;
    bool ok = true;
    while (preloader_percent(preloader) < 100) {
        struct error problem;
        if (preloader_step(preloader, &problem))
            continue;
        if (!ok) /* the last one is printed by the caller */
            fprintf(stderr, "ttycade: %s\n", error->message);
        *error = problem;
        ok = false;
    }
    for (size_t i = 0; i < art.pack.count; i++) {
        const struct sprite *sprite = &art.pack.sprites[i];
        if (pack->only && art_names_match(pack->only, sprite->folder) &&
            !art_names_match(pack->only, sprite->name))
            printf("%s/", sprite->folder);
        print_summary(sprite);
        if (with_drawings)
            print_ascii(sprite);
    }
    if (art.pack.count > 0)
        printf("%zu sprite%s\n", art.pack.count, text_plural((int64_t)art.pack.count, "s"));
    preloader_free(preloader);
    art_free(&art);
    return ok ? STATUS_OK : STATUS_FAILED;
}

static enum status run_art(struct invocation *invocation, struct error *error)
{
    const char *verb = invocation->operands[0];
    bool is_show = text_is(verb, "show");
    if (!is_show && !text_is(verb, "check")) {
        error_set(error, "`ttycade art` takes check or show, not '%s'", verb);
        return STATUS_USAGE;
    }
    struct settings *settings = &invocation->settings;
    if (!settings_set(settings, NULL, "art", invocation->operands[1], error))
        return STATUS_USAGE;
    if (!settings->pack.path) {
        error_set(error, "the pack's path is empty");
        return STATUS_USAGE;
    }
    settings->pack.is_strict = !is_show || !isatty(STDOUT_FILENO);
    if (settings->pack.is_strict)
        return check(&settings->pack, is_show, error);
    struct host host = {{settings}, gallery_start(settings)};
    return live_run(invocation, &host, "", error);
}

const struct command ART_COMMAND = {
    .name = "art",
    .operands = "check|show PATH",
    .summary = "Validate or preview a sprite pack",
    .min_operands = 2,
    .max_operands = 2,
    .groups = GROUP_LOOK | GROUP_ART,
    .run = run_art,
};
