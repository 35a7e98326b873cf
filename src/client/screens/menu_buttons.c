#include "client/screens/menu_buttons.h"

#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"

#include <string.h>

static const MenuEntry BUILT_IN[] = {
    {MENU_CAMPAIGNS, TR_LATER("Campaigns"), TR_LATER("Missions that tell a story, one after another."),
     &CAMPAIGNS_SCREEN},
    {MENU_SKIRMISH, TR_LATER("Skirmish"), TR_LATER("Build a base and an army, and take on the computer."),
     &SKIRMISH_SCREEN},
    {MENU_MISSIONS, TR_LATER("Missions"), TR_LATER("Levels with goals of their own."), &MISSIONS_SCREEN},
    {MENU_LOAD, TR_LATER("Load"), TR_LATER("Go on with a saved game."), &LOAD_SCREEN},
    {MENU_REPLAYS, TR_LATER("Replays"), TR_LATER("Watch an earlier match, or take it over at any moment."),
     &REPLAYS_SCREEN},
    {MENU_SETTINGS, TR_LATER("Settings"), "", &SETTINGS_SCREEN},
    {MENU_QUIT, TR_LATER("Quit"), "", NULL},
};

static void add(MenuButtons *buttons, const MenuItem *item, MenuButton button) {
    button.kind = item->kind;
    if (item->title) button.title = item->title;
    if (buttons->count < MENU_MAX_BUTTONS) buttons->items[buttons->count++] = button;
}

static void add_level(MenuButtons *buttons, const MenuItem *item, const Level *level) {
    add(buttons, item, (MenuButton){.title = level->title, level->about, .level = level});
}

static void add_entry(MenuButtons *buttons, const MenuItem *item, const MenuEntry *entries, int count) {
    for (int i = 0; i < count; i++)
        if (entries[i].kind == item->kind)
            add(buttons, item, (MenuButton){.title = entries[i].title, entries[i].about, entries[i].screen});
}

static bool has_use(const App *app, MenuItemKind kind) {
    switch (kind) {
    case MENU_CAMPAIGNS: return app->catalogue.campaigns.count;
    case MENU_MISSIONS: return app->catalogue.missions.count;
    case MENU_LOAD:
    case MENU_REPLAYS: return app->desc.save_folder;
    case MENU_QUIT: return !app->desc.in_browser;
    default: return true;
    }
}

/* A level or a campaign that has an error is not in the catalogue, and gets no button. */
static void add_item(MenuButtons *buttons, const App *app, const MenuItem *item) {
    const GameCatalogue *catalogue = &app->catalogue;
    const Campaigns *campaigns = &catalogue->campaigns;
    SCOPED Arena scratch = {0};
    if (item->kind == MENU_BATTLES) {
        for (int i = 0; i < catalogue->battles.count; i++) add_level(buttons, item, &catalogue->battles.items[i].level);
    } else if (item->kind == MENU_LEVEL) {
        const ListedLevel *listed = catalogue_level(catalogue, arena_format(&scratch, "%s.level", item->name));
        if (listed) add_level(buttons, item, &listed->level);
    } else if (item->kind == MENU_CAMPAIGN) {
        for (const Campaign *one = campaigns->items; one < campaigns->items + campaigns->count; one++)
            if (!strcmp(one->name, item->name))
                add(buttons, item, (MenuButton){.title = one->title, one->about, .campaign = one});
    } else if (item->kind == MENU_CAMPAIGNS && campaigns->count == 1) {
        add(buttons, item,
            (MenuButton){.title = TR_LATER("Campaign"), campaigns->items->about, .campaign = campaigns->items});
    } else if (has_use(app, item->kind)) {
        add_entry(buttons, item, BUILT_IN, COUNT_OF(BUILT_IN));
        add_entry(buttons, item, app->desc.entries, app->desc.entry_count);
    }
}

MenuButtons menu_buttons_list(const App *app) {
    const MenuPlan *plan = &app->catalogue.menu;
    MenuButtons buttons = {0};
    for (int32_t i = 0; i < plan->count; i++) add_item(&buttons, app, &plan->items[i]);
    return buttons;
}

/* The person is the first player. On a skirmish map, the computer takes the starts that the level gives to nobody. */
static void start_level(App *app, const Level *level) {
    MatchPlan plan = {.level = level, .profile.name = GAME_PROFILE_NAME};
    int person = HERO;
    while (!level->script.path && person < MAX_PLAYERS && !match_level_seats(level, person)) person++;
    seats_follow_level(plan.seats, person, level);
    for (int other = person + 1; !level->script.path && other < PLAYER_NUMBERS; other++)
        if (level->starts[other].given && !level->seats[other]) plan.seats[other].controller = CONTROLLER_NORMAL;
    mission_setup_enter(app, &plan);
}

void menu_button_press(App *app, const MenuButton *button) {
    if (button->screen)
        app_enter(app, button->screen);
    else if (button->level)
        start_level(app, button->level);
    else if (button->campaign)
        campaign_screen_enter(app, button->campaign);
    else
        app->quit = true;
}

void menu_open_entry(App *app, const char *words) {
    SCOPED Arena scratch = {0};
    MenuItem item;
    MenuButtons buttons = {0};
    Diag errors = {0};
    if (!strcmp(words, "menu"))
        app_enter(app, &MAIN_MENU_SCREEN);
    else if (menu_item_read(&scratch, app->desc.game, span_of(words), &item, &errors))
        add_item(&buttons, app, &item);
    console_set_errors(&app->console, TOPIC_FILES, &errors);
    if (buttons.count) menu_button_press(app, buttons.items);
}
