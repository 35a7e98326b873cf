/* A networked match in the window: the runner follows the guest, and this keeps what the server sends on the side. */
#include "client/screens/together.h"

#include "client/screens/playing.h"
#include "client/screens/sheet.h"
#include "client/vault.h"
#include "match/saved_game.h"
#include "os/clock.h"

#include <ctype.h>

typedef struct Together {
    Arena arena;
    Party *party;
    Console *console;
    Chat chat;
    bool end_told;
    double state_due_seconds;
} Together;

/* The guest keeps its own time, so it is asked again at once. */
static Drive follow(void *self, Match *match, bool paused) {
    (void)match, (void)paused;
    Party *party = self;
    party_poll(party, 0);
    GuestStep step = guest_step(party_guest(party), clock_now_ns());
    if (step == GUEST_TICKED) return (Drive){DRIVE_PLAYED, guest_last_turn(party_guest(party)), .hurries = true};
    return (Drive){step == GUEST_JUMPED ? DRIVE_JUMPED : DRIVE_WAITING, .hurries = true};
}

Words together_fault(Ui *ui, const GuestNews *news) {
    return words_figures(ui, "%c%s.", toupper((uint8_t)news->fault[0]), news->fault[0] ? news->fault + 1 : "");
}

static void declare_disconnected(void *self, App *app) {
    Playing *playing = *(Playing **)self;
    Ui *ui = &app->ui;
    Words text = together_fault(ui, party_news(playing->ready.party));
    Sheet sheet = sheet_begin_message(ui, "disconnected", TR(ui, "Disconnected"), text);
    Rect foot = sheet_foot(&sheet);
    if (!sheet_accept(ui, &sheet, &foot, TR(ui, "Continue"), true) && !sheet.dismissed) return;
    playing->wants_results = true;
    app_leave(app);
}

/* The server cannot know who will load it, so the save is packed again as this player's. */
static void keep_save(Together *together, App *app, Playing *playing) {
    Arena scratch = {0};
    Bytes bytes = party_take_save(together->party, &scratch);
    if (!bytes.size) return;
    Diag faults = {0};
    SavedGame *saved = ARENA_NEW(&scratch, SavedGame);
    const char *path = vault_fresh_path(&scratch, app->desc.vault, DRAWER_SAVES);
    if (saved_game_unpack(&scratch, bytes, saved, &faults)) {
        saved->caption.player = playing->player;
        ClientState state = client_state(playing->client, &scratch);
        state.pace.paused = party_news(together->party)->lobby.paused_by != 0;
        saved->client = client_state_encode(&state, &scratch);
        bytes = saved_game_pack(saved, &scratch);
        if (folder_make_for(path, &faults) && file_replace(path, bytes.at, bytes.size, &faults))
            console_tell(&app->console, TR_LATER("Game saved"), app->ui.seconds);
    }
    console_set_faults(&app->console, TOPIC_FILES, &faults);
    arena_free(&scratch);
}

static void keep_desync_report(Together *together, App *app) {
    Arena scratch = {0};
    Bytes report = party_take_desync_report(together->party, &scratch);
    if (!report.size) return;
    Diag faults = {0};
    const char *vault = app->desc.vault;
    /* Named as a replay of this moment would be. */
    const char *stem = vault ? path_stem(&scratch, vault_fresh_path(&scratch, vault, DRAWER_REPLAYS)) : NULL;
    const char *path = vault ? arena_format(&scratch, "%s/desyncs/%s.txt", vault, stem) : NULL;
    if (path && folder_make_for(path, &faults) && file_replace(path, report.at, report.size, &faults))
        diag_error(&faults, NOWHERE, "this is a bug in Myriad; please report it, with the file %s", path);
    else
        diag_error(&faults, NOWHERE, "%.*s", (int)report.size, (const char *)report.at);
    console_set_faults(&app->console, TOPIC_DESYNC, &faults);
    arena_free(&scratch);
}

/* By the last frame's news, so that the view is no older than they are. */
static void notice_end(Together *together, App *app, Playing *playing) {
    static const Screen DISCONNECTED = {sizeof(Playing *), .declare = declare_disconnected};
    GuestPhase phase = party_news(together->party)->phase;
    if (together->end_told || playing->stopped || playing->news.winner != MATCH_UNDECIDED) return;
    together->end_told = phase == GUEST_OVER || phase == GUEST_FAILED;
    playing->wants_results |= phase == GUEST_OVER;
    if (phase == GUEST_FAILED) *(Playing **)app_enter(app, &DISCONNECTED) = playing;
}

/* After each key or click, since a kill or a crash gives no warning, and each second for the camera. */
static void keep_state(Together *together, const App *app, const Playing *playing) {
    bool due = app->ui.seconds >= together->state_due_seconds;
    for (int i = 0; i < app->input->event_count; i++)
        due |= app->input->events[i].kind == INPUT_KEY || app->input->events[i].kind == INPUT_RELEASE;
    if (!due || party_is_host(together->party)) return;
    together->state_due_seconds = app->ui.seconds + 1;
    Arena scratch = {0};
    ClientState state = client_state(playing->client, &scratch);
    party_keep_state(together->party, client_state_encode(&state, &scratch));
    arena_free(&scratch);
}

static void advance(void *self, App *app, Playing *playing) {
    Together *together = self;
    notice_end(together, app, playing);
    keep_state(together, app, playing);
    const GuestNews *news = party_read_news(together->party, &app->faults);
    if (chat_listen(&together->chat, news, app->ui.seconds)) sounds_cue(app->sounds, CUE_SELECT);
    keep_save(together, app, playing);
    keep_desync_report(together, app);
}

static void close_together(void *self) {
    Together *together = self;
    party_leave(together->party);
    console_set_faults(together->console, TOPIC_DESYNC, &(Diag){0});
    Arena arena = together->arena;
    arena_free(&arena);
}

void together_enter(App *app, Party *party, const GameFolder *art, Arena *arena, const Chat *chat) {
    Together *together = ARENA_NEW(arena, Together);
    *together = (Together){*arena, party_share(party), &app->console, .chat = *chat};
    *arena = (Arena){0};
    playing_enter_ready(app, &(ReadyMatch){guest_match(party_guest(party)), party_news(party)->player,
                                           .driver = {party, .advance = follow}, .art = art, .shared = true,
                                           .state = party_resume(party, &app->faults), .party = party,
                                           .chat = &together->chat, .self = together, .advance = advance,
                                           .close = close_together});
}
