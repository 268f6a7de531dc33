/* The images that a terminal holds for us. Each is known by a hash of its pixels, so it is sent
 * once however many times it is shown, and those not shown for longest are freed to make room. */
#pragma once

#include "kitty_commands.h"

/* A placement's id in the protocol is the index of its slot plus one. */
struct placement_slot {
    struct kitty_placement placement;
    bool is_shown;
    bool is_wanted; /* by the frame being drawn */
};

/* Its id in the protocol is its index plus one. */
struct kitty_image {
    uint64_t hash; /* 0 if the id is free */
    size_t size;   /* in the terminal's memory */
    int64_t last_frame;
    struct placement_slot *slots;
    size_t slot_count, slot_capacity;
};

/* A zeroed struct holds nothing. */
struct kitty_images {
    struct kitty_image *list;
    size_t count, capacity;
    struct buffer png;
};

/* The index of the image with this hash, or -1. */
int kitty_images_find(const struct kitty_images *images, uint64_t hash);

/* Sends a new image. Returns its index, or -1 on failure. */
int kitty_images_send(struct kitty_images *images, uint64_t hash, const struct picture *picture,
                      struct kitty_commands *commands, struct error *error);

/* Frees hidden images until they are within kitty.h's limits. An image is
 * hidden if its `last_frame` is before `frame`. */
void kitty_images_trim(struct kitty_images *images, int64_t frame, struct kitty_commands *commands);

/* Forgets every image, without telling the terminal. */
void kitty_images_free(struct kitty_images *images);
