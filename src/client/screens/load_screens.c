/* The lists of the player's saved games and replays. */
#include "client/files/save_folder.h"
#include "client/screens/dialog.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"
#include "os/clock.h"
#include "replay/replay.h"
#include "save/saved_game.h"

enum { WIDTH = 860, HEIGHT = 560, ROW = 32, LENGTH_WIDTH = 80, DATE_WIDTH = 160, KIND_WIDTH = 190, FOOTNOTE = 44 };

typedef struct Browser {
    Arena arena;
    bool listed;
    bool deleting, loading; /* the player is being asked to confirm */
    SaveFolderEntries files;
    int32_t *last_ticks; /* by file; -1 for a replay that has no end */
    int chosen;
    float offset;
} Browser;

static void list_files(Browser *browser, const App *app, SaveFolderKind drawer) {
    arena_free(&browser->arena);
    browser->files = save_folder_list(&browser->arena, app->desc.save_folder, drawer);
    browser->last_ticks = ARENA_ARRAY(&browser->arena, int32_t, browser->files.count + 1);
    for (int32_t i = 0; i < browser->files.count; i++) {
        const SaveFolderEntry *file = &browser->files.items[i];
        browser->last_ticks[i] = drawer == SAVE_FOLDER_SAVES ? file->header.tick : replay_last_tick(file->path);
    }
    browser->chosen = int_max(int_min(browser->chosen, browser->files.count - 1), 0);
    browser->listed = true;
}

static Words kind_of(Ui *ui, const SaveFolderEntry *file, SaveFolderKind drawer) {
    if (drawer == SAVE_FOLDER_SAVES && !strcmp(file->name, QUICK_SAVE_NAME)) return TR(ui, "Quick save");
    if (drawer == SAVE_FOLDER_SAVES && !strncmp(file->name, OLD_QUICK_SAVE_NAME, strlen(OLD_QUICK_SAVE_NAME)))
        return TR(ui, "Earlier quick save");
    if (drawer == SAVE_FOLDER_SAVES && !strncmp(file->name, AUTOSAVE_NAME, strlen(AUTOSAVE_NAME)))
        return TR(ui, "Autosave");
    return words_verbatim(file->dated && !file->error ? "" : file->name);
}

static Words title_of(Ui *ui, const SaveFolderEntry *file) {
    if (file->error) return TR(ui, "Cannot be read");
    return file->header.title[0] ? words_translate(ui, file->header.title) : TR(ui, "Skirmish");
}

static Words date_of(Ui *ui, const SaveFolderEntry *file) {
    Date date = clock_date(file->changed_ns);
    return words_figures(ui, "%04d-%02d-%02d  %02d:%02d", date.year, date.month, date.day, date.hour, date.minute);
}

static void draw_row(Ui *ui, Rect row, const SaveFolderEntry *file, Words kind, int32_t last_tick, bool chosen) {
    LabelStyle visuals = {TEXT_SMALL + 1, chosen ? THEME_ON_ACCENT : THEME_MUTED, .align = ALIGN_RIGHT};
    ui_label(ui, rect_cut_right(&row, DATE_WIDTH, 0), date_of(ui, file), visuals);
    ui_label(ui, rect_cut_right(&row, LENGTH_WIDTH, 0),
             file->error || last_tick < 0 ? words_verbatim("–") : words_duration(ui, last_tick / TICKS_PER_SECOND),
             visuals);
    ui_label(ui, rect_cut_right(&row, KIND_WIDTH, THEME_GAP), kind, visuals);
    ui_label(ui, row, title_of(ui, file),
             (LabelStyle){.colour = chosen        ? THEME_ON_ACCENT
                                    : file->error ? THEME_BAD
                                                  : THEME_TEXT,
                          .bold = chosen});
}

/* True on a double click. */
static bool declare_rows(Browser *browser, Ui *ui, Rect rect, SaveFolderKind drawer) {
    ui_box(ui, rect, THEME_CORNER, THEME_WELL);
    bool opened = false;
    Scroller scroller =
        ui_scroll_begin(ui, rect_inset(rect, 4, 4), "files", (float)browser->files.count * ROW, &browser->offset);
    for (int i = 0; i < browser->files.count; i++) {
        Rect row = rect_cut_top(&scroller.content, ROW, 0);
        /* One more at each end lets the keyboard walk out of the window, and the UI has room for only so many. */
        if (row.y + 2 * ROW < rect.y || row.y > rect.y + rect.height + ROW) continue;
        UiInteraction touch = ui_claim(ui, ui_id(ui, "file", i), row, UI_CLICKABLE);
        opened |= touch.clicks && touch.double_click;
        if (touch.clicks) browser->chosen = i;
        ui->clicked |= touch.clicks > 0;
        bool chosen = i == browser->chosen;
        if (chosen || touch.hovered) ui_box(ui, row, THEME_CORNER - 1, chosen ? THEME_ACCENT : THEME_CONTROL);
        const SaveFolderEntry *file = &browser->files.items[i];
        draw_row(ui, rect_inset(row, THEME_GAP, 0), file, kind_of(ui, file, drawer), browser->last_ticks[i], chosen);
    }
    ui_scroll_end(ui, &scroller);
    return opened;
}

static void draw_footnote(const Browser *browser, App *app, Rect rect, SaveFolderKind drawer) {
    Ui *ui = &app->ui;
    const SaveFolderEntry *file = &browser->files.items[browser->chosen];
    LabelStyle style = {TEXT_SMALL, .colour = file->error ? THEME_BAD : THEME_MUTED};
    if (file->error) {
        Diag error = {.count = 1};
        (void)snprintf(error.text, sizeof error.text, "%s", file->error);
        error = console_errors_for_player(&app->console, ui, &error);
        ui_paragraph(ui, rect, words_verbatim(error.text), style);
        return;
    }
    bool has_files = !app->desc.in_browser;
    ui_label(ui, rect_cut_top(&rect, FOOTNOTE / 2.0F, 0),
             has_files ? file_name_words(app, file->path)
                       : TR(ui, "Kept in this browser, which may clear it. Download it to keep it for good."),
             style);
    Words kept = words_number(ui, SAVE_FOLDER_KEPT_REPLAYS);
    if (drawer == SAVE_FOLDER_REPLAYS && file->dated)
        ui_label(ui, rect,
                 has_files && !app->catalogue.menu.is_packed
                     ? TR(ui, "The last {1} are kept. To keep one for good, rename its file.", kept)
                     : TR(ui, "The last {1} are kept.", kept),
                 style);
    if (file->autosave)
        ui_label(ui, rect,
                 TR(ui, "The last {1} matches keep an autosave. To keep one for good, load it and save.",
                    words_number(ui, SAVE_FOLDER_KEPT_MATCHES)),
                 style);
}

static void confirm_delete(Browser *browser, App *app) {
    Ui *ui = &app->ui;
    const SaveFolderEntry *file = &browser->files.items[browser->chosen];
    Words text = TR(ui, "“{1}”, from {2}, cannot be brought back.", title_of(ui, file), date_of(ui, file));
    Answer answer = dialog_confirm(ui, TR(ui, "Delete"), text, TR(ui, "Delete for good"));
    browser->deleting = answer == ANSWER_PENDING;
    if (answer != ANSWER_YES) return;
    file_remove(file->path, &app->errors);
    browser->listed = false;
}

/* Asks first if loading would end a match which is not saved. */
static void load(Browser *browser, App *app) {
    Ui *ui = &app->ui;
    const MatchScreen *screen = match_screen_present(app);
    Answer answer =
        screen && match_screen_has_stakes(screen)
            ? dialog_confirm(ui, TR(ui, "Load"), TR(ui, "This match will end, and is not saved."), TR(ui, "Load"))
            : ANSWER_YES;
    browser->loading = answer == ANSWER_PENDING;
    if (answer == ANSWER_YES)
        match_screen_enter(app, &(MatchPlan){.save_path = browser->files.items[browser->chosen].path});
}

/* A file that has been opened is the newest, and so the first in the list. */
static void take_opened_file(Browser *browser, App *app, SaveFolderKind drawer) {
    SCOPED Arena scratch = {0};
    const char *path = app->desc.transfer->take_chosen(&scratch);
    if (path && save_folder_import(app->desc.save_folder, drawer, path, &app->errors))
        *browser = (Browser){.arena = browser->arena};
    if (path) file_remove(path, &app->errors);
}

static void declare_transfer(const Browser *browser, App *app, Rect head, Rect *foot, SaveFolderKind drawer) {
    Ui *ui = &app->ui;
    if (ui_button(ui, rect_cut_right(&head, DIALOG_BUTTON_WIDTH, 0), TR(ui, "Open a file…"), LOOK_PLAIN))
        app->desc.transfer->choose(drawer == SAVE_FOLDER_SAVES ? SAVED_GAME_EXTENSION : REPLAY_EXTENSION);
    if (ui_button(ui, rect_cut_left(foot, DIALOG_BUTTON_WIDTH, THEME_GAP), TR(ui, "Download"),
                  browser->files.count ? LOOK_PLAIN : LOOK_DISABLED))
        app->desc.transfer->download(browser->files.items[browser->chosen].path);
}

static void declare(Browser *browser, App *app, SaveFolderKind drawer) {
    Ui *ui = &app->ui;
    bool saves = drawer == SAVE_FOLDER_SAVES;
    if (app->desc.transfer) take_opened_file(browser, app, drawer);
    if (!browser->listed) list_files(browser, app, drawer);
    if (browser->deleting || browser->loading) {
        (browser->deleting ? confirm_delete : load)(browser, app);
        return;
    }
    Dialog dialog =
        dialog_begin(ui, saves ? "saves" : "replays", saves ? TR(ui, "Saved games") : TR(ui, "Replays"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    Rect footnote = rect_cut_bottom(&dialog.body, FOOTNOTE, THEME_GAP);
    bool opened = declare_rows(browser, ui, dialog.body, drawer);
    if (browser->files.count)
        draw_footnote(browser, app, footnote, drawer);
    else
        ui_label(ui, dialog.body,
                 saves ? TR(ui, "Nothing is saved yet. Save from a match's menu.")
                       : TR(ui, "Every match that you play is recorded, and listed here."),
                 (LabelStyle){.colour = THEME_MUTED, .align = ALIGN_CENTRE});

    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    browser->deleting = ui_button(ui, rect_cut_left(&foot, DIALOG_BUTTON_WIDTH, THEME_GAP), TR(ui, "Delete"),
                                  browser->files.count ? LOOK_PLAIN : LOOK_DISABLED);
    if (app->desc.transfer) declare_transfer(browser, app, dialog.head, &foot, drawer);
    const SaveFolderEntry *file = &browser->files.items[browser->chosen];
    bool can = browser->files.count && !file->error;
    opened |= ui_button(ui, rect_cut_right(&foot, DIALOG_BUTTON_WIDTH, 0), saves ? TR(ui, "Load") : TR(ui, "Watch"),
                        can ? LOOK_PRIMARY : LOOK_DISABLED);
    if (!can || !(opened || dialog.accepted)) return;
    if (saves)
        browser->loading = true;
    else
        replay_viewer_enter(app, file->path, &app->errors);
}

static void declare_saves(void *self, App *app) {
    declare(self, app, SAVE_FOLDER_SAVES);
}

static void declare_replays(void *self, App *app) {
    declare(self, app, SAVE_FOLDER_REPLAYS);
}

static void close_browser(void *self) {
    arena_free(&((Browser *)self)->arena);
}

const Screen LOAD_SCREEN = {sizeof(Browser), declare_saves, .close = close_browser};
const Screen REPLAYS_SCREEN = {sizeof(Browser), declare_replays, .close = close_browser};
