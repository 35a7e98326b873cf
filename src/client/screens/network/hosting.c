/* The screen for hosting a match: which map, mission or save, and who can reach it. */
#include "client/files/save_folder.h"
#include "client/screens/dialog.h"
#include "client/screens/map_preview.h"
#include "client/screens/network/network_match.h"

enum { WIDTH = 900, HEIGHT = 600, LIST_WIDTH = 300, COLUMN_GAP = 16, MAX_LISTED = 1000, AUDIENCE_HEIGHT = 108 };

typedef enum Kind { KIND_MAP, KIND_MISSION, KIND_SAVE, KIND_COUNT } Kind;
typedef enum Audience { AUDIENCE_MACHINE, AUDIENCE_NETWORK, AUDIENCE_COUNT } Audience;

typedef struct Hosting {
    bool begun;
    int kind, audience;
    ListState list;
    Arena arena;
    SaveFolderEntries saves;
    Arena preview_arena;
    MapPreview preview;
} Hosting;

static void close_hosting(void *self) {
    Hosting *hosting = self;
    arena_free(&hosting->arena);
    arena_free(&hosting->preview_arena);
}

static int listed_count(const Hosting *hosting, const GameCatalogue *catalogue) {
    const int counts[KIND_COUNT] = {catalogue->maps.count + catalogue->battles.count, catalogue->hosted_missions.count,
                                    hosting->saves.count};
    return int_min(counts[hosting->kind], MAX_LISTED);
}

/* The battles come after the maps. */
static const Level *listed_level(const Hosting *hosting, const GameCatalogue *catalogue, int index) {
    if (hosting->kind == KIND_MISSION) return &catalogue->hosted_missions.items[index].level;
    return index < catalogue->maps.count ? &catalogue->maps.items[index].level
                                         : &catalogue->battles.items[index - catalogue->maps.count].level;
}

static Words listed_title(const Hosting *hosting, App *app, int index) {
    Ui *ui = &app->ui;
    if (hosting->kind == KIND_SAVE) return words_verbatim(hosting->saves.items[index].name);
    const Level *level = listed_level(hosting, &app->catalogue, index);
    Words title = words_translate(ui, level->title);
    int seats = level_offered_seats(level);
    return hosting->kind == KIND_MAP || seats > 1 ? TR(ui, "{1} ({2})", title, words_number(ui, seats)) : title;
}

static void declare_list(Hosting *hosting, App *app, Rect rect) {
    Ui *ui = &app->ui;
    const Words kinds[KIND_COUNT] = {TR(ui, "Maps"), TR(ui, "Missions"), TR(ui, "Saved games")};
    if (ui_segments(ui, rect_cut_top(&rect, THEME_ROW, THEME_GAP), "kind", kinds, KIND_COUNT, &hosting->kind))
        hosting->list = (ListState){0};
    Words titles[MAX_LISTED];
    int count = listed_count(hosting, &app->catalogue);
    for (int i = 0; i < count; i++) titles[i] = listed_title(hosting, app, i);
    ui_list(ui, rect, "hosted", titles, count, &hosting->list);
    if (!count)
        ui_label(ui, rect, TR(ui, "There are none."), (LabelStyle){.colour = THEME_MUTED, .align = ALIGN_CENTRE});
}

static void describe_level(Hosting *hosting, App *app, Rect rect, const Level *level) {
    Ui *ui = &app->ui;
    if (hosting->preview.level != level) {
        arena_free(&hosting->preview_arena);
        hosting->preview = map_preview_make(&hosting->preview_arena, level, app->desc.rules, app->visuals, app->frame);
    }
    float side = fminf(rect.height, rect.width * 0.45F);
    map_preview_draw(&hosting->preview, ui,
                     rect_anchor(rect_cut_left(&rect, side, COLUMN_GAP), ANCHOR_TOP, side, side));
    dialog_describe(
        ui, rect, (Label){level->title, level->about},
        TR(ui, "{1} × {2} tiles", words_number(ui, level->terrain.width), words_number(ui, level->terrain.depth)));
}

static void declare_audience(Hosting *hosting, Ui *ui, Rect rect) {
    const Words audiences[AUDIENCE_COUNT] = {TR(ui, "Only this machine"), TR(ui, "The network")};
    dialog_heading(ui, rect_cut_top(&rect, 22, 0), TR(ui, "Who can join"));
    ui_segments(ui, rect_cut_top(&rect, THEME_ROW, THEME_GAP), "audience", audiences, AUDIENCE_COUNT,
                &hosting->audience);
    ui_paragraph(ui, rect,
                 hosting->audience == AUDIENCE_MACHINE
                     ? TR(ui, "No other computer can connect. To play with one, choose the network.")
                     : TR(ui, "Any computer that can reach this one can connect, but needs the link to get in. Nothing "
                              "is encrypted."),
                 (LabelStyle){TEXT_SMALL + 1, .colour = THEME_MUTED});
}

static void declare(void *self, App *app) {
    Hosting *hosting = self;
    Ui *ui = &app->ui;
    if (!hosting->begun && app->desc.save_folder)
        hosting->saves = save_folder_list(&hosting->arena, app->desc.save_folder, SAVE_FOLDER_SAVES);
    if (!hosting->begun && !listed_count(hosting, &app->catalogue)) hosting->kind = KIND_MISSION;
    hosting->begun = true;
    Dialog dialog = dialog_begin(ui, "hosting", TR(ui, "Host a match"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    declare_list(hosting, app, rect_cut_left(&dialog.body, LIST_WIDTH, COLUMN_GAP));
    declare_audience(hosting, ui, rect_cut_bottom(&dialog.body, AUDIENCE_HEIGHT, THEME_GAP));

    LobbyPlan plan = {.on_network = hosting->audience == AUDIENCE_NETWORK};
    bool chosen = listed_count(hosting, &app->catalogue) > 0;
    if (chosen && hosting->kind == KIND_SAVE) {
        const SaveFolderEntry *save = &hosting->saves.items[hosting->list.chosen];
        plan.save_path = save->path;
        dialog_describe(ui, dialog.body, (Label){save->header.title, ""},
                        TR(ui, "Goes on from {1}", words_duration(ui, save->header.tick / TICKS_PER_SECOND)));
    } else if (chosen) {
        plan.level = listed_level(hosting, &app->catalogue, hosting->list.chosen);
        describe_level(hosting, app, dialog.body, plan.level);
    }
    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Open the lobby"), chosen)) lobby_enter(app, &plan);
}

const Screen HOSTING_SCREEN = {sizeof(Hosting), declare, .close = close_hosting};
