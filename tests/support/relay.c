/* Two sockets, and a lane each way between them. */
#include "support/relay.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ttycade/term/ssh_socket.h"

enum { SERVER, CLIENT, SIDE_COUNT };
enum { SMALL_PACKET = 536 };

struct side {
    struct simulated_link lane; /* to the other side */
    struct buffer arrived;
    int64_t carried;
};

/* False once a side has closed and all that it sent is delivered. */
static bool carry(struct side *side, struct pollfd *from, int to, const struct shape *shape,
                  size_t most)
{
    char bytes[1 << 16];
    int64_t now_us = clock_now_us();
    ssize_t size = from->revents ? read(from->fd, bytes, most ? most : sizeof bytes) : 0;
    if (size > 0)
        simulated_link_send(&side->lane, shape, bytes, (size_t)size, now_us);
    else if (from->revents)
        from->fd = -1;

    simulated_link_receive(&side->lane, shape, &side->arrived, now_us);
    if (side->arrived.size > 0 && write(to, side->arrived.bytes, side->arrived.size) < 0)
        return false;
    side->carried += (int64_t)side->arrived.size;
    buffer_clear(&side->arrived);
    return from->fd >= 0 || !simulated_link_is_empty(&side->lane);
}

static int connect_unbuffered(int port)
{
    struct sockaddr_in address = loopback_address(port);
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(connection, SOL_SOCKET, SO_RCVBUF, &(int){1}, sizeof(int));
    setsockopt(connection, IPPROTO_TCP, TCP_MAXSEG, &(int){SMALL_PACKET}, sizeof(int));
    if (connect(connection, (struct sockaddr *)&address, sizeof address) != 0)
        _exit(1);
    return connection;
}

/* The server's bytes that are still in its socket or in ours. */
static int64_t unread_size(int connection, int server_port)
{
    struct sockaddr_in address = {0};
    getsockname(connection, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    char ends[64];
    snprintf(ends, sizeof ends, "127.0.0.1 %d 127.0.0.1 %d", ntohs(address.sin_port), server_port);
    struct ssh_socket ssh;
    struct ssh_socket_state state = {0};
    if (ssh_socket_parse(ends, &ssh))
        ssh_socket_read(&ssh, &state);
    int received = 0;
    ioctl(connection, FIONREAD, &received);
    return state.written - state.delivered + received;
}

static _Noreturn void serve(struct relay *relay, int listener, int server_port)
{
    enum { PATIENCE_MS = 60000 }; /* after which a failed test has surely left us behind */
    if (poll(&(struct pollfd){listener, POLLIN}, 1, PATIENCE_MS) <= 0)
        _exit(1);
    bool is_unbuffered = relay->is_unbuffered;
    int server = is_unbuffered ? connect_unbuffered(server_port) : loopback_connect(server_port);
    int sockets[] = {[SERVER] = server, accept(listener, NULL, NULL)};
    struct pollfd watched[SIDE_COUNT];
    struct side sides[SIDE_COUNT] = {0};
    for (int i = 0; i < SIDE_COUNT; i++) {
        setsockopt(sockets[i], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        watched[i] = (struct pollfd){sockets[i], POLLIN};
    }
    for (;;) {
        bool is_idle = simulated_link_is_empty(&sides[SERVER].lane) &&
                       simulated_link_is_empty(&sides[CLIENT].lane);
        bool is_full = is_unbuffered && sides[SERVER].lane.queue.size > 0;
        watched[SERVER].events = is_full ? 0 : POLLIN;
        size_t most = is_unbuffered && relay->shape.rate ? SMALL_PACKET / 4 : 0;
        if (poll(watched, SIDE_COUNT, is_idle ? PATIENCE_MS : 1) == 0 && is_idle)
            _exit(1);
        struct shape shape = relay->shape;
        if (!carry(&sides[SERVER], &watched[SERVER], sockets[CLIENT], &shape, most) ||
            !carry(&sides[CLIENT], &watched[CLIENT], sockets[SERVER], &shape, 0))
            _exit(0);
        relay->carried_down = sides[SERVER].carried;
        relay->carried_up = sides[CLIENT].carried;
        relay->queued = (int64_t)sides[SERVER].lane.queue.size +
                        (is_unbuffered ? unread_size(server, server_port) : 0);
    }
}

static struct relay *start(const struct sshd *sshd, bool is_unbuffered)
{
    struct relay *relay =
        mmap(NULL, sizeof *relay, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(relay != MAP_FAILED);
    relay->is_unbuffered = is_unbuffered;
    int listener = loopback_listen(&relay->port);
    pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid == 0)
        serve(relay, listener, sshd->port);
    relay->pid = pid;
    close(listener);
    return relay;
}

struct relay *relay_start(const struct sshd *sshd)
{
    return start(sshd, false);
}

struct relay *relay_start_unbuffered(const struct sshd *sshd)
{
    return start(sshd, true);
}

struct pty *relay_run(struct relay *relay, const struct sshd *sshd, struct shape shape,
                      struct pty_features features, const char *command)
{
    return relay_run_on(relay, sshd, shape, (struct pty_options){.features = features}, command);
}

struct pty *relay_run_on(struct relay *relay, const struct sshd *sshd, struct shape shape,
                         struct pty_options options, const char *command)
{
    struct pty *pty = pty_start(options, "exec %s -p %d -t 'echo logged in; read -r _; exec %s'",
                                sshd->ssh, relay->port, command);
    pty_wait_for(pty, "logged in");
    relay->shape = shape;
    pty_type(pty, "\r");
    buffer_clear(&pty->output);
    return pty;
}

void relay_stop(struct relay *relay)
{
    kill(relay->pid, SIGKILL);
    waitpid(relay->pid, NULL, 0);
    munmap(relay, sizeof *relay);
}
