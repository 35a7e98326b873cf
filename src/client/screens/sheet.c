#include "client/screens/sheet.h"

#include "render/palette.h"

Sheet sheet_begin(Ui *ui, const char *name, Words title, float width, float height) {
    UiKey key = ui_modal(ui, name);
    ui_box(ui, rect_inset(ui->screen, -2, -2), 0, (Colour)COLOUR_ALPHA(0x0c0a10, 120));
    Rect panel = ui_panel(ui, ANCHOR_CENTRE, width, height);
    /* A second coat, or a battle would flicker through the text. */
    ui_panel_at(ui, panel);
    Rect body = rect_inset(panel, SHEET_MARGIN, SHEET_MARGIN - 4);
    Rect head = rect_cut_top(&body, SHEET_TITLE_HEIGHT, THEME_GAP);
    ui_label(ui, head, title, (Lettering){TEXT_TITLE, .bold = true});
    return (Sheet){head, body, key == UI_KEY_ENTER, key == UI_KEY_ESCAPE};
}

Rect sheet_foot(Sheet *sheet) {
    return rect_cut_bottom(&sheet->body, SHEET_BUTTON_HEIGHT, 1.5F * THEME_GAP);
}

void sheet_heading(Ui *ui, Rect rect, Words words) {
    ui_label(ui, rect, words, (Lettering){TEXT_SMALL + 1, THEME_ACCENT, .bold = true});
}

void sheet_player_badge(Ui *ui, Rect rect, int player) {
    Colour colour = palette_player(player);
    bool light = 3 * colour.r + 6 * colour.g + colour.b > 1400;
    ui_box(ui, rect, rect.height, colour);
    ui_border(ui, rect, rect.height, 1.5F, colour_faded(THEME_TEXT, 0.85F));
    ui_label(ui, rect, words_number(ui, player),
             (Lettering){rect.height * 0.68F, light ? THEME_WELL : THEME_TEXT, ALIGN_CENTRE, .bold = true});
}
