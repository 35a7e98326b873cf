#include "render/terrain/scenery.h"

#include "base/scenery_shape.h"
#include "render/noise.h"

/* A random number generator that a tile seeds. */
typedef struct Dice {
    Tile tile;
    uint32_t throws;
} Dice;

static float roll(Dice *dice, float low, float high) {
    return glm_lerp(low, high, noise_white(dice->tile.x, dice->tile.z, ++dice->throws));
}

/* Only counts, until the instances have their memory. */
static void add_prop(Props *props, Dice *dice, ModelInstance instance) {
    instance.heading = roll(dice, 0, 2 * GLM_PIf);
    if (props->instances) props->instances[props->count] = instance;
    props->count++;
}

static vec3s spot_on_tile(const Surface *surface, Dice *dice, float spread) {
    float x = (float)dice->tile.x + 0.5F + roll(dice, -spread, spread);
    float z = (float)dice->tile.z + 0.5F + roll(dice, -spread, spread);
    return vector(x, surface_height(surface, x, z), z);
}

static bool borders_open_ground(const Terrain *terrain, Tile tile) {
    return terrain_is_open(terrain, tile.x + 1, tile.z) || terrain_is_open(terrain, tile.x - 1, tile.z) ||
           terrain_is_open(terrain, tile.x, tile.z + 1) || terrain_is_open(terrain, tile.x, tile.z - 1);
}

static void place_tree(Props *props, const Surface *surface, Dice *dice) {
    static const Colour SHADES[][2] = {{COLOUR_ALPHA(0x3f7d4e, 0), COLOUR_ALPHA(0x6fa04a, 0)},
                                       {COLOUR_ALPHA(0x6ba83e, 0), COLOUR_ALPHA(0xa8bc44, 0)},
                                       {COLOUR_ALPHA(0xe0a838, 0), COLOUR_ALPHA(0xd97a34, 0)}};
    Tile tile = dice->tile;
    if (surface_cover(surface->terrain, tile.x, tile.z) != COVER_TREES) return;
    /* The two kinds grow in groves, which mingle where they meet. */
    bool broadleaf =
        noise_smooth((float)tile.x / 13, (float)tile.z / 13, 7) + 0.3F * noise_white(tile.x, tile.z, 7) > 0.72F;
    if (broadleaf != (props->kind == PROP_BROADLEAF)) return;
    const Colour *shades = SHADES[broadleaf + (broadleaf && roll(dice, 0, 1) < 0.1F)];
    /* A wood's edge must have no gap that looks like a way in, but inside it fewer and bigger trees will do. */
    bool edge = borders_open_ground(surface->terrain, dice->tile);
    if (!edge && roll(dice, 0, 1) < 0.4F) return;
    ModelInstance tree = {.at = spot_on_tile(surface, dice, edge ? 0.16F : 0.35F)};
    tree.radius = roll(dice, 0.5F, 0.7F) + (edge ? 0 : 0.2F);
    tree.upright = tree.radius * roll(dice, 0.95F, 1.25F);
    tree.colour = colour_mix(shades[0], shades[1], roll(dice, 0, 1));
    add_prop(props, dice, tree);
}

/* Undergrowth stands in drifts, clear of the grass's edge, where the grass is painted into something else. */
static void place_undergrowth(Props *props, const Surface *surface, Dice *dice) {
    static const Colour BLADES[] = {COLOUR_ALPHA(0x86b048, 0), COLOUR_ALPHA(0x9cbc50, 0), COLOUR_ALPHA(0xb0c45c, 0)};
    static const Colour PETALS[] = {COLOUR_ALPHA(0xfff6e0, 0), COLOUR_ALPHA(0xffe070, 0), COLOUR_ALPHA(0xf4e6f0, 0)};
    const Terrain *terrain = surface->terrain;
    Tile tile = dice->tile;
    bool flowers = props->kind == PROP_FLOWERS;
    float random_share = roll(dice, 0, flowers ? 0.9F : 0.8F);
    if (random_share > 0.25F ||
        random_share > noise_smooth((float)tile.x / 5, (float)tile.z / 5, props->kind) - (flowers ? 0.75F : 0.55F))
        return;
    TileBox around = grid_clip(&terrain->material, (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1}, 1);
    for (int32_t z = around.z0; z < around.z1; z++)
        for (int32_t x = around.x0; x < around.x1; x++)
            if (*grid_at(&terrain->material, x, z) != MATERIAL_GRASS || *grid_at(&terrain->ramp, x, z)) return;
    ModelInstance plant = {.at = spot_on_tile(surface, dice, 0.3F), .radius = roll(dice, 0.13F, 0.21F)};
    plant.upright = plant.radius;
    plant.colour = (flowers ? PETALS : BLADES)[(int)roll(dice, 0, 2.99F)];
    if (terrain_is_open(terrain, tile.x, tile.z)) add_prop(props, dice, plant);
}

static void place_boulder(Props *props, const Surface *surface, Dice *dice) {
    static const Colour DARK = COLOUR_ALPHA(0x857d78, 0);
    static const Colour LIGHT = COLOUR_ALPHA(0xb0a698, 0);
    if (surface_cover(surface->terrain, dice->tile.x, dice->tile.z) != COVER_ROCK) return;
    bool edge = borders_open_ground(surface->terrain, dice->tile);
    bool plain = tile_is_flat(surface_tile(surface, dice->tile.x, dice->tile.z));
    if (!edge && roll(dice, 0, 1) > (plain ? 0.06F : 0.3F)) return;
    ModelInstance boulder = {.at = spot_on_tile(surface, dice, 0.12F)};
    boulder.radius = edge ? roll(dice, 0.45F, 0.68F) : roll(dice, 0.6F, 1.25F);
    boulder.upright = boulder.radius * roll(dice, 0.7F, 1.3F);
    boulder.colour = colour_mix(DARK, LIGHT, roll(dice, 0, 1));
    boulder.slope_x = snorm8(roll(dice, -0.25F, 0.25F));
    add_prop(props, dice, boulder);
}

/* Crags are half sunk in a cliff, where they break up its straight lines and stay clear of feet. */
static void place_crags(Props *props, const Surface *surface, Dice *dice) {
    static const Colour DARK = COLOUR_ALPHA(0x9c8068, 0);
    static const Colour LIGHT = COLOUR_ALPHA(0xc4a884, 0);
    for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
        CliffEdge edge = cliff_edge_of(surface, dice->tile.x, dice->tile.z, side);
        if (edge.foot[0] <= MAP_BASE || edge.top[0].y + edge.top[1].y <= edge.foot[0] + edge.foot[1]) continue;
        for (int half = 0; half < 2; half++) {
            float along = ((float)half + roll(dice, 0.15F, 0.85F)) / 2;
            vec3s top = glms_vec3_lerp(edge.top[0], edge.top[1], along);
            float drop = top.y - glm_lerp(edge.foot[0], edge.foot[1], along);
            if (drop < 0.3F || roll(dice, 0, 1) > 0.12F) continue;
            ModelInstance crag = {.at = vector_raised(top, -drop - 0.1F), .radius = roll(dice, 0.28F, 0.46F)};
            crag.upright = glm_min(drop, 1.5F) * roll(dice, 0.8F, 1.05F) + 0.26F;
            crag.colour = colour_mix(DARK, LIGHT, roll(dice, 0, 1));
            add_prop(props, dice, crag);
        }
    }
}

typedef struct ShapeLook {
    Prop prop;
    float radius, upright, sunk;
    Colour dark, light;
} ShapeLook;

#define SHADES(dark, light) COLOUR_ALPHA(dark, 0), COLOUR_ALPHA(light, 0)

static const ShapeLook SCENERY_SHAPES[SCENERY_SHAPE_COUNT] = {
    [SCENERY_PINE] = {PROP_TREE, 0.65F, 0.72F, 0, SHADES(0x3f7d4e, 0x6fa04a)},
    [SCENERY_OAK] = {PROP_BROADLEAF, 0.8F, 0.85F, 0, SHADES(0x6ba83e, 0xa8bc44)},
    [SCENERY_MAPLE] = {PROP_BROADLEAF, 0.72F, 0.85F, 0, SHADES(0xe0a838, 0xd05a30)},
    [SCENERY_BUSH] = {PROP_BROADLEAF, 0.45F, 0.38F, 0.3F, SHADES(0x4c8a40, 0x7aa844)},
    [SCENERY_BOULDER] = {PROP_BOULDER, 0.5F, 0.5F, 0, SHADES(0x857d78, 0xb0a698)},
    [SCENERY_PILLAR] = {PROP_CRAG, 0.4F, 2, 0.1F, SHADES(0xa09888, 0xc8bca4)},
    [SCENERY_REEDS] = {PROP_TUFT, 0.45F, 0.6F, 0, SHADES(0x7a9c44, 0xc0b860)},
    [SCENERY_FLOWERS] = {PROP_FLOWERS, 0.8F, 0.8F, 0, SHADES(0xf070b0, 0xffe070)},
};

static void place_piece(Props *props, const Surface *surface, const SceneryPiece *piece) {
    const ShapeLook *shape =
        &SCENERY_SHAPES[int_max(keywords_find(KEYWORDS(SCENERY_SHAPE_NAMES), span_of(piece->kind)), 0)];
    if (shape->prop != props->kind) return;
    Dice dice = {.tile = {piece->at.x, piece->at.z}};
    float size = fixed_to_float(piece->size);
    vec3s foot = surface_at(surface, piece->at);
    foot.y = surface_height(surface, foot.x, foot.z);
    ModelInstance instance = {.at = vector_raised(foot, -shape->sunk * size),
                              .radius = shape->radius * size,
                              .upright = shape->upright * size};
    instance.colour = colour_mix(shape->dark, shape->light, roll(&dice, 0, 1));
    add_prop(props, &dice, instance);
}

enum { SIDE = 16 };

typedef void Placer(Props *props, const Surface *surface, Dice *dice);

typedef struct PropPlacement {
    const Surface *surface;
    const Scenery *old; /* may be NULL */
    const DirtyTiles *dirty;
    const SceneryPiece *level_scenery;
    int32_t *first_pieces, *next_pieces; /* lists by chunk, of indices that count from 1 */
} PropPlacement;

static void place_chunk(Props *props, const PropPlacement *placing, TileBox box, int32_t chunk) {
    static Placer *const PLACERS[PROP_COUNT] = {
        [PROP_BOULDER] = place_boulder, [PROP_CRAG] = place_crags,       [PROP_TREE] = place_tree,
        [PROP_BROADLEAF] = place_tree,  [PROP_TUFT] = place_undergrowth, [PROP_FLOWERS] = place_undergrowth};
    if (placing->old && !dirty_tiles_touches(placing->dirty, box, SURFACE_REACH)) {
        const Props *old = &placing->old->props[props->kind];
        Range run = old->by_chunk[chunk];
        if (props->instances)
            memcpy(props->instances + props->count, old->instances + run.first,
                   (size_t)run.count * sizeof(ModelInstance));
        props->count += run.count;
        return;
    }
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            PLACERS[props->kind](props, placing->surface, &(Dice){{x, z}, props->kind << 8});
    for (int32_t i = placing->first_pieces[chunk]; i; i = placing->next_pieces[i - 1])
        place_piece(props, placing->surface, &placing->level_scenery[i - 1]);
}

static void place_all(Props *props, const PropPlacement *placing, const Scenery *scenery) {
    props->count = 0;
    for (int32_t i = 0; i < scenery->chunk_count; i++) {
        int32_t first = props->count;
        place_chunk(props, placing, scenery->chunks[i], i);
        props->by_chunk[i] = (Range){first, props->count - first};
    }
}

static void list_scenery(PropPlacement *placing, Arena *scratch, LevelScenery level_scenery, int32_t chunk_count) {
    int32_t across = (placing->surface->terrain->width + SIDE - 1) / SIDE;
    placing->level_scenery = level_scenery.items;
    placing->first_pieces = ARENA_ARRAY(scratch, int32_t, chunk_count);
    placing->next_pieces = ARENA_ARRAY(scratch, int32_t, level_scenery.count);
    for (int32_t i = 0; i < level_scenery.count; i++) {
        Tile tile = tile_at(level_scenery.items[i].at);
        int32_t *first = &placing->first_pieces[tile.z / SIDE * across + tile.x / SIDE];
        placing->next_pieces[i] = *first;
        *first = i + 1;
    }
}

Scenery scenery_place(Arena *arena, const Surface *surface, const LevelScenery *level_scenery, const Scenery *old,
                      const DirtyTiles *dirty) {
    const Terrain *terrain = surface->terrain;
    Scenery scenery = {.chunks =
                           ARENA_ARRAY(arena, TileBox, (terrain->width / SIDE + 1) * (terrain->depth / SIDE + 1))};
    for (int32_t z = 0; z < terrain->depth; z += SIDE)
        for (int32_t x = 0; x < terrain->width; x += SIDE)
            scenery.chunks[scenery.chunk_count++] =
                (TileBox){x, z, int_min(x + SIDE, terrain->width), int_min(z + SIDE, terrain->depth)};
    SCOPED Arena scratch = {0};
    PropPlacement placing = {surface, old, .dirty = dirty};
    list_scenery(&placing, &scratch, level_scenery ? *level_scenery : (LevelScenery){0}, scenery.chunk_count);
    for (int i = 0; i < PROP_COUNT; i++) {
        Props *props = &scenery.props[i];
        *props = (Props){.kind = (Prop)i, .by_chunk = ARENA_ARRAY(arena, Range, scenery.chunk_count)};
        place_all(props, &placing, &scenery);
        props->instances = ARENA_RAW_ARRAY(arena, ModelInstance, props->count);
        place_all(props, &placing, &scenery);
    }
    return scenery;
}
