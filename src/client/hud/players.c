#include "client/hud/players.h"

#include "client/files/settings.h"
#include "render/palette.h"
#include "ui/widgets.h"

static const char *const TITLES[] = {[CONTROLLER_NONE] = TR_LATER("You"),      [CONTROLLER_EASY] = TR_LATER("Easy"),
                                     [CONTROLLER_NORMAL] = TR_LATER("Normal"), [CONTROLLER_HARD] = TR_LATER("Hard"),
                                     [CONTROLLER_CLOSED] = TR_LATER("Closed"), [CONTROLLER_BOT] = TR_LATER("Bot")};

Words controller_title(Ui *ui, Controller controller) {
    return words_translate(ui, TITLES[controller]);
}

Words player_name(Ui *ui, int player, Controller controller) {
    if (controller == CONTROLLER_BOT) return controller_title(ui, controller);
    return controller_is_ai(controller) ? TR(ui, "Computer ({1})", controller_title(ui, controller))
                                        : TR(ui, "Player {1}", words_number(ui, player));
}

Words player_name_at(const NetClient *net, Ui *ui, int player, Controller controller) {
    const char *name = net ? net_client_status(net)->lobby.seats[player].name : "";
    return name[0] ? words_verbatim(name) : player_name(ui, player, controller);
}

static bool has_ally(const uint8_t teams[PLAYER_NUMBERS], int player) {
    for (int other = 1; teams[player] && other < PLAYER_NUMBERS; other++)
        if (other != player && teams[other] == teams[player]) return true;
    return false;
}

Words player_team_name(Ui *ui, const uint8_t teams[PLAYER_NUMBERS], int player) {
    if (!has_ally(teams, player)) return words_verbatim("");
    /* The set-up screen numbers its teams after those of lone players, and a level from 1. */
    int first = SETUP_SEATS + 1;
    for (int other = 1; other < PLAYER_NUMBERS; other++)
        if (teams[other] <= SETUP_SEATS && has_ally(teams, other)) first = 1;
    return TR(ui, "Team {1}", words_figures(ui, "%c", 'A' + teams[player] - first));
}

void player_badge(Ui *ui, Rect rect, int player) {
    Colour colour = palette_player(player);
    bool light = 3 * colour.r + 6 * colour.g + colour.b > 1400;
    ui_box(ui, rect, rect.height, colour);
    ui_border(ui, rect, rect.height, 1.5F, colour_faded(THEME_TEXT, 0.85F));
    ui_label(ui, rect, words_number(ui, player),
             (LabelStyle){rect.height * 0.68F, light ? THEME_BLACK : THEME_WHITE, ALIGN_CENTRE, .bold = true,
                          .exact = true});
}
