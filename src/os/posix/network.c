#include "os/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>

Address address_parse(const char *text) {
    bool is_ipv6 = strchr(text, ':');
    uint8_t bits[sizeof(struct in6_addr)] = {0};
    if (inet_pton(is_ipv6 ? AF_INET6 : AF_INET, text, bits) != 1) return (Address){0};
    return (Address){is_ipv6 ? ADDRESS_IPV6 : ADDRESS_IPV4, !memcmp(bits, &in6addr_any, sizeof bits)};
}

static bool write_if_reachable(const struct ifaddrs *one, AddressFamily family, char *text, size_t room) {
    bool is_ipv6 = family == ADDRESS_IPV6;
    if (!one->ifa_addr || one->ifa_addr->sa_family != (is_ipv6 ? AF_INET6 : AF_INET) || one->ifa_flags & IFF_LOOPBACK ||
        !(one->ifa_flags & IFF_UP))
        return false;
    socklen_t size = is_ipv6 ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in);
    /* A link-local address comes with a percent sign and its interface. */
    return !getnameinfo(one->ifa_addr, size, text, (socklen_t)room, NULL, 0, NI_NUMERICHOST) && !strchr(text, '%');
}

void address_of_machine(AddressFamily family, char *text, size_t room) {
    struct ifaddrs *all;
    bool found = false;
    if (!getifaddrs(&all)) {
        for (const struct ifaddrs *one = all; one && !found; one = one->ifa_next)
            found = write_if_reachable(one, family, text, room);
        freeifaddrs(all);
    }
    if (!found) (void)snprintf(text, room, "localhost");
}

void socket_limit_unsent(intptr_t socket, int bytes) {
    setsockopt((int)socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
}
