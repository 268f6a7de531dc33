/* Unix sockets at paths of any length, and lines over them. */
#include "connection.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "ttycade/core/file.h"
#include "ttycade/core/memory.h"

enum { BACKLOG = 128 };

const char *const ROLE_WORDS[] = {"preview", "watch", "play"};

static int unblocked(int descriptor)
{
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    return descriptor;
}

/* An address holds about 100 bytes. Linux reaches a longer path through its folder's descriptor,
 * which is then returned, to be closed after use; otherwise the result is -1. */
static int make_address(struct sockaddr_un *address, const char *path)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    size_t room = sizeof address->sun_path;
    if ((size_t)snprintf(address->sun_path, room, "%s", path) < room)
        return -1;
    const char *name = strrchr(path, '/');
    char *folder_path = memory_copy_text(path);
    folder_path[name - path] = '\0';
    int folder = open(folder_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(folder_path);
    snprintf(address->sun_path, room, "/proc/self/fd/%d%s", folder, name);
    return folder;
}

/* Returns a socket that is listening at the path or connected to it, or -1. */
static int socket_at(const char *path, bool listens)
{
    struct sockaddr_un address;
    const struct sockaddr *generic = (const struct sockaddr *)&address;
    int folder = make_address(&address, path);
    int made = unblocked(socket(AF_UNIX, SOCK_STREAM, 0));
    bool ok = made >= 0 &&
              (listens ? bind(made, generic, sizeof address) == 0 && listen(made, BACKLOG) == 0
                       : connect(made, generic, sizeof address) == 0);
    int cause = errno;
    if (folder >= 0)
        close(folder);
    if (made >= 0 && !ok)
        close(made);
    errno = cause;
    return ok ? made : -1;
}

int connection_listen(const char *path, struct error *error)
{
    /* chmod() afterwards would follow a link that somebody had put in the socket's place. */
    mode_t mask = umask(0111);
    int listener = socket_at(path, true);
    umask(mask);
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
    if (connection->socket >= 0 &&
        send(connection->socket, line, length, MSG_NOSIGNAL) != (ssize_t)length)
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
