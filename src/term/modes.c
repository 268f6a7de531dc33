/* The sequences and settings that make the terminal ours, and their undoing. */
#include "terminal_parts.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"

const char MODES_ASK_ACK[] = "\033[5n";

/* The kitty keyboard flags are kept for each screen: push after entering, pop before leaving. */
static const char ENTER_SCREEN[] = "\033[?1049h";
static const char ENTER[] = "\033[?25l\033(B";
static const char ENTER_MODERN[] = "\033[>31u\033[?1004h";
static const char ENTER_PASTE[] = "\033[?2004h";
static const char POINTER_NONE[] = "\033[?1003l\033[?1000l\033[?1006l";

/* After a crash a frame may be half written, so first end whatever sequence or mode it was in.
 * The screen is cleared for terminals that have no alternate one. */
static const char END_SEQUENCE[] = "\033\\";
static const char LEAVE_MODERN[] = "\033[?2026l\033[<u\033[?1004l";
static const char LEAVE_PIXEL_POINTER[] = "\033[?1016l";
static const char LEAVE_PASTE[] = "\033[?2004l";
static const char LEAVE[] = "\033[m\033[4l\033[?7h\033[r\033[H\033[J\033[?25h";
static const char LEAVE_SCREEN[] = "\033[?1049l";

/* How long leaving waits. The first two grow with the round trip, to at most three times this. */
#define NEXT_ANSWER_US (2 * SECOND)
#define REST_OF_KEY_US (700 * MILLISECOND)
#define FIRST_ANSWER_US (2 * SECOND) /* from the first request */
#define UNSENT_WRITTEN_US (SECOND / 2)
#define UNDOING_WRITTEN_US SECOND
#define LONGEST_SWALLOW_US (10 * SECOND)

void modes_enter(struct modes *modes, struct buffer *out)
{
    if (!modes->is_entered) {
        tcgetattr(modes->tty, &modes->saved);
        modes->saved_flags = fcntl(modes->tty, F_GETFL);
    }
    fcntl(modes->tty, F_SETFL, modes->saved_flags | O_NONBLOCK);
    struct termios raw = modes->saved;
    cfmakeraw(&raw);
    tcsetattr(modes->tty, TCSANOW, &raw);

    /* If the modes may still be set, don't push the flags or save the cursor twice. */
    if (modes->is_entered && !modes->options.is_legacy)
        buffer_add_text(out, "\033[<u");
    if (modes->is_entered && !modes->options.is_one_way)
        buffer_add_text(out, LEAVE_SCREEN);
    modes->is_entered = true;
    if (!modes->options.is_one_way)
        buffer_add_text(out, ENTER_SCREEN);
    buffer_add_text(out, ENTER);
    if (!modes->options.is_legacy)
        buffer_add_text(out, ENTER_MODERN);
    if (!modes->options.is_legacy && !modes->options.skips_paste_mode)
        buffer_add_text(out, ENTER_PASTE);
}

void modes_set_pointer(struct modes *modes, enum pointer pointer, struct buffer *out)
{
    static const char *const SEQUENCES[] = {
        [POINTER_OFF] = POINTER_NONE,
        [POINTER_CLICKS] = "\033[?1003l\033[?1000h\033[?1006h",
        [POINTER_MOTION] = "\033[?1000h\033[?1003h\033[?1006h",
        [POINTER_PIXELS] = "\033[?1000h\033[?1003h\033[?1016h",
    };
    if (modes->has_used_pixel_pointer)
        buffer_add_text(out, LEAVE_PIXEL_POINTER);
    modes->has_used_pixel_pointer |= pointer == POINTER_PIXELS;
    if (!modes->options.is_legacy)
        buffer_add_text(out, SEQUENCES[pointer]);
}

void modes_notice_input(struct modes *modes, const char *bytes, size_t size)
{
    modes->heard_us = clock_now_us();
    if (pending_input_take(&modes->input, bytes, size))
        modes->key_heard_us = modes->heard_us;
}

/* False if the deadline passed or the terminal has gone. */
static bool await(const struct modes *modes, short what, int64_t deadline_us)
{
    struct pollfd tty = {.fd = modes->tty, .events = what};
    int ready;
    do {
        ready = wait_for_descriptors(&tty, 1, deadline_us);
    } while (ready < 0 && errno == EINTR);
    return ready > 0 && tty.revents == what;
}

static bool write_all(const struct modes *modes, const char *bytes, size_t size,
                      int64_t deadline_us)
{
    while (size > 0) {
        ssize_t written = write(modes->tty, bytes, size);
        if (written < 0 && (errno != EAGAIN || !await(modes, POLLOUT, deadline_us)))
            return false;
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return true;
}

static bool undo_modes(struct modes *modes, bool asks_ack, int64_t deadline_us)
{
    const struct terminal_options *options = &modes->options;
    const char *const parts[] = {
        options->is_legacy ? "" : END_SEQUENCE,
        modes->cleanup ? modes->cleanup : "", /* tmux 3.7 would drop it after mode 2026 */
        options->is_legacy ? "" : LEAVE_MODERN,
        options->is_legacy ? "" : POINTER_NONE,
        modes->has_used_pixel_pointer ? LEAVE_PIXEL_POINTER : "",
        options->is_legacy || options->skips_paste_mode ? "" : LEAVE_PASTE,
        LEAVE,
        options->is_one_way ? "" : LEAVE_SCREEN,
        asks_ack ? MODES_ASK_ACK : "",
    };
    char bytes[512];
    char *end = bytes;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        end = stpncpy(end, parts[i], (size_t)(bytes + sizeof bytes - end));
    modes->asked_count += asks_ack;
    return write_all(modes, bytes, (size_t)(end - bytes), deadline_us);
}

static int64_t scaled_us(const struct modes *modes, int64_t wait_us)
{
    return earlier(wait_us + 2 * modes->round_trip_us, 3 * wait_us);
}

/* Once the last acknowledgement is in, so is every reply and key release sent before the modes
 * were undone. A key that has come in part is waited for too. */
static void swallow_input(struct modes *modes, int64_t answers_by_us)
{
    int64_t start_us = clock_now_us();
    while (modes->heard_us < start_us + LONGEST_SWALLOW_US) {
        int64_t deadline_us = later(start_us, modes->heard_us) + modes->options.quiet_us;
        if (modes->input.ack_count < modes->asked_count)
            deadline_us = later(deadline_us, answers_by_us);
        if (pending_input_is_open(&modes->input))
            deadline_us =
                later(deadline_us, modes->key_heard_us + scaled_us(modes, REST_OF_KEY_US));
        char bytes[1024];
        ssize_t size =
            await(modes, POLLIN, deadline_us) ? read(modes->tty, bytes, sizeof bytes) : 0;
        if (size <= 0)
            return;
        int64_t ack_count = modes->input.ack_count;
        modes_notice_input(modes, bytes, (size_t)size);
        if (modes->input.ack_count > ack_count)
            answers_by_us = modes->heard_us + scaled_us(modes, NEXT_ANSWER_US);
    }
}

void modes_leave(struct modes *modes, const char *unsent, size_t size)
{
    if (!modes->is_entered)
        return;
    int64_t now_us = clock_now_us();
    int64_t answers_by_us = modes->input.ack_count ? now_us + scaled_us(modes, NEXT_ANSWER_US)
                                                   : modes->first_asked_us + FIRST_ANSWER_US;
    if (!write_all(modes, unsent, size, now_us + UNSENT_WRITTEN_US))
        tcflush(modes->tty, TCOFLUSH);
    if (undo_modes(modes, answers_by_us > now_us, now_us + UNDOING_WRITTEN_US))
        swallow_input(modes, answers_by_us);
    modes->asked_count = modes->input.ack_count;

    /* Not TCSAFLUSH, which would wait without limit for a stalled terminal to take our output. */
    tcflush(modes->tty, TCIFLUSH);
    tcsetattr(modes->tty, TCSANOW, &modes->saved);
    fcntl(modes->tty, F_SETFL, modes->saved_flags);
    modes->is_entered = false;
}
