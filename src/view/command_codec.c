#include "view/command_codec.h"

#include "base/text.h"
#include "view/mission_log.h"

#include <stdlib.h>

/* The stored fields. A field's place here is its bit, for good: add new ones at the end. */
#define COMMAND_FIELDS(X)    \
    X(CommandKind, kind)     \
    X(int, player)           \
    X(int32_t, unit_count)   \
    X(bool, append)          \
    X(Fixed, goal.x)         \
    X(Fixed, goal.z)         \
    X(bool, in_line)         \
    X(Fixed, line_end.x)     \
    X(Fixed, line_end.z)     \
    X(bool, match_speed)     \
    X(UnitId, target)        \
    X(Stance, stance)        \
    X(int32_t, product)      \
    X(int32_t, ability)      \
    X(int32_t, count)        \
    X(int32_t, footprint.x0) \
    X(int32_t, footprint.z0) \
    X(int32_t, footprint.x1) \
    X(int32_t, footprint.z1) \
    X(int32_t, owner)        \
    X(bool, swarm)           \
    X(bool, turned)          \
    X(bool, at_goal)

/* Fields of one kind of command that are stored in the place of a field that this kind has no use for. */
#define BORROWED_FIELDS(X)                   \
    X(COMMAND_CANCEL, queue_index, count)    \
    X(COMMAND_REPEAT, on, count)             \
    X(COMMAND_SET_HEALTH, health, count)     \
    X(COMMAND_MODIFY, modifier, ability)     \
    X(COMMAND_SET_STOCK, resource, product)  \
    X(COMMAND_SET_STOCK, amount, count)      \
    X(COMMAND_SET_STOCK, relative, append)   \
    X(COMMAND_REVEAL, on, count)             \
    X(COMMAND_JUDGE, on, count)              \
    X(COMMAND_AUTOCAST, on, count)           \
    X(COMMAND_SET_POOL, pool, product)       \
    X(COMMAND_SET_POOL, amount, count)       \
    X(COMMAND_SET_POOL, relative, append)    \
    X(COMMAND_SET_STACKS, modifier, ability) \
    X(COMMAND_WIDGET, widget, product)       \
    X(COMMAND_WIDGET, field, ability)        \
    X(COMMAND_WIDGET, amount, count)         \
    X(COMMAND_OBJECTIVE, objective_state, count)

#define AS_ZERO(Type, member) 0,
enum { FIELD_COUNT = sizeof((char[]){COMMAND_FIELDS(AS_ZERO)}) };
/* The texts have the highest bits. */
#define HAS_NAME (UINT32_C(1) << 30)
#define HAS_TEXT (UINT32_C(1) << 31)
_Static_assert(FIELD_COUNT <= 30, "each field has a bit in one word");

/* A varint: seven bits to a byte, lowest first, with the high bit set in all but the last. */
static void put_number(ByteWriter *writer, uint32_t number) {
    for (; number >= 0x80; number >>= 7) *bytes_extend(writer, 1) = (uint8_t)(number | 0x80);
    *bytes_extend(writer, 1) = (uint8_t)number;
}

static bool take_number(Bytes *bytes, uint32_t *number) {
    *number = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        uint8_t byte;
        if (!bytes_take(bytes, &byte, 1)) return false;
        *number |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return true;
    }
    return false;
}

/* Zigzag encoding, so that small numbers of either sign stay small. */
static uint32_t zigzag(uint32_t word) {
    return word << 1 ^ -(word >> 31);
}

static uint32_t unzigzag(uint32_t number) {
    return number >> 1 ^ -(number & 1);
}

static int compare_ids(const void *a, const void *b) {
    return (*(const UnitId *)a > *(const UnitId *)b) - (*(const UnitId *)a < *(const UnitId *)b);
}

/* Each id is its step from the one before. A step of 1 is followed by how many more such steps there are. */
static void put_units(ByteWriter *writer, const Command *command) {
    if (command->unit_count <= 0) return;
    Arena scratch = {0};
    uint32_t few[1024];
    size_t count = (size_t)command->unit_count;
    uint32_t *ids = count <= COUNT_OF(few) ? few : ARENA_RAW_ARRAY(&scratch, uint32_t, count);
    memcpy(ids, command->units, count * sizeof *ids);
    /* The order of the ids matters only to a spawn. */
    if (command->kind != COMMAND_SPAWN) qsort(ids, count, sizeof *ids, compare_ids);
    for (size_t i = 0; i < count; i++) {
        uint32_t step = ids[i] - (i ? ids[i - 1] : 0);
        put_number(writer, zigzag(step));
        size_t first = i;
        while (step == 1 && i + 1 < count && ids[i + 1] == ids[i] + 1) i++;
        if (step == 1) put_number(writer, (uint32_t)(i - first));
    }
    arena_free(&scratch);
}

/* With no `units`, only checks that the bytes hold `count` ids. */
static bool take_units(Bytes *bytes, UnitId *units, uint32_t count) {
    for (uint32_t i = 0, id = 0, step, more; i < count; i += more + 1) {
        more = 0;
        if (!take_number(bytes, &step) || (unzigzag(step) == 1 && !take_number(bytes, &more)) || more >= count - i)
            return false;
        for (uint32_t at = i; units && at <= i + more; at++) units[at] = (UnitId)(id += unzigzag(step));
    }
    return true;
}

static void put_text(ByteWriter *writer, const char *text) {
    if (text) bytes_put(writer, text, strlen(text) + 1);
}

static bool take_text(Bytes *bytes, Arena *arena, size_t room, const char **text) {
    if (!bytes_take_text(bytes, room, text)) return false;
    *text = arena_format(arena, "%s", *text);
    return span_expect_prose(span_of(*text), &(Diag){0});
}

void command_encode(const Command *command, ByteWriter *writer) {
    Command sent = *command;
    /* A count with no list stays malformed, for the sim to refuse. */
    if (!sent.units && sent.unit_count) sent.unit_count = -1;
#define TO_STORED(of_kind, field, stored) \
    if (sent.kind == (of_kind)) sent.stored = sent.field;
    BORROWED_FIELDS(TO_STORED)
#define AS_WORD(Type, member) (uint32_t) sent.member,
    const uint32_t words[] = {COMMAND_FIELDS(AS_WORD)};
    uint32_t present = (sent.name ? HAS_NAME : 0) | (sent.text ? HAS_TEXT : 0);
    for (int field = 0; field < FIELD_COUNT; field++) present |= (uint32_t)(words[field] != 0) << field;
    put_number(writer, present);
    for (int field = 0; field < FIELD_COUNT; field++)
        if (words[field]) put_number(writer, zigzag(words[field]));
    put_text(writer, sent.name);
    put_text(writer, sent.text);
    put_units(writer, &sent);
}

static bool decode(Bytes *bytes, Arena *arena, Command *command, int32_t *unit_allowance) {
    uint32_t present;
    uint32_t words[FIELD_COUNT] = {0};
    if (!take_number(bytes, &present) || (present & ~(HAS_NAME | HAS_TEXT)) >> FIELD_COUNT) return false;
    for (int field = 0; field < FIELD_COUNT; field++)
        if (present >> field & 1 && !take_number(bytes, &words[field])) return false;

    const uint32_t *word = words;
    *command = (Command){0};
#define FROM_WORD(Type, member) command->member = (Type)(int32_t)unzigzag(*word++);
    COMMAND_FIELDS(FROM_WORD)
#define FROM_STORED(of_kind, field, stored) \
    if (command->kind == (of_kind)) command->field = command->stored, command->stored = 0;
    BORROWED_FIELDS(FROM_STORED)
    if ((present & HAS_NAME && !take_text(bytes, arena, NAME_SIZE, &command->name)) ||
        (present & HAS_TEXT && !take_text(bytes, arena, MISSION_LOG_TEXT_SIZE, &command->text)))
        return false;
    if (command->unit_count <= 0) return true;
    Bytes ahead = *bytes;
    if (command->unit_count > int_min(*unit_allowance, MAX_UNITS) ||
        !take_units(&ahead, NULL, (uint32_t)command->unit_count))
        return false;
    *unit_allowance -= command->unit_count;
    UnitId *units = ARENA_RAW_ARRAY(arena, UnitId, command->unit_count);
    command->units = units;
    return take_units(bytes, units, (uint32_t)command->unit_count);
}

bool command_decode(Bytes *bytes, Arena *arena, Command *command) {
    return decode(bytes, arena, command, &(int32_t){MAX_UNITS});
}

void turn_encode(Turn turn, ByteWriter *writer) {
    put_number(writer, (uint32_t)turn.count);
    for (int32_t i = 0; i < turn.count; i++) command_encode(&turn.commands[i], writer);
}

bool turn_decode(Bytes *bytes, Arena *arena, int32_t max_units, Turn *turn) {
    uint32_t count;
    if (!take_number(bytes, &count) || count > bytes->size || count > TURN_MAX_COMMANDS) return false;
    Command *commands = count ? ARENA_RAW_ARRAY(arena, Command, count) : NULL;
    *turn = (Turn){commands, (int32_t)count};
    for (uint32_t i = 0; i < count; i++)
        if (!decode(bytes, arena, &commands[i], &max_units)) return false;
    return true;
}
