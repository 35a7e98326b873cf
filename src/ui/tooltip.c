#include "ui/tooltip.h"

#include "ui/widgets.h"

#include <math.h>

#define REST_SECONDS 0.35

enum { WIDEST = 300, POINTER_SIZE = 20 };

void ui_tooltip(Ui *ui, Words words) {
    if (ui->hovered && ui->hovered == ui->last_claimed && ui->seconds - ui->hovered_since >= REST_SECONDS &&
        words.utf8[0]) {
        ui->tooltip = words;
        ui->explained = ui->last_rect;
    }
}

void tooltip_draw(Ui *ui) {
    LabelStyle style = {.size = TEXT_SMALL + 1};
    float width = fminf(ui_label_width(ui, ui->tooltip, style), WIDEST);
    /* Clear of what it explains, and so of that thing's neighbours in a row. */
    float below = fmaxf(ui->pointer_y + POINTER_SIZE, ui->explained.y + ui->explained.height + THEME_GAP / 2.0F);
    Rect box = {ui->pointer_x, below, width + 2 * THEME_GAP,
                ui_paragraph_height(ui, width, ui->tooltip, style) + THEME_GAP};
    box.x = fmaxf(fminf(box.x, ui->screen.width - box.width), 0);
    if (box.y + box.height > ui->screen.height) box.y = ui->explained.y - box.height - THEME_GAP / 2.0F;
    ui_box(ui, box, THEME_CORNER, THEME_WELL);
    ui_border(ui, box, THEME_CORNER, 1, colour_faded(THEME_ACCENT, 0.5F));
    ui_paragraph(ui, rect_inset(box, THEME_GAP, THEME_GAP / 2.0F), ui->tooltip, style);
}
