#include "render/terrain/scenery.h"

#include "render/noise.h"

/* A random number generator that a tile seeds. */
typedef struct Dice {
    Tile tile;
    uint32_t throws;
} Dice;

/* `salt` is a Prop, or a number beyond them. */
static Dice dice_for(Tile tile, uint32_t salt) {
    return (Dice){tile, salt << 8};
}

static float roll(Dice *dice, float low, float high) {
    return glm_lerp(low, high, noise_white(dice->tile.x, dice->tile.z, ++dice->throws));
}

typedef struct Placing {
    Scenery *scenery;
    const Surface *surface;
    const TerrainVisuals *visuals;
    const Scenery *old; /* may be NULL */
    const DirtyTiles *dirty;
    const SceneryPiece *pieces;
    int32_t *first_pieces, *next_pieces; /* lists by chunk, of indices that count from 1 */
} Placing;

/* Only counts, until the instances have their memory. */
static void add_prop(const Placing *placing, int32_t prop, Dice *dice, ModelInstance instance) {
    Props *props = &placing->scenery->props[prop];
    instance.heading = roll(dice, 0, 2 * GLM_PIf);
    if (props->instances) props->instances[props->count] = instance;
    props->count++;
    float reach = glm_max(instance.radius, props->look.height * instance.upright);
    placing->scenery->reach = int_max(placing->scenery->reach, (int32_t)ceilf(reach));
}

static void add_scenery(const Placing *placing, const SceneryLook *look, Dice *dice, vec3s foot, float size) {
    enum { DARKEST = 36 };
    ModelInstance instance = {.at = vector_raised(foot, -look->sunk * size),
                              .radius = look->radius * size,
                              .upright = look->upright * size,
                              .colour = scenery_look_colour(look, roll(dice, 0, 1))};
    /* A model has colours of its own, which a little black varies. */
    if (look->prop >= PROP_COUNT) instance.tint.a = (uint8_t)roll(dice, 0, DARKEST);
    add_prop(placing, look->prop, dice, instance);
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

/* An edge must have no gap that looks like a way in, but inside fewer and bigger obstacles will do. `density` is the
 * share of the inner tiles that bear one of a usual width. */
static void place_obstacle(const Placing *placing, const SceneryLook *look, Dice *dice, float density) {
    const float usual_radius = 0.8F;
    bool edge = borders_open_ground(placing->surface->terrain, dice->tile);
    float room = glm_min(usual_radius / look->radius, 1);
    if (roll(dice, 0, 1) >= (edge ? 1.3F * room : density * room * room)) return;
    vec3s foot = spot_on_tile(placing->surface, dice, edge ? 0.2F : 0.38F);
    add_scenery(placing, look, dice, foot, roll(dice, 0.8F, 1.1F) + (edge ? 0 : 0.2F));
}

/* The kinds of a mix grow in groves, which mingle where they meet. */
static const SceneryLook *choose_from_mix(const TerrainVisuals *visuals, const SceneryMix *mix, Dice *dice) {
    enum { GROVE_SIDE = 7, MINGLING = 4 };
    float x = ((float)dice->tile.x + roll(dice, 0, 2 * MINGLING)) / GROVE_SIDE;
    float z = ((float)dice->tile.z + roll(dice, 0, 2 * MINGLING)) / GROVE_SIDE;
    float whole = 0;
    for (int32_t i = 0; i < mix->count; i++) whole += (float)mix->items[i].percent;
    float left = whole * noise_white((int32_t)x, (int32_t)z, 11);
    int32_t chosen = 0;
    for (; chosen < mix->count - 1 && left >= (float)mix->items[chosen].percent; chosen++)
        left -= (float)mix->items[chosen].percent;
    return &visuals->scenery[mix->items[chosen].type];
}

static void place_tree(const Placing *placing, Tile tile) {
    static const Colour SHADES[][2] = {[SCENERY_PINE] = {COLOUR_ALPHA(0x3f7d4e, 0), COLOUR_ALPHA(0x6fa04a, 0)},
                                       [SCENERY_OAK] = {COLOUR_ALPHA(0x6ba83e, 0), COLOUR_ALPHA(0xa8bc44, 0)},
                                       [SCENERY_MAPLE] = {COLOUR_ALPHA(0xe0a838, 0), COLOUR_ALPHA(0xd97a34, 0)}};
    /* The two kinds grow in groves, which mingle where they meet. */
    bool broadleaf =
        noise_smooth((float)tile.x / 13, (float)tile.z / 13, 7) + 0.3F * noise_white(tile.x, tile.z, 7) > 0.72F;
    Prop prop = broadleaf ? PROP_BROADLEAF : PROP_TREE;
    Dice dice = dice_for(tile, prop);
    SceneryShape shape = !broadleaf ? SCENERY_PINE : roll(&dice, 0, 1) < 0.1F ? SCENERY_MAPLE : SCENERY_OAK;
    if (placing->visuals->usual[shape].is_changed) {
        place_obstacle(placing, &placing->visuals->usual[shape], &dice, 0.6F);
        return;
    }
    bool edge = borders_open_ground(placing->surface->terrain, tile);
    if (!edge && roll(&dice, 0, 1) < 0.4F) return;
    ModelInstance tree = {.at = spot_on_tile(placing->surface, &dice, edge ? 0.16F : 0.35F)};
    tree.radius = roll(&dice, 0.5F, 0.7F) + (edge ? 0 : 0.2F);
    tree.upright = tree.radius * roll(&dice, 0.95F, 1.25F);
    tree.colour = colour_mix(SHADES[shape][0], SHADES[shape][1], roll(&dice, 0, 1));
    add_prop(placing, (int32_t)prop, &dice, tree);
}

/* A rock's colour: between two built-in ones, or near the look that the game gives to what it stands on. */
static Colour rock_colour(const Placing *placing, int look, const Colour built_in[2], Dice *dice) {
    float share = roll(dice, 0, 1);
    return ground_look_is_own(&placing->visuals->ground, look)
               ? terrain_visuals_shade(placing->visuals, look, glm_lerp(0.9F, 1.15F, share))
               : colour_mix(built_in[0], built_in[1], share);
}

static float boulder_density(const Surface *surface, Tile tile) {
    return tile_is_flat(surface_tile(surface, tile.x, tile.z)) ? 0.06F : 0.3F;
}

static void place_boulder(const Placing *placing, Tile tile) {
    const SceneryLook *look = &placing->visuals->usual[SCENERY_BOULDER];
    Dice dice = dice_for(tile, PROP_BOULDER);
    float density = boulder_density(placing->surface, tile);
    if (look->is_changed) {
        place_obstacle(placing, look, &dice, density);
        return;
    }
    bool edge = borders_open_ground(placing->surface->terrain, tile);
    if (!edge && roll(&dice, 0, 1) > density) return;
    ModelInstance boulder = {.at = spot_on_tile(placing->surface, &dice, 0.12F)};
    boulder.radius = edge ? roll(&dice, 0.45F, 0.68F) : roll(&dice, 0.6F, 1.25F);
    boulder.upright = boulder.radius * roll(&dice, 0.7F, 1.3F);
    boulder.colour = rock_colour(placing, TERRAIN_CRAGS, look->colours, &dice);
    boulder.slope_x = snorm8(roll(&dice, -0.25F, 0.25F));
    add_prop(placing, PROP_BOULDER, &dice, boulder);
}

static void place_on_blocked_tile(const Placing *placing, Tile tile, Material material, TerrainKind kind) {
    const SceneryMix *mix = terrain_visuals_obstacles(placing->visuals, material);
    Dice dice = dice_for(tile, PROP_COUNT);
    if (!mix)
        (kind == TERRAIN_FOREST ? place_tree : place_boulder)(placing, tile);
    else if (mix->count)
        place_obstacle(placing, choose_from_mix(placing->visuals, mix, &dice), &dice,
                       kind == TERRAIN_FOREST ? 0.6F : boulder_density(placing->surface, tile));
}

/* Whether the tile and those round it are flat and of one material. At its edge that is painted into something else. */
static bool is_inside_its_material(const Terrain *terrain, Tile tile) {
    TileBox around = grid_clip(&terrain->material, (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1}, 1);
    for (int32_t z = around.z0; z < around.z1; z++)
        for (int32_t x = around.x0; x < around.x1; x++)
            if (*grid_at(&terrain->material, x, z) != *grid_at(&terrain->material, tile.x, tile.z) ||
                *grid_at(&terrain->ramp, x, z))
                return false;
    return true;
}

/* The built-in grass's tufts and flowers stand in drifts. */
static void place_undergrowth(const Placing *placing, Tile tile, Prop prop) {
    static const Colour BLADES[] = {COLOUR_ALPHA(0x86b048, 0), COLOUR_ALPHA(0x9cbc50, 0), COLOUR_ALPHA(0xb0c45c, 0)};
    static const Colour PETALS[] = {COLOUR_ALPHA(0xfff6e0, 0), COLOUR_ALPHA(0xffe070, 0), COLOUR_ALPHA(0xf4e6f0, 0)};
    Dice dice = dice_for(tile, prop);
    bool flowers = prop == PROP_FLOWERS;
    float random_share = roll(&dice, 0, flowers ? 0.9F : 0.8F);
    if (random_share > 0.25F ||
        random_share > noise_smooth((float)tile.x / 5, (float)tile.z / 5, prop) - (flowers ? 0.75F : 0.55F) ||
        !is_inside_its_material(placing->surface->terrain, tile))
        return;
    ModelInstance plant = {.at = spot_on_tile(placing->surface, &dice, 0.3F), .radius = roll(&dice, 0.13F, 0.21F)};
    plant.upright = plant.radius;
    plant.colour = (flowers ? PETALS : BLADES)[(int)roll(&dice, 0, 2.99F)];
    add_prop(placing, (int32_t)prop, &dice, plant);
}

/* What is sparse stands in drifts. It keeps off ramps and the tiles beside them, where stairs may be. */
static void place_scatter(const Placing *placing, Tile tile, const SceneryMix *mix, TerrainKind kind) {
    const Terrain *terrain = placing->surface->terrain;
    Dice dice = dice_for(tile, PROP_COUNT + 1);
    for (int32_t i = 0; i < mix->count; i++) {
        float share = fixed_to_float(mix->items[i].percent) / 100;
        float drift = 2 * noise_smooth((float)tile.x / 5, (float)tile.z / 5, (uint32_t)mix->items[i].type) - 1;
        if (roll(&dice, 0, 1) >= share * (1 + drift * (1 - share))) continue;
        TileBox around = grid_clip(&terrain->ramp, (TileBox){tile.x, tile.z, tile.x + 1, tile.z + 1}, 1);
        for (int32_t z = around.z0; z < around.z1; z++)
            for (int32_t x = around.x0; x < around.x1; x++)
                if (*grid_at(&terrain->ramp, x, z)) return;
        vec3s foot = spot_on_tile(placing->surface, &dice, 0.35F);
        if (kind == TERRAIN_DEEP_WATER) foot.y = surface_tile_level(placing->surface, tile.x, tile.z).y[0][0];
        add_scenery(placing, &placing->visuals->scenery[mix->items[i].type], &dice, foot, roll(&dice, 0.7F, 1.15F));
    }
}

/* Crags are half sunk in a cliff, where they break up its straight lines and stay clear of feet. */
static void place_crags(const Placing *placing, Tile tile) {
    static const Colour SHADES[] = {COLOUR_ALPHA(0x9c8068, 0), COLOUR_ALPHA(0xc4a884, 0)};
    Dice dice = dice_for(tile, PROP_CRAG);
    for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
        if (terrain_edge_is_level(placing->surface->terrain, tile.x, tile.z, side)) continue;
        CliffEdge edge = cliff_edge_of(placing->surface, tile.x, tile.z, side);
        if (edge.foot[0] <= MAP_BASE || edge.top[0].y + edge.top[1].y <= edge.foot[0] + edge.foot[1]) continue;
        for (int half = 0; half < 2; half++) {
            float along = ((float)half + roll(&dice, 0.15F, 0.85F)) / 2;
            vec3s top = glms_vec3_lerp(edge.top[0], edge.top[1], along);
            float drop = top.y - glm_lerp(edge.foot[0], edge.foot[1], along);
            if (drop < 0.3F || roll(&dice, 0, 1) > 0.12F) continue;
            ModelInstance crag = {.at = vector_raised(top, -drop - 0.1F), .radius = roll(&dice, 0.28F, 0.46F)};
            crag.upright = glm_min(drop, 1.5F) * roll(&dice, 0.8F, 1.05F) + 0.26F;
            crag.colour = rock_colour(placing, LOOK_OF_CLIFFS, SHADES, &dice);
            add_prop(placing, PROP_CRAG, &dice, crag);
        }
    }
}

static void place_on_tile(const Placing *placing, Tile tile) {
    const Terrain *terrain = placing->surface->terrain;
    TerrainKind kind = terrain_kind(terrain, tile.x, tile.z);
    const SceneryMix *scatter = &placing->visuals->rules->types[kind].scatter;
    place_crags(placing, tile);
    if (kind == TERRAIN_FOREST || kind == TERRAIN_CRAGS) {
        place_on_blocked_tile(placing, tile, *grid_at(&terrain->material, tile.x, tile.z), kind);
    } else if (scatter->given) {
        place_scatter(placing, tile, scatter, kind);
    } else if (kind == TERRAIN_GRASS && !ground_look_is_own(&placing->visuals->ground, (int)kind)) {
        place_undergrowth(placing, tile, PROP_TUFT);
        place_undergrowth(placing, tile, PROP_FLOWERS);
    }
}

/* A piece of a kind that the rules lack, which the editor may hold, is a pillar. */
static void place_piece(const Placing *placing, const SceneryPiece *piece) {
    const TerrainVisuals *visuals = placing->visuals;
    int32_t type = terrain_rules_find_scenery(visuals->rules, piece->kind);
    Dice dice = {.tile = {piece->at.x, piece->at.z}};
    vec3s foot = surface_at(placing->surface, piece->at);
    foot.y = surface_height(placing->surface, foot.x, foot.z);
    add_scenery(placing, type < 0 ? &visuals->usual[SCENERY_PILLAR] : &visuals->scenery[type], &dice, foot,
                fixed_to_float(piece->size));
}

enum { SIDE = 16 };

static void copy_chunk(Scenery *scenery, const Scenery *old, int32_t chunk) {
    for (int32_t prop = 0; prop < scenery->prop_count; prop++) {
        Props *props = &scenery->props[prop];
        Range run = old->props[prop].by_chunk[chunk];
        if (props->instances)
            memcpy(props->instances + props->count, old->props[prop].instances + run.first,
                   (size_t)run.count * sizeof(ModelInstance));
        props->count += run.count;
    }
}

static void place_chunk(const Placing *placing, int32_t chunk) {
    TileBox box = placing->scenery->chunks[chunk];
    if (placing->old && !dirty_tiles_touches(placing->dirty, box, SURFACE_REACH)) {
        copy_chunk(placing->scenery, placing->old, chunk);
        return;
    }
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) place_on_tile(placing, (Tile){x, z});
    for (int32_t i = placing->first_pieces[chunk]; i; i = placing->next_pieces[i - 1])
        place_piece(placing, &placing->pieces[i - 1]);
}

static void place_all(const Placing *placing) {
    Scenery *scenery = placing->scenery;
    Props *end = scenery->props + scenery->prop_count;
    for (Props *props = scenery->props; props < end; props++) props->count = 0;
    for (int32_t chunk = 0; chunk < scenery->chunk_count; chunk++) {
        for (Props *props = scenery->props; props < end; props++) props->by_chunk[chunk].first = props->count;
        place_chunk(placing, chunk);
        for (Props *props = scenery->props; props < end; props++)
            props->by_chunk[chunk].count = props->count - props->by_chunk[chunk].first;
    }
}

static void list_pieces(Placing *placing, Arena *scratch, LevelScenery pieces) {
    int32_t across = (placing->surface->terrain->width + SIDE - 1) / SIDE;
    placing->pieces = pieces.items;
    placing->first_pieces = ARENA_ARRAY(scratch, int32_t, placing->scenery->chunk_count);
    placing->next_pieces = ARENA_ARRAY(scratch, int32_t, pieces.count);
    for (int32_t i = 0; i < pieces.count; i++) {
        Tile tile = tile_at(pieces.items[i].at);
        int32_t *first = &placing->first_pieces[tile.z / SIDE * across + tile.x / SIDE];
        placing->next_pieces[i] = *first;
        *first = i + 1;
    }
}

Scenery scenery_place(Arena *arena, const SceneryDesc *desc, const Scenery *old, const DirtyTiles *dirty) {
    const Terrain *terrain = desc->surface->terrain;
    Scenery scenery = {.prop_count = desc->visuals->prop_count,
                       .chunks = ARENA_ARRAY(arena, TileBox, (terrain->width / SIDE + 1) * (terrain->depth / SIDE + 1)),
                       .reach = old ? old->reach : 0};
    for (int32_t z = 0; z < terrain->depth; z += SIDE)
        for (int32_t x = 0; x < terrain->width; x += SIDE)
            scenery.chunks[scenery.chunk_count++] =
                (TileBox){x, z, int_min(x + SIDE, terrain->width), int_min(z + SIDE, terrain->depth)};
    SCOPED Arena scratch = {0};
    Placing placing = {&scenery, desc->surface, desc->visuals, old, .dirty = dirty};
    list_pieces(&placing, &scratch, desc->pieces ? *desc->pieces : (LevelScenery){0});
    for (int32_t prop = 0; prop < scenery.prop_count; prop++)
        scenery.props[prop] =
            (Props){desc->visuals->props[prop], .by_chunk = ARENA_ARRAY(arena, Range, scenery.chunk_count)};
    place_all(&placing);
    for (Props *props = scenery.props; props < scenery.props + scenery.prop_count; props++)
        props->instances = ARENA_RAW_ARRAY(arena, ModelInstance, props->count);
    place_all(&placing);
    return scenery;
}
