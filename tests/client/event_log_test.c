#include "client/event_log.h"
#include "support/scratch.h"

static int32_t count_kind(const EventLog *log, EventKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < log->count; i++) count += log->events[i].event.kind == kind;
    return count;
}

static void add_ticks(EventLog *log, View *view, int ticks, EventKind kind, int32_t count) {
    view->event_count = count;
    for (int32_t i = 0; i < count; i++) view->events[i] = (Event){.kind = (uint8_t)kind};
    while (ticks--) event_log_add(log, view);
}

static void a_log_that_no_frame_empties_keeps_deaths_before_shots_and_every_defeat(void **state) {
    enum { UNITS = 1000 };
    View view = view_make(*state, UNITS, 8, 8);
    EventLog log = event_log_make(*state, &view);
    add_ticks(&log, &view, 100, EVENT_SHOT, UNITS);
    assert_true(log.count && log.count % UNITS == 0);
    add_ticks(&log, &view, 1, EVENT_DEATH, UNITS);
    assert_int_equal(count_kind(&log, EVENT_DEATH), UNITS);
    add_ticks(&log, &view, 100, EVENT_DEATH, UNITS);
    add_ticks(&log, &view, 1, EVENT_DEFEAT, MAX_PLAYERS);
    assert_int_equal(count_kind(&log, EVENT_DEFEAT), MAX_PLAYERS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_log_that_no_frame_empties_keeps_deaths_before_shots_and_every_defeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
