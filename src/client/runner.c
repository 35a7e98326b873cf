#include "client/runner.h"

#include "match/lockstep.h"
#include "os/clock.h"
#include "os/thread.h"

enum { TICK_NS = NS_PER_SECOND / TICKS_PER_SECOND };
/* After a longer stall the game goes on from where it was, rather than racing to make the time up. */
enum { MAX_CATCH_UP_TICKS = 5 };
/* How soon a driver that had no tick is asked again. */
enum { RETRY_NS = 4 * NS_PER_MS };
/* With no thread, a poll starts no more work after this long, so that frames still come while a match catches up. */
enum { POLL_BUDGET_NS = 40 * NS_PER_MS };

typedef struct QueuedRequest {
    MatchRequest request;
    struct QueuedRequest *next;
} QueuedRequest;

typedef struct RequestQueue {
    Arena arena;
    QueuedRequest *first, *last;
    const QueuedRequest *last_of_kind[REQUEST_NAV_DEBUG + 1];
} RequestQueue;

/* Published is double-buffered part by part, since its parts change at different times. */
typedef enum Part { PART_TICK, PART_SCRIPTS, PART_HELPER_UNITS, PART_WAYPOINTS, PART_NAV_DEBUG, PART_COUNT } Part;

/* All that goes from the runner's thread to the frame. */
typedef struct Published {
    /* PART_TICK */
    View view;
    EventLog events;                         /* since the last poll */
    bool jumped;                             /* since the last poll */
    PlayerEconomy economies[PLAYER_NUMBERS]; /* filled for a spectator alone */
    int winner;
    int64_t at_ns, interval_ns; /* when the view was taken, and how long after the one before */
    int64_t tick_ns;            /* how long that interval should have been */
    /* PART_SCRIPTS, which changes seldom, and in a pause too */
    MissionLog mission_log;
    ScriptStatusReport script_report;
    /* One part for each kind of query */
    MatchAnswers answers;
} Published;

struct Runner {
    Arena arena;
    Match *match;
    TickHook hook;
    Driver driver;
    Recorder *recorder;
    Thread thread;
    bool threaded;  /* otherwise runner_poll does the thread's work */
    int64_t due_ns; /* of the next tick; the thread's own */

    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t changed;
    bool stopping, paused;
    bool wanted_back, lent;
    int player, shown_player;
    int64_t tick_ns, published_ns;
    RequestQueue requests;
    Published buffers[2];
    int swaps[PART_COUNT];  /* how often the frame has taken each part; the lowest bit says which buffer it reads */
    bool ready[PART_COUNT]; /* while false, the thread may write the part's back buffer without the mutex */
};

static Published *front(Runner *runner, Part part) {
    return &runner->buffers[runner->swaps[part] & 1];
}

static Published *back(Runner *runner, Part part) {
    return &runner->buffers[!(runner->swaps[part] & 1)];
}

static void call_hook(const Runner *runner) {
    if (runner->hook.ticked) runner->hook.ticked(runner->hook.self, runner->match);
}

static void copy_scripts(Published *into, const Match *match) {
    mission_log_copy(&into->mission_log, match_mission_log(match));
    into->script_report = *match_script_report(match);
}

/* The functions from here down to `serve` are called with the mutex held, and let go of it for their slow part. */
static void publish_scripts(Runner *runner) {
    const Published *newest = runner->ready[PART_SCRIPTS] ? back(runner, PART_SCRIPTS) : front(runner, PART_SCRIPTS);
    if (newest->mission_log.revision == match_mission_log(runner->match)->revision &&
        newest->script_report.revision == match_script_report(runner->match)->revision)
        return;
    copy_scripts(back(runner, PART_SCRIPTS), runner->match);
    runner->ready[PART_SCRIPTS] = true;
}

static void answer_query(Runner *runner, const MatchRequest *query) {
    Part part = PART_HELPER_UNITS + (query->kind - REQUEST_HELPER_UNITS);
    /* The frame repeats the other queries, so a slow one would forever overwrite an answer before it was taken. */
    if (runner->ready[part] && part != PART_HELPER_UNITS) return;
    MatchAnswers *answers = &back(runner, part)->answers;
    runner->ready[part] = false;
    pthread_mutex_unlock(&runner->mutex);
    match_request_apply(query, runner->match, answers);
    pthread_mutex_lock(&runner->mutex);
    runner->ready[part] = true;
}

static void change_match(Runner *runner, const MatchRequest *request) {
    const Driver *driver = &runner->driver;
    bool is_command = request->kind == REQUEST_COMMAND;
    pthread_mutex_unlock(&runner->mutex);
    if (is_command && driver->submit)
        driver->submit(driver->self, runner->match, &request->command);
    else
        match_request_apply(request, runner->match, NULL);
    /* Helpers are in no turn, so a take-over would miss the change. A driven match's recording holds no scripts. */
    if (!is_command && runner->recorder && !driver->advance) recorder_jump(runner->recorder, runner->match);
    pthread_mutex_lock(&runner->mutex);
    publish_scripts(runner);
}

static void apply_requests(Runner *runner) {
    RequestQueue queue = runner->requests;
    runner->requests = (RequestQueue){0};
    for (const QueuedRequest *item = queue.first; item; item = item->next)
        if (!match_request_is_query(&item->request))
            change_match(runner, &item->request);
        else if (item == queue.last_of_kind[item->request.kind])
            answer_query(runner, &item->request);
    arena_free(&queue.arena);
}

static Drive step_alone(Match *match) {
    match_step(match);
    return (Drive){DRIVE_PLAYED, .turn = match_last_turn(match)};
}

static Drive step(Runner *runner) {
    const Driver *driver = &runner->driver;
    bool paused = runner->paused;
    pthread_mutex_unlock(&runner->mutex);
    Drive drive = driver->advance ? driver->advance(driver->self, runner->match, paused) : step_alone(runner->match);
    if (runner->recorder && drive.kind == DRIVE_PLAYED) recorder_add_turn(runner->recorder, runner->match, drive.turn);
    if (runner->recorder && drive.kind == DRIVE_JUMPED) recorder_jump(runner->recorder, runner->match);
    if (drive.kind != DRIVE_WAITING) call_hook(runner);
    pthread_mutex_lock(&runner->mutex);
    return drive;
}

static void copy_tick(const Match *match, int viewer, Published *published) {
    match_view(match, viewer, &published->view);
    published->winner = match_winner(match);
    for (int player = NEUTRAL + 1; viewer == SPECTATOR && player < PLAYER_NUMBERS; player++)
        published->economies[player] = *match_economy(match, player);
}

static void publish_tick(Runner *runner, DriveKind cause) {
    Published *tick = back(runner, PART_TICK);
    int player = runner->shown_player = runner->player;
    runner->ready[PART_TICK] = false;
    pthread_mutex_unlock(&runner->mutex);
    copy_tick(runner->match, player, tick);
    if (cause == DRIVE_PLAYED) event_log_add(&tick->events, &tick->view);
    if (cause == DRIVE_JUMPED) event_log_clear(&tick->events);
    tick->jumped |= cause == DRIVE_JUMPED;
    pthread_mutex_lock(&runner->mutex);
    tick->at_ns = clock_now_ns();
    tick->interval_ns = tick->at_ns - runner->published_ns;
    tick->tick_ns = runner->tick_ns;
    runner->published_ns = tick->at_ns;
    runner->ready[PART_TICK] = true;
    publish_scripts(runner);
}

/* Returns when the next tick is due. */
static int64_t play_tick(Runner *runner) {
    Drive drive = step(runner);
    if (drive.kind == DRIVE_WAITING) return clock_now_ns() + (runner->paused ? TICK_NS : RETRY_NS);
    publish_tick(runner, drive.kind);
    if (drive.hurries) return runner->published_ns;
    int64_t earliest_ns = runner->published_ns - MAX_CATCH_UP_TICKS * runner->tick_ns;
    return (runner->due_ns > earliest_ns ? runner->due_ns : earliest_ns) + runner->tick_ns;
}

static bool is_halted(const Runner *runner) {
    return runner->lent || (runner->paused && !runner->driver.advance);
}

/* Does the most urgent work. False if there is nothing to do yet. Requests that come while others are carried out wait
 * for the next call, so that a stream of queries cannot hold up the ticks. */
static bool serve(Runner *runner) {
    if (runner->lent || runner->stopping) return false;
    apply_requests(runner);
    if (runner->wanted_back && !runner->requests.first) {
        runner->lent = true;
        pthread_cond_broadcast(&runner->changed);
    } else if (runner->player != runner->shown_player) {
        publish_tick(runner, DRIVE_WAITING);
    } else if (!is_halted(runner) && !runner->wanted_back && clock_now_ns() >= runner->due_ns) {
        runner->due_ns = play_tick(runner);
    } else {
        return runner->requests.first || runner->stopping;
    }
    return true;
}

/* Time that passed in a halt is not made up. */
static void restart_clock(Runner *runner) {
    runner->due_ns = runner->published_ns = clock_now_ns();
}

static void run(void *context) {
    Runner *runner = context;
    call_hook(runner);
    pthread_mutex_lock(&runner->mutex);
    while (!runner->stopping) {
        if (serve(runner)) continue;
        if (is_halted(runner)) {
            pthread_cond_wait(&runner->changed, &runner->mutex);
            restart_clock(runner);
        } else {
            condition_wait_until(&runner->changed, &runner->mutex, runner->due_ns);
        }
    }
    pthread_mutex_unlock(&runner->mutex);
}

static void run_in_poll(Runner *runner) {
    int64_t deadline_ns = clock_now_ns() + POLL_BUDGET_NS;
    while (serve(runner) && clock_now_ns() < deadline_ns) continue;
    if (is_halted(runner)) restart_clock(runner);
}

/* Nothing is left of what an earlier match showed, since its types may have had other numbers. */
static void take_match(Runner *runner, Match *match) {
    runner->match = match;
    copy_tick(match, runner->player, front(runner, PART_TICK));
    copy_scripts(front(runner, PART_SCRIPTS), match);
    runner->ready[PART_TICK] = runner->ready[PART_SCRIPTS] = false;
    for (int i = 0; i < COUNT_OF(runner->buffers); i++) event_log_clear(&runner->buffers[i].events);
}

Runner *runner_create(const RunnerDesc *desc) {
    Runner *runner = ARENA_NEW_OWNER(Runner);
    runner->hook = desc->hook;
    runner->driver = desc->driver;
    runner->recorder = desc->recorder;
    runner->paused = desc->paused;
    runner->player = runner->shown_player = desc->player;
    runner->tick_ns = TICK_NS;
    runner->published_ns = clock_now_ns();
    for (Published *buffer = runner->buffers; buffer < runner->buffers + COUNT_OF(runner->buffers); buffer++) {
        buffer->view = match_make_view(desc->match, &runner->arena);
        buffer->events = event_log_make(&runner->arena, &buffer->view);
        buffer->answers = match_answers_make(&runner->arena, desc->match);
        buffer->tick_ns = TICK_NS;
    }
    take_match(runner, desc->match);
    pthread_mutex_init(&runner->mutex, NULL);
    pthread_cond_init(&runner->changed, NULL);
    runner->due_ns = clock_now_ns() + TICK_NS;
    runner->threaded = thread_start(&runner->thread, run, runner, &(Diag){0});
    if (!runner->threaded) call_hook(runner);
    return runner;
}

void runner_stop(Runner *runner) {
    if (runner->stopping) return;
    pthread_mutex_lock(&runner->mutex);
    runner->stopping = true;
    pthread_cond_broadcast(&runner->changed);
    pthread_mutex_unlock(&runner->mutex);
    if (runner->threaded) thread_join(&runner->thread);
    if (runner->driver.stop) runner->driver.stop(runner->driver.self);
}

void runner_destroy(Runner *runner) {
    runner_stop(runner);
    pthread_cond_destroy(&runner->changed);
    pthread_mutex_destroy(&runner->mutex);
    arena_free(&runner->requests.arena);
    arena_free(&runner->arena);
}

Match *runner_borrow(Runner *runner) {
    pthread_mutex_lock(&runner->mutex);
    runner->wanted_back = true;
    pthread_cond_broadcast(&runner->changed);
    while (!runner->lent && !runner->stopping)
        if (runner->threaded)
            pthread_cond_wait(&runner->changed, &runner->mutex);
        else
            serve(runner);
    pthread_mutex_unlock(&runner->mutex);
    return runner->match;
}

void runner_give_back(Runner *runner, Match *match) {
    pthread_mutex_lock(&runner->mutex);
    if (match != runner->match) take_match(runner, match);
    publish_scripts(runner);
    runner->wanted_back = runner->lent = false;
    pthread_cond_broadcast(&runner->changed);
    pthread_mutex_unlock(&runner->mutex);
}

/* When ticks come late the interpolation stretches with them, so that a slow game still moves smoothly. */
static float interpolation_now(const Published *published) {
    float interval =
        glm_clamp((float)published->interval_ns, (float)published->tick_ns, MAX_CATCH_UP_TICKS * (float)TICK_NS);
    return glm_clamp_zo((float)(clock_now_ns() - published->at_ns) / interval);
}

RunnerReport runner_poll(Runner *runner) {
    bool swapped[PART_COUNT];
    pthread_mutex_lock(&runner->mutex);
    if (!runner->threaded) run_in_poll(runner);
    event_log_clear(&front(runner, PART_TICK)->events);
    front(runner, PART_TICK)->jumped = false;
    for (Part part = 0; part < PART_COUNT; part++) {
        swapped[part] = runner->ready[part];
        runner->swaps[part] += swapped[part];
        runner->ready[part] = false;
    }
    pthread_mutex_unlock(&runner->mutex);
    const Published *tick = front(runner, PART_TICK);
    RunnerReport report = {.view = &tick->view,
                           .fresh = swapped[PART_TICK],
                           .jumped = tick->jumped,
                           .interpolation = interpolation_now(tick),
                           .events = &tick->events,
                           .economies = tick->view.player == SPECTATOR ? tick->economies : NULL,
                           .winner = tick->winner,
                           .mission_log = &front(runner, PART_SCRIPTS)->mission_log,
                           .script_report = &front(runner, PART_SCRIPTS)->script_report};
    if (runner->swaps[PART_WAYPOINTS]) report.waypoints = &front(runner, PART_WAYPOINTS)->answers.waypoints;
    if (runner->swaps[PART_NAV_DEBUG]) report.nav_debug = &front(runner, PART_NAV_DEBUG)->answers.nav_debug;
    if (swapped[PART_HELPER_UNITS]) report.helper_units = &front(runner, PART_HELPER_UNITS)->answers.helper_units;
    return report;
}

void runner_request(Runner *runner, const MatchRequest *request) {
    if (runner->stopping) return;
    pthread_mutex_lock(&runner->mutex);
    RequestQueue *queue = &runner->requests;
    QueuedRequest *item = ARENA_NEW(&queue->arena, QueuedRequest);
    item->request = match_request_copy(&queue->arena, request);
    *(queue->first ? &queue->last->next : &queue->first) = item;
    queue->last_of_kind[request->kind] = queue->last = item;
    pthread_cond_broadcast(&runner->changed);
    pthread_mutex_unlock(&runner->mutex);
}

void runner_pause(Runner *runner, bool paused) {
    pthread_mutex_lock(&runner->mutex);
    if (paused != runner->paused) pthread_cond_broadcast(&runner->changed);
    runner->paused = paused;
    pthread_mutex_unlock(&runner->mutex);
}

void runner_set_speed(Runner *runner, int percent) {
    pthread_mutex_lock(&runner->mutex);
    runner->tick_ns = (int64_t)TICK_NS * 100 / percent;
    pthread_mutex_unlock(&runner->mutex);
}

void runner_watch(Runner *runner, int player) {
    pthread_mutex_lock(&runner->mutex);
    runner->player = player;
    pthread_cond_broadcast(&runner->changed);
    pthread_mutex_unlock(&runner->mutex);
}
