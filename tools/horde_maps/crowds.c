/* The infected that a level starts with, as small blocks that overlap into crowds. */
#include "maps.h"

enum { LAYER_DRIFTS = 7 };

void crowds_scatter(Land *land, Crowds crowds) {
    for (int left = crowds.count; left > 0;) {
        double x = land_random(land) * land->side;
        double z = land_random(land) * land->side;
        int columns = 1 + (int)(land_random(land) * crowds.largest_block);
        int rows = 1 + (int)(land_random(land) * crowds.largest_block);
        double distance = land_distance_from_centre(land, x, z);
        double thickness = 2.5 * land_noise(land, LAYER_DRIFTS, x, z, 20) - 0.6;
        if (distance < crowds.nearest || distance > crowds.farthest || land_random(land) > thickness ||
            !land_is_free(land, (int)x, (int)z, (columns > rows ? columns : rows) + 1))
            continue;
        EMIT(land, "spawn 0 %s %.1f %.1f", crowds.type, x, z);
        if (columns * rows > 1) EMIT(land, " %d %d", columns, rows);
        EMIT(land, "\n");
        left -= columns * rows;
    }
}
