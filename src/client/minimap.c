#include "client/minimap.h"

#include "render/palette.h"
#include "render/surface.h"

static const Colour MATERIALS[MATERIAL_COUNT] = {
    [MATERIAL_GRASS] = COLOUR(0x62874a), [MATERIAL_DIRT] = COLOUR(0x8a7150),  [MATERIAL_SAND] = COLOUR(0xb8a678),
    [MATERIAL_ROCK] = COLOUR(0x84837e),  [MATERIAL_WATER] = COLOUR(0x3a7494),
};
static const Colour COVERS[] = {
    [COVER_TREES] = COLOUR(0x2c5230), [COVER_ROCK] = COLOUR(0x4c4a48), [COVER_DEEP] = COLOUR(0x28506a)};
static const Colour NIGHT = COLOUR(0x0a0e16);
static const Colour WHITE = COLOUR(0xffffff);

/* How far toward night the fog takes the ground. */
#define SEEN_BEFORE 0.3F
#define NEVER_SEEN 0.52F

Rect minimap_frame(const Terrain *terrain, Rect room) {
    float scale = glm_min(room.width / (float)terrain->width, room.height / (float)terrain->depth);
    float width = scale * (float)terrain->width;
    float height = scale * (float)terrain->depth;
    return (Rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height};
}

vec2s minimap_to_screen(const Terrain *terrain, Rect frame, float x, float z) {
    return (vec2s){
        {frame.x + x * frame.width / (float)terrain->width, frame.y + z * frame.height / (float)terrain->depth}};
}

Point minimap_to_map(const Terrain *terrain, Rect frame, vec2s pixel) {
    Point size = {terrain->width * FIXED_ONE, terrain->depth * FIXED_ONE};
    return (Point){int_min((Fixed)(glm_clamp_zo((pixel.x - frame.x) / frame.width) * (float)size.x), size.x - 1),
                   int_min((Fixed)(glm_clamp_zo((pixel.y - frame.y) / frame.height) * (float)size.z), size.z - 1)};
}

/* The picture is itself a frame, so it is painted through the same transform that clicks go through. */
static Rect own_frame(const Minimap *minimap) {
    return (Rect){0, 0, (float)minimap->width, (float)minimap->height};
}

static Tile tile_under(const Minimap *minimap, int x, int y) {
    return tile_at(minimap_to_map(minimap->terrain, own_frame(minimap), (vec2s){{(float)x + 0.5F, (float)y + 0.5F}}));
}

/* Whether a cliff runs along the east or south of the tiles from `tile` up to `next`. */
static bool holds_cliff(const Terrain *terrain, Tile tile, Tile next) {
    for (int32_t x = tile.x; x < next.x; x++)
        if (!terrain_edge_is_level(terrain, x, tile.z, SIDE_EAST)) return true;
    for (int32_t z = tile.z; z < next.z; z++)
        if (!terrain_edge_is_level(terrain, tile.x, z, SIDE_SOUTH)) return true;
    return false;
}

static Colour ground_colour(const Minimap *minimap, int x, int y) {
    const Terrain *terrain = minimap->terrain;
    Tile tile = tile_under(minimap, x, y);
    Cover cover = surface_cover(terrain, tile.x, tile.z);
    Colour colour = cover == COVER_NONE ? MATERIALS[*grid_at(&terrain->material, tile.x, tile.z)] : COVERS[cover];
    float level = *grid_at(&terrain->height, tile.x, tile.z);
    colour = colour_mix(colour, WHITE, 0.35F * level / (level + 6));
    return holds_cliff(terrain, tile, tile_under(minimap, x + 1, y + 1)) ? colour_mix(colour, NIGHT, 0.55F) : colour;
}

Minimap minimap_make(Arena *arena, const Terrain *terrain, const Rules *rules) {
    Rect frame = minimap_frame(terrain, (Rect){0, 0, MINIMAP_SIDE, MINIMAP_SIDE});
    Minimap minimap = {terrain, rules, .width = int_max((int)roundf(frame.width), 1),
                       .height = int_max((int)roundf(frame.height), 1)};
    minimap.ground = ARENA_ARRAY(arena, Colour, minimap.width * minimap.height);
    minimap.pixels = ARENA_ARRAY(arena, Colour, minimap.width * minimap.height);
    for (int y = 0; y < minimap.height; y++)
        for (int x = 0; x < minimap.width; x++) minimap.ground[y * minimap.width + x] = ground_colour(&minimap, x, y);
    return minimap;
}

static void paint_fog(Minimap *minimap, const View *view) {
    int32_t columns[MINIMAP_SIDE];
    for (int x = 0; x < minimap->width; x++) columns[x] = tile_under(minimap, x, 0).x;
    for (int y = 0; y < minimap->height; y++) {
        int32_t z = tile_under(minimap, 0, y).z;
        for (int x = 0; x < minimap->width; x++) {
            float fog = bit_grid_get(&view->explored, columns[x], z) ? SEEN_BEFORE : NEVER_SEEN;
            Colour ground = minimap->ground[y * minimap->width + x];
            minimap->pixels[y * minimap->width + x] =
                bit_grid_get(&view->visible, columns[x], z) ? ground : colour_mix(ground, NIGHT, fog);
        }
    }
}

static void paint_square(Minimap *minimap, vec2s centre, int side, Colour colour) {
    int left = (int)floorf(centre.x - (float)(side - 1) / 2);
    int top = (int)floorf(centre.y - (float)(side - 1) / 2);
    for (int y = int_max(top, 0); y < int_min(top + side, minimap->height); y++)
        for (int x = int_max(left, 0); x < int_min(left + side, minimap->width); x++)
            minimap->pixels[y * minimap->width + x] = colour;
}

static Colour colour_of(const Rules *rules, const UnitType *type, int player) {
    return type_is_deposit(type) ? palette_resource(rules, type->deposit.resource) : palette_player(player);
}

static void paint_thing(Minimap *minimap, const UnitType *type, Point at, Colour colour) {
    enum { SMALLEST_UNIT = 3, SMALLEST_BUILDING = 4 };
    vec2s centre = minimap_to_screen(minimap->terrain, own_frame(minimap), fixed_to_float(at.x), fixed_to_float(at.z));
    int side = 2 * type->radius * minimap->width / minimap->terrain->width / FIXED_ONE;
    side = int_max(side, type->footprint ? SMALLEST_BUILDING : SMALLEST_UNIT);
    if (type->footprint && !type_is_deposit(type)) paint_square(minimap, centre, side + 2, NIGHT);
    paint_square(minimap, centre, side, colour);
}

/* From the bottom up: an enemy must show even in the midst of the player's own. */
typedef enum Layer { LAYER_BUILDINGS, LAYER_FRIENDS, LAYER_ENEMIES, LAYER_COUNT } Layer;

static Layer layer_of(const View *view, const UnitType *type, int player) {
    if (type->footprint) return LAYER_BUILDINGS;
    return view->player == SPECTATOR || view->teams[player] == view->teams[view->player] ? LAYER_FRIENDS
                                                                                         : LAYER_ENEMIES;
}

static void paint_layer(Minimap *minimap, const View *view, const UnitId *selected, Layer layer) {
    const ViewUnits *units = &view->units;
    for (int32_t row = 0; row < units->count; row++) {
        const UnitType *type = &minimap->rules->types[units->type[row]];
        if (layer_of(view, type, units->player[row]) != layer) continue;
        Colour colour = colour_of(minimap->rules, type, units->player[row]);
        if (selected[unit_slot(units->id[row])] == units->id[row]) colour = colour_mix(colour, WHITE, 0.65F);
        paint_thing(minimap, type, units->at[row], colour);
    }
}

void minimap_paint(Minimap *minimap, const View *view, const UnitId *selected) {
    paint_fog(minimap, view);
    for (const ViewSite *site = view->remembered; site < view->remembered + view->remembered_count; site++) {
        const UnitType *type = &minimap->rules->types[site->type];
        paint_thing(minimap, type, site->at, colour_mix(colour_of(minimap->rules, type, site->player), NIGHT, 0.2F));
    }
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) paint_layer(minimap, view, selected, layer);
    minimap->revision++;
}
