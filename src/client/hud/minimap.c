#include "client/hud/minimap.h"

#include "render/palette.h"
#include "render/terrain/terrain_visuals.h"
#include "ui/paint.h"
#include "view/site.h"

static const Colour NIGHT = COLOUR(0x0a0e16);
static const Colour WHITE = COLOUR(0xffffff);

/* How far toward night the fog takes the ground. */
#define SEEN_BEFORE 0.3F
#define NEVER_SEEN 0.52F
#define REMEMBERED 0.2F
/* How far toward white the selection takes a unit. */
#define SELECTED 0.5F

/* A dot has its player in its lowest byte. Of the units in one pixel, the one with the greatest dot is painted. */
enum { DOT_SIDE_SHIFT = 8, DOT_SELECTED = 1 << 16, DOT_ENEMY = 1 << 17 };

enum { SMALLEST_UNIT = 3, SMALLEST_BUILDING = 4 }; /* in pixels */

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

void minimap_draw_camera(const Terrain *terrain, Rect frame, Ui *ui, const Camera *camera) {
    vec2s corners[4];
    for (int i = 0; i < 4; i++) {
        vec2s pixel = {{i == 1 || i == 2 ? (float)camera->width : 0, i >= 2 ? (float)camera->height : 0}};
        vec3s ground = camera_level_point(camera, pixel);
        corners[i] = minimap_to_screen(terrain, frame, ground.x, ground.z);
    }
    for (int i = 0; i < 4; i++)
        ui_line(ui, corners[i].x, corners[i].y, corners[(i + 1) % 4].x, corners[(i + 1) % 4].y, 1.2F, THEME_WHITE);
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

static Colour ground_colour(const Minimap *minimap, const TerrainVisuals *looks, int x, int y) {
    const Terrain *terrain = minimap->terrain;
    Tile tile = tile_under(minimap, x, y);
    Colour colour =
        looks->map_colours[*grid_at(&terrain->material, tile.x, tile.z)][*grid_at(&terrain->blocked, tile.x, tile.z)];
    float level = *grid_at(&terrain->height, tile.x, tile.z);
    colour = colour_mix(colour, WHITE, 0.35F * level / (level + 6));
    return holds_cliff(terrain, tile, tile_under(minimap, x + 1, y + 1)) ? colour_mix(colour, NIGHT, 0.55F) : colour;
}

static uint8_t side_of(const Minimap *minimap, const UnitType *type) {
    int side = 2 * type->radius * minimap->width / minimap->terrain->width / FIXED_ONE;
    return (uint8_t)int_clamp(side, type->footprint ? SMALLEST_BUILDING : SMALLEST_UNIT, UINT8_MAX);
}

Minimap minimap_make(Arena *arena, const Terrain *terrain, const Rules *rules, const Visuals *visuals) {
    SCOPED Arena scratch = {0};
    const TerrainVisuals *looks = visuals ? visuals->terrain : terrain_visuals_plain(&scratch, rules);
    Rect frame = minimap_frame(terrain, (Rect){0, 0, MINIMAP_SIDE, MINIMAP_SIDE});
    Minimap minimap = {terrain, rules, .width = int_max((int)roundf(frame.width), 1),
                       .height = int_max((int)roundf(frame.height), 1)};
    int count = minimap.width * minimap.height;
    minimap.ground = ARENA_ARRAY(arena, Colour, count);
    minimap.seen_before = ARENA_ARRAY(arena, Colour, count);
    minimap.never_seen = ARENA_ARRAY(arena, Colour, count);
    minimap.pixels = ARENA_ARRAY(arena, Colour, count);
    minimap.dots = ARENA_ARRAY(arena, uint32_t, count);
    for (int i = 0; i < count; i++) {
        minimap.ground[i] = ground_colour(&minimap, looks, i % minimap.width, i / minimap.width);
        minimap.seen_before[i] = colour_mix(minimap.ground[i], NIGHT, SEEN_BEFORE);
        minimap.never_seen[i] = colour_mix(minimap.ground[i], NIGHT, NEVER_SEEN);
    }
    for (int32_t type = 0; type < rules->type_count; type++)
        minimap.sides[type] = side_of(&minimap, &rules->types[type]);
    return minimap;
}

static void paint_fog(Minimap *minimap, const View *view) {
    int32_t columns[MINIMAP_SIDE];
    int width = minimap->width;
    const BitGrid visible = view->visible;
    const BitGrid explored = view->explored;
    const Colour *const shades[] = {minimap->never_seen, minimap->seen_before, minimap->ground, minimap->ground};
    Colour *pixels = minimap->pixels;
    for (int x = 0; x < width; x++) columns[x] = tile_under(minimap, x, 0).x;
    for (int y = 0; y < minimap->height; y++) {
        int32_t z = tile_under(minimap, 0, y).z;
        for (int x = 0, i = y * width; x < width; x++, i++)
            pixels[i] = shades[2 * bit_grid_get(&visible, columns[x], z) + bit_grid_get(&explored, columns[x], z)][i];
    }
}

static void paint_box(Minimap *minimap, int left, int top, int across, int down, Colour colour) {
    int width = minimap->width;
    int right = int_min(left + across, width);
    int bottom = int_min(top + down, minimap->height);
    Colour *pixels = minimap->pixels;
    for (int y = int_max(top, 0); y < bottom; y++)
        for (int x = int_max(left, 0); x < right; x++) pixels[y * width + x] = colour;
}

static void paint_site(Minimap *minimap, int32_t type, Point at, bool turned, int player, Colour tint, float share) {
    const UnitType *site = &minimap->rules->types[type];
    bool deposit = type_is_deposit(site);
    Colour colour = deposit ? palette_resource(minimap->rules, site->deposit.resource) : palette_player(player);
    vec2s centre = minimap_to_screen(minimap->terrain, own_frame(minimap), fixed_to_float(at.x), fixed_to_float(at.z));
    TileBox box = site_box(site, at, turned);
    int across = int_max(minimap->sides[type] * (box.x1 - box.x0) / site->footprint, 1);
    int down = int_max(minimap->sides[type] * (box.z1 - box.z0) / site->footprint, 1);
    int left = (int)floorf(centre.x - (float)(across - 1) / 2);
    int top = (int)floorf(centre.y - (float)(down - 1) / 2);
    if (!deposit) paint_box(minimap, left - 1, top - 1, across + 2, down + 2, NIGHT);
    paint_box(minimap, left, top, across, down, colour_mix(colour, tint, share));
}

/* The one walk over all units. It paints the buildings, and leaves a dot in the pixel of each that moves. */
static void gather_dots(Minimap *minimap, const View *view, const UnitId *selected) {
    const ViewUnits units = view->units;
    const UnitType *types = minimap->rules->types;
    int width = minimap->width;
    int64_t across = ((int64_t)width << 32) / ((int64_t)minimap->terrain->width * FIXED_ONE);
    int64_t down = ((int64_t)minimap->height << 32) / ((int64_t)minimap->terrain->depth * FIXED_ONE);
    uint32_t marks[PLAYER_NUMBERS];
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        bool enemy = view->player != SPECTATOR && view->teams[player] != view->teams[view->player];
        marks[player] = (enemy ? DOT_ENEMY : 0) | (uint32_t)player;
    }
    for (int32_t row = 0; row < units.count; row++) {
        if (units.order[row] == ORDER_INSIDE) continue;
        bool chosen = selected[unit_slot(units.id[row])] == units.id[row];
        Point at = units.at[row];
        if (types[units.type[row]].footprint) {
            paint_site(minimap, units.type[row], at, view_detail(view, units.id[row])->turned, units.player[row], WHITE,
                       chosen ? SELECTED : 0);
            continue;
        }
        uint32_t *dot = &minimap->dots[(at.z * down >> 32) * width + (at.x * across >> 32)];
        uint32_t own = marks[units.player[row]] | (chosen ? DOT_SELECTED : 0) |
                       (uint32_t)minimap->sides[units.type[row]] << DOT_SIDE_SHIFT;
        *dot = own > *dot ? own : *dot;
    }
}

/* Paints the dots, and clears them for the next painting. */
static void paint_dots(Minimap *minimap, uint32_t enemy) {
    Colour inks[2][PLAYER_NUMBERS];
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        inks[0][player] = palette_player(player);
        inks[1][player] = colour_mix(inks[0][player], WHITE, SELECTED);
    }
    int width = minimap->width;
    uint32_t *dot = minimap->dots;
    for (int y = 0; y < minimap->height; y++)
        for (int x = 0; x < width; x++, dot++) {
            if (!*dot || (*dot & DOT_ENEMY) != enemy) continue;
            int side = (uint8_t)(*dot >> DOT_SIDE_SHIFT);
            paint_box(minimap, x - side / 2, y - side / 2, side, side, inks[(*dot & DOT_SELECTED) != 0][(uint8_t)*dot]);
            *dot = 0;
        }
}

void minimap_paint(Minimap *minimap, const View *view, const UnitId *selected) {
    paint_fog(minimap, view);
    for (const ViewSite *site = view->remembered; site < view->remembered + view->remembered_count; site++)
        paint_site(minimap, site->type, site->at, site->turned, site->player, NIGHT, REMEMBERED);
    gather_dots(minimap, view, selected);
    /* An enemy must show even in the midst of the player's own. */
    paint_dots(minimap, 0);
    paint_dots(minimap, DOT_ENEMY);
    minimap->revision++;
}
