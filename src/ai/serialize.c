/* An opponent's memory in a save: a column for each field of state.h's lists, checked against its sort. */
#include "ai/state.h"
#include "base/archive.h"

#include <string.h>

typedef enum Sort {
    SORT_ANY,
    SORT_FLAG,
    SORT_ID,
    SORT_TYPE,
    SORT_HEALTH,
    SORT_TICK,
    SORT_PHASE,
    SORT_PERCENT,
    SORT_FEW,
    SORT_TOTAL,
    SORT_SUM,
    SORT_BALANCE,
    SORT_FIELD,
    SORT_PLACE, /* on the map */
    SORT_POINT, /* or near it */
} Sort;

typedef struct Member {
    const char *name;
    size_t offset, width;
    size_t length; /* of an array, which only a table of one record has */
    Sort sort;
} Member;

/* Each list's records are of the type that RECORD names at the time. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `bounds` is part of a type */
#define MEMBER(Type, name, bounds, sort) \
    {#name, offsetof(RECORD, name), sizeof(Type), sizeof(char[1] bounds), SORT_##sort},
/* NOLINTEND(bugprone-macro-parentheses) */
#define RECORD AiMemory
static const Member LASTING[] = {LASTING_FIELDS(MEMBER)};
static const Member LEARNT[] = {LEARNT_FIELDS(MEMBER)};
#undef RECORD
#define RECORD AttackWave
static const Member WAVE[] = {WAVE_FIELDS(MEMBER)};
#undef RECORD
#define RECORD ResourceField
static const Member FIELD[] = {FIELD_FIELDS(MEMBER)};
#undef RECORD
#define RECORD EnemySighting
static const Member SIGHTING[] = {SIGHTING_FIELDS(MEMBER)};
#undef RECORD
#define RECORD UnitAssignment
static const Member DUTY[] = {DUTY_FIELDS(MEMBER)};
static const Member DEPOSIT[] = {{"field", 0, sizeof(int16_t), 1, SORT_FIELD}};
static const Member CELL[] = {{"seen_tick", 0, sizeof(int32_t), 1, SORT_TICK}};

typedef struct Table {
    const char *name;
    const Member *members;
    int member_count;
    void *records;
    size_t stride;
    int32_t capacity;
    int32_t *counter; /* NULL when it is always full */
    bool learnt;      /* under one set of rules */
} Table;

enum { TABLE_COUNT = 8 };

#define TABLE(name, members, records, capacity, counter, learnt) \
    { name, members, COUNT_OF(members), records, sizeof *(records), capacity, counter, learnt }

static void list_tables(const Ai *ai, Table tables[TABLE_COUNT]) {
    /* Reading goes through the same list as writing. */
    AiMemory *memory = (AiMemory *)&ai->memory;
    int32_t slots = ai->desc.capacity;
    const Table all[] = {
        TABLE("memory", LASTING, memory, 1, NULL, false),
        TABLE("memory", LEARNT, memory, 1, NULL, true),
        TABLE("raid", WAVE, &memory->wave, 1, NULL, false),
        TABLE("duty", DUTY, memory->duties, slots, NULL, false),
        TABLE("cell", CELL, memory->seen_tick, ai->influence.across * ai->influence.down, NULL, false),
        TABLE("field", FIELD, memory->fields, MAX_FIELDS, &memory->field_count, true),
        TABLE("deposit", DEPOSIT, memory->field_of, slots, NULL, true),
        TABLE("sighting", SIGHTING, memory->sightings, slots, &memory->sighting_count, true),
    };
    _Static_assert(COUNT_OF(all) == TABLE_COUNT, "every table must be listed");
    memcpy(tables, all, sizeof all);
}

static ArchiveColumn strip_of(const Table *table, const Member *member) {
    char *first = (char *)table->records + member->offset;
    if (member->length > 1) return (ArchiveColumn){first, member->width, member->length, member->width};
    return (ArchiveColumn){first, member->width, (size_t)(table->counter ? *table->counter : table->capacity),
                           table->stride};
}

void ai_write(const Ai *ai, ByteWriter *writer) {
    Table tables[TABLE_COUNT];
    list_tables(ai, tables);
    for (const Table *table = tables; table < tables + TABLE_COUNT; table++)
        for (const Member *member = table->members; member < table->members + table->member_count; member++)
            archive_put(writer, archive_name(table->name, member->name).text, strip_of(table, member));
}

static bool between(int64_t value, int64_t low, int64_t high) {
    return value >= low && value <= high;
}

static bool is_of_sort(const Ai *ai, Sort sort, int64_t value) {
    enum { FARTHEST = 4 * MAX_MAP_SIDE * FIXED_ONE, LONGEST_WAIT = 60 * MINUTE };
    const int64_t largest_sum = INT64_C(1) << 40;
    Point point = {(Fixed)(uint32_t)value, (Fixed)(value >> 32)};
    switch (sort) {
    case SORT_FLAG: return between(value, 0, 1);
    case SORT_ID: return value == NO_UNIT || unit_slot((UnitId)value) < ai->desc.capacity;
    case SORT_TYPE: return between(value, 0, ai->rules->type_count - 1);
    case SORT_HEALTH: return between(value, 0, RULES_MAX_HEALTH);
    case SORT_TICK: return between(value, 0, (int64_t)ai->now + LONGEST_WAIT);
    case SORT_PHASE: return between(value, WAVE_NONE, WAVE_HUNT);
    case SORT_PERCENT: return between(value, 0, 200);
    case SORT_FEW: return between(value, 0, MAX_UNITS);
    case SORT_TOTAL: return between(value, 0, INT32_MAX);
    case SORT_SUM: return between(value, 0, largest_sum);
    case SORT_BALANCE: return between(value, -largest_sum, largest_sum);
    case SORT_FIELD: return !ai->memory.settled || between(value, NO_FIELD, ai->memory.field_count - 1);
    case SORT_PLACE: return point_equal(point, walk_distance_clamp(&ai->ground, point));
    case SORT_POINT: return between(point.x, -FARTHEST, FARTHEST) && between(point.z, -FARTHEST, FARTHEST);
    default: return true;
    }
}

static int64_t value_at(ArchiveColumn strip, size_t index) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)strip.first + index * strip.stride, strip.width);
    size_t spare = 8 * (sizeof bits - strip.width);
    return (int64_t)(bits << spare) >> spare;
}

static bool read_table(const Ai *ai, Bytes entries, const Table *table) {
    int64_t count = archive_count(entries, archive_name(table->name, table->members[0].name).text);
    if (table->counter && between(count, 0, table->capacity)) *table->counter = (int32_t)count;
    for (const Member *member = table->members; member < table->members + table->member_count; member++) {
        ArchiveColumn strip = strip_of(table, member);
        if (!archive_get(entries, archive_name(table->name, member->name).text, strip)) return false;
        for (size_t i = 0; i < strip.count; i++)
            if (!is_of_sort(ai, member->sort, value_at(strip, i))) return false;
    }
    return true;
}

/* The census counts on this for room. */
static bool sightings_are_distinct(Ai *ai) {
    for (int32_t i = 0; i < ai->memory.sighting_count; i++)
        if (ai->row_of[unit_slot(ai->memory.sightings[i].id)]++) return false;
    return true;
}

bool ai_read(Ai *ai, Bytes entries, int32_t now, bool rules_changed) {
    if (!archive_is_whole(entries)) return false;
    ai->now = now;
    Table tables[TABLE_COUNT];
    list_tables(ai, tables);
    for (const Table *table = tables; table < tables + TABLE_COUNT; table++)
        if (!(table->learnt && rules_changed) && !read_table(ai, entries, table)) return false;
    const AiMemory *memory = &ai->memory;
    if (memory->settled) walk_distance_measure(&ai->ground, memory->home);
    return memory->think_phase < ai->skill->think_ticks && (memory->settled || !memory->field_count) &&
           sightings_are_distinct(ai);
}
