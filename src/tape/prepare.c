/* The checks of a tape that need its files, or all of its steps. */
#include <libgen.h>
#include <stdlib.h>

#include "ttycade/art/pack_list.h"
#include "ttycade/core/folder.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"
#include "ttycade/media/caption.h"
#include "ttycade/media/png.h"
#include "ttycade/store/paths.h"
#include "ttycade/tape/tape.h"

enum { MAX_MEGAPIXELS = 20, MAX_SIDE = 65535 /* as in a GIF */, LEGIBLE_CELL_WIDTH = 5 };

/* Only a picture is refused for its caption. Text gets a warning. */
static void check_captions(struct tape *tape, const struct outputs *outputs)
{
    enum { PICTURES = (FORMATS_MOVING | FORMATS_STILL) & ~FORMATS_OF_CELLS };
    unsigned formats = outputs_formats(outputs);
    bool has_ascii = text_is(tape->graphics.text, "ascii");
    for (size_t i = 0; i < tape->count; i++)
        has_ascii |=
            tape->steps[i].kind == STEP_GRAPHICS && text_is(tape->steps[i].word.text, "ascii");

    for (size_t i = 0; i < tape->count; i++) {
        struct tape_word word = tape->steps[i].word;
        struct error error;
        if (tape->steps[i].kind != STEP_CAPTION)
            continue;
        if (formats & PICTURES && !caption_check(word.text, CAPTION_IN_PICTURE, &error))
            tape_fail(tape, word, "%s", error.message);
        else if (formats & FORMATS_OF_CELLS &&
                 !caption_check(word.text, has_ascii ? CAPTION_IN_ASCII : CAPTION_IN_TEXT, &error))
            tape_warn(tape, word, "%s", error.message);
    }
}

static void load_margin(struct tape *tape)
{
    struct dressing *dressing = &tape->style.dressing;
    struct error error;
    if (tape->margin_file.text &&
        !image_load_opaque_png(tape_find_input(tape, tape->margin_file), dressing->background,
                               &dressing->margin_image, &error))
        tape_warn(tape, tape->margin_file, "MarginFill is ignored: %s", error.message);
}

static bool check_size(struct tape *tape, struct rect window)
{
    struct picture_layout layout =
        dressing_layout(&tape->style.dressing, window.width, window.height);
    return ((int64_t)layout.width * layout.height <= MAX_MEGAPIXELS * INT64_C(1000000) &&
            max_int(layout.width, layout.height) <= MAX_SIDE) ||
           tape_fail(tape, tape->size_word,
                     "pictures of %dx%d are too large; the limit is %d million pixels, and %d a "
                     "side",
                     layout.width, layout.height, MAX_MEGAPIXELS, MAX_SIDE);
}

/* The clip's pictures hold the last window, and every other that is shown for some time. */
static void measure(struct tape *tape, struct clip_setup *setup)
{
    struct rect window = {0, 0, tape->columns, tape->rows};
    struct rect shown = {0};
    bool is_hidden = false;
    bool fits = check_size(tape, window);
    size_t clip_end = tape_clip_end(tape);
    for (size_t i = 0; i < tape->count; i++) {
        const struct tape_step *step = &tape->steps[i];
        struct rect resized = {0, 0, step->columns, step->rows};
        if (step->kind == STEP_RESIZE) {
            fits = fits && check_size(tape, resized);
            window = i < clip_end ? resized : window;
        }
        tape->style.dressing.has_captions |= step->kind == STEP_CAPTION && *step->word.text;
        tape->style.dressing.shows_keys |= step->shows_key;
        if (step->kind == STEP_HIDE || step->kind == STEP_SHOW)
            is_hidden = step->kind == STEP_HIDE;
        if (step->duration_us > 0 && !is_hidden)
            shown = rect_enclose(shown, window);
    }
    shown = rect_enclose(shown, window);
    setup->columns = shown.width;
    setup->rows = shown.height;
    struct picture_layout layout =
        dressing_layout(&tape->style.dressing, shown.width, shown.height);
    if (fits && check_size(tape, shown) && layout.game.width < LEGIBLE_CELL_WIDTH * shown.width)
        tape_warn(tape, tape->size_word,
                  "the text of %dx%d cells cannot be read at this size; raise Width and Height",
                  shown.width, shown.height);
}

static bool try_output(struct tape *tape, struct tape_word name, const struct tape_step *screenshot,
                       struct outputs *outputs, struct error *error)
{
    enum { OPTIONAL_FORMATS = FORMATS_OF_FFMPEG | 1 << FORMAT_FRAMES };
    enum format format;
    if (!format_of(name.text, &format, error))
        return false;
    if (screenshot && !format_is_in(format, FORMATS_STILL))
        return error_set(error, "a screenshot is one frame; make it a .png, .six, .txt or .ans");
    if (format_is_in(format, OPTIONAL_FORMATS) && !format_is_available(format, error)) {
        tape_warn(tape, name, "%s is ignored: %s", name.text, error->message);
        return true;
    }
    char *path = path_expand(name.text);
    bool ok = outputs_add(outputs, path, screenshot, error);
    free(path);
    return ok;
}

static void open_output(struct tape *tape, struct tape_word name,
                        const struct tape_step *screenshot, struct outputs *outputs)
{
    struct error error;
    if (!try_output(tape, name, screenshot, outputs, &error))
        tape_fail(tape, name, "%s", error.message);
}

static bool protect_pack_file(const struct outputs *outputs, const struct pack_file *file,
                              struct error *error)
{
    enum { READ_AS_ART = FORMATS_STILL | 1 << FORMAT_FRAMES };
    if (file->format != PACK_SPRITE_COLLAB)
        return outputs_refuse_overwrite(outputs, READ_AS_ART, file->path, error);

    /* That file only lists the pictures beside it. */
    char *path = memory_copy_text(file->path);
    struct folder_list pictures = folder_find(dirname(path), "*-Anim.png");
    bool ok = true;
    for (size_t i = 0; ok && i < pictures.count; i++)
        ok = outputs_refuse_overwrite(outputs, READ_AS_ART, pictures.paths[i], error);
    folder_list_free(&pictures);
    free(path);
    return ok;
}

static void protect_inputs(struct tape *tape, const char *pack, const struct outputs *outputs)
{
    struct error error;
    struct pack_list art = {0};
    if (pack) {
        tape_add_input(tape, pack);
        pack_list_read(&art, pack, &error); /* loading the art reports a failure */
    }
    bool ok = true;
    for (size_t i = 0; ok && i < tape->inputs.count; i++)
        ok = outputs_refuse_overwrite(outputs, ~0U, tape->inputs.list[i].text, &error);
    for (size_t i = 0; ok && i < art.count; i++)
        ok = protect_pack_file(outputs, &art.files[i], &error);
    if (!ok)
        tape_fail(tape, (struct tape_word){0}, "%s", error.message);
    pack_list_free(&art);
}

struct clip_setup tape_prepare(struct tape *tape, const char *pack, bool has_pixels,
                               struct outputs *outputs)
{
    struct clip_setup setup = {&tape->style, outputs, .has_pixels = has_pixels};
    load_margin(tape);
    measure(tape, &setup);
    for (size_t i = 0; i < tape->outputs.count; i++)
        open_output(tape, tape->outputs.list[i], NULL, outputs);
    for (size_t i = 0; i < tape->count; i++) {
        if (tape->steps[i].kind == STEP_SCREENSHOT)
            open_output(tape, tape->steps[i].word, &tape->steps[i], outputs);
    }
    check_captions(tape, outputs);
    protect_inputs(tape, pack, outputs);
    if (outputs->count == 0 && !tape->failed)
        tape_fail(tape, (struct tape_word){0},
                  "nothing to make; add a line such as Output demo.gif, or give -o FILE");
    return setup;
}
