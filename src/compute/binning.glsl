// The counting sort of sim/cells.c, in parallel. It is stable, so the rows come out in the very order of the CPU's.
// `packed_position` and `neighbour_info` are free by now, and hold each row's place in its cell, and each cell's rows.

int chunk_count() {
    return SETTING(cell_count) / CHUNK + 1;
}

bool is_living_row(int row) {
    return row < SETTING(row_count) && AT(next_cell, row) < SETTING(cell_count);
}

int sum_from(int start, int first, int end) {
    int sum = 0;
    for (int i = first; i < end; i++) sum += memory[start + i];
    return sum;
}

void count_cells(int row) {
    if (is_living_row(row)) AT(packed_position, row) = atomicAdd(AT(cell_start, AT(next_cell, row)), 1);
}

void sum_chunk(int chunk) {
    if (chunk >= chunk_count()) return;
    AT(chunk_sums, chunk) = sum_from(starts.cell_start, chunk * CHUNK, min((chunk + 1) * CHUNK, SETTING(cell_count)));
}

void sum_batch(int batch) {
    if (batch * CHUNK >= chunk_count()) return;
    AT(batch_sums, batch) = sum_from(starts.chunk_sums, batch * CHUNK, min((batch + 1) * CHUNK, chunk_count()));
}

// Turns a chunk's counts into starts.
void start_cells(int chunk) {
    if (chunk >= chunk_count()) return;
    int batch = chunk / CHUNK;
    int start = sum_from(starts.batch_sums, 0, batch) + sum_from(starts.chunk_sums, batch * CHUNK, chunk);
    for (int cell = chunk * CHUNK; cell < min((chunk + 1) * CHUNK, SETTING(cell_count) + 1); cell++) {
        int count = AT(cell_start, cell);
        AT(cell_start, cell) = start;
        start += count;
    }
}

void list_cells(int row) {
    if (is_living_row(row)) AT(neighbour_info, AT(cell_start, AT(next_cell, row)) + AT(packed_position, row)) = row;
}

// The atomics dealt out a cell's places in any order, so each row counts those that must come before it.
void reorder(int row) {
    if (!is_living_row(row)) return;
    int first = AT(cell_start, AT(next_cell, row));
    int end = AT(cell_start, AT(next_cell, row) + 1);
    int place = first;
    for (int i = first; i < end; i++) place += int(AT(neighbour_info, i) < row);
#define MOVE_WORD(name, holds) sorted[starts.name + place] = AT(name, row);
    UNIT_COLUMNS(MOVE_WORD)
}

void integrate(int row) {
    if (row >= AT(cell_start, SETTING(cell_count))) return;
#define TAKE_WORD(name, holds) AT(name, row) = sorted[starts.name + row];
    UNIT_COLUMNS(TAKE_WORD)
    integrate_units(0, row);
    AT(row_of, field_of(AT(id, row), ID_SLOT)) = row;
    atomicOr(AT(presence, (AT(z, row) >> BLOCK_SHIFT) * SETTING(blocks_across) + (AT(x, row) >> BLOCK_SHIFT)), AT(neighbour_info, row));
}
