/* The bytes of each command, sent straight to the terminal or passed through tmux.
 *
 * tmux knows nothing of images, but it does draw text. So there one cell holds a placeholder for
 * the anchor, an invisible image. The origin, another, is placed relative to that in the pane's
 * first cell, and all the rest relative to the origin. They follow the cell, and vanish with it. */
#include "kitty_commands.h"

#include "ttycade/core/memory.h"
#include "ttycade/render/kitty.h"

/* The protocol allows 4096 characters of base64 in one command. */
enum { CHUNK_SIZE = 4096 / 4 * 3 };

/* tmux drops a sequence of more than a megabyte. */
enum { LARGE_PASSTHROUGH_SIZE = 256 * 1024 };

/* tmux's menus and popups are text, which shows only over images whose z is negative. Going
 * under cells' backgrounds too would hide the picture in any pane that has a window-style. */
enum { TMUX_Z_OFFSET = -8 };

enum { FIRST_ORIGIN_ID = 100, IDS_A_PANE = 10000 };

/* An anchor's id is written as its placeholder's colour, and an accent for the highest byte. */
enum { FIRST_ANCHOR_COLOR = 16, ANCHOR_COLORS = 240 };
static const char *const ANCHOR_ACCENTS[] = {"\u030d", "\u030e", "\u0310", "\u0312", "\u033d"};

#define PLACEHOLDER "\U0010eeee\u0305\u0305" /* for an image's first row and column */
#define INVISIBLE_IMAGE "a=T,s=1,v=1,p=1,q=2;AAAAAA=="

static int pane_index(const struct kitty_dialect *dialect)
{
    return dialect->pane % (ANCHOR_COLORS * (int)COUNT_OF(ANCHOR_ACCENTS));
}

/* Every placement names it, so it is short. */
static int origin_id(const struct kitty_dialect *dialect)
{
    return FIRST_ORIGIN_ID + pane_index(dialect);
}

static int image_id(const struct kitty_dialect *dialect, int image)
{
    return dialect->is_in_tmux ? (pane_index(dialect) + 1) * IDS_A_PANE + image : image;
}

static int anchor_color(const struct kitty_dialect *dialect)
{
    return FIRST_ANCHOR_COLOR + pane_index(dialect) % ANCHOR_COLORS;
}

static int anchor_accent(const struct kitty_dialect *dialect)
{
    return pane_index(dialect) / ANCHOR_COLORS;
}

static int anchor_id(const struct kitty_dialect *dialect)
{
    return (anchor_accent(dialect) + 1) << 24 | anchor_color(dialect);
}

bool kitty_is_same_dialect(const struct kitty_dialect *a, const struct kitty_dialect *b)
{
    return a->deletes_before_moving == b->deletes_before_moving && a->is_in_tmux == b->is_in_tmux &&
           a->pane == b->pane && a->anchor_column == b->anchor_column &&
           a->anchor_row == b->anchor_row && a->unscrolled_row == b->unscrolled_row;
}

/* Within a passthrough each ESC is doubled. kitty scrolls and clips even a relative placement by
 * the row that the cursor was in, so that is moved. */
static void begin_command(struct kitty_commands *commands)
{
    const struct kitty_dialect *dialect = &commands->mode.kitty;
    if (dialect->is_in_tmux && !commands->is_passing_through) {
        commands->is_passing_through = true;
        commands->passing_from = commands->out->size;
        buffer_format(commands->out, "\033Ptmux;\033\033[?2026h\033\033[%dH",
                      dialect->unscrolled_row + 1);
    }
    buffer_add_text(commands->out, dialect->is_in_tmux ? "\033\033_G" : "\033_G");
}

static void end_command(struct kitty_commands *commands)
{
    buffer_add_text(commands->out, commands->is_passing_through ? "\033\033\\" : "\033\\");
}

PRINTF_LIKE(2) static void add_command(struct kitty_commands *commands, const char *format, ...)
{
    begin_command(commands);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(commands->out, format, arguments);
    va_end(arguments);
    end_command(commands);
}

static void end_passthrough(struct kitty_commands *commands)
{
    if (commands->is_passing_through)
        buffer_add_text(commands->out, "\033\033[?2026l\033\\");
    commands->is_passing_through = false;
}

/* From kitty 0.33, d=A spares hidden images. In tmux it would take other panes' too. */
static void delete_images(struct kitty_commands *commands)
{
    const struct kitty_dialect *dialect = &commands->mode.kitty;
    if (dialect->is_in_tmux) {
        add_command(commands, "a=d,d=I,i=%d,q=2", anchor_id(dialect));
        add_command(commands, "a=d,d=I,i=%d,q=2", origin_id(dialect));
        add_command(commands, "a=d,d=R,x=%d,y=%d,q=2", image_id(dialect, 0),
                    image_id(dialect, IDS_A_PANE - 1));
    } else {
        add_command(commands, "a=d,d=A,q=2");
        add_command(commands, "a=d,d=R,x=1,y=99999,q=2");
    }
}

void kitty_add_cleanup(const struct kitty_dialect *dialect, struct buffer *out)
{
    struct kitty_commands commands = {.mode.kitty = *dialect, .out = out};
    delete_images(&commands);
    end_passthrough(&commands);
}

/* tmux 3.7 leaves out the accents until it draws the row again, as inserting a blank makes it. */
static void add_placeholder(const struct kitty_dialect *dialect, struct buffer *out)
{
    buffer_format(out, "\033[%d;%dH\033[38;5;%dm" PLACEHOLDER "%s\033[m\033[@\033[H",
                  dialect->anchor_row + 1, dialect->anchor_column + 1, anchor_color(dialect),
                  ANCHOR_ACCENTS[anchor_accent(dialect)]);
}

static void add_anchor(struct kitty_commands *commands)
{
    const struct kitty_dialect *dialect = &commands->mode.kitty;
    add_command(commands, "i=%d,U=1,c=1,r=1," INVISIBLE_IMAGE, anchor_id(dialect));
    add_command(commands, "i=%d,P=%d,Q=1,H=%d,V=%d," INVISIBLE_IMAGE, origin_id(dialect),
                anchor_id(dialect), -dialect->anchor_column, -dialect->anchor_row);
}

void kitty_begin_frame(struct kitty_commands *commands, bool is_first, struct buffer *out)
{
    const struct kitty_dialect *dialect = &commands->mode.kitty;
    commands->out = out;
    if (!is_first)
        return;
    buffer_add_text(out, "\033[m\033[H\033[2J");
    commands->column = commands->row = 0;
    if (dialect->is_in_tmux)
        add_placeholder(dialect, out);
    delete_images(commands);
    if (dialect->is_in_tmux)
        add_anchor(commands);
    if (commands->is_over_text)
        end_passthrough(commands); /* the text is for tmux to draw */
}

void kitty_end_frame(struct kitty_commands *commands)
{
    end_passthrough(commands);
    commands->out = NULL;
}

/* An image stays within one passthrough, so that another pane's cannot come between its chunks. */
void kitty_send_image(struct kitty_commands *commands, int image, const struct buffer *png)
{
    struct buffer *out = commands->out;
    if (out->size - commands->passing_from > LARGE_PASSTHROUGH_SIZE)
        end_passthrough(commands);
    for (size_t at = 0; at < png->size; at += CHUNK_SIZE) {
        bool has_more = at + CHUNK_SIZE < png->size;
        begin_command(commands);
        if (at == 0)
            buffer_format(out, "a=t,f=100,i=%d,", image_id(&commands->mode.kitty, image));
        buffer_format(out, "q=2,m=%d;", has_more);
        buffer_add_base64(out, png->bytes + at, has_more ? CHUNK_SIZE : png->size - at);
        end_command(commands);
    }
}

void kitty_free_image(struct kitty_commands *commands, int image)
{
    add_command(commands, "a=d,d=I,i=%d", image_id(&commands->mode.kitty, image));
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
    if (!mode->kitty.is_in_tmux && (column != commands->column || row != commands->row))
        buffer_format(out, "\033[%d;%dH", row + 1, column + 1);
    commands->column = column;
    commands->row = row;

    begin_command(commands);
    buffer_format(out, "a=p,i=%d,p=%d", image_id(&commands->mode.kitty, image), id);
    add_key(out, 'X', placement->x % mode->cell_width);
    add_key(out, 'Y', placement->y % mode->cell_height);
    add_key(out, 'z',
            placement->z + (mode->kitty.is_in_tmux && !commands->is_over_text ? TMUX_Z_OFFSET : 0));
    if (placement->is_cropped) {
        add_key(out, 'x', placement->source.x);
        add_key(out, 'y', placement->source.y);
        add_key(out, 'w', placement->source.width);
        add_key(out, 'h', placement->source.height);
    }
    if (mode->kitty.is_in_tmux) {
        add_key(out, 'P', origin_id(&mode->kitty));
        add_key(out, 'H', column);
        add_key(out, 'V', row);
    } else {
        buffer_add_text(out, ",C=1"); /* leave the cursor where it is */
    }
    buffer_add_text(out, ",q=2"); /* do not reply */
    end_command(commands);
}

void kitty_delete_placement(struct kitty_commands *commands, int image, int id)
{
    add_command(commands, "a=d,d=i,i=%d,p=%d", image_id(&commands->mode.kitty, image), id);
}
