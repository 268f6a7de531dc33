/* Two sockets, and a lane each way between them. */
#include "support/relay.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SERVER, CLIENT, SIDE_COUNT };

struct side {
    struct simulated_link lane; /* to the other side */
    struct buffer arrived;
};

/* False once a side has closed and all that it sent is delivered. */
static bool carry(struct side *side, struct pollfd *from, int to, const struct shape *shape)
{
    char bytes[1 << 16];
    int64_t now_us = clock_now_us();
    ssize_t size = from->revents ? read(from->fd, bytes, sizeof bytes) : 0;
    if (size > 0)
        simulated_link_send(&side->lane, shape, bytes, (size_t)size, now_us);
    else if (from->revents)
        from->fd = -1;

    simulated_link_receive(&side->lane, shape, &side->arrived, now_us);
    if (side->arrived.size > 0 && write(to, side->arrived.bytes, side->arrived.size) < 0)
        return false;
    buffer_clear(&side->arrived);
    return from->fd >= 0 || !simulated_link_is_empty(&side->lane);
}

static _Noreturn void serve(struct relay *relay, int listener, int server_port)
{
    enum { PATIENCE_MS = 60000 }; /* after which a failed test has surely left us behind */
    if (poll(&(struct pollfd){listener, POLLIN}, 1, PATIENCE_MS) <= 0)
        _exit(1);
    int sockets[] = {[SERVER] = loopback_connect(server_port), accept(listener, NULL, NULL)};
    struct pollfd watched[SIDE_COUNT];
    struct side sides[SIDE_COUNT] = {0};
    for (int i = 0; i < SIDE_COUNT; i++) {
        setsockopt(sockets[i], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        watched[i] = (struct pollfd){sockets[i], POLLIN};
    }
    for (;;) {
        bool is_idle = simulated_link_is_empty(&sides[SERVER].lane) &&
                       simulated_link_is_empty(&sides[CLIENT].lane);
        if (poll(watched, SIDE_COUNT, is_idle ? PATIENCE_MS : 1) == 0 && is_idle)
            _exit(1);
        struct shape shape = relay->shape;
        if (!carry(&sides[SERVER], &watched[SERVER], sockets[CLIENT], &shape) ||
            !carry(&sides[CLIENT], &watched[CLIENT], sockets[SERVER], &shape))
            _exit(0);
        relay->queued = (int64_t)sides[SERVER].lane.queue.size;
    }
}

struct relay *relay_start(const struct sshd *sshd)
{
    struct relay *relay =
        mmap(NULL, sizeof *relay, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(relay != MAP_FAILED);
    int listener = loopback_listen(&relay->port);
    pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid == 0)
        serve(relay, listener, sshd->port);
    relay->pid = pid;
    close(listener);
    return relay;
}

struct pty *relay_run(struct relay *relay, const struct sshd *sshd, struct shape shape,
                      struct pty_features features, const char *command)
{
    struct pty *pty = pty_start((struct pty_options){.features = features},
                                "exec %s -p %d -t 'echo logged in; read -r _; exec %s'", sshd->ssh,
                                relay->port, command);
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
