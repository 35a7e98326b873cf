#include "client/party.h"

#include "client/seat_file.h"
#include "match/scripts.h"
#include "net/websocket/websocket.h"
#include "os/clock.h"
#include "os/thread.h"

#include <string.h>

/* Far more than a person makes between two polls. */
enum { MOST_REQUESTS = 64 };

/* Bytes on their way to the window. */
typedef struct Package {
    Arena arena;
    Bytes bytes;
} Package;

struct Party {
    Arena arena;
    int holders;
    Host *host;
    const char *link, *seat_folder;
    GuestNews shown;
    SeatWriter seat;
    Package state, shown_helpers; /* what the seat's file is to hold */

    /* These go with the guest. */
    WebSockets *sockets;
    Guest *guest;
    bool awaits_save;
    int32_t desyncs_told;
    int32_t helpers_packed; /* how many */
    int64_t helpers_due_ns;

    Mutex mutex; /* guards all below */
    GuestNews news;
    Request requests[MOST_REQUESTS];
    int request_count;
    Package save, desync_report, helpers;
};

Party *party_join(const PartyDesc *desc, Diag *diag) {
    Arena arena = {0};
    Party *party = ARENA_NEW(&arena, Party);
    *party = (Party){arena, .holders = 1, .host = desc->host};
    mutex_init(&party->mutex);
    Invitation own = desc->host ? host_own_invitation(desc->host) : desc->invitation;
    Invitation shared = desc->host ? host_invitation(desc->host) : desc->invitation;
    shared.seat[0] = '\0';
    party->link = invitation_format(&party->arena, &shared);
    /* A host's match ends with its window. */
    if (desc->seat_folder && !desc->host) party->seat_folder = arena_format(&party->arena, "%s", desc->seat_folder);
    party->sockets = websockets_aim(&own, diag);
    if (!party->sockets) {
        party_leave(party);
        return NULL;
    }
    party->guest = guest_create(&(GuestDesc){websockets_transport(party->sockets), own, desc->name, desc->spectates,
                                             .machine = desc->machine, .library = desc->library,
                                             .kept = seat_files_keys(party->seat_folder, own.token)});
    party->shown = party->news = *guest_news(party->guest);
    return party;
}

Party *party_share(Party *party) {
    party->holders++;
    return party;
}

void party_leave(Party *party) {
    if (!party || --party->holders) return;
    /* A seat that is left in the lobby is free for anyone. Until the lobby is known, the match may be under way. */
    seat_writer_close(&party->seat, party->shown.phase == GUEST_GATHERING && party->shown.lobby.member_count);
    guest_destroy(party->guest);
    websockets_destroy(party->sockets);
    host_stop(party->host);
    arena_free(&party->state.arena);
    arena_free(&party->shown_helpers.arena);
    arena_free(&party->save.arena);
    arena_free(&party->desync_report.arena);
    arena_free(&party->helpers.arena);
    mutex_destroy(&party->mutex);
    Arena arena = party->arena;
    arena_free(&arena);
}

Guest *party_guest(const Party *party) {
    return party->guest;
}

static void grant(Party *party, const Request *request) {
    Guest *guest = party->guest;
    switch (request->kind) {
    case REQUEST_SIT: guest_sit(guest, request->player); break;
    case REQUEST_ARRANGE: guest_arrange(guest, request->player, request->controller, request->team); break;
    case REQUEST_READY: guest_set_ready(guest, request->on); break;
    case REQUEST_PAUSE: guest_pause(guest, request->on); break;
    case REQUEST_SAY: guest_say(guest, request->text, request->on); break;
    case REQUEST_SAVE:
        guest_ask(guest, PARCEL_SAVE);
        party->awaits_save = true;
        break;
    }
}

static void wrap(Package *package, Bytes bytes) {
    arena_free(&package->arena);
    package->bytes = bytes_copy(&package->arena, bytes);
}

static void publish(Party *party) {
    party->news = *guest_news(party->guest);
    Bytes save = guest_parcel(party->guest, PARCEL_SAVE);
    if (party->awaits_save && save.size) wrap(&party->save, save);
    party->awaits_save &= !save.size;
    const char *report = guest_desync_report(party->guest);
    if (!report || party->news.desyncs == party->desyncs_told) return;
    wrap(&party->desync_report, (Bytes){(const uint8_t *)report, strlen(report)});
    party->desyncs_told = party->news.desyncs;
}

/* At once when one has started or stopped, and each second while any runs. */
static void pack_helpers(Party *party, int64_t now_ns) {
    const Match *match = guest_match(party->guest);
    int32_t count = match && party->seat_folder ? match_script_news(match)->helper_count : 0;
    if (count == party->helpers_packed && (!count || now_ns < party->helpers_due_ns)) return;
    party->helpers_packed = count;
    party->helpers_due_ns = now_ns + NS_PER_SECOND;
    Arena scratch = {0};
    ByteWriter writer = {.arena = &scratch};
    scripts_write(match, &writer);
    mutex_lock(&party->mutex);
    wrap(&party->helpers, (Bytes){writer.bytes, writer.size});
    mutex_unlock(&party->mutex);
    arena_free(&scratch);
}

void party_poll(Party *party, int64_t wait_ns) {
    mutex_lock(&party->mutex);
    for (int i = 0; i < party->request_count; i++) grant(party, &party->requests[i]);
    party->request_count = 0;
    mutex_unlock(&party->mutex);
    guest_poll(party->guest, clock_now_ns(), wait_ns);
    pack_helpers(party, clock_now_ns());
    mutex_lock(&party->mutex);
    publish(party);
    mutex_unlock(&party->mutex);
}

bool party_is_host(const Party *party) {
    return party->host != NULL;
}

const char *party_link(const Party *party) {
    return party->link;
}

static Bytes unwrap(Party *party, Package *package, Arena *arena) {
    mutex_lock(&party->mutex);
    Bytes bytes = bytes_copy(arena, package->bytes);
    wrap(package, (Bytes){0});
    mutex_unlock(&party->mutex);
    return bytes;
}

/* After a failure another window may have taken the seat, and the file with it. */
static void update_seat_file(Party *party) {
    if (party->shown.phase != GUEST_FAILED)
        seat_writer_set(&party->seat, party->state.bytes, party->shown_helpers.bytes);
}

static void follow_seat(Party *party, Diag *faults) {
    const GuestNews *news = &party->shown;
    SeatWriter *seat = &party->seat;
    /* One who gets back into a lobby is given a new key. */
    if (news->phase == GUEST_OVER || !keys_equal(seat->found.way_back.seat, news->way_back.seat))
        seat_writer_close(seat, true);
    if (news->phase == GUEST_OVER) return;
    if (!seat->path) seat_writer_open(seat, party->seat_folder, &news->way_back);
    Arena scratch = {0};
    Bytes helpers = unwrap(party, &party->helpers, &scratch);
    if (helpers.size) {
        wrap(&party->shown_helpers, helpers);
        update_seat_file(party);
    }
    arena_free(&scratch);
    seat_writer_poll(seat, faults);
}

const GuestNews *party_read_news(Party *party, Diag *faults) {
    mutex_lock(&party->mutex);
    party->shown = party->news;
    mutex_unlock(&party->mutex);
    if (party->seat_folder && party->shown.member) follow_seat(party, faults);
    return &party->shown;
}

Bytes party_resume(Party *party, Diag *faults) {
    if (party->host) return host_client_state(party->host, party->shown.player);
    const SeatFile *found = &party->seat.found;
    wrap(&party->state, found->client);
    wrap(&party->shown_helpers, found->helpers);
    if (found->helpers.size && !scripts_read(guest_match(party->guest), found->helpers, faults))
        diag_error(faults, NOWHERE, "the seat's helpers could not all be started again");
    return bytes_copy(&party->arena, found->client);
}

void party_keep_state(Party *party, Bytes state) {
    wrap(&party->state, state);
    update_seat_file(party);
}

const GuestNews *party_news(const Party *party) {
    return &party->shown;
}

Bytes party_take_save(Party *party, Arena *arena) {
    return unwrap(party, &party->save, arena);
}

Bytes party_take_desync_report(Party *party, Arena *arena) {
    return unwrap(party, &party->desync_report, arena);
}

void party_request(Party *party, Request request) {
    mutex_lock(&party->mutex);
    if (party->request_count < MOST_REQUESTS) party->requests[party->request_count++] = request;
    mutex_unlock(&party->mutex);
}
