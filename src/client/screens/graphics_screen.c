/* The graphics settings. The panel keeps to one side and dims nothing, so that each change can be seen as it is made.
 */
#include "client/screens/dialog.h"
#include "client/screens/screens.h"

enum { WIDTH = 400, HEIGHT = 584 };

typedef struct GraphicsScreen {
    float offset, height;
} GraphicsScreen;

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
static float declare_rows(Ui *ui, Rect rest, Settings *settings) {
    static const SliderRange PERCENT = {0, LIGHTING_MAX_PERCENT, 5};
    Lighting *lighting = &settings->lighting;
    float top = rest.y;
    quality_row(ui, &rest, &settings->quality);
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
    screen->height = declare_rows(ui, scroller.content, &app->settings);
    ui_scroll_end(ui, &scroller);
    if (ui_button(ui, rect_cut_left(&foot, DIALOG_BUTTON_WIDTH, THEME_GAP), TR(ui, "Usual light"), LOOK_PLAIN))
        app->settings.lighting = LIGHTING_DEFAULT;
    if (ui_button(ui, foot, TR(ui, "Done"), LOOK_PRIMARY) || dialog.accepted || dialog.dismissed) app_leave(app);
}

const Screen GRAPHICS_SCREEN = {sizeof(GraphicsScreen), .declare = declare};
