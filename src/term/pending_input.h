/* Follows the terminal's input just closely enough to leave none of it for the shell: it counts
 * acknowledgements, and notices a key that has come only in part. It is safe in a signal handler,
 * which the real parser is not. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A zeroed struct has seen nothing. */
struct pending_input {
    int64_t ack_count;

    /* Private. */
    enum { TRACKED_NOTHING, TRACKED_ESCAPE, TRACKED_CONTROL, TRACKED_STRING } sequence;
    int ack_matched;     /* bytes of the next acknowledgement */
    int missing_bytes;   /* of a UTF-8 character */
    bool is_interrupted; /* by a reply, which a multiplexer may put in the middle of a key */
};

/* False if the bytes were nothing but acknowledgements. */
bool pending_input_take(struct pending_input *tracker, const char *bytes, size_t size);

/* Whether the rest of a key or a reply may be on its way. */
bool pending_input_is_open(const struct pending_input *tracker);
