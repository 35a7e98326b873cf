/* How a match has ended for the player, and the banner that says so. */
#include "client/screens/playing.h"

#include "ui/widgets.h"

Outcome playing_outcome(const Playing *playing) {
    int winner = playing->news.winner;
    int subject = playing->subject;
    if (winner == MATCH_UNDECIDED)
        return subject != SPECTATOR && playing->news.defeated[subject] ? OUTCOME_DEFEAT : OUTCOME_OPEN;
    /* A mission that is lost may leave nobody standing. */
    if (winner == MATCH_DRAWN) return playing_is_mission(playing) ? OUTCOME_DEFEAT : OUTCOME_DRAW;
    if (subject == SPECTATOR) return OUTCOME_WATCHED;
    return playing->teams[winner] == playing->teams[subject] ? OUTCOME_VICTORY : OUTCOME_DEFEAT;
}

Words playing_reason(const Playing *playing, Ui *ui) {
    return words_translate(ui, playing->over ? playing->news.bulletin->reason : "");
}

Words playing_verdict(const Playing *playing, Ui *ui) {
    bool watched = playing->player == SPECTATOR;
    switch (playing_outcome(playing)) {
    case OUTCOME_VICTORY: return watched ? TR(ui, "Passed") : TR(ui, "Victory");
    case OUTCOME_DEFEAT: return watched ? TR(ui, "Failed") : TR(ui, "Defeat");
    case OUTCOME_DRAW: return TR(ui, "Draw");
    case OUTCOME_WATCHED: return TR(ui, "Player {1} wins", words_number(ui, playing->news.winner));
    default: return TR(ui, "Undecided");
    }
}

void playing_draw_banner(const Playing *playing, Ui *ui) {
    enum { HEIGHT = 120, SIZE = 72, REASON_WIDTH = 700, REASON_GAP = 16 };
    Words reason = playing_reason(playing, ui);
    Lettering small = {TEXT_LARGE, .align = ALIGN_CENTRE};
    float reason_height = reason.utf8[0] ? ui_paragraph_height(ui, REASON_WIDTH, reason, small) + REASON_GAP : 0;
    float shown = fminf((float)(ui->seconds - playing->over_seconds) * 3 + 0.05F, 1);
    Rect band = {-2, ui->screen.height / 3 - HEIGHT / 2.0F, ui->screen.width + 4, HEIGHT + reason_height};
    Colour ink = playing_outcome(playing) == OUTCOME_DEFEAT ? THEME_BAD : THEME_ACCENT;
    ui_box(ui, band, 0, colour_faded(THEME_WELL, 0.9F * shown));
    ui_label(ui, rect_cut_top(&band, HEIGHT, -THEME_GAP), playing_verdict(playing, ui),
             (Lettering){SIZE, colour_faded(ink, shown), ALIGN_CENTRE, .bold = true});
    small.colour = colour_faded(THEME_TEXT, shown);
    ui_paragraph(ui, rect_anchor(band, ANCHOR_TOP, REASON_WIDTH, band.height), reason, small);
}
