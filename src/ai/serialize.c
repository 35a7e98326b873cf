/* Saves and loads a computer player's memory, from the lists of fields in state.h. */
#include "ai/state.h"

#include <string.h>

/* Each of these is a plain array in AiMemory. */
#define DEPOSIT_FIELDS(X) X(int16_t, field, , INDEX_OR_NONE_IN(field))
#define CELL_FIELDS(X) X(int32_t, seen_tick, , TICK)
STATE_RECORD(DepositRecord, DEPOSIT_FIELDS);
STATE_RECORD(CellRecord, CELL_FIELDS);

/* X(name, record, fields, array, capacity, counter). What is learnt is dropped if the rules change. */
#define LASTING_TABLES(X)                                                              \
    X("memory", AiMemory, LASTING_FIELDS, memory, 1, NULL)                             \
    X("raid", AttackWave, WAVE_FIELDS, &memory->wave, 1, NULL)                         \
    X("duty", UnitAssignment, ASSIGNMENT_FIELDS, duties->items, slots, &duties->count) \
    X("cell", CellRecord, CELL_FIELDS, memory->seen_tick, cells, NULL)
#define LEARNT_TABLES(X)                                                                      \
    X("memory", AiMemory, LEARNT_FIELDS, memory, 1, NULL)                                     \
    X("field", ResourceField, FIELD_FIELDS, memory->fields, MAX_FIELDS, &memory->field_count) \
    X("deposit", DepositRecord, DEPOSIT_FIELDS, memory->field_of, slots, NULL)                \
    X("sighting", EnemySighting, SIGHTING_FIELDS, memory->sightings, slots, &memory->sighting_count)

enum { LASTING_COUNT = 0 LASTING_TABLES(PLUS_ONE), TABLE_COUNT = LASTING_COUNT LEARNT_TABLES(PLUS_ONE) };

/* The assignments as they are stored: in any order, and perhaps without those of the slots that never had one. */
typedef struct Duties {
    UnitAssignment *items;
    int32_t count;
} Duties;

static void list_tables(const Ai *ai, Duties *duties, StateTable *tables) {
    /* Reading goes through the same list as writing. */
    AiMemory *memory = (AiMemory *)&ai->memory;
    int32_t slots = ai->desc.capacity;
    int32_t cells = ai->influence.width * ai->influence.depth;
#define DESCRIBE(name, Type, FIELDS, first, capacity, count) \
    STATE_DESCRIBE(*tables++, Type, FIELDS, first, name, name, capacity, .counter = (count));
    LASTING_TABLES(DESCRIBE)
    LEARNT_TABLES(DESCRIBE)
}

void ai_write(const Ai *ai, ByteWriter *writer) {
    SCOPED Arena scratch = {0};
    Duties duties = {ARENA_RAW_ARRAY(&scratch, UnitAssignment, ai->desc.capacity), 0};
    for (int32_t slot = 0; slot < ai->desc.capacity; slot++)
        if (ai->memory.assignments[slot].id) duties.items[duties.count++] = ai->memory.assignments[slot];
    StateTable tables[TABLE_COUNT];
    list_tables(ai, &duties, tables);
    for (int i = 0; i < TABLE_COUNT; i++) state_write(&tables[i], writer);
}

/* The census has room for one sighting in each slot. Ai.command_units serves here as a count by slot. */
static bool sightings_are_distinct(Ai *ai) {
    memset(ai->command_units, 0, (size_t)ai->desc.capacity * sizeof *ai->command_units);
    for (int32_t i = 0; i < ai->memory.sighting_count; i++)
        if (ai->command_units[unit_slot(ai->memory.sightings[i].id)]++) return false;
    return true;
}

bool ai_read(Ai *ai, Bytes entries, int32_t now, bool rules_changed) {
    enum { LONGEST_WAIT = 60 * MINUTE };
    if (!archive_is_whole(entries)) return false;
    ai->now = now;
    SCOPED Arena scratch = {0};
    Duties duties = {ARENA_ARRAY(&scratch, UnitAssignment, ai->desc.capacity), 0};
    StateTable tables[TABLE_COUNT];
    list_tables(ai, &duties, tables);
    const Terrain *terrain = ai->ground.terrain;
    const StateLimits limits = {.rule_counts[RULE_TYPE] = ai->rules->type_count,
                                .slot_count = ai->desc.capacity,
                                .last_tick = now + LONGEST_WAIT,
                                .map_width = terrain->width,
                                .map_depth = terrain->depth,
                                .tables = tables,
                                .table_count = TABLE_COUNT};
    for (int i = 0; i < (rules_changed ? LASTING_COUNT : TABLE_COUNT); i++)
        if (state_read(&tables[i], entries) || state_check(&tables[i], &limits)) return false;
    const AiMemory *memory = &ai->memory;
    for (const UnitAssignment *duty = duties.items; duty < duties.items + duties.count; duty++)
        if (duty->id) memory->assignments[unit_slot(duty->id)] = *duty;
    if (memory->settled) {
        walk_distance_measure(&ai->ground, memory->home);
        terrain_regions_label(&ai->regions);
    }
    return memory->think_phase < ai->settings->think_ticks && (memory->settled || !memory->field_count) &&
           sightings_are_distinct(ai);
}
