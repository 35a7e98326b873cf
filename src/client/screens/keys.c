/* The key bindings screen. A click and a key press rebind a hotkey. Two hotkeys may share a key, but are flagged. */
#include "client/screens/dialog.h"
#include "client/screens/screens.h"

enum { WIDTH = 1000, HEIGHT = 650, COLUMNS = 3, ROW = 30, ROW_GAP = 4, KEY_WIDTH = 92 };
enum { ASKING_WIDTH = 480, ASKING_HEIGHT = 190 };

typedef struct Keys {
    bool resetting; /* the player is being asked whether to reset all keys */
    Hotkey asking;  /* the hotkey that the next key press is bound to */
    float offset;
} Keys;

static Key key_pressed(const Input *input) {
    for (int i = 0; i < input->event_count; i++)
        if (input->events[i].kind == INPUT_KEY) return (Key)input->events[i].key;
    return KEY_NONE;
}

static void declare_question(Keys *keys, App *app) {
    Ui *ui = &app->ui;
    uint8_t *bound = &app->settings.bindings.keys[keys->asking];
    Dialog dialog = dialog_begin(ui, "key", TR(ui, "Press a key"), ASKING_WIDTH, ASKING_HEIGHT);
    Rect foot = dialog_foot(&dialog);
    ui_paragraph(ui, dialog.body, words_translate(ui, hotkey_title(keys->asking)),
                 (LabelStyle){TEXT_LARGE, .colour = THEME_ACCENT});
    bool kept = ui_button(ui, rect_cell(foot, 2, 1, THEME_GAP, 0), TR(ui, "Back"), LOOK_PLAIN);
    bool cleared = ui_button(ui, rect_cell(foot, 2, 1, THEME_GAP, 1), TR(ui, "No key"), LOOK_PLAIN);

    Key key = key_pressed(app->input);
    /* Escape backs out, except from the hotkey whose key it usually is. */
    kept |= key == KEY_ESCAPE && keys->asking != HOTKEY_CANCEL;
    if (!kept && (cleared || key != KEY_NONE)) *bound = (uint8_t)key;
    if (kept || cleared || key != KEY_NONE) keys->asking = HOTKEY_NONE;
}

static Words key_words(App *app, Hotkey hotkey) {
    Key key = app->settings.bindings.keys[hotkey];
    return words_verbatim(key == KEY_NONE ? "–" : app->input->key_labels[key]);
}

static Words conflict_words(App *app, Hotkey hotkey) {
    Ui *ui = &app->ui;
    return TR(ui, "{1} is the key of both “{2}” and “{3}”.", key_words(app, hotkey),
              words_translate(ui, hotkey_title(hotkey)),
              words_translate(ui, hotkey_title(bindings_conflict(&app->settings.bindings, hotkey))));
}

static void declare_binding(Keys *keys, App *app, Rect row, Hotkey hotkey) {
    Ui *ui = &app->ui;
    bool conflicts = bindings_conflict(&app->settings.bindings, hotkey) != HOTKEY_NONE;
    UiId outer = ui_enter(ui, hotkey_name(hotkey), 0);
    if (ui_button(ui, rect_cut_left(&row, KEY_WIDTH, THEME_GAP), key_words(app, hotkey),
                  conflicts ? LOOK_DANGER : LOOK_PLAIN))
        keys->asking = hotkey;
    if (conflicts) ui_tooltip(ui, conflict_words(app, hotkey));
    ui_leave(ui, outer);
    ui_label(ui, row, words_translate(ui, hotkey_title(hotkey)),
             (LabelStyle){TEXT_BODY - 1, .colour = conflicts ? THEME_BAD : THEME_TEXT});
}

static void declare_bindings(Keys *keys, App *app, Rect rect) {
    enum { ROWS = (HOTKEY_COUNT - 1 + COLUMNS - 1) / COLUMNS };
    Scroller scroller = ui_scroll_begin(&app->ui, rect, "bindings", ROWS * (ROW + ROW_GAP) - ROW_GAP, &keys->offset);
    for (int i = 0; i < HOTKEY_COUNT - 1; i++) {
        Rect cell = rect_cell(scroller.content, COLUMNS, ROWS, ROW_GAP, i % ROWS * COLUMNS + i / ROWS);
        declare_binding(keys, app, cell, (Hotkey)(i + 1));
    }
    ui_scroll_end(&app->ui, &scroller);
}

static void draw_first_conflict(App *app, Rect rect) {
    Hotkey hotkey = HOTKEY_NONE + 1;
    while (hotkey < HOTKEY_COUNT && !bindings_conflict(&app->settings.bindings, hotkey)) hotkey++;
    if (hotkey < HOTKEY_COUNT)
        ui_paragraph(&app->ui, rect, conflict_words(app, hotkey), (LabelStyle){TEXT_SMALL + 1, .colour = THEME_BAD});
}

static void declare(void *self, App *app) {
    Keys *keys = self;
    Ui *ui = &app->ui;
    if (keys->asking) {
        declare_question(keys, app);
        return;
    }
    if (keys->resetting) {
        Words reset = TR(ui, "Reset all");
        Answer answer =
            dialog_confirm(ui, reset, TR(ui, "Every key that you have changed goes back to its default."), reset);
        if (answer == ANSWER_YES) app->settings.bindings = bindings_default();
        keys->resetting = answer == ANSWER_PENDING;
        return;
    }
    Dialog dialog = dialog_begin(ui, "keys", TR(ui, "Keys"), WIDTH, HEIGHT);
    ui_label(ui, rect_cut_right(&dialog.head, dialog.head.width / 2, 0), TR(ui, "Click a key to change it."),
             (LabelStyle){.colour = THEME_MUTED, .align = ALIGN_RIGHT});
    Rect foot = dialog_foot(&dialog);
    declare_bindings(keys, app, dialog.body);
    if (ui_button(ui, rect_cut_left(&foot, DIALOG_BUTTON_WIDTH, 2 * THEME_GAP), TR(ui, "Reset all"), LOOK_PLAIN))
        keys->resetting = true;
    if (dialog_accept(ui, &dialog, &foot, TR(ui, "Done"), true) || dialog.dismissed) app_leave(app);
    draw_first_conflict(app, foot);
}

const Screen KEYS_SCREEN = {sizeof(Keys), .declare = declare};
