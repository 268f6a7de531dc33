/* Setting the terminal's clipboard with OSC 52, through any multiplexer. */
#include "ttycade/term/channel.h"

#include <string.h>

/* screen passes on what is inside a DCS, but only a few hundred bytes at a time. */
static void send_through_screen(struct terminal *terminal, const struct buffer *request)
{
    enum { PIECE_SIZE = 76 };
    struct buffer wrapped = {0};
    for (size_t at = 0; at < request->size; at += PIECE_SIZE)
        buffer_format(&wrapped, "\033P%.*s\033\\", PIECE_SIZE, request->bytes + at);
    terminal_send(terminal, wrapped.bytes, wrapped.size);
    buffer_free(&wrapped);
}

bool channel_copy(struct channel *channel, const char *text)
{
    if (channel->probe.is_legacy)
        return false;

    /* By default tmux ignores a program's OSC 52, but sends one for a buffer of its own. */
    if (channel->tmux) {
        tmux_copy(channel->tmux, text);
        return true;
    }
    struct buffer request = {0};
    buffer_add_text(&request, "\033]52;c;");
    buffer_add_base64(&request, text, strlen(text));
    buffer_add_text(&request, "\a");
    if (probe_is(&channel->probe, "screen"))
        send_through_screen(channel->terminal, &request);
    else
        terminal_send(channel->terminal, request.bytes, request.size);
    buffer_free(&request);
    return true;
}
