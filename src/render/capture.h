/* Somewhere for curses to write that keeps the bytes for us, and never leaves it waiting. */
#pragma once

#include <stdio.h>

#include "ttycade/core/buffer.h"

struct capture;

/* NULL on failure, with errno set. */
struct capture *capture_open(void);
void capture_close(struct capture *capture);

/* The stream to write to. What is written must contain no NUL. */
FILE *capture_stream(const struct capture *capture);

/* Appends all that has reached the stream's descriptor since the last call. */
void capture_take(struct capture *capture, struct buffer *out);
