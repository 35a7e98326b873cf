#include "client/network/net_client.h"

#include "client/network/seat_file.h"
#include "match/scripts.h"
#include "net/websocket/websocket.h"
#include "os/clock.h"
#include "os/thread.h"

#include <string.h>

/* Far more than a person makes between two polls. */
enum { MAX_REQUESTS = 64 };

/* A copy of some bytes, in an arena of its own. */
typedef struct OwnedBytes {
    Arena arena;
    Bytes bytes;
} OwnedBytes;

struct NetClient {
    Arena arena;
    int references;
    HostedServer *host;
    const char *link, *seat_folder;
    GuestStatus shown;
    SeatWriter seat;
    OwnedBytes state, shown_helpers; /* what the seat's file is to hold */

    /* These belong to whichever thread uses the guest. */
    WebSockets *sockets;
    Guest *guest;
    bool awaits_save;
    int32_t desyncs_reported;
    int32_t helpers_packed; /* how many helpers were last serialized */
    int64_t helpers_due_ns;

    Mutex mutex; /* guards all below */
    GuestStatus status;
    NetRequest requests[MAX_REQUESTS];
    int request_count;
    OwnedBytes save, desync_report, helpers;
};

NetClient *net_client_join(const NetClientDesc *desc, Diag *diag) {
    Arena arena = {0};
    NetClient *net_client = ARENA_NEW(&arena, NetClient);
    *net_client = (NetClient){arena, .references = 1, .host = desc->host};
    mutex_init(&net_client->mutex);
    Invitation own = desc->host ? hosted_server_own_invitation(desc->host) : desc->invitation;
    Invitation shared = desc->host ? hosted_server_invitation(desc->host) : desc->invitation;
    shared.seat[0] = '\0';
    net_client->link = invitation_format(&net_client->arena, &shared);
    /* A host's match ends with its window. */
    if (desc->seat_folder && !desc->host)
        net_client->seat_folder = arena_format(&net_client->arena, "%s", desc->seat_folder);
    net_client->sockets = websockets_create_client(&own, diag);
    if (!net_client->sockets) {
        net_client_leave(net_client);
        return NULL;
    }
    net_client->guest = guest_create(&(GuestDesc){websockets_transport(net_client->sockets), own, desc->name,
                                                  desc->spectates, .machine = desc->machine, .library = desc->library,
                                                  .kept = seat_files_keys(net_client->seat_folder, own.token)});
    net_client->shown = net_client->status = *guest_status(net_client->guest);
    return net_client;
}

NetClient *net_client_share(NetClient *net_client) {
    net_client->references++;
    return net_client;
}

void net_client_leave(NetClient *net_client) {
    if (!net_client || --net_client->references) return;
    /* A seat that is left in the lobby is free for anyone. Until the lobby is known, the match may be under way. */
    seat_writer_close(&net_client->seat,
                      net_client->shown.phase == GUEST_IN_LOBBY && net_client->shown.lobby.member_count);
    guest_destroy(net_client->guest);
    websockets_destroy(net_client->sockets);
    hosted_server_stop(net_client->host);
    arena_free(&net_client->state.arena);
    arena_free(&net_client->shown_helpers.arena);
    arena_free(&net_client->save.arena);
    arena_free(&net_client->desync_report.arena);
    arena_free(&net_client->helpers.arena);
    mutex_destroy(&net_client->mutex);
    Arena arena = net_client->arena;
    arena_free(&arena);
}

Guest *net_client_guest(const NetClient *net_client) {
    return net_client->guest;
}

static void send_request(NetClient *net_client, const NetRequest *request) {
    Guest *guest = net_client->guest;
    switch (request->kind) {
    case REQUEST_SIT: guest_sit(guest, request->player); break;
    case REQUEST_CONFIGURE_SEAT:
        guest_configure_seat(guest, request->player, request->controller, request->team);
        break;
    case REQUEST_READY: guest_set_ready(guest, request->on); break;
    case REQUEST_PAUSE: guest_pause(guest, request->on); break;
    case REQUEST_SAY: guest_say(guest, request->text, request->on); break;
    case REQUEST_SAVE:
        guest_request_download(guest, DOWNLOAD_SAVE);
        net_client->awaits_save = true;
        break;
    }
}

static void set_bytes(OwnedBytes *owned, Bytes bytes) {
    arena_free(&owned->arena);
    owned->bytes = bytes_copy(&owned->arena, bytes);
}

static void publish(NetClient *net_client) {
    net_client->status = *guest_status(net_client->guest);
    Bytes save = guest_download(net_client->guest, DOWNLOAD_SAVE);
    if (net_client->awaits_save && save.size) set_bytes(&net_client->save, save);
    net_client->awaits_save &= !save.size;
    const char *report = guest_desync_report(net_client->guest);
    if (!report || net_client->status.desyncs == net_client->desyncs_reported) return;
    set_bytes(&net_client->desync_report, (Bytes){(const uint8_t *)report, strlen(report)});
    net_client->desyncs_reported = net_client->status.desyncs;
}

/* Serializes the helpers at once when one has started or stopped, and each second while any runs. */
static void pack_helpers(NetClient *net_client, int64_t now_ns) {
    const Match *match = guest_match(net_client->guest);
    int32_t count = match && net_client->seat_folder ? match_script_report(match)->helper_count : 0;
    if (count == net_client->helpers_packed && (!count || now_ns < net_client->helpers_due_ns)) return;
    net_client->helpers_packed = count;
    net_client->helpers_due_ns = now_ns + NS_PER_SECOND;
    Arena scratch = {0};
    ByteWriter writer = {.arena = &scratch};
    scripts_write(match, &writer);
    mutex_lock(&net_client->mutex);
    set_bytes(&net_client->helpers, (Bytes){writer.bytes, writer.size});
    mutex_unlock(&net_client->mutex);
    arena_free(&scratch);
}

void net_client_poll(NetClient *net_client, int64_t wait_ns) {
    mutex_lock(&net_client->mutex);
    for (int i = 0; i < net_client->request_count; i++) send_request(net_client, &net_client->requests[i]);
    net_client->request_count = 0;
    mutex_unlock(&net_client->mutex);
    guest_poll(net_client->guest, clock_now_ns(), wait_ns);
    pack_helpers(net_client, clock_now_ns());
    mutex_lock(&net_client->mutex);
    publish(net_client);
    mutex_unlock(&net_client->mutex);
}

bool net_client_is_host(const NetClient *net_client) {
    return net_client->host != NULL;
}

const char *net_client_link(const NetClient *net_client) {
    return net_client->link;
}

static Bytes take_bytes(NetClient *net_client, OwnedBytes *owned, Arena *arena) {
    mutex_lock(&net_client->mutex);
    Bytes bytes = bytes_copy(arena, owned->bytes);
    set_bytes(owned, (Bytes){0});
    mutex_unlock(&net_client->mutex);
    return bytes;
}

/* After a failure another window may have taken the seat, and the file with it. */
static void update_seat_file(NetClient *net_client) {
    if (net_client->shown.phase != GUEST_FAILED)
        seat_writer_set(&net_client->seat, net_client->state.bytes, net_client->shown_helpers.bytes);
}

static void track_seat(NetClient *net_client, Diag *errors) {
    const GuestStatus *status = &net_client->shown;
    SeatWriter *seat = &net_client->seat;
    /* A guest who rejoins a lobby is given a new key. */
    if (status->phase == GUEST_OVER || !keys_equal(seat->found.rejoin_link.seat, status->rejoin_link.seat))
        seat_writer_close(seat, true);
    if (status->phase == GUEST_OVER) return;
    if (!seat->path) seat_writer_open(seat, net_client->seat_folder, &status->rejoin_link);
    Arena scratch = {0};
    Bytes helpers = take_bytes(net_client, &net_client->helpers, &scratch);
    if (helpers.size) {
        set_bytes(&net_client->shown_helpers, helpers);
        update_seat_file(net_client);
    }
    arena_free(&scratch);
    seat_writer_poll(seat, errors);
}

const GuestStatus *net_client_refresh_status(NetClient *net_client, Diag *errors) {
    mutex_lock(&net_client->mutex);
    net_client->shown = net_client->status;
    mutex_unlock(&net_client->mutex);
    if (net_client->seat_folder && net_client->shown.member) track_seat(net_client, errors);
    return &net_client->shown;
}

Bytes net_client_resume(NetClient *net_client, Diag *errors) {
    if (net_client->host) return hosted_server_client_state(net_client->host, net_client->shown.player);
    const SeatFile *found = &net_client->seat.found;
    set_bytes(&net_client->state, found->client);
    set_bytes(&net_client->shown_helpers, found->helpers);
    if (found->helpers.size && !scripts_read(guest_match(net_client->guest), found->helpers, errors))
        diag_error(errors, NOWHERE, "the seat's helpers could not all be started again");
    return bytes_copy(&net_client->arena, found->client);
}

void net_client_keep_state(NetClient *net_client, Bytes state) {
    set_bytes(&net_client->state, state);
    update_seat_file(net_client);
}

const GuestStatus *net_client_status(const NetClient *net_client) {
    return &net_client->shown;
}

Bytes net_client_take_save(NetClient *net_client, Arena *arena) {
    return take_bytes(net_client, &net_client->save, arena);
}

Bytes net_client_take_desync_report(NetClient *net_client, Arena *arena) {
    return take_bytes(net_client, &net_client->desync_report, arena);
}

void net_client_request(NetClient *net_client, NetRequest request) {
    mutex_lock(&net_client->mutex);
    if (net_client->request_count < MAX_REQUESTS) net_client->requests[net_client->request_count++] = request;
    mutex_unlock(&net_client->mutex);
}
