/* Configures, starts and stops the tests' OpenSSH server. */
#include "support/sshd.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

#define FIND_SSHD "PATH=$PATH:/usr/sbin; command -v sshd"

struct sockaddr_in loopback_address(int port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)port),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
}

int loopback_listen(int *port)
{
    struct sockaddr_in address = loopback_address(0);
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, size) ||
        listen(listener, SOMAXCONN) || getsockname(listener, (struct sockaddr *)&address, &size))
        fail_msg("cannot listen on loopback");
    *port = ntohs(address.sin_port);
    return listener;
}

int loopback_connect(int port)
{
    struct sockaddr_in address = loopback_address(port);
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    if (connection < 0 || connect(connection, (struct sockaddr *)&address, sizeof address) == 0)
        return connection;
    close(connection);
    return -1;
}

static void write_configs(const char *home, int port, const char *extra)
{
    struct buffer text = {0};
    write_text("sshd/extra.conf", extra);
    buffer_format(&text, "Include %s/sshd/extra.conf\n", home);
    buffer_format(&text, "ListenAddress 127.0.0.1:%d\n", port);
    buffer_format(&text, "HostKey %s/sshd/host\n", home);
    buffer_format(&text, "AuthorizedKeysFile %s/sshd/user.pub\n", home);
    buffer_format(&text, "PidFile %s/sshd/pid\n", home);
    buffer_format(&text, "SetEnv HOME=%s LANG=C.UTF-8\n", home);
    buffer_add_text(&text, "StrictModes no\n"
                           "PasswordAuthentication no\n"
                           "KbdInteractiveAuthentication no\n"
                           "PermitUserRC no\n"
                           "PrintMotd no\n"
                           "PrintLastLog no\n"
                           "MaxStartups 100\n");
    write_text("sshd/server.conf", text.bytes);

    buffer_clear(&text);
    buffer_format(&text, "HostName 127.0.0.1\nPort %d\n", port);
    buffer_format(&text, "IdentityFile %s/sshd/user\n", home);
    buffer_format(&text, "UserKnownHostsFile %s/sshd/known_hosts\n", home);
    buffer_add_text(&text, "StrictHostKeyChecking accept-new\n"
                           "IdentitiesOnly yes\n"
                           "IdentityAgent none\n"
                           "KexAlgorithms curve25519-sha256\n" /* far quicker than the default */
                           "BatchMode yes\n"
                           "LogLevel ERROR\n");
    write_text("sshd/client.conf", text.bytes);
    buffer_free(&text);
}

/* The supervisor is a shell that runs the server until its own input, `stop_pipe`, closes. */
static void start_supervisor(struct sshd *sshd)
{
    static const char SCRIPT[] =
        "exec >sshd/log 2>&1\n"
        "for key in host user; do ssh-keygen -q -t ed25519 -N '' -f sshd/$key; done\n"
        "\"$(" FIND_SSHD ")\" -D -e -f \"$PWD/sshd/server.conf\" &\n"
        "read -r _; kill $!; wait";
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    sshd->supervisor = fork();
    assert_true(sshd->supervisor >= 0);
    if (sshd->supervisor == 0) {
        dup2(ends[0], STDIN_FILENO);
        execl("/bin/sh", "sh", "-c", SCRIPT, (char *)NULL);
        _exit(127);
    }
    close(ends[0]);
    sshd->stop_pipe = ends[1];
}

struct sshd sshd_start(const char *config)
{
    enum { POLL_MS = 10, PATIENCE_MS = 30000 };
    if (run(FIND_SSHD).status != 0) {
        print_message("OpenSSH's server is not in PATH or /usr/sbin\n");
        skip();
    }
    /* Run by root, sshd needs the empty folder that its system service would have made: Debian's
     * build names the first, and others the second. */
    if (geteuid() == 0) {
        mkdir("/run/sshd", 0755);
        mkdir("/var/empty", 0755);
    }

    struct sshd sshd = {0};
    char home[PATH_MAX];
    assert_non_null(getcwd(home, sizeof home));
    close(loopback_listen(&sshd.port));
    write_configs(home, sshd.port, config);
    snprintf(sshd.ssh, sizeof sshd.ssh, "ssh -F %s/sshd/client.conf arcade", home);
    start_supervisor(&sshd);

    /* It writes its pid once it is listening. */
    for (int waited_ms = 0; access("sshd/pid", F_OK) != 0; waited_ms += POLL_MS) {
        if (waited_ms > PATIENCE_MS)
            fail_msg("sshd did not start:\n%s", read_text("sshd/log"));
        poll(NULL, 0, POLL_MS);
    }
    return sshd;
}

void sshd_stop(struct sshd *sshd)
{
    assert_int_equal(write(sshd->stop_pipe, "\n", 1), 1);
    close(sshd->stop_pipe);
    waitpid(sshd->supervisor, NULL, 0);
}
