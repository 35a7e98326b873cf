/* The menu over a match, which stands still meanwhile. */
#include "client/screens/playing.h"
#include "client/screens/screens.h"
#include "client/screens/sheet.h"

enum { WIDTH = 340, FRAME_HEIGHT = 74 };

/* What cannot be undone is asked about first. */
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
    Playing *playing;
    Departure asking;
    bool save_clicked;
} Pause;

static void depart(const Pause *pause, App *app, Departure departure) {
    if (departure == DEPARTURE_RESIGN) {
        client_resign(pause->playing->client);
        app_leave(app);
    } else if (departure == DEPARTURE_RESTART) {
        playing_repeat(app, pause->playing);
    } else if (departure == DEPARTURE_MAIN_MENU) {
        app_enter(app, &MAIN_MENU_SCREEN);
    } else if (departure == DEPARTURE_QUICK_LOAD) {
        playing_quick_load(pause->playing, app);
    } else {
        pause->playing->files.given_up = app->quit = true;
    }
}

static bool goes_on(const Party *party) {
    return party_news(party)->phase != GUEST_OVER && party_news(party)->phase != GUEST_FAILED;
}

static bool hosts_others(const Playing *playing) {
    const Party *party = playing->ready.party;
    return party && party_is_host(party) && goes_on(party) && party_news(party)->lobby.member_count > 1;
}

/* The results' graphs would show a player how the rivals stand. */
static bool can_see_results(const Playing *playing) {
    const Party *party = playing->ready.party;
    return !hosts_others(playing) && !(party && goes_on(party) && playing->player != SPECTATOR);
}

static Words warning_of(const Pause *pause, Ui *ui) {
    const Party *party = pause->playing->ready.party;
    if (!party || pause->asking == DEPARTURE_RESIGN) return words_translate(ui, DEPARTURES[pause->asking].warning);
    return party_is_host(party)
               ? TR(ui, "You are the host, so the match will end for everyone. It is kept among your saved games.")
               : TR(ui, "The match goes on without you. To come back, choose Multiplayer and then Rejoin.");
}

static void declare_question(Pause *pause, App *app) {
    Ui *ui = &app->ui;
    Words title = words_translate(ui, DEPARTURES[pause->asking].title);
    Answer answer = sheet_confirm(ui, title, warning_of(pause, ui), title);
    if (answer == ANSWER_YES) depart(pause, app, pause->asking);
    if (answer && pause->asking == DEPARTURE_QUICK_LOAD)
        app_leave(app);
    else if (answer == ANSWER_NO)
        pause->asking = DEPARTURE_NONE;
}

bool playing_has_stakes(const Playing *playing) {
    return hosts_others(playing) || !(playing->over || playing->ready.is_replay || playing_is_saved(playing));
}

static void declare_files(Pause *pause, App *app, Sheet *sheet) {
    Playing *playing = pause->playing;
    Ui *ui = &app->ui;
    Rect row = rect_cut_top(&sheet->body, SHEET_BUTTON_HEIGHT, SHEET_MENU_GAP);
    bool done = pause->save_clicked && playing_is_saved(playing);
    bool can = playing_can_save(playing, app) && !done && !playing->files.writer.untold;
    if (ui_button(ui, rect_cell(row, 2, 1, SHEET_MENU_GAP, 0), done ? TR(ui, "Saved") : TR(ui, "Save"),
                  can ? LOOK_PLAIN : LOOK_DISABLED)) {
        playing_save(playing, app, SAVE_DATED);
        pause->save_clicked = true;
    }
    if (!ui_button(ui, rect_cell(row, 2, 1, SHEET_MENU_GAP, 1), TR(ui, "Load"), LOOK_PLAIN)) return;
    save_writer_wait(&playing->files.writer);
    app_enter(app, &LOAD_SCREEN);
}

static void offer(Pause *pause, App *app, Sheet *sheet, Departure departure) {
    if (!sheet_menu_button(&app->ui, sheet, words_translate(&app->ui, DEPARTURES[departure].title), LOOK_PLAIN)) return;
    if (!playing_has_stakes(pause->playing) && departure != DEPARTURE_RESIGN)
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
    Playing *playing = pause->playing;
    bool mission = playing_is_mission(playing) && playing->planned;
    bool files = app->desc.vault && !playing->ready.match;
    bool replay = playing->ready.is_replay;
    Party *party = playing->ready.party;
    int rows = 4 + !app->desc.in_browser + mission + (files || party);
    Words title = playing->ready.shared ? TR(ui, "Menu") : TR(ui, "Paused");
    Sheet sheet = sheet_begin(ui, "pause", playing->over ? playing_verdict(playing, ui) : title, WIDTH,
                              (float)(FRAME_HEIGHT + rows * (SHEET_BUTTON_HEIGHT + SHEET_MENU_GAP)));
    if (sheet_menu_button(ui, &sheet, playing->over ? TR(ui, "Keep watching") : TR(ui, "Resume"), LOOK_PRIMARY) ||
        sheet.accepted || sheet.dismissed)
        app_leave(app);
    if (files) declare_files(pause, app, &sheet);
    if (party &&
        sheet_menu_button(ui, &sheet, TR(ui, "Save"), app->desc.vault && goes_on(party) ? LOOK_PLAIN : LOOK_DISABLED)) {
        party_request(party, (Request){.kind = REQUEST_SAVE});
        app_leave(app);
    }
    if (sheet_menu_button(ui, &sheet, TR(ui, "Settings"), LOOK_PLAIN)) app_enter(app, &SETTINGS_SCREEN);
    if (mission) offer(pause, app, &sheet, DEPARTURE_RESTART);
    if (replay) {
        if (sheet_menu_button(ui, &sheet, TR(ui, "Replays"), app->desc.vault ? LOOK_PLAIN : LOOK_DISABLED))
            app_enter(app, &REPLAYS_SCREEN);
    } else if (!playing->over && playing->player != SPECTATOR) {
        offer(pause, app, &sheet, DEPARTURE_RESIGN);
    } else if (sheet_menu_button(ui, &sheet, TR(ui, "End and see the results"),
                                 can_see_results(playing) ? LOOK_PLAIN : LOOK_DISABLED)) {
        playing->wants_results = true;
        app_leave(app);
    }
    if (!app_can_return(app))
        offer(pause, app, &sheet, DEPARTURE_MAIN_MENU);
    else if (sheet_menu_button(ui, &sheet, TR(ui, "Back to the editor"), LOOK_PLAIN))
        app_return(app);
    if (!app->desc.in_browser) offer(pause, app, &sheet, DEPARTURE_QUIT);
}

static const Screen SCREEN = {sizeof(Pause), .declare = declare};

void pause_enter(App *app, Playing *playing) {
    *(Pause *)app_enter(app, &SCREEN) = (Pause){.playing = playing};
}

void pause_ask_quick_load(App *app, Playing *playing) {
    *(Pause *)app_enter(app, &SCREEN) = (Pause){playing, .asking = DEPARTURE_QUICK_LOAD};
}
