/* The row of tags over the selection's panel: a unit's modifiers, its states and the abilities that have no button.
 * Each explains itself in a tooltip. */
#include "client/hud/hud.h"
#include "render/palette.h"

enum { GAP = 4, MARGIN = 7 };

/* Returns whether the pointer is on it. One that does not fit is left out. */
static bool show_tag(Ui *ui, Rect *row, UiId id, Words words, const char *icon, Colour colour) {
    LabelStyle style = {HUD_TEXT_TINY + 1, colour, .align = ALIGN_CENTRE};
    float icon_side = ui_picture_size(ui, icon).width > 0 ? row->height - GAP : 0;
    float width = icon_side + ui_label_width(ui, words, style) + 2 * MARGIN;
    if (width > row->width) return false;
    Rect rect = rect_cut_left(row, width, GAP);
    bool hovered = ui_claim(ui, id, rect, 0).hovered;
    ui_box(ui, rect, THEME_CORNER, THEME_PANEL);
    ui_border(ui, rect, THEME_CORNER, 1, colour_faded(theme_ink(colour), hovered ? 1 : 0.45F));
    if (icon_side > 0) {
        rect_cut_left(&rect, GAP, 0);
        ui_picture(ui, rect_cut_left(&rect, icon_side, -GAP), icon, (PictureStyle){0});
    }
    ui_label(ui, rect, words, style);
    return hovered;
}

static void explain(Ui *ui, Label label, const Sentences *sentences) {
    Words title = words_translate(ui, label.title);
    ui_tooltip(ui,
               sentences_join(ui, label.about[0] ? TR(ui, "{1}: {2}", title, words_translate(ui, label.about)) : title,
                              sentences));
}

static void show_modifier(const Hud *hud, Rect *row, ViewModifier held) {
    Ui *ui = hud->ui;
    const Modifier *modifier = &hud->rules->modifiers[held.index];
    Words title = words_translate(ui, modifier->label.title);
    if (held.stacks > 1) title = TR(ui, "{1} × {2}", title, words_number(ui, held.stacks));
    if (!show_tag(ui, row, ui_id(ui, "modifier", held.index), title, modifier->icon.path,
                  modifier->is_rank ? HUD_MARK : palette_modifier(modifier)))
        return;
    Sentences sentences = {0};
    wording_modifier(&hud->wording, modifier, &sentences);
    explain(ui, modifier->label, &sentences);
}

static void show_passive(const Hud *hud, Rect *row, const Ability *ability) {
    Ui *ui = hud->ui;
    if (ability_has_button(ability) || ability->trigger == TRIGGER_RUN) return;
    UiId id = ui_id(ui, "passive", (int)(ability - hud->rules->abilities));
    if (!show_tag(ui, row, id, words_translate(ui, ability->label.title), ability->icon.path, THEME_MUTED)) return;
    Sentences sentences = {0};
    wording_ability(&hud->wording, ability, &sentences);
    explain(ui, ability->label, &sentences);
}

bool hud_status_tags(const Hud *hud, const ViewUnit *thing, Rect row) {
    Ui *ui = hud->ui;
    const UnitType *type = &hud->rules->types[thing->type];
    const ViewDetail *detail = thing->detail;
    float left = row.x;
    for (int i = 0; i < detail->modifier_count; i++) show_modifier(hud, &row, detail->modifiers[i]);
    /* A state that a modifier gives is told by that one's tag. */
    for (uint32_t flag = 1; flag < 1U << UNIT_FLAG_COUNT; flag *= 2)
        if (type->flags & flag && show_tag(ui, &row, ui_id(ui, "flag", (int)flag),
                                           wording_capitalised(ui, wording_flag(ui, flag)), NULL, palette_flag(flag)))
            ui_tooltip(ui, wording_flag_meaning(ui, flag));
    /* A view has no abilities of an enemy, but its type's are no secret. */
    for (int i = 0; i < (detail->ability_count ? detail->ability_count : type->ability_count); i++)
        show_passive(hud, &row,
                     detail->ability_count ? &hud->rules->abilities[detail->abilities[i].index] : type->abilities[i]);
    return row.x > left;
}
