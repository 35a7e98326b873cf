/* The set-up of a skirmish: a map, and who plays on it. The choices are kept among the settings. */
#include "base/random.h"
#include "base/text.h"
#include "client/screens/choice_pickers.h"
#include "client/screens/dialog.h"
#include "client/screens/map_preview.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"
#include "project/game.h"

#include <stdlib.h>
enum { WIDTH = 980, HEIGHT = 680, LIST_WIDTH = 210, COLUMN_GAP = 16, LEAST_PREVIEW = 200, SMALL_ROW = 30 };
enum { MAX_MAPS = 1000 };

static const char *const LAND_TITLES[LAND_COUNT] = {
    [LAND_ANY] = TR_LATER("Any"),     [LAND_FOREST] = TR_LATER("Forest"),     [LAND_LAKES] = TR_LATER("Lakes"),
    [LAND_RIVER] = TR_LATER("River"), [LAND_HIGHLAND] = TR_LATER("Highland"), [LAND_DESERT] = TR_LATER("Desert"),
    [LAND_COAST] = TR_LATER("Coast"), [LAND_ISLANDS] = TR_LATER("Islands")};

typedef struct Skirmish {
    bool begun;
    ListState list; /* the catalogue's maps, and then the random one */
    float seats_offset, options_offset;
    char seed[sizeof "999999999"];

    Arena arena; /* of what is shown */
    Level generated;
    MapPreview preview; /* with no level if none could be made */
} Skirmish;

static int listed_count(const App *app) {
    return int_min(app->catalogue.maps.count, MAX_MAPS);
}

static MapRecipe recipe_of(const Setup *setup) {
    int32_t side = generate_usual_side(setup->starts, (Land)setup->land);
    return (MapRecipe){(uint64_t)setup->seed, side, side, setup->starts, (Land)setup->land};
}

static void show_map(Skirmish *skirmish, App *app) {
    Setup *setup = &app->settings.setup;
    const Level *level = &skirmish->generated;
    arena_free(&skirmish->arena);
    skirmish->preview = (MapPreview){0};
    app->ui.list.pictures[UI_IMAGE_MINIMAP] = (UiPicture){0};
    setup->random = skirmish->list.chosen == listed_count(app);
    MapRecipe recipe = recipe_of(setup);
    if (!setup->random)
        level = &app->catalogue.maps.items[skirmish->list.chosen].level;
    else if (!random_map_make(&skirmish->arena, app->desc.rules, &recipe, &skirmish->generated, &app->errors))
        return;
    skirmish->preview = map_preview_make(&skirmish->arena, level, app->desc.rules, app->visuals, app->frame);
}

/* Teams that the player has chosen stay. */
static void change_map(Skirmish *skirmish, App *app) {
    Setup *setup = &app->settings.setup;
    bool takes_teams = skirmish->preview.level && seating_is_as_suggested(setup, skirmish->preview.level);
    show_map(skirmish, app);
    if (skirmish->preview.level) seating_follow_level(setup, skirmish->preview.level, takes_teams);
}

static void begin(Skirmish *skirmish, App *app) {
    const Setup *setup = &app->settings.setup;
    skirmish->begun = true;
    (void)snprintf(skirmish->seed, sizeof skirmish->seed, "%u", (unsigned)setup->seed % (SETUP_MAX_SEED + 1U));
    for (int i = 0; i < listed_count(app); i++)
        if (span_is(span_of(setup->map), app->catalogue.maps.items[i].file)) skirmish->list.chosen = i;
    if (setup->random) skirmish->list.chosen = listed_count(app);
    show_map(skirmish, app);
}

static void close_skirmish(void *self) {
    arena_free(&((Skirmish *)self)->arena);
}

static void declare_list(Skirmish *skirmish, App *app, Rect rect) {
    Ui *ui = &app->ui;
    Setup *setup = &app->settings.setup;
    const ListedLevel *maps = app->catalogue.maps.items;
    Words titles[MAX_MAPS + 1];
    int count = listed_count(app);
    for (int i = 0; i < count; i++)
        titles[i] = TR(ui, "{1} ({2})", words_translate(ui, maps[i].level.title),
                       words_number(ui, level_start_count(&maps[i].level)));
    titles[count] = TR(ui, "Random map");
    if (!ui_list(ui, rect, "maps", titles, count + 1, &skirmish->list)) return;
    change_map(skirmish, app);
    if (!setup->random) (void)snprintf(setup->map, sizeof setup->map, "%s", maps[skirmish->list.chosen].file);
}

/* Cuts their room off the bottom of `column`. */
static void declare_options(Skirmish *skirmish, App *app, Rect *column) {
    const Rules *rules = app->desc.rules;
    if (!rules->option_count) return;
    Rect rect =
        rect_cut_bottom(column, fminf(option_pickers_height(rules, ALL_OPTIONS), column->height / 2), THEME_GAP);
    if (!skirmish->preview.level) return;
    ChoiceNumbers numbers = seating_choices(app, skirmish->preview.level);
    int32_t changed = option_pickers(&app->ui, rect, rules, ALL_OPTIONS, true, &numbers, &skirmish->options_offset);
    if (changed >= 0) seating_keep_option(app, &numbers, changed);
}

static Rect labelled_row(Ui *ui, Rect *rest, Words label) {
    Rect row = rect_cut_top(rest, SMALL_ROW, THEME_GAP);
    ui_label(ui, rect_cut_left(&row, 64, THEME_GAP), label, (LabelStyle){TEXT_SMALL + 1, .colour = THEME_MUTED});
    return row;
}

static bool declare_seed(Skirmish *skirmish, App *app, Rect row) {
    Ui *ui = &app->ui;
    Rect field = rect_cut_left(&row, row.width / 2, THEME_GAP);
    bool changed = ui_text_field(ui, field, "seed", skirmish->seed, sizeof skirmish->seed, "0123456789");
    if (ui_button(ui, row, TR(ui, "Another"), LOOK_PLAIN)) {
        uint32_t seed = (uint32_t)random_hash(random_hash(app->desc.seed) + app->frame);
        (void)snprintf(skirmish->seed, sizeof skirmish->seed, "%u", seed % 100000);
        changed = true;
    }
    app->settings.setup.seed = (int)strtol(skirmish->seed, NULL, 10);
    return changed;
}

static void declare_recipe(Skirmish *skirmish, App *app, Rect rest) {
    Ui *ui = &app->ui;
    Setup *setup = &app->settings.setup;
    Words counts[GENERATE_MAX_STARTS - GENERATE_MIN_STARTS + 1];
    for (int i = 0; i < COUNT_OF(counts); i++) counts[i] = words_number(ui, GENERATE_MIN_STARTS + i);
    Words lands[LAND_COUNT];
    for (int i = 0; i < LAND_COUNT; i++) lands[i] = words_translate(ui, LAND_TITLES[i]);

    int extra = setup->starts - GENERATE_MIN_STARTS;
    bool recounted =
        ui_segments(ui, labelled_row(ui, &rest, TR(ui, "Players")), "starts", counts, COUNT_OF(counts), &extra);
    setup->starts = GENERATE_MIN_STARTS + extra;
    bool reseeded = declare_seed(skirmish, app, labelled_row(ui, &rest, TR(ui, "Seed")));
    bool relanded = ui_segments(ui, rect_cut_top(&rest, SMALL_ROW, 0), "land", lands, LAND_COUNT, &setup->land);
    if (recounted || reseeded || relanded) change_map(skirmish, app);
}

static void declare_map(Skirmish *skirmish, App *app, Rect rect) {
    Ui *ui = &app->ui;
    bool random = app->settings.setup.random;
    Rect picture = rect_cut_left(&rect, rect.height, COLUMN_GAP);
    Rect title = rect_cut_top(&rect, 30, 0);
    Rect size = rect_cut_top(&rect, 22, THEME_GAP);
    if (random) declare_recipe(skirmish, app, rect);

    const Level *level = skirmish->preview.level;
    ui_label(ui, title, random ? TR(ui, "Random map") : words_translate(ui, level->title),
             (LabelStyle){TEXT_LARGE + 2, .bold = true});
    if (!level) return;
    map_preview_draw(&skirmish->preview, ui, picture);
    ui_label(ui, size,
             TR(ui, "{1} × {2} tiles", words_number(ui, level->terrain.width), words_number(ui, level->terrain.depth)),
             (LabelStyle){TEXT_SMALL + 1, .colour = THEME_MUTED});
    if (random) return;
    Rect outer = ui_clip(ui, rect);
    ui_paragraph(ui, rect, words_translate(ui, level->about), (LabelStyle){0});
    ui_unclip(ui, outer);
}

static bool seats_a_person(const MatchPlan *plan) {
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (plan->seats[player].controller == CONTROLLER_NONE) return true;
    return false;
}

static void declare_start(const Skirmish *skirmish, App *app, const Dialog *dialog, Rect foot) {
    Ui *ui = &app->ui;
    const Setup *setup = &app->settings.setup;
    const Level *level = skirmish->preview.level;
    MatchPlan plan = {
        .level = setup->random ? NULL : level, .recipe = recipe_of(setup), .profile.name = GAME_PROFILE_NAME};
    bool ready = level && seating_settle(setup, &app->script_library.bots, level, plan.seats);
    Words label = seats_a_person(&plan) ? TR(ui, "Start") : TR(ui, "Watch");
    if (dialog_accept(ui, dialog, &foot, label, ready)) {
        ChoiceNumbers numbers = seating_choices(app, level);
        plan.choices = choices_named(&numbers, app->desc.rules);
        match_screen_enter(app, &plan);
    }
    if (ready)
        ui_label(ui, foot, words_translate(ui, app->desc.rules->game.label.about),
                 (LabelStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT});
    else if (level)
        ui_label(ui, foot, TR(ui, "A match needs at least two sides."),
                 (LabelStyle){.colour = THEME_BAD, .align = ALIGN_RIGHT});
}

static void declare(void *self, App *app) {
    Skirmish *skirmish = self;
    Ui *ui = &app->ui;
    if (!skirmish->begun) begin(skirmish, app);
    Dialog dialog = dialog_begin(ui, "skirmish", TR(ui, "Skirmish"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    Rect column = rect_cut_left(&dialog.body, LIST_WIDTH, COLUMN_GAP);
    declare_options(skirmish, app, &column);
    declare_list(skirmish, app, column);
    float side = fmaxf(dialog.body.height - SEATING_HEIGHT - THEME_GAP, LEAST_PREVIEW);
    declare_map(skirmish, app, rect_cut_top(&dialog.body, side, THEME_GAP));
    if (skirmish->preview.level) seating_declare(app, dialog.body, skirmish->preview.level, &skirmish->seats_offset);

    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    declare_start(skirmish, app, &dialog, foot);
}

const Screen SKIRMISH_SCREEN = {sizeof(Skirmish), declare, .close = close_skirmish};
