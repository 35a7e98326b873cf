#include "os/network.h"

#include "base/arena.h"

#include <stdio.h>
#include <string.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>

enum { ADAPTER_LIST_BYTES = 256 << 10 };

Address address_parse(const char *text) {
    bool is_ipv6 = strchr(text, ':');
    uint8_t bits[sizeof(struct in6_addr)] = {0};
    if (inet_pton(is_ipv6 ? AF_INET6 : AF_INET, text, bits) != 1) return (Address){0};
    return (Address){is_ipv6 ? ADDRESS_IPV6 : ADDRESS_IPV4, !memcmp(bits, &in6addr_any, sizeof bits)};
}

static bool write_reachable_address(const IP_ADAPTER_ADDRESSES *adapter, char *text, size_t room) {
    if (adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK || adapter->OperStatus != IfOperStatusUp) return false;
    /* A link-local address comes with a percent sign and its interface. */
    for (const IP_ADAPTER_UNICAST_ADDRESS *one = adapter->FirstUnicastAddress; one; one = one->Next)
        if (!getnameinfo(one->Address.lpSockaddr, one->Address.iSockaddrLength, text, (DWORD)room, NULL, 0,
                         NI_NUMERICHOST) &&
            !strchr(text, '%'))
            return true;
    return false;
}

/* Adapters with a gateway come first, since those of virtual machines have none and are often listed earlier. */
void address_of_machine(AddressFamily family, char *text, size_t room) {
    SCOPED Arena scratch = {0};
    IP_ADAPTER_ADDRESSES *all = ARENA_ARRAY(&scratch, IP_ADAPTER_ADDRESSES, ADAPTER_LIST_BYTES / sizeof *all + 1);
    if (GetAdaptersAddresses(family == ADDRESS_IPV6 ? AF_INET6 : AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, all,
                             &(ULONG){ADAPTER_LIST_BYTES}) != NO_ERROR)
        all = NULL;
    for (const IP_ADAPTER_ADDRESSES *adapter = all; adapter; adapter = adapter->Next)
        if (adapter->FirstGatewayAddress && write_reachable_address(adapter, text, room)) return;
    for (const IP_ADAPTER_ADDRESSES *adapter = all; adapter; adapter = adapter->Next)
        if (write_reachable_address(adapter, text, room)) return;
    (void)snprintf(text, room, "localhost");
}

/* Windows has no limit for unsent bytes alone. This one also counts those that are not yet acknowledged. */
void socket_limit_unsent(intptr_t socket, int bytes) {
    setsockopt((SOCKET)socket, SOL_SOCKET, SO_SNDBUF, (const char *)&bytes, sizeof bytes);
}
