#include "client/network/net_client.h"

#include "client/network/seat_file.h"
#include "match/lockstep.h"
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
    Server *borrowed; /* the host's, while the guest shares its world */
    bool has_borrowed;
    bool awaits_save;
    int32_t desyncs_reported;
    int32_t helpers_packed; /* how many helpers were last serialized */
    int64_t helpers_due_ns;

    pthread_mutex_t mutex; /* guards all below */
    GuestStatus status;
    NetRequest requests[MAX_REQUESTS];
    int request_count;
    OwnedBytes save, desync_report, helpers;
};

NetClient *net_client_join(const NetClientDesc *desc, Diag *diag) {
    NetClient *net = ARENA_NEW_OWNER(NetClient);
    net->references = 1;
    net->host = desc->host;
    pthread_mutex_init(&net->mutex, NULL);
    Invitation own = desc->host ? hosted_server_invitation(desc->host, ACCESS_HOST) : desc->invitation;
    Invitation shared = desc->host ? hosted_server_invitation(desc->host, ACCESS_PLAYER) : desc->invitation;
    shared.seat[0] = '\0';
    net->link = invitation_format(&net->arena, &shared);
    /* A host's match ends with its window. */
    if (desc->seat_folder && !desc->host) net->seat_folder = arena_format(&net->arena, "%s", desc->seat_folder);
    net->sockets = websockets_create_client(&own, diag);
    if (!net->sockets) {
        net_client_leave(net);
        return NULL;
    }
    net->guest = guest_create(&(GuestDesc){websockets_transport(net->sockets), own, desc->name, desc->spectates,
                                           .machine = desc->machine, .library = desc->library,
                                           .kept = seat_files_keys(net->seat_folder, own.token)});
    net->shown = net->status = *guest_status(net->guest);
    return net;
}

NetClient *net_client_share(NetClient *net) {
    net->references++;
    return net;
}

void net_client_leave(NetClient *net) {
    if (!net || --net->references) return;
    /* A seat that is left in the lobby is free for anyone. Until the lobby is known, the match may be under way. */
    seat_writer_close(&net->seat, net->shown.phase == GUEST_IN_LOBBY && net->shown.lobby.member_count);
    guest_destroy(net->guest);
    websockets_destroy(net->sockets);
    hosted_server_stop(net->host);
    arena_free(&net->state.arena);
    arena_free(&net->shown_helpers.arena);
    arena_free(&net->save.arena);
    arena_free(&net->desync_report.arena);
    arena_free(&net->helpers.arena);
    pthread_mutex_destroy(&net->mutex);
    arena_free(&net->arena);
}

Guest *net_client_guest(const NetClient *net) {
    return net->guest;
}

static void send_request(NetClient *net, const NetRequest *request) {
    Guest *guest = net->guest;
    switch (request->kind) {
    case REQUEST_SIT: guest_sit(guest, request->player); break;
    case REQUEST_CONFIGURE_SEAT:
        guest_configure_seat(guest, request->player, request->controller, request->team);
        break;
    case REQUEST_PICK_FACTION: guest_pick_faction(guest, request->player, request->choice); break;
    case REQUEST_SET_OPTION: guest_set_option(guest, request->option, request->choice); break;
    case REQUEST_READY: guest_set_ready(guest, request->on); break;
    case REQUEST_PAUSE: guest_pause(guest, request->on); break;
    case REQUEST_SAY: guest_say(guest, request->text, request->on); break;
    case REQUEST_SAVE:
        guest_request_download(guest, DOWNLOAD_SAVE);
        net->awaits_save = true;
        break;
    }
}

static void set_bytes(OwnedBytes *owned, Bytes bytes) {
    arena_free(&owned->arena);
    owned->bytes = bytes_copy(&owned->arena, bytes);
}

static void publish(NetClient *net) {
    net->status = *guest_status(net->guest);
    Bytes save = guest_download(net->guest, DOWNLOAD_SAVE);
    if (net->awaits_save && save.size) set_bytes(&net->save, save);
    net->awaits_save &= !save.size;
    const char *report = guest_desync_report(net->guest);
    if (!report || net->status.desyncs == net->desyncs_reported) return;
    set_bytes(&net->desync_report, (Bytes){(const uint8_t *)report, strlen(report)});
    net->desyncs_reported = net->status.desyncs;
}

/* Serializes the helpers at once when one has started or stopped, and each second while any runs. */
static void pack_helpers(NetClient *net, int64_t now_ns) {
    const Match *match = guest_match(net->guest);
    int32_t count = match && net->seat_folder ? match_script_report(match)->helper_count : 0;
    if (count == net->helpers_packed && (!count || now_ns < net->helpers_due_ns)) return;
    net->helpers_packed = count;
    net->helpers_due_ns = now_ns + NS_PER_SECOND;
    SCOPED Arena scratch = {0};
    ByteWriter writer = {.arena = &scratch};
    scripts_write(match, &writer);
    pthread_mutex_lock(&net->mutex);
    set_bytes(&net->helpers, (Bytes){writer.bytes, writer.size});
    pthread_mutex_unlock(&net->mutex);
}

void net_client_poll(NetClient *net, int64_t wait_ns) {
    pthread_mutex_lock(&net->mutex);
    for (int i = 0; i < net->request_count; i++) send_request(net, &net->requests[i]);
    net->request_count = 0;
    pthread_mutex_unlock(&net->mutex);
    guest_poll(net->guest, clock_now_ns(), wait_ns);
    pack_helpers(net, clock_now_ns());
    pthread_mutex_lock(&net->mutex);
    publish(net);
    pthread_mutex_unlock(&net->mutex);
}

void net_client_end_steps(NetClient *net) {
    if (!net->borrowed) return;
    net->borrowed = NULL;
    /* A server whose world the guest still reads must stay still. */
    Match *match = guest_match(net->guest);
    if (!match_leader(match) || match_stop_sharing(match, &(Diag){0})) hosted_server_give_back(net->host);
}

static bool guest_has_ended(const NetClient *net) {
    GuestPhase phase = guest_status(net->guest)->phase;
    return phase == GUEST_OVER || phase == GUEST_FAILED;
}

GuestStep net_client_step(NetClient *net) {
    net_client_poll(net, 0);
    if (net->host && !net->has_borrowed && !guest_has_ended(net)) {
        net->has_borrowed = true;
        net->borrowed = hosted_server_borrow(net->host);
        if (net->borrowed && guest_share_world(net->guest, server_match(net->borrowed))) return GUEST_JUMPED;
    }
    if (guest_has_ended(net)) net_client_end_steps(net);
    if (!net->borrowed) return guest_step(net->guest, clock_now_ns());
    (void)server_step_once(net->borrowed, clock_now_ns());
    return guest_follow(net->guest);
}

bool net_client_is_host(const NetClient *net) {
    return net->host != NULL;
}

const char *net_client_link(const NetClient *net) {
    return net->link;
}

static Bytes take_bytes(NetClient *net, OwnedBytes *owned, Arena *arena) {
    pthread_mutex_lock(&net->mutex);
    Bytes bytes = bytes_copy(arena, owned->bytes);
    set_bytes(owned, (Bytes){0});
    pthread_mutex_unlock(&net->mutex);
    return bytes;
}

/* After a failure another window may have taken the seat, and the file with it. */
static void update_seat_file(NetClient *net) {
    if (net->shown.phase != GUEST_FAILED) seat_writer_set(&net->seat, net->state.bytes, net->shown_helpers.bytes);
}

static void track_seat(NetClient *net, Diag *errors) {
    const GuestStatus *status = &net->shown;
    SeatWriter *seat = &net->seat;
    /* A guest who rejoins a lobby is given a new key. */
    if (status->phase == GUEST_OVER || !keys_equal(seat->found.rejoin_link.seat, status->rejoin_link.seat))
        seat_writer_close(seat, true);
    if (status->phase == GUEST_OVER) return;
    if (!seat->path) seat_writer_open(seat, net->seat_folder, &status->rejoin_link);
    SCOPED Arena scratch = {0};
    Bytes helpers = take_bytes(net, &net->helpers, &scratch);
    if (helpers.size) {
        set_bytes(&net->shown_helpers, helpers);
        update_seat_file(net);
    }
    seat_writer_poll(seat, errors);
}

const GuestStatus *net_client_refresh_status(NetClient *net, Diag *errors) {
    pthread_mutex_lock(&net->mutex);
    net->shown = net->status;
    pthread_mutex_unlock(&net->mutex);
    if (net->seat_folder && net->shown.member) track_seat(net, errors);
    return &net->shown;
}

Bytes net_client_resume(NetClient *net, Diag *errors) {
    if (net->host) return hosted_server_client_state(net->host, net->shown.player);
    const SeatFile *found = &net->seat.found;
    set_bytes(&net->state, found->client);
    set_bytes(&net->shown_helpers, found->helpers);
    if (found->helpers.size && !scripts_read(guest_match(net->guest), found->helpers, errors))
        diag_error(errors, NOWHERE, "the seat's helpers could not all be started again");
    return bytes_copy(&net->arena, found->client);
}

void net_client_keep_state(NetClient *net, Bytes state) {
    set_bytes(&net->state, state);
    update_seat_file(net);
}

const GuestStatus *net_client_status(const NetClient *net) {
    return &net->shown;
}

Bytes net_client_take_save(NetClient *net, Arena *arena) {
    return take_bytes(net, &net->save, arena);
}

Bytes net_client_take_desync_report(NetClient *net, Arena *arena) {
    return take_bytes(net, &net->desync_report, arena);
}

void net_client_request(NetClient *net, NetRequest request) {
    pthread_mutex_lock(&net->mutex);
    if (net->request_count < MAX_REQUESTS) net->requests[net->request_count++] = request;
    pthread_mutex_unlock(&net->mutex);
}
