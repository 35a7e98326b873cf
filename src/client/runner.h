/* Runs a match in real time on a thread of its own, so that a slow tick never stalls a frame. Where no thread can
 * be had, as in a browser, runner_poll plays the ticks that are due. */
#pragma once

#include "client/driver.h"
#include "client/event_log.h"
#include "client/helper_request.h"
#include "replay/recorder.h"

typedef struct Runner Runner;

/* Called on the runner's thread, before the first tick and after each. */
typedef struct TickHook {
    void *self;
    void (*ticked)(void *self, const Match *match);
} TickHook;

/* What it points to lasts until the next runner_poll. */
typedef struct RunnerReport {
    const View *view;
    bool fresh;                     /* not the same view as last time */
    float interpolation;            /* how far the present is from the view's `was_at` to its `at` */
    const EventLog *events;         /* since the last poll */
    const NavDebug *nav_debug;      /* the latest that was asked for; NULL before the first */
    const Waypoints *waypoints;     /* likewise */
    const PlayerEconomy *economies; /* by player; NULL unless the view is a spectator's */
    int winner;                     /* as match_winner */
    const MissionLog *mission_log;
    const ScriptStatusReport *script_report;
    const HelperUnits *crew; /* NULL unless one that was wished for has just come */
    bool jumped;             /* the view does not follow from the last one */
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
/* Gives the match back early. The rest can still be called, and reports show the last tick. */
void runner_stop(Runner *runner);

/* Waits for the tick to end, and lends the match to the caller with all that was submitted. */
Match *runner_borrow(Runner *runner);
/* Takes it back, or another of the same map and capacities in its place. */
void runner_give_back(Runner *runner, Match *match);

/* None of these waits for a tick. */
RunnerReport runner_poll(Runner *runner);
void runner_submit(Runner *runner, const Command *command);
/* It is granted between ticks, even in a pause, and after the commands that came before it. */
void runner_request_helper(Runner *runner, const HelperRequest *request);
/* Commands are still accepted, and wait. */
void runner_pause(Runner *runner, bool paused);
/* Game time as a percentage of real time. */
void runner_set_speed(Runner *runner, int percent);
/* Later views are this player's, or a SPECTATOR's. One comes even in a pause. */
void runner_watch(Runner *runner, int player);

typedef enum Question { QUESTION_NAV_DEBUG, QUESTION_WAYPOINTS, QUESTION_COUNT } Question;
/* A later report has the answer. Ignored while the last of its kind is still being answered. */
void runner_ask(Runner *runner, Question question, const UnitId *units, int32_t count);

/* An empty sketch of the right size for match_nav_debug. */
NavDebug nav_debug_make(Arena *arena, const Terrain *terrain);
