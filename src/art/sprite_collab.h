/* A species of PMD SpriteCollab: a folder of pictures that its AnimData.xml describes. */
#pragma once

#include "ttycade/art/sheet.h"

/* Adds a sprite with the animations "idle" and, if the species has one, "walk". NULL on failure. */
struct sprite *sprite_collab_import(struct sheet *sheet, const char *name, const char *folder,
                                    const char *xml_path, struct error *error);
