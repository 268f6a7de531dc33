/* Unix sockets at paths of any length, and lines over them. */
#include "connection.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game_file.h"
#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

enum { BACKLOG = 128 };

const char *const ROLE_WORDS[] = {"preview", "watch", "play"};
static const char *const PARTING_WORDS[PARTING_COUNT] = {"", "away", "claim", "cancel"};

static int unblocked(int descriptor)
{
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    return descriptor;
}

/* Binds or connects the socket. Returns 0, or an errno. */
static int attach(int socket, const char *path, bool binds)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address.sun_path)
        return ENAMETOOLONG;
    memcpy(address.sun_path, path, strlen(path));
    const struct sockaddr *generic = (const struct sockaddr *)&address;
    int result =
        binds ? bind(socket, generic, sizeof address) : connect(socket, generic, sizeof address);
    return result == 0 ? 0 : errno;
}

/* An address holds about 100 bytes, so a longer path is reached from inside its folder. A child,
 * which shares the socket, goes there: our own threads must not see the working folder change. */
static int attach_from_folder(int socket, const char *path, bool binds)
{
    char *folder = memory_copy_text(path);
    char *name = strrchr(folder, '/');
    *name++ = '\0';
    pid_t child = fork();
    if (child == 0) {
        umask(0111); /* chmod() afterwards would follow a link put in the socket's place */
        _exit(chdir(folder) == 0 ? attach(socket, name, binds) : errno);
    }
    int status = 0;
    pid_t ended = child;
    while (child > 0 && (ended = waitpid(child, &status, 0)) < 0 && errno == EINTR)
        continue;
    int failure = ended < 0 ? errno : WIFEXITED(status) ? WEXITSTATUS(status) : EINTR;
    free(folder);
    return failure;
}

/* Returns a socket that is listening at the path or connected to it, or -1. */
static int socket_at(const char *path, bool listens)
{
    int made = unblocked(socket(AF_UNIX, SOCK_STREAM, 0));
    if (made < 0)
        return -1;

    /* Binding needs a umask of its own, which here would spoil what the store's thread creates. */
    int failure = listens ? EINVAL : attach(made, path, false);
    if ((listens || failure == ENAMETOOLONG) && strchr(path, '/'))
        failure = attach_from_folder(made, path, listens);
    if (!failure && listens && listen(made, BACKLOG) != 0)
        failure = errno;
    if (failure)
        close(made);
    errno = failure;
    return failure ? -1 : made;
}

int connection_listen(const char *path, struct error *error)
{
    int listener = socket_at(path, true);
    if (listener < 0)
        file_cannot("listen at", path, error);
    return listener;
}

bool connection_accept(struct connection *connection, int listener)
{
    *connection = (struct connection){unblocked(accept(listener, NULL, NULL))};
    return connection->socket >= 0;
}

static bool is_run_by(int socket, uid_t account)
{
#ifdef __linux__
    struct ucred peer;
    return getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}) == 0 &&
           peer.uid == account;
#else
    uid_t peer;
    return getpeereid(socket, &peer, &(gid_t){0}) == 0 && peer == account;
#endif
}

bool connection_open(struct connection *connection, const char *path, uid_t account)
{
    /* connect() follows links, and the path may change after lstat(), so ask the peer as well. */
    struct stat status;
    bool is_socket = lstat(path, &status) == 0 && S_ISSOCK(status.st_mode);
    *connection = (struct connection){is_socket ? socket_at(path, false) : -1};
    if (connection->socket >= 0 && !is_run_by(connection->socket, account))
        connection_close(connection);
    return connection->socket >= 0;
}

void connection_close(struct connection *connection)
{
    if (connection->socket >= 0)
        close(connection->socket);
    *connection = (struct connection){-1};
}

void connection_say(struct connection *connection, const char *format, ...)
{
    char line[CONNECTION_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t length = strlen(line);
    line[length++] = '\n';
    if (connection->socket < 0)
        return;
    ssize_t sent = send(connection->socket, line, length, MSG_NOSIGNAL);
    if (sent != (ssize_t)length && (sent >= 0 || (errno != EPIPE && errno != ECONNRESET)))
        connection_close(connection);
}

/* With no room left it reads nothing, just as at the end of the stream. */
static void receive(struct connection *connection)
{
    size_t room = sizeof connection->unread - connection->size;
    ssize_t size =
        room > 0 ? recv(connection->socket, connection->unread + connection->size, room, 0) : 0;
    if (size > 0)
        connection->size += (size_t)size;
    else if (size == 0 || (errno != EAGAIN && errno != EINTR))
        connection_close(connection);
}

bool connection_hear(struct connection *connection, char line[static CONNECTION_LINE_SIZE])
{
    if (connection->socket >= 0 && !memchr(connection->unread, '\n', connection->size))
        receive(connection);
    const char *end = memchr(connection->unread, '\n', connection->size);
    if (!end)
        return false;
    size_t length = (size_t)(end - connection->unread);
    memcpy(line, connection->unread, length);
    line[length] = '\0';
    connection->size -= length + 1;
    memmove(connection->unread, end + 1, connection->size);
    return true;
}

struct safe_text contender_format(const struct contender *contender)
{
    return safe_text("%s %0*" PRIx64 " %s", contender->id, HASH_DIGITS, contender->rated_in,
                     contender->name);
}

bool contender_parse(struct contender *contender, char *words)
{
    const char *id = text_word(&words);
    const char *rated_in = text_word(&words);
    if (!*words || !text_to_hex(rated_in, HASH_DIGITS, &contender->rated_in))
        return false;
    snprintf(contender->id, sizeof contender->id, "%s", id);
    text_sanitize(contender->id);
    listing_copy_name(contender->name, words);
    return true;
}

void connection_part(struct connection *connection, enum parting parting)
{
    if (parting != PARTING_LEFT)
        connection_say(connection, "%s", PARTING_WORDS[parting]);
    connection_close(connection);
}

enum parting parting_parse(const char *word)
{
    enum parting parting = PARTING_COUNT - 1;
    while (parting > PARTING_LEFT && !text_is(word, PARTING_WORDS[parting]))
        parting--;
    return parting;
}
