#include "net/invitation.h"

#include "base/decimal.h"
#include "os/system.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void key_generate(char key[KEY_SIZE]) {
    uint8_t bytes[KEY_SIZE / 2];
    system_random_bytes(bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) (void)snprintf(key + 2 * i, 3, "%02x", bytes[i]);
}

bool keys_equal(const char a[KEY_SIZE], const char b[KEY_SIZE]) {
    volatile int difference = 0;
    for (int i = 0; i < KEY_SIZE; i++) difference |= a[i] ^ b[i];
    return !difference;
}

static bool read_key(Span text, const char *what, char key[KEY_SIZE], Diag *diag) {
    bool valid = text.size == KEY_SIZE - 1;
    for (int i = 0; valid && i < text.size; i++) {
        key[i] = (char)tolower((uint8_t)text.bytes[i]);
        valid = isxdigit((uint8_t)key[i]);
    }
    return valid ||
           diag_error(diag, NOWHERE, "the link's `%s` must be 32 hex digits; was all of the link copied?", what);
}

static bool read_authority(Span place, Invitation *invitation, Diag *diag) {
    Span host = place;
    Span port = {0};
    bool bracketed =
        place.size && place.bytes[0] == '[' && span_split(span_slice(place, 1, place.size), ']', &host, &place);
    Span before;
    if (span_split(place, ':', &before, &port) && !bracketed) host = before;
    invitation->port = invitation->secure ? 443 : 80;
    bool valid = host.size && host.size < HOSTNAME_SIZE;
    for (int i = 0; valid && i < host.size; i++)
        valid = isalnum((uint8_t)host.bytes[i]) || strchr(bracketed ? ":." : ".-_", host.bytes[i]);
    if (!valid)
        return diag_error(diag, NOWHERE, "%s is not the name or the address of a machine", span_quote(host).text);
    memcpy(invitation->host, host.bytes, (size_t)host.size);
    return !port.bytes || decimal_read(port, (Quantity){"the link's port", 1, 1, UINT16_MAX}, &invitation->port, diag);
}

bool invitation_parse(const char *url, Invitation *invitation, Diag *diag) {
    *invitation = (Invitation){0};
    Span rest = {url, (int)strnlen(url, 1000), NOWHERE};
    while (rest.size && isspace((uint8_t)rest.bytes[rest.size - 1])) rest.size--;
    rest = span_slice(rest, 0, rest.size);
    Span scheme;
    Span place;
    Span query = {.bytes = ""};
    bool has_scheme = span_split(rest, ':', &scheme, &rest) && rest.size > 2 && !memcmp(rest.bytes, "//", 2);
    invitation->secure = has_scheme && (span_is(scheme, "https") || span_is(scheme, "wss"));
    if (!invitation->secure && !(has_scheme && (span_is(scheme, "http") || span_is(scheme, "ws"))))
        return diag_error(diag, NOWHERE, "a link to a match looks like http://HOST:PORT/?token=..., but this is %s",
                          span_quote(span_of(url)).text);
    place = span_slice(rest, 2, rest.size);
    span_split(place, '?', &place, &query);
    span_split(place, '/', &place, &rest);
    if (!read_authority(place, invitation, diag)) return false;
    for (bool more = true; more;) {
        Span pair = query;
        Span name;
        more = span_split(query, '&', &pair, &query);
        if (!span_split(pair, '=', &name, &pair)) continue;
        if (span_is(name, "token") && !read_key(pair, "token", invitation->token, diag)) return false;
        if (span_is(name, "seat") && !read_key(pair, "seat", invitation->seat, diag)) return false;
    }
    return invitation->token[0] || diag_error(diag, NOWHERE, "the link has no `?token=`; ask the host for all of it");
}

const char *invitation_authority(Arena *arena, const Invitation *invitation) {
    return arena_format(arena, strchr(invitation->host, ':') ? "[%s]:%d" : "%s:%d", invitation->host, invitation->port);
}

const char *invitation_format(Arena *arena, const Invitation *invitation) {
    return arena_format(arena, "%s://%s/?token=%s%s%s", invitation->secure ? "https" : "http",
                        invitation_authority(arena, invitation), invitation->token, invitation->seat[0] ? "&seat=" : "",
                        invitation->seat);
}
