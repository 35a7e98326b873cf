/* Plays seeded matches of the computer on generated maps, seeded sieges and seeded traffic, and audits every tick.
 * Usage: soak FIRST_SEED COUNT MINUTES. With 0 minutes it plays no matches. */
#include "match/lockstep.h"
#include "match/match.h"
#include "match/state.h"
#include "project/game.h"
#include "soak/audit.h"
#include "soak/random_siege.h"
#include "soak/random_traffic.h"

#include <stdio.h>
#include <stdlib.h>

/* Mostly duels, which end soonest. */
static MapRecipe recipe_for(long seed) {
    int32_t starts = seed % 10 == 0 ? 4 : seed % 10 == 5 ? 3 : 2;
    int32_t side = generate_usual_side(starts, LAND_ANY);
    return (MapRecipe){(uint64_t)seed, side, side, starts, LAND_ANY};
}

static bool play(const Rules *rules, long seed, long ticks) {
    static const Controller SKILLS[] = {CONTROLLER_HARD, CONTROLLER_NORMAL, CONTROLLER_HARD, CONTROLLER_EASY,
                                        CONTROLLER_HARD};
    Arena arena = {0};
    Diag diag = {0};
    Level level;
    MapRecipe recipe = recipe_for(seed);
    MatchDesc desc = {&level, rules, recipe.seed, .machine = machine_of_one_thread()};
    for (int player = 1; player <= recipe.starts; player++)
        desc.seats[player].controller = SKILLS[(seed / 2 + player) % COUNT_OF(SKILLS)];
    Match *match = random_map_make(&arena, rules, &recipe, &level, &diag) ? match_create(&desc, &diag) : NULL;
    const char *error = match ? NULL : diag.text;
    Audit audit = match ? audit_begin(match->world) : (Audit){0};
    while (!error && match_ticks(match) < ticks && match_winner(match) == MATCH_UNDECIDED) {
        match_step(match);
        error = audit_tick(&audit);
    }
    int32_t played = match ? match_ticks(match) : 0;
    const char *end = match && match_winner(match) == MATCH_UNDECIDED ? "undecided" : "decided";
    /* The computer gives new orders all the time, which would hide one that never ends. */
    for (int player = 1; !error && player <= recipe.starts; player++)
        match_set_controller(match, player, CONTROLLER_NONE);
    while (!error && match_ticks(match) < played + AUDIT_PATIENCE_TICKS * 3 / 2) {
        match_step(match);
        error = audit_tick(&audit);
    }
    printf("seed %ld, %d starts, %s at tick %d; at tick %d %s\n", seed, recipe.starts, end, played,
           match ? match_ticks(match) : 0, error ? error : "all holds");
    (void)fflush(stdout);
    audit_end(&audit);
    match_destroy(match);
    arena_free(&arena);
    return !error;
}

static bool play_scene(const char *name, const char *(*scene)(Arena *arena, uint64_t seed), long seed) {
    Arena arena = {0};
    const char *error = scene(&arena, (uint64_t)seed);
    printf("seed %ld, %s: %s\n", seed, name, error ? error : "all holds");
    arena_free(&arena);
    return !error;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        (void)fputs("usage: soak FIRST_SEED COUNT MINUTES\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Diag diag = {0};
    Rules rules;
    long first = strtol(argv[1], NULL, 10);
    long end = first + strtol(argv[2], NULL, 10);
    bool loaded = game_load_rules(&arena, &(GameFolder){.own = MYRIAD_SOURCE_DIR "/game"}, &rules, &diag);
    bool sound = loaded;
    for (long seed = first; loaded && seed < end; seed++) {
        long ticks = strtol(argv[3], NULL, 10) * 60 * TICKS_PER_SECOND;
        if (ticks) sound &= play(&rules, seed, ticks);
        sound &= play_scene("a siege", random_siege_play, seed);
        sound &= play_scene("traffic", random_traffic_play, seed);
    }
    (void)fputs(diag.text, stderr);
    arena_free(&arena);
    return !sound;
}
