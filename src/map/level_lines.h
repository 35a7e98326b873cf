/* The text of single records, with no line end, for whoever rewrites a level a line at a time. */
#pragma once

#include "map/level.h"

Phrase level_size_line(const Terrain *terrain);
Phrase level_team_line(int player, int team);
Phrase level_seat_line(int player, LevelSeat seat);
Phrase level_start_line(int player, Point at);
Phrase level_spawn_line(const LevelSpawn *spawn);
Phrase level_order_line(const LevelOrder *order);
Phrase level_region_line(const LevelRegion *region);
Phrase level_ornament_line(const LevelOrnament *ornament);
