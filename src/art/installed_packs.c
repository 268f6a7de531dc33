/* Where pokemon-colorscripts and krabby keep their sprites. */
#include "ttycade/art/installed_packs.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

#define COLORSCRIPTS "pokemon-colorscripts"
#define SMALL "/colorscripts/small/regular"

const char *const INSTALLED_PACK_NAMES[] = {COLORSCRIPTS, "krabby", NULL};

static const struct {
    const char *name, *pattern;
} FOLDERS[] = {
    {COLORSCRIPTS, "~/.local/opt/" COLORSCRIPTS SMALL},
    {COLORSCRIPTS, "/usr/local/opt/" COLORSCRIPTS SMALL}, /* its own install.sh */
    {COLORSCRIPTS, "/opt/" COLORSCRIPTS SMALL},
    {COLORSCRIPTS, "/usr/share/" COLORSCRIPTS SMALL},

    /* krabby builds its sprites in, but `cargo install` leaves its source behind. */
    {"krabby", "~/.cargo/registry/src/*/krabby-*/assets/colorscripts/regular"},
};

/* The last match, which among versions is the newest. */
static char *find_folder(const char *pattern)
{
    glob_t found = {0};
    char *path = NULL;
    if (glob(pattern, GLOB_TILDE, NULL, &found) == 0)
        path = memory_copy_text(found.gl_pathv[found.gl_pathc - 1]);
    globfree(&found);
    return path;
}

/* The pokemon-colorscripts command is usually a link to a script beside the sprites. */
static char *find_beside_command(void)
{
    struct buffer path = {0};
    char *folder = NULL;
    for (const char *rest = getenv("PATH"); rest && *rest && !folder; rest += strspn(rest, ":")) {
        size_t length = strcspn(rest, ":");
        buffer_clear(&path);
        buffer_format(&path, "%.*s/" COLORSCRIPTS, (int)length, rest);
        rest += length;
        char *script = realpath(path.bytes, NULL);
        if (!script)
            continue;
        buffer_clear(&path);
        buffer_format(&path, "%.*s" SMALL, (int)(strrchr(script, '/') - script), script);
        folder = realpath(path.bytes, NULL);
        free(script);
    }
    buffer_free(&path);
    return folder;
}

char *installed_pack_find(const char *name)
{
    char *folder = text_is(name, COLORSCRIPTS) ? find_beside_command() : NULL;
    for (size_t i = 0; !folder && i < COUNT_OF(FOLDERS); i++)
        if (text_is(name, FOLDERS[i].name))
            folder = find_folder(FOLDERS[i].pattern);
    return folder;
}
