/* Shots: making one, its flight, and what it hits where it lands. */
#include "sim/combat/combat.h"

#include "base/random.h"
#include "sim/combat/alarm.h"
#include "sim/for_scripts.h"
#include "sim/mechanics/actions.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/conditions.h"

/* How far beyond its target's edge a miss lands, and how near to that edge a stray shot still hits. */
enum { MISS_MARGIN = FIXED_HALF, GRAZE = FIXED_ONE / 8 };
enum { LANDED_AT_ONCE = 32 };

static Point strayed(const World *world, Point aim, uint64_t dice, Fixed distance) {
    Point to = point_add(aim, point_scale(point_unit(random_offset(dice, FIXED_ONE)), distance));
    return (Point){int_clamp(to.x, 0, world->units.last_x), int_clamp(to.z, 0, world->units.last_z)};
}

Shot shot_make(const World *world, int32_t row, const Weapon *weapon, int32_t target, Point to) {
    const UnitTable *units = &world->units;
    int32_t now = world->counters.tick;
    int32_t number = (int32_t)(weapon - world->rules->weapons);
    int32_t accuracy = unit_stat(world, row, STAT_ACCURACY, weapon, weapon->accuracy_percent, 0, 100);
    bool misses = false;
    if (accuracy < 100 || weapon->spread) {
        uint64_t dice =
            random_hash(random_hash(world->seed + ((uint64_t)now << 32 | (uint32_t)units->id[row])) + (uint64_t)number);
        misses = (int32_t)(dice % 100) >= accuracy;
        /* The root spreads shots evenly over the disc. */
        Fixed distance = int_sqrt((int64_t)weapon->spread * weapon->spread * (int64_t)(dice >> 54) >> 10);
        if (misses) distance += MISS_MARGIN + (target < 0 ? 0 : unit_radius(world, target));
        to = strayed(world, to, random_hash(dice), distance);
    }
    Point from = unit_at(world, row);
    Change damage = unit_change(world, row, STAT_DAMAGE, weapon);
    int32_t shown = unit_is_inside(world, row) ? unit_carrier(world, row) : row;
    return (Shot){
        .from_x = from.x,
        .from_z = from.z,
        .to_x = to.x,
        .to_z = to.z,
        .source = units->id[row],
        .target = target < 0 || misses ? NO_UNIT : units->id[target],
        .type = unit_type_index(world, row),
        .weapon = number,
        .player = unit_player(world, row),
        .damage_percent = int_clamp(100 + damage.percent, 0, 100 + RULES_MAX_PERCENT),
        .extra_damage = int_clamp(damage.add, -RULES_MAX_HEALTH, RULES_MAX_HEALTH),
        .extra_splash =
            unit_stat(world, row, STAT_SPLASH, weapon, weapon->splash, 0, RULES_MAX_SPLASH) - weapon->splash,
        .hidden_from = shown >= 0 && unit_is(world, shown, UNIT_CLOAKED) ? ~units->seen[shown] & PRESENCE_TEAMS : 0,
        .aloft = target >= 0 && unit_plane(world, target) == PLANE_AIR,
        .fired_tick = now,
        .landing_tick = now + int_min(weapon_flight_ticks(weapon, point_distance(from, to)), LONGEST_FLIGHT),
    };
}

/* Fills the event in place, since a wide copy would wait for the narrow writes, and a battle has thousands. */
static void report_shot(World *world, EventKind kind, const Shot *shot, UnitId unit, uint16_t seen_by) {
    Event *event = world_new_event(world);
    if (!event) return;
    *event = (Event){.kind = (uint8_t)kind, .seen_by = seen_by, .unit = unit};
    event->type = (uint16_t)shot->type;
    event->player = (int8_t)shot->player;
    event->aloft = shot->aloft;
    event->hidden = shot->hidden_from;
    event->subject = shot->weapon;
    event->at = kind == EVENT_SHOT ? (Point){shot->from_x, shot->from_z} : (Point){shot->to_x, shot->to_z};
    event->to = (Point){shot->to_x, shot->to_z};
}

void shot_add(World *world, const Shot *shot, UnitId shown, uint16_t seen_by) {
    if (shot->target && alarm_is_due(world, unit_slot(shot->source), false)) alarm_on_firing(world, shot);
    world->shots[world->shot_count++] = *shot;
    world->quotas[shot->player].shots.used++;
    report_shot(world, EVENT_SHOT, shot, shown, seen_by);
}

bool shot_launch(World *world, Shot shot) {
    if (world->quotas[shot.player].shots.used >= world->quotas[shot.player].shots.limit) {
        world_refuse(world, shot.player, (Verdict){REFUSAL_FULL, 0});
        return false;
    }
    int32_t row = unit_find(world, shot.source);
    if (unit_carrier(world, row) >= 0) row = unit_carrier(world, row);
    shot_add(world, &shot, world->units.id[row], unit_seen_by(world, row));
    return true;
}

int32_t shot_damage_to(const World *world, const Shot *shot, int32_t row) {
    const Weapon *weapon = &world->rules->weapons[shot->weapon];
    if (!weapon->damage && !weapon->against.count) return 0;
    Change change = {shot->extra_damage, 0};
    for (int32_t i = 0; i < weapon->against.count; i++) {
        const TargetRow *line = &weapon->against.rows[i];
        Subjects subjects = {
            !line->condition || line->condition->by_type ? -1 : unit_find(world, shot->source), row, shot->player, {0}};
        if (condition_holds(world, line->condition, &subjects)) change = change_add(change, line->damage, 1);
    }
    int32_t plain = change_apply(change, weapon->damage);
    return plain > 0 ? int_max(change_clamp((int64_t)plain * shot->damage_percent / 100), 1) : 0;
}

static ActionContext context_of(const Shot *shot, UnitId victim, Point at) {
    ActionContext context = {shot->source, victim, .player = shot->player, .origin_x = shot->from_x,
                             .origin_z = shot->from_z};
    action_context_aim(&context, at);
    return context;
}

/* `splash` is 0 for a direct hit. */
static void strike(World *world, const Shot *shot, int32_t row, Fixed splash) {
    const Weapon *weapon = &world->rules->weapons[shot->weapon];
    Point impact = {shot->to_x, shot->to_z};
    UnitId victim = world->units.id[row];
    Point at = weapon->on_hit ? unit_at(world, row) : impact;
    int32_t damage = shot_damage_to(world, shot, row);
    if (splash && weapon->falloff_percent && damage) {
        int64_t gap = int_clamp(point_distance(unit_at(world, row), impact) - unit_radius(world, row), 0, splash);
        damage = int_max(damage - (int32_t)(damage * gap * weapon->falloff_percent / (100LL * splash)), 1);
    }
    damage = health_damage(world, row, (Hit){damage, weapon->damage_type, shot->source, shot->player, weapon});
    if (!weapon->on_hit) return;
    ActionContext context = context_of(shot, victim, at);
    context.damage = damage;
    context.follows = true;
    if (splash) context.origin_x = impact.x;
    if (splash) context.origin_z = impact.z;
    actions_run(world, weapon->on_hit, context, NULL);
}

/* A blast stays in the air or on the ground, where its target was, and never hits its own shooter. */
static void blast(World *world, const Shot *shot, Fixed splash) {
    const UnitTable *units = &world->units;
    int spared_team = world->rules->weapons[shot->weapon].friendly_fire ? -1 : world->teams[shot->player];
    int32_t spared = SEEN_INERT | (shot->aloft ? SEEN_ON_GROUND : SEEN_IN_AIR);
    Point impact = {shot->to_x, shot->to_z};
    Found found = found_begin(world);
    ScanBox cells = cells_around(units, impact.x, impact.z, splash + units->largest_radius);
    for (int band = cells.z0; band <= cells.z1; band++)
        for (int32_t row = band_first(units, cells, band), end = band_end(units, cells, band); row < end; row++)
            if (unit_team(world, row) != spared_team && edge_is_within(units, row, vec(impact.x, impact.z), splash) &&
                !(units->seen[row] & spared) && units->id[row] != shot->source)
                found_add(&found, units->id[row]);
    found_close(world, found);
    for (int32_t i = 0; i < found.count; i++) {
        int32_t row = unit_find(world, found.ids[i]);
        if (row >= 0) strike(world, shot, row, splash);
    }
    found_end(world, found);
}

/* A plain shot follows its target. One with splash or spread falls where it was aimed, so it can be dodged. */
static void land(World *world, const Shot *shot) {
    const Weapon *weapon = &world->rules->weapons[shot->weapon];
    Point impact = {shot->to_x, shot->to_z};
    if (shot->target && alarm_is_due(world, unit_slot(shot->target), true)) alarm_on_landing(world, shot);
    uint16_t seen_by = shot->hidden_from ? (uint16_t)(~shot->hidden_from >> 1) : 0;
    if (weapon->projectile_speed) report_shot(world, EVENT_IMPACT, shot, NO_UNIT, seen_by);
    Fixed splash = int_clamp(weapon->splash + shot->extra_splash, 0, RULES_MAX_SPLASH);
    /* Splash spares friends, so the shot of a forced attack lands as a plain one. */
    if (splash && !weapon->friendly_fire && shot->target && world_owner(world, shot->target) == shot->player)
        splash = 0;
    int32_t row = splash ? -1 : unit_find(world, shot->target);
    if (splash) blast(world, shot, splash);
    if (row >= 0 && !(world->units.seen[row] & SEEN_INERT) &&
        (!weapon->spread || unit_edge_is_within(world, row, impact, GRAZE)))
        strike(world, shot, row, 0);
    if (weapon->on_impact) actions_run(world, weapon->on_impact, context_of(shot, shot->target, impact), NULL);
}

/* Takes shots that are due out of flight, looking from `*next` on, and returns how many. */
static int32_t take_due(World *world, int32_t *next, Shot due[LANDED_AT_ONCE]) {
    int32_t count = 0;
    Shot *shots = world->shots;
    int32_t i = *next;
    while (i < world->shot_count && count < LANDED_AT_ONCE) {
        if (shots[i].landing_tick > world->counters.tick) {
            i++;
            continue;
        }
        int32_t slot = unit_slot(shots[i].target);
        __builtin_prefetch(&world->units.row_of[slot]);
        __builtin_prefetch(&world->blows[slot]);
        __builtin_prefetch(&world->order_kinds[slot]);
        due[count++] = shots[i];
        shots[i] = shots[--world->shot_count];
    }
    *next = i;
    return count;
}

/* Shots land in batches, so that the cache misses of their targets overlap. A landing may launch more. */
void shots_land(World *world) {
    const UnitTable *units = &world->units;
    Shot due[LANDED_AT_ONCE];
    for (int32_t next = 0, count; (count = take_due(world, &next, due));) {
        for (int32_t i = 0; i < count; i++) {
            int32_t row = int_max(units->row_of[unit_slot(due[i].target)], 0);
            __builtin_prefetch(&units->id[row]);
            __builtin_prefetch(&units->body[row]);
            __builtin_prefetch(&units->seen[row]);
            __builtin_prefetch(&units->health[row]);
        }
        for (int32_t i = 0; i < count; i++) {
            world->quotas[due[i].player].shots.used--;
            land(world, &due[i]);
        }
    }
}
