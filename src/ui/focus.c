#include "ui/focus.h"

#include <string.h>

void ui_focus(Ui *ui, const char *name, const char *text) {
    ui->focused = ui_id(ui, name, 0);
    ui->caret = strlen(text);
    ui->all_selected = false;
    ui->typing = ui->has_keys = true;
}

void ui_focus_to_replace(Ui *ui, const char *name, const char *text) {
    ui_focus(ui, name, text);
    ui->all_selected = true;
}

bool ui_has_focus(const Ui *ui, const char *name) {
    return ui->focused == ui_id(ui, name, 0);
}

UiKey ui_closing_key(const Ui *ui, const char *name) {
    for (const UiDelivery *delivery = ui->deliveries; delivery < ui->deliveries + ui->delivery_count; delivery++) {
        UiKey key = delivery->event.key;
        bool closes = key == UI_KEY_ENTER || key == UI_KEY_ESCAPE || key == UI_KEY_TAB;
        if (closes && delivery->to == ui_id(ui, name, 0) && !delivery->gave_focus) return key;
    }
    return UI_KEY_OTHER;
}
