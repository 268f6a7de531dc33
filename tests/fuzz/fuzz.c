/* Inputs, checks, a scratch folder and drawing for the fuzz targets. */
#include "fuzz.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/render/canvas.h"

static char scratch[] = "/tmp/ttycade-fuzz-XXXXXX";
static int origin = -1;

int LLVMFuzzerInitialize(UNUSED int *count, UNUSED char ***arguments)
{
    text_use_utf8();
    return 0;
}

void fuzz_fail(const char *file, int line, const char *claim)
{
    fprintf(stderr, "%s:%d: ERROR: not so: %s\n", file, line, claim);
    abort();
}

char *fuzz_text(const uint8_t *bytes, size_t size)
{
    char *text = strndup((const char *)bytes, size);
    REQUIRE(text);
    return text;
}

char *fuzz_split(char *text)
{
    char *rest = text + strcspn(text, "\f");
    if (*rest)
        *rest++ = '\0';
    return rest;
}

/* Judged without text_next(), which is among the things being tested. */
void require_printable(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        wchar_t code;
        size_t length = mbrtowc(&code, text, left, &(mbstate_t){0});
        REQUIRE(length <= left);
        REQUIRE((code >= ' ' && code <= '~') || (code >= 0xa0 && code <= 0x10ffff));
        text += length;
        left -= length;
    }
}

void require_message(const struct error *error, const char *path)
{
    require_printable(error->message);
    REQUIRE(strncmp(error->message, path, strlen(path)) == 0);
    REQUIRE(strlen(error->message) > strlen(path));
}

static int remove_entry(const char *path, UNUSED const struct stat *status, UNUSED int kind,
                        UNUSED struct FTW *walk)
{
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

void scratch_enter(void)
{
    if (origin < 0) {
        origin = open(".", O_RDONLY);
        REQUIRE(origin >= 0 && mkdtemp(scratch));
        atexit(remove_scratch);
    }
    REQUIRE(chdir(scratch) == 0);
}

void scratch_leave(void)
{
    REQUIRE(fchdir(origin) == 0);
}

/* A new file each time: file_write() waits for the disk, and so may emptying an old one. */
void scratch_write(const char *name, const char *text)
{
    remove(name);
    FILE *stream = fopen(name, "w");
    REQUIRE(stream && fputs(text, stream) >= 0 && fclose(stream) == 0);
}

struct game_window some_window(const struct art *art, const struct stage *stage)
{
    static const char KEY_NAMES[32][KEY_NAME_SIZE] = {"Left", "Right", "Down", "Space", "Enter"};
    return (struct game_window){art, stage, .key_names = KEY_NAMES, .help_key = "?",
                                .quit_key = "q"};
}

struct sheet own_sheet(void)
{
    static struct art art;
    struct error error;
    if (art.own.count == 0)
        REQUIRE(art_load(&art, NULL, &(struct pack_source){0}, &error));
    return art.own;
}

struct stage some_stage(const struct game *game, uint64_t choice)
{
    const struct stage stages[] = {
        stage_of_cells(80, 24),
        stage_of_cells(game->min_columns, game->min_rows),
        stage_of_pixels(game->min_columns, game->min_rows, 6, 13),
    };
    struct stage stage = stages[choice % COUNT_OF(stages)];
    stage.ascii = stage.width == stage.columns && choice % 2 == 1;
    return stage;
}

void view_match(const struct match *match, const struct art *art, const struct stage *stage)
{
    struct game_window window = some_window(art, stage);
    struct scene scene = {0};
    struct canvas canvas = {0};
    scene_begin(&scene, stage);
    match->game->draw(match->state, &window, &scene);
    canvas_paint(&canvas, &scene);
    canvas_free(&canvas);
    scene_free(&scene);
}

static void require_frame(const struct image *image, const struct drawing *drawing)
{
    REQUIRE(image->width == drawing->width && image->height == drawing->height);
    REQUIRE((image->glyphs != NULL) == drawing->ascii);
    for (int i = 0; i < image->width * image_rows(image); i++) {
        REQUIRE(image->colors[i] == RGB_NONE || image->colors[i] <= 0xffffff);
        REQUIRE(!image->glyphs || (image->glyphs[i] >= ' ' && image->glyphs[i] <= '~'));
    }
}

void require_complete(const struct sprite *sprite)
{
    require_printable(sprite->name);
    REQUIRE(sprite_drawing(sprite, &(struct stage){.ascii = false}, 0, 0));
    REQUIRE(sprite_drawing(sprite, &(struct stage){.ascii = true}, 0, 0));
    for (int i = 0; i < sprite->drawing_count; i++) {
        const struct drawing *drawing = &sprite->drawings[i];
        REQUIRE(drawing->width > 0 && drawing->height > 0 && drawing->frame_count > 0);
        for (int facing = 0; facing < FACING_COUNT; facing++)
            for (int frame = 0; drawing->frames[facing] && frame < drawing->frame_count; frame++)
                require_frame(&drawing->frames[facing][frame], drawing);
    }
}
