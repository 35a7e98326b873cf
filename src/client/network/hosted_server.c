#include "client/network/hosted_server.h"

#include "client/files/save_folder.h"
#include "client/packs/art.h"
#include "net/websocket/websocket.h"
#include "os/clock.h"
#include "os/thread.h"
#include "os/thread_pool.h"
#include "project/game.h"
#include "save/saved_game.h"

#include <stdatomic.h>

struct HostedServer {
    Arena arena;
    SavedGame saved;
    ThreadPool *pool;
    Invitation invitations[ACCESS_COUNT];
    WebSockets *sockets; /* this and the server are the thread's while it runs */
    Server *server;
    Thread thread;
    bool running;
    atomic_bool stopping;
};

static void shut_down(HostedServer *host) {
    server_destroy(host->server);
    websockets_destroy(host->sockets);
    host->server = NULL;
    host->sockets = NULL;
}

static void serve(void *context) {
    HostedServer *host = context;
    while (!atomic_load(&host->stopping) && host->server)
        if (!server_step(host->server, clock_now_ns())) shut_down(host);
}

static bool start_thread(HostedServer *host, Diag *diag) {
    atomic_store(&host->stopping, false);
    return host->running = thread_start(&host->thread, serve, host, diag);
}

static void stop_thread(HostedServer *host) {
    atomic_store(&host->stopping, true);
    if (host->running) thread_join(&host->thread);
    host->running = false;
}

/* While the server has its own thread the window may use its executor, which serves one caller. */
static bool make_machine(HostedServer *host, Machine *machine, Diag *diag) {
    if (machine->executor.workers <= 1) return true;
    host->pool = thread_pool_create(machine->executor.workers, diag);
    if (host->pool) machine->executor = thread_pool_executor(host->pool);
    return host->pool != NULL;
}

static bool resume(HostedServer *host, const char *path, ServerDesc *desc, Diag *diag) {
    if (!saved_game_read_file(&host->arena, path, &host->saved, diag)) return false;
    desc->match.level = &host->saved.scenario.level;
    desc->match.rules = &host->saved.scenario.rules;
    desc->resumed = saved_game_resume(&host->saved, desc->match.machine, desc->match.library, diag);
    return desc->resumed != NULL;
}

static bool make_server(HostedServer *host, const HostedServerDesc *desc, Diag *art_errors, Diag *diag) {
    ServerDesc server = {.match = desc->match, .match_id = (uint64_t)clock_calendar_ns()};
    if (desc->save_folder)
        server.save_path = save_folder_autosave_path(&host->arena, desc->save_folder, server.match_id);
    if (!make_machine(host, &server.match.machine, diag)) return false;
    ListenDesc listen = {desc->on_network ? "0.0.0.0" : NULL, .site = game_web_folder(&host->arena, diag)};
    Invitation address;
    host->sockets = listen.site ? websockets_listen(&listen, &address, diag) : NULL;
    if (!host->sockets || (desc->save_path && !resume(host, desc->save_path, &server, diag))) return false;
    server.transport = websockets_transport(host->sockets);
    server.art = art_bake(&host->arena, server.match.rules, desc->game, art_errors);
    host->server = server_create(&server, diag);
    for (LinkAccess access = 0; host->server && access < ACCESS_COUNT; access++)
        host->invitations[access] = server_invitation(host->server, address, access);
    return host->server != NULL;
}

HostedServer *hosted_server_start(const HostedServerDesc *desc, Diag *art_errors, Diag *diag) {
    HostedServer *host = ARENA_NEW_OWNER(HostedServer);
    if (make_server(host, desc, art_errors, diag) && start_thread(host, diag)) return host;
    hosted_server_stop(host);
    return NULL;
}

Server *hosted_server_borrow(HostedServer *host) {
    stop_thread(host);
    return host->server;
}

void hosted_server_give_back(HostedServer *host) {
    if (!start_thread(host, &(Diag){0})) shut_down(host);
}

void hosted_server_stop(HostedServer *host) {
    if (!host) return;
    stop_thread(host);
    shut_down(host);
    thread_pool_destroy(host->pool);
    arena_free(&host->arena);
}

Bytes hosted_server_client_state(const HostedServer *host, int player) {
    return host->saved.header.player == player ? host->saved.client : (Bytes){0};
}

Invitation hosted_server_invitation(const HostedServer *host, LinkAccess access) {
    Invitation invitation = host->invitations[access];
    if (access == ACCESS_HOST) (void)snprintf(invitation.host, sizeof invitation.host, "127.0.0.1");
    return invitation;
}
