/* The tick's combat, and the firing of the units that have one plain weapon, which wastes no heavy shots on the doomed.
 */
#include "sim/combat/combat.h"

#include "base/random.h"
#include "sim/combat/alarm.h"
#include "sim/combat/guns.h"
#include "sim/combat/reach.h"
#include "sim/combat/retarget.h"
#include "sim/mechanics/abilities.h"

enum { SLOTS_IN_A_SECTION = 4096, FEWEST_FOR_THREADS = 8192, FIRED_AT_ONCE = 64, MOST_TURNS = 8 };
enum { SLOW_RELOAD_TICKS = 3 * TICKS_PER_SECOND / 2, HEAVY_SHOTS_TO_KILL = 4 };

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

/* A range of one player's slots, which is one task. Its lists in the Volley start at the index of its first slot. */
typedef struct Section {
    int player;
    int32_t first, end;
    int32_t shooter_count, seeker_count;
    int32_t first_shot;
} Section;

typedef struct Volley {
    World *world;
    Section *sections;
    int32_t section_count;
    int32_t seeking_sections[PLAYER_NUMBERS];
    int32_t *shooters; /* the slots with REQUEST_FIRE */
    int32_t *seekers;  /* and with REQUEST_RETARGET */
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

static void list_requests(void *context, int index, int worker) {
    (void)worker;
    const Volley *volley = context;
    Section section = volley->sections[index];
    FOR_REQUESTS (slot, volley->world, REQUEST_FIRE | REQUEST_RETARGET, section.first, section.end) {
        Requests requests = volley->world->units.requests[slot];
        volley->shooters[section.first + section.shooter_count] = slot;
        volley->seekers[section.first + section.seeker_count] = slot;
        section.shooter_count += (requests & REQUEST_FIRE) != 0;
        section.seeker_count += (requests & REQUEST_RETARGET) != 0;
    }
    volley->sections[index] = section;
}

/* Inline, or the compiler drops the call as having no effect. */
__attribute__((always_inline)) static inline void prefetch_body(const UnitTable *units, int32_t row) {
    __builtin_prefetch(&units->id[row]);
    __builtin_prefetch(&units->body[row]);
    __builtin_prefetch(&units->x[row]);
    __builtin_prefetch(&units->z[row]);
}

/* Shooters come in the order of their slots, and so from all over the table. Each loop here asks for the words that the
 * next reads, so that their cache misses overlap. */
static void fire_some(const Volley *volley, const int32_t *slots, int32_t count, int32_t first_shot) {
    World *world = volley->world;
    const UnitTable *units = &world->units;
    int32_t rows[FIRED_AT_ONCE];
    for (int32_t i = 0; i < count; i++) {
        rows[i] = units->row_of[slots[i]];
        __builtin_prefetch(&units->target[rows[i]]);
    }
    for (int32_t i = 0; i < count; i++) {
        __builtin_prefetch(&units->row_of[unit_slot(units->target[rows[i]])]);
        __builtin_prefetch(&units->ready_tick[rows[i]]);
        __builtin_prefetch(&units->seen[rows[i]]);
        prefetch_body(units, rows[i]);
    }
    for (int32_t i = 0; i < count; i++)
        prefetch_body(units, int_max(units->row_of[unit_slot(units->target[rows[i]])], 0));
    for (int32_t i = 0; i < count; i++) {
        Shot *shot = &volley->shots[first_shot + i];
        *shot = fire(world, rows[i]);
        volley->precious[first_shot + i] = shot->target && is_precious(world, shot);
        volley->seen_by[first_shot + i] = unit_seen_by(world, rows[i]);
    }
}

/* A section's share of its player's budget for new targets. A small share would be overrun by a single search, so a
 * vast army's sections take turns at a larger one. */
static int32_t budget_of(const Volley *volley, const Section *section) {
    const World *world = volley->world;
    int32_t sharers = int_max(volley->seeking_sections[section->player], 1);
    int32_t turns = int_min(sharers, MOST_TURNS);
    bool has_turn = (random_hash((uint64_t)world->units.tick) + (uint64_t)(section->first / SLOTS_IN_A_SECTION)) %
                        (uint64_t)turns ==
                    0;
    return has_turn ? retarget_budget(world, section->player) * turns / sharers : 0;
}

static void serve_requests(void *context, int index, int worker) {
    (void)worker;
    const Volley *volley = context;
    const Section *section = &volley->sections[index];
    for (int32_t done = 0; done < section->shooter_count; done += FIRED_AT_ONCE)
        fire_some(volley, volley->shooters + section->first + done,
                  int_min(section->shooter_count - done, FIRED_AT_ONCE), section->first_shot + done);
    retarget_some(volley->world, volley->seekers + section->first, section->seeker_count, budget_of(volley, section));
}

static void add_sections(Volley *volley) {
    const World *world = volley->world;
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        int32_t end = world->first_slot[player + 1];
        for (int32_t first = world->first_slot[player]; first < end && world->alive[player];
             first += SLOTS_IN_A_SECTION)
            volley->sections[volley->section_count++] =
                (Section){player, first, .end = int_min(first + SLOTS_IN_A_SECTION, end)};
    }
}

static void for_each_section(Volley *volley, Task *task) {
    if (volley->world->units.row_count >= FEWEST_FOR_THREADS)
        world_run(volley->world, task, volley, volley->section_count);
    else
        for (int index = 0; index < volley->section_count; index++) task(volley, index, 0);
}

/* If a player's quota of shots has no room for all `count` of its shooters, a run of them from a random start fires,
 * and the others stay loaded and try again. */
static void keep_to_quota(Volley *volley, int player, int32_t count) {
    World *world = volley->world;
    int32_t room = int_max(world->quotas[player].shots.limit - world->quotas[player].shots.used, 0);
    if (count <= room) return;
    world_refuse(world, player, (Verdict){REFUSAL_FULL, 0});
    int32_t place = count - (int32_t)(random_hash((uint64_t)world->units.tick) % (uint64_t)count);
    for (Section *section = volley->sections; section < volley->sections + volley->section_count; section++) {
        if (section->player != player) continue;
        int32_t *shooters = volley->shooters + section->first;
        int32_t kept = 0;
        for (int32_t i = 0; i < section->shooter_count; i++)
            if (place++ % count < room) shooters[kept++] = shooters[i];
        section->shooter_count = kept;
    }
}

static void place_shots(Volley *volley) {
    Section *end = volley->sections + volley->section_count;
    int32_t counts[PLAYER_NUMBERS] = {0};
    for (const Section *section = volley->sections; section < end; section++) {
        counts[section->player] += section->shooter_count;
        volley->seeking_sections[section->player] += section->seeker_count > 0;
    }
    for (int player = 0; player < PLAYER_NUMBERS; player++) keep_to_quota(volley, player, counts[player]);
    for (Section *section = volley->sections; section < end; section++) {
        section->first_shot = volley->count;
        volley->count += section->shooter_count;
    }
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

static void fire_and_retarget(World *world) {
    ArenaMark mark = arena_mark(&world->scratch);
    Volley volley = {world, .shots = world->shots + world->shot_count, .counted = -1};
    volley.sections = ARENA_RAW_ARRAY(&world->scratch, Section, world->capacity / SLOTS_IN_A_SECTION + PLAYER_NUMBERS);
    volley.shooters = ARENA_RAW_ARRAY(&world->scratch, int32_t, world->capacity);
    volley.seekers = ARENA_RAW_ARRAY(&world->scratch, int32_t, world->capacity);
    add_sections(&volley);
    for_each_section(&volley, list_requests);
    place_shots(&volley);
    volley.precious = ARENA_RAW_ARRAY(&world->scratch, bool, volley.count);
    volley.seen_by = ARENA_RAW_ARRAY(&world->scratch, uint16_t, volley.count);
    for_each_section(&volley, serve_requests);
    for (int32_t i = 0; i < volley.count; i++) {
        Shot *shot = &volley.shots[i];
        if (volley.precious[i]) *shot = avoid_overkill(&volley, *shot);
        if (!shot->source) continue;
        if (volley.counted == shot->player) count_incoming(world, shot);
        shot_add(world, shot, shot->source, volley.seen_by[i]);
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
    fire_and_retarget(world);
    if (world->rules->uses.triggers >> TRIGGER_FIRE & 1) trigger_on_firing(world, first_new);
    world->alarms_left = ALARMS_IN_A_TICK;
    shots_land(world);
    health_remove_dead(world);
}
