#include "view/command_codec.h"

#include "base/text.h"
#include "view/bulletin.h"

/* A field's place here is its bit, for good: add new ones at the end. */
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
    X(int32_t, owner)

#define AS_ZERO(Type, member) 0,
enum { FIELD_COUNT = sizeof((char[]){COMMAND_FIELDS(AS_ZERO)}) };
/* The texts have the highest bits. */
#define HAS_NAME (UINT32_C(1) << 30)
#define HAS_TEXT (UINT32_C(1) << 31)
_Static_assert(FIELD_COUNT <= 30, "each field has a bit in one word");

static size_t bytes_of_units(const Command *command) {
    return (size_t)int_max(command->unit_count, 0) * sizeof(UnitId);
}

static void put_text(ByteWriter *writer, const char *text) {
    if (text) bytes_put(writer, text, strlen(text) + 1);
}

static bool take_text(Bytes *bytes, Arena *arena, size_t room, const char **text) {
    const uint8_t *end = bytes->size ? memchr(bytes->at, 0, bytes->size < room ? bytes->size : room) : NULL;
    Bytes front;
    if (!end || !bytes_split(bytes, (size_t)(end - bytes->at) + 1, &front)) return false;
    *text = arena_format(arena, "%s", (const char *)front.at);
    return span_expect_prose(span_of(*text), &(Diag){0});
}

void command_encode(const Command *command, ByteWriter *writer) {
    Command sent = *command;
    /* A count with no list stays malformed, for the sim to refuse. */
    if (!sent.units && sent.unit_count) sent.unit_count = -1;
#define AS_WORD(Type, member) (uint32_t) sent.member,
    const uint32_t words[] = {COMMAND_FIELDS(AS_WORD)};
    uint32_t present = (sent.name ? HAS_NAME : 0) | (sent.text ? HAS_TEXT : 0);
    for (int field = 0; field < FIELD_COUNT; field++) present |= (uint32_t)(words[field] != 0) << field;
    bytes_put_word(writer, present);
    for (int field = 0; field < FIELD_COUNT; field++)
        if (words[field]) bytes_put_word(writer, words[field]);
    put_text(writer, sent.name);
    put_text(writer, sent.text);
    bytes_put(writer, sent.units, bytes_of_units(&sent));
}

bool command_decode(Bytes *bytes, Arena *arena, Command *command) {
    uint32_t present;
    int32_t words[FIELD_COUNT] = {0};
    if (!bytes_take(bytes, &present, sizeof present) || (present & ~(HAS_NAME | HAS_TEXT)) >> FIELD_COUNT) return false;
    for (int field = 0; field < FIELD_COUNT; field++)
        if (present >> field & 1 && !bytes_take(bytes, &words[field], sizeof *words)) return false;

    const int32_t *word = words;
    *command = (Command){0};
#define FROM_WORD(Type, member) command->member = (Type)*word++;
    COMMAND_FIELDS(FROM_WORD)
    if ((present & HAS_NAME && !take_text(bytes, arena, NAME_SIZE, &command->name)) ||
        (present & HAS_TEXT && !take_text(bytes, arena, BULLETIN_TEXT_SIZE, &command->text)))
        return false;
    if (command->unit_count <= 0) return true;
    if ((size_t)command->unit_count > bytes->size / sizeof(UnitId)) return false;
    UnitId *units = ARENA_RAW_ARRAY(arena, UnitId, command->unit_count);
    command->units = units;
    return bytes_take(bytes, units, bytes_of_units(command));
}
