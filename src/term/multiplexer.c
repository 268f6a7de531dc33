/* Finds a multiplexer's server among our ancestors, and its clients among the other processes. */
#include "ttycade/term/multiplexer.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include "process.h"
#include "ttycade/core/clock.h"
#include "ttycade/core/memory.h"
#include "ttycade/core/text.h"

#define CHECK_INTERVAL_US (100 * MILLISECOND)
#define KEY_SEARCH_INTERVAL_US (2 * SECOND)

/* When a local client last typed is known only to within this, so in doubt a remote one wins. */
#define LOCAL_HANDICAP_US (8 * SECOND)

enum { MAX_NESTING = 3, MAX_ANCESTORS = 32, MAX_CLIENTS = 256 };

static const struct server_kind {
    const char *name; /* how the names of its processes begin */
    bool holds_ttys;  /* the server keeps each client's terminal open */
} SERVER_KINDS[] = {{"tmux", true}, {"screen", true}, {"zellij", false}};

struct server {
    const struct server_kind *kind;
    pid_t pid;
};

struct multiplexer {
    struct multiplexer_client client;
    struct server servers[MAX_NESTING]; /* ours, then the one that its client runs in, and so on */
    int server_count;
    bool has_rivals; /* more than one client might be the player's */
    uint64_t descriptors_hash;
    int64_t checked_us, searched_us;
};

/* The server that a process is shown by. Whatever started sshd has nothing to do with it. */
static bool find_server(pid_t pid, struct server *server)
{
    struct process process;
    bool is_read = process_read(pid, &process);
    for (int i = 0; is_read && i < MAX_ANCESTORS; i++) {
        is_read = process_read(process.parent, &process) && !text_starts_with(process.name, "sshd");
        for (size_t k = 0; is_read && k < COUNT_OF(SERVER_KINDS); k++) {
            const struct server_kind *kind = &SERVER_KINDS[k];
            *server = (struct server){kind, process.pid};
            if (!process.tty && strncasecmp(process.name, kind->name, strlen(kind->name)) == 0)
                return true;
        }
    }
    return false;
}

/* Sets the client's connection, and returns how long ago it sent anything. */
static int64_t inspect_client(struct multiplexer_client *client, time_t tty_read_at)
{
    struct buffer connection = {0};
    struct ssh_socket_state state;
    client->is_remote = process_variable(client->pid, "SSH_CONNECTION", &connection) &&
                        ssh_socket_parse(connection.bytes, &client->ssh) &&
                        ssh_socket_read(&client->ssh, &state);
    buffer_free(&connection);
    return client->is_remote ? state.silent_us
                             : (time(NULL) - tty_read_at) * SECOND + LOCAL_HANDICAP_US;
}

/* Of a server's clients, the one that was last heard from. Its pid is 0 if there is none. */
static struct multiplexer_client find_client(const struct server *server, bool *has_rivals)
{
    struct process found[MAX_CLIENTS];
    int count = process_find_on_terminals(server->kind->name, found, MAX_CLIENTS);
    struct multiplexer_client best = {0};
    int64_t least_silent_us = NEVER;
    for (int i = 0; i < count; i++) {
        time_t read_at;
        pid_t holder = server->kind->holds_ttys ? server->pid : found[i].pid;
        if (!process_has_tty(holder, found[i].tty, &read_at))
            continue;
        *has_rivals |= best.pid != 0;
        struct multiplexer_client client = {found[i].pid};
        int64_t silent_us = inspect_client(&client, read_at);
        if (silent_us < least_silent_us) {
            least_silent_us = silent_us;
            best = client;
        }
    }
    return best;
}

static uint64_t hash_descriptors(const struct multiplexer *multiplexer)
{
    uint64_t hash = 0;
    for (int i = 0; i < multiplexer->server_count; i++)
        hash += process_descriptors_hash(multiplexer->servers[i].pid);
    return hash;
}

/* Follows clients outwards through nested multiplexers. */
static void search(struct multiplexer *multiplexer, int64_t now_us)
{
    struct multiplexer_client client = {getpid()};
    multiplexer->searched_us = now_us;
    multiplexer->has_rivals = false;
    int count = 0;
    while (count < MAX_NESTING && find_server(client.pid, &multiplexer->servers[count]))
        client = find_client(&multiplexer->servers[count++], &multiplexer->has_rivals);
    multiplexer->server_count = count;
    client.pid = count > 0 ? client.pid : 0;
    multiplexer->client = client;
}

struct multiplexer *multiplexer_open(int64_t now_us)
{
    struct multiplexer *multiplexer = memory_new(1, sizeof *multiplexer);
    multiplexer->checked_us = now_us;
    search(multiplexer, now_us);
    return multiplexer;
}

void multiplexer_close(struct multiplexer *multiplexer)
{
    free(multiplexer);
}

void multiplexer_update(struct multiplexer *multiplexer, int64_t now_us)
{
    if (now_us - multiplexer->checked_us < CHECK_INTERVAL_US)
        return;
    multiplexer->checked_us = now_us;
    uint64_t hash = hash_descriptors(multiplexer);
    if (hash != multiplexer->descriptors_hash)
        search(multiplexer, now_us);
    multiplexer->descriptors_hash = hash;
}

void multiplexer_notice_key(struct multiplexer *multiplexer, int64_t now_us)
{
    if (multiplexer->has_rivals && now_us - multiplexer->searched_us >= KEY_SEARCH_INTERVAL_US)
        search(multiplexer, now_us);
}

const struct multiplexer_client *multiplexer_client(const struct multiplexer *multiplexer)
{
    return &multiplexer->client;
}

pid_t multiplexer_server(const struct multiplexer *multiplexer)
{
    return multiplexer->server_count ? multiplexer->servers[0].pid : 0;
}
