/* Starting and ending other programs. */
#include "ttycade/core/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttycade/core/buffer.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

bool child_pipe(int ends[static 2])
{
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

static void redirect(posix_spawn_file_actions_t *files, int ours, int theirs)
{
    if (ours == CHILD_NOWHERE)
        posix_spawn_file_actions_addopen(files, theirs, "/dev/null", O_RDWR, 0);
    else
        posix_spawn_file_actions_adddup2(files, ours, theirs);
}

static pid_t start(char *const *words, int input, int output, int log)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    redirect(&files, input, STDIN_FILENO);
    redirect(&files, output, STDOUT_FILENO);
    redirect(&files, log, STDERR_FILENO);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    pid_t child = 0;
    int failure = posix_spawnp(&child, words[0], &files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    errno = failure;
    return failure ? 0 : child;
}

pid_t child_start(char *const *words, int input, int output)
{
    return start(words, input, output, CHILD_NOWHERE);
}

pid_t child_start_logged(char *const *words, int input, int log)
{
    return start(words, input, CHILD_NOWHERE, log);
}

bool child_is_installed(const char *name)
{
    const char *folders = getenv("PATH") ? getenv("PATH") : "/usr/bin:/bin";
    struct buffer path = {0};
    bool found = false;
    do {
        int length = (int)strcspn(folders, ":");
        buffer_clear(&path);
        buffer_format(&path, "%.*s%s%s", length, folders, length ? "/" : "", name);
        struct stat status;
        found = stat(path.bytes, &status) == 0 && S_ISREG(status.st_mode) &&
                access(path.bytes, X_OK) == 0;
        folders += length;
    } while (!found && *folders++);
    buffer_free(&path);
    return found;
}

void child_kill(pid_t child)
{
    kill(-child, SIGKILL);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
}
