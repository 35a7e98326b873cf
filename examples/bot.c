/* Plays the default game's duel against the easy opponent, knowing only what its own view shows.
 *
 *     cc bot.c $(pkg-config --cflags --libs myriad) -o bot && ./bot */
#include <myriad/myriad.h>

#include <stdio.h>
#include <string.h>

enum { ME = 1, ENEMY = 2, MOST_LISTED = 1024, WORKERS = 20, BARRACKS = 3, WAVE = 40, LAST_MINUTE = 15 };

typedef struct Units {
    MyrUnit ids[MOST_LISTED];
    size_t count;
} Units;

/* A NULL `type` or `order` stands for any. */
static Units find(const MyrView *view, int player, const char *type, const char *order) {
    Units found = {0};
    size_t count;
    const MyrUnit *units = myr_view_units(view, &count);
    for (size_t i = 0; i < count && found.count < MOST_LISTED; i++)
        if (myr_unit_owner(view, units[i]) == player && (!type || !strcmp(myr_unit_type(view, units[i]), type)) &&
            (!order || !strcmp(myr_unit_order(view, units[i]), order)))
            found.ids[found.count++] = units[i];
    return found;
}

static void keep_busy(MyrMatch *match, const MyrView *view, const char *maker, const char *words) {
    Units makers = find(view, ME, maker, NULL);
    for (size_t i = 0; i < makers.count; i++)
        if (myr_unit_queue_length(view, makers.ids[i]) < 2) myr_command(match, ME, words, &makers.ids[i], 1);
}

/* On the first free plot of a grid beside home. */
static void build(MyrMatch *match, const MyrView *view, const char *type) {
    char words[80];
    (void)snprintf(words, sizeof words, "build %s", type);
    Units workers = find(view, ME, "worker", NULL);
    double home_x, home_z;
    myr_match_start_position(match, ME, &home_x, &home_z);
    for (int row = 0; row < 5; row++)
        for (int column = 0; column < 4; column++) {
            double x = home_x + 6 + 5 * column;
            double z = home_z - 5 * row;
            if (!myr_view_can_build(view, type, x, z)) continue;
            myr_command_at(match, ME, words, workers.ids, workers.count, x, z);
            return;
        }
}

static void think(MyrMatch *match) {
    const MyrView *view = myr_match_view(match, ME);
    bool cramped = myr_view_supply_limit(view) - myr_view_supply_used(view) < 8;
    bool wants_building = cramped || find(view, ME, "barracks", NULL).count < BARRACKS;
    if (wants_building && !find(view, ME, "worker", "build").count) build(match, view, cramped ? "relay" : "barracks");
    if (find(view, ME, "worker", NULL).count < WORKERS) keep_busy(match, view, "core", "make worker");
    keep_busy(match, view, "barracks", "make trooper");

    Units idle = find(view, ME, "trooper", "idle");
    if (idle.count < WAVE) return;
    double x, z;
    Units enemies = find(view, ENEMY, NULL, NULL);
    if (!enemies.count || !myr_unit_position(view, enemies.ids[0], &x, &z))
        myr_match_start_position(match, ENEMY, &x, &z);
    myr_command_at(match, ME, "attack-move", idle.ids, idle.count, x, z);
}

int main(void) {
    MyrMatch *match = myr_match_create(NULL, "duel", "none,ai:easy", 1);
    if (!match) {
        (void)fputs(myr_error(), stderr);
        return 1;
    }
    while (myr_match_winner(match) == MYR_UNDECIDED &&
           myr_match_ticks(match) < LAST_MINUTE * 60 * MYR_TICKS_PER_SECOND) {
        if (myr_match_ticks(match) % MYR_TICKS_PER_SECOND == 0) think(match);
        myr_match_step(match);
    }
    printf("The bot %s after %d seconds.\n", myr_match_winner(match) == ME ? "won" : "did not win",
           myr_match_ticks(match) / MYR_TICKS_PER_SECOND);
    myr_match_destroy(match);
    return 0;
}
