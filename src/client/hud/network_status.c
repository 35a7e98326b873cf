/* The HUD's status of a networked match: who paused it, who lags or is away, and what they say. */
#include "client/hud/hud.h"

enum { ROW = 26, BADGE = 17, CHAT_WIDTH = 400, CHAT_HEIGHT = 230, NOTICEABLE_LAG_MS = 1000 };

Words hud_player_name(const Hud *hud, int player) {
    return player_name_at(hud->session->net, hud->ui, player, hud->controllers[player]);
}

Words hud_network_stall_reason(const Hud *hud) {
    Ui *ui = hud->ui;
    const GuestStatus *news = net_client_status(hud->session->net);
    const Lobby *lobby = &news->lobby;
    if (news->phase == GUEST_CONNECTING) return TR(ui, "The connection was lost. Trying to get back in…");
    if (news->phase == GUEST_LOADING)
        return TR(ui, "Catching up with the match: {1}%", words_number(ui, news->download_percent));
    if (news->phase == GUEST_FAILED) return TR(ui, "Disconnected");
    if (news->phase != GUEST_PLAYING) return words_verbatim("");
    if (lobby->paused_by && news->player == SPECTATOR)
        return TR(ui, "Paused by {1}", hud_player_name(hud, lobby->paused_by));
    if (lobby->paused_by)
        return TR(ui, "Paused by {1}. Press {2} to go on.", hud_player_name(hud, lobby->paused_by),
                  hud_key(hud, HOTKEY_PAUSE));
    return lobby->waiting_for ? TR(ui, "Waiting for {1}…", hud_player_name(hud, lobby->waiting_for))
                              : words_verbatim("");
}

static Words trouble_of(const Hud *hud, int player) {
    Ui *ui = hud->ui;
    const GuestStatus *news = net_client_status(hud->session->net);
    const Lobby *lobby = &news->lobby;
    Words name = hud_player_name(hud, player);
    if (lobby->seats[player].taken_over) return TR(ui, "{1} is away, and the computer stands in", name);
    if (lobby->seats[player].absent) return TR(ui, "{1} is away", name);
    for (const LobbyMember *member = lobby->members; member < lobby->members + lobby->member_count; member++) {
        if (member->player != player || member->behind_ms < NOTICEABLE_LAG_MS) continue;
        Words seconds = words_number(ui, member->behind_ms / 1000);
        return player == news->player ? TR(ui, "You lag by {1} s", seconds)
                                      : TR(ui, "{1} lags by {2} s", name, seconds);
    }
    return words_verbatim("");
}

void hud_network_warnings(Hud *hud, Rect *room) {
    Ui *ui = hud->ui;
    const GuestStatus *news = net_client_status(hud->session->net);
    LabelStyle style = {.size = TEXT_SMALL + 1, .colour = THEME_ACCENT};
    for (int player = NEUTRAL + 1; news->phase == GUEST_PLAYING && player < PLAYER_NUMBERS; player++) {
        Words trouble = trouble_of(hud, player);
        if (!trouble.utf8[0] || hud->view->defeated[player] || room->height < ROW) continue;
        float width = glm_min(ui_label_width(ui, trouble, style) + BADGE + 3 * HUD_PADDING, room->width);
        Rect row = rect_anchor(rect_cut_top(room, ROW, 3), ANCHOR_RIGHT, width, ROW);
        ui_box(ui, row, THEME_CORNER, THEME_PANEL);
        row = rect_inset(row, HUD_PADDING, 0);
        player_badge(ui, rect_anchor(rect_cut_left(&row, BADGE, 6), ANCHOR_LEFT, BADGE, BADGE), player);
        ui_label(ui, row, trouble, style);
    }
}

void hud_network_chat(Hud *hud, Rect room) {
    chat_declare_overlay(
        hud->session->chat, hud->session->net, hud->ui,
        rect_anchor(room, ANCHOR_BOTTOM_RIGHT, glm_min(CHAT_WIDTH, room.width), glm_min(CHAT_HEIGHT, room.height)));
}
