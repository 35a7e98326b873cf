/* The briefing before a mission of a campaign: its text, its picture and its speech. */
#include "client/screens/dialog.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"
#include "ui/picture.h"

#include <math.h>

enum { WIDTH = 940, HEIGHT = 560, COLUMN_GAP = 20, PARAGRAPH_GAP = 12, BAR_ROOM = 16, BANNER_ASPECT = 2 };

typedef struct Briefing {
    App *app;
    CampaignPlace place;
    const char *profile; /* NULL for the stored one */
    float offset;
} Briefing;

Words campaign_place_words(Ui *ui, CampaignPlace place) {
    return TR(ui, "Mission {1} of {2}", words_number(ui, place.index + 1),
              words_number(ui, place.campaign->mission_count));
}

static void declare_text(Briefing *briefing, Ui *ui, Rect rect, const char *const *paragraphs, int32_t count) {
    LabelStyle style = {.size = TEXT_BODY + 2};
    float width = rect.width - BAR_ROOM;
    float height = 0;
    for (int32_t i = 0; i < count; i++)
        height += ui_paragraph_height(ui, width, words_translate(ui, paragraphs[i]), style) + PARAGRAPH_GAP;
    Scroller scroller = ui_scroll_begin(ui, rect, "text", height, &briefing->offset);
    Rect rest = rect_cut_left(&scroller.content, width, 0);
    for (int32_t i = 0; i < count; i++)
        rest.y += ui_paragraph(ui, rest, words_translate(ui, paragraphs[i]), style) + PARAGRAPH_GAP;
    ui_scroll_end(ui, &scroller);
}

/* Cuts room for the picture off the body: a wide one goes above the text, and any other beside it. */
static void draw_picture(Ui *ui, Rect *body, const char *path) {
    Rect size = ui_picture_size(ui, path);
    if (size.width <= 0) return;
    float aspect = size.width / size.height;
    Rect room = aspect >= BANNER_ASPECT
                    ? rect_cut_top(body, fminf(body->width / aspect, body->height / 2), COLUMN_GAP)
                    : rect_cut_left(body, fminf(body->height * aspect, body->width / 2), COLUMN_GAP);
    room.height = fminf(room.height, room.width / aspect);
    ui_picture(ui, room, path, (PictureStyle){PICTURE_COVER, .corner = THEME_CORNER});
}

static void start_mission(const Briefing *briefing, App *app, const Level *level) {
    SCOPED Arena scratch = {0};
    MatchPlan plan = {.level = level, .profile = {campaign_profile_name(&scratch, briefing->place), briefing->profile}};
    if (!plan.profile.text)
        plan.profile.text = campaign_first_profile(&scratch, app->desc.save_folder, briefing->place, &app->errors);
    seats_follow_level(plan.seats, HERO, level);
    if (plan.profile.text) match_screen_enter(app, &plan);
}

static void declare(void *self, App *app) {
    Briefing *briefing = self;
    Ui *ui = &app->ui;
    const CampaignMission *mission = &briefing->place.campaign->missions[briefing->place.index];
    const Level *level = catalogue_campaign_level(&app->catalogue, briefing->place);
    Dialog dialog = dialog_begin(ui, "briefing", words_translate(ui, level->title), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    draw_picture(ui, &dialog.body, mission->picture.path);
    if (mission->paragraph_count)
        declare_text(briefing, ui, dialog.body, mission->paragraphs, mission->paragraph_count);
    else
        declare_text(briefing, ui, dialog.body, &level->about, 1);

    if (dialog_back(ui, &dialog, &foot)) app_leave(app);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Start"), true)) start_mission(briefing, app, level);
    ui_label(ui, foot, campaign_place_words(ui, briefing->place),
             (LabelStyle){.colour = THEME_MUTED, .align = ALIGN_CENTRE});
}

static void close_briefing(void *self) {
    sounds_play_speech(((Briefing *)self)->app->sounds, "");
}

void briefing_enter(App *app, CampaignPlace place, const char *profile) {
    static const Screen SCREEN = {sizeof(Briefing), declare, .close = close_briefing};
    *(Briefing *)app_enter(app, &SCREEN) = (Briefing){app, place, .profile = profile};
    const char *speech = place.campaign->missions[place.index].speech;
    sounds_play_speech(app->sounds, speech ? speech : "");
}
