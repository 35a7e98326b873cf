/* The HUD (heads-up display): the panels around the world in a match, such as the minimap, the selection and the
 * command card. hud.c lays them out, each panel has a file in this folder, and widgets.c has the pieces that they
 * share. */
#pragma once

#include "client/controls/controls.h"
#include "client/hud/hints.h"
#include "client/hud/minimap.h"
#include "client/hud/players.h"
#include "client/hud/symbols.h"
#include "client/session.h"
#include "client/wording/wording.h"
#include "render/units/portraits.h"
#include "ui/picture.h"
#include "ui/widgets.h"

/* A Hud is built anew when the rules or models change. What must outlast that belongs in the session's ClientState. */
typedef struct Hud {
    Session *session;
    /* Short names for what nearly every panel reads from the session. */
    Ui *ui;
    const Level *level;
    const Rules *rules;
    const View *view;
    Wording wording;

    Controller controllers[PLAYER_NUMBERS];
    bool has_script; /* a mission's or the game's */
    const Portraits *portraits;
    Controls *controls;
    Camera *camera;
    Minimap minimap;
    Verdict refused; /* the last refusal */
    double refused_seconds;
    bool looking; /* the left button is down on the minimap, and steers the camera */
    bool choosing_helper;
    float objectives_offset, recall_offset, helpers_offset, panel_offsets[PANELS_MAX];
    int32_t answer_tick; /* by when a script will have answered the last click on its panels */

    /* These last for a frame. */
    const Input *input;
    Hotkey asked; /* the hotkey of a clicked button that stands for a key */
    KeyModifiers asked_with;
    char opens[NAME_SIZE]; /* the menu's entry that a script's button asks for */
} Hud;

/* Draws the whole HUD, and acts on what was clicked. */
void hud_declare(Hud *hud);
/* A mission's marks, and the groups' banners. Call it once the frame's eye is known; they still go under all else. */
void hud_draw_marks(const Hud *hud, const Eye *eye);
/* Opens or closes the list of helpers. */
void hud_toggle_helpers(Hud *hud);
/* Takes a digit's key while the list of helpers is open. */
bool hud_pick_helper(Hud *hud, Key key);

enum { HUD_PADDING = 8, HUD_BAR_HEIGHT = 36, HUD_TEXT_TINY = 12, HUD_QUEUE_HEIGHT = 42 };
#define HUD_MARK ((Colour)COLOUR(0xffd95e))

/* The panels. Each is given the most room that it may take. */
void hud_speed_bar(Hud *hud, Rect room);
/* Resources and supply. Returns its height, which may be more than the room's. */
float hud_resources(Hud *hud, Rect room);
/* A spectator's table of players, in place of the resources. Returns its height. */
float hud_scores(Hud *hud, Rect room);
/* A mission's objectives, whose room is cut off the top of `room`. False if it has none. */
bool hud_objectives(Hud *hud, Rect *room);
/* The scripts' panels at one place. Their room is cut off. */
void hud_script_panels(Hud *hud, PanelPlace place, Rect *room);
/* The script's panel that takes the place of the HUD, or NULL. */
const Panel *hud_script_screen(const Hud *hud);
void hud_declare_screen(Hud *hud, const Panel *panel);
/* Whether such a screen waits for the player, rather than for its script's answer to a click. */
bool hud_holds_clock(const Hud *hud);
/* A mission's dialogue, whose room is cut off the top of `room`. */
void hud_dialogue(Hud *hud, Rect *room);
/* The helpers' button, and over it either the helpers to choose from or those that run, at the bottom of the room.
 * Returns their top edge. */
float hud_helpers(Hud *hud, Rect room);
void hud_hints(Hud *hud, Rect room);
void hud_alerts(Hud *hud, Rect room);
void hud_notices(Hud *hud, Rect room);
void hud_minimap(Hud *hud, Rect room);
/* The buttons that select idle workers and the army. */
void hud_select_buttons(Hud *hud, Rect room);
/* The control groups' buttons. False if there are none. */
bool hud_groups(Hud *hud, Rect room);
/* The buttons that split a large selection into groups. Their room is cut off the bottom of `room`. */
void hud_split_buttons(Hud *hud, Rect *room);
/* The number of each group of soldiers, where it is: on the world when that is seen from afar, and on the minimap. */
void hud_draw_banners(const Hud *hud, const Eye *eye);
void hud_draw_minimap_banners(const Hud *hud, Rect frame);
/* The selection's panel and the tags over it, at the bottom of the room. Returns their top edge. */
float hud_selection(Hud *hud, Rect room);
/* A tile for each unit of a small selection. Their room is cut off the bottom of `room`. */
void hud_unit_tiles(Hud *hud, Rect *room);
/* The inside of that panel, for one unit that stands for all that are selected. */
float hud_unit_panel_height(const Hud *hud, const ViewUnit *thing);
void hud_unit_panel(Hud *hud, const ViewUnit *thing, Rect rest);
/* The passengers of all the selected units, or of `carrier` if that is only inspected. */
void hud_cargo(Hud *hud, const ViewUnit *carrier, Rect room);
/* False if the unit has none. */
bool hud_status_tags(const Hud *hud, const ViewUnit *thing, Rect row);
/* The queues of the selected units of the focused type. False if they are all empty. */
bool hud_queue(Hud *hud, Rect room);
void hud_card(Hud *hud, Rect room);
/* A command button's tooltip, at the bottom of the room. */
void hud_card_button_tip(Hud *hud, Rect room, const CardButton *button, Hotkey hotkey);

/* For a networked match alone. The warnings are cut off the top of the room, and the chat is at its bottom. */
void hud_network_warnings(Hud *hud, Rect *room);
void hud_network_chat(Hud *hud, Rect room);
/* Why the match stands still; empty while it runs. */
Words hud_network_stall_reason(const Hud *hud);
/* A person's own name, where there is one. */
Words hud_player_name(const Hud *hud, int player);

/* The shared pieces. */

typedef struct ShownResource {
    int32_t index;
    const char *use; /* in a battle with no economy, the title of what it pays for; otherwise NULL */
} ShownResource;

typedef struct ShownResources {
    ShownResource items[RULES_MAX_RESOURCES];
    int32_t count;
} ShownResources;

ShownResources hud_shown_resources(const Hud *hud);

/* The hint to show now; its lesson is LESSON_NONE with none. */
Advice hud_advice(const Hud *hud);

/* A ring, a tick or a cross for an objective's state, cut off the top left of `row`. */
void objective_draw_sign(Ui *ui, Rect *row, const Objective *objective);
/* A tile that does what the hotkey's key does, and says so in its tooltip. */
UiInteraction hud_hotkey_tile(Hud *hud, Hotkey hotkey, Rect rect, bool lit);

/* What the player's keyboard prints on the hotkey's key. */
Words hud_key(const Hud *hud, Hotkey hotkey);
/* Draws the hotkey's key on a dark cap in the top left corner of `rect`. */
void hud_key_cap(const Hud *hud, Hotkey hotkey, Rect rect);
/* A number in the top right corner of `rect`. */
void hud_badge(Ui *ui, Rect rect, int32_t number);

Colour hud_health_colour(float share);
Words hud_title(const Hud *hud, Product product);
/* A resource's icon, or else its gem. */
void hud_resource_icon(const Hud *hud, int32_t resource, Rect rect);
/* A product's icon. Without one, a type's model in a player's colour, or an upgrade's symbol. */
void hud_picture(const Hud *hud, Product product, int player, Rect rect, Colour tint);

/* What a button is called, what it does and how it looks. For a product the symbol means nothing. */
typedef struct CardButtonLook {
    Words title, about;
    const char *icon; /* an ability's, which is drawn in place of the symbol; may be NULL */
    Symbol symbol;
    Colour colour;
} CardButtonLook;

CardButtonLook hud_card_button_look(const Hud *hud, const CardButton *button);
/* How many units one press of the button buys; 0 if it buys none. */
int32_t hud_batch_of(const Hud *hud, const CardButton *button);
/* A sentence that names what is lacking. */
Words hud_refusal(const Hud *hud, Verdict verdict);
/* "12/40", or "12" for an army with no base. */
Words hud_supply(const Hud *hud, const PlayerEconomy *economy);
/* A sentence on how to get more supply. */
Words hud_supply_advice(const Hud *hud);
