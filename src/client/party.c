#include "client/party.h"

#include "net/websocket/websocket.h"
#include "os/clock.h"
#include "os/thread.h"

#include <string.h>

/* Far more than a person makes between two polls. */
enum { MOST_REQUESTS = 64, LONGEST_LINK = 1024 };

/* Bytes on their way to the window. */
typedef struct Package {
    Arena arena;
    Bytes bytes;
} Package;

struct Party {
    Arena arena;
    int holders;
    Host *host;
    const char *link, *memory_path;
    GuestNews shown;
    bool remembered;

    /* These go with the guest. */
    WebSockets *sockets;
    Guest *guest;
    bool awaits_save;
    int32_t desyncs_told;

    Mutex mutex; /* guards all below */
    GuestNews news;
    Request requests[MOST_REQUESTS];
    int request_count;
    Package save, desync_report;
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
    if (desc->memory_path && !desc->host) party->memory_path = arena_format(&party->arena, "%s", desc->memory_path);
    party->sockets = websockets_aim(&own, diag);
    if (!party->sockets) {
        party_leave(party);
        return NULL;
    }
    party->guest = guest_create(&(GuestDesc){websockets_transport(party->sockets), own, desc->name, desc->spectates,
                                             .machine = desc->machine, .library = desc->library});
    party->shown = party->news = *guest_news(party->guest);
    return party;
}

Party *party_share(Party *party) {
    party->holders++;
    return party;
}

void party_leave(Party *party) {
    if (!party || --party->holders) return;
    guest_destroy(party->guest);
    websockets_destroy(party->sockets);
    host_stop(party->host);
    arena_free(&party->save.arena);
    arena_free(&party->desync_report.arena);
    mutex_destroy(&party->mutex);
    Arena arena = party->arena;
    arena_free(&arena);
}

bool party_recall(const char *memory_path, Invitation *invitation) {
    Arena scratch = {0};
    FileContents link;
    bool recalled = memory_path && file_read(&scratch, memory_path, LONGEST_LINK, &link, &(Diag){0}) &&
                    invitation_parse(link.bytes, invitation, &(Diag){0});
    arena_free(&scratch);
    return recalled;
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

static Bytes copy_bytes(Arena *arena, Bytes bytes) {
    if (!bytes.size) return bytes;
    return (Bytes){memcpy(ARENA_RAW_ARRAY(arena, uint8_t, bytes.size), bytes.at, bytes.size), bytes.size};
}

static void wrap(Package *package, Bytes bytes) {
    arena_free(&package->arena);
    package->bytes = copy_bytes(&package->arena, bytes);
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

void party_poll(Party *party, int64_t wait_ns) {
    mutex_lock(&party->mutex);
    for (int i = 0; i < party->request_count; i++) grant(party, &party->requests[i]);
    party->request_count = 0;
    mutex_unlock(&party->mutex);
    guest_poll(party->guest, clock_now_ns(), wait_ns);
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

static void remember(const Party *party, Diag *faults) {
    Arena scratch = {0};
    const char *line = arena_format(&scratch, "%s\n", invitation_format(&scratch, &party->shown.way_back));
    if (folder_make_for(party->memory_path, faults)) file_replace(party->memory_path, line, strlen(line), faults);
    arena_free(&scratch);
}

/* Another window may have joined another match since. */
static void forget(const Party *party, Diag *faults) {
    Invitation last;
    if (party_recall(party->memory_path, &last) && keys_equal(last.token, party->shown.way_back.token))
        file_remove(party->memory_path, faults);
}

const GuestNews *party_read_news(Party *party, Diag *faults) {
    GuestNews *shown = &party->shown;
    GuestPhase last_phase = shown->phase;
    Invitation last_way = shown->way_back;
    mutex_lock(&party->mutex);
    *shown = party->news;
    mutex_unlock(&party->mutex);
    if (!party->memory_path || !shown->member) return shown;
    if (!party->remembered || strcmp(last_way.seat, shown->way_back.seat) != 0) remember(party, faults);
    party->remembered = true;
    if (shown->phase == GUEST_OVER && last_phase != GUEST_OVER) forget(party, faults);
    return shown;
}

const GuestNews *party_news(const Party *party) {
    return &party->shown;
}

static Bytes unwrap(Party *party, Package *package, Arena *arena) {
    mutex_lock(&party->mutex);
    Bytes bytes = copy_bytes(arena, package->bytes);
    wrap(package, (Bytes){0});
    mutex_unlock(&party->mutex);
    return bytes;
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
