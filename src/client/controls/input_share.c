#include "client/controls/input_share.h"

#include <math.h>
#include <string.h>

_Static_assert((int)UI_MAX_EVENTS >= (int)INPUT_MAX_EVENTS, "the UI has room for a frame's events");
_Static_assert((int)UI_TEXT_EVENT_SIZE == (int)INPUT_TEXT_SIZE, "typed text is copied whole");

/* In UI units: what every screen is designed for, and the least that each must still work in. */
enum { USUAL_WIDTH = 1024, USUAL_HEIGHT = 720, LEAST_WIDTH = 800, LEAST_HEIGHT = 540 };

static const UiEventKind KINDS[] = {
    [INPUT_KEY] = UI_KEY,     [INPUT_PRESS] = UI_PRESS,    [INPUT_RELEASE] = UI_RELEASE, [INPUT_MOTION] = UI_MOTION,
    [INPUT_WHEEL] = UI_WHEEL, [INPUT_KEY_REPEAT] = UI_KEY, [INPUT_TEXT] = UI_TEXT};
static const UiButton BUTTONS[] = {[BUTTON_LEFT] = UI_LEFT, [BUTTON_MIDDLE] = UI_MIDDLE, [BUTTON_RIGHT] = UI_RIGHT};
static const UiKey KEYS[KEY_COUNT] = {
    [KEY_LEFT] = UI_KEY_LEFT,   [KEY_RIGHT] = UI_KEY_RIGHT,         [KEY_HOME] = UI_KEY_HOME,
    [KEY_END] = UI_KEY_END,     [KEY_BACKSPACE] = UI_KEY_BACKSPACE, [KEY_DELETE] = UI_KEY_DELETE,
    [KEY_ENTER] = UI_KEY_ENTER, [KEY_PAD_ENTER] = UI_KEY_ENTER,     [KEY_ESCAPE] = UI_KEY_ESCAPE,
    [KEY_UP] = UI_KEY_UP,       [KEY_DOWN] = UI_KEY_DOWN,           [KEY_TAB] = UI_KEY_TAB,
    [KEY_SPACE] = UI_KEY_SPACE};

float input_ui_scale(const Input *input, int scale_percent) {
    float width = (float)input->width;
    float height = (float)input->height;
    float filling = fminf(width / USUAL_WIDTH, height / USUAL_HEIGHT);
    /* A large window shows more of the world too, so the interface takes only a part of the growth. */
    float density = fmaxf(input->display_scale, 1);
    float suited = filling > density ? density + (filling - density) * 0.7F : filling;
    float largest = fminf(width / LEAST_WIDTH, height / LEAST_HEIGHT);
    return fmaxf(fminf(suited * (float)scale_percent / 100, largest), 0.1F);
}

int input_ui_scale_limit(const Input *input) {
    enum { BEYOND_ANY_PERCENT = 10000 };
    return (int)(100 * input_ui_scale(input, BEYOND_ANY_PERCENT) / input_ui_scale(input, 100));
}

static UiEvent translate(const InputEvent *event) {
    UiEvent translated = {.kind = KINDS[event->kind],
                          .x = event->x,
                          .y = event->y,
                          .button = BUTTONS[event->button],
                          .shift = event->shift,
                          .control = event->control,
                          .double_click = event->double_click,
                          .wheel = event->wheel,
                          .key = KEYS[event->key]};
    /* A key that is held down must not click its way through one menu after another. */
    bool acts = translated.key == UI_KEY_ENTER || translated.key == UI_KEY_ESCAPE || translated.key == UI_KEY_SPACE;
    if (acts && event->kind == INPUT_KEY_REPEAT) translated.key = UI_KEY_OTHER;
    memcpy(translated.text, event->text, sizeof translated.text);
    return translated;
}

void input_share(Ui *ui, const Input *input, float scale, double seconds, Input *world) {
    UiEvent events[INPUT_MAX_EVENTS];
    for (int i = 0; i < input->event_count; i++) events[i] = translate(&input->events[i]);
    ui_begin(ui, &(UiInput){events, input->event_count, input->pointer_x, input->pointer_y, input->pointer_inside,
                            input->width, input->height, scale, seconds, input->composition});

    *world = *input;
    world->event_count = 0;
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (!ui_took(ui, i) && event->kind != INPUT_KEY_REPEAT && event->kind != INPUT_TEXT)
            world->events[world->event_count++] = *event;
    }
    world->pointer_on_ui = ui->over_ui;
    if (ui->has_keys) {
        memset(world->held, 0, sizeof world->held);
        world->pointer_inside = false;
    }
}
