#include "match/unit_index.h"

#include <string.h>

enum { CELL_TILES = 8, CELL_SIZE = CELL_TILES * FIXED_ONE, NO_ROW = -1 };

static Tile cell_at(const UnitIndex *index, Point point) {
    return (Tile){int_clamp(point.x / CELL_SIZE, 0, index->width - 1),
                  int_clamp(point.z / CELL_SIZE, 0, index->depth - 1)};
}

static int32_t *cell_start(const UnitIndex *index, Tile cell) {
    return &index->cell_starts[cell.z * index->width + cell.x];
}

UnitIndex unit_index_make(Arena *arena, const View *view) {
    UnitIndex index = {
        .units = &view->units,
        .capacity = view->capacity,
        .width = view->visible.width / CELL_TILES + 1,
        .depth = view->visible.depth / CELL_TILES + 1,
        .rows = ARENA_WARM_ARRAY(arena, int32_t, view->capacity, view->capacity),
        .slot_rows = ARENA_WARM_ARRAY(arena, int32_t, view->capacity, view->capacity),
    };
    index.cell_starts = ARENA_ARRAY(arena, int32_t, index.width * index.depth + 1);
    return index;
}

void unit_index_update(UnitIndex *index) {
    const ViewUnits *units = index->units;
    int32_t cell_count = index->width * index->depth;
    memset(index->cell_starts, 0, (size_t)(cell_count + 1) * sizeof *index->cell_starts);
    for (int32_t slot = 0; slot < index->capacity; slot++) index->slot_rows[slot] = NO_ROW;
    for (int32_t row = 0; row < units->count; row++) {
        index->slot_rows[unit_slot(units->id[row])] = row;
        ++*cell_start(index, cell_at(index, units->at[row]));
    }

    /* Each entry becomes its cell's end, and then moves to the start as the cell fills from the back. */
    for (int32_t cell = 0; cell < cell_count; cell++) index->cell_starts[cell + 1] += index->cell_starts[cell];
    for (int32_t slot = index->capacity - 1; slot >= 0; slot--) {
        int32_t row = index->slot_rows[slot];
        if (row != NO_ROW) index->rows[--*cell_start(index, cell_at(index, units->at[row]))] = row;
    }
}

int32_t unit_index_find(const UnitIndex *index, int player, Point low, Point high, UnitId *found) {
    const ViewUnits *units = index->units;
    Tile first = cell_at(index, low);
    Tile last = cell_at(index, high);
    int32_t count = 0;
    for (int32_t z = first.z; z <= last.z; z++) {
        int32_t end = *cell_start(index, (Tile){last.x + 1, z});
        for (int32_t entry = *cell_start(index, (Tile){first.x, z}); entry < end; entry++) {
            int32_t row = index->rows[entry];
            Point at = units->at[row];
            if (units->player[row] == player && at.x >= low.x && at.x <= high.x && at.z >= low.z && at.z <= high.z)
                found[count++] = units->id[row];
        }
    }
    return count;
}
