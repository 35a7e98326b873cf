/* The game loop: runs a match in real time on a thread of its own, so that a slow tick never stalls a frame. Requests
 * go in through one queue, and each frame polls for what was last published. Where no thread can be had, as in a
 * browser, runner_poll plays the ticks that are due. */
#pragma once

#include "client/event_log.h"
#include "client/match_request.h"
#include "replay/recorder.h"

typedef struct Runner Runner;

typedef enum DriveKind {
    DRIVE_WAITING, /* nothing has changed; the driver is asked again in a few milliseconds */
    DRIVE_PLAYED,  /* one tick */
    DRIVE_JUMPED,  /* to any tick, as by match_jump */
} DriveKind;

typedef struct Drive {
    DriveKind kind;
    Turn turn;    /* the turn that was played; it must last until the next call */
    bool hurries; /* more is ready, so the driver is asked again at once rather than in a tick's time */
} Drive;

/* Produces the ticks of a replay or a networked match. With a zeroed Driver, the match steps by itself. Its functions
 * are called with nobody else using the match. */
typedef struct Driver {
    void *self;
    /* Called on the runner's thread whenever a tick is due, and in a pause too. It must not wait for anything. */
    Drive (*advance)(void *self, Match *match, bool paused);
    /* Takes each of the player's commands, before the next `advance`. NULL gives them to match_submit. */
    void (*submit)(void *self, Match *match, const Command *command);
    /* Called by runner_stop, after the last `advance`. May be NULL. */
    void (*stop)(void *self);
} Driver;

/* Called on the runner's thread, before the first tick and after each. */
typedef struct TickHook {
    void *self;
    void (*ticked)(void *self, const Match *match);
} TickHook;

/* What a frame knows of the match. What it points to lasts until the next runner_poll. */
typedef struct RunnerReport {
    const View *view;
    bool fresh;                     /* not the same view as last time */
    bool jumped;                    /* the view does not follow from the last one */
    float interpolation;            /* how far the present is from the view's `was_at` to its `at` */
    const EventLog *events;         /* since the last poll */
    const PlayerEconomy *economies; /* by player; NULL unless the view is a spectator's */
    int winner;                     /* as match_winner */
    const MissionLog *mission_log;
    const ScriptStatusReport *script_report;
    const Waypoints *waypoints;      /* the latest answer; NULL before the first */
    const NavDebug *nav_debug;       /* the latest answer; NULL before the first */
    const HelperUnits *helper_units; /* NULL unless the answer has just come */
} RunnerReport;

typedef struct RunnerDesc {
    Match *match; /* the runner's until runner_stop, and so is the recorder */
    int player;
    TickHook hook;
    Driver driver;
    Recorder *recorder; /* is told of each tick and jump; may be NULL */
    bool paused;
} RunnerDesc;

Runner *runner_create(const RunnerDesc *desc);
void runner_destroy(Runner *runner);
/* Gives the match back early. The other functions can still be called, and reports show the last tick. */
void runner_stop(Runner *runner);

/* Waits for the tick to end and for every request to be carried out, and lends the match to the caller. */
Match *runner_borrow(Runner *runner);
/* Takes the match back, or another of the same map and capacities in its place. */
void runner_give_back(Runner *runner, Match *match);

/* None of the rest waits for a tick. */
RunnerReport runner_poll(Runner *runner);
/* Requests are copied, and carried out in order between ticks, even in a pause. Of several waiting queries of one kind,
 * only the last is answered. */
void runner_request(Runner *runner, const MatchRequest *request);
/* Commands are still accepted in a pause, and wait for the next tick. */
void runner_pause(Runner *runner, bool paused);
/* Game time as a percentage of real time. */
void runner_set_speed(Runner *runner, int percent);
/* Later views are this player's, or a SPECTATOR's. One comes even in a pause. */
void runner_watch(Runner *runner, int player);
