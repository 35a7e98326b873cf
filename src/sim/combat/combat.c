/* The tick's combat, and the firing of the units that have one plain weapon, which wastes no heavy shots on the doomed.
 */
#include "sim/combat/combat.h"

#include "base/random.h"
#include "sim/combat/alarm.h"
#include "sim/combat/guns.h"
#include "sim/combat/reach.h"
#include "sim/combat/retarget.h"
#include "sim/mechanics/abilities.h"

enum { SHOTS_IN_A_TASK = 128, SLOW_RELOAD_TICKS = 3 * TICKS_PER_SECOND / 2, HEAVY_SHOTS_TO_KILL = 4 };

/* Fires a unit's weapon and starts its reload. The shot has no source if the unit could not fire. */
static Shot fire(World *world, int32_t row) {
    const UnitTable *units = &world->units;
    int32_t target = row_of_unit(units, units->target[row]);
    const Weapon *weapon = unit_type(world, row)->weapon;
    if (target < 0 || !weapon || unit_is(world, row, UNIT_STUNNED | UNIT_DISARMED)) return (Shot){0};
    int32_t fire_rate = unit_rate(world, row, STAT_FIRE_RATE, weapon);
    if (!fire_rate) return (Shot){0};
    if (weapon_is_melee(weapon) && reach_is_cut_off(world, row, weapon, target)) {
        EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
        return (Shot){0};
    }
    EDIT(world, ready_tick, row) = units->tick + weapon_reload_ticks(weapon, fire_rate);
    return shot_make(world, row, weapon, target, unit_at(world, target));
}

typedef struct Volley {
    World *world;
    int32_t *shooters; /* their slots */
    uint16_t *seen_by; /* as in Event */
    bool *precious;    /* whether each shot is too good to waste on the doomed */
    Shot *shots;
    int32_t count;
    int counted;    /* the player whose shots World.incoming holds, or -1 */
    int32_t budget; /* what is left of that player's retarget_budget */
} Volley;

/* A blast is seldom wasted, since it hurts its target's neighbours too. */
static bool is_precious(const World *world, const Shot *shot) {
    const Weapon *weapon = &world->rules->weapons[shot->weapon];
    if (weapon->reload_ticks >= SLOW_RELOAD_TICKS && !weapon->splash) return true;
    const UnitType *victim = unit_type(world, world->units.row_of[unit_slot(shot->target)]);
    return weapon_damage_to(weapon, victim) * HEAVY_SHOTS_TO_KILL >= victim->health;
}

static void fire_some(void *context, int index, int worker) {
    (void)worker;
    const Volley *volley = context;
    const UnitTable *units = &volley->world->units;
    for (int32_t i = index * SHOTS_IN_A_TASK; i < int_min((index + 1) * SHOTS_IN_A_TASK, volley->count); i++) {
        int32_t row = units->row_of[volley->shooters[i]];
        volley->shots[i] = fire(volley->world, row);
        volley->precious[i] = volley->shots[i].target && is_precious(volley->world, &volley->shots[i]);
        volley->seen_by[i] = unit_seen_by(volley->world, row);
    }
}

/* Adds a player's units that ask to fire. If its quota of shots has no room for all, a run of them from a random start
 * fires, and the others stay loaded and try again. */
static void add_shooters(Volley *volley, int player) {
    World *world = volley->world;
    int32_t *shooters = volley->shooters + volley->count;
    int32_t count = 0;
    int32_t end = world->first_slot[player + 1];
    FOR_REQUESTS (slot, world, REQUEST_FIRE, world->first_slot[player], end) shooters[count++] = slot;
    int32_t room = int_max(world->quotas[player].shots.limit - world->quotas[player].shots.used, 0);
    volley->count += int_min(count, room);
    if (count <= room) return;
    world_refuse(world, player, (Verdict){REFUSAL_FULL, 0});
    int32_t start = (int32_t)(random_hash((uint64_t)world->units.tick) % (uint64_t)count);
    for (int32_t i = 0, kept = 0; i < count; i++)
        if ((i + count - start) % count < room) shooters[kept++] = shooters[i];
}

/* Adds a shot in flight to World.incoming, unless it is a shell that its target has walked away from. */
static void count_incoming(World *world, const Shot *shot) {
    const UnitTable *units = &world->units;
    const Weapon *weapon = &world->rules->weapons[shot->weapon];
    int32_t row = row_of_unit(units, shot->target);
    if (row < 0 || (weapon->splash && !point_within(unit_at(world, row), (Point){shot->to_x, shot->to_z},
                                                    weapon->splash + unit_radius(world, row))))
        return;
    int32_t slot = unit_slot(shot->target);
    int32_t damage = shot_damage_to(world, shot, row);
    if (damage) damage = int_min(health_after_armour(world, row, damage, weapon->damage_type), RULES_MAX_HEALTH);
    world->incoming[slot] = int_min(world->incoming[slot] + damage, RULES_MAX_HEALTH);
}

/* Each player counts only its own shots, so that none is first to every kill. -1 empties World.incoming. */
static void count_incoming_of(Volley *volley, int player) {
    World *world = volley->world;
    if (volley->counted == player) return;
    const Shot *end = world->shots + world->shot_count;
    for (const Shot *shot = world->shots; volley->counted >= 0 && shot < end; shot++)
        world->incoming[unit_slot(shot->target)] = 0;
    volley->counted = player;
    if (player < 0) return;
    for (const Shot *shot = world->shots; shot < end; shot++)
        if (shot->player == player) count_incoming(world, shot);
    volley->budget = retarget_budget(world, player);
}

/* If the shots in flight will kill a shot's target, its shooter fires at another in range, or else stays loaded. */
static Shot avoid_overkill(Volley *volley, Shot shot) {
    World *world = volley->world;
    count_incoming_of(volley, shot.player);
    int32_t slot = unit_slot(shot.target);
    if (!retarget_is_doomed(world, world->units.row_of[slot])) return shot;
    int32_t row = world->units.row_of[unit_slot(shot.source)];
    EDIT(world, ready_tick, row) = world->units.tick;
    int32_t other = unit_behaves(world, row, BEHAVIOUR_SEEKS) && volley->budget > 0
                        ? retarget_from_doomed(world, row, &volley->budget)
                        : -1;
    if (other < 0) return (Shot){0};
    EDIT(world, target, row) = world->units.id[other];
    return fire(world, row);
}

static void launch_shots(World *world) {
    ArenaMark mark = arena_mark(&world->scratch);
    Volley volley = {world, .shooters = ARENA_RAW_ARRAY(&world->scratch, int32_t, world->capacity),
                     .shots = world->shots + world->shot_count, .counted = -1};
    for (int player = 0; player < PLAYER_NUMBERS; player++) add_shooters(&volley, player);
    volley.precious = ARENA_RAW_ARRAY(&world->scratch, bool, volley.count);
    volley.seen_by = ARENA_RAW_ARRAY(&world->scratch, uint16_t, volley.count);
    world_run(world, fire_some, &volley, (volley.count + SHOTS_IN_A_TASK - 1) / SHOTS_IN_A_TASK);
    for (int32_t i = 0; i < volley.count; i++) {
        Shot shot = volley.shots[i];
        if (volley.precious[i]) shot = avoid_overkill(&volley, shot);
        if (!shot.source) continue;
        if (volley.counted == shot.player) count_incoming(world, &shot);
        shot_add(world, &shot, shot.source, volley.seen_by[i]);
    }
    count_incoming_of(&volley, -1);
    arena_rewind(&world->scratch, mark);
}

/* A unit's triggers may launch more shots, which do not start them again. */
static void trigger_on_firing(World *world, int32_t first) {
    for (int32_t i = first, end = world->shot_count; i < end; i++)
        abilities_trigger(world, world->shots[i].source, TRIGGER_FIRE, world->shots[i].target, 0);
}

void combat_step(World *world) {
    int32_t first_new = world->shot_count;
    world->alarms_left = ALARMS_IN_A_TICK;
    if (world->rules->uses.guns) guns_step(world);
    launch_shots(world);
    retarget_step(world);
    if (world->rules->uses.triggers >> TRIGGER_FIRE & 1) trigger_on_firing(world, first_new);
    world->alarms_left = ALARMS_IN_A_TICK;
    shots_land(world);
    health_remove_dead(world);
}
