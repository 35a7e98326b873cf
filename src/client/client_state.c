#include "client/client_state.h"

#include "base/archive.h"

#include <string.h>

typedef enum ClientFieldKind { FIELD_SWITCH, FIELD_INTEGER, FIELD_FLOAT } ClientFieldKind;

/* One stored member of ClientState. A value outside `low` to `high` counts as damage. */
typedef struct ClientField {
    const char *name;
    ClientFieldKind kind;
    size_t offset, size;
    double low, high;
} ClientField;

#define MEMBER(member) offsetof(ClientState, member), sizeof(((ClientState *)0)->member)
/* Far beyond any map, yet safe to compute with. */
#define FAR 1e6

static const ClientField FIELDS[] = {
    {"camera.x", FIELD_FLOAT, MEMBER(camera.x), -FAR, FAR},
    {"camera.z", FIELD_FLOAT, MEMBER(camera.z), -FAR, FAR},
    {"camera.distance", FIELD_FLOAT, MEMBER(camera.distance), 0, FAR},
    {"camera.yaw", FIELD_FLOAT, MEMBER(camera.yaw), -2 * GLM_PI, 2 * GLM_PI},
    {"camera.pitch", FIELD_FLOAT, MEMBER(camera.pitch), 0, GLM_PI_2},
    {"paused", FIELD_SWITCH, MEMBER(speed.paused), 0, 1},
    {"speed_percent", FIELD_INTEGER, MEMBER(speed.speed_percent), SLOWEST_PERCENT, FASTEST_PERCENT},
    {"waiting_orders", FIELD_INTEGER, MEMBER(speed.waiting_orders), 0, INT32_MAX / 2.0},
    {"overlay", FIELD_INTEGER, MEMBER(overlay), 0, OVERLAY_COUNT - 1},
    {"dialogue.line", FIELD_INTEGER, MEMBER(feed.line), 0, INT32_MAX},
    {"dialogue.read_seconds", FIELD_FLOAT, MEMBER(feed.read_seconds), 0, FAR},
    {"dialogue.recalling", FIELD_SWITCH, MEMBER(feed.recalling), 0, 1},
    {"objectives.noticed_tick", FIELD_INTEGER, MEMBER(feed.noticed_tick), 0, INT32_MAX},
    {"alert.given", FIELD_SWITCH, MEMBER(alerts.has_place), 0, 1},
    {"alert.x", FIELD_INTEGER, MEMBER(alerts.place.x), INT32_MIN, INT32_MAX},
    {"alert.z", FIELD_INTEGER, MEMBER(alerts.place.z), INT32_MIN, INT32_MAX},
    {"inspected", FIELD_INTEGER, MEMBER(inspected), INT32_MIN, INT32_MAX},
    {"last_idle", FIELD_INTEGER, MEMBER(last_idle), INT32_MIN, INT32_MAX},
    {"match_speed", FIELD_SWITCH, MEMBER(match_speed), 0, 1},
};

static ArchiveColumn column_of(const ClientState *state, const ClientField *field) {
    return (ArchiveColumn){(char *)state + field->offset, field->size, .count = 1};
}

ClientState client_state_make(Arena *arena, int32_t capacity) {
    return (ClientState){.speed.speed_percent = 100,
                         .selected = ARENA_ARRAY(arena, UnitId, capacity),
                         .members = ARENA_ARRAY(arena, Membership, capacity),
                         .capacity = capacity};
}

ClientUnits client_state_units(const ClientState *state, Arena *arena) {
    ClientUnits units = {.selected = ARENA_RAW_ARRAY(arena, UnitId, state->capacity),
                         .members = ARENA_RAW_ARRAY(arena, Membership, state->capacity)};
    for (int32_t slot = 0; slot < state->capacity; slot++) {
        if (state->selected[slot] && !state->inspected) units.selected[units.selected_count++] = state->selected[slot];
        if (state->members[slot].groups || state->members[slot].feeds)
            units.members[units.member_count++] = state->members[slot];
    }
    return units;
}

Bytes client_state_encode(const ClientState *state, Arena *arena) {
    ClientUnits units = client_state_units(state, arena);
    ByteWriter writer = {.arena = arena};
    for (const ClientField *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        archive_put(&writer, field->name, column_of(state, field));
    archive_put(&writer, "focus", COLUMN_OF(state->focus, strlen(state->focus)));
    if (units.selected_count) archive_put(&writer, "selected", COLUMN_OF(units.selected, units.selected_count));
    if (units.member_count) {
        archive_put(&writer, "member.id", COLUMN_OF_MEMBER(units.members, id, units.member_count));
        archive_put(&writer, "member.groups", COLUMN_OF_MEMBER(units.members, groups, units.member_count));
        archive_put(&writer, "member.feeds", COLUMN_OF_MEMBER(units.members, feeds, units.member_count));
        archive_put(&writer, "member.marches", COLUMN_OF_MEMBER(units.members, marches_left, units.member_count));
    }
    return (Bytes){writer.bytes, writer.size};
}

static bool read_field(Bytes entries, const ClientField *field, ClientState *state) {
    ArchiveColumn column = column_of(state, field);
    if (!archive_get(entries, field->name, column)) return false;
    union {
        uint8_t byte;
        int32_t integer;
        float real;
    } bits = {0};
    memcpy(&bits, column.first, column.width);
    double value = field->kind == FIELD_SWITCH    ? (double)bits.byte
                   : field->kind == FIELD_INTEGER ? (double)bits.integer
                                                  : (double)bits.real;
    return value >= field->low && value <= field->high;
}

/* 0 for a column that is missing, or too long to be one of units; reading the latter then fails. */
static int32_t count_units(Bytes entries, const char *name) {
    int64_t count = archive_count(entries, name);
    return count < 0 || count > 1 << UNIT_SLOT_BITS ? 0 : (int32_t)count;
}

static bool read_units(Bytes entries, Arena *arena, ClientState *state) {
    int32_t selected_count = count_units(entries, "selected");
    int32_t member_count = count_units(entries, "member.id");
    UnitId *selected = ARENA_ARRAY(arena, UnitId, selected_count + 1);
    Membership *members = ARENA_ARRAY(arena, Membership, member_count + 1);
    if (!archive_get(entries, "selected", COLUMN_OF(selected, selected_count)) ||
        !archive_get(entries, "member.id", COLUMN_OF_MEMBER(members, id, member_count)) ||
        !archive_get(entries, "member.groups", COLUMN_OF_MEMBER(members, groups, member_count)) ||
        !archive_get(entries, "member.feeds", COLUMN_OF_MEMBER(members, feeds, member_count)) ||
        !archive_get(entries, "member.marches", COLUMN_OF_MEMBER(members, marches_left, member_count)))
        return false;
    if (selected_count || unit_slot(state->inspected) >= state->capacity) state->inspected = NO_UNIT;
    for (const UnitId *id = selected; id < selected + selected_count; id++)
        if (unit_slot(*id) < state->capacity) state->selected[unit_slot(*id)] = *id;
    for (const Membership *member = members; member < members + member_count; member++) {
        if (member->groups >= 1 << GROUP_COUNT || member->feeds > GROUP_COUNT) return false;
        if (unit_slot(member->id) < state->capacity) state->members[unit_slot(member->id)] = *member;
    }
    return true;
}

bool client_state_decode(Bytes entries, Arena *arena, int32_t capacity, ClientState *state) {
    ClientState read = client_state_make(arena, capacity);
    if (!archive_is_whole(entries)) return false;
    for (const ClientField *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        if (!read_field(entries, field, &read)) return false;
    size_t focus_size = archive_section(entries, "focus").size;
    if (focus_size >= sizeof read.focus || !archive_get(entries, "focus", COLUMN_OF(read.focus, focus_size)) ||
        !read_units(entries, arena, &read))
        return false;
    *state = read;
    return true;
}
