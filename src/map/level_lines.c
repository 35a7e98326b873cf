#include "map/level_lines.h"

#include "base/decimal.h"
#include "map/level_words.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2, 3) static Phrase joined(Phrase line, const char *format, ...) {
    size_t used = strlen(line.text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line.text + used, sizeof line.text - used, format, arguments);
    va_end(arguments);
    return line;
}

#define LINE(...) joined((Phrase){0}, __VA_ARGS__)

static Phrase with_point(Phrase line, Point point) {
    return joined(line, " %s %s", decimal_format(point.x, FIXED_ONE).text, decimal_format(point.z, FIXED_ONE).text);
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
    return spawn->columns == 1 && spawn->rows == 1 ? line : joined(line, " %d %d", spawn->columns, spawn->rows);
}

Phrase level_order_line(const LevelOrder *order) {
    Phrase seconds = decimal_format(order->tick, TICKS_PER_SECOND);
    Phrase line = with_point(LINE("order %s %d %s", seconds.text, order->player, order->verb), order->goal);
    return order->boxed ? with_point(with_point(joined(line, " from"), order->box_low), order->box_high) : line;
}

Phrase level_region_line(const LevelRegion *region) {
    return with_point(with_point(LINE("region %s", region->name), region->low), region->high);
}

Phrase level_ornament_line(const LevelOrnament *ornament) {
    Phrase line = with_point(LINE("scenery %s", LEVEL_ORNAMENTS[ornament->kind]), ornament->at);
    return ornament->size == FIXED_ONE ? line : joined(line, " %s", decimal_format(ornament->size, FIXED_ONE).text);
}
