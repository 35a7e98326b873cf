#include "client/runner.h"

#include "match/command_queue.h"
#include "match/lockstep.h"
#include "os/clock.h"
#include "os/thread.h"

#include <string.h>

enum { TICK_NS = NS_PER_SECOND / TICKS_PER_SECOND };
/* After a longer stall the game goes on from where it was, rather than racing to make the time up. */
enum { MAX_CATCH_UP_TICKS = 5 };
/* How soon a driver that had no tick is asked again. */
enum { RETRY_NS = 4 * NS_PER_MS };
/* With no thread, a poll starts no more work after this long, so that frames still come while a match catches up. */
enum { POLL_BUDGET_NS = 40 * NS_PER_MS };

typedef enum InquiryState { INQUIRY_IDLE, INQUIRY_WANTED, INQUIRY_READY } InquiryState;

/* While it is wanted, the thread owns its units and the answer that is not `shown`. */
typedef struct Inquiry {
    InquiryState state;
    bool answered;
    int shown;
    UnitId *units;
    int32_t unit_count;
} Inquiry;

typedef struct Published {
    View view;
    PlayerEconomy economies[PLAYER_NUMBERS]; /* filled for a spectator alone */
    int winner;
    int64_t at_ns, interval_ns; /* when, and how long after the one before */
    int64_t tick_ns;            /* how long that should have been */
} Published;

/* It changes seldom, and in a pause too, so it travels apart from the views. */
typedef struct ScriptOutput {
    MissionLog mission_log;
    ScriptStatusReport news;
} ScriptOutput;

typedef struct WaitingRequest {
    HelperRequest request;
    struct WaitingRequest *next;
} WaitingRequest;

/* Of each pair, the frame owns the front and the thread fills the back; runner_poll swaps them. */
enum { FRONT, BACK };

struct Runner {
    Arena arena;
    Match *match;
    TickHook hook;
    Driver driver;
    Recorder *recorder;
    Thread thread;
    bool threaded;    /* otherwise runner_poll does the thread's work */
    HelperUnits crew; /* these two are the thread's own */
    int64_t due_ns;

    Mutex mutex; /* guards all below */
    Condition changed;
    bool stopping, paused;
    bool wanted_back, lent;
    int player, shown_player;
    bool jumped; /* since the last poll */
    int64_t tick_ns;
    CommandQueue commands;
    Published published[2];
    bool back_is_ready; /* while false, the thread may write the back view without the mutex */
    int64_t published_ns;
    EventLog logs[2];
    NavDebug sketches[2];
    Waypoints waypoints[2];
    Inquiry inquiries[QUESTION_COUNT];
    ScriptOutput script_output[2];
    Arena request_arena;
    WaitingRequest *first_request, *last_request;
    HelperUnits crews[2];
    bool crew_is_ready;
};

#define SWAP_PAIR(Type, pair)         \
    do {                              \
        Type front = (pair)[FRONT];   \
        (pair)[FRONT] = (pair)[BACK]; \
        (pair)[BACK] = front;         \
    } while (0)

NavDebug nav_debug_make(Arena *arena, const Terrain *terrain) {
    return (NavDebug){.lines = ARENA_RAW_ARRAY(arena, NavDebugLine, NAV_DEBUG_MAX_LINES),
                      .regions = grid_make(arena, terrain->width, terrain->depth)};
}

static void call_hook(const Runner *runner) {
    if (runner->hook.ticked) runner->hook.ticked(runner->hook.self, runner->match);
}

static void copy_changes(ScriptOutput *into, const MissionLog *mission_log, const ScriptStatusReport *news) {
    if (into->mission_log.revision != mission_log->revision) into->mission_log = *mission_log;
    if (into->news.revision != news->revision) into->news = *news;
}

static void tell_script_output(Runner *runner) {
    copy_changes(&runner->script_output[BACK], match_mission_log(runner->match), match_script_report(runner->match));
}

static void pass_commands(Runner *runner) {
    Turn turn = command_queue_take(&runner->commands);
    for (int32_t i = 0; i < turn.count; i++)
        if (runner->driver.submit)
            runner->driver.submit(runner->driver.self, runner->match, &turn.commands[i]);
        else
            match_submit(runner->match, &turn.commands[i]);
}

/* This and those down to `serve` are called with the mutex held, and let go of it for their slow part. */
static void answer(Runner *runner, Question question) {
    Inquiry *inquiry = &runner->inquiries[question];
    int player = runner->player;
    int spare = 1 - inquiry->shown;
    mutex_unlock(&runner->mutex);
    if (question == QUESTION_NAV_DEBUG)
        match_nav_debug(runner->match, player, inquiry->units, inquiry->unit_count, &runner->sketches[spare]);
    else
        match_waypoints(runner->match, player, inquiry->units, inquiry->unit_count, &runner->waypoints[spare]);
    mutex_lock(&runner->mutex);
    inquiry->state = INQUIRY_READY;
}

static void grant_request(Runner *runner) {
    const HelperRequest *request = &runner->first_request->request;
    pass_commands(runner);
    mutex_unlock(&runner->mutex);
    helper_request_grant(request, runner->match, &runner->crew);
    /* Helpers are in no turn, so a take-over would miss the change. A follower's recording holds no scripts. */
    if (runner->recorder && !runner->driver.advance && request->kind != HELPER_LIST_UNITS)
        recorder_jump(runner->recorder, runner->match);
    mutex_lock(&runner->mutex);
    tell_script_output(runner);
    if (request->kind == HELPER_LIST_UNITS) {
        HelperUnits spare = runner->crews[BACK];
        runner->crews[BACK] = runner->crew;
        runner->crew = spare;
        runner->crew_is_ready = true;
    }
    runner->first_request = runner->first_request->next;
    if (!runner->first_request) arena_free(&runner->request_arena);
}

static Drive step_alone(Match *match) {
    match_step(match);
    return (Drive){DRIVE_PLAYED, .turn = match_last_turn(match)};
}

static Drive step(Runner *runner) {
    const Driver *driver = &runner->driver;
    bool paused = runner->paused;
    pass_commands(runner);
    mutex_unlock(&runner->mutex);
    Drive drive = driver->advance ? driver->advance(driver->self, runner->match, paused) : step_alone(runner->match);
    if (runner->recorder && drive.kind == DRIVE_PLAYED) recorder_add_turn(runner->recorder, runner->match, drive.turn);
    if (runner->recorder && drive.kind == DRIVE_JUMPED) recorder_jump(runner->recorder, runner->match);
    if (drive.kind != DRIVE_WAITING) call_hook(runner);
    mutex_lock(&runner->mutex);
    return drive;
}

static void look(const Match *match, int viewer, Published *published) {
    match_view(match, viewer, &published->view);
    published->winner = match_winner(match);
    for (int player = NEUTRAL + 1; viewer == SPECTATOR && player < PLAYER_NUMBERS; player++)
        published->economies[player] = *match_economy(match, player);
}

static void publish(Runner *runner, DriveKind cause) {
    Published *back = &runner->published[BACK];
    int player = runner->shown_player = runner->player;
    runner->back_is_ready = false;
    mutex_unlock(&runner->mutex);
    look(runner->match, player, back);
    mutex_lock(&runner->mutex);
    back->at_ns = clock_now_ns();
    back->interval_ns = back->at_ns - runner->published_ns;
    back->tick_ns = runner->tick_ns;
    runner->published_ns = back->at_ns;
    if (cause == DRIVE_PLAYED) event_log_add(&runner->logs[BACK], &back->view);
    if (cause == DRIVE_JUMPED) event_log_clear(&runner->logs[BACK]);
    runner->jumped |= cause == DRIVE_JUMPED;
    tell_script_output(runner);
    runner->back_is_ready = true;
}

/* Returns when the next is due. */
static int64_t take_turn(Runner *runner) {
    Drive drive = step(runner);
    if (drive.kind == DRIVE_WAITING) return clock_now_ns() + (runner->paused ? TICK_NS : RETRY_NS);
    publish(runner, drive.kind);
    if (drive.hurries) return runner->published_ns;
    int64_t earliest_ns = runner->published_ns - MAX_CATCH_UP_TICKS * runner->tick_ns;
    return (runner->due_ns > earliest_ns ? runner->due_ns : earliest_ns) + runner->tick_ns;
}

static bool is_halted(const Runner *runner) {
    return runner->lent || (runner->paused && !runner->driver.advance);
}

/* Does the most urgent thing. False if there is nothing to do yet. */
static bool serve(Runner *runner) {
    if (runner->lent || runner->stopping) return false;
    Question question = 0;
    while (question < QUESTION_COUNT && runner->inquiries[question].state != INQUIRY_WANTED) question++;
    if (question < QUESTION_COUNT) {
        answer(runner, question);
    } else if (runner->first_request) {
        grant_request(runner);
    } else if (runner->wanted_back) {
        runner->lent = true;
        condition_wake_all(&runner->changed);
    } else if (runner->player != runner->shown_player) {
        publish(runner, DRIVE_WAITING);
    } else if (!is_halted(runner) && clock_now_ns() >= runner->due_ns) {
        runner->due_ns = take_turn(runner);
    } else {
        return false;
    }
    return true;
}

/* Time that passed in a halt is not made up. */
static void rest(Runner *runner) {
    runner->due_ns = runner->published_ns = clock_now_ns();
}

static void run(void *context) {
    Runner *runner = context;
    call_hook(runner);
    mutex_lock(&runner->mutex);
    while (!runner->stopping) {
        if (serve(runner)) continue;
        if (is_halted(runner)) {
            condition_wait(&runner->changed, &runner->mutex);
            rest(runner);
        } else {
            condition_wait_until(&runner->changed, &runner->mutex, runner->due_ns);
        }
    }
    mutex_unlock(&runner->mutex);
}

static void run_in_poll(Runner *runner) {
    int64_t deadline_ns = clock_now_ns() + POLL_BUDGET_NS;
    while (serve(runner) && clock_now_ns() < deadline_ns) continue;
    if (is_halted(runner)) rest(runner);
}

/* Nothing is left of what an earlier match showed, since its types may have had other numbers. */
static void take_match(Runner *runner, Match *match) {
    runner->match = match;
    look(match, runner->player, &runner->published[FRONT]);
    runner->back_is_ready = false;
    for (int side = FRONT; side <= BACK; side++) {
        event_log_clear(&runner->logs[side]);
        runner->script_output[side].mission_log = *match_mission_log(match);
        runner->script_output[side].news = *match_script_report(match);
    }
}

Runner *runner_create(const RunnerDesc *desc) {
    Match *match = desc->match;
    Arena arena = {0};
    Runner *runner = ARENA_NEW(&arena, Runner);
    runner->arena = arena;
    runner->hook = desc->hook;
    runner->driver = desc->driver;
    runner->recorder = desc->recorder;
    runner->paused = desc->paused;
    runner->player = runner->shown_player = desc->player;
    runner->tick_ns = TICK_NS;
    runner->published_ns = clock_now_ns();
    for (int side = FRONT; side <= BACK; side++) {
        runner->published[side].view = match_make_view(match, &runner->arena);
        runner->logs[side] = event_log_make(&runner->arena, &runner->published[side].view);
        runner->sketches[side] = nav_debug_make(&runner->arena, &match_level(match)->terrain);
    }
    Published *first = &runner->published[FRONT];
    take_match(runner, match);
    first->tick_ns = TICK_NS;
    runner->crew.units = ARENA_RAW_ARRAY(&runner->arena, UnitId, first->view.capacity);
    for (int side = FRONT; side <= BACK; side++)
        runner->crews[side].units = ARENA_RAW_ARRAY(&runner->arena, UnitId, first->view.capacity);
    for (Question question = 0; question < QUESTION_COUNT; question++)
        runner->inquiries[question].units = ARENA_RAW_ARRAY(&runner->arena, UnitId, first->view.capacity);
    mutex_init(&runner->mutex);
    condition_init(&runner->changed);
    runner->due_ns = clock_now_ns() + TICK_NS;
    runner->threaded = thread_start(&runner->thread, run, runner, &(Diag){0});
    if (!runner->threaded) call_hook(runner);
    return runner;
}

void runner_stop(Runner *runner) {
    if (runner->stopping) return;
    mutex_lock(&runner->mutex);
    runner->stopping = true;
    condition_wake_all(&runner->changed);
    mutex_unlock(&runner->mutex);
    if (runner->threaded) thread_join(&runner->thread);
}

void runner_destroy(Runner *runner) {
    runner_stop(runner);
    condition_destroy(&runner->changed);
    mutex_destroy(&runner->mutex);
    arena_free(&runner->request_arena);
    arena_free(&runner->arena);
}

Match *runner_borrow(Runner *runner) {
    mutex_lock(&runner->mutex);
    runner->wanted_back = true;
    condition_wake_all(&runner->changed);
    while (!runner->lent && !runner->stopping)
        if (runner->threaded)
            condition_wait(&runner->changed, &runner->mutex);
        else
            serve(runner);
    pass_commands(runner);
    mutex_unlock(&runner->mutex);
    return runner->match;
}

void runner_give_back(Runner *runner, Match *match) {
    mutex_lock(&runner->mutex);
    if (match != runner->match) take_match(runner, match);
    tell_script_output(runner);
    runner->wanted_back = runner->lent = false;
    condition_wake_all(&runner->changed);
    mutex_unlock(&runner->mutex);
}

/* When ticks come late the blend stretches with them, so that a slow game still moves smoothly. */
static float blend_now(const Published *published) {
    float interval =
        glm_clamp((float)published->interval_ns, (float)published->tick_ns, MAX_CATCH_UP_TICKS * (float)TICK_NS);
    return glm_clamp_zo((float)(clock_now_ns() - published->at_ns) / interval);
}

RunnerReport runner_poll(Runner *runner) {
    mutex_lock(&runner->mutex);
    if (!runner->threaded) run_in_poll(runner);
    bool fresh = runner->back_is_ready;
    bool jumped = fresh && runner->jumped;
    runner->jumped &= !jumped;
    event_log_clear(&runner->logs[FRONT]);
    if (fresh) {
        SWAP_PAIR(Published, runner->published);
        SWAP_PAIR(EventLog, runner->logs);
        runner->back_is_ready = false;
    }
    for (Inquiry *inquiry = runner->inquiries; inquiry < runner->inquiries + QUESTION_COUNT; inquiry++)
        if (inquiry->state == INQUIRY_READY)
            *inquiry = (Inquiry){INQUIRY_IDLE, true, 1 - inquiry->shown, .units = inquiry->units};
    copy_changes(&runner->script_output[FRONT], &runner->script_output[BACK].mission_log,
                 &runner->script_output[BACK].news);
    bool crew_has_come = runner->crew_is_ready;
    if (crew_has_come) SWAP_PAIR(HelperUnits, runner->crews);
    runner->crew_is_ready = false;
    mutex_unlock(&runner->mutex);
    const Published *front = &runner->published[FRONT];
    const Inquiry *nav_debug = &runner->inquiries[QUESTION_NAV_DEBUG];
    const Inquiry *waypoints = &runner->inquiries[QUESTION_WAYPOINTS];
    return (RunnerReport){.view = &front->view,
                          .fresh = fresh,
                          .jumped = jumped,
                          .interpolation = blend_now(front),
                          .events = &runner->logs[FRONT],
                          .nav_debug = nav_debug->answered ? &runner->sketches[nav_debug->shown] : NULL,
                          .waypoints = waypoints->answered ? &runner->waypoints[waypoints->shown] : NULL,
                          .economies = front->view.player == SPECTATOR ? front->economies : NULL,
                          .winner = front->winner,
                          .mission_log = &runner->script_output[FRONT].mission_log,
                          .script_report = &runner->script_output[FRONT].news,
                          .crew = crew_has_come ? &runner->crews[FRONT] : NULL};
}

void runner_submit(Runner *runner, const Command *command) {
    mutex_lock(&runner->mutex);
    command_queue_push(&runner->commands, &runner->arena, command);
    mutex_unlock(&runner->mutex);
}

void runner_request_helper(Runner *runner, const HelperRequest *request) {
    mutex_lock(&runner->mutex);
    WaitingRequest *waiting = ARENA_NEW(&runner->request_arena, WaitingRequest);
    waiting->request = helper_request_copy(&runner->request_arena, request);
    *(runner->first_request ? &runner->last_request->next : &runner->first_request) = waiting;
    runner->last_request = waiting;
    condition_wake_all(&runner->changed);
    mutex_unlock(&runner->mutex);
}

void runner_pause(Runner *runner, bool paused) {
    mutex_lock(&runner->mutex);
    if (paused != runner->paused) condition_wake_all(&runner->changed);
    runner->paused = paused;
    mutex_unlock(&runner->mutex);
}

void runner_set_speed(Runner *runner, int percent) {
    mutex_lock(&runner->mutex);
    runner->tick_ns = (int64_t)TICK_NS * 100 / percent;
    mutex_unlock(&runner->mutex);
}

void runner_watch(Runner *runner, int player) {
    mutex_lock(&runner->mutex);
    runner->player = player;
    condition_wake_all(&runner->changed);
    mutex_unlock(&runner->mutex);
}

void runner_ask(Runner *runner, Question question, const UnitId *units, int32_t count) {
    Inquiry *inquiry = &runner->inquiries[question];
    mutex_lock(&runner->mutex);
    if (inquiry->state == INQUIRY_IDLE) {
        memcpy(inquiry->units, units, (size_t)count * sizeof *units);
        inquiry->unit_count = count;
        inquiry->state = INQUIRY_WANTED;
        condition_wake_all(&runner->changed);
    }
    mutex_unlock(&runner->mutex);
}
