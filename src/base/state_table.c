#include "base/state_table.h"

#include <stdio.h>
#include <string.h>

/* An empty table may have NULL for its fields, and C lets nothing be added to that. */
static const StateField *fields_end(const StateTable *table) {
    return table->field_count ? table->fields + table->field_count : table->fields;
}

ArchiveColumn state_column(const StateTable *table, const StateField *field) {
    void *first =
        table->columns ? (void *)table->columns[field - table->fields] : (char *)table->records + field->offset;
    return (ArchiveColumn){first, field->width, (size_t)state_count(table), table->stride, field->length};
}

static ArchiveName stored_name(const StateTable *table, const StateField *field) {
    return archive_name("%s.%s", table->stored, field->stored ? field->stored : field->name);
}

void state_write(const StateTable *table, ByteWriter *writer) {
    for (const StateField *field = table->fields; field != fields_end(table); field++)
        archive_put(writer, stored_name(table, field).text, state_column(table, field));
}

/* Arrays may have grown and fields may be new, so the count is that of the first plain field that is there. */
int64_t state_stored_count(const StateTable *table, Bytes entries) {
    int64_t count = -1;
    for (const StateField *field = table->fields; count < 0 && field != fields_end(table); field++)
        if (field->length == 1) count = archive_count(entries, stored_name(table, field).text);
    return count;
}

/* Version 1 of the snapshot has a column for each word of an array: "route0", "route1" and so on. */
static bool read_word_by_word(Bytes entries, const char *name, ArchiveColumn array) {
    for (size_t word = 0; word < array.length * array.width / sizeof(uint32_t); word++) {
        char numbered[ARCHIVE_NAME_SIZE + 24];
        (void)snprintf(numbered, sizeof numbered, "%s%zu", name, word);
        ArchiveColumn column = {(uint32_t *)array.first + word, sizeof(uint32_t), array.count, array.stride, 1};
        if (!archive_get(entries, numbered, column)) return false;
    }
    return true;
}

static bool read_field(Bytes entries, const char *name, ArchiveColumn column) {
    if (column.length > 1 && column.count) {
        int64_t stored = archive_count(entries, name);
        if (stored < 0) return read_word_by_word(entries, name, column);
        size_t stored_length = (size_t)stored / column.count;
        if (stored_length && stored_length < column.length) column.length = stored_length;
    }
    return archive_get(entries, name, column);
}

const StateField *state_read(const StateTable *table, Bytes entries) {
    int64_t count = table->counter ? state_stored_count(table, entries) : -1;
    if (count >= 0 && count <= table->capacity) *table->counter = (int32_t)count;
    for (const StateField *field = table->fields; field != fields_end(table); field++)
        if (!read_field(entries, stored_name(table, field).text, state_column(table, field))) return field;
    return NULL;
}

/* Bytes are unsigned, and wider integers signed. */
static int64_t value_at(const char *at, size_t width) {
    uint64_t bits = 0;
    memcpy(&bits, at, width);
    size_t spare = width == 1 ? 0 : 8 * (sizeof bits - width);
    return (int64_t)(bits << spare) >> spare;
}

/* The values that pass, once the bits outside `mask` are cleared. */
typedef struct ValidRange {
    int64_t low, high, mask;
} ValidRange;

/* Whether all `count` integers from `at` on pass. Always inlined, so that each common width has a loop of its own: a
 * large army has millions of them. */
__attribute__((always_inline)) static inline bool integers_are_in_range(const char *at, size_t width,
                                                                        ArchiveColumn column, ValidRange range) {
    /* None is greater than all their bits together, which settles most columns at a third of the cost. */
    uint64_t bits = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < column.count; i++) bits |= (uint64_t)value_at(at + i * column.stride, width);
    bool is_zero_in_range = range.low <= 0 && range.high >= 0;
    if (is_zero_in_range && (bits & (uint64_t)range.mask) <= (uint64_t)range.high) return true;
#pragma GCC unroll 8
    for (size_t i = 0; i < column.count; i++) {
        uint64_t value = (uint64_t)(value_at(at + i * column.stride, width) & range.mask);
        if (value - (uint64_t)range.low > (uint64_t)(range.high - range.low)) return false;
    }
    return true;
}

static bool column_is_in_range(ArchiveColumn column, ValidRange range) {
    bool valid = true;
    for (size_t element = 0; valid && element < column.length; element++) {
        const char *at = (const char *)column.first + element * column.width;
        valid = column.width == 4   ? integers_are_in_range(at, 4, column, range)
                : column.width == 2 ? integers_are_in_range(at, 2, column, range)
                                    : integers_are_in_range(at, column.width, column, range);
    }
    return valid;
}

static bool points_are_in_range(ArchiveColumn points, ValidRange x, ValidRange z) {
    for (size_t i = 0; i < 2 * points.length; i++) {
        ArchiveColumn column = {(Fixed *)points.first + i, sizeof(Fixed), points.count, points.stride, 1};
        if (!column_is_in_range(column, i % 2 ? z : x)) return false;
    }
    return true;
}

static bool guards_are_clear(const StateField *field, ArchiveColumn column) {
    column.first = (char *)column.first - field->offset + field->guard_offset;
    return column_is_in_range(column, (ValidRange){0, 0, -1});
}

/* A blank record holds 0 even where the rules have nothing of that kind. A list has no blank records. */
static bool references_are_valid(const StateTable *table, const StateField *field, int32_t count) {
    ArchiveColumn column = state_column(table, field);
    if (!count && (field->guarded ? !guards_are_clear(field, column) : table->counter && column.count)) return false;
    return column_is_in_range(column, (ValidRange){0, int_max(count - 1, 0), ~(int64_t)field->flags});
}

/* Whether no set has a member past the first `count`. */
static bool sets_are_valid(ArchiveColumn column, int32_t count) {
    for (size_t record = 0; record < column.count; record++) {
        const uint8_t *set = (const uint8_t *)column.first + record * column.stride;
        for (size_t member = (size_t)count; member < 8 * column.width * column.length; member++)
            if (set[member / 8] >> member % 8 & 1) return false;
    }
    return true;
}

static int32_t count_of_table(const StateLimits *limits, const char *name) {
    for (const StateTable *table = limits->tables; table < limits->tables + limits->table_count; table++)
        if (!strcmp(table->name, name)) return state_count(table);
    return 0;
}

static bool field_is_valid(const StateTable *table, const StateField *field, const StateLimits *limits) {
    enum { FARTHEST = 4 * MAX_MAP_SIDE * FIXED_ONE, LAST_TILE = MAX_MAP_SIDE - 1 };
    ArchiveColumn column = state_column(table, field);
    ValidRange x = {0, limits->map_width * FIXED_ONE - 1, -1};
    ValidRange z = {0, limits->map_depth * FIXED_ONE - 1, -1};
    ValidRange near = {-FARTHEST, FARTHEST, -1};
    switch (field->kind) {
    case VALUE_ANY: break;
    case VALUE_RULE_SET: return sets_are_valid(column, limits->rule_counts[field->rule]);
    case VALUE_RANGE: return column_is_in_range(column, (ValidRange){field->low, field->high, -1});
    case VALUE_RULE: return references_are_valid(table, field, limits->rule_counts[field->rule]);
    case VALUE_INDEX:
        return column_is_in_range(column,
                                  (ValidRange){field->low, int_max(count_of_table(limits, field->table) - 1, 0), -1});
    case VALUE_UNIT_ID:
        return column_is_in_range(column, (ValidRange){0, int_max(limits->slot_count - 1, 0), MAX_UNITS - 1});
    case VALUE_TICK: return column_is_in_range(column, (ValidRange){0, limits->last_tick, -1});
    case VALUE_MAP_X: return column_is_in_range(column, x);
    case VALUE_MAP_Z: return column_is_in_range(column, z);
    case VALUE_PLACE: return points_are_in_range(column, x, z);
    case VALUE_POINT: return points_are_in_range(column, near, near);
    case VALUE_PACKED_TILE:
        return column_is_in_range(column, (ValidRange){0, limits->map_depth * MAX_MAP_SIDE - 1, -1}) &&
               column_is_in_range(column, (ValidRange){0, limits->map_width - 1, LAST_TILE});
    }
    return true;
}

const StateField *state_check(const StateTable *table, const StateLimits *limits) {
    for (const StateField *field = table->fields; field != fields_end(table); field++)
        if (!field_is_valid(table, field, limits)) return field;
    return NULL;
}

static void renumber_set(const StateField *field, char *set, Renumber *renumber, const void *context) {
    size_t size = field->width * field->length;
    SCOPED Arena arena = {0};
    const uint8_t *old = bytes_copy(&arena, (Bytes){(const uint8_t *)set, size}).at;
    memset(set, 0, size);
    for (int32_t former = 0; former < (int32_t)(8 * size); former++) {
        int32_t number = old[former / 8] >> former % 8 & 1 ? renumber(context, field->rule, former) : RULE_GONE;
        if (number != RULE_GONE) ((uint8_t *)set)[number / 8] |= (uint8_t)(1 << number % 8);
    }
}

/* False when the reference is gone, and its field has no option that says what to do then. */
static bool renumber_reference(const StateField *field, char *at, Renumber *renumber, const void *context) {
    char *guard = field->guarded ? at - field->offset + field->guard_offset : NULL;
    int64_t value = value_at(at, field->width);
    bool counts = !guard || value_at(guard, field->width);
    int32_t number = counts ? renumber(context, field->rule, (int32_t)(value & ~field->flags)) : RULE_GONE;
    value = number == RULE_GONE ? field->if_gone : number | (value & field->flags);
    memcpy(at, &value, field->width);
    if (number == RULE_GONE && guard) memset(guard, 0, field->width);
    return number != RULE_GONE || guard || field->if_gone;
}

static bool renumber_record(const StateTable *table, int32_t index, Renumber *renumber, const void *context) {
    bool whole = true;
    for (const StateField *field = table->fields; field != fields_end(table); field++) {
        if (field->kind != VALUE_RULE && field->kind != VALUE_RULE_SET) continue;
        char *at = (char *)state_column(table, field).first + (size_t)index * table->stride;
        if (field->kind == VALUE_RULE_SET) renumber_set(field, at, renumber, context);
        for (size_t element = 0; field->kind == VALUE_RULE && element < field->length; element++)
            whole &= renumber_reference(field, at + element * field->width, renumber, context);
    }
    return whole;
}

void state_renumber(const StateTable *table, Renumber *renumber, const void *context) {
    bool drops = table->counter && !table->columns;
    char *records = table->records;
    int32_t kept = 0;
    for (int32_t index = 0; index < state_count(table); index++)
        if (renumber_record(table, index, renumber, context) && drops)
            memmove(records + (size_t)kept++ * table->stride, records + (size_t)index * table->stride, table->stride);
    if (drops) *table->counter = kept;
}
