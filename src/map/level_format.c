/* Writes level text: single records, and whole levels. */
#include "map/level_syntax.h"

#include "base/bytes.h"
#include "base/decimal.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2, 3) static Phrase appended(Phrase line, const char *format, ...) {
    size_t used = strlen(line.text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line.text + used, sizeof line.text - used, format, arguments);
    va_end(arguments);
    return line;
}

#define LINE(...) appended((Phrase){0}, __VA_ARGS__)

static Phrase with_point(Phrase line, Point point) {
    return appended(line, " %s %s", decimal_format(point.x, FIXED_ONE).text, decimal_format(point.z, FIXED_ONE).text);
}

Phrase level_size_line(const Terrain *terrain) {
    return LINE("size %d %d", terrain->width, terrain->depth);
}

Phrase level_team_line(int player, int team) {
    return LINE("team %d %d", player, team);
}

Phrase level_seat_line(int player, LevelSeat seat) {
    return LINE("player %d %s", player, LEVEL_SEATS[seat - LEVEL_SEAT_NONE]);
}

Phrase level_start_line(int player, Point at) {
    return with_point(LINE("start %d", player), at);
}

Phrase level_spawn_line(const LevelSpawn *spawn) {
    Phrase line = with_point(LINE("spawn %d %s", spawn->player, spawn->type), spawn->at);
    if (spawn->turned) line = appended(line, " turned");
    return spawn->columns == 1 && spawn->rows == 1 ? line : appended(line, " %d %d", spawn->columns, spawn->rows);
}

Phrase level_order_line(const LevelOrder *order) {
    Phrase seconds = decimal_format(order->tick, TICKS_PER_SECOND);
    Phrase line = LINE("order %s %d %s", seconds.text, order->player, order->verb);
    if (order->subject[0]) line = appended(line, " %s", order->subject);
    if (!order->placeless) line = with_point(line, order->goal);
    if (order->swarm) line = appended(line, " swarm");
    return order->boxed ? with_point(with_point(appended(line, " from"), order->box_low), order->box_high) : line;
}

Phrase level_region_line(const LevelRegion *region) {
    return with_point(with_point(LINE("region %s", region->name), region->low), region->high);
}

Phrase level_scenery_line(const SceneryPiece *piece) {
    Phrase line = with_point(LINE("scenery %s", piece->kind), piece->at);
    return piece->size == FIXED_ONE ? line : appended(line, " %s", decimal_format(piece->size, FIXED_ONE).text);
}

static void put(ByteWriter *out, const char *start, const char *rest) {
    bytes_put(out, start, strlen(start));
    bytes_put(out, rest, strlen(rest));
    bytes_put(out, "\n", 1);
}

static void put_line(ByteWriter *out, Phrase line) {
    put(out, line.text, "");
}

static void put_grid(ByteWriter *out, const Terrain *terrain, const LevelGrid *kind) {
    const Grid *grid = level_grid_in(terrain, kind);
    if (level_grid_is_default(grid)) return;
    put(out, kind->name, "");
    for (int32_t z = 0; z < grid->depth; z++) {
        uint8_t *row = bytes_extend(out, (size_t)grid->width + 1);
        for (int32_t x = 0; x < grid->width; x++) row[x] = (uint8_t)kind->marks[*grid_at(grid, x, z)];
        row[grid->width] = '\n';
    }
}

static void put_records(ByteWriter *out, const Level *level) {
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (level->teams[player]) put_line(out, level_team_line(player, level->teams[player]));
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (level->seats[player]) put_line(out, level_seat_line(player, level->seats[player]));
    const Choices *choices = &level->choices;
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (choices->factions[player].name[0])
            put_line(out, LINE("faction %d %s", player, choices->factions[player].name));
    for (const OptionChoice *option = choices->options; option < choices->options + choices->option_count; option++)
        put_line(out, LINE("option %s %s%s", option->name, option->choice, option->is_asked ? " ask" : ""));
    for (int32_t i = 0; i < level->region_count; i++) put_line(out, level_region_line(&level->regions[i]));
    for (int player = 1; player <= MAX_PLAYERS; player++)
        if (level->starts[player].given) put_line(out, level_start_line(player, level->starts[player].at));
    for (int32_t i = 0; i < level->spawn_count; i++) put_line(out, level_spawn_line(&level->spawns[i]));
    for (int32_t i = 0; i < level->order_count; i++) put_line(out, level_order_line(&level->orders[i]));
    for (int32_t i = 0; i < level->scenery.count; i++) put_line(out, level_scenery_line(&level->scenery.items[i]));
}

char *level_format(Arena *arena, const Level *level, size_t *size) {
    ByteWriter out = {.arena = arena};
    put_line(&out, LINE(LEVEL_MAGIC " %d", LEVEL_VERSION));
    if (level->title) put(&out, "title ", level->title);
    if (level->about) put(&out, "about ", level->about);
    if (level->script.path) put(&out, "script ", level->script.path);
    put_line(&out, level_size_line(&level->terrain));
    for (int index = 0; index < LEVEL_GRID_COUNT; index++) put_grid(&out, &level->terrain, &LEVEL_GRIDS[index]);
    put_records(&out, level);
    *size = out.size;
    bytes_put(&out, "", 1);
    return (char *)out.bytes;
}
