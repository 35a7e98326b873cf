/* bench_level GAME LEVEL PLAYERS [SECONDS]: times each tick of a game's level on one thread, with its scripts, bots and
 * player 1's view. It counts processor time, so other work on the machine disturbs it little. */
#include "match/match.h"
#include "match/scripts.h"
#include "project/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROW_TICKS = 20 * TICKS_PER_SECOND, DEFAULT_SECONDS = 3600 };

typedef struct Timings {
    double total_ms, worst_ms;
    int32_t ticks, late_ticks, worst_tick;
} Timings;

static double processor_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void timings_add(Timings *timings, int32_t tick, double ms) {
    timings->ticks++;
    timings->total_ms += ms;
    timings->late_ticks += ms > 33;
    if (ms <= timings->worst_ms) return;
    timings->worst_ms = ms;
    timings->worst_tick = tick;
}

static void timings_print(const Timings *timings) {
    printf("mean %5.1f ms, worst %5.1f ms in tick %5d, %d over 33 ms\n", timings->total_ms / timings->ticks,
           timings->worst_ms, timings->worst_tick, timings->late_ticks);
}

static void time_ticks(Match *match, View *view, long ticks) {
    Timings all = {0};
    Timings row = {0};
    for (int32_t tick = 1; tick <= ticks && match_winner(match) == MATCH_UNDECIDED; tick++) {
        double start = processor_ms();
        match_step(match);
        match_view(match, 1, view);
        double ms = processor_ms() - start;
        timings_add(&all, tick, ms);
        timings_add(&row, tick, ms);
        if (row.ticks < ROW_TICKS) continue;
        printf("%4d s, %6d units in view: ", tick / TICKS_PER_SECOND, view->units.count);
        timings_print(&row);
        (void)fflush(stdout);
        row = (Timings){0};
    }
    printf("all %d ticks: ", all.ticks);
    timings_print(&all);
    puts(match_mission_log(match)->reason);
}

int main(int argc, char **argv) {
    long seconds = argc == 5 ? strtol(argv[4], NULL, 10) : DEFAULT_SECONDS;
    if (argc < 4 || argc > 5 || seconds < 1 || seconds > DEFAULT_SECONDS) {
        (void)fputs("usage: bench_level GAME_FOLDER LEVEL_FILE PLAYERS [SECONDS, up to 3600]\n", stderr);
        return 2;
    }
    SCOPED Arena arena = {0};
    static Diag diag;
    static Rules rules;
    static Level level;
    GameFolder game;
    MatchDesc desc = {&level, &rules, .machine = machine_of_one_thread()};
    bool loaded = game_open_over(&arena, argv[1], "game", &game, &diag) &&
                  game_load_rules(&arena, &game, &rules, &diag) && game_load_level(&arena, argv[2], &level, &diag) &&
                  game_read_match_scripts(&arena, &game, &desc, &diag) &&
                  seats_parse(&arena, argv[3], "PLAYERS", desc.seats, &diag);
    Match *match = loaded ? match_create(&desc, &diag) : NULL;
    if (!match) {
        (void)fprintf(stderr, "%s\n", diag.text);
        return 1;
    }
    View view = match_make_view(match, &arena);
    time_ticks(match, &view, seconds * TICKS_PER_SECOND);
    match_destroy(match);
    return 0;
}
