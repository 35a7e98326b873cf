/* State declared as data. One line in a list of fields gives a record's member its storage, its place in a save, its
 * range check when it is loaded, and its renumbering when the rules have changed. The sim and the computer player both
 * declare their state this way; docs/state.md shows how to add to it.
 *
 *     #define TRAP_FIELDS(X)                        \
 *         X(UnitId, owner, , UNIT_ID)               \
 *         X(int32_t, charges, , RANGE(0, 9))        \
 *         X(int32_t, victims, [4], TYPE STORED_AS(prey))
 *     STATE_RECORD(Trap, TRAP_FIELDS);
 *
 * A line is X(type, name, array bounds, what it holds). The last part is one of the HOLDS_ macros below, without that
 * prefix, and then any options. */
#pragma once

#include "base/archive.h"
#include "base/fixed.h"
#include "base/limits.h"

/* The kinds of thing that the rules number. */
typedef enum RuleKind {
    RULE_TYPE,
    RULE_RESOURCE,
    RULE_UPGRADE,
    RULE_ABILITY,
    RULE_MODIFIER,
    RULE_WEAPON,
    RULE_POOL,
    RULE_PRODUCT,
    RULE_KIND_COUNT
} RuleKind;

typedef enum ValueKind {
    VALUE_ANY,
    VALUE_RANGE,
    VALUE_RULE,
    VALUE_RULE_SET,
    VALUE_INDEX,
    VALUE_UNIT_ID,
    VALUE_TICK,
    VALUE_MAP_X,
    VALUE_MAP_Z,
    VALUE_PLACE,
    VALUE_POINT,
    VALUE_PACKED_TILE,
} ValueKind;

/* What a field may hold. For an array, each element. */
#define HOLDS_ANY .kind = VALUE_ANY,
#define HOLDS_RANGE(least, greatest) .kind = VALUE_RANGE, .low = (least), .high = (greatest),
#define HOLDS_FLAG HOLDS_RANGE(0, 1)
#define HOLDS_COUNT HOLDS_RANGE(0, INT32_MAX)
#define HOLDS_PLAYER HOLDS_RANGE(0, MAX_PLAYERS)
#define HOLDS_TEAM HOLDS_RANGE(0, MAX_PLAYERS)
#define HOLDS_UNIT_ID .kind = VALUE_UNIT_ID, /* of a unit that may be dead, or 0 */
#define HOLDS_TICK .kind = VALUE_TICK,
#define HOLDS_MAP_X .kind = VALUE_MAP_X, /* a Fixed coordinate on the map */
#define HOLDS_MAP_Z .kind = VALUE_MAP_Z,
#define HOLDS_PLACE .kind = VALUE_PLACE,                          /* a Point on the map */
#define HOLDS_POINT .kind = VALUE_POINT,                          /* a Point on the map or near it */
#define HOLDS_PACKED_TILE .kind = VALUE_PACKED_TILE,              /* x + z × MAX_MAP_SIDE */
#define HOLDS_INDEX_IN(name) .kind = VALUE_INDEX, .table = #name, /* 0 passes even if that table is empty */
#define HOLDS_INDEX_OR_NONE_IN(name) HOLDS_INDEX_IN(name).low = -1,
/* References to the rules. When new rules lack what one names, its record is dropped if it is in a list, and otherwise
 * the field becomes 0. WHILE and IF_GONE change that. */
#define HOLDS_TYPE .kind = VALUE_RULE, .rule = RULE_TYPE,
#define HOLDS_RESOURCE .kind = VALUE_RULE, .rule = RULE_RESOURCE,
#define HOLDS_UPGRADE .kind = VALUE_RULE, .rule = RULE_UPGRADE,
#define HOLDS_ABILITY .kind = VALUE_RULE, .rule = RULE_ABILITY,
#define HOLDS_MODIFIER .kind = VALUE_RULE, .rule = RULE_MODIFIER,
#define HOLDS_WEAPON .kind = VALUE_RULE, .rule = RULE_WEAPON,
#define HOLDS_PRODUCT .kind = VALUE_RULE, .rule = RULE_PRODUCT,
#define HOLDS_SET_OF(what) .kind = VALUE_RULE_SET, .rule = RULE_##what, /* the whole array is a bit set */

/* Options. */
#define STORED_AS(name) .stored = #name, /* files know it by another name */
/* A reference counts only while the named field, of the same type and bounds, is not 0. If it is gone, both become 0.
 */
#define WHILE(name) .guarded = true, .guard_offset = offsetof(Record, name),
#define IF_GONE(value) .if_gone = (value), /* for hand-written migration to find */
#define WITH_FLAGS(bits) .flags = (bits),  /* bits that ride along with a reference */

typedef struct StateField {
    const char *name;
    size_t offset, width, length; /* `length` is 1 unless it is an array */
    ValueKind kind;
    RuleKind rule;
    int64_t low, high;
    const char *table, *stored;
    size_t guard_offset;
    bool guarded;
    int32_t if_gone, flags;
} StateField;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of declarations */
/* Counts the lines of a list, as in `0 TRAP_FIELDS(PLUS_ONE)`. */
#define PLUS_ONE(...) +1

#define STATE_MEMBER(Type, name, bounds, holds) Type name bounds;
#define STATE_RECORD(Name, FIELDS) \
    typedef struct Name {          \
        FIELDS(STATE_MEMBER)       \
    } Name

#define STATE_FIELD(Type, name, bounds, holds) \
    {#name, offsetof(Record, name), sizeof(Type), sizeof(char[1] bounds), HOLDS_##holds},
/* A statement that sets `table` to describe the records at `first`. The rest are more members of StateTable. */
#define STATE_DESCRIBE(table, Type, FIELDS, first, ...)                                                     \
    do {                                                                                                    \
        typedef Type Record;                                                                                \
        static const StateField DESCRIBED[] = {FIELDS(STATE_FIELD)};                                        \
        table = (StateTable){DESCRIBED, COUNT_OF(DESCRIBED), (void *)(first), sizeof(Record), __VA_ARGS__}; \
    } while (0)
/* NOLINTEND(bugprone-macro-parentheses) */

/* An array of records, described. */
typedef struct StateTable {
    const StateField *fields;
    int field_count;
    void *records;
    size_t stride;
    const char *name, *stored; /* in the code, and in files */
    int32_t capacity;
    int32_t *counter;        /* where a list keeps its count; NULL in a table that is always full */
    int32_t *const *columns; /* in place of `records`, for a table that keeps an array of words for each field */
    bool by_slot;            /* it has a record for each unit's slot */
} StateTable;

/* What the checks compare with. */
typedef struct StateLimits {
    int32_t rule_counts[RULE_KIND_COUNT];
    int32_t slot_count;
    int32_t last_tick;
    int32_t map_width, map_depth; /* in tiles */
    const StateTable *tables;     /* those that INDEX_IN may name */
    int table_count;
} StateLimits;

static inline int32_t state_count(const StateTable *table) {
    return table->counter ? *table->counter : table->capacity;
}

/* Where one field lies in each record of its table. */
ArchiveColumn state_column(const StateTable *table, const StateField *field);

void state_write(const StateTable *table, ByteWriter *writer);
/* How many records of the table `entries` hold; -1 if the table is missing. */
int64_t state_stored_count(const StateTable *table, Bytes entries);
/* Reads a table and, for a list, its count. A missing field keeps its value, as does the end of an array that has
 * grown. Returns the first field that has the wrong size, or NULL. */
const StateField *state_read(const StateTable *table, Bytes entries);
/* The first field with a value that it may not hold, or NULL. */
const StateField *state_check(const StateTable *table, const StateLimits *limits);

enum { RULE_GONE = -1 };
/* Gives the present number of what had the number `former`, or RULE_GONE. */
typedef int32_t Renumber(const void *context, RuleKind kind, int32_t former);
/* Rewrites every reference to the rules in a table that has passed state_check. */
void state_renumber(const StateTable *table, Renumber *renumber, const void *context);
