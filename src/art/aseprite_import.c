/* Making a sprite of an Aseprite export. Its tags, such as "walk_left", give moves and facings. */
#include "aseprite.h"

#include <string.h>

#include "make_sizes.h"
#include "picture_file.h"
#include "ttycade/core/memory.h"

enum { IDLE, WALK };

/* The rain's animations, and the words for each, the better first. */
static const struct {
    const char *name, *words[3];
    bool once;
} MOVES[] = {
    [IDLE] = {"idle", {"idle", "stand"}},
    [WALK] = {"walk", {"walk", "run", "move"}},
    {"fall", {"fall"}},
    {"land", {"land"}, .once = true},
    {"greet", {"greet", "wave"}},
    {"doze", {"doze", "sleep"}},
};

/* The frames of one move are `count` of the drawing's, from `first`. */
struct move {
    const struct aseprite_tag *tags[FACING_COUNT]; /* NULL for a facing that it lacks */
    const struct aseprite_tag *timing;             /* one of those; NULL if there is no such move */
    int first, count;
};

static bool says(const struct aseprite_tag *tag, const char *word)
{
    return word && strcasestr(tag->name, word);
}

static enum facing facing_of(const struct aseprite_tag *tag)
{
    bool is_up = says(tag, "up") || says(tag, "back") || says(tag, "north");
    bool is_down = says(tag, "down") || says(tag, "front") || says(tag, "south");
    enum facing rightward = is_up ? FACING_UP_RIGHT : is_down ? FACING_DOWN_RIGHT : FACING_RIGHT;
    if (says(tag, "left") || says(tag, "west"))
        return FACING_COUNT - rightward;
    if (says(tag, "right") || says(tag, "east") || says(tag, "side"))
        return rightward;
    return is_up ? FACING_UP : FACING_DOWN;
}

static void take_tag(struct move *move, const struct aseprite_tag *tag)
{
    if (!move->tags[facing_of(tag)])
        move->tags[facing_of(tag)] = tag;
    if (!move->timing)
        move->timing = tag;
}

/* With no tag for idling, it walks on the spot. Failing that it plays the first tag, with any that
 * face other ways, or else `whole`. */
static void find_moves(const struct aseprite *export, const struct aseprite_tag *whole,
                       struct move *moves)
{
    for (size_t i = 0; i < COUNT_OF(MOVES); i++)
        for (size_t word = 0; word < COUNT_OF(MOVES[i].words) && !moves[i].timing; word++)
            for (int tag = 0; tag < export->tag_count; tag++)
                if (says(&export->tags[tag], MOVES[i].words[word]))
                    take_tag(&moves[i], &export->tags[tag]);
    if (!moves[IDLE].timing)
        moves[IDLE] = moves[WALK];
    bool has_idle = moves[IDLE].timing != NULL;
    for (int tag = 0; !has_idle && tag < export->tag_count; tag++)
        take_tag(&moves[IDLE], &export->tags[tag]);
    if (!moves[IDLE].timing)
        take_tag(&moves[IDLE], whole);
}

/* Gives each move its frames, leaving out any that there is no room for. Returns their number. */
static int allot_frames(struct move *moves)
{
    int total = 0;
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        struct move *move = &moves[i];
        if (i == WALK && move->timing == moves[IDLE].timing) {
            *move = moves[IDLE];
        } else if (move->timing && total + move->timing->count <= SPRITE_MAX_FRAMES) {
            move->first = total;
            total += move->count = move->timing->count;
        }
    }
    return total;
}

/* A facing that a move lacks is its twin mirrored, or else as the move was first drawn. */
static struct image cut_frame(const struct aseprite *export, const struct image *picture,
                              struct rect all, const struct move *move, int facing, int step)
{
    const struct aseprite_tag *twin = move->tags[(FACING_COUNT - facing) % FACING_COUNT];
    const struct aseprite_tag *tag = move->tags[facing] ? move->tags[facing] : twin;
    bool mirrors = tag && !move->tags[facing];
    tag = tag ? tag : move->timing;
    const struct aseprite_frame *frame =
        &export->frames[tag->first + step * tag->count / move->count];
    struct image image = image_of_pixels(all.width, all.height);
    for (int y = 0; y < frame->source.height; y++) {
        for (int x = 0; x < frame->source.width; x++) {
            int across = frame->x - all.x + x;
            image.colors[(frame->y - all.y + y) * all.width +
                         (mirrors ? all.width - 1 - across : across)] =
                image_pixel(picture, frame->source.x + x, frame->source.y + y);
        }
    }
    return image;
}

static void add_move(struct sprite *sprite, const struct aseprite *export, const struct move *move,
                     size_t index)
{
    const struct aseprite_tag *tag = move->timing;
    struct animation *animation = sprite_add_animation(sprite, MOVES[index].name);
    int there_and_back = max_int(1, 2 * move->count - 2);
    animation->once = MOVES[index].once;
    animation->step_count =
        tag->bounces && there_and_back <= SPRITE_MAX_FRAMES ? there_and_back : move->count;
    for (int i = 0; i < animation->step_count; i++) {
        int step = i < move->count ? i : there_and_back - i;
        step = tag->is_reversed ? move->count - 1 - step : step;
        animation->steps[i].frame = (uint16_t)(move->first + step);
        animation->steps[i].duration_ms = (uint16_t) export->frames[tag->first + step].duration_ms;
    }
}

/* The rectangle around every frame, as they are placed. */
static bool enclose_frames(const struct aseprite *export, const struct image *picture,
                           struct rect *all, struct error *error)
{
    for (int i = 0; i < export->frame_count; i++) {
        const struct aseprite_frame *frame = &export->frames[i];
        struct rect source = frame->source;
        if (source.x + source.width > picture->width || source.y + source.height > picture->height)
            return error_set(error,
                             "frame %d is outside the %dx%d picture; export it again, or "
                             "give --cell WxH",
                             i, picture->width, picture->height);
        *all = rect_enclose(*all, (struct rect){frame->x, frame->y, source.width, source.height});
    }
    return !rect_is_empty(*all) || error_set(error, "nothing is drawn in it");
}

static bool cut_moves(const struct aseprite *export, const struct image *picture,
                      struct move *moves, struct drawing *drawing, struct error *error)
{
    struct rect all = {0};
    if (!enclose_frames(export, picture, &all, error))
        return false;
    *drawing = (struct drawing){false, all.width, all.height, allot_frames(moves)};
    if (moves[IDLE].count == 0)
        return error_set(error, "%d frames are too many; the limit is %d, so tag fewer as idle",
                         moves[IDLE].timing->count, SPRITE_MAX_FRAMES);
    int64_t pixels = 0;
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        if (!moves[IDLE].tags[facing] && !moves[WALK].tags[facing])
            continue;
        pixels += (int64_t)all.width * all.height * drawing->frame_count;
        if (pixels > IMAGE_MAX_MEGAPIXELS << 20)
            return error_set(error, "too large at %dx%d; the limit is %d megapixels in all frames",
                             all.width, all.height, IMAGE_MAX_MEGAPIXELS);
        struct image *frames = memory_new((size_t)drawing->frame_count, sizeof *frames);
        drawing->frames[facing] = frames;
        for (const struct move *move = moves; move < moves + COUNT_OF(MOVES); move++)
            for (int step = 0; step < move->count && !frames[move->first + step].colors; step++)
                frames[move->first + step] = cut_frame(export, picture, all, move, facing, step);
    }
    drawing_mirror_facings(drawing);
    return true;
}

struct sprite *aseprite_import(struct sheet *sheet, const char *name, const struct aseprite *export,
                               const struct image *picture, const char *path, struct error *error)
{
    const struct aseprite_tag whole = {.count = export->frame_count};
    struct move moves[COUNT_OF(MOVES)] = {0};
    find_moves(export, &whole, moves);
    struct drawing drawing = {0};
    bool ok = cut_moves(export, picture, moves, &drawing, error);
    struct sprite *sprite = ok ? make_sizes_import(sheet, name, &drawing) : NULL;
    drawing_free(&drawing);
    if (!sprite)
        error_set(error, "%s: %s", path, ok ? "nothing is drawn in it" : error->message);
    for (size_t i = 0; sprite && i < COUNT_OF(MOVES); i++)
        if (moves[i].count > 0)
            add_move(sprite, export, &moves[i], i);
    return sprite;
}
