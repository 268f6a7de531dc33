/* What the end card's files share. */
#pragma once

#include "../activities/top_ten.h"
#include "dialogs.h"

#define CELEBRATION_US (5 * SECOND)
#define CELEBRATION_FRAME_US (SECOND / 15)

enum { CARD_MAX_BUTTONS = 6 };

enum card_verb {
    CARD_RETRY = COMMON_COUNT,
    CARD_WATCH,
    CARD_SOLVER,
    CARD_COPY,
    CARD_RENAME,
    CARD_AGAIN
};

enum feat { FEAT_NONE, FEAT_RECORD, FEAT_TRIUMPH };

struct end_card {
    struct activity activity;
    struct session *session;
    struct game_outcome outcome;
    enum feat feat;
    int place; /* in the session's table, or -1 */
    int64_t opened_us, listens_from_us;

    struct keys keys;
    const struct keys *game_keys;
    struct menu_item buttons[CARD_MAX_BUTTONS];
    int button_count, chosen;
    struct replay_picker replays;
    bool takes_initials;
    char typed[INITIALS_SIZE];
    struct error refusal; /* of the initials that were last entered */
};

/* end_card.c */

/* False in its first moment. */
bool end_card_is_listening(const struct end_card *card);

/* end_card_view.c */

void end_card_draw(struct activity *self, const struct environment *environment,
                   struct scene *scene);

/* The index of the button under the pointer, or MENU_NO_ITEM. */
int end_card_button_at(const struct end_card *card, const struct environment *environment,
                       struct mouse mouse);

/* celebration.c */

/* Takes the whole scene, as it is so long after the start, with a banner in some dots unless they
 * are empty. From CELEBRATION_US on it is still. */
void celebration_draw(struct scene *scene, const struct art *art, enum feat feat,
                      struct rect banner, int64_t elapsed_us);

/* A row of stars in the middle of some dots. */
void celebration_draw_stars(struct scene *scene, const struct art *art, int earned, int count,
                            struct rect dots);
