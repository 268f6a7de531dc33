/* All the art of one run, and the preloader that gathers it a step at a time. */
#pragma once

#include "ttycade/art/sheet.h"

struct art {
    struct sheet own;     /* built in */
    struct sheet pack;    /* the user's, from --art; often empty */
    struct error warning; /* to show afterwards, if broken files of the pack were skipped */
};

/* A sprite by name, the user's before our own. NULL only if its sheet was not preloaded. */
const struct sprite *art_sprite(const struct art *art, const char *name);
void art_free(struct art *art);

/* Whether it falls in the rain. A pack may also redraw the gummi or the banner, which do not. */
bool art_is_creature(const struct art *art, const struct sprite *sprite);

/* Leaves out the creatures that are not among `names`, which have commas between them: the pack's,
 * or ours if it has none. A name that matches nothing is a failure. */
bool art_choose_species(struct art *art, const char *names, struct error *error);

/* False for NULL, or nothing but commas and blanks, which leaves no creature out. */
bool art_has_names(const char *names);

/* Whether one of those names is some whole words of `text`, or the other way round. */
bool art_names_match(const char *names, const char *text);

/* The user's pack, and how to cut it up if it is a PNG sheet. Zero means "work it out". */
struct pack_source {
    const char *path; /* NULL for none */
    int cell_width, cell_height;
    int frames, facings;
    int spacing, margin; /* between its cells, and round them all */
    bool has_directions;
    enum facing directions[FACING_COUNT]; /* of its facings, in the order that it holds them */
    const char *only; /* names for art_choose_species(), even with no pack; NULL for all */
    bool is_strict;   /* a broken file is a failure, even among good ones */
};

struct preloader;

/* Will load into `art` every built-in sheet whose file name starts with one of the blank-separated
 * `prefixes` (NULL for all), then the pack. NULL if the pack cannot even be listed. The strings
 * must outlive it. */
struct preloader *preloader_new(struct art *art, const char *prefixes,
                                const struct pack_source *pack, struct error *error);

/* Loads one more file. Unless the pack is strict, a broken file is a failure only if no sprite
 * is left without it. After a failure, further steps find whatever else is broken. */
bool preloader_step(struct preloader *preloader, struct error *error);

/* 100 exactly when all is loaded. */
int preloader_percent(const struct preloader *preloader);
void preloader_free(struct preloader *preloader);

/* The whole of the above, for callers with no progress to show. */
bool art_load(struct art *art, const char *prefixes, const struct pack_source *pack,
              struct error *error);
