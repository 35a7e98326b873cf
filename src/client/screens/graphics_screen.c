/* The graphics settings. The panel keeps to one side and dims nothing, so that each change can be seen as it is made.
 */
#include "client/screens/dialog.h"
#include "client/screens/screens.h"

#include <string.h>

enum { WIDTH = 400, HEIGHT = 628, MAX_ADAPTERS = 32 };

typedef struct GraphicsScreen {
    float offset, height;
} GraphicsScreen;

typedef struct AdapterScreen {
    ListState list;
} AdapterScreen;

static void declare_adapters(void *self, App *app) {
    enum { LIST_WIDTH = 640, LIST_HEIGHT = 380, NOTE_HEIGHT = 22 };
    AdapterScreen *screen = self;
    Ui *ui = &app->ui;
    char *setting = app->settings.adapter;
    const char *const *names = app->desc.adapters;
    Words labels[1 + MAX_ADAPTERS] = {TR(ui, "Auto")};
    int count = 1;
    screen->list.chosen = setting[0] ? -1 : 0;
    for (; count <= MAX_ADAPTERS && names[count - 1]; count++) {
        labels[count] = words_verbatim(names[count - 1]);
        if (!strcmp(setting, names[count - 1])) screen->list.chosen = count;
    }

    Dialog dialog = dialog_begin(ui, "adapters", TR(ui, "Graphics card"), LIST_WIDTH, LIST_HEIGHT);
    Rect foot = dialog_foot(&dialog);
    LabelStyle note = {TEXT_SMALL + 2, .colour = THEME_MUTED};
    if (app->desc.gpu)
        ui_label(ui, rect_cut_top(&dialog.body, NOTE_HEIGHT, 0),
                 TR(ui, "In use: {1}", words_verbatim(gpu_name(app->desc.gpu))), note);
    ui_label(ui, rect_cut_top(&dialog.body, NOTE_HEIGHT, THEME_GAP),
             TR(ui, "A change takes effect when the game next starts."), note);
    if (ui_list(ui, dialog.body, "adapter", labels, count, &screen->list))
        (void)snprintf(setting, sizeof app->settings.adapter, "%s",
                       screen->list.chosen ? names[screen->list.chosen - 1] : "");
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Done"), true) || dialog.dismissed) app_leave(app);
}

static const Screen ADAPTER_SCREEN = {sizeof(AdapterScreen), .declare = declare_adapters};

typedef struct CrashNotice {
    char crashed[GPU_NAME_SIZE];
} CrashNotice;

static void declare_crash_notice(void *self, App *app) {
    Ui *ui = &app->ui;
    Words text = TR(ui,
                    "Last time the game stopped while it was starting “{1}”. It now uses “{2}”. You can choose again "
                    "in the graphics settings.",
                    words_verbatim(((CrashNotice *)self)->crashed), words_verbatim(app->settings.adapter));
    Dialog dialog = dialog_begin_message(ui, "adapter changed", TR(ui, "The graphics have changed"), text);
    Rect foot = dialog_foot(&dialog);
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Continue"), true) || dialog.dismissed) app_leave(app);
}

void graphics_replace_adapter(App *app, const char *crashed, const char *adapter) {
    static const Screen NOTICE = {sizeof(CrashNotice), .declare = declare_crash_notice};
    (void)snprintf(app->settings.adapter, sizeof app->settings.adapter, "%s", adapter);
    CrashNotice *notice = app_enter(app, &NOTICE);
    (void)snprintf(notice->crashed, sizeof notice->crashed, "%s", crashed);
}

static void quality_row(Ui *ui, Rect *rest, int *quality) {
    Words labels[] = {[QUALITY_LOW] = TR(ui, "Low"),
                      [QUALITY_MEDIUM] = TR(ui, "Medium"),
                      [QUALITY_HIGH] = TR(ui, "High"),
                      [QUALITY_AUTO] = TR(ui, "Auto")};
    ui_segments(ui, rect_cut_top(rest, THEME_ROW, DIALOG_ROW_GAP), "quality", labels, COUNT_OF(labels), quality);
    ui_tooltip(ui, TR(ui, "Low suits a machine with no graphics card. Medium adds real shadows and finer water, and "
                          "high smooths edges."));
}

/* Returns the rows' height. */
static float declare_rows(App *app, Rect rest) {
    static const SliderRange PERCENT = {0, LIGHTING_MAX_PERCENT, 5};
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    Lighting *lighting = &settings->lighting;
    float top = rest.y;
    quality_row(ui, &rest, &settings->quality);
    if (app->desc.adapters && ui_button(ui, dialog_labelled_row(ui, &rest, TR(ui, "Graphics card"), THEME_ROW),
                                        TR(ui, "Choose…"), LOOK_PLAIN))
        app_enter(app, &ADAPTER_SCREEN);
    dialog_toggle_row(ui, &rest, TR(ui, "Show frame times"), &settings->frame_times);
    dialog_slider_row(ui, &rest, TR(ui, "Sun's bearing"), (SliderRange){0, 360, 3}, "°", &lighting->sun_bearing);
    dialog_slider_row(ui, &rest, TR(ui, "Sun's height"), (SliderRange){SUN_LOWEST, SUN_HIGHEST, 1}, "°",
                      &lighting->sun_height);
    dialog_slider_row(ui, &rest, TR(ui, "Sunlight"), PERCENT, "%", &lighting->sun_strength);
    dialog_slider_row(ui, &rest, TR(ui, "Warmth"), PERCENT, "%", &lighting->sun_warmth);
    dialog_slider_row(ui, &rest, TR(ui, "Sky light"), PERCENT, "%", &lighting->sky_strength);
    dialog_slider_row(ui, &rest, TR(ui, "Water clarity"), PERCENT, "%", &lighting->water_clarity);
    dialog_slider_row(ui, &rest, TR(ui, "Waves"), PERCENT, "%", &lighting->wave_height);
    dialog_slider_row(ui, &rest, TR(ui, "Glint"), PERCENT, "%", &lighting->glint);
    dialog_slider_row(ui, &rest, TR(ui, "Caustics"), PERCENT, "%", &lighting->caustics);
    return rest.y - top;
}

static void declare(void *self, App *app) {
    GraphicsScreen *screen = self;
    Ui *ui = &app->ui;
    Dialog dialog = dialog_begin_aside(ui, "graphics", TR(ui, "Graphics"), WIDTH, HEIGHT);
    Rect foot = dialog_foot(&dialog);
    Scroller scroller = ui_scroll_begin(ui, dialog.body, "rows", screen->height, &screen->offset);
    screen->height = declare_rows(app, scroller.content);
    ui_scroll_end(ui, &scroller);
    if (ui_button(ui, rect_cut_left(&foot, DIALOG_BUTTON_WIDTH, THEME_GAP), TR(ui, "Usual light"), LOOK_PLAIN))
        app->settings.lighting = LIGHTING_DEFAULT;
    if (ui_button(ui, foot, TR(ui, "Done"), LOOK_PRIMARY) || dialog.accepted || dialog.dismissed) app_leave(app);
}

const Screen GRAPHICS_SCREEN = {sizeof(GraphicsScreen), .declare = declare};
