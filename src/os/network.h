/* What libwebsockets leaves to its caller, and systems do differently: addresses, and the size of a socket's buffer. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum AddressFamily { NOT_AN_ADDRESS, ADDRESS_IPV4, ADDRESS_IPV6 } AddressFamily;

typedef struct Address {
    AddressFamily family;
    bool is_wildcard; /* 0.0.0.0 or :: */
} Address;

/* Reads a numeric IP address, and looks no name up. */
Address address_parse(const char *text);
/* Writes this machine's first address of a family that others can reach, or else "localhost". */
void address_of_machine(AddressFamily family, char *text, size_t room);
/* Keeps about `bytes` at most in the kernel's buffer of what is still to be sent. */
void socket_limit_unsent(intptr_t socket, int bytes);
