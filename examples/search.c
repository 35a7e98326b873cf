/* Wins a fight by trying it: takes a snapshot, plays out each of several orders, and keeps the best.
 *
 *     cc search.c $(pkg-config --cflags --libs myriad) -o search && ./search outnumbered.level */
#include <myriad/myriad.h>

#include <stdio.h>
#include <stdlib.h>

enum { ME = 1, MOST_UNITS = 1024, TURNS = 4, TURN_SECONDS = 12, PLACES_ACROSS = 3 };

/* Its own units' health less the enemy's. A search may look through the fog; a fair bot would not. */
static int32_t score(MyrMatch *match) {
    const MyrView *view = myr_match_view(match, MYR_SPECTATOR);
    size_t count;
    const MyrUnit *units = myr_view_units(view, &count);
    int32_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum +=
            myr_unit_owner(view, units[i]) == ME ? myr_unit_health(view, units[i]) : -myr_unit_health(view, units[i]);
    return sum;
}

/* Attack-moves the whole army to one of a grid of places over the map. */
static void play_turn(MyrMatch *match, int place) {
    const MyrView *view = myr_match_view(match, ME);
    size_t count;
    const MyrUnit *units = myr_view_units(view, &count);
    MyrUnit army[MOST_UNITS];
    size_t size = 0;
    for (size_t i = 0; i < count && size < MOST_UNITS; i++)
        if (myr_unit_owner(view, units[i]) == ME) army[size++] = units[i];
    int column = place % PLACES_ACROSS;
    int row = place / PLACES_ACROSS;
    myr_command_at(match, ME, "attack-move", army, size, (column + 0.5) * myr_match_width(match) / PLACES_ACROSS,
                   (row + 0.5) * myr_match_depth(match) / PLACES_ACROSS);
    for (int tick = 0; tick < TURN_SECONDS * MYR_TICKS_PER_SECOND; tick++) myr_match_step(match);
}

/* Leaves the match as it found it. */
static int best_place(MyrMatch *match) {
    size_t size;
    void *snapshot = myr_match_snapshot(match, &size);
    int best = 0;
    int32_t best_score = INT32_MIN;
    for (int place = 0; place < PLACES_ACROSS * PLACES_ACROSS; place++) {
        play_turn(match, place);
        if (score(match) > best_score) {
            best_score = score(match);
            best = place;
        }
        if (!myr_match_restore(match, snapshot, size)) {
            (void)fputs(myr_error(), stderr);
            exit(1);
        }
    }
    free(snapshot);
    return best;
}

static bool fight(const char *level, bool searching) {
    MyrMatch *match = myr_match_create(NULL, level, NULL, 0);
    if (!match) return false;
    for (int turn = 0; turn < TURNS; turn++)
        play_turn(match, searching ? best_place(match) : PLACES_ACROSS * PLACES_ACROSS / 2);
    printf("%s %s, with a score of %d.\n", searching ? "Searching" : "Charging the middle",
           myr_match_winner(match) == ME ? "wins" : "does not win", score(match));
    myr_match_destroy(match);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        (void)fputs("usage: search LEVEL\n", stderr);
        return 2;
    }
    if (fight(argv[1], false) && fight(argv[1], true)) return 0;
    (void)fputs(myr_error(), stderr);
    return 1;
}
