#include "client/screens/screens.h"

#include "client/hud/players.h"
#include "client/screens/choice_pickers.h"
#include "client/screens/dialog.h"

#include <string.h>

enum { HEAD = 22, ROW = 29, ROW_GAP = 3, BADGE = 24 };
_Static_assert(HEAD + SETUP_SEATS * (ROW + ROW_GAP) == SEATING_HEIGHT, "all the seats fit");

/* The panel that chooses one of the game's bots for a seat. */
typedef struct BotChooser {
    int seat;
    ListState list;
} BotChooser;

static void declare_bots(void *self, App *app) {
    enum { WIDTH = 700, HEIGHT = 400, LIST_WIDTH = 260, COLUMN_GAP = 16, MAX_LISTED = 1000 };
    BotChooser *bots = self;
    Ui *ui = &app->ui;
    const ScriptList *list = &app->script_library.bots;
    Setup *setup = &app->settings.setup;
    Dialog dialog =
        dialog_begin(ui, "bots", TR(ui, "A bot for player {1}", words_number(ui, bots->seat + 1)), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    Words titles[MAX_LISTED];
    int count = int_min(list->files.count, MAX_LISTED);
    for (int i = 0; i < count; i++) titles[i] = words_translate(ui, list->labels[i].title);
    ui_list(ui, rect_cut_left(&dialog.body, LIST_WIDTH, COLUMN_GAP), "bot", titles, count, &bots->list);
    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    /* The chosen bot's file may have been deleted since. */
    if (bots->list.chosen >= count) return;

    const char *name = path_name(list->files.items[bots->list.chosen].file);
    dialog_describe(ui, dialog.body, list->labels[bots->list.chosen], file_name_words(app, name));
    if (!dialog_accept(ui, &dialog, &foot, TR(ui, "Choose"), true)) return;
    setup->seats[bots->seat].controller = CONTROLLER_BOT;
    (void)snprintf(setup->bots[bots->seat], FILE_NAME_SIZE, "%s", name);
    app_leave(app);
}

/* `seat` counts from 0. The game must have a bot. */
static void bots_enter(App *app, int seat) {
    static const Screen SCREEN = {sizeof(BotChooser), .declare = declare_bots};
    BotChooser *bots = app_enter(app, &SCREEN);
    bots->seat = seat;
    bots->list.chosen = int_max(script_list_find(&app->script_library.bots, app->settings.setup.bots[seat]), 0);
}

/* There is one person, so to take a seat is to swap with whoever held it. */
static void give_seat(Setup *setup, Seat *seat, Controller controller) {
    for (int i = 0; controller == CONTROLLER_NONE && i < SETUP_SEATS; i++) {
        if (setup->seats[i].controller != CONTROLLER_NONE) continue;
        setup->seats[i].controller = seat->controller;
        memmove(setup->bots[i], setup->bots[seat - setup->seats], FILE_NAME_SIZE);
    }
    seat->controller = controller;
}

static Rect cut_teams(Rect *row, const Rules *rules) {
    return rect_cut_right(row, row->width * (rules->faction_count ? 0.25F : 0.3F), 1.5F * THEME_GAP);
}

static Rect cut_faction(Rect *row, const Rules *rules) {
    return rules->faction_count ? rect_cut_right(row, fminf(FACTION_PICKER_WIDTH, row->width * 0.3F), 1.5F * THEME_GAP)
                                : (Rect){0};
}

ChoiceNumbers seating_choices(const App *app, const Level *level) {
    ChoiceNumbers numbers;
    choices_resolve(&app->settings.setup.choices, level, app->desc.rules, &numbers, &(Diag){0});
    return numbers;
}

void seating_keep_option(App *app, const ChoiceNumbers *numbers, int32_t option) {
    Choices *kept = &app->settings.setup.choices;
    Choices all = choices_named(numbers, app->desc.rules);
    /* Options that the rules have lost may fill the list. */
    if (choices_set_option(kept, &all.options[option], &(Diag){0})) return;
    memcpy(kept->options, all.options, sizeof all.options);
    kept->option_count = all.option_count;
}

/* The computer stands in for a bot whose file the game no longer has. */
static Seat settle_seat(const Setup *setup, const ScriptList *bots, int player) {
    Seat seat = setup->seats[player - 1];
    if (seat.controller != CONTROLLER_BOT) return seat;
    int32_t bot = script_list_find(bots, setup->bots[player - 1]);
    return bot < 0 ? (Seat){CONTROLLER_NORMAL, .team = seat.team}
                   : (Seat){CONTROLLER_BOT, seat.team, .bot = &bots->files.items[bot]};
}

static void declare_holder(App *app, Rect rect, int player) {
    Ui *ui = &app->ui;
    Setup *setup = &app->settings.setup;
    const ScriptList *bots = &app->script_library.bots;
    Seat settled = settle_seat(setup, bots, player);
    Words holders[CONTROLLER_BOT + 1];
    for (int i = 0; i < COUNT_OF(holders); i++) holders[i] = controller_title(ui, (Controller)i);
    if (settled.bot) holders[CONTROLLER_BOT] = words_translate(ui, bots->labels[settled.bot - bots->files.items].title);

    int holder = (int)settled.controller;
    /* A click on the bot that is chosen already changes nothing, but opens the list too. */
    bool clicked_before = ui->clicked;
    ui->clicked = false;
    ui_segments(ui, rect, "holder", holders, COUNT_OF(holders) - !bots->files.count, &holder);
    if (ui->clicked && holder == CONTROLLER_BOT)
        bots_enter(app, player - 1);
    else if (ui->clicked)
        give_seat(setup, &setup->seats[player - 1], (Controller)holder);
    ui->clicked |= clicked_before;
}

static void declare_seat(App *app, Rect row, int player, ChoiceNumbers *numbers) {
    Ui *ui = &app->ui;
    Setup *setup = &app->settings.setup;
    Seat *seat = &setup->seats[player - 1];
    const Rules *rules = app->desc.rules;
    Rect teams = cut_teams(&row, rules);
    Rect faction = cut_faction(&row, rules);
    player_badge(ui, rect_anchor(rect_cut_left(&row, BADGE, THEME_GAP), ANCHOR_LEFT, BADGE, BADGE), player);
    declare_holder(app, row, player);
    if (seat->controller == CONTROLLER_CLOSED) return;
    if (rules->faction_count && faction_picker(ui, faction, rules, true, &numbers->factions[player]))
        setup->choices.factions[player] = choices_named(numbers, rules).factions[player];

    Words names[SETUP_TEAMS + 1] = {TR(ui, "Alone")};
    for (int i = 1; i <= SETUP_TEAMS; i++) names[i] = words_figures(ui, "%c", 'A' + i - 1);
    int team = seat->team;
    if (ui_segments(ui, teams, "team", names, COUNT_OF(names), &team)) seat->team = (uint8_t)team;
}

void seating_declare(App *app, Rect rect, const Level *level, float *offset) {
    Ui *ui = &app->ui;
    Rect head = rect_cut_top(&rect, HEAD, 0);
    const Rules *rules = app->desc.rules;
    ChoiceNumbers numbers = seating_choices(app, level);
    dialog_heading(ui, cut_teams(&head, rules), TR(ui, "Team"));
    if (rules->faction_count) dialog_heading(ui, cut_faction(&head, rules), TR(ui, "Faction"));
    dialog_heading(ui, head, TR(ui, "Players"));

    int rows = 0;
    for (int player = 1; player <= SETUP_SEATS; player++) rows += level->starts[player].given;
    Scroller scroller = ui_scroll_begin(ui, rect, "seats", (float)rows * (ROW + ROW_GAP), offset);
    for (int player = 1; player <= SETUP_SEATS; player++) {
        if (!level->starts[player].given) continue;
        UiId outer = ui_enter(ui, "seat", player);
        declare_seat(app, rect_cut_top(&scroller.content, ROW, ROW_GAP), player, &numbers);
        ui_leave(ui, outer);
    }
    ui_scroll_end(ui, &scroller);

    /* The places that a larger map would have. */
    rect_cut_top(&rect, (float)rows * (ROW + ROW_GAP), 0);
    for (; rows < SETUP_SEATS && rect.height >= ROW; rows++)
        ui_box(ui, rect_cut_top(&rect, ROW, ROW_GAP), THEME_CORNER, colour_faded(THEME_WELL, 0.35F));
}

static uint8_t suggested_team(const Level *level, int player) {
    return level->teams[player] <= SETUP_TEAMS ? level->teams[player] : 0;
}

bool seating_is_as_suggested(const Setup *setup, const Level *level) {
    for (int player = 1; player <= SETUP_SEATS; player++)
        if (setup->seats[player - 1].team != suggested_team(level, player)) return false;
    return true;
}

void seating_follow_level(Setup *setup, const Level *level, bool takes_teams) {
    for (int player = 1; player <= SETUP_SEATS; player++) {
        Seat *seat = &setup->seats[player - 1];
        if (takes_teams) seat->team = suggested_team(level, player);
        /* A smaller map must not leave the person without a seat. */
        if (seat->controller == CONTROLLER_NONE && !level->starts[player].given)
            give_seat(setup, &setup->seats[0], CONTROLLER_NONE);
    }
}

bool seating_settle(const Setup *setup, const ScriptList *bots, const Level *level, Seat seats[PLAYER_NUMBERS]) {
    int last_team = 0;
    bool opposed = false;
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        seats[player] = (Seat){CONTROLLER_CLOSED, .team = 0};
        if (player > SETUP_SEATS || !level->starts[player].given) continue;
        Seat seat = settle_seat(setup, bots, player);
        if (seat.controller == CONTROLLER_CLOSED) continue;
        /* The teams with letters come after those that lone players make. */
        seat.team = (uint8_t)(seat.team ? SETUP_SEATS + seat.team : player);
        seats[player] = seat;
        opposed |= last_team && last_team != seat.team;
        last_team = seat.team;
    }
    return opposed;
}
