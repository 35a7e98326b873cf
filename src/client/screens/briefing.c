/* The briefing before a mission of a campaign: its text, its picture and its speech. */
#include "client/screens/dialog.h"
#include "client/screens/match/match_screen.h"
#include "client/screens/screens.h"
#include "ui/picture.h"

#include <math.h>

enum { NARROW = 700, WIDE = 980, FRAME_HEIGHT = 140, TALLEST_BODY = 460 };
enum { COLUMN_GAP = 20, PARAGRAPH_GAP = 12, BAR_ROOM = 16, BANNER_ASPECT = 2 };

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

/* The panel is as large as what it holds, and as the window allows. */
typedef struct BriefingLayout {
    const char *const *paragraphs;
    int32_t paragraph_count;
    bool is_banner; /* the picture is above the text, and not beside it */
    float picture_width, picture_height;
    float width, text_width, text_height;
} BriefingLayout;

static const LabelStyle TEXT = {.size = TEXT_BODY + 2};

static BriefingLayout lay_out(Ui *ui, const CampaignMission *mission, const Level *level) {
    Rect size = ui_picture_size(ui, mission->picture.path);
    float aspect = size.width > 0 ? size.width / size.height : 0;
    BriefingLayout layout = {mission->paragraph_count ? mission->paragraphs : &level->about,
                             int_max(mission->paragraph_count, 1), .is_banner = aspect >= BANNER_ASPECT};
    bool is_beside = aspect > 0 && !layout.is_banner;
    layout.width = fminf(is_beside ? WIDE : NARROW, ui->screen.width - 2 * THEME_GAP);
    float inside = layout.width - 2 * DIALOG_MARGIN;
    float tallest = fminf(TALLEST_BODY, ui->screen.height - 2 * THEME_GAP - FRAME_HEIGHT);
    if (layout.is_banner) {
        layout.picture_width = inside;
        layout.picture_height = fminf(inside / aspect, tallest / 2);
    } else if (is_beside) {
        layout.picture_width = fminf(inside / 2, tallest * aspect);
        layout.picture_height = layout.picture_width / aspect;
    }
    layout.text_width = inside - BAR_ROOM - (is_beside ? layout.picture_width + COLUMN_GAP : 0);
    for (int32_t i = 0; i < layout.paragraph_count; i++)
        layout.text_height +=
            ui_paragraph_height(ui, layout.text_width, words_translate(ui, layout.paragraphs[i]), TEXT) + PARAGRAPH_GAP;
    return layout;
}

static float panel_height(const BriefingLayout *layout) {
    float body = layout->is_banner ? layout->picture_height + COLUMN_GAP + layout->text_height
                                   : fmaxf(layout->picture_height, layout->text_height);
    return FRAME_HEIGHT + fminf(body, TALLEST_BODY);
}

static void declare_body(Briefing *briefing, Ui *ui, Rect body, const BriefingLayout *layout, const char *picture) {
    if (layout->picture_width > 0) {
        ui_picture(ui, (Rect){body.x, body.y, layout->picture_width, layout->picture_height}, picture,
                   (PictureStyle){PICTURE_COVER, .corner = THEME_CORNER});
        if (layout->is_banner)
            rect_cut_top(&body, layout->picture_height, COLUMN_GAP);
        else
            rect_cut_left(&body, layout->picture_width, COLUMN_GAP);
    }
    Scroller scroller = ui_scroll_begin(ui, body, "text", layout->text_height - PARAGRAPH_GAP, &briefing->offset);
    Rect rest = rect_cut_left(&scroller.content, layout->text_width, 0);
    for (int32_t i = 0; i < layout->paragraph_count; i++)
        rest.y += ui_paragraph(ui, rest, words_translate(ui, layout->paragraphs[i]), TEXT) + PARAGRAPH_GAP;
    ui_scroll_end(ui, &scroller);
}

static void start_mission(const Briefing *briefing, App *app, const Level *level) {
    SCOPED Arena scratch = {0};
    MatchPlan plan = {.level = level, .profile = {campaign_profile_name(&scratch, briefing->place), briefing->profile}};
    if (!plan.profile.text)
        plan.profile.text = campaign_first_profile(&scratch, app->desc.save_folder, briefing->place, &app->errors);
    seats_follow_level(plan.seats, HERO, level);
    if (plan.profile.text) mission_setup_enter(app, &plan);
}

static void declare(void *self, App *app) {
    Briefing *briefing = self;
    Ui *ui = &app->ui;
    const CampaignMission *mission = &briefing->place.campaign->missions[briefing->place.index];
    const Level *level = catalogue_campaign_level(&app->catalogue, briefing->place);
    BriefingLayout layout = lay_out(ui, mission, level);
    Dialog dialog =
        dialog_begin(ui, "briefing", words_translate(ui, level->title), layout.width, panel_height(&layout));
    Rect foot = dialog_foot(&dialog);
    declare_body(briefing, ui, dialog.body, &layout, mission->picture.path);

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
