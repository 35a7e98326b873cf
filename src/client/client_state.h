/* The player's lasting state: all that a player sets up in a match and that the match itself does not hold, such as the
 * camera, the selection and the control groups. The HUD reads and writes it in place, so a new member survives a hot
 * reload, and with a line in client_state.c's FIELDS a saved game and a rejoin too. docs/saves.md lists the entries. */
#pragma once

#include "base/bytes.h"
#include "client/controls/camera.h"
#include "client/controls/control_groups.h"
#include "client/hud/alerts.h"
#include "client/hud/mission_feed.h"
#include "render/scene.h"

enum { SLOWEST_PERCENT = 25, FASTEST_PERCENT = 400 };

/* How fast the player would have the match run. */
typedef struct GameSpeed {
    bool paused;
    int speed_percent;
    int32_t waiting_orders; /* given in this pause */
} GameSpeed;

/* Types are named rather than numbered, so that the state outlasts a change of rules. Ids may be of dead units. */
typedef struct ClientState {
    GameSpeed speed;
    Overlay overlay;
    MissionFeed feed;
    Alerts alerts;
    UnitId *selected;    /* by unit_slot: Selection.by_slot */
    Membership *members; /* by unit_slot: ControlGroups.members */
    int32_t capacity;    /* of both lists */

    /* The camera and the controls have these in a form of their own, and the match's UI updates them in each frame. */
    CameraPlace camera;
    UnitId inspected;
    char focus[NAME_SIZE]; /* the type whose commands are offered; may be empty */
    UnitId last_idle;
    bool match_speed;
} ClientState;

/* The state at the start of a match. Here and below, lists and bytes are in `arena`. */
ClientState client_state_make(Arena *arena, int32_t capacity);

/* The selection and the control groups without their empty slots. */
typedef struct ClientUnits {
    UnitId *selected;
    int32_t selected_count;
    Membership *members;
    int32_t member_count;
} ClientUnits;

ClientUnits client_state_units(const ClientState *state, Arena *arena);

/* Serializes the state as entries of an archive. */
Bytes client_state_encode(const ClientState *state, Arena *arena);
/* The bytes are not trusted: false, with `state` untouched, when they are damaged. Missing entries take defaults. */
bool client_state_decode(Bytes entries, Arena *arena, int32_t capacity, ClientState *state);
