/* The parts of the sea's picture, from the back to the front. A name starts with its file's. */
#pragma once

#include "sprites.h"

/* The scenery above the waterline, in the static layers. */
void sky_draw(const struct viewport *viewport);

/* The scenery below the waterline, in the static layers. A `floor` has FIELD_WIDTH depths. */
void underwater_draw(const struct viewport *viewport, const int *floor);

/* The top of the sea floor under a dot, as it is drawn. */
int underwater_floor_y(const struct viewport *viewport, const int *floor, int x);

/* What moves only for atmosphere: waves, weed, stars, a lighthouse and the storm. `floor` has
 * FIELD_WIDTH depths, and `clock` counts ticks. */
void ambience_draw(const struct viewport *viewport, const int *floor, int clock);

/* Whether the ship is sailing home, or the game ended there. */
bool ending_is_shown(const struct battle *battle);

/* The whole picture of that, with nothing that matters in its lower half. Returns its viewport. */
struct viewport ending_draw(const struct battle *battle, uint64_t seed, const struct art *art,
                            struct scene *scene);

extern const struct sea_sprite SPRITE_SHIP;

/* The ship and the submarines, their wakes and their explosions. `clock` counts ticks. */
void vessels_draw(const struct viewport *viewport, const struct battle *battle, int clock);

/* Where something is about to come up, how wide it is, and in how many seconds. */
void marks_draw(const struct viewport *viewport, const struct battle *battle, int clock);

/* weapons.c: charges, torpedoes, mines, pickups and the sonar's reach. */

enum { DANGER_COLOR = 0xd70000, HOMING_COLOR = 0xd700d7, CHARGE_COLOR = 0x5fffff };

extern const struct sea_sprite SPRITE_CHARGE, SPRITE_TORPEDO;

/* By floater_kind; a mine has none. */
extern const struct pickup_look {
    const char *name, *badge;
    rgb color;
} PICKUP_LOOKS[FLOATER_KINDS];

/* For text that warns. */
struct style weapons_danger_style(const struct viewport *viewport);

/* A few dashes down each edge of its reach. */
void weapons_draw_sonar(const struct viewport *viewport, int ship_x);

/* `clock` counts ticks. */
void weapons_draw(const struct viewport *viewport, const struct battle *battle, int clock);

/* message.c: banners in the title's lettering, and panels of text. */

enum { LABEL_SIZE = 96 };

/* Where messages go, in units down the field. */
enum { BANNER_Y = 240, PANEL_Y = 270, UNDER_BANNER_Y = 370 };

/* The keys that steer and fire. */
void message_add_steering(struct panel *panel, const struct game_window *window);

/* With its middle `y` units down the field, or as near to that as fits. */
void message_draw_panel(const struct viewport *viewport, const struct panel *panel, int y);

/* A short line that must catch the eye, in the middle of a row. */
void message_draw_highlight(const struct viewport *viewport, int row, const char *words);

/* Large letters across the middle, `y` units down the field; if they do not fit, text in the
 * sky, and then it returns false. It can write digits, blanks and capitals. */
bool message_draw_lettering(const struct viewport *viewport, const char *words, int y);

/* Small text on the bottom row, which a tape can wait for. */
void message_draw_footer(const struct viewport *viewport, const char *words);

/* Lettering, with the same words as a footer. */
void message_draw_banner(const struct viewport *viewport, const char *words, int y);

/* cards.c, hud.c and versus_hud.c: what is put in front of the battle. */

/* The choice that is up, which has at least one item. */
void cards_draw_choice(const struct viewport *viewport, const struct battle *battle,
                       const struct game_window *window);

/* The upgrades taken so far, at the right end of a row. */
void cards_draw_held(const struct viewport *viewport, const struct battle *battle, int row);

/* What is written over the battle: scores, stores, the title and messages. */
void hud_draw(const struct viewport *viewport, const struct battle *battle,
              const struct game_window *window);

/* What is written over a game for two: who is who, the countdown and who has won. */
void versus_hud_draw(const struct viewport *viewport, const struct battle *battle,
                     const struct game_window *window);
