/* A small state machine over input bytes. */
#include "terminal_parts.h"

enum { ESC = 0x1b };

static const char ACK[] = "\033[0n";

static void count_ack(struct pending_input *tracker, char byte)
{
    tracker->ack_matched =
        byte == ACK[tracker->ack_matched] ? tracker->ack_matched + 1 : byte == ESC;
    if (ACK[tracker->ack_matched] == '\0') {
        tracker->ack_count++;
        tracker->ack_matched = 0;
    }
}

static void take_plain_byte(struct pending_input *tracker, unsigned char byte)
{
    bool continues = (byte & 0xc0) == 0x80 && tracker->missing_bytes > 0;
    tracker->missing_bytes =
        continues ? tracker->missing_bytes - 1 : (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
    tracker->is_interrupted = false;
}

static void take_byte(struct pending_input *tracker, unsigned char byte)
{
    if (byte == ESC) {
        tracker->is_interrupted |=
            tracker->sequence == TRACKED_ESCAPE || tracker->sequence == TRACKED_CONTROL;
        tracker->sequence = TRACKED_ESCAPE;
        return;
    }
    switch (tracker->sequence) {
    case TRACKED_NOTHING:
        take_plain_byte(tracker, byte);
        break;
    case TRACKED_ESCAPE:
        tracker->sequence = byte == '[' || byte == 'O'                  ? TRACKED_CONTROL
                            : byte == 'P' || byte == ']' || byte == '_' ? TRACKED_STRING
                                                                        : TRACKED_NOTHING;
        break;
    case TRACKED_CONTROL:
        tracker->sequence = byte >= ' ' && byte < '@' ? TRACKED_CONTROL : TRACKED_NOTHING;
        break;
    case TRACKED_STRING:
        tracker->sequence = byte >= ' ' ? TRACKED_STRING : TRACKED_NOTHING;
        break;
    }
}

bool pending_input_take(struct pending_input *tracker, const char *bytes, size_t size)
{
    int64_t ack_count = tracker->ack_count;
    for (size_t i = 0; i < size; i++) {
        count_ack(tracker, bytes[i]);
        take_byte(tracker, (unsigned char)bytes[i]);
    }
    return size > (size_t)(tracker->ack_count - ack_count) * (sizeof ACK - 1);
}

bool pending_input_is_open(const struct pending_input *tracker)
{
    return tracker->sequence != TRACKED_NOTHING || tracker->missing_bytes > 0 ||
           tracker->is_interrupted;
}
