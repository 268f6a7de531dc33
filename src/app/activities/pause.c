/* What a key does to a pause, and what each pause shows. */
#include "pause.h"

#include <inttypes.h>

#include "note.h"

bool pause_press(enum pause *pause, int verb)
{
    enum pause was = *pause;
    if (verb == COMMON_HELP) {
        *pause = was == PAUSE_HELP ? PAUSE_NONE : PAUSE_HELP;
        return true;
    }
    if (verb == COMMON_PAUSE) {
        *pause = was == PAUSE_NONE ? PAUSE_ASKED : PAUSE_NONE;
        return true;
    }
    if (was != PAUSE_ASKED)
        *pause = PAUSE_NONE;
    return was == PAUSE_ASKED || was == PAUSE_HELP;
}

static void describe_offer(const struct game_status *status, struct note *note)
{
    note_add(note, PANEL_TITLE, "Continue your saved game?");
    note_add(note, PANEL_TEXT, "Score %" PRId64 " (%s)", status->score, status->rule_set);
    note_skip(note);
    note_add(note, PANEL_HINT, "Enter continue   n new game");
}

static void describe_pause(enum pause pause, const struct match *match, struct note *note)
{
    note_add(note, PANEL_TITLE, "Paused");
    note_add(note, PANEL_TEXT, "Press %s to resume",
             pause == PAUSE_ASKED ? match->names[COMMON_PAUSE] : "any key");
    note_skip(note);
    note_add(note, PANEL_HINT, "%s help   %s quit", match->names[COMMON_HELP],
             match->names[COMMON_QUIT]);
}

void pause_draw(enum pause pause, const struct match *match, const struct keys *keys, bool in_kiosk,
                struct scene *scene)
{
    struct note note = {0};
    if (pause == PAUSE_OFFER) {
        describe_offer(&match->status, &note);
    } else if (pause == PAUSE_HELP) {
        note_add_keys(&note, match->game->title, keys, in_kiosk, &scene->stage);
        note_skip(&note);
        note_add(&note, PANEL_HINT, "Any key resumes");
    } else {
        describe_pause(pause, match, &note);
    }
    note_draw(&note, scene);
}
