/* A complete control sequence, taken apart, and what it means if it is not a key. */
#pragma once

#include "ttycade/core/event.h"

enum { SEQUENCE_MAX_PARTS = 3 };

/* ESC [ marker parameter ; parameter ... intermediate final. Whatever is absent is zero. */
struct sequence {
    char marker, intermediate, final;
    int count;
    int parameters[REPLY_MAX_VALUES][SEQUENCE_MAX_PARTS]; /* each is part : part : part */
};

/* `body` is what came between the introducer and the final byte. */
struct sequence sequence_parse(const char *body, char final);

/* False if the sequence is not a reply. */
bool sequence_reply(const struct sequence *sequence, struct event *event);

/* A DCS, OSC or APC string, from the byte after the ESC up to its terminator. Always a reply. */
struct event sequence_string_reply(const char *text);

/* From a mouse report's button code and position, counted from 1. False for a sideways wheel. */
bool sequence_mouse(int button, int column, int row, bool released, struct event *event);
