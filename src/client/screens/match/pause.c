/* The pause menu. Unless the match is networked, it stands still while the menu is open. */
#include "client/screens/dialog.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"

enum { WIDTH = 340, FRAME_HEIGHT = 74 };

/* The ways to leave a match. Each asks for confirmation if anything would be lost. */
typedef enum Departure {
    DEPARTURE_NONE,
    DEPARTURE_RESTART,
    DEPARTURE_RESIGN,
    DEPARTURE_MAIN_MENU,
    DEPARTURE_QUIT,
    DEPARTURE_QUICK_LOAD /* by its key, with no menu under the question */
} Departure;

static const struct {
    const char *title, *warning;
} DEPARTURES[] = {
    [DEPARTURE_RESTART] = {TR_LATER("Start again"), TR_LATER("This match will end, and is not saved.")},
    [DEPARTURE_RESIGN] = {TR_LATER("Resign"), TR_LATER("This match will count as a defeat.")},
    [DEPARTURE_MAIN_MENU] = {TR_LATER("Main menu"), TR_LATER("This match will end, and is not saved.")},
    [DEPARTURE_QUIT] = {TR_LATER("Quit"), TR_LATER("This match will end, and is not saved.")},
    [DEPARTURE_QUICK_LOAD] = {TR_LATER("Quick load"),
                              TR_LATER("The quick save is from another match. This match will end, and is not saved.")},
};

typedef struct Pause {
    MatchScreen *screen;
    Departure asking;
    bool save_clicked;
} Pause;

static void depart(const Pause *pause, App *app, Departure departure) {
    if (departure == DEPARTURE_RESIGN) {
        Session *session = &pause->screen->session;
        session_request(session,
                        &(MatchRequest){REQUEST_COMMAND, .command = {COMMAND_RESIGN, .player = pause->screen->player}});
        /* Resigning takes a tick. */
        session->state.speed.paused = false;
        app_leave(app);
    } else if (departure == DEPARTURE_RESTART) {
        match_screen_repeat(app, pause->screen);
    } else if (departure == DEPARTURE_MAIN_MENU) {
        app_enter(app, &MAIN_MENU_SCREEN);
    } else if (departure == DEPARTURE_QUICK_LOAD) {
        match_screen_quick_load(pause->screen, app);
    } else {
        pause->screen->files.given_up = app->quit = true;
    }
}

static bool goes_on(const NetClient *net) {
    return net_client_status(net)->phase != GUEST_OVER && net_client_status(net)->phase != GUEST_FAILED;
}

static bool hosts_others(const MatchScreen *screen) {
    const NetClient *net = screen->session.net;
    return net && net_client_is_host(net) && goes_on(net) && net_client_status(net)->lobby.member_count > 1;
}

/* The results' graphs would show a player how the rivals stand. */
static bool can_see_results(const MatchScreen *screen) {
    const NetClient *net = screen->session.net;
    return !hosts_others(screen) && !(net && goes_on(net) && screen->player != SPECTATOR);
}

static Words warning_of(const Pause *pause, Ui *ui) {
    const NetClient *net = pause->screen->session.net;
    if (!net || pause->asking == DEPARTURE_RESIGN) return words_translate(ui, DEPARTURES[pause->asking].warning);
    return net_client_is_host(net)
               ? TR(ui, "You are the host, so the match will end for everyone. It is kept among your saved games.")
               : TR(ui, "The match goes on without you. To come back, choose Multiplayer and then Rejoin.");
}

static void declare_question(Pause *pause, App *app) {
    Ui *ui = &app->ui;
    Words title = words_translate(ui, DEPARTURES[pause->asking].title);
    Answer answer = dialog_confirm(ui, title, warning_of(pause, ui), title);
    if (answer == ANSWER_YES) depart(pause, app, pause->asking);
    if (answer && pause->asking == DEPARTURE_QUICK_LOAD)
        app_leave(app);
    else if (answer == ANSWER_NO)
        pause->asking = DEPARTURE_NONE;
}

bool match_screen_has_stakes(const MatchScreen *screen) {
    return hosts_others(screen) ||
           !(match_screen_is_over(screen) || screen->plan.driven.is_replay || match_screen_is_saved(screen));
}

static void declare_files(Pause *pause, App *app, Dialog *dialog) {
    MatchScreen *screen = pause->screen;
    Ui *ui = &app->ui;
    Rect row = rect_cut_top(&dialog->body, DIALOG_BUTTON_HEIGHT, DIALOG_MENU_GAP);
    bool done = pause->save_clicked && match_screen_is_saved(screen);
    bool can = match_screen_can_save(screen, app) && !done && !screen->files.writer.result_pending;
    if (ui_button(ui, rect_cell(row, 2, 1, DIALOG_MENU_GAP, 0), done ? TR(ui, "Saved") : TR(ui, "Save"),
                  can ? LOOK_PLAIN : LOOK_DISABLED)) {
        match_screen_save(screen, app, SAVE_DATED);
        pause->save_clicked = true;
    }
    if (!ui_button(ui, rect_cell(row, 2, 1, DIALOG_MENU_GAP, 1), TR(ui, "Load"), LOOK_PLAIN)) return;
    save_writer_wait(&screen->files.writer);
    app_enter(app, &LOAD_SCREEN);
}

static void button(Pause *pause, App *app, Dialog *dialog, Departure departure) {
    if (!dialog_menu_button(&app->ui, dialog, words_translate(&app->ui, DEPARTURES[departure].title), LOOK_PLAIN))
        return;
    if (!match_screen_has_stakes(pause->screen) && departure != DEPARTURE_RESIGN)
        depart(pause, app, departure);
    else
        pause->asking = departure;
}

static void declare(void *self, App *app) {
    Pause *pause = self;
    if (pause->asking) {
        declare_question(pause, app);
        return;
    }
    Ui *ui = &app->ui;
    MatchScreen *screen = pause->screen;
    bool mission = match_screen_can_restart(screen);
    bool files = app->desc.save_folder && !screen->plan.driven.match;
    bool replay = screen->plan.driven.is_replay;
    NetClient *net = screen->session.net;
    int rows = 4 + !app->desc.in_browser + mission + (files || net);
    Words title = screen->plan.driven.shared ? TR(ui, "Menu") : TR(ui, "Paused");
    Dialog dialog = dialog_begin(ui, "pause", match_screen_is_over(screen) ? match_screen_verdict(screen, ui) : title,
                                 WIDTH, (float)(FRAME_HEIGHT + rows * (DIALOG_BUTTON_HEIGHT + DIALOG_MENU_GAP)));
    if (dialog_menu_button(ui, &dialog, match_screen_is_over(screen) ? TR(ui, "Keep watching") : TR(ui, "Resume"),
                           LOOK_PRIMARY) ||
        dialog.accepted || dialog.dismissed)
        app_leave(app);
    if (files) declare_files(pause, app, &dialog);
    if (net && dialog_menu_button(ui, &dialog, TR(ui, "Save"),
                                  app->desc.save_folder && goes_on(net) ? LOOK_PLAIN : LOOK_DISABLED)) {
        net_client_request(net, (NetRequest){.kind = REQUEST_SAVE});
        app_leave(app);
    }
    if (dialog_menu_button(ui, &dialog, TR(ui, "Settings"), LOOK_PLAIN)) app_enter(app, &SETTINGS_SCREEN);
    if (mission) button(pause, app, &dialog, DEPARTURE_RESTART);
    if (replay) {
        if (dialog_menu_button(ui, &dialog, TR(ui, "Replays"), app->desc.save_folder ? LOOK_PLAIN : LOOK_DISABLED))
            app_enter(app, &REPLAYS_SCREEN);
    } else if (!match_screen_is_over(screen) && screen->player != SPECTATOR) {
        button(pause, app, &dialog, DEPARTURE_RESIGN);
    } else if (dialog_menu_button(ui, &dialog, TR(ui, "End and see the results"),
                                  can_see_results(screen) ? LOOK_PLAIN : LOOK_DISABLED)) {
        match_screen_end(screen);
        app_leave(app);
    }
    if (!app_can_return(app))
        button(pause, app, &dialog, DEPARTURE_MAIN_MENU);
    else if (dialog_menu_button(ui, &dialog, TR(ui, "Back to the editor"), LOOK_PLAIN))
        app_return(app);
    if (!app->desc.in_browser) button(pause, app, &dialog, DEPARTURE_QUIT);
}

static const Screen SCREEN = {sizeof(Pause), .declare = declare};

void pause_enter(App *app, MatchScreen *screen) {
    *(Pause *)app_enter(app, &SCREEN) = (Pause){.screen = screen};
}

void pause_ask_quick_load(App *app, MatchScreen *screen) {
    *(Pause *)app_enter(app, &SCREEN) = (Pause){screen, .asking = DEPARTURE_QUICK_LOAD};
}
