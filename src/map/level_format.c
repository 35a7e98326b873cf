/* Writes level text. */
#include "map/level.h"

#include "map/level_lines.h"
#include "map/level_words.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

/* More than any line but a grid's row, the title and `about` needs. */
enum { LINE_SIZE = 192 };

typedef struct Writer {
    char *next, *end;
} Writer;

PRINTF_LIKE(2, 3) static void put(Writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    writer->next += vsnprintf(writer->next, (size_t)(writer->end - writer->next), format, arguments);
    va_end(arguments);
    assert(writer->next < writer->end);
}

static void put_line(Writer *writer, Phrase line) {
    put(writer, "%s\n", line.text);
}

static void put_grid(Writer *writer, const Terrain *terrain, const LevelGrid *kind) {
    const Grid *grid = level_grid_in(terrain, kind);
    if (level_grid_is_default(grid)) return;
    put(writer, "%s\n", kind->name);
    for (int32_t z = 0; z < grid->depth; z++) {
        for (int32_t x = 0; x < grid->width; x++) *writer->next++ = kind->marks[*grid_at(grid, x, z)];
        put(writer, "\n");
    }
}

static void put_records(Writer *writer, const Level *level) {
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (level->teams[player]) put_line(writer, level_team_line(player, level->teams[player]));
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (level->seats[player]) put_line(writer, level_seat_line(player, level->seats[player]));
    for (int32_t i = 0; i < level->region_count; i++) put_line(writer, level_region_line(&level->regions[i]));
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (level->starts[player].given) put_line(writer, level_start_line(player, level->starts[player].at));
    for (int32_t i = 0; i < level->spawn_count; i++) put_line(writer, level_spawn_line(&level->spawns[i]));
    for (int32_t i = 0; i < level->order_count; i++) put_line(writer, level_order_line(&level->orders[i]));
    for (int32_t i = 0; i < level->ornaments.count; i++)
        put_line(writer, level_ornament_line(&level->ornaments.items[i]));
}

char *level_format(Arena *arena, const Level *level, size_t *size) {
    const Terrain *terrain = &level->terrain;
    int32_t lines = 5 + LEVEL_GRID_COUNT + 3 * MAX_PLAYERS + level->region_count + level->spawn_count +
                    level->order_count + level->ornaments.count;
    size_t room = (size_t)lines * LINE_SIZE + LEVEL_GRID_COUNT * (size_t)(terrain->width + 1) * (size_t)terrain->depth;
    room += LEVEL_MAX_TITLE + LEVEL_MAX_ABOUT + LEVEL_MAX_PATH;
    char *text = ARENA_RAW_ARRAY(arena, char, room);
    Writer writer = {text, text + room};

    put(&writer, LEVEL_MAGIC " %d\n", LEVEL_VERSION);
    if (level->title) put(&writer, "title %s\n", level->title);
    if (level->about) put(&writer, "about %s\n", level->about);
    if (level->script.path) put(&writer, "script %s\n", level->script.path);
    put_line(&writer, level_size_line(terrain));
    for (int index = 0; index < LEVEL_GRID_COUNT; index++) put_grid(&writer, terrain, &LEVEL_GRIDS[index]);
    put_records(&writer, level);
    *size = (size_t)(writer.next - text);
    return text;
}
