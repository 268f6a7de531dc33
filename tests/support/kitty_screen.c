/* The part of the kitty graphics protocol that we use, written from its specification. */
#include "kitty_screen.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "test.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/render/raster.h"

struct held_image {
    int width, height;
    uint8_t (*pixels)[4]; /* NULL if the id is free */
};

struct held_placement {
    int image, id;
    struct rect source;
    int x, y, z;
};

/* A command's values, by the letter of their key. */
struct command {
    int keys[128];
    const char *payload, *end;
};

static size_t size_of(const struct held_image *image)
{
    return (size_t)image->width * (size_t)image->height * 4;
}

static bool holds(const struct kitty_screen *screen, int id)
{
    return id > 0 && (size_t)id < screen->id_count && screen->images[id].pixels;
}

/* An `id` of 0 means all of the image's. Returns how many there were. */
static int remove_placements(struct kitty_screen *screen, int image, int id)
{
    int removed = 0;
    for (size_t i = screen->placement_count; i-- > 0;) {
        if (screen->placements[i].image == image && (id == 0 || screen->placements[i].id == id)) {
            screen->placements[i] = screen->placements[--screen->placement_count];
            removed++;
        }
    }
    return removed;
}

static void remove_image(struct kitty_screen *screen, int id)
{
    if (!holds(screen, id))
        return;
    remove_placements(screen, id, 0);
    screen->image_count--;
    screen->image_bytes -= size_of(&screen->images[id]);
    free(screen->images[id].pixels);
    screen->images[id].pixels = NULL;
}

static void finish_upload(struct kitty_screen *screen)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, screen->upload.bytes, screen->upload.size));
    png.format = PNG_FORMAT_RGBA;
    struct held_image image = {(int)png.width, (int)png.height};
    image.pixels = memory_new(size_of(&image), 1);
    assert_true(png_image_finish_read(&png, NULL, image.pixels, 0, NULL));

    size_t id = (size_t)screen->upload_id;
    screen->images = memory_reserve(screen->images, &screen->id_capacity, id + 1, sizeof image);
    while (screen->id_count <= id)
        screen->images[screen->id_count++] = (struct held_image){0};
    screen->images[id] = image;
    screen->image_count++;
    screen->image_bytes += size_of(&image);
    screen->upload_count++;
    screen->upload_id = 0;
    buffer_clear(&screen->upload);
}

static void upload(struct kitty_screen *screen, const struct command *command)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (!screen->upload_id) {
        assert_int_equal(command->keys['f'], 100);
        assert_true(command->keys['i'] > 0 && !holds(screen, command->keys['i']));
        screen->upload_id = command->keys['i'];
    }
    assert_int_equal(command->keys['q'], 2);
    assert_in_range(command->end - command->payload, 4, 4096);
    assert_int_equal((command->end - command->payload) % 4, 0);
    uint32_t bits = 0;
    int count = 0;
    for (const char *digit = command->payload; digit < command->end && *digit != '='; digit++) {
        bits = bits << 6 | (uint32_t)(strchr(DIGITS, *digit) - DIGITS);
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_add(&screen->upload, &(uint8_t){(uint8_t)(bits >> count)}, 1);
        }
    }
    if (!command->keys['m'])
        finish_upload(screen);
}

static void assert_inside(struct rect rect, int width, int height)
{
    struct rect inside = rect_intersect(rect, (struct rect){0, 0, width, height});
    assert_memory_equal(&rect, &inside, sizeof rect);
}

static void place(struct kitty_screen *screen, const int *keys)
{
    const struct display_mode *mode = &screen->mode;
    bool is_relative = mode->kitty.is_in_tmux;
    assert_true(holds(screen, keys['i']) && keys['p'] > 0 && keys['q'] == 2);
    assert_true(is_relative ? screen->origin && keys['P'] == screen->origin : keys['C'] == 1);
    int column = is_relative ? screen->origin_column + keys['H'] : screen->column;
    int row = is_relative ? screen->origin_row + keys['V'] : screen->row;
    assert_in_range(keys['X'], 0, mode->cell_width - 1);
    assert_in_range(keys['Y'], 0, mode->cell_height - 1);
    const struct held_image *image = &screen->images[keys['i']];
    struct rect source = {keys['x'], keys['y'], keys['w'] ? keys['w'] : image->width,
                          keys['h'] ? keys['h'] : image->height};
    int x = column * mode->cell_width + keys['X'];
    int y = row * mode->cell_height + keys['Y'];
    assert_inside(source, image->width, image->height);
    assert_inside((struct rect){x, y, source.width, source.height},
                  mode->columns * mode->cell_width, mode->rows * mode->cell_height);

    screen->replacement_count += remove_placements(screen, keys['i'], keys['p']);
    screen->placements = memory_reserve(screen->placements, &screen->placement_capacity,
                                        screen->placement_count + 1, sizeof *screen->placements);
    screen->placements[screen->placement_count++] =
        (struct held_placement){keys['i'], keys['p'], source, x, y, keys['z']};
}

/* The anchor shows where its placeholder is, and the origin is placed relative to it. */
static void place_invisible(struct kitty_screen *screen, const int *keys)
{
    assert_int_equal(keys['q'], 2);
    if (keys['U']) {
        screen->anchor = keys['i'];
        return;
    }
    assert_true(keys['P'] == screen->anchor && screen->anchor == screen->placeholder_id);
    screen->origin = keys['i'];
    screen->origin_column = screen->placeholder_column + keys['H'];
    screen->origin_row = screen->placeholder_row + keys['V'];
}

static void erase(struct kitty_screen *screen, const int *keys)
{
    if (keys['d'] == 'i') {
        assert_true(remove_placements(screen, keys['i'], keys['p']) > 0);
    } else if (keys['d'] == 'I') {
        assert_true(holds(screen, keys['i']) || keys['q'] == 2);
        screen->anchor = keys['i'] == screen->anchor ? 0 : screen->anchor;
        screen->origin = keys['i'] == screen->origin ? 0 : screen->origin;
        remove_image(screen, keys['i']);
    } else if (keys['d'] == 'A') {
        while (screen->placement_count > 0)
            remove_image(screen, screen->placements->image);
    } else {
        assert_int_equal(keys['d'], 'R');
        for (int id = keys['x']; id <= keys['y'] && (size_t)id < screen->id_count; id++)
            remove_image(screen, id);
    }
}

/* `text` follows ESC _ G. Returns what follows the command. */
static const char *read_command(struct kitty_screen *screen, const char *text)
{
    struct command command = {.keys['a'] = 't'};
    while (*text != ';' && *text != '\033') {
        assert_int_equal(text[1], '=');
        char *after;
        int number = (int)strtol(text + 2, &after, 10);
        command.keys[*text & 127] = after > text + 2 ? number : *after++;
        text = after + (*after == ',');
    }
    command.payload = text + (*text == ';');
    for (command.end = command.payload; *command.end && *command.end != '\033';)
        command.end++;
    assert_memory_equal(command.end, "\033\\", 2);

    assert_true(command.keys['a'] == 't' || !screen->upload_id);
    if (command.keys['a'] == 't')
        upload(screen, &command);
    else if (command.keys['a'] == 'p')
        place(screen, command.keys);
    else if (command.keys['a'] == 'T')
        place_invisible(screen, command.keys);
    else if (command.keys['a'] == 'd')
        erase(screen, command.keys);
    else
        fail_msg("unknown action %c", command.keys['a']);
    return command.end + 2;
}

/* `text` is its colour, which with its third accent gives the id. Returns what follows it. */
static const char *read_placeholder(struct kitty_screen *screen, const char *text)
{
    static const char START[] = "m\U0010eeee\u0305\u0305";
    static const char ACCENTS[] = "\u0305\u030d\u030e\u0310\u0312\u033d";
    char *end;
    int color = (int)strtol(text, &end, 10);
    assert_true(text_starts_with(end, START));
    end += strlen(START);
    const char *accent = strstr(ACCENTS, (char[]){end[0], end[1], '\0'});
    assert_non_null(accent);
    screen->placeholder_id = (int)(accent - ACCENTS) / 2 << 24 | color;
    screen->placeholder_column = screen->column;
    screen->placeholder_row = screen->row;
    return end + 2;
}

/* `text` follows ESC [. Returns what follows the sequence. */
static const char *read_control(struct kitty_screen *screen, const char *text)
{
    if (text_starts_with(text, "?2026"))
        return text + strlen("?2026h");
    if (text_starts_with(text, "38;5;"))
        return read_placeholder(screen, text + strlen("38;5;"));
    char *end;
    int first = (int)strtol(text, &end, 10);
    int second = *end == ';' ? (int)strtol(end + 1, &end, 10) : 0;
    if (*end == 'H') {
        screen->row = max_int(first, 1) - 1;
        screen->column = max_int(second, 1) - 1;
    } else if (*end == 'J') {
        screen->placement_count = 0;
    } else {
        assert_true(*end == 'm' || *end == '@');
    }
    return end + 1;
}

/* As tmux does, which also drops every command that is not wrapped. */
static void unwrap(const char *text, struct buffer *out)
{
    static const char START[] = "\033Ptmux;";
    bool is_wrapped = false;
    while (*text) {
        if (text_starts_with(text, is_wrapped ? "\033\\" : START)) {
            text += is_wrapped ? 2 : strlen(START);
            is_wrapped = !is_wrapped;
            continue;
        }
        if (*text == '\033')
            assert_int_equal(text[1], is_wrapped ? '\033' : '[');
        text += is_wrapped && *text == '\033';
        buffer_add(out, text++, 1);
    }
    assert_false(is_wrapped);
}

void kitty_screen_read(struct kitty_screen *screen, const struct buffer *bytes)
{
    struct buffer unwrapped = {0};
    if (screen->mode.kitty.is_in_tmux && bytes->size > 0) {
        unwrap(bytes->bytes, &unwrapped);
        bytes = &unwrapped;
    }
    for (const char *text = bytes->bytes; bytes->size > 0 && *text;) {
        assert_true(text[0] == '\033' && (text[1] == '[' || (text[1] == '_' && text[2] == 'G')));
        text = text[1] == '[' ? read_control(screen, text + 2) : read_command(screen, text + 3);
    }
    buffer_free(&unwrapped);
}

struct shown_pixel {
    bool is_covered;
    int z;
    rgb color;
};

static void compose(const struct kitty_screen *screen, const struct held_placement *placement,
                    struct shown_pixel *pixels, int width)
{
    const struct held_image *image = &screen->images[placement->image];
    struct rect source = placement->source;
    for (int y = 0; y < source.height; y++) {
        for (int x = 0; x < source.width; x++) {
            const uint8_t *from = image->pixels[(source.y + y) * image->width + source.x + x];
            struct shown_pixel *to = &pixels[(placement->y + y) * width + placement->x + x];
            if (from[3] == 0)
                continue;
            if (from[3] != 255 || (to->is_covered && to->z == placement->z))
                fail_msg("terminals may differ at %d,%d", placement->x + x, placement->y + y);
            *to = (struct shown_pixel){true, placement->z, rgb_of(from[0], from[1], from[2])};
        }
    }
}

static int compare_z(const void *a, const void *b)
{
    return ((const struct held_placement *)a)->z - ((const struct held_placement *)b)->z;
}

void assert_kitty_screen_shows(struct kitty_screen *screen, const struct scene *scene)
{
    const struct display_mode *mode = &screen->mode;
    int width = mode->columns * mode->cell_width;
    struct shown_pixel *pixels =
        memory_new((size_t)width * (size_t)(mode->rows * mode->cell_height), sizeof *pixels);
    if (screen->placement_count > 0)
        qsort(screen->placements, screen->placement_count, sizeof *screen->placements, compare_z);
    for (size_t i = 0; i < screen->placement_count; i++)
        compose(screen, &screen->placements[i], pixels, width);

    struct canvas canvas = {0};
    canvas_paint(&canvas, scene);

    /* A cell at a time, so that the rasteriser never has to round its colours. */
    struct picture cell = {0};
    for (int i = 0; i < mode->columns * mode->rows; i++) {
        struct rect at = {i % mode->columns, i / mode->columns, 1, 1};
        assert_true(raster_canvas(&canvas, at, mode->background, &cell));
        for (int j = 0; j < cell.width * cell.height; j++) {
            int x = at.x * cell.width + j % cell.width;
            int y = at.y * cell.height + j / cell.width;
            const struct shown_pixel *pixel = &pixels[y * width + x];
            if (!pixel->is_covered && screen->placement_count > 0 && screen->placements->z < 0 &&
                !mode->kitty.is_in_tmux)
                fail_msg("kitty 0.26 would leave trails at %d,%d", x, y);
            rgb shown = pixel->is_covered ? pixel->color : mode->background;
            if (shown != cell.palette[cell.pixels[j]])
                fail_msg("%d,%d is %06x, not %06x", x, y, shown, cell.palette[cell.pixels[j]]);
        }
    }
    picture_free(&cell);
    canvas_free(&canvas);
    free(pixels);
}

void kitty_screen_free(struct kitty_screen *screen)
{
    for (size_t id = 0; id < screen->id_count; id++)
        free(screen->images[id].pixels);
    free(screen->images);
    free(screen->placements);
    buffer_free(&screen->upload);
}
