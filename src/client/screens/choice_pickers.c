#include "client/screens/choice_pickers.h"

#include "client/screens/dialog.h"
#include "ui/picture.h"

enum { HEAD = 22, ROW = 29, ROW_GAP = 4, ARROW_WIDTH = 24 };

/* `step` is -1 or 1, and is returned for a click. */
static int arrow_button(Ui *ui, Rect rect, const char *name, int step) {
    UiInteraction touch = ui_claim(ui, ui_id(ui, name, step > 0), rect, UI_CLICKABLE);
    if (touch.hovered) ui_box(ui, rect_inset(rect, 2, 2), THEME_CORNER - 1, THEME_CONTROL);
    float x = rect.x + rect.width / 2;
    float y = rect.y + rect.height / 2;
    float reach = 2.5F * (float)step;
    for (int side = -1; side <= 1; side += 2)
        ui_line(ui, x - reach, y + 5.0F * (float)side, x + reach, y, 1.8F, touch.hovered ? THEME_TEXT : THEME_MUTED);
    ui->clicked |= touch.clicks > 0;
    return touch.clicks ? step : 0;
}

/* Shows one of `count` choices between two arrows, and returns the one that is chosen afterwards. */
static int stepper(Ui *ui, Rect rect, const char *name, Label label, const char *icon, bool enabled, int chosen,
                   int count) {
    int step = 0;
    ui_box(ui, rect, THEME_CORNER, colour_faded(THEME_WELL, enabled ? 1 : 0.5F));
    if (enabled) {
        step += arrow_button(ui, rect_cut_left(&rect, ARROW_WIDTH, 0), name, -1);
        step += arrow_button(ui, rect_cut_right(&rect, ARROW_WIDTH, 0), name, 1);
    }
    if (label.about[0]) {
        ui_claim(ui, ui_id(ui, name, 2), rect, 0);
        ui_tooltip(ui, words_translate(ui, label.about));
    }
    if (ui_picture_size(ui, icon).width > 0)
        ui_picture(ui, rect_cut_left(&rect, rect.height - 6, 2), icon, (PictureStyle){0});
    ui_label(ui, rect, words_translate(ui, label.title), (LabelStyle){TEXT_BODY - 1, .align = ALIGN_CENTRE});
    return (chosen + step + count) % count;
}

/* The random one comes after the rules' own. */
bool faction_picker(Ui *ui, Rect rect, const Rules *rules, bool enabled, uint8_t *faction) {
    int random = rules->faction_count;
    int before = *faction == FACTION_RANDOM ? random : *faction < random ? *faction : 0;
    Label label =
        before == random ? (Label){TR_LATER("Random"), ""} : rules->upgrades[rules->first_faction + before].label;
    const char *icon = before == random ? NULL : rules->upgrades[rules->first_faction + before].icon.path;
    int after = stepper(ui, rect, "faction", label, icon, enabled, before, random + 1);
    *faction = (uint8_t)(after == random ? FACTION_RANDOM : after);
    return after != before;
}

float option_pickers_height(const Rules *rules, uint32_t shown) {
    return (float)(__builtin_popcount(shown & ((1U << rules->option_count) - 1)) * (HEAD + ROW + ROW_GAP));
}

int32_t option_pickers(Ui *ui, Rect rect, const Rules *rules, uint32_t shown, bool enabled, ChoiceNumbers *numbers,
                       float *offset) {
    int32_t changed = -1;
    Scroller scroller = ui_scroll_begin(ui, rect, "options", option_pickers_height(rules, shown), offset);
    for (int32_t i = 0; i < rules->option_count; i++) {
        if (!(shown >> i & 1)) continue;
        const Option *option = &rules->options[i];
        int before = numbers->options[i] < option->choice_count ? numbers->options[i] : 0;
        Label label = {rules->upgrades[option->first_upgrade + before].label.title, option->label.about};
        UiId outer = ui_enter(ui, "option", i);
        dialog_heading(ui, rect_cut_top(&scroller.content, HEAD, 0), words_translate(ui, option->label.title));
        numbers->options[i] = (uint8_t)stepper(ui, rect_cut_top(&scroller.content, ROW, ROW_GAP), "choice", label, NULL,
                                               enabled, before, option->choice_count);
        if (numbers->options[i] != before) changed = i;
        ui_leave(ui, outer);
    }
    ui_scroll_end(ui, &scroller);
    return changed;
}
