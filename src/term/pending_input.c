/* A small state machine over input bytes. */
#include "terminal_parts.h"

enum { ESC = 0x1b };

static const char ACK[] = "\033[0n";

static void count_ack(struct pending_input *input, char byte)
{
    input->ack_matched = byte == ACK[input->ack_matched] ? input->ack_matched + 1 : byte == ESC;
    if (ACK[input->ack_matched] == '\0') {
        input->ack_count++;
        input->ack_matched = 0;
    }
}

static void take_plain_byte(struct pending_input *input, unsigned char byte)
{
    bool continues = (byte & 0xc0) == 0x80 && input->missing_bytes > 0;
    input->missing_bytes =
        continues ? input->missing_bytes - 1 : (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
    input->is_interrupted = false;
}

static void take_byte(struct pending_input *input, unsigned char byte)
{
    if (byte == ESC) {
        input->is_interrupted |=
            input->sequence == WITHIN_ESCAPE || input->sequence == WITHIN_CONTROL;
        input->sequence = WITHIN_ESCAPE;
        return;
    }
    switch (input->sequence) {
    case WITHIN_NOTHING:
        take_plain_byte(input, byte);
        break;
    case WITHIN_ESCAPE:
        input->sequence = byte == '[' || byte == 'O'                  ? WITHIN_CONTROL
                          : byte == 'P' || byte == ']' || byte == '_' ? WITHIN_STRING
                                                                      : WITHIN_NOTHING;
        break;
    case WITHIN_CONTROL:
        input->sequence = byte >= ' ' && byte < '@' ? WITHIN_CONTROL : WITHIN_NOTHING;
        break;
    case WITHIN_STRING:
        input->sequence = byte >= ' ' ? WITHIN_STRING : WITHIN_NOTHING;
        break;
    }
}

bool pending_input_take(struct pending_input *input, const char *bytes, size_t size)
{
    int64_t ack_count = input->ack_count;
    for (size_t i = 0; i < size; i++) {
        count_ack(input, bytes[i]);
        take_byte(input, (unsigned char)bytes[i]);
    }
    return size > (size_t)(input->ack_count - ack_count) * (sizeof ACK - 1);
}

bool pending_input_is_open(const struct pending_input *input)
{
    return input->sequence != WITHIN_NOTHING || input->missing_bytes > 0 || input->is_interrupted;
}
