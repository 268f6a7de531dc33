/* Looks a TCP socket up through netlink; see sock_diag(7). */
#include "ttycade/term/ssh_socket.h"

#include <arpa/inet.h>
#include <stddef.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "ttycade/core/clock.h"
#include "ttycade/core/error.h"
#include "ttycade/core/text.h"

/* Takes an address and a port off the front of the text. */
static bool parse_end(char **rest, int family, uint32_t address[static 4], uint16_t *port)
{
    const char *host = text_word(rest);
    const char *digits = text_word(rest);
    int number;
    if (!digits || !text_to_int(digits, 1, UINT16_MAX, &number))
        return false;
    *port = htons((uint16_t)number);
    return inet_pton(family, host, address) == 1;
}

bool ssh_socket_parse(char *connection, struct ssh_socket *ssh)
{
    *ssh = (struct ssh_socket){.family = strchr(connection, ':') ? AF_INET6 : AF_INET};
    return parse_end(&connection, ssh->family, ssh->client_address, &ssh->client_port) &&
           parse_end(&connection, ssh->family, ssh->server_address, &ssh->server_port);
}

#ifdef __linux__

#include <linux/inet_diag.h>
#include <linux/rtnetlink.h>
#include <linux/sock_diag.h>
#include <linux/tcp.h>

struct response {
    struct nlmsghdr header;
    struct inet_diag_msg socket;
    char attributes[2048];
};

static bool ask_kernel(const struct ssh_socket *ssh, struct response *response)
{
    struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 query;
    } request = {
        {sizeof request, SOCK_DIAG_BY_FAMILY, NLM_F_REQUEST},
        {
            .sdiag_family = (uint8_t)ssh->family,
            .sdiag_protocol = IPPROTO_TCP,
            .idiag_ext = 1 << (INET_DIAG_INFO - 1),
            .id = {ssh->server_port, ssh->client_port,
                   .idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}},
        },
    };
    memcpy(request.query.id.idiag_src, ssh->server_address, sizeof ssh->server_address);
    memcpy(request.query.id.idiag_dst, ssh->client_address, sizeof ssh->client_address);

    int netlink = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_SOCK_DIAG);
    if (netlink < 0)
        return false;
    ssize_t size = send(netlink, &request, sizeof request, 0) > 0
                       ? recv(netlink, response, sizeof *response, 0)
                       : 0;
    close(netlink);
    return size >= (ssize_t)offsetof(struct response, attributes) &&
           size == (ssize_t)response->header.nlmsg_len &&
           response->header.nlmsg_type == SOCK_DIAG_BY_FAMILY;
}

bool ssh_socket_read(const struct ssh_socket *ssh, struct ssh_socket_state *state)
{
    enum { ESTABLISHED = 1 }; /* for a connection that is gone, the listening socket answers */
    struct response response;
    if (!ask_kernel(ssh, &response) || response.socket.idiag_state != ESTABLISHED)
        return false;

    int size = (int)(response.header.nlmsg_len - offsetof(struct response, attributes));
    struct rtattr *attribute = (struct rtattr *)(void *)response.attributes;
    while (RTA_OK(attribute, size) && attribute->rta_type != INET_DIAG_INFO)
        attribute = RTA_NEXT(attribute, size);

    /* The struct grows with the kernel, and only its front is needed. */
    struct tcp_info info;
    size_t needed = offsetof(struct tcp_info, tcpi_min_rtt) + sizeof info.tcpi_min_rtt;
    if (!RTA_OK(attribute, size) || RTA_PAYLOAD(attribute) < needed)
        return false;
    memcpy(&info, RTA_DATA(attribute), needed);
    *state = (struct ssh_socket_state){
        .written = (int64_t)info.tcpi_bytes_acked + response.socket.idiag_wqueue,
        .delivered = (int64_t)info.tcpi_bytes_acked,
        .round_trip_us = info.tcpi_min_rtt,
        .silent_us = info.tcpi_last_data_recv * MILLISECOND,
    };
    return true;
}

#else

bool ssh_socket_read(UNUSED const struct ssh_socket *ssh, UNUSED struct ssh_socket_state *state)
{
    return false;
}

#endif
