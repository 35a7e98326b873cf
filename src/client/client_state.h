/* All that a player sets up in a match and that the match itself does not hold. It is carried through a saved game, a
 * hot reload and a rejoin. docs/saves.md lists its entries. */
#pragma once

#include "base/bytes.h"
#include "client/controls/camera.h"
#include "client/controls/control_groups.h"
#include "client/hud/hints.h"
#include "client/hud/mission_feed.h"
#include "render/scene.h"

enum { SLOWEST_PERCENT = 25, FASTEST_PERCENT = 400 };

/* How fast the player would have the match run. */
typedef struct GameSpeed {
    bool paused;
    int speed_percent;
    int32_t waiting_orders; /* given in this pause */
} GameSpeed;

/* It holds no type's number, so it outlasts a change of rules. Its ids may be those of dead units. */
typedef struct ClientState {
    CameraPlace camera;
    GameSpeed pace;
    Overlay overlay;
    Hints hints;
    MissionFeed mission_feed; /* but for `looks_heeded`, since a restored match counts its looks from 0 */
    bool has_alert;
    Point alert_place;

    UnitId *selected;
    int32_t selected_count;
    UnitId inspected;      /* it counts only while nothing is selected */
    char focus[NAME_SIZE]; /* the type whose commands are offered; may be empty */
    Membership *members;   /* of the control groups */
    int32_t member_count;
    UnitId last_idle;
    bool match_speed;
} ClientState;

/* As entries of an archive, in `arena`. */
Bytes client_state_encode(const ClientState *state, Arena *arena);
/* The bytes are not trusted: false when they are damaged. What they lack takes its default, so that no bytes at all
 * give the state of a new match. The lists are in `arena`. */
bool client_state_decode(Bytes entries, Arena *arena, ClientState *state);
