#include "render/terrain/terrain_mesh.h"

#include "render/noise.h"

/* A skirt is a net of points: both ends of a tile's side and its middle, by these rings from the top down. */
enum { RING_CLIFF_EDGE, RING_SHOULDER, RING_WAIST, RING_FOOT, RING_COUNT };

static const Colour DARK_ROCK = COLOUR(0x94765f);
static const Colour LIGHT_ROCK = COLOUR(0xc9ad8a);

CliffEdge cliff_edge_of(const Surface *surface, int32_t x, int32_t z, Side side) {
    static const struct {
        Tile step, ends[2];
    } SIDES[] = {
        [SIDE_EAST] = {{1, 0}, {{1, 1}, {1, 0}}},
        [SIDE_SOUTH] = {{0, 1}, {{0, 1}, {1, 1}}},
        [SIDE_WEST] = {{-1, 0}, {{0, 0}, {0, 1}}},
        [SIDE_NORTH] = {{0, -1}, {{1, 0}, {0, 0}}},
    };
    Tile step = SIDES[side].step;
    TileHeights own = surface_tile(surface, x, z);
    TileHeights across = {{{MAP_BASE, MAP_BASE}, {MAP_BASE, MAP_BASE}}};
    if (grid_contains(&surface->terrain->height, x + step.x, z + step.z))
        across = surface_tile(surface, x + step.x, z + step.z);
    CliffEdge edge;
    for (int i = 0; i < 2; i++) {
        Tile end = SIDES[side].ends[i];
        edge.top[i] = vector((float)(x + end.x), own.y[end.z][end.x], (float)(z + end.z));
        edge.foot[i] = across.y[end.z - step.z][end.x - step.x];
    }
    return edge;
}

/* Cuts an edge to the part over which its own tile is the higher. Between opposite ramps that is half of it. */
static bool cliff_edge_cut(CliffEdge *edge) {
    float drops[2] = {edge->top[0].y - edge->foot[0], edge->top[1].y - edge->foot[1]};
    if (drops[0] <= 0 && drops[1] <= 0) return false;
    for (int end = 0; end < 2; end++) {
        if (drops[end] >= 0) continue;
        edge->top[end] = glms_vec3_lerp(edge->top[0], edge->top[1], drops[0] / (drops[0] - drops[1]));
        edge->foot[end] = edge->top[end].y;
    }
    return true;
}

static void add_wall(Mesh *mesh, CliffEdge edge) {
    Colour paint = colour_mix(DARK_ROCK, LIGHT_ROCK, 0.3F);
    MeshVertex corners[4];
    int count = 0;
    corners[count++] = (MeshVertex){.at = edge.top[0], .paint = paint};
    for (int end = 0; end < 2; end++)
        if (edge.foot[end] < edge.top[end].y)
            corners[count++] =
                (MeshVertex){.at = vector(edge.top[end].x, edge.foot[end], edge.top[end].z), .paint = paint};
    corners[count++] = (MeshVertex){.at = edge.top[1], .paint = paint};
    mesh_add_polygon(mesh, corners, count);
}

/* A random value that every wall ending at a place shares, so that their skirts meet. */
static float random_at(vec3s place, uint32_t salt, float least, float most) {
    return glm_lerp(least, most, noise_white((int32_t)(2 * place.x), (int32_t)(2 * place.z), salt));
}

/* Away from the tiles at a corner that stand above `height`. It is long in a nook and short on a point, which rounds
 * the tiles' steps off. */
static vec3s outward_at(const Surface *surface, vec3s corner, float height) {
    static const float LENGTHS[] = {0, 0.4F, 0.4F, 1, 0};
    vec3s away = glms_vec3_zero();
    int above = 0;
    for (int south = 0; south < 2; south++)
        for (int east = 0; east < 2; east++) {
            Tile tile = {(int32_t)corner.x - 1 + east, (int32_t)corner.z - 1 + south};
            if (!grid_contains(&surface->terrain->height, tile.x, tile.z) ||
                surface_tile(surface, tile.x, tile.z).y[!south][!east] <= height)
                continue;
            away = glms_vec3_add(away, vector(east ? -1 : 1, 0, south ? -1 : 1));
            above++;
        }
    return glms_vec3_scale(away, LENGTHS[above]);
}

/* A skirt starts behind the edge and rises to a lip, so that a cliff shows even where it faces away from the eye. */
static void hang_column(vec3s top, float foot, vec3s outward, vec3s column[RING_COUNT]) {
    float drop = top.y - foot;
    /* A skirt dwindles to nothing up the side of a ramp. */
    float size = glm_min(drop / LEVEL_HEIGHT, 1);
    float reach = SKIRT_REACH * size;
    float inset = reach * random_at(top, 0, 0.4F, 0.8F) / glm_max(2 * glms_vec3_norm2(outward), 0.3F);
    column[RING_CLIFF_EDGE] = vector_raised(vector_step(top, outward, -glm_min(inset, 2 * reach)), -0.02F);
    /* No unit walks in the sea, so there the rock may jut far out, in bays and headlands. */
    if (foot <= MAP_BASE) reach *= 1.5F + 4.5F * noise_smooth(top.x / 2.5F, top.z / 2.5F, 0);
    column[RING_SHOULDER] = vector_step(top, outward, glm_min(reach, 1) * random_at(top, 1, 0.3F, 0.8F));
    column[RING_SHOULDER].y += size * random_at(top, 2, 0.04F, 0.2F);
    column[RING_WAIST] = vector_step(top, outward, reach * random_at(top, 3, 0.45F, 1));
    column[RING_WAIST].y -= drop * random_at(top, 4, 0.3F, 0.65F);
    column[RING_FOOT] = vector_step(top, outward, reach * random_at(top, 5, 0.8F, 1));
    column[RING_FOOT].y -= 1.1F * drop;
}

static void add_facet(Mesh *mesh, vec3s a, vec3s b, vec3s c, Colour paint) {
    if (glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a))) < 0.001F) return;
    mesh_add_polygon(mesh, (MeshVertex[]){{a, .paint = paint}, {b, .paint = paint}, {c, .paint = paint}}, 3);
}

static void add_skirt(Mesh *mesh, const Surface *surface, CliffEdge edge) {
    static const float PALENESS[RING_COUNT - 1] = {0.45F, 0.4F, 0.1F};
    vec3s columns[3][RING_COUNT];
    vec3s outwards[2];
    for (int end = 0; end < 2; end++) {
        outwards[end] = outward_at(surface, edge.top[end], (edge.top[end].y + edge.foot[end]) / 2);
        hang_column(edge.top[end], edge.foot[end], outwards[end], columns[2 * end]);
    }
    vec3s front = glms_vec3_normalize(vector(edge.top[0].z - edge.top[1].z, 0, edge.top[1].x - edge.top[0].x));
    vec3s middle = glms_vec3_center(edge.top[0], edge.top[1]);
    hang_column(middle, (edge.foot[0] + edge.foot[1]) / 2,
                glms_vec3_lerp(glms_vec3_center(outwards[0], outwards[1]), front, random_at(middle, 6, 0, 1)),
                columns[1]);

    for (int half = 0; half < 2; half++)
        for (int ring = 0; ring < RING_COUNT - 1; ring++) {
            const vec3s *left = &columns[half][ring];
            const vec3s *right = &columns[half + 1][ring];
            float random_share = random_at(middle, (uint32_t)(7 + 2 * ring + half), 0, 0.35F);
            Colour paint = colour_mix(DARK_ROCK, LIGHT_ROCK, PALENESS[ring] + random_share);
            int fold = (half + ring) % 2;
            add_facet(mesh, left[0], left[1], right[fold], paint);
            add_facet(mesh, left[!fold], right[1], right[0], paint);
        }
}

void cliffs_add(Mesh *mesh, const Surface *surface, TileBox box, bool skirts) {
    const Terrain *terrain = surface->terrain;
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
                if (terrain_edge_is_level(terrain, x, z, side)) continue;
                /* A waterfall hangs there instead. */
                if (skirts && *grid_at(&terrain->material, x, z) == MATERIAL_WATER) continue;
                CliffEdge edge = cliff_edge_of(surface, x, z, side);
                if (!cliff_edge_cut(&edge)) continue;
                if (skirts)
                    add_skirt(mesh, surface, edge);
                else
                    add_wall(mesh, edge);
            }
}
