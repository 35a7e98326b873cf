/* An invitation is the link (URL) that lets someone into a match: http://HOST:PORT/?token=KEY, with &seat=KEY to rejoin
 * in a seat. */
#pragma once

#include "base/limits.h"
#include "base/text.h"

/* 128 random bits as hex digits, and a zero. */
enum { KEY_SIZE = 33, HOSTNAME_SIZE = 254 };

typedef struct Invitation {
    bool secure;
    char host[HOSTNAME_SIZE]; /* an IPv6 address has no brackets here */
    int32_t port;
    char token[KEY_SIZE];
    char seat[KEY_SIZE]; /* may be empty */
} Invitation;

/* The keys of seats that windows on this machine have had in a match. One of those windows may still be open. */
typedef struct SeatKeys {
    char keys[MAX_PLAYERS][KEY_SIZE];
    int32_t count;
} SeatKeys;

/* The URL may have blanks around it, as a pasted one does. */
bool invitation_parse(const char *url, Invitation *invitation, Diag *diag);
/* HOST:PORT, with brackets around an IPv6 address. */
const char *invitation_authority(Arena *arena, const Invitation *invitation);
const char *invitation_format(Arena *arena, const Invitation *invitation);

/* Makes a key from the system's source of randomness. */
void key_generate(char key[KEY_SIZE]);
/* Compares in constant time, so that timing reveals nothing of a key. */
bool keys_equal(const char a[KEY_SIZE], const char b[KEY_SIZE]);
