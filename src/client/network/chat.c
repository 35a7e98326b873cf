#include "client/network/chat.h"

#include "client/hud/players.h"
#include "client/hud/symbols.h"
#include "ui/widgets.h"

#include <math.h>
#include <string.h>

#define FIELD "chat"
#define SHOWN_SECONDS 12.0

enum {
    LINE_SIZE = TEXT_SMALL + 2,
    BADGE = 17,
    BADGE_GAP = 6,
    LINE_GAP = 3,
    PADDING = 6,
    BAR_ROOM = 16,
    FIELD_HEIGHT = 32
};

static int32_t first_kept(const GuestStatus *status) {
    return int_max(status->chat_count - GUEST_CHAT_LINES, 0);
}

static const ChatLine *line_at(const GuestStatus *status, int32_t number) {
    return &status->chat[number % GUEST_CHAT_LINES];
}

static bool is_coming_or_going(const ChatLine *line) {
    return line->kind == CHAT_JOINED || line->kind == CHAT_LEFT;
}

bool chat_update(Chat *chat, const GuestStatus *status, double seconds) {
    bool spoken = false;
    for (int32_t number = int_max(chat->heard, first_kept(status)); number < status->chat_count; number++) {
        chat->heard_seconds[number % GUEST_CHAT_LINES] = seconds;
        chat->offset = INFINITY;
        const ChatLine *line = line_at(status, number);
        spoken |= !is_coming_or_going(line);
        if (chat_has_failed(line) && !chat->draft[0]) memcpy(chat->draft, line->text, sizeof line->text);
    }
    chat->heard = status->chat_count;
    return spoken;
}

static Words line_words(Ui *ui, const ChatLine *line) {
    Words name = words_verbatim(line->name);
    Words text = words_verbatim(line->text);
    switch ((ChatKind)line->kind) {
    case CHAT_JOINED: return TR(ui, "{1} has joined.", name);
    case CHAT_LEFT: return TR(ui, "{1} has left.", name);
    case CHAT_TO_TEAM: return TR(ui, "{1}, to the team: {2}", name, text);
    case CHAT_WANTS_SAVE:
        return TR(ui,
                  "{1} wants to save. A save shows the whole map, so it is made once the other side chooses Save too.",
                  name);
    case CHAT_TOO_FAST: return TR(ui, "Not sent, as you are writing too fast: {1}", text);
    case CHAT_TOO_LONG: return TR(ui, "This is too long to send. Shorten it.");
    case CHAT_DISCONNECTED: return TR(ui, "Not sent, as the connection was lost: {1}", text);
    default: return TR(ui, "{1}: {2}", name, text);
    }
}

static float line_height(Ui *ui, const ChatLine *line, float width) {
    return ui_paragraph_height(ui, width - BADGE - BADGE_GAP, line_words(ui, line), (LabelStyle){.size = LINE_SIZE});
}

/* The badge shows the seat that the server reports, so a chosen name cannot pass for another player. */
static void draw_line(Ui *ui, const ChatLine *line, Rect rect, float strength) {
    Rect badge = rect_anchor(rect_cut_left(&rect, BADGE, BADGE_GAP), ANCHOR_TOP, BADGE, BADGE);
    badge.y += 1;
    if (line->player == SPECTATOR)
        symbol_draw(ui, SYMBOL_PERSON, badge, colour_faded(THEME_MUTED, strength));
    else
        player_badge(ui, badge, line->player);
    Colour ink = line->kind == CHAT_TO_TEAM ? THEME_GOOD : THEME_TEXT;
    if (chat_has_failed(line)) ink = THEME_BAD;
    ui_paragraph(
        ui, rect, line_words(ui, line),
        (LabelStyle){LINE_SIZE, .colour = colour_faded(is_coming_or_going(line) ? THEME_MUTED : ink, strength)});
}

static bool is_too_long(const Chat *chat) {
    return strlen(chat->draft) >= CHAT_TEXT_SIZE;
}

static void warn_of_length(const Chat *chat, Ui *ui, Rect *room) {
    if (!is_too_long(chat)) return;
    Rect row = rect_cut_bottom(room, BADGE + PADDING, LINE_GAP);
    ui_box(ui, row, THEME_CORNER, THEME_PANEL);
    ui_label(ui, rect_inset(row, PADDING, 0), line_words(ui, &(ChatLine){.kind = CHAT_TOO_LONG}),
             (LabelStyle){LINE_SIZE, .colour = THEME_BAD});
}

/* A draft that is too long stays, and its field stays open. */
static void send_draft(Chat *chat, NetClient *net, Ui *ui) {
    if (is_too_long(chat)) {
        ui_focus(ui, FIELD, chat->draft);
        return;
    }
    NetRequest request = {REQUEST_SAY, .on = chat->to_team};
    memcpy(request.text, chat->draft, sizeof request.text);
    if (chat->draft[strspn(chat->draft, " ")]) net_client_request(net, request);
    chat->draft[0] = '\0';
}

static void declare_field(Chat *chat, Ui *ui, Rect rect, Words hint) {
    ui_text_field(ui, rect, FIELD, chat->draft, sizeof chat->draft, NULL);
    if (!chat->draft[0])
        ui_label(ui, rect_inset(rect, 1.5F * THEME_GAP, 0), hint,
                 (LabelStyle){LINE_SIZE, .colour = colour_faded(THEME_MUTED, 0.7F)});
}

void chat_declare_box(Chat *chat, NetClient *net, Ui *ui, Rect rect) {
    const GuestStatus *status = net_client_status(net);
    Rect field = rect_cut_bottom(&rect, FIELD_HEIGHT, PADDING);
    warn_of_length(chat, ui, &rect);
    ui_box(ui, rect, THEME_CORNER, colour_faded(THEME_WELL, 0.6F));
    rect = rect_inset(rect, PADDING, PADDING);
    float width = rect.width - BAR_ROOM;
    float height = 0;
    for (int32_t number = first_kept(status); number < status->chat_count; number++)
        height += line_height(ui, line_at(status, number), width) + LINE_GAP;
    Scroller scroller = ui_scroll_begin(ui, rect, "lines", height, &chat->offset);
    scroller.content.width = width;
    for (int32_t number = first_kept(status); number < status->chat_count; number++) {
        const ChatLine *line = line_at(status, number);
        draw_line(ui, line, rect_cut_top(&scroller.content, line_height(ui, line, width), LINE_GAP), 1);
    }
    ui_scroll_end(ui, &scroller);

    declare_field(chat, ui, field, TR(ui, "Say something, and press Enter"));
    if (ui_closing_key(ui, FIELD) != UI_KEY_ENTER) return;
    send_draft(chat, net, ui);
    ui_focus(ui, FIELD, chat->draft);
}

void chat_open(Chat *chat, Ui *ui, bool to_team) {
    chat->to_team = to_team;
    ui_focus(ui, FIELD, chat->draft);
}

static void declare_entry(Chat *chat, NetClient *net, Ui *ui, Rect row) {
    enum { AUDIENCE_WIDTH = 96 };
    UiKey key = ui_closing_key(ui, FIELD);
    if (key == UI_KEY_TAB) chat_open(chat, ui, !chat->to_team);
    ui_panel_at(ui, row);
    ui_label(ui, rect_cut_left(&row, AUDIENCE_WIDTH, 0), chat->to_team ? TR(ui, "To the team") : TR(ui, "To all"),
             (LabelStyle){TEXT_SMALL, chat->to_team ? THEME_GOOD : THEME_TEXT, ALIGN_CENTRE, .bold = true});
    declare_field(chat, ui, row, chat->to_team ? TR(ui, "Tab: to all") : TR(ui, "Tab: to the team"));
    if (key == UI_KEY_ENTER) send_draft(chat, net, ui);
    if (key == UI_KEY_ESCAPE) chat->draft[0] = '\0';
}

void chat_declare_overlay(Chat *chat, NetClient *net, Ui *ui, Rect room) {
    const GuestStatus *status = net_client_status(net);
    bool open = ui_has_focus(ui, FIELD) || ui_closing_key(ui, FIELD) != UI_KEY_OTHER;
    if (open) declare_entry(chat, net, ui, rect_cut_bottom(&room, FIELD_HEIGHT, LINE_GAP));
    if (open) warn_of_length(chat, ui, &room);
    for (int32_t number = status->chat_count - 1; number >= first_kept(status); number--) {
        const ChatLine *line = line_at(status, number);
        double seconds_left = chat->heard_seconds[number % GUEST_CHAT_LINES] + SHOWN_SECONDS - ui->seconds;
        float strength = open ? 1 : fminf((float)seconds_left, 1);
        float height = line_height(ui, line, room.width - 2 * PADDING) + PADDING;
        if (strength <= 0 || height > room.height) return;
        Rect row = rect_cut_bottom(&room, height, LINE_GAP);
        float width = ui_label_width(ui, line_words(ui, line), (LabelStyle){.size = LINE_SIZE});
        row = rect_anchor(row, ANCHOR_RIGHT, fminf(width + BADGE + BADGE_GAP + 3 * PADDING, row.width), height);
        ui_box(ui, row, THEME_CORNER, colour_faded(THEME_PANEL, 0.9F * strength));
        draw_line(ui, line, rect_inset(row, PADDING, PADDING / 2.0F), strength);
    }
}
