/* Writes level text. */
#include "map/level.h"

#include "base/decimal.h"
#include "map/level_words.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

/* More than any line but a grid's row, the title and `about` needs. */
enum { LINE_SIZE = 192 };

typedef struct Writer {
    char *next, *end;
} Writer;

__attribute__((format(printf, 2, 3))) static void put(Writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    writer->next += vsnprintf(writer->next, (size_t)(writer->end - writer->next), format, arguments);
    va_end(arguments);
    assert(writer->next < writer->end);
}

static void put_point(Writer *writer, Point point) {
    put(writer, " %s %s", decimal_format(point.x, FIXED_ONE).text, decimal_format(point.z, FIXED_ONE).text);
}

static bool is_all_default(const Grid *grid) {
    for (int32_t z = 0; z < grid->depth; z++)
        for (int32_t x = 0; x < grid->width; x++)
            if (*grid_at(grid, x, z)) return false;
    return true;
}

static void put_grid(Writer *writer, const Terrain *terrain, const LevelGrid *kind) {
    const Grid *grid = level_grid_in(terrain, kind);
    if (is_all_default(grid)) return;
    put(writer, "%s\n", kind->name);
    for (int32_t z = 0; z < grid->depth; z++) {
        for (int32_t x = 0; x < grid->width; x++) *writer->next++ = kind->marks[*grid_at(grid, x, z)];
        put(writer, "\n");
    }
}

static void put_start(Writer *writer, int player, Point at) {
    put(writer, "start %d", player);
    put_point(writer, at);
    put(writer, "\n");
}

static void put_spawn(Writer *writer, const LevelSpawn *spawn) {
    put(writer, "spawn %d %s", spawn->player, spawn->type);
    put_point(writer, spawn->at);
    if (spawn->columns != 1 || spawn->rows != 1) put(writer, " %d %d", spawn->columns, spawn->rows);
    put(writer, "\n");
}

static void put_order(Writer *writer, const LevelOrder *order) {
    put(writer, "order %s %d %s", decimal_format(order->tick, TICKS_PER_SECOND).text, order->player,
        LEVEL_VERBS[order->verb]);
    put_point(writer, order->goal);
    if (order->boxed) {
        put(writer, " from");
        put_point(writer, order->box_low);
        put_point(writer, order->box_high);
    }
    put(writer, "\n");
}

static void put_region(Writer *writer, const LevelRegion *region) {
    put(writer, "region %s", region->name);
    put_point(writer, region->low);
    put_point(writer, region->high);
    put(writer, "\n");
}

char *level_format(Arena *arena, const Level *level, size_t *size) {
    const Terrain *terrain = &level->terrain;
    int32_t lines =
        5 + LEVEL_GRID_COUNT + 3 * MAX_PLAYERS + level->region_count + level->spawn_count + level->order_count;
    size_t room = (size_t)lines * LINE_SIZE + LEVEL_GRID_COUNT * (size_t)(terrain->width + 1) * (size_t)terrain->depth;
    room += LEVEL_MAX_TITLE + LEVEL_MAX_ABOUT + LEVEL_MAX_PATH;
    char *text = ARENA_RAW_ARRAY(arena, char, room);
    Writer writer = {text, text + room};

    put(&writer, LEVEL_MAGIC " %d\n", LEVEL_VERSION);
    if (level->title) put(&writer, "title %s\n", level->title);
    if (level->about) put(&writer, "about %s\n", level->about);
    if (level->script.path) put(&writer, "script %s\n", level->script.path);
    put(&writer, "size %d %d\n", terrain->width, terrain->depth);
    for (int index = 0; index < LEVEL_GRID_COUNT; index++) put_grid(&writer, terrain, &LEVEL_GRIDS[index]);
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (level->teams[player]) put(&writer, "team %d %d\n", player, level->teams[player]);
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (level->seats[player])
            put(&writer, "player %d %s\n", player, LEVEL_SEATS[level->seats[player] - LEVEL_SEAT_NONE]);
    for (int32_t index = 0; index < level->region_count; index++) put_region(&writer, &level->regions[index]);
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (level->starts[player].given) put_start(&writer, player, level->starts[player].at);
    for (int32_t index = 0; index < level->spawn_count; index++) put_spawn(&writer, &level->spawns[index]);
    for (int32_t index = 0; index < level->order_count; index++) put_order(&writer, &level->orders[index]);
    *size = (size_t)(writer.next - text);
    return text;
}
