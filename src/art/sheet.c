/* Lists of sprites. */
#include "ttycade/art/art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/memory.h"

struct sprite *sheet_add(struct sheet *sheet, const char *name)
{
    /* Room that is never used is never resident, but each outgrown copy would be. */
    enum { LEAST_ROOM = 128 };
    size_t room = sheet->count < LEAST_ROOM ? LEAST_ROOM : sheet->count + 1;
    sheet->sprites = memory_reserve(sheet->sprites, &sheet->capacity, room, sizeof(struct sprite));
    struct sprite *sprite = &sheet->sprites[sheet->count++];
    *sprite = (struct sprite){0};
    snprintf(sprite->name, sizeof sprite->name, "%s", name);
    return sprite;
}

const struct sprite *sheet_find(const struct sheet *sheet, const char *name)
{
    for (size_t i = 0; i < sheet->count; i++)
        if (strcmp(sheet->sprites[i].name, name) == 0)
            return &sheet->sprites[i];
    return NULL;
}

void sheet_free(struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->count; i++)
        sprite_free(&sheet->sprites[i]);
    free(sheet->sprites);
    *sheet = (struct sheet){0};
}

const struct sprite *art_sprite(const struct art *art, const char *name)
{
    const struct sprite *theirs = sheet_find(&art->pack, name);
    return theirs ? theirs : sheet_find(&art->own, name);
}

void art_free(struct art *art)
{
    sheet_free(&art->own);
    sheet_free(&art->pack);
    art->warning = (struct error){0};
}
