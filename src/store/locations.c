/* Where the databases are, and who may open them. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "import/import.h"
#include "internal.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/store/paths.h"

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Where no folder can be made beside NAME.tsv, its group has one for its arcade, called NAME. */
static bool find_folder_in_arcade(const char *scores, struct buffer *path)
{
    const char *slash = strrchr(scores, '/');
    const char *extension = file_extension(scores);
    if (!*extension)
        return false;
    buffer_format(path, "%.*s", (int)(extension - 1 - scores), scores);
    bool has_arcade = is_folder(path->bytes);
    buffer_format(path, "/%s.d", slash ? slash + 1 : scores);
    return is_folder(path->bytes) || (has_arcade && import_has_no_room_beside(scores));
}

/* SQLite writes a journal beside its file, so a shared database needs a folder. */
char *store_scores_path(const char *scores)
{
    if (!scores || import_is_own_score_file(scores))
        return store_path(STORE_STATE, "ttycade.db");
    struct buffer path = {0};
    struct buffer in_arcade = {0};
    buffer_format(&path, is_folder(scores) ? "%s" : "%s.d", scores);
    if (find_folder_in_arcade(scores, &in_arcade) &&
        (is_folder(in_arcade.bytes) || !is_folder(path.bytes))) {
        buffer_clear(&path);
        buffer_add_text(&path, in_arcade.bytes);
    }
    buffer_free(&in_arcade);
    buffer_add_text(&path, "/scores.db");
    return path.bytes;
}

char *location_shared_in(struct store_options options)
{
    if (!options.scores || import_is_own_score_file(options.scores))
        return NULL;
    struct buffer path = {0};
    char *here = *options.scores == '/' ? NULL : getcwd(NULL, 0);
    buffer_format(&path, "%s%s%s", here ? here : "", here ? "/" : "", options.scores);
    free(here);
    return path.bytes;
}

/* Names the step that would let this account write where it cannot. */
static void explain_refusal(const struct database *database, struct store_options options,
                            struct error *cause)
{
    const struct passwd *account = getpwuid(geteuid());
    char *copy = memory_copy_text(database->path);
    char *nearest = copy;
    struct stat status;
    while (stat(nearest, &status) != 0 && strlen(nearest) > 1)
        nearest = dirname(nearest);
    if (database->is_shared && import_has_no_room_beside(options.scores) &&
        stat(options.scores, &status) == 0)
        error_set(cause, "they need a folder; run: sudo install -d -m 2770 -g %ld '%s.d'",
                  (long)status.st_gid, options.scores);
    else if (!database->is_shared && account && status.st_uid == 0 && strstr(nearest, "/."))
        error_set(cause, "root owns its folder; run: sudo chown -R %s: '%s'", account->pw_name,
                  nearest);
    free(copy);
}

/* Whoever may write what --scores names may write its database. A new name follows the umask. */
static void share_like(const char *model, const char *path, bool is_folder_made)
{
    struct stat status;
    if (stat(model, &status) != 0 || (status.st_mode & S_ISVTX && status.st_mode & S_IWOTH))
        return;
    mode_t mode = status.st_mode & 0666;
    if (chown(path, (uid_t)-1, status.st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG;
    chmod(path, is_folder_made ? mode | (mode & 0444) >> 2 | S_IRWXU | S_ISGID : mode | 0600);
}

bool location_create(struct database *database, struct store_options options)
{
    struct stat named;
    if (database->is_shared && stat(options.scores, &named) == 0 && !S_ISREG(named.st_mode) &&
        !S_ISDIR(named.st_mode))
        return database_fail(database, SQLITE_CANTOPEN, "--scores names no file or folder");
    char *copy = memory_copy_text(database->path);
    const char *folder = dirname(copy);
    struct error cause = {""};
    bool ok = file_make_parents(database->is_shared ? folder : database->path, &cause);
    if (ok && database->is_shared && mkdir(folder, 0777) == 0) {
        file_give_to_folders_owner(folder);
        share_like(options.scores, folder, true);
    }
    int file = ok ? open(database->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                         database->is_shared ? 0666 : 0600)
                  : -1;
    if (file >= 0) {
        close(file);
        file_give_to_folders_owner(database->path);
        if (database->is_shared)
            share_like(options.scores, database->path, false);
    }
    ok = file >= 0 || (ok && errno == EEXIST);
    if (!ok) {
        int number = errno == ENOENT ? EACCES : errno; /* its folder could not be made */
        error_set(&cause, "%s", strerror(number));
        if (number == EACCES)
            explain_refusal(database, options, &cause);
    }
    free(copy);
    return ok || database_fail(database, SQLITE_CANTOPEN, cause.message);
}
