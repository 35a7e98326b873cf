/* The game's missions, one of which the person starts as player 1. */
#include "client/screens/dialog.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"

enum { COMMANDS_HEIGHT = 130 };

static void declare_commands(Ui *ui, Rect rect, const ListedLevel *challenge) {
    Words name = words_figures(ui, "%.*s", (int)(path_extension(challenge->file) - challenge->file), challenge->file);
    ui_paragraph(ui, rect,
                 TR(ui,
                    "Copy {1} to my.lua. Watch it with `myriad play {2} --players my.lua`, or get pass or fail with "
                    "`myriad run {2} --players my.lua --must-win`.",
                    words_verbatim(challenge->starter), name),
                 (LabelStyle){.colour = THEME_MUTED});
}

static const char *title_of(const void *missions, int index) {
    return ((const ListedLevel *)missions)[index].level.title;
}

static void declare(void *self, App *app) {
    ListState *list = self;
    Ui *ui = &app->ui;
    const LevelList *missions = &app->catalogue.missions;
    Rect foot;
    Dialog dialog = dialog_begin_list(
        ui, &(ListDialogDesc){"missions", TR(ui, "Missions"), missions->items, missions->count, title_of}, list, &foot);
    const ListedLevel *chosen = &missions->items[list->chosen];
    bool writes = chosen->starter && app->desc.open_challenge;
    if (chosen->starter && !writes) declare_commands(ui, rect_cut_bottom(&dialog.body, COMMANDS_HEIGHT, 0), chosen);
    dialog_describe(ui, dialog.body, (Label){chosen->level.title, chosen->level.about},
                    file_name_words(app, chosen->file));

    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    Words go = writes ? TR(ui, "Write a bot") : TR(ui, "Start");
    if (!dialog_accept(ui, &dialog, &foot, go, true)) return;
    if (writes) {
        app->desc.open_challenge(app, chosen);
        return;
    }
    MatchPlan plan = {.level = &chosen->level, .profile.name = GAME_PROFILE_NAME};
    seats_follow_level(plan.seats, HERO, plan.level);
    mission_setup_enter(app, &plan);
}

const Screen MISSIONS_SCREEN = {sizeof(ListState), .declare = declare};
