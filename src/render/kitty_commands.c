/* The bytes of each command. */
#include "kitty_commands.h"

#include <nettle/base64.h>

#include "ttycade/render/kitty.h"

/* The protocol allows 4096 characters of base64 in one command. */
enum { CHUNK_SIZE = 4096 / 4 * 3 };

void kitty_begin_frame(struct kitty_commands *commands, bool is_first, struct buffer *out)
{
    commands->out = out;
    if (is_first) {
        buffer_add_text(out, KITTY_DELETE_IMAGES "\033[m\033[H\033[2J");
        commands->column = commands->row = 0;
    }
}

void kitty_end_frame(struct kitty_commands *commands)
{
    commands->out = NULL;
}

void kitty_send_image(struct kitty_commands *commands, int image, const struct buffer *png)
{
    struct buffer *out = commands->out;
    for (size_t at = 0; at < png->size; at += CHUNK_SIZE) {
        bool has_more = at + CHUNK_SIZE < png->size;
        buffer_add_text(out, "\033_G");
        if (at == 0)
            buffer_format(out, "a=t,f=100,i=%d,", image);
        buffer_format(out, "q=2,m=%d;", has_more);
        size_t size = has_more ? CHUNK_SIZE : png->size - at;
        char digits[BASE64_ENCODE_RAW_LENGTH(CHUNK_SIZE)];
        base64_encode_raw(digits, size, (const uint8_t *)png->bytes + at);
        buffer_add(out, digits, BASE64_ENCODE_RAW_LENGTH(size));
        buffer_add_text(out, "\033\\");
    }
}

void kitty_free_image(struct kitty_commands *commands, int image)
{
    buffer_format(commands->out, "\033_Ga=d,d=I,i=%d\033\\", image);
}

/* Every key defaults to 0. */
static void add_key(struct buffer *out, char key, int value)
{
    if (value != 0)
        buffer_format(out, ",%c=%d", key, value);
}

void kitty_place(struct kitty_commands *commands, int image, int id,
                 const struct kitty_placement *placement, bool is_move)
{
    const struct display_mode *mode = &commands->mode;
    struct buffer *out = commands->out;
    if (is_move && mode->kitty.deletes_before_moving)
        kitty_delete_placement(commands, image, id);
    int column = placement->x / mode->cell_width;
    int row = placement->y / mode->cell_height;
    if (column != commands->column || row != commands->row)
        buffer_format(out, "\033[%d;%dH", row + 1, column + 1);
    commands->column = column;
    commands->row = row;

    buffer_format(out, "\033_Ga=p,i=%d,p=%d", image, id);
    add_key(out, 'X', placement->x % mode->cell_width);
    add_key(out, 'Y', placement->y % mode->cell_height);
    add_key(out, 'z', placement->z);
    if (placement->is_cropped) {
        add_key(out, 'x', placement->source.x);
        add_key(out, 'y', placement->source.y);
        add_key(out, 'w', placement->source.width);
        add_key(out, 'h', placement->source.height);
    }
    buffer_add_text(out, ",C=1,q=2\033\\"); /* leave the cursor where it is, and do not reply */
}

void kitty_delete_placement(struct kitty_commands *commands, int image, int id)
{
    buffer_format(commands->out, "\033_Ga=d,d=i,i=%d,p=%d\033\\", image, id);
}
