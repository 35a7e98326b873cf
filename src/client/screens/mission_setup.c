/* The set-up of a mission whose level asks for options, such as a difficulty. The choices are kept among the settings.
 */
#include "client/screens/choice_pickers.h"
#include "client/screens/dialog.h"
#include "client/screens/map_preview.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"

enum { WIDTH = 760, HEIGHT = 440, COLUMN_GAP = 20 };

typedef struct MissionSetup {
    Arena arena;
    MatchPlan plan;
    MapPreview preview;
    uint32_t asked; /* a bit for each of the rules' options */
    float offset;
} MissionSetup;

static uint32_t asked_options(const Level *level, const Rules *rules) {
    uint32_t asked = 0;
    for (int32_t i = 0; i < rules->option_count; i++) {
        int32_t named = choices_find_option(&level->choices, rules->options[i].name);
        asked |= (uint32_t)(named >= 0 && level->choices.options[named].is_asked) << i;
    }
    return asked;
}

/* What was picked for a skirmish counts only for the options that the mission asks for. */
static void start(const MissionSetup *setup, App *app, const ChoiceNumbers *numbers) {
    MatchPlan plan = setup->plan;
    Choices all = choices_named(numbers, app->desc.rules);
    for (int32_t i = 0; i < all.option_count; i++)
        if (setup->asked >> i & 1) choices_set_option(&plan.choices, &all.options[i], &app->errors);
    match_screen_enter(app, &plan);
}

static void declare(void *self, App *app) {
    MissionSetup *setup = self;
    Ui *ui = &app->ui;
    const Level *level = setup->plan.level;
    const Rules *rules = app->desc.rules;
    if (setup->preview.minimap.rules != rules || setup->asked != asked_options(level, rules)) {
        setup->asked = asked_options(level, rules);
        setup->preview = map_preview_make(&setup->arena, level, rules, app->visuals, app->frame);
    }
    Dialog dialog = dialog_begin(ui, "mission setup", words_translate(ui, level->title), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    Rect *rest = &dialog.body;
    map_preview_draw(&setup->preview, ui, rect_cut_left(rest, fminf(rest->height, rest->width / 2), COLUMN_GAP));
    Rect pickers =
        rect_cut_bottom(rest, fminf(option_pickers_height(rules, setup->asked), rest->height / 2), THEME_GAP);
    ChoiceNumbers numbers = seating_choices(app, level);
    int32_t changed = option_pickers(ui, pickers, rules, setup->asked, true, &numbers, &setup->offset);
    if (changed >= 0) seating_keep_option(app, &numbers, changed);
    Rect outer = ui_clip(ui, *rest);
    ui_paragraph(ui, *rest, words_translate(ui, level->about), (LabelStyle){.size = TEXT_BODY + 1});
    ui_unclip(ui, outer);

    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Start"), true)) start(setup, app, &numbers);
}

static void close_setup(void *self) {
    arena_free(&((MissionSetup *)self)->arena);
}

void mission_setup_enter(App *app, const MatchPlan *plan) {
    static const Screen SCREEN = {sizeof(MissionSetup), declare, .close = close_setup};
    if (!asked_options(plan->level, app->desc.rules)) {
        match_screen_enter(app, plan);
        return;
    }
    MissionSetup *setup = app_enter(app, &SCREEN);
    setup->plan = *plan;
    if (plan->profile.name) setup->plan.profile.name = arena_format(&setup->arena, "%s", plan->profile.name);
    if (plan->profile.text) setup->plan.profile.text = arena_format(&setup->arena, "%s", plan->profile.text);
}
