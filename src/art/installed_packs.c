/* Where pokemon-colorscripts and krabby keep their sprites. */
#include "ttycade/art/installed_packs.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

#define COLORSCRIPTS "pokemon-colorscripts"

const char *const INSTALLED_PACK_NAMES[] = {COLORSCRIPTS, "krabby", NULL};

/* Where it is installed. The second is where its own install.sh puts it. */
static const char *const COLORSCRIPTS_HOMES[] = {
    "~/.local/opt/" COLORSCRIPTS,
    "/usr/local/opt/" COLORSCRIPTS,
    "/opt/" COLORSCRIPTS,
    "/usr/share/" COLORSCRIPTS,
};

/* krabby builds its sprites in, but `cargo install` leaves its source behind. */
static const char KRABBY[] = "~/.cargo/registry/src/*/krabby-*/assets/colorscripts/regular";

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

/* One fork sorts its sprites by size and colour, and the other keeps them all in one folder. */
static char *find_colorscripts_in(const char *home)
{
    static const char *const FOLDERS[] = {"colorscripts/small/regular", "colorscripts/regular",
                                          "colorscripts"};
    struct buffer path = {0};
    char *folder = NULL;
    for (size_t i = 0; !folder && i < COUNT_OF(FOLDERS); i++) {
        buffer_clear(&path);
        buffer_format(&path, "%s/%s", home, FOLDERS[i]);
        folder = realpath(path.bytes, NULL);
    }
    buffer_free(&path);
    return folder;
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
        *strrchr(script, '/') = '\0';
        folder = find_colorscripts_in(script);
        free(script);
    }
    buffer_free(&path);
    return folder;
}

char *installed_pack_find(const char *name)
{
    if (!text_is(name, COLORSCRIPTS))
        return text_is(name, "krabby") ? find_folder(KRABBY) : NULL;
    char *folder = find_beside_command();
    for (size_t i = 0; !folder && i < COUNT_OF(COLORSCRIPTS_HOMES); i++) {
        char *home = find_folder(COLORSCRIPTS_HOMES[i]);
        folder = home ? find_colorscripts_in(home) : NULL;
        free(home);
    }
    return folder;
}
