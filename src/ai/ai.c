/* The opponent's difficulties, and one think from start to end. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/military.h"
#include "ai/reach.h"

enum { RESIGN_DELAY_TICKS = 15 * SECOND };

static const DifficultySettings DIFFICULTY_SETTINGS[] = {
    [DIFFICULTY_EASY] =
        {
            .think_ticks = 45,
            .max_workers = 12,
            .max_factories = 1,
            .max_towers_per_base = 1,
            .expand_percent = 80,
            .tech_percent = 3,
            .delay_percent = 250,
            .first_attack_ticks = 6 * MINUTE,
            .rest_ticks = 2 * MINUTE,
            .first_wave = 8,
            .wave_growth = 5,
            .caps_waves = true,
        },
    [DIFFICULTY_NORMAL] =
        {
            .think_ticks = 20,
            .max_workers = 30,
            .max_factories = 6,
            .max_towers_per_base = 2,
            .expand_percent = 45,
            .tech_percent = 8,
            .first_attack_ticks = 4 * MINUTE,
            .rest_ticks = 90 * SECOND,
            .first_wave = 40,
            .wave_growth = 40,
            .caps_waves = true,
            .plans_supply = true,
            .scouts = true,
            .counters = true,
            .retreats = true,
            .repairs = true,
        },
    [DIFFICULTY_HARD] =
        {
            .think_ticks = 10,
            .max_workers = 110,
            .max_factories = 40,
            .max_towers_per_base = 3,
            .expand_percent = 75,
            .tech_percent = 14,
            .first_attack_ticks = 3 * MINUTE,
            .first_wave = 60,
            .wave_growth = 20,
            .plans_supply = true,
            .spends_surplus = true,
            .scouts = true,
            .counters = true,
            .retreats = true,
            .reinforces = true,
            .casts = true,
            .focuses = true,
            .repairs = true,
        },
};

Ai *ai_create(Arena *arena, const AiDesc *desc) {
    Ai *ai = ARENA_NEW(arena, Ai);
    ai->desc = *desc;
    ai->rules = desc->rules;
    ai->settings = &DIFFICULTY_SETTINGS[desc->difficulty];
    ai->ground = walk_distance_make(arena, desc->terrain, desc->rules->ground->passability);
    ai->regions = terrain_regions_make(arena, desc->rules, &ai->ground);
    ai->reach.stranded = ARENA_ARRAY(arena, bool, desc->capacity);
    ai->shooters = ARENA_ARRAY(arena, const ViewUnit *, desc->capacity);
    ai->command_units = ARENA_ARRAY(arena, UnitId, desc->capacity);
    ai->taken = bit_grid_make(arena, desc->terrain->width, desc->terrain->depth);
    ai->ratings = desc->ratings;
    int32_t types = desc->rules->type_count;
    ai->reach.suited = ARENA_ARRAY(arena, uint32_t, types);
    ai->reach.ferried = ARENA_ARRAY(arena, uint32_t, types);
    ai->upgrade_percents = ARENA_ARRAY(arena, int16_t, types * desc->rules->upgrade_count);
    ai->conversions = ARENA_ARRAY(arena, const Conversion *, product_end(desc->rules));
    ai->reach.verdicts = ARENA_ARRAY(arena, RegionVerdict, types);
    ai->range_boosts = ARENA_ARRAY(arena, Fixed, types);
    ai->weighed = ARENA_ARRAY(arena, WeighedType, types);
    ai->castable = ARENA_ARRAY(arena, bool, desc->rules->ability_count);
    ai->steps = ARENA_ARRAY(arena, Product, product_end(desc->rules));
    army_mix_init(ai, arena);
    census_init(ai, arena);
    influence_init(ai, arena);

    AiMemory *memory = &ai->memory;
    memory->field_of = ARENA_ARRAY(arena, int16_t, desc->capacity);
    memory->dice = random_seeded(random_hash(random_hash(desc->seed) + (uint64_t)desc->player));
    memory->think_phase = random_below(&memory->dice, ai->settings->think_ticks);
    memory->wave.shunned = (Point){-MAX_MAP_SIDE * FIXED_ONE, 0};
    /* Preferences follow from each type's name, so that adding a type does not change the others. */
    for (int32_t type = 0; type < desc->rules->type_count; type++) {
        uint64_t hash = memory->dice.state;
        for (const char *letter = desc->rules->types[type].name; *letter; letter++)
            hash = random_hash(hash + (uint8_t)*letter);
        memory->taste[type] = 50 + (int32_t)(hash % 101);
    }
    return ai;
}

bool ai_is_due(const Ai *ai, int32_t tick) {
    return !ai->memory.resigned && tick % ai->settings->think_ticks == ai->memory.think_phase;
}

/* Chooses the home: the start place, or else where the first building or unit stands. False with no units. */
static bool choose_home(Ai *ai) {
    AiMemory *memory = &ai->memory;
    const AiUnits lists[] = {ai->census.soldiers, ai->census.workers, ai->census.buildings};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (lists[i].count) memory->home = lists[i].items[0].at;
        memory->settled |= lists[i].count > 0;
        FOR_UNITS(unit, lists[i]) {
            memory->has_economy |= ai_type_of(ai, unit)->makes.count || ai_type_of(ai, unit)->builds.count;
            for (int32_t k = 0; k < ai->ratings.conversion_count; k++) {
                Conversion conversion = ai->ratings.conversions[k];
                memory->has_economy |=
                    conversion.caster == unit->type && !product_is_upgrade(conversion.product) &&
                    (conversion.ability->trigger == TRIGGER_PULSE || ai->rules->types[conversion.product].makes.count);
            }
        }
    }
    if (!memory->settled) return false;
    for (int i = 0; i < COUNT_OF(lists) && ai->now < ai->settings->think_ticks; i++)
        memory->first_count += lists[i].count;
    if (ai->desc.starts[ai->desc.player].given) memory->home = ai->desc.starts[ai->desc.player].at;
    walk_distance_measure(&ai->ground, memory->home);
    terrain_regions_label(&ai->regions);
    fields_find(ai);
    return true;
}

/* Whether the player has almost no army, and either cannot get one, or has a far greater one destroying its base.
 * Never while an ally fights on. */
static bool is_hopeless(const Ai *ai) {
    const InfluenceMaps *influence = &ai->influence;
    if (!ai->memory.has_economy || ai->census.allies.count) return false;
    bool recovers = false;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        AiRole role = ai->ratings.roles[type];
        recovers |= (role == AI_ROLE_FIGHTER || role == AI_ROLE_WORKER) &&
                    (ai->steps[type] != STEP_NEVER || ai->census.coming[type]);
        recovers |= ai->now < ai->memory.retry_ticks[type];
    }
    if (!recovers) return influence->enemy_army >= 3 * influence->own_army;
    return ai_is_invaded(ai) && influence->enemy_army > 10 * influence->own_army &&
           ai->census.workers.count * 2 < ai->memory.peak_workers;
}

static void consider_resigning(Ai *ai) {
    AiMemory *memory = &ai->memory;
    memory->peak_workers = int_max(memory->peak_workers, ai->census.workers.count);
    if (!is_hopeless(ai)) memory->hopeful_tick = ai->now;
    if (ai->now - memory->hopeful_tick < RESIGN_DELAY_TICKS) return;
    memory->resigned = true;
    ai->sink.submit(ai->sink.self, &(Command){.kind = COMMAND_RESIGN, .player = ai->desc.player});
}

void ai_think(Ai *ai, const View *view, CommandSink sink) {
    ai->view = view;
    ai->now = view->tick;
    ai->sink = sink;
    ai->memory.resigned |= view->defeated[ai->desc.player];
    census_take(ai);
    if (ai->memory.resigned || (!ai->memory.settled && !choose_home(ai))) return;
    influence_update(ai);
    detection_watch(ai);
    fields_survey(ai);
    workers_direct(ai);
    purchase_review(ai);
    tech_plan(ai);
    reach_survey(ai);
    build_order_decide(ai);
    resupply_direct(ai);
    ferry_direct(ai);
    garrison_direct(ai);
    detection_direct(ai);
    scouting_direct(ai);
    focus_fire_direct(ai);
    army_direct(ai);
    modes_direct(ai);
    casting_direct(ai);
    consider_resigning(ai);
}
