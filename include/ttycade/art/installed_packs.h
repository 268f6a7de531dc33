/* Sprites that other programs have installed, which --art finds by the program's name. */
#pragma once

/* Their names, then NULL. */
extern const char *const INSTALLED_PACK_NAMES[];

/* The folder of the pack with this name, to be freed. NULL if it is not installed, or not known. */
char *installed_pack_find(const char *name);
