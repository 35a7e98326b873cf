#include "sim/victory.h"

#include "sim/combat/combat.h"

/* A bit for each team that started with units; with `undefeated`, only for those still playing. */
static uint32_t teams_in_play(const World *world, bool undefeated) {
    uint32_t teams = 0;
    for (int player = NEUTRAL + 1; player < PLAYER_NUMBERS; player++)
        if (world->players[player].seated && !(undefeated && world->players[player].defeated))
            teams |= 1U << world->teams[player];
    return teams;
}

static bool is_several(uint32_t teams) {
    return teams & (teams - 1);
}

bool world_is_defeated(const World *world, int player) {
    return world->players[player].defeated;
}

static bool is_playing(const World *world, int player) {
    return world->players[player].seated && !world->players[player].defeated;
}

/* Whether several teams are undefeated. */
static bool is_contested(const World *world) {
    int team = NEUTRAL;
    for (int player = NEUTRAL + 1; player < world->player_end; player++) {
        if (!is_playing(world, player)) continue;
        if (team != NEUTRAL && team != world->teams[player]) return true;
        team = world->teams[player];
    }
    return false;
}

int world_winner(const World *world) {
    if (!world->counters.declared && is_contested(world)) return WORLD_UNDECIDED;
    uint32_t undefeated = teams_in_play(world, true);
    if (!world->counters.declared && !is_several(teams_in_play(world, false))) return WORLD_UNDECIDED;
    for (int player = NEUTRAL + 1; player < PLAYER_NUMBERS; player++)
        if (world->players[player].seated && undefeated >> world->teams[player] & 1) return player;
    return WORLD_DRAWN;
}

void victory_start(World *world) {
    for (int player = NEUTRAL + 1; player < PLAYER_NUMBERS; player++) {
        world->players[player].seated = world->alive[player] > 0;
        world->players[player].mortal = world->vital[player] > 0;
    }
}

static void defeat(World *world, int player) {
    world->players[player].defeated = true;
    world_report(world, (Event){.kind = EVENT_DEFEAT, .player = (int8_t)player});
}

/* Defeats a player and kills its units, so that the others need not hunt them down. */
static void eliminate(World *world, int player) {
    defeat(world, player);
    for (int32_t slot = world->first_slot[player]; slot < world->first_slot[player + 1]; slot++)
        if (world->units.row_of[slot] >= 0) health_mark_dead(world, world->units.row_of[slot]);
}

Verdict resign_command(World *world, const Command *command, CommandUnits named) {
    (void)named;
    if (is_playing(world, command->player) && world_winner(world) == WORLD_UNDECIDED) eliminate(world, command->player);
    return (Verdict){0};
}

void victory_declare(World *world, int hero, bool won) {
    if (world_winner(world) != WORLD_UNDECIDED) return;
    world->counters.declared = true;
    for (int player = NEUTRAL + 1; player < PLAYER_NUMBERS; player++) {
        /* A player who began with nothing has played too, if it has room for units. */
        world->players[player].seated |= player == hero || world->first_slot[player] < world->first_slot[player + 1];
        if (is_playing(world, player) && (world->teams[player] == world->teams[hero]) != won) defeat(world, player);
    }
}

static bool has_reached_goal(const World *world, int player) {
    bool any = false;
    for (int32_t resource = 0; resource < world->rules->resource_count; resource++) {
        if (world->economies[player].stock[resource] < world->rules->game.goal[resource]) return false;
        any |= world->rules->game.goal[resource] > 0;
    }
    return any;
}

/* The teams that have reached the goal, or else lead when time is up. */
static uint32_t winning_teams(const World *world) {
    uint32_t teams = 0;
    int64_t gathered[PLAYER_NUMBERS] = {0};
    int64_t most = 0;
    for (int player = NEUTRAL + 1; player < world->player_end; player++) {
        if (!is_playing(world, player)) continue;
        if (has_reached_goal(world, player)) teams |= 1U << world->teams[player];
        int64_t sum = gathered[world->teams[player]] += world->economies[player].gathered + 1;
        most = sum > most ? sum : most;
    }
    int32_t limit = economy_time_limit_ticks(&world->economies[NEUTRAL], world->rules);
    if (teams || !limit || world->counters.tick + 1 < limit) return teams;
    for (int team = NEUTRAL + 1; team < PLAYER_NUMBERS; team++) teams |= (uint32_t)(gathered[team] == most) << team;
    return teams;
}

void victory_step(World *world) {
    if (world->counters.mission_judges || world->counters.declared || !is_contested(world)) return;
    bool eliminated = false;
    for (int player = NEUTRAL + 1; player < world->player_end; player++) {
        if (!is_playing(world, player) || (world->players[player].mortal ? world->vital : world->alive)[player])
            continue;
        eliminate(world, player);
        eliminated = true;
    }
    if (eliminated) health_remove_dead(world);

    /* A tie is a draw. */
    uint32_t winners = winning_teams(world);
    for (int player = NEUTRAL + 1; winners && player < world->player_end; player++)
        if (is_playing(world, player) && (is_several(winners) || !(winners >> world->teams[player] & 1)))
            defeat(world, player);
}
