/* The settings, but for the keys and the graphics. Each takes effect at once. */
#include "client/controls/input_share.h"
#include "client/screens/dialog.h"
#include "client/screens/screens.h"

enum { WIDTH = 620, HEIGHT = 536, MAX_LANGUAGES = 64, MAX_SEGMENTS = 3 };

typedef struct SettingsScreen {
    int scale_percent; /* while its slider is held; else 0 */
    ListState languages;
    float offset, height;
} SettingsScreen;

/* The new scale waits for the button to be let go, or the slider would move from under the pointer. The slider ends
 * where this window does, but a larger setting stays until it is moved, for when the window is larger again. */
static void scale_row(SettingsScreen *screen, App *app, Rect *rest, int *percent) {
    enum { STEP = 5 };
    Ui *ui = &app->ui;
    int most = int_clamp(input_ui_scale_limit(app->input) / STEP * STEP, 100, UI_SCALE_MAX);
    int shown = int_min(*percent, most);
    if (!screen->scale_percent) screen->scale_percent = shown;
    dialog_slider_row(ui, rest, TR(ui, "Interface size"), (SliderRange){UI_SCALE_MIN, most, STEP}, "%",
                      &screen->scale_percent);
    if (ui->down[UI_LEFT]) return;
    if (screen->scale_percent != shown) *percent = screen->scale_percent;
    screen->scale_percent = 0;
}

static void language_row(SettingsScreen *screen, App *app, Rect *rest) {
    Ui *ui = &app->ui;
    const ListedLanguage *languages = app->catalogue.languages;
    const ListedLanguage *present = catalogue_language(&app->catalogue, app->settings.language);
    int count = 1 + int_min(app->catalogue.language_count, MAX_LANGUAGES);
    Words titles[MAX_LANGUAGES + 1] = {words_verbatim("English")};
    for (int i = 1; i < count; i++) titles[i] = words_verbatim(languages[i - 1].title);

    int *chosen = &screen->languages.chosen;
    *chosen = present ? (int)(present - languages) + 1 : 0;
    bool few = count <= MAX_SEGMENTS;
    Rect row = dialog_labelled_row(ui, rest, TR(ui, "Language"), few ? THEME_ROW : 3.6F * THEME_ROW);
    if (few ? ui_segments(ui, row, "language", titles, count, chosen)
            : ui_list(ui, row, "language", titles, count, &screen->languages))
        (void)snprintf(app->settings.language, sizeof app->settings.language, "%s",
                       *chosen ? languages[*chosen - 1].code : "");
}

static void declare_volumes(void *self, App *app) {
    enum { VOLUMES_HEIGHT = 376 };
    static const SliderRange VOLUME_RANGE = {0, 100, 5};
    static const char *const TITLES[VOLUME_COUNT] = {[VOLUME_MUSIC] = TR_LATER("Music"),
                                                     [VOLUME_AMBIENCE] = TR_LATER("Ambience"),
                                                     [VOLUME_EFFECTS] = TR_LATER("Effects"),
                                                     [VOLUME_VOICES] = TR_LATER("Units' voices"),
                                                     [VOLUME_SPEECH] = TR_LATER("Dialogue")};
    (void)self;
    Ui *ui = &app->ui;
    Dialog dialog = dialog_begin(ui, "volumes", TR(ui, "Sound"), WIDTH, VOLUMES_HEIGHT);
    Rect foot = dialog_foot(&dialog);
    dialog_slider_row(ui, &dialog.body, TR(ui, "Volume"), VOLUME_RANGE, "%", &app->settings.volume_percent);
    for (int part = 0; part < VOLUME_COUNT; part++)
        dialog_slider_row(ui, &dialog.body, words_translate(ui, TITLES[part]), VOLUME_RANGE, "%",
                          &app->settings.part_volume_percents[part]);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Done"), true) || dialog.dismissed) app_leave(app);
}

static const Screen VOLUMES_SCREEN = {.declare = declare_volumes};

/* Returns the rows' height. */
static float declare_rows(SettingsScreen *screen, App *app, Rect rest) {
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    float top = rest.y;
    language_row(screen, app, &rest);
    if (ui_button(ui, dialog_labelled_row(ui, &rest, TR(ui, "Sound"), THEME_ROW), TR(ui, "Volume, music and voices"),
                  LOOK_PLAIN))
        app_enter(app, &VOLUMES_SCREEN);
    scale_row(screen, app, &rest, &settings->ui_scale_percent);
    dialog_slider_row(ui, &rest, TR(ui, "Pan speed"), (SliderRange){PAN_SPEED_MIN, PAN_SPEED_MAX, 5}, "%",
                      &settings->pan_speed_percent);
    dialog_toggle_row(ui, &rest, TR(ui, "Pan at the screen's edge"), &settings->edge_pan);
    dialog_toggle_row(ui, &rest, TR(ui, "Full screen"), &settings->full_screen);
    bool had_hints = settings->hints;
    dialog_toggle_row(ui, &rest, TR(ui, "Show hints"), &settings->hints);
    ui_tooltip(ui, TR(ui, "Each hint shows until you have followed it once. Switching them on starts them again."));
    if (settings->hints && !had_hints) settings->hints_learnt = 0;
    dialog_toggle_row(ui, &rest, TR(ui, "Colour-blind team colours"), &settings->side_colours);
    ui_tooltip(ui, TR(ui, "Only three colours: you are blue, allies are yellow, and all enemies are red."));
    if (ui_button(ui, dialog_labelled_row(ui, &rest, TR(ui, "Keys"), THEME_ROW), TR(ui, "Change keys"), LOOK_PLAIN))
        app_enter(app, &KEYS_SCREEN);
    if (ui_button(ui, dialog_labelled_row(ui, &rest, TR(ui, "Graphics"), THEME_ROW), TR(ui, "Quality, light and water"),
                  LOOK_PLAIN))
        app_enter(app, &GRAPHICS_SCREEN);
    return rest.y - top;
}

static void declare(void *self, App *app) {
    SettingsScreen *screen = self;
    Ui *ui = &app->ui;
    Dialog dialog = dialog_begin(ui, "settings", TR(ui, "Settings"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    Scroller scroller = ui_scroll_begin(ui, dialog.body, "rows", screen->height, &screen->offset);
    screen->height = declare_rows(screen, app, scroller.content);
    ui_scroll_end(ui, &scroller);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Done"), true) || dialog.dismissed) app_leave(app);
}

const Screen SETTINGS_SCREEN = {sizeof(SettingsScreen), .declare = declare};
