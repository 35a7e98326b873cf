/* How a match has ended for the player, and the banner that says so. */
#include "client/screens/match/match_screen.h"

#include <inttypes.h>
#include <string.h>

MatchOutcome match_screen_outcome(const MatchScreen *screen) {
    int winner = screen->session.report.winner;
    int subject = screen->subject;
    if (winner == MATCH_UNDECIDED)
        return subject != SPECTATOR && screen->session.report.view->defeated[subject] ? OUTCOME_DEFEAT : OUTCOME_OPEN;
    /* A mission that is lost may leave nobody standing. */
    if (winner == MATCH_DRAWN) return match_screen_is_mission(screen) ? OUTCOME_DEFEAT : OUTCOME_DRAW;
    if (subject == SPECTATOR) return OUTCOME_WATCHED;
    return screen->teams[winner] == screen->teams[subject] ? OUTCOME_VICTORY : OUTCOME_DEFEAT;
}

bool match_screen_is_over(const MatchScreen *screen) {
    return !screen->plan.driven.is_replay && match_screen_outcome(screen) != OUTCOME_OPEN;
}

void match_screen_end(MatchScreen *screen) {
    if (screen->phase != PHASE_STOPPED) screen->phase = PHASE_ENDING;
}

void match_screen_watch(MatchScreen *screen, int viewer) {
    screen->viewer = viewer;
    if (viewer != SPECTATOR) screen->session.state.alerts = (Alerts){0};
    selection_clear(&screen->match_ui->controls->selection);
    runner_watch(screen->runner, viewer);
}

void final_score_take(FinalScore *score, const Match *match) {
    if (score->taken) return;
    score->taken = true;
    score->tick = match_length(match);
    score->history = *match_history(match);
    for (int player = 1; player < PLAYER_NUMBERS; player++) score->economies[player] = *match_economy(match, player);
}

Words match_screen_map_name(const MatchScreen *screen, Ui *ui) {
    const char *title = screen->title ? screen->title : screen->level.title;
    if (!title || !match_screen_is_new(screen) || screen->plan.level) return words_translate(ui, title ? title : "");
    /* The generator's title is the land and then the seed. */
    Words land = words_figures(ui, "%.*s", (int)strcspn(title, "0123456789") - 1, title);
    return TR(ui, "Random map ({1}, seed {2})", words_translate(ui, land.utf8),
              words_figures(ui, "%" PRIu64, screen->plan.recipe.seed));
}

Words match_screen_reason(const MatchScreen *screen, Ui *ui) {
    return words_translate(ui, match_screen_is_over(screen) ? screen->session.report.mission_log->reason : "");
}

Words match_screen_verdict(const MatchScreen *screen, Ui *ui) {
    bool watched = screen->player == SPECTATOR;
    switch (match_screen_outcome(screen)) {
    case OUTCOME_VICTORY: return watched ? TR(ui, "Passed") : TR(ui, "Victory");
    case OUTCOME_DEFEAT: return watched ? TR(ui, "Failed") : TR(ui, "Defeat");
    case OUTCOME_DRAW: return TR(ui, "Draw");
    case OUTCOME_WATCHED: return TR(ui, "Player {1} wins", words_number(ui, screen->session.report.winner));
    default: return TR(ui, "Undecided");
    }
}

void match_screen_draw_banner(const MatchScreen *screen, Ui *ui) {
    enum { HEIGHT = 120, SIZE = 72, REASON_WIDTH = 700, REASON_GAP = 16 };
    Words reason = match_screen_reason(screen, ui);
    LabelStyle small = {TEXT_LARGE, .align = ALIGN_CENTRE};
    float reason_height = reason.utf8[0] ? ui_paragraph_height(ui, REASON_WIDTH, reason, small) + REASON_GAP : 0;
    float shown = fminf((float)(ui->seconds - screen->banner_seconds) * 3 + 0.05F, 1);
    Rect band = {-2, ui->screen.height / 3 - HEIGHT / 2.0F, ui->screen.width + 4, HEIGHT + reason_height};
    Colour ink = match_screen_outcome(screen) == OUTCOME_DEFEAT ? THEME_BAD : THEME_ACCENT;
    ui_box(ui, band, 0, colour_faded(THEME_WELL, 0.9F * shown));
    ui_label(ui, rect_cut_top(&band, HEIGHT, -THEME_GAP), match_screen_verdict(screen, ui),
             (LabelStyle){SIZE, colour_faded(ink, shown), ALIGN_CENTRE, .bold = true});
    small.colour = colour_faded(THEME_TEXT, shown);
    ui_paragraph(ui, rect_anchor(band, ANCHOR_TOP, REASON_WIDTH, band.height), reason, small);
}
