/* The sequences and settings that make the terminal ours, and their undoing. */
#include "modes.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/clock.h"

const char MODES_ASK_ACK[] = "\033[5n";
static const char ACK[] = "\033[0n";

/* The kitty keyboard flags are kept for each screen: push after entering, pop before leaving. */
static const char ENTER_SCREEN[] = "\033[?1049h";
static const char ENTER[] = "\033[?25l\033(B";
static const char ENTER_MODERN[] = "\033[>31u\033[?1004h";
static const char ENTER_PASTE[] = "\033[?2004h";
static const char POINTER_NONE[] = "\033[?1003l\033[?1000l\033[?1006l";

/* After a crash a frame may be half written, so first end whatever sequence or mode it was in.
 * The screen is cleared for terminals that have no alternate one. */
static const char LEAVE_MODERN[] = "\033\\\033[?2026l\033[<u\033[?1004l";
static const char LEAVE_PASTE[] = "\033[?2004l";
static const char LEAVE[] = "\033[m\033[4l\033[?7h\033[r\033[H\033[J\033[?25h";
static const char LEAVE_SCREEN[] = "\033[?1049l";

#define PATIENCE_US (2 * SECOND)
#define FIRST_ANSWER_US (700 * MILLISECOND)
#define UNSENT_WRITTEN_US (SECOND / 2)
#define FAREWELL_WRITTEN_US SECOND
#define LONGEST_SWALLOW_US (10 * SECOND)

void modes_enter(struct modes *modes, struct buffer *out)
{
    if (!modes->is_entered)
        tcgetattr(modes->tty, &modes->saved);
    struct termios raw = modes->saved;
    cfmakeraw(&raw);
    tcsetattr(modes->tty, TCSANOW, &raw);

    /* Still entered means that we were stopped without warning: don't push the flags twice. */
    if (modes->is_entered && !modes->options.is_legacy)
        buffer_add_text(out, "\033[<u");
    modes->is_entered = true;
    if (!modes->options.is_one_way)
        buffer_add_text(out, ENTER_SCREEN);
    buffer_add_text(out, ENTER);
    if (!modes->options.is_legacy)
        buffer_add_text(out, ENTER_MODERN);
    if (!modes->options.is_legacy && !modes->options.keeps_paste)
        buffer_add_text(out, ENTER_PASTE);
}

void modes_set_pointer(const struct modes *modes, enum pointer pointer, struct buffer *out)
{
    static const char *const SEQUENCES[] = {
        [POINTER_OFF] = POINTER_NONE,
        [POINTER_CLICKS] = "\033[?1003l\033[?1000h\033[?1006h",
        [POINTER_MOTION] = "\033[?1000h\033[?1003h\033[?1006h",
    };
    if (!modes->options.is_legacy)
        buffer_add_text(out, SEQUENCES[pointer]);
}

void modes_notice_input(struct modes *modes, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        modes->matched = bytes[i] == ACK[modes->matched] ? modes->matched + 1 : bytes[i] == ACK[0];
        if (ACK[modes->matched] == '\0') {
            modes->answered++;
            modes->matched = 0;
        }
    }
}

/* False if the deadline passed or the terminal has gone. */
static bool await(const struct modes *modes, short what, int64_t deadline_us)
{
    struct pollfd tty = {.fd = modes->tty, .events = what};
    int ready;
    do {
        ready = poll(&tty, 1, clock_timeout_ms(deadline_us));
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

static bool write_farewell(struct modes *modes, bool asks_ack, int64_t deadline_us)
{
    char farewell[256];
    char *end = farewell;
    if (!modes->options.is_legacy)
        end = stpcpy(stpcpy(end, LEAVE_MODERN), POINTER_NONE);
    if (!modes->options.is_legacy && !modes->options.keeps_paste)
        end = stpcpy(end, LEAVE_PASTE);
    end = stpcpy(stpcpy(end, LEAVE), modes->options.is_one_way ? "" : LEAVE_SCREEN);
    end = stpcpy(end, asks_ack ? MODES_ASK_ACK : "");
    modes->asked += asks_ack;
    return write_all(modes, farewell, (size_t)(end - farewell), deadline_us);
}

/* Once the last acknowledgement is in, so is every reply and key release sent before the modes
 * were undone. */
static void swallow_input(struct modes *modes, int64_t answers_by_us)
{
    int64_t heard_us = clock_now_us();
    int64_t give_up_us = heard_us + LONGEST_SWALLOW_US;
    while (heard_us < give_up_us) {
        int64_t deadline_us = heard_us + modes->options.quiet_us;
        if (modes->answered < modes->asked)
            deadline_us = later(deadline_us, answers_by_us);
        char bytes[1024];
        ssize_t size =
            await(modes, POLLIN, deadline_us) ? read(modes->tty, bytes, sizeof bytes) : 0;
        if (size <= 0)
            return;
        int64_t answered = modes->answered;
        modes_notice_input(modes, bytes, (size_t)size);
        heard_us = clock_now_us();
        if (modes->answered > answered)
            answers_by_us = heard_us + PATIENCE_US;
    }
}

void modes_leave(struct modes *modes, const char *unsent, size_t size)
{
    if (!modes->is_entered)
        return;
    int64_t now_us = clock_now_us();
    int64_t answers_by_us =
        modes->answered ? now_us + PATIENCE_US : modes->first_asked_us + FIRST_ANSWER_US;
    if (!write_all(modes, unsent, size, now_us + UNSENT_WRITTEN_US))
        tcflush(modes->tty, TCOFLUSH);
    if (write_farewell(modes, answers_by_us > now_us, now_us + FAREWELL_WRITTEN_US))
        swallow_input(modes, answers_by_us);
    modes->asked = modes->answered;

    /* Not TCSAFLUSH, which would wait without limit for a stalled terminal to take our output. */
    tcflush(modes->tty, TCIFLUSH);
    tcsetattr(modes->tty, TCSANOW, &modes->saved);
    modes->is_entered = false;
}
