#include "client/hud/objectives.h"

#include "client/hud/symbols.h"

Colour objective_colour(const Objective *objective) {
    if (objective->state == OBJECTIVE_OPEN) return THEME_ACCENT;
    return objective->state == OBJECTIVE_DONE ? THEME_GOOD : THEME_BAD;
}

void objective_draw_sign(Ui *ui, Rect *row, const Objective *objective) {
    static const Symbol SIGNS[] = {
        [OBJECTIVE_OPEN] = SYMBOL_RING, [OBJECTIVE_DONE] = SYMBOL_TICK, [OBJECTIVE_FAILED] = SYMBOL_CROSS};
    Rect sign = rect_cut_left(row, OBJECTIVE_SIGN_SIDE, OBJECTIVE_SIGN_GAP);
    symbol_draw(ui, SIGNS[objective->state], (Rect){sign.x, sign.y + 2, sign.width, sign.width},
                objective_colour(objective));
}
