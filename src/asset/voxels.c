#include "asset/voxels.h"

#include "base/fixed.h"

#include <assert.h>
#include <float.h>

enum { LONGEST_SIDE = 64 };
/* A triangle is wide if its box holds more cells than this. Those may cost one grid so many cells in all. */
enum { WIDE_CELLS = 64, WIDE_BUDGET = 3000000 };

/* From a cell's middle to its corners, and to its faces, with a little to spare. */
#define CORNER_REACH 0.87F
#define FACE_REACH 0.501F

typedef struct VoxelCell {
    vec3s nearest;           /* the nearest point found of the surface */
    float distance_squared;  /* to that */
    const uint32_t *corners; /* the triangle that it lies on; NULL if none is near */
    bool on_surface;         /* the surface passes through it */
    uint8_t walls;           /* in how many of the six directions lies a surface cell */
} VoxelCell;

/* Places in it are measured in cells, from the middle of the first. */
typedef struct VoxelGrid {
    const Model *model;
    vec3s origin;
    float size;
    int32_t sides[3], strides[3], count;
    VoxelCell *cells;
} VoxelGrid;

typedef struct CellBox {
    int32_t low[3], high[3], count;
} CellBox;

/* The shares of a triangle's corners at its nearest point to `at`, after Ericson's Real-Time Collision Detection. */
static vec3s nearest_shares(const mat3s *triangle, vec3s at) {
    vec3s ab = glms_vec3_sub(triangle->col[1], triangle->col[0]);
    vec3s ac = glms_vec3_sub(triangle->col[2], triangle->col[0]);
    float b[3];
    float c[3];
    for (int i = 0; i < 3; i++) {
        b[i] = glms_vec3_dot(ab, glms_vec3_sub(at, triangle->col[i]));
        c[i] = glms_vec3_dot(ac, glms_vec3_sub(at, triangle->col[i]));
    }
    if (b[0] <= 0 && c[0] <= 0) return (vec3s){{1, 0, 0}};
    if (b[1] >= 0 && c[1] <= b[1]) return (vec3s){{0, 1, 0}};
    if (c[2] >= 0 && b[2] <= c[2]) return (vec3s){{0, 0, 1}};
    vec3s shares = {{b[1] * c[2] - b[2] * c[1], b[2] * c[0] - b[0] * c[2], b[0] * c[1] - b[1] * c[0]}};
    if (shares.z <= 0 && b[0] >= 0 && b[1] <= 0)
        shares = (vec3s){{-b[1], b[0], 0}};
    else if (shares.y <= 0 && c[0] >= 0 && c[2] <= 0)
        shares = (vec3s){{-c[2], 0, c[0]}};
    else if (shares.x <= 0 && c[1] >= b[1] && b[2] >= c[2])
        shares = (vec3s){{0, b[2] - c[2], c[1] - b[1]}};
    shares = glms_vec3_maxv(shares, glms_vec3_zero());
    float sum = shares.x + shares.y + shares.z;
    return isnormal(sum) ? glms_vec3_divs(shares, sum) : (vec3s){{1, 0, 0}};
}

static mat3s triangle_in(const VoxelGrid *grid, const uint32_t corners[3]) {
    mat3s triangle;
    for (int i = 0; i < 3; i++)
        triangle.col[i] = glms_vec3_divs(glms_vec3_sub(grid->model->vertices[corners[i]].at, grid->origin), grid->size);
    return triangle;
}

static CellBox box_around(const VoxelGrid *grid, const mat3s *triangle) {
    vec3s low = glms_vec3_minv(triangle->col[0], glms_vec3_minv(triangle->col[1], triangle->col[2]));
    vec3s high = glms_vec3_maxv(triangle->col[0], glms_vec3_maxv(triangle->col[1], triangle->col[2]));
    CellBox box = {.count = 1};
    for (int axis = 0; axis < 3; axis++) {
        box.low[axis] = int_max((int32_t)(low.raw[axis] + 1 - CORNER_REACH), 0);
        box.high[axis] = int_min((int32_t)(high.raw[axis] + CORNER_REACH), grid->sides[axis] - 1);
        box.count *= box.high[axis] - box.low[axis] + 1;
    }
    return box;
}

static void offer_triangle(const VoxelGrid *grid, VoxelCell *cell, vec3s middle, const mat3s *triangle,
                           const uint32_t *corners) {
    vec3s shares = nearest_shares(triangle, middle);
    vec3s nearest = glms_mat3_mulv(*triangle, shares);
    vec3s offset = glms_vec3_sub(nearest, middle);
    bool nearer = !cell->corners || glms_vec3_norm2(offset) < cell->distance_squared;
    bool within = !cell->on_surface && glms_vec3_max(glms_vec3_abs(offset)) <= FACE_REACH;
    if (!(nearer || within) || model_paint_at(grid->model, corners, shares).w < MODEL_MASK_CUTOFF) return;
    if (nearer) *cell = (VoxelCell){nearest, glms_vec3_norm2(offset), corners, .on_surface = cell->on_surface};
    cell->on_surface |= within;
}

static void trace_triangle(const VoxelGrid *grid, const mat3s *triangle, CellBox box, const uint32_t *corners) {
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(triangle->col[1], triangle->col[0]),
                                    glms_vec3_sub(triangle->col[2], triangle->col[0]));
    for (int32_t y = box.low[1]; y <= box.high[1]; y++)
        for (int32_t z = box.low[2]; z <= box.high[2]; z++)
            for (int32_t x = box.low[0]; x <= box.high[0]; x++) {
                vec3s middle = {{(float)x, (float)y, (float)z}};
                VoxelCell *cell = &grid->cells[x + y * grid->strides[1] + z * grid->strides[2]];
                /* No point of a triangle is nearer than its plane. */
                float off_plane = glms_vec3_dot(normal, glms_vec3_sub(middle, triangle->col[0]));
                if (off_plane * off_plane <= (cell->on_surface ? cell->distance_squared : CORNER_REACH * CORNER_REACH))
                    offer_triangle(grid, cell, middle, triangle, corners);
            }
}

/* So many wide triangles as to break the budget must cross the same cells again and again, so a sample will do. */
static void trace_surface(const VoxelGrid *grid) {
    Range range = model_figure_indices(grid->model);
    const uint32_t *first = grid->model->indices + range.first;
    int64_t wide_cells = 0;
    for (const uint32_t *corners = first; corners < first + range.count; corners += 3) {
        mat3s triangle = triangle_in(grid, corners);
        CellBox box = box_around(grid, &triangle);
        if (box.count > WIDE_CELLS)
            wide_cells += box.count;
        else
            trace_triangle(grid, &triangle, box, corners);
    }
    int64_t credit = 0;
    for (const uint32_t *corners = first; wide_cells && corners < first + range.count; corners += 3) {
        mat3s triangle = triangle_in(grid, corners);
        CellBox box = box_around(grid, &triangle);
        if (box.count <= WIDE_CELLS) continue;
        credit += WIDE_BUDGET;
        if (credit < wide_cells) continue;
        credit -= wide_cells;
        trace_triangle(grid, &triangle, box, corners);
    }
}

static int32_t coordinate_of(const VoxelGrid *grid, int32_t cell, int axis) {
    return cell / grid->strides[axis] % grid->sides[axis];
}

static void count_walls(const VoxelGrid *grid, int axis) {
    int32_t stride = grid->strides[axis];
    int32_t last = (grid->sides[axis] - 1) * stride;
    for (int32_t start = 0; start < grid->count; start++) {
        if (coordinate_of(grid, start, axis)) continue;
        VoxelCell *line = &grid->cells[start];
        bool behind = false;
        bool ahead = false;
        for (int32_t step = 0; step <= last; step += stride) {
            line[step].walls += behind;
            line[last - step].walls += ahead;
            behind |= line[step].on_surface;
            ahead |= line[last - step].on_surface;
        }
    }
}

/* One direction may lie open, so that a hole or a missing floor does not empty a model. Normals play no part. */
static bool is_solid(const VoxelCell *cell) {
    return cell->on_surface || cell->walls >= 5;
}

/* Returns how many cells are solid. */
static int32_t fill_grid(VoxelGrid *grid, Arena *scratch, vec3s low, vec3s high) {
    static const int FASTEST_FIRST[] = {0, 2, 1};
    grid->count = 1;
    for (int i = 0; i < 3; i++) {
        int axis = FASTEST_FIRST[i];
        grid->sides[axis] = (int32_t)((high.raw[axis] - low.raw[axis]) / grid->size) + 1;
        grid->origin.raw[axis] = (low.raw[axis] + high.raw[axis] - (float)(grid->sides[axis] - 1) * grid->size) / 2;
        grid->strides[axis] = grid->count;
        grid->count *= grid->sides[axis];
    }
    grid->cells = ARENA_ARRAY(scratch, VoxelCell, grid->count);
    trace_surface(grid);
    for (int axis = 0; axis < 3; axis++) count_walls(grid, axis);
    int32_t solid = 0;
    for (int32_t i = 0; i < grid->count; i++) solid += is_solid(&grid->cells[i]);
    return solid;
}

/* Tries sizes until the count is near enough. Returns that count. */
static int32_t fit_grid(VoxelGrid *grid, Arena *scratch, int32_t most) {
    enum { TRIES_FOR_MORE = 3 };
    /* How the count grows with the side: between a sheet's power of 2 and a block's of 3. */
    const float dimension = 2.6F;
    Range range = model_figure_indices(grid->model);
    vec3s low = glms_vec3_broadcast(FLT_MAX);
    vec3s high = glms_vec3_broadcast(-FLT_MAX);
    for (int32_t i = range.first; i < range.first + range.count; i++) {
        low = glms_vec3_minv(low, grid->model->vertices[grid->model->indices[i]].at);
        high = glms_vec3_maxv(high, grid->model->vertices[grid->model->indices[i]].at);
    }
    float longest = glm_max(glms_vec3_max(glms_vec3_sub(high, low)), FLT_EPSILON);
    grid->size = longest / cbrtf(2 * (float)most);
    for (int tries = 1;; tries++) {
        grid->size = glm_max(grid->size, longest / LONGEST_SIDE);
        int32_t count = fill_grid(grid, scratch, low, high);
        float share = (float)count / (float)most;
        if (share <= 1 && (share > 0.75F || tries >= TRIES_FOR_MORE)) return count;
        grid->size *= powf(share / 0.88F, 1 / dimension);
    }
}

/* Each surface cell knows its nearest triangle, so the nearest such cell leads to the nearest triangle. */
static const uint32_t *nearest_triangle(const VoxelCell *const *on_surface, int32_t count, vec3s middle) {
    const uint32_t *corners = NULL;
    float least = INFINITY;
    for (int32_t i = 0; i < count; i++) {
        float distance = glms_vec3_distance2(on_surface[i]->nearest, middle);
        if (distance < least) corners = on_surface[i]->corners;
        least = glm_min(least, distance);
    }
    assert(corners);
    return corners;
}

static Voxel voxel_at(const VoxelGrid *grid, vec3s middle, const uint32_t corners[3]) {
    mat3s triangle = triangle_in(grid, corners);
    vec3s shares = nearest_shares(&triangle, middle);
    vec4s paint = model_paint_at(grid->model, corners, shares);
    Voxel voxel = {glms_vec3_add(grid->origin, glms_vec3_scale(middle, grid->size)),
                   .team = model_team_at(grid->model, corners, shares)};
    for (int i = 0; i < 3; i++) voxel.colour[i] = (uint8_t)(glm_clamp_zo(paint.raw[i]) * UINT8_MAX + 0.5F);
    return voxel;
}

Voxels voxels_make(Arena *arena, const Model *model, int32_t most) {
    assert(most > 0);
    for (int32_t i = 0; i < model->cut_count; i++)
        if (model->cuts[i].most == most) return model->cuts[i];
    SCOPED Arena scratch = {0};
    VoxelGrid grid = {.model = model};
    int32_t count = fit_grid(&grid, &scratch, most);
    const VoxelCell **on_surface = ARENA_RAW_ARRAY(&scratch, const VoxelCell *, count);
    int32_t surface_count = 0;
    for (int32_t i = 0; i < grid.count; i++)
        if (grid.cells[i].on_surface) on_surface[surface_count++] = &grid.cells[i];

    Voxel *list = ARENA_RAW_ARRAY(arena, Voxel, count);
    for (int32_t i = 0, made = 0; i < grid.count; i++) {
        const VoxelCell *cell = &grid.cells[i];
        if (!is_solid(cell)) continue;
        vec3s middle;
        for (int axis = 0; axis < 3; axis++) middle.raw[axis] = (float)coordinate_of(&grid, i, axis);
        list[made++] = voxel_at(&grid, middle,
                                cell->on_surface ? cell->corners : nearest_triangle(on_surface, surface_count, middle));
    }
    return (Voxels){list, count, grid.size, most};
}

static bool is_covered(Voxels voxels, int32_t index) {
    vec3s at = voxels.list[index].at;
    for (const Voxel *later = voxels.list + index + 1; later < voxels.list + voxels.count; later++)
        if (fabsf(later->at.x - at.x) + fabsf(later->at.z - at.z) < voxels.size / 2) return true;
    return false;
}

static Voxels roof_of(Arena *arena, Voxels voxels) {
    Voxel *list = ARENA_RAW_ARRAY(arena, Voxel, voxels.count);
    int32_t count = 0;
    for (int32_t index = 0; index < voxels.count; index++)
        if (!is_covered(voxels, index)) list[count++] = voxels.list[index];
    return (Voxels){list, count, voxels.size, voxels.most};
}

Rubble rubble_make(Arena *arena, const Model *model, Voxels finest, int32_t *total) {
    Rubble rubble = {.grains = {finest}, .roof = roof_of(arena, finest)};
    int32_t most = finest.count;
    for (int grain = 0; grain < RUBBLE_GRAINS; grain++, most /= 3) {
        if (grain) rubble.grains[grain] = voxels_make(arena, model, int_max(most, RUBBLE_CHUNK));
        rubble.firsts[grain] = *total;
        *total += rubble.grains[grain].count;
    }
    return rubble;
}
