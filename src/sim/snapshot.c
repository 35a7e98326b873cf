/* A world as bytes, and back.
 *
 * All numbers are little-endian. After the magic come the format's version, a fingerprint of the match and the number
 * of columns; then for each column its name, its type, its length and its words. A column that is missing stays zero.
 */
#include "base/random.h"
#include "sim/cells.h"
#include "sim/parties.h"
#include "sim/tables.h"
#include "sim/validation.h"

#include <stdio.h>
#include <string.h>

static const char MAGIC[16] = "MYRIAD_SNAPSHOT";
enum { VERSION = 1, NAME_BYTES = 32, TYPE_WORD = 1 };

typedef struct Header {
    uint32_t version, column_count;
    uint64_t fingerprint;
} Header;

typedef struct ColumnHeader {
    char name[NAME_BYTES];
    uint32_t type, count;
} ColumnHeader;

_Static_assert(sizeof(Header) == 16 && sizeof(ColumnHeader) == 40, "headers are copied whole, so have no padding");

static uint64_t mixed(uint64_t hash, int64_t value) {
    return random_hash(hash + (uint64_t)value + 1);
}

/* Of all that a snapshot leaves out and the sim depends on. */
static uint64_t fingerprint(const World *world) {
    const Terrain *terrain = world->terrain;
    uint64_t hash = mixed(mixed(world->seed, terrain->width), terrain->depth);
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++)
            hash = hash * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)(*grid_at(&terrain->height, x, z) << 4 |
                                                                    *grid_at(&terrain->ramp, x, z) << 1 |
                                                                    *grid_at(&terrain->blocked, x, z));
    for (int player = 0; player < PLAYER_SLOTS; player++)
        hash = mixed(mixed(hash, world->first_slot[player + 1]), world->teams[player]);
    return random_hash(hash + world->rules->fingerprint);
}

static ColumnHeader column_header(const Table *table, int column) {
    ColumnHeader header = {.type = TYPE_WORD, .count = (uint32_t)table->count};
    (void)snprintf(header.name, sizeof header.name, "%.14s.%.16s", table->name, table->columns[column].name);
    return header;
}

static uint8_t *put(uint8_t *at, const void *bytes, size_t size) {
    memcpy(at, bytes, size);
    return at + size;
}

const uint8_t *world_snapshot(const World *world, Arena *arena, size_t *size) {
    Table tables[MAX_TABLES];
    int table_count = tables_list(world, tables);
    Header header = {.version = VERSION, .fingerprint = fingerprint(world)};
    *size = sizeof MAGIC + sizeof header;
    for (const Table *table = tables; table < tables + table_count; table++) {
        header.column_count += (uint32_t)table->column_count;
        *size += (size_t)table->column_count * (sizeof(ColumnHeader) + (size_t)table->count * sizeof(uint32_t));
    }
    uint8_t *bytes = ARENA_RAW_ARRAY(arena, uint8_t, *size);
    uint8_t *at = put(put(bytes, MAGIC, sizeof MAGIC), &header, sizeof header);
    for (const Table *table = tables; table < tables + table_count; table++)
        for (int column = 0; column < table->column_count; column++) {
            ColumnHeader named = column_header(table, column);
            at = put(at, &named, sizeof named);
            for (int32_t i = 0; i < table->count; i++)
                at = put(at, &(uint32_t){table_get(table, column, i)}, sizeof(uint32_t));
        }
    return bytes;
}

typedef struct Reader {
    const uint8_t *at;
    size_t left;
} Reader;

static bool take(Reader *reader, void *out, size_t size) {
    if (reader->left < size) return false;
    memcpy(out, reader->at, size);
    reader->at += size;
    reader->left -= size;
    return true;
}

/* These return what is wrong, or NULL. */
static const char *read_words(Reader *reader, Table *table, int column, uint32_t count) {
    /* The first column of a table that grows sets its length, and the table is then fixed. */
    if (table->counter && count <= (uint32_t)table->capacity) table->count = *table->counter = (int32_t)count;
    table->counter = NULL;
    if (count != (uint32_t)table->count) return "a column has the wrong length";
    for (int32_t i = 0; i < table->count; i++) {
        uint32_t word;
        if (!take(reader, &word, sizeof word)) return "it is cut short";
        table_put(table, column, i, word);
    }
    return NULL;
}

static const char *read_column(Reader *reader, Table *tables, int table_count) {
    ColumnHeader header;
    if (!take(reader, &header, sizeof header)) return "it is cut short";
    for (Table *table = tables; table < tables + table_count; table++)
        for (int column = 0; column < table->column_count; column++)
            if (header.type == TYPE_WORD && !memcmp(header.name, column_header(table, column).name, NAME_BYTES))
                return read_words(reader, table, column, header.count);
    return "it has a column that is not known";
}

static const char *read_state(World *world, Reader *reader, uint32_t column_count) {
    Table tables[MAX_TABLES];
    int table_count = tables_list(world, tables);
    for (uint32_t i = 0; i < column_count; i++) {
        const char *fault = read_column(reader, tables, table_count);
        if (fault) return fault;
    }
    if (reader->left) return "it has bytes past its end";
    if (!nav_update(&world->nav, (TileBox){0, 0, world->terrain->width, world->terrain->depth}))
        return "its footprints cut the ground into too many pieces";
    const char *fault = validation_index_and_check(world);
    if (fault) return fault;
    for (Party *party = world->parties; party < world->parties + world->party_count; party++)
        if (party->field && !party_restore_field(world, party)) return "a flow field does not fit the map";
    cells_sort_in_place(world);
    return NULL;
}

World *world_restore(const WorldDesc *desc, const uint8_t *bytes, size_t size, Diag *diag) {
    Reader reader = {bytes, size};
    char magic[sizeof MAGIC];
    Header header;
    if (!take(&reader, magic, sizeof magic) || memcmp(magic, MAGIC, sizeof magic) != 0 ||
        !take(&reader, &header, sizeof header)) {
        diag_error(diag, NOWHERE, "this is not a Myriad snapshot");
        return NULL;
    }
    if (header.version != VERSION) {
        diag_error(diag, NOWHERE, "this snapshot has version %u, and this Myriad reads version %d", header.version,
                   VERSION);
        return NULL;
    }
    World *world = world_create(desc);
    const char *fault = header.fingerprint == fingerprint(world)
                            ? read_state(world, &reader, header.column_count)
                            : "it is of a match with another map, rules, players or seed";
    if (!fault) return world;
    diag_error(diag, NOWHERE, "the snapshot cannot be restored: %s", fault);
    world_destroy(world);
    return NULL;
}
