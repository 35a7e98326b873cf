#include "render/scenery.h"

#include "render/noise.h"

/* A tile's own stream of numbers. */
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

/* In drifts, and clear of the grass's edge, where it is painted into something else. */
static void place_slight(Props *props, const Surface *surface, Dice *dice) {
    static const Colour BLADES[] = {COLOUR_ALPHA(0x86b048, 0), COLOUR_ALPHA(0x9cbc50, 0), COLOUR_ALPHA(0xb0c45c, 0)};
    static const Colour PETALS[] = {COLOUR_ALPHA(0xfff6e0, 0), COLOUR_ALPHA(0xffe070, 0), COLOUR_ALPHA(0xf4e6f0, 0)};
    const Terrain *terrain = surface->terrain;
    Tile tile = dice->tile;
    bool flowers = props->kind == PROP_FLOWERS;
    float luck = roll(dice, 0, flowers ? 0.9F : 0.8F);
    if (luck > 0.25F ||
        luck > noise_smooth((float)tile.x / 5, (float)tile.z / 5, props->kind) - (flowers ? 0.75F : 0.55F))
        return;
    TileBox around = grid_clip(&terrain->material, (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1}, 1);
    for (int32_t z = around.z0; z < around.z1; z++)
        for (int32_t x = around.x0; x < around.x1; x++)
            if (*grid_at(&terrain->material, x, z) != MATERIAL_GRASS || *grid_at(&terrain->ramp, x, z)) return;
    ModelInstance slight = {.at = spot_on_tile(surface, dice, 0.3F), .radius = roll(dice, 0.13F, 0.21F)};
    slight.upright = slight.radius;
    slight.colour = (flowers ? PETALS : BLADES)[(int)roll(dice, 0, 2.99F)];
    if (terrain_is_open(terrain, tile.x, tile.z)) add_prop(props, dice, slight);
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

/* Half sunk in the wall, where they break up its straight lines and stay clear of feet. */
static void place_crags(Props *props, const Surface *surface, Dice *dice) {
    static const Colour DARK = COLOUR_ALPHA(0x9c8068, 0);
    static const Colour LIGHT = COLOUR_ALPHA(0xc4a884, 0);
    for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
        Brink brink = brink_of(surface, dice->tile.x, dice->tile.z, side);
        if (brink.foot[0] <= MAP_BASE || brink.top[0].y + brink.top[1].y <= brink.foot[0] + brink.foot[1]) continue;
        for (int half = 0; half < 2; half++) {
            float along = ((float)half + roll(dice, 0.15F, 0.85F)) / 2;
            vec3s top = glms_vec3_lerp(brink.top[0], brink.top[1], along);
            float drop = top.y - glm_lerp(brink.foot[0], brink.foot[1], along);
            if (drop < 0.3F || roll(dice, 0, 1) > 0.12F) continue;
            ModelInstance crag = {.at = vector_raised(top, -drop - 0.1F), .radius = roll(dice, 0.28F, 0.46F)};
            crag.upright = glm_min(drop, 1.5F) * roll(dice, 0.8F, 1.05F) + 0.26F;
            crag.colour = colour_mix(DARK, LIGHT, roll(dice, 0, 1));
            add_prop(props, dice, crag);
        }
    }
}

typedef void Placer(Props *props, const Surface *surface, Dice *dice);

static void place_all(Props *props, Placer *place, const Surface *surface, const Scenery *scenery) {
    props->count = 0;
    for (int32_t i = 0; i < scenery->chunk_count; i++) {
        TileBox box = scenery->chunks[i];
        int32_t first = props->count;
        for (int32_t z = box.z0; z < box.z1; z++)
            for (int32_t x = box.x0; x < box.x1; x++) place(props, surface, &(Dice){{x, z}, props->kind << 8});
        props->by_chunk[i] = (Range){first, props->count - first};
    }
}

Scenery scenery_place(Arena *arena, const Surface *surface) {
    enum { SIDE = 16 };
    static Placer *const PLACERS[PROP_COUNT] = {
        [PROP_BOULDER] = place_boulder, [PROP_CRAG] = place_crags,  [PROP_TREE] = place_tree,
        [PROP_BROADLEAF] = place_tree,  [PROP_TUFT] = place_slight, [PROP_FLOWERS] = place_slight};
    const Terrain *terrain = surface->terrain;
    Scenery scenery = {.chunks =
                           ARENA_ARRAY(arena, TileBox, (terrain->width / SIDE + 1) * (terrain->depth / SIDE + 1))};
    for (int32_t z = 0; z < terrain->depth; z += SIDE)
        for (int32_t x = 0; x < terrain->width; x += SIDE)
            scenery.chunks[scenery.chunk_count++] =
                (TileBox){x, z, int_min(x + SIDE, terrain->width), int_min(z + SIDE, terrain->depth)};
    for (int i = 0; i < PROP_COUNT; i++) {
        Props *props = &scenery.props[i];
        *props = (Props){.kind = (Prop)i, .by_chunk = ARENA_ARRAY(arena, Range, scenery.chunk_count)};
        place_all(props, PLACERS[props->kind], surface, &scenery);
        props->instances = ARENA_RAW_ARRAY(arena, ModelInstance, props->count);
        place_all(props, PLACERS[props->kind], surface, &scenery);
    }
    return scenery;
}
