/* The lobby's list of seats: who holds each, and with which faction and on which team; and the match's options. */
#include "client/hud/players.h"
#include "client/hud/symbols.h"
#include "client/screens/choice_pickers.h"
#include "client/screens/dialog.h"
#include "client/screens/network/network_match.h"

enum { HEAD = 22, ROW = 30, ROW_GAP = 3, BADGE = 24, TEAM_WIDTH = 96, STATE_WIDTH = 110, PING_WIDTH = 70 };
enum { SLOW_PING_MS = 250 };

static bool is_listed(const LobbySeat *seat) {
    return seat->offered || seat->controller != CONTROLLER_CLOSED;
}

float lobby_seats_height(const Lobby *lobby) {
    int rows = 0;
    for (int player = 1; player < PLAYER_NUMBERS; player++) rows += is_listed(&lobby->seats[player]);
    return (float)(HEAD + rows * (ROW + ROW_GAP));
}

static const LobbyMember *holder_of(const Lobby *lobby, int player) {
    for (const LobbyMember *member = lobby->members; member < lobby->members + lobby->member_count; member++)
        if (member->player == player) return member;
    return NULL;
}

static bool may_configure(const GuestStatus *status, int player) {
    const LobbySeat *seat = &status->lobby.seats[player];
    if (status->lobby.resumes || !seat->offered) return false;
    return player == status->player || status->lobby.leader == status->member;
}

static bool step_button(Ui *ui, Rect rect, const char *name, Symbol symbol) {
    UiInteraction touch = ui_claim(ui, ui_id(ui, name, 0), rect, UI_CLICKABLE);
    if (touch.hovered) ui_box(ui, rect_inset(rect, 2, 2), THEME_CORNER - 1, THEME_CONTROL);
    symbol_draw(ui, symbol, rect_inset(rect, 9, 9), touch.hovered ? THEME_TEXT : THEME_MUTED);
    ui->clicked |= touch.clicks > 0;
    return touch.clicks;
}

static void declare_team(NetClient *net, Ui *ui, Rect rect, int player) {
    const GuestStatus *status = net_client_status(net);
    const LobbySeat *seat = &status->lobby.seats[player];
    if (may_configure(status, player)) {
        ui_box(ui, rect, THEME_CORNER, THEME_WELL);
        int step = -step_button(ui, rect_cut_left(&rect, ROW, 0), "earlier team", SYMBOL_MINUS);
        step += step_button(ui, rect_cut_right(&rect, ROW, 0), "later team", SYMBOL_PLUS);
        int team = int_clamp(seat->team + step, 1, MAX_PLAYERS);
        if (step)
            net_client_request(
                net, (NetRequest){REQUEST_CONFIGURE_SEAT, player, team, .controller = (Controller)seat->controller});
    }
    ui_label(ui, rect, words_number(ui, seat->team), (LabelStyle){.align = ALIGN_CENTRE});
}

static void show_person(const GuestStatus *status, Ui *ui, Rect rect, int player) {
    const LobbyMember *member = holder_of(&status->lobby, player);
    bool own = player == status->player;
    ui_box(ui, rect, THEME_CORNER, own ? THEME_CONTROL : colour_faded(THEME_CONTROL, 0.4F));
    Rect state = rect_cut_right(&rect, STATE_WIDTH, 0);
    Rect ping = rect_cut_right(&rect, PING_WIDTH, 0);
    Words name = words_verbatim(status->lobby.seats[player].name);
    ui_label(ui, rect_inset(rect, THEME_GAP, 0), own ? TR(ui, "{1} (you)", name) : name, (LabelStyle){.bold = own});
    if (!member) return;
    ui_label(ui, ping, TR(ui, "{1} ms", words_number(ui, member->ping_ms)),
             (LabelStyle){TEXT_SMALL, member->ping_ms > SLOW_PING_MS ? THEME_BAD : THEME_MUTED, .align = ALIGN_RIGHT});
    ui_label(
        ui, state, member->ready ? TR(ui, "Ready") : TR(ui, "Not ready"),
        (LabelStyle){TEXT_SMALL + 1, member->ready ? THEME_GOOD : THEME_MUTED, ALIGN_CENTRE, .bold = member->ready});
}

static Words holder_title(Ui *ui, const LobbySeat *seat, int player) {
    if (seat->controller == CONTROLLER_CLOSED) return controller_title(ui, CONTROLLER_CLOSED);
    if (seat->controller != CONTROLLER_NONE) return player_name(ui, player, (Controller)seat->controller);
    return seat->offered ? TR(ui, "Open") : TR(ui, "Played by the mission");
}

static void declare_vacancy(NetClient *net, Ui *ui, Rect rect, int player) {
    const GuestStatus *status = net_client_status(net);
    const LobbySeat *seat = &status->lobby.seats[player];
    Rect button = rect_cut_right(&rect, STATE_WIDTH, 4);
    if (may_configure(status, player) && seat->optional) {
        const Words holders[] = {TR(ui, "Open"), controller_title(ui, CONTROLLER_CLOSED)};
        int closed = seat->controller == CONTROLLER_CLOSED;
        if (ui_segments(ui, rect, "holder", holders, COUNT_OF(holders), &closed))
            net_client_request(net, (NetRequest){REQUEST_CONFIGURE_SEAT, player, seat->team,
                                                 .controller = closed ? CONTROLLER_CLOSED : CONTROLLER_NONE});
    } else if (may_configure(status, player) && seat->controller <= CONTROLLER_CLOSED) {
        Words holders[CONTROLLER_CLOSED + 1] = {TR(ui, "Open")};
        for (int i = CONTROLLER_EASY; i < COUNT_OF(holders); i++) holders[i] = controller_title(ui, (Controller)i);
        int holder = seat->controller;
        if (ui_segments(ui, rect, "holder", holders, COUNT_OF(holders), &holder))
            net_client_request(
                net, (NetRequest){REQUEST_CONFIGURE_SEAT, player, seat->team, .controller = (Controller)holder});
    } else {
        ui_box(ui, rect, THEME_CORNER, colour_faded(THEME_WELL, 0.6F));
        ui_label(ui, rect_inset(rect, THEME_GAP, 0), holder_title(ui, seat, player),
                 (LabelStyle){.colour = THEME_MUTED});
    }
    if (seat->offered && seat->controller == CONTROLLER_NONE && guest_access(status) != ACCESS_SPECTATOR &&
        ui_button(ui, button, TR(ui, "Sit here"), LOOK_PLAIN))
        net_client_request(net, (NetRequest){REQUEST_SIT, .player = player});
}

static const Rules *rules_of(const NetClient *net) {
    return &guest_scenario(net_client_guest(net))->rules;
}

static void declare_faction(NetClient *net, Ui *ui, Rect rect, int player) {
    const GuestStatus *status = net_client_status(net);
    const LobbyMember *own = lobby_member(&status->lobby, status->member);
    uint8_t faction = status->lobby.choices.factions[player];
    if (faction_picker(ui, rect, rules_of(net), own && lobby_may_pick_faction(&status->lobby, own, player), &faction))
        net_client_request(net, (NetRequest){REQUEST_PICK_FACTION, player, .choice = faction});
}

void lobby_options_declare(NetClient *net, Ui *ui, Rect *rest, float *offset) {
    const GuestStatus *status = net_client_status(net);
    const Rules *rules = rules_of(net);
    if (!rules->option_count) return;
    const LobbyMember *own = lobby_member(&status->lobby, status->member);
    ChoiceNumbers numbers = status->lobby.choices;
    Rect rect = rect_cut_top(rest, fminf(option_pickers_height(rules, ALL_OPTIONS), rest->height), THEME_GAP);
    int32_t option = option_pickers(ui, rect, rules, ALL_OPTIONS, own && lobby_may_set_options(&status->lobby, own),
                                    &numbers, offset);
    if (option >= 0)
        net_client_request(net, (NetRequest){REQUEST_SET_OPTION, .option = option, .choice = numbers.options[option]});
}

void lobby_seats_declare(NetClient *net, Ui *ui, Rect rect, float *offset) {
    bool has_factions = rules_of(net)->faction_count;
    const GuestStatus *status = net_client_status(net);
    Rect head = rect_cut_top(&rect, HEAD, 0);
    Scroller scroller = ui_scroll_begin(ui, rect, "seats", lobby_seats_height(&status->lobby) - HEAD, offset);
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        const LobbySeat *seat = &status->lobby.seats[player];
        if (!is_listed(seat)) continue;
        UiId outer = ui_enter(ui, "seat", player);
        Rect row = rect_cut_top(&scroller.content, ROW, ROW_GAP);
        Rect team = rect_cut_right(&row, TEAM_WIDTH, THEME_GAP);
        Rect faction = has_factions ? rect_cut_right(&row, FACTION_PICKER_WIDTH, THEME_GAP) : (Rect){0};
        player_badge(ui, rect_anchor(rect_cut_left(&row, BADGE, THEME_GAP), ANCHOR_LEFT, BADGE, BADGE), player);
        if (seat->name[0])
            show_person(status, ui, row, player);
        else
            declare_vacancy(net, ui, row, player);
        if (seat->controller != CONTROLLER_CLOSED && has_factions) declare_faction(net, ui, faction, player);
        if (seat->controller != CONTROLLER_CLOSED) declare_team(net, ui, team, player);
        ui_leave(ui, outer);
    }
    ui_scroll_end(ui, &scroller);
    head.width = scroller.content.width;
    LabelStyle centred = {TEXT_SMALL + 1, THEME_ACCENT, ALIGN_CENTRE, .bold = true};
    ui_label(ui, rect_cut_right(&head, TEAM_WIDTH, THEME_GAP), TR(ui, "Team"), centred);
    if (has_factions) ui_label(ui, rect_cut_right(&head, FACTION_PICKER_WIDTH, 0), TR(ui, "Faction"), centred);
    dialog_heading(ui, head, TR(ui, "Players"));
}
