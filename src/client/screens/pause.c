/* The menu over a match, which stands still meanwhile. */
#include "client/screens/playing.h"
#include "client/screens/screens.h"
#include "client/screens/sheet.h"

enum { WIDTH = 340, HEIGHT = 324, ASKING_WIDTH = 440, ASKING_HEIGHT = 190 };

/* What cannot be undone is asked about first. */
typedef enum Departure {
    DEPARTURE_NONE,
    DEPARTURE_RESTART,
    DEPARTURE_RESIGN,
    DEPARTURE_MAIN_MENU,
    DEPARTURE_QUIT
} Departure;

static const struct {
    const char *title, *warning;
} DEPARTURES[] = {
    [DEPARTURE_RESTART] = {TR_LATER("Start again"), TR_LATER("This match will end, and cannot be resumed.")},
    [DEPARTURE_RESIGN] = {TR_LATER("Resign"), TR_LATER("This match will count as a defeat.")},
    [DEPARTURE_MAIN_MENU] = {TR_LATER("Main menu"), TR_LATER("This match will end, and cannot be resumed.")},
    [DEPARTURE_QUIT] = {TR_LATER("Quit"), TR_LATER("This match will end, and cannot be resumed.")},
};

typedef struct Pause {
    Playing *playing;
    Departure asking;
} Pause;

static void depart(const Pause *pause, App *app, Departure departure) {
    if (departure == DEPARTURE_RESIGN) {
        client_resign(pause->playing->client);
        app_leave(app);
    } else if (departure == DEPARTURE_RESTART) {
        playing_repeat(app, pause->playing);
    } else if (departure == DEPARTURE_MAIN_MENU) {
        app_enter(app, &MAIN_MENU_SCREEN);
    } else {
        app->quit = true;
    }
}

static void declare_question(Pause *pause, App *app) {
    Ui *ui = &app->ui;
    Words title = words_translate(ui, DEPARTURES[pause->asking].title);
    Sheet sheet = sheet_begin(ui, "question", title, ASKING_WIDTH, ASKING_HEIGHT);
    Rect foot = sheet_foot(&sheet);
    ui_paragraph(ui, sheet.body, words_translate(ui, DEPARTURES[pause->asking].warning), (Lettering){0});
    UiId outer = ui_enter(ui, "question", 0);
    bool kept = ui_button(ui, rect_cell(foot, 2, 1, THEME_GAP, 0), TR(ui, "Back"), LOOK_PLAIN) || sheet.dismissed;
    if (ui_button(ui, rect_cell(foot, 2, 1, THEME_GAP, 1), title, LOOK_DANGER) || sheet.accepted)
        depart(pause, app, pause->asking);
    ui_leave(ui, outer);
    if (kept) pause->asking = DEPARTURE_NONE;
}

static bool row_button(Ui *ui, Sheet *sheet, Words label, ButtonLook look) {
    return ui_button(ui, rect_cut_top(&sheet->body, SHEET_BUTTON_HEIGHT, THEME_GAP + 2), label, look);
}

static void offer(Pause *pause, App *app, Sheet *sheet, Departure departure) {
    if (!row_button(&app->ui, sheet, words_translate(&app->ui, DEPARTURES[departure].title), LOOK_PLAIN)) return;
    if (pause->playing->over)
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
    bool mission = playing->level.script.path;
    Sheet sheet = sheet_begin(ui, "pause", playing->over ? playing_verdict(playing, ui) : TR(ui, "Paused"), WIDTH,
                              HEIGHT + (mission ? SHEET_BUTTON_HEIGHT + THEME_GAP + 2 : 0));
    if (row_button(ui, &sheet, playing->over ? TR(ui, "Keep watching") : TR(ui, "Resume"), LOOK_PRIMARY) ||
        sheet.accepted || sheet.dismissed)
        app_leave(app);
    if (row_button(ui, &sheet, TR(ui, "Settings"), LOOK_PLAIN)) app_enter(app, &SETTINGS_SCREEN);
    if (mission) offer(pause, app, &sheet, DEPARTURE_RESTART);
    if (!playing->over && playing->player != SPECTATOR) {
        offer(pause, app, &sheet, DEPARTURE_RESIGN);
    } else if (row_button(ui, &sheet, TR(ui, "End and see the results"), LOOK_PLAIN)) {
        playing->wants_results = true;
        app_leave(app);
    }
    if (!app_can_return(app))
        offer(pause, app, &sheet, DEPARTURE_MAIN_MENU);
    else if (row_button(ui, &sheet, TR(ui, "Back to the editor"), LOOK_PLAIN))
        app_return(app);
    offer(pause, app, &sheet, DEPARTURE_QUIT);
}

void pause_enter(App *app, Playing *playing) {
    static const Screen SCREEN = {sizeof(Pause), .declare = declare};
    Pause *pause = app_enter(app, &SCREEN);
    pause->playing = playing;
}
