/* The XDG folders. */
#include "ttycade/store/paths.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ttycade/core/buffer.h"
#include "ttycade/core/text.h"

static const struct {
    const char *variable, *under_home;
} FOLDERS[] = {
    [STORE_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
    [STORE_STATE] = {"XDG_STATE_HOME", ".local/state"},
    [STORE_DATA] = {"XDG_DATA_HOME", ".local/share"},
};

static const char *home(void)
{
    const char *folder = getenv("HOME");
    if (folder && *folder)
        return folder;
    const struct passwd *account = getpwuid(getuid());
    return account ? account->pw_dir : "";
}

char *store_path(enum store_folder folder, const char *name)
{
    struct buffer path = {0};
    const char *chosen = getenv(FOLDERS[folder].variable);
    if (chosen && *chosen == '/') /* the rules say to ignore a relative path */
        buffer_add_text(&path, chosen);
    else
        buffer_format(&path, "%s/%s", home(), FOLDERS[folder].under_home);
    buffer_format(&path, "/ttycade/%s", name);
    return path.bytes;
}

char *path_expand(const char *text)
{
    char name[64];
    size_t length = strcspn(text, "/");
    bool has_braces = text_starts_with(text, "${") && text[length - 1] == '}';
    snprintf(name, sizeof name, "%.*s", (int)length - 1 - 2 * has_braces,
             text + (*text != '\0') + has_braces);
    const char *start = *text == '$' ? getenv(name) : *text == '~' && length == 1 ? home() : NULL;
    struct buffer path = {0};
    buffer_format(&path, "%s%s", start ? start : "", start ? text + length : text);
    return path.bytes;
}
