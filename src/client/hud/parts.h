/* The HUD's panels, and the pieces that they are made of. */
#pragma once

#include "client/hud/hud.h"
#include "client/hud/symbols.h"
#include "ui/widgets.h"

enum { HUD_PADDING = 8, HUD_BAR_HEIGHT = 36, HUD_TEXT_TINY = 12 };
#define HUD_MARK ((Colour)COLOUR(0xffd95e))

/* Each panel is given the most room that it may take. */
void hud_pace(Hud *hud, Rect room);
/* This and the next return their height, which may be more than the room's. */
float hud_stock(Hud *hud, Rect room);
/* For a spectator, in the stock's place. */
float hud_scores(Hud *hud, Rect room);
/* A mission's. False if it has none. */
bool hud_objectives(Hud *hud, Rect room);
/* Cuts what it needs off the top of `room`. */
void hud_dialogue(Hud *hud, Rect *room);
/* The button, and over it either the list to choose from or those that run. They stand on the bottom of the room.
 * Returns where they begin. */
float hud_helpers(Hud *hud, Rect room);
void hud_hints(Hud *hud, Rect room);
void hud_alerts(Hud *hud, Rect room);
void hud_notices(Hud *hud, Rect room);
void hud_map(Hud *hud, Rect room);
void hud_calls(Hud *hud, Rect room);
/* False if there are none. */
bool hud_groups(Hud *hud, Rect room);
void hud_selection(Hud *hud, Rect room);
/* The queues of the selected units of the focused type. False if they are all empty. */
bool hud_queue(Hud *hud, Rect room);
void hud_card(Hud *hud, Rect room);
/* It stands on the bottom of its room. */
void hud_card_button_tip(Hud *hud, Rect room, const CardButton *button, Action action);

/* For a networked match alone. The first cuts what it needs off the top, and the second stands on the bottom. */
void hud_network_troubles(Hud *hud, Rect *room);
void hud_network_chat(Hud *hud, Rect room);
/* Why the match stands still. It is empty while it runs. */
Words hud_network_hindrance(const Hud *hud);
/* A person's own name, where there is one. */
Words hud_player_name(const Hud *hud, int player);

/* A tile that does what the action's key does, and says so in its tooltip. */
void hud_action_tile(Hud *hud, Action action, Rect rect, bool lit);

/* What the player's keyboard prints on the action's key. */
Words hud_key(const Hud *hud, Action action);
/* That, on a dark cap in the top left corner of `rect`. */
void hud_key_cap(const Hud *hud, Action action, Rect rect);
/* A number in the top right corner of `rect`. */
void hud_badge(Ui *ui, Rect rect, int32_t number);

Words hud_title(const Hud *hud, Product product);
/* A type's portrait in a player's colour, or an upgrade's symbol. */
void hud_picture(const Hud *hud, Product product, int player, Rect rect, Colour tint);

/* What a button is called, what it does and how it looks. For a product the symbol means nothing. */
typedef struct CardButtonLook {
    Words title, about;
    Symbol symbol;
    Colour colour;
} CardButtonLook;

CardButtonLook hud_card_button_look(const Hud *hud, const CardButton *button);
/* A sentence that names what is lacking. */
Words hud_refusal(const Hud *hud, Verdict verdict);
/* "12/40", or "12" for an army with no base. */
Words hud_supply(const Hud *hud, const PlayerEconomy *economy);
/* A sentence on how to get more supply. */
Words hud_supply_advice(const Hud *hud);
