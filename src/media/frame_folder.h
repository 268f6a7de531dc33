/* A folder of frames: frame-00001.png and on. They wait in a hidden folder until published. */
#pragma once

#include "ttycade/core/buffer.h"

struct frame_folder;

/* `path` is a folder that exists, and ends in a slash. */
struct frame_folder *frame_folder_open(const char *path, struct error *error);
bool frame_folder_add(struct frame_folder *folder, const struct buffer *png, struct error *error);

/* Whether `path` leads to a frame of an earlier recording in this folder. */
bool frame_folder_holds(const struct frame_folder *folder, const char *path);

/* Replaces all the frames of an earlier recording, even a longer one. Other files stay. */
bool frame_folder_publish(struct frame_folder *folder, struct error *error);

/* Removes whatever was not published. `folder` may be NULL. */
void frame_folder_close(struct frame_folder *folder);
