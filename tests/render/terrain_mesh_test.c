#include "render/stage.h"
#include "render/terrain/terrain_mesh.h"

enum { MAP_COUNT = 40, LONGEST_SIDE = 80 };

typedef struct Triangle {
    vec3s a, b, c;
} Triangle;

static Triangle triangle_at(const Mesh *mesh, int32_t index) {
    const uint32_t *indices = &mesh->indices[index];
    return (Triangle){mesh->vertices[indices[0]].at, mesh->vertices[indices[1]].at, mesh->vertices[indices[2]].at};
}

static vec3s centre_of(Triangle triangle) {
    return glms_vec3_divs(glms_vec3_add(glms_vec3_add(triangle.a, triangle.b), triangle.c), 3);
}

/* Toward its front, and as long as its area. */
static vec3s area_of(Triangle triangle) {
    return glms_vec3_divs(glms_vec3_cross(glms_vec3_sub(triangle.b, triangle.a), glms_vec3_sub(triangle.c, triangle.a)),
                          2);
}

/* Marks each tile with a bit for the east and the south side if any wall stands there. */
static Grid find_walls(Arena *arena, const Surface *surface, const TerrainMesh *built) {
    const Mesh *mesh = &built->mesh;
    Range cliffs = terrain_mesh_layer(built, LAYER_CLIFFS);
    Grid walls = grid_make(arena, surface->terrain->width, surface->terrain->depth);
    for (int32_t index = cliffs.first; index < cliffs.first + cliffs.count; index += 3) {
        Triangle triangle = triangle_at(mesh, index);
        vec3s area = area_of(triangle);
        assert_true(glms_vec3_norm(area) > 1e-4F);
        assert_true(area.y == 0);
        vec3s centre = centre_of(triangle);
        Side side = area.x != 0 ? SIDE_EAST : SIDE_SOUTH;
        int32_t x = (int32_t)floorf(centre.x - (side == SIDE_EAST ? 0.5F : 0));
        int32_t z = (int32_t)floorf(centre.z - (side == SIDE_SOUTH ? 0.5F : 0));
        if (!grid_contains(&walls, x, z)) continue;
        *grid_at(&walls, x, z) |= (uint8_t)(1 << side);

        /* It faces the lower ground, or it would be culled. */
        vec3s front = vector_step(centre, glms_vec3_normalize(area), 0.001F);
        if (!grid_contains(&walls, (int32_t)front.x, (int32_t)front.z)) continue;
        vec3s back = vector_step(centre, glms_vec3_normalize(area), -0.001F);
        assert_true(surface_height(surface, front.x, front.z) < centre.y);
        assert_true(surface_height(surface, back.x, back.z) > centre.y);
    }
    return walls;
}

static void a_cliff_is_drawn_exactly_where_an_edge_is_refused(void **state) {
    Arena *arena = &((Stage *)*state)->arena;
    int32_t seen[2] = {0};
    for (uint64_t seed = 0; seed < MAP_COUNT; seed++) {
        Terrain terrain = terrain_random(arena, seed, LONGEST_SIDE);
        Surface surface = surface_make(arena, &terrain);
        TerrainMesh built = terrain_mesh_build(arena, arena, &surface, surface_tiles(&surface));
        Grid walls = find_walls(arena, &surface, &built);
        for (int32_t tile = 0; tile < terrain.width * terrain.depth; tile++)
            for (Side side = SIDE_EAST; side <= SIDE_SOUTH; side++) {
                int32_t x = tile % terrain.width;
                int32_t z = tile / terrain.width;
                if (side == SIDE_EAST ? x == terrain.width - 1 : z == terrain.depth - 1) continue;
                bool drawn = *grid_at(&walls, x, z) >> side & 1;
                if (drawn == terrain_edge_is_level(&terrain, x, z, side))
                    fail_msg("seed %d: tile %d, %d, side %d", (int)seed, x, z, side);
                seen[drawn]++;
            }
    }
    assert_true(seen[false] > 1000 && seen[true] > 1000);
}

static void the_ground_covers_the_map_at_the_height_that_feet_are_given(void **state) {
    Arena *arena = &((Stage *)*state)->arena;
    for (uint64_t seed = 0; seed < MAP_COUNT; seed++) {
        Terrain terrain = terrain_random(arena, seed, LONGEST_SIDE);
        Surface surface = surface_make(arena, &terrain);
        TerrainMesh built = terrain_mesh_build(arena, arena, &surface, surface_tiles(&surface));
        Range ground = terrain_mesh_layer(&built, LAYER_GROUND);
        ground.count += terrain_mesh_layer(&built, LAYER_STAIRS).count;
        float covered = 0;
        for (int32_t index = ground.first; index < ground.first + ground.count; index += 3) {
            Triangle triangle = triangle_at(&built.mesh, index);
            vec3s centre = centre_of(triangle);
            assert_true(area_of(triangle).y > 0);
            assert_float_equal(surface_height(&surface, centre.x, centre.z), centre.y, 0.001F);
            covered += area_of(triangle).y;
        }
        /* Merged rectangles overlap a little. */
        float tiles = (float)(terrain.width * terrain.depth);
        assert_true(covered >= 0.9999F * tiles && covered < 1.015F * tiles);
    }
}

static void a_large_odd_flat_map_takes_two_triangles_for_each_chunk(void **state) {
    Arena *arena = &((Stage *)*state)->arena;
    Terrain terrain = terrain_make(arena, 1021, 515);
    Surface surface = surface_make(arena, &terrain);
    TerrainMesh built = terrain_mesh_build(arena, arena, &surface, surface_tiles(&surface));
    assert_int_equal(built.chunk_count, 64 * 33);
    assert_int_equal(terrain_mesh_layer(&built, LAYER_GROUND).count, 6 * built.chunk_count);
    assert_int_equal(built.chunks[built.chunk_count - 1].tiles.x1, 1021);
    assert_int_equal(built.chunks[built.chunk_count - 1].tiles.z1, 515);
}

static void indices_reach_past_sixteen_bits(void **state) {
    Arena *arena = &((Stage *)*state)->arena;
    Terrain terrain = terrain_make(arena, 201, 99);
    for (int32_t tile = 0; tile < 201 * 99; tile++) terrain.ramp.bytes[tile] = RAMP_EAST;
    Surface surface = surface_make(arena, &terrain);
    TerrainMesh built = terrain_mesh_build(arena, arena, &surface, surface_tiles(&surface));
    Range ground = terrain_mesh_layer(&built, LAYER_STAIRS);
    assert_true(built.mesh.indices[ground.count - 1] > UINT16_MAX);
    vec3s last = centre_of(triangle_at(&built.mesh, ground.count - 3));
    assert_true(last.x > 200 && last.z > 98);
}

static void a_lake_bed_slopes_to_wading_depth_and_drops_where_it_is_blocked(void **state) {
    Stage *stage = *state;
    for (int32_t z = 10; z < 30; z++)
        for (int32_t x = 10; x < 30; x++) *grid_at(&stage->terrain.material, x, z) = MATERIAL_WATER;
    grid_fill(&stage->terrain.blocked, (TileBox){18, 18, 22, 22}, true);
    Surface surface = surface_make(&stage->arena, &stage->terrain);
    assert_float_equal(surface_height(&surface, 18, 20), -0.3F, 0.001F);
    assert_float_equal(surface_height(&surface, 10, 20), 0, 0.001F);
    for (int x = 10; x < 13; x++)
        assert_true(surface_height(&surface, (float)x + 1, 20) < surface_height(&surface, (float)x, 20));
    assert_float_equal(surface_height(&surface, 20, 20), -0.9F, 0.001F);
    assert_float_equal(surface_height(&surface, 50, 20), 4 * 0.75F, 0.001F);
}

static void stairs_pave_open_ramps_and_the_landings_between_them(void **state) {
    Stage *stage = *state;
    grid_fill(&stage->terrain.ramp, (TileBox){10, 10, 11, 15}, RAMP_EAST);
    grid_fill(&stage->terrain.ramp, (TileBox){13, 10, 14, 15}, RAMP_EAST);
    grid_fill(&stage->terrain.height, (TileBox){11, 10, 14, 15}, 1);
    /* Neither these, nor the ground between them and the others. */
    grid_fill(&stage->terrain.ramp, (TileBox){7, 10, 8, 15}, RAMP_EAST);
    grid_fill(&stage->terrain.blocked, (TileBox){7, 10, 8, 15}, true);
    Surface surface = surface_make(&stage->arena, &stage->terrain);
    TerrainMesh built = terrain_mesh_build(&stage->arena, &stage->arena, &surface, surface_tiles(&surface));
    Range stairs = terrain_mesh_layer(&built, LAYER_STAIRS);
    assert_int_equal(stairs.count, 6 * 4 * 5);
    for (int32_t index = stairs.first; index < stairs.first + stairs.count; index += 3)
        assert_in_range((int)centre_of(triangle_at(&built.mesh, index)).x, 10, 13);
}

static void a_skirt_faces_out_and_keeps_near_its_wall(void **state) {
    Stage *stage = *state;
    TerrainMesh built =
        terrain_mesh_build(&stage->arena, &stage->arena, &stage->surface, surface_tiles(&stage->surface));
    Range skirts = terrain_mesh_layer(&built, LAYER_SKIRTS);
    float westward = 0;
    for (int32_t index = skirts.first; index < skirts.first + skirts.count; index += 3) {
        Triangle triangle = triangle_at(&built.mesh, index);
        vec3s centre = centre_of(triangle);
        if (centre.z < 2 || centre.z > STAGE_DEPTH - 2 || centre.x < 2 || centre.x > STAGE_WIDTH - 2) continue;
        assert_float_equal(triangle.b.x, 48, triangle.b.x < 48 ? SKIRT_REACH + 0.001F : 2 * SKIRT_REACH);
        westward -= area_of(triangle).x;
    }
    /* From the plateau's top to a little under the ground. */
    assert_float_equal(westward / (STAGE_DEPTH - 4), 1.1F * 4 * LEVEL_HEIGHT, 0.1F);
}

static void a_ray_stops_on_the_surface_that_feet_stand_on(void **state) {
    Arena *arena = &((Stage *)*state)->arena;
    Terrain terrain = terrain_random(arena, 3, LONGEST_SIDE);
    Surface surface = surface_make(arena, &terrain);
    TerrainMesh built = terrain_mesh_build(arena, arena, &surface, surface_tiles(&surface));
    for (int32_t index = 0; index < terrain_mesh_layer(&built, LAYER_CLIFFS).first; index += 3) {
        vec3s centre = centre_of(triangle_at(&built.mesh, index));
        assert_float_equal(surface_cast(&surface, vector_raised(centre, 20), vector(0, -1, 0)).y, centre.y, 0.002F);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_cliff_is_drawn_exactly_where_an_edge_is_refused),
        STAGE_TEST(the_ground_covers_the_map_at_the_height_that_feet_are_given),
        STAGE_TEST(a_large_odd_flat_map_takes_two_triangles_for_each_chunk),
        STAGE_TEST(indices_reach_past_sixteen_bits),
        STAGE_TEST(a_lake_bed_slopes_to_wading_depth_and_drops_where_it_is_blocked),
        STAGE_TEST(stairs_pave_open_ramps_and_the_landings_between_them),
        STAGE_TEST(a_skirt_faces_out_and_keeps_near_its_wall),
        STAGE_TEST(a_ray_stops_on_the_surface_that_feet_stand_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
