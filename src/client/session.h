/* One player at one match: all that the HUD, the controls and the match's screens share, passed by pointer. A session
 * has no thread, clock or GPU, so a test can drive it tick by tick. */
#pragma once

#include "client/client_state.h"
#include "client/console.h"
#include "client/controls/camera_controls.h"
#include "client/files/script_library.h"
#include "client/network/chat.h"
#include "client/runner.h"
#include "client/sounds.h"
#include "render/units/visuals.h"

/* Where requests go: to a runner, or in a test straight to the match. `send` copies what it keeps. */
typedef struct RequestSink {
    void *self;
    void (*send)(void *self, const MatchRequest *request);
} RequestSink;

typedef struct Session {
    /* Set these before session_begin. All that they point to must outlive the session. */
    Ui *ui;
    Settings *settings; /* read in every frame, so a change shows at once */
    Console *console;
    Sounds *sounds;            /* may be NULL */
    const ScriptList *helpers; /* those that the player may start */
    NetClient *net;            /* NULL unless the match is networked */
    Chat *chat;                /* goes with `net` */
    bool is_replay;
    RequestSink sink;
    Match *match; /* while a runner has the match, read only its level */
    const Visuals *visuals;

    ClientState state;
    RunnerReport report;    /* set before each frame */
    int32_t change_count;   /* of changes to the match other than ticks: orders, helpers' starts and stops, new rules */
    int32_t messages_heard; /* how many of the scripts' messages the console has been given */
    CameraControls camera_controls;
} Session;

/* Sets up the player's state, with its lists in `arena`: from `saved`, an encoded ClientState, or if that is empty as
 * for a newcomer with that camera. False if `saved` is damaged, and the session then begins as if it were empty. */
bool session_begin(Session *session, Arena *arena, CameraPlace camera, Bytes saved);
/* Goes on with a match that continues the present one, perhaps under other rules. */
void session_replace_match(Session *session, Match *match);
void session_request(Session *session, const MatchRequest *request);
