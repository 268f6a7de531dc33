/* The state of reading a text sheet, shared by its keywords and its rows of frames. */
#pragma once

#include "ttycade/art/sheet.h"
#include "ttycade/core/buffer.h"
#include "ttycade/core/text.h"

struct sheet_reader {
    struct sheet *sheet;
    struct lines lines;
    const char *path;
    struct error *error;
    const char *lazy_text; /* if set, frames are only counted, and decoded from this on first use */
    const char *unread; /* of a built-in sheet, which is read through `line` instead of `lines` */
    struct buffer line;

    rgb palette[128]; /* by key; RGB_NONE where undefined */
    struct sprite *sprite;
    int sprite_line;
    struct drawing *drawing;
    rgb ink; /* of an ASCII drawing */

    /* The frames read so far for the facing in hand, and where the latest block of them starts. */
    enum facing facing;
    struct image frames[SPRITE_MAX_FRAMES];
    int frame_count, block_start;
    int row; /* within the block */
    bool painting;
};

#define sheet_fail(reader, ...)                                                                    \
    error_at((reader)->error, (reader)->path, (reader)->lines.number, __VA_ARGS__)

bool sheet_color_of(struct sheet_reader *reader, char key, rgb *color);

/* Takes a line that starts with a bar. */
bool sheet_read_row(struct sheet_reader *reader, const char *line);

/* Fails if the block in hand is short of rows. */
bool sheet_end_block(struct sheet_reader *reader);

/* Moves the frames in hand, if there are any, into the drawing. */
bool sheet_end_facing(struct sheet_reader *reader);
