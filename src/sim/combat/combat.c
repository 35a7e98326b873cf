/* Weapons: firing, reloading, projectiles in flight, and their hits and splash damage. */
#include "sim/combat/combat.h"

#include "base/random.h"
#include "sim/combat/alarm.h"
#include "sim/combat/modifiers.h"
#include "sim/combat/reach.h"
#include "sim/combat/retarget.h"
#include "sim/for_scripts.h"
#include "sim/offload.h"

#include "sim/kernels/damage.h"

enum { SHOTS_IN_A_TASK = 128, SLOW_RELOAD_TICKS = 3 * TICKS_PER_SECOND / 2, HEAVY_SHOTS_TO_KILL = 4 };

static Event shot_event(EventKind kind, const Shot *shot, Point at) {
    return (Event){.kind = (uint8_t)kind,
                   .type = (uint16_t)shot->type,
                   .player = (int8_t)shot->player,
                   .aloft = shot->aloft,
                   .at = at,
                   .to = {shot->to_x, shot->to_z}};
}

/* Fires a unit's weapon and starts its reload. The shot has no target if the unit could not fire. */
static Shot fire(World *world, int32_t row) {
    const UnitTable *units = &world->units;
    int32_t target = row_of_unit(units, units->target[row]);
    Boost boost = unit_boost(world, row);
    int32_t fire_rate = boosted_percent(boost.fire_rate_percent);
    if (target < 0 || !fire_rate) return (Shot){0};
    const Weapon *weapon = unit_type(world, row)->weapon;
    if (weapon_is_melee(weapon) && reach_is_cut_off(world, row, target)) {
        EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
        return (Shot){0};
    }
    Point from = unit_at(world, row);
    Point to = unit_at(world, target);
    EDIT(world, ready_tick, row) = units->tick + weapon_reload_ticks(weapon, fire_rate);
    return (Shot){
        .from_x = from.x,
        .from_z = from.z,
        .to_x = to.x,
        .to_z = to.z,
        .target = units->target[row],
        .type = unit_type_index(world, row),
        .player = unit_player(world, row),
        .damage_percent = boosted_percent(boost.damage_percent),
        .aloft = unit_plane(world, target) == PLANE_AIR,
        .fired_tick = units->tick,
        .landing_tick = units->tick + weapon_flight_ticks(weapon, point_distance(from, to)),
    };
}

typedef struct Volley {
    World *world;
    int32_t *shooters; /* their slots; once they have fired, their ids */
    uint16_t *seen_by; /* as in Event */
    bool *precious;    /* whether each shot is too good to waste on the doomed */
    Shot *shots;
    int32_t count;
    int counted;    /* the player whose shots World.incoming holds, or -1 */
    int32_t budget; /* what is left of that player's retarget_budget */
} Volley;

/* A blast is seldom wasted, since it hurts its target's neighbours too. */
static bool is_precious(const World *world, const Shot *shot) {
    const Weapon *weapon = world->rules->types[shot->type].weapon;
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
        volley->shooters[i] = units->id[row];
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

static int32_t damage_of(const Shot *shot, int32_t plain) {
    return (int32_t)((int64_t)plain * shot->damage_percent / 100);
}

/* Adds a shot in flight to World.incoming, unless it is a shell that its target has walked away from. */
static void count_incoming(World *world, const Shot *shot) {
    const UnitTable *units = &world->units;
    const Weapon *weapon = world->rules->types[shot->type].weapon;
    int32_t row = row_of_unit(units, shot->target);
    if (row < 0 || (weapon->splash && !point_within(unit_at(world, row), (Point){shot->to_x, shot->to_z},
                                                    weapon->splash + unit_radius(world, row))))
        return;
    int32_t slot = unit_slot(shot->target);
    int32_t armour = type_word(units, units->body[row], TYPE_ARMOUR) + units->extra_armour[slot];
    int32_t damage = int_max(damage_of(shot, weapon_damage_to(weapon, unit_type(world, row))) - armour, 1);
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
static Shot avoid_overkill(Volley *volley, UnitId shooter, Shot shot) {
    World *world = volley->world;
    count_incoming_of(volley, shot.player);
    int32_t slot = unit_slot(shot.target);
    if (world->incoming[slot] < world->units.health[world->units.row_of[slot]]) return shot;
    int32_t row = world->units.row_of[unit_slot(shooter)];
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
        if (volley.precious[i]) shot = avoid_overkill(&volley, volley.shooters[i], shot);
        if (!shot.target) continue;
        if (volley.counted == shot.player) count_incoming(world, &shot);
        if (alarm_is_due(world, unit_slot(volley.shooters[i]), false))
            alarm_on_firing(world, unit_slot(volley.shooters[i]), &shot);
        world->shots[world->shot_count++] = shot;
        world->quotas[shot.player].shots.used++;
        Event event = shot_event(EVENT_SHOT, &shot, (Point){shot.from_x, shot.from_z});
        event.unit = volley.shooters[i];
        event.seen_by = volley.seen_by[i];
        world_report(world, event);
    }
    count_incoming_of(&volley, -1);
    arena_rewind(&world->scratch, mark);
}

static void land(World *world, const Shot *shot) {
    const Weapon *weapon = world->rules->types[shot->type].weapon;
    if (alarm_is_due(world, unit_slot(shot->target), true)) alarm_on_landing(world, shot);
    /* Splash spares friends, so the shot of a forced attack lands as a plain one. */
    Fixed splash = weapon->splash && world_owner(world, shot->target) != shot->player ? weapon->splash : 0;
    int32_t *hit = &world->units.hits[(ptrdiff_t)world->units.hit_count++ * HIT_WORDS];
    hit[HIT_X] = shot->to_x;
    hit[HIT_Z] = shot->to_z;
    hit[HIT_TARGET] = shot->target;
    hit[HIT_MANNER] = as_field(splash, MANNER_SPLASH) | as_field(shot->player, MANNER_PLAYER) |
                      as_field(world->teams[shot->player], MANNER_TEAM) | (shot->aloft ? MANNER_ALOFT : 0);
    hit[HIT_DAMAGE] = damage_of(shot, weapon->damage);
    hit[HIT_BONUS_DAMAGE] = damage_of(shot, weapon->damage + weapon->bonus);
    hit[HIT_BONUS_TAGS] = (int32_t)weapon->bonus_against;
    hit[HIT_APPLIES] = weapon->applies ? (int32_t)(weapon->applies - world->rules->modifiers) + 1 : 0;
    if (weapon->projectile_speed) world_report(world, shot_event(EVENT_IMPACT, shot, (Point){shot->to_x, shot->to_z}));
}

static void apply_modifier(World *world, int32_t hit) {
    const UnitTable *units = &world->units;
    const Modifier *modifier = &world->rules->modifiers[hit_word(hit, HIT_APPLIES) - 1];
    FOR_VICTIMS(hit, modifier_apply(world, row, modifier))
}

static void apply_some_hits(void *context, int index, int worker) {
    (void)worker;
    const UnitTable *units = context;
    for (int32_t hit = index * SHOTS_IN_A_TASK; hit < int_min((index + 1) * SHOTS_IN_A_TASK, units->hit_count); hit++)
        apply_hit(units, hit);
}

static void deal_hits(World *world) {
    UnitTable *units = &world->units;
    if (!offload_run(world, STAGE_DAMAGE))
        world_run(world, apply_some_hits, units, (units->hit_count + SHOTS_IN_A_TASK - 1) / SHOTS_IN_A_TASK);
    health_count_hits(world);
    for (int32_t hit = 0; world->has_economy && hit < units->hit_count; hit++)
        if (hit_word(hit, HIT_APPLIES)) apply_modifier(world, hit);
    units->hit_count = 0;
}

void combat_step(World *world) {
    world->alarms_left = ALARMS_IN_A_TICK;
    launch_shots(world);
    retarget_step(world);
    world->alarms_left = ALARMS_IN_A_TICK;
    for (int32_t i = 0; i < world->shot_count;) {
        if (world->shots[i].landing_tick > world->units.tick) {
            i++;
            continue;
        }
        land(world, &world->shots[i]);
        world->quotas[world->shots[i].player].shots.used--;
        world->shots[i] = world->shots[--world->shot_count];
        if (world->units.hit_count == MAX_HITS) deal_hits(world);
    }
    if (world->units.hit_count) deal_hits(world);
    health_remove_dead(world);
}
