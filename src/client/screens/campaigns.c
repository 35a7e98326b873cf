/* The game's campaigns, and the missions of one: which are won, which are open and which are still locked. */
#include "client/hud/symbols.h"
#include "client/screens/dialog.h"
#include "client/screens/screens.h"
#include "ui/picture.h"

enum { SIGN_SIDE = 16 };

typedef struct CampaignScreen {
    const Campaign *campaign;
    MissionState states[CAMPAIGN_MAX_MISSIONS];
    int chosen;
    float offset;
} CampaignScreen;

static void declare_row(CampaignScreen *screen, App *app, Rect row, int index) {
    Ui *ui = &app->ui;
    MissionState state = screen->states[index];
    bool chosen = index == screen->chosen;
    Colour ink = chosen ? THEME_ON_ACCENT : state == MISSION_LOCKED ? THEME_MUTED : THEME_TEXT;
    UiInteraction touch = {0};
    if (state != MISSION_LOCKED) touch = ui_claim(ui, ui_id(ui, "mission", index), row, UI_CLICKABLE);
    if (touch.clicks) screen->chosen = index;
    ui->clicked |= touch.clicks > 0;
    if (chosen || touch.hovered) ui_box(ui, row, THEME_CORNER - 1, chosen ? THEME_ACCENT : THEME_CONTROL);
    row = rect_inset(row, THEME_GAP, 0);
    Rect sign = rect_anchor(rect_cut_right(&row, SIGN_SIDE, THEME_GAP), ANCHOR_CENTRE, SIGN_SIDE, SIGN_SIDE);
    if (state == MISSION_WON) symbol_draw(ui, SYMBOL_TICK, sign, chosen ? ink : THEME_GOOD);
    ui_label(ui, rect_cut_left(&row, 26, THEME_GAP), words_number(ui, index + 1),
             (LabelStyle){.colour = chosen ? ink : THEME_MUTED, .align = ALIGN_RIGHT});
    /* A locked mission's title would give the story away. */
    const Level *level = catalogue_campaign_level(&app->catalogue, (CampaignPlace){screen->campaign, index});
    ui_label(ui, row, state == MISSION_LOCKED ? TR(ui, "Locked") : words_translate(ui, level->title),
             (LabelStyle){.colour = ink, .bold = chosen});
}

static void declare_campaign(void *self, App *app) {
    CampaignScreen *screen = self;
    const Campaign *campaign = screen->campaign;
    Ui *ui = &app->ui;
    Dialog dialog =
        dialog_begin(ui, "campaign", words_translate(ui, campaign->title), LIST_DIALOG_WIDTH, LIST_DIALOG_HEIGHT);
    Rect foot = dialog_foot(&dialog);
    int won = 0;
    for (int32_t i = 0; i < campaign->mission_count; i++) won += screen->states[i] == MISSION_WON;
    LabelStyle muted = {.colour = THEME_MUTED};
    if (campaign->about[0])
        rect_cut_top(&dialog.body, ui_paragraph(ui, dialog.body, words_translate(ui, campaign->about), muted),
                     LIST_DIALOG_GAP);

    Rect list = rect_cut_left(&dialog.body, LIST_DIALOG_COLUMN, LIST_DIALOG_GAP);
    ui_box(ui, list, THEME_CORNER, THEME_WELL);
    Scroller scroller = ui_scroll_begin(ui, rect_inset(list, 4, 4), "missions",
                                        (float)campaign->mission_count * THEME_ROW, &screen->offset);
    for (int32_t i = 0; i < campaign->mission_count; i++)
        declare_row(screen, app, rect_cut_top(&scroller.content, THEME_ROW, 0), i);
    ui_scroll_end(ui, &scroller);

    CampaignPlace place = {campaign, screen->chosen};
    const Level *level = catalogue_campaign_level(&app->catalogue, place);
    const char *picture = campaign->missions[place.index].picture.path;
    if (ui_picture_size(ui, picture).width > 0)
        ui_picture(ui, rect_cut_top(&dialog.body, dialog.body.height / 2, THEME_GAP), picture,
                   (PictureStyle){PICTURE_COVER, .corner = THEME_CORNER});
    dialog_describe(ui, dialog.body, (Label){level->title, level->about}, campaign_place_words(ui, place));
    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Briefing"), true)) briefing_enter(app, place, NULL);
    muted.align = ALIGN_CENTRE;
    ui_label(ui, foot,
             TR(ui, "{1} of {2} missions won", words_number(ui, won), words_number(ui, campaign->mission_count)),
             muted);
}

void campaign_screen_enter(App *app, const Campaign *campaign) {
    static const Screen SCREEN = {sizeof(CampaignScreen), .declare = declare_campaign};
    CampaignScreen *screen = app_enter(app, &SCREEN);
    screen->campaign = campaign;
    campaign_progress_read(app->desc.save_folder, campaign, screen->states, &app->errors);
    while (screen->chosen + 1 < campaign->mission_count && screen->states[screen->chosen] == MISSION_WON)
        screen->chosen++;
    screen->offset = (float)int_max(screen->chosen - 3, 0) * THEME_ROW;
}

static const char *title_of(const void *campaigns, int index) {
    return ((const Campaign *)campaigns)[index].title;
}

static void declare_campaigns(void *self, App *app) {
    ListState *list = self;
    Ui *ui = &app->ui;
    const Campaigns *campaigns = &app->catalogue.campaigns;
    Rect foot;
    Dialog dialog = dialog_begin_list(
        ui, &(ListDialogDesc){"campaigns", TR(ui, "Campaigns"), campaigns->items, campaigns->count, title_of}, list,
        &foot);
    const Campaign *chosen = &campaigns->items[list->chosen];
    dialog_describe(ui, dialog.body, (Label){chosen->title, chosen->about},
                    TR(ui, "Missions: {1}", words_number(ui, chosen->mission_count)));
    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Play"), true)) campaign_screen_enter(app, chosen);
}

const Screen CAMPAIGNS_SCREEN = {sizeof(ListState), .declare = declare_campaigns};
