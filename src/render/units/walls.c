#include "render/units/walls.h"

#include "render/palette.h"
#include "render/units/buildings.h"
#include "view/site.h"

#include <assert.h>

static_assert(MAX_JOINED_WALLS < UINT16_MAX, "a wall's number fits Walls.on_tile");

/* With fewer pixels than this to its radius, an arm is drawn coarse. */
#define LEAST_DETAILED_PIXELS 8.0F

struct Wall {
    const UnitVisual *visual;
    vec3s feet;
    TileBox box;
    Fixed unbuilt;
    uint8_t player;
    bool intended; /* it is only planned, or being placed */
    bool cloaked;
};

void walls_init(Walls *walls, Arena *arena, const Canvas *canvas) {
    const Visuals *visuals = canvas->visuals;
    bool any = false;
    for (int32_t type = 0; type < visuals->rules->type_count; type++) {
        any |= visuals->visuals[type].arms != NULL;
        walls->joins[type] = visuals->visuals[type].arms || visuals->rules->types[type].gate;
    }
    if (!any) return;
    walls->list = ARENA_RAW_ARRAY(arena, Wall, MAX_JOINED_WALLS);
    walls->on_tile = ARENA_ARRAY(arena, uint16_t, canvas->surface->terrain->width * canvas->surface->terrain->depth);
}

static const Wall *wall_on(const Walls *walls, const Canvas *canvas, int32_t x, int32_t z) {
    const Grid *tiles = &canvas->surface->terrain->height;
    int32_t number = grid_contains(tiles, x, z) ? walls->on_tile[grid_index(tiles, x, z)] : 0;
    return number ? &walls->list[number - 1] : NULL;
}

static void mark_tiles(const Walls *walls, const Canvas *canvas, TileBox box, int32_t number) {
    const Grid *tiles = &canvas->surface->terrain->height;
    box = grid_clip(tiles, box, 0);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) walls->on_tile[grid_index(tiles, x, z)] = (uint16_t)number;
}

static bool is_taken(const Walls *walls, const Canvas *canvas, TileBox box) {
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            if (wall_on(walls, canvas, x, z)) return true;
    return false;
}

/* A site that overlaps an earlier one, as a plan does while it is begun, is left out. */
static void list_site(Walls *walls, const Canvas *canvas, ViewSite site, bool intended, bool cloaked) {
    if (!walls->joins[site.type] || !canvas_may_show(canvas, site.at) || walls->count == MAX_JOINED_WALLS) return;
    const UnitVisual *visual = &canvas->visuals->visuals[site.type];
    TileBox box = site_box(visual->type, site.at, site.turned);
    if (is_taken(walls, canvas, box)) return;
    walls->list[walls->count++] =
        (Wall){visual, surface_at(canvas->surface, site.at), box, site.unbuilt, site.player, intended, cloaked};
    mark_tiles(walls, canvas, box, walls->count);
}

static void list_walls(Walls *walls, const Canvas *canvas) {
    const Scene *scene = canvas->scene;
    const View *view = scene->view;
    const ViewUnits *units = &view->units;
    walls->count = 0;
    for (int32_t row = 0; row < units->count; row++) {
        if (!walls->joins[units->type[row]]) continue;
        const ViewDetail *detail = view_detail(view, units->id[row]);
        ViewSite site = {.at = units->at[row],
                         .unbuilt = detail->unbuilt,
                         .type = units->type[row],
                         .player = units->player[row],
                         .turned = detail->turned};
        list_site(walls, canvas, site, false, detail->flags & UNIT_CLOAKED);
    }
    for (int32_t i = 0; i < view->remembered_count; i++) list_site(walls, canvas, view->remembered[i], false, false);
    for (int32_t i = 0; i < view->planned_count; i++) list_site(walls, canvas, view->planned[i], true, false);
    for (int i = 0; i < int_min(scene->ghost_count, SCENE_MAX_GHOSTS); i++) {
        const Ghost *ghost = &scene->ghosts[i];
        ViewSite site = {.at = ghost->at,
                         .type = (uint16_t)ghost->type,
                         .player = (uint8_t)int_max(view->player, NEUTRAL),
                         .turned = ghost->turned};
        if (!ghost->blocked) list_site(walls, canvas, site, true, false);
    }
}

/* An arm ends at the middle of the border that the two share, where the neighbour's own arm meets it. */
static void add_arm(Canvas *canvas, const Wall *wall, const Wall *other, float scale) {
    vec3s feet = wall->feet;
    TileBox a = wall->box;
    TileBox b = other->box;
    float x = (float)(int_max(a.x0, b.x0) + int_min(a.x1, b.x1)) / 2 - feet.x;
    float z = (float)(int_max(a.z0, b.z0) + int_min(a.z1, b.z1)) / 2 - feet.z;
    float length = hypotf(x, z);
    vec2s halves = visual_halves(wall->visual, false);
    float straight = glm_min(halves.x, halves.y);
    const WallArms *arms = wall->visual->arms;
    bool diagonal = length > 1.2F * straight;
    const UnitVisual *arm = diagonal ? &arms->diagonal : &arms->straight;

    ModelInstance instance =
        visual_instance(arm, vector(feet.x + x / 2, feet.y, feet.z + z / 2), palette_player(wall->player));
    instance.heading = atan2f(x, z);
    instance.radius = length / (arms->length * (diagonal ? GLM_SQRT2f : 1));
    instance.upright = straight / arms->length;
    if (wall->intended || other->intended || wall->cloaked) {
        site_add_blueprint(canvas, arm, instance);
        return;
    }
    instance.unbuilt = site_unbuilt_share(wall->unbuilt);
    batches_add_whole(&canvas->batches, straight * scale < LEAST_DETAILED_PIXELS ? BUCKET_COARSE : BUCKET_STILL, arm,
                      &instance);
    if (canvas->scene->quality == QUALITY_LOW) batches_add_whole(&canvas->batches, BUCKET_SHADOW, arm, &instance);
}

/* The wall on a tile if `wall` may join it: it has the same owner, and is not up or down a cliff. */
static const Wall *neighbour_on(const Walls *walls, const Canvas *canvas, const Wall *wall, int32_t x, int32_t z) {
    const Wall *other = wall_on(walls, canvas, x, z);
    bool joins = other && other->player == wall->player && fabsf(other->feet.y - wall->feet.y) < 0.9F * LEVEL_HEIGHT;
    return joins ? other : NULL;
}

static void add_arms(const Walls *walls, Canvas *canvas, const Wall *wall) {
    TileBox box = wall->box;
    float scale = canvas_scale_at(canvas, wall->feet, 2 * wall->visual->radius + wall->visual->height);
    if (scale <= 0) return;
    for (int32_t z = box.z0 - 1; z <= box.z1; z++)
        for (int32_t x = box.x0 - 1; x <= box.x1; x++) {
            if (box_contains(box, (Tile){x, z})) continue;
            const Wall *other = neighbour_on(walls, canvas, wall, x, z);
            /* Each neighbour counts once, at the first of its tiles. */
            if (!other || x != int_max(other->box.x0, box.x0 - 1) || z != int_max(other->box.z0, box.z0 - 1)) continue;
            bool corner = (other->box.x1 == box.x0 || other->box.x0 == box.x1) &&
                          (other->box.z1 == box.z0 || other->box.z0 == box.z1);
            /* A corner is not cut where a third wall already leads round it. */
            if (corner && (neighbour_on(walls, canvas, wall, int_clamp(x, box.x0, box.x1 - 1), z) ||
                           neighbour_on(walls, canvas, wall, x, int_clamp(z, box.z0, box.z1 - 1))))
                continue;
            add_arm(canvas, wall, other, scale);
        }
}

void walls_collect(Walls *walls, Canvas *canvas) {
    if (!walls->list || canvas->strategic_zoom) return;
    list_walls(walls, canvas);
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++)
        if (wall->visual->arms) add_arms(walls, canvas, wall);
    for (const Wall *wall = walls->list; wall < walls->list + walls->count; wall++)
        mark_tiles(walls, canvas, wall->box, 0);
}
