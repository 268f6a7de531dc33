/* The XDG folders. */
#include "ttycade/store/paths.h"

#include <pwd.h>
#include <stdlib.h>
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
    struct buffer path = {0};
    bool is_at_home = text_starts_with(text, "~/") && getenv("HOME");
    buffer_format(&path, "%s%s", is_at_home ? getenv("HOME") : "", text + is_at_home);
    return path.bytes;
}
