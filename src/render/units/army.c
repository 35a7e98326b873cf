#include "render/units/army.h"

#include "render/mesh.h"
#include "render/palette.h"
#include "render/units/buildings.h"
#include "render/units/gauges.h"
#include "render/units/indicators.h"

#include <stdlib.h>

/* Units are ranked by their radius on the screen, in steps of a quarter of a pixel. */
enum { RANKS_PER_PIXEL = 4, RANK_COUNT = 64 * RANKS_PER_PIXEL };
/* Under this rank, a billboard looks as good as a mesh. */
enum { LEAST_MESH_RANK = 5 * RANKS_PER_PIXEL };

const int32_t ARMY_TRIANGLES[QUALITY_COUNT] = {42000, 400000, 1500000};

enum { UNEVEN = UINT8_MAX };

void army_init(Army *army, Arena *arena, const Canvas *canvas, int32_t capacity) {
    const Terrain *terrain = canvas->surface->terrain;
    army->plan = sheet_plan_units(arena, canvas->visuals);
    army->animations = ARENA_ARRAY(arena, UnitAnimation, capacity);
    army->shot_ticks = ARENA_ARRAY(arena, int32_t, capacity);
    army->nearby = ARENA_RAW_ARRAY(arena, ScreenUnit, capacity);
    army->billboards = ARENA_ARRAY(arena, Billboard, capacity);
    army->contact_shadows = ARENA_RAW_ARRAY(arena, ContactShadow, capacity);
    army->icon_tones = icons_make_tones(arena, canvas->visuals);
    army->outline = ARENA_NEW(arena, SelectionOutline);
    army->levels = grid_make(arena, terrain->width, terrain->depth);
    army_update_levels(army, canvas->surface, surface_tiles(canvas->surface));
}

void army_update_levels(const Army *army, const Surface *surface, TileBox tiles) {
    for (int32_t z = tiles.z0; z < tiles.z1; z++)
        for (int32_t x = tiles.x0; x < tiles.x1; x++) {
            TileHeights tile = surface_tile(surface, x, z);
            uint8_t level = *grid_at(&surface->terrain->height, x, z);
            bool plain = tile_is_flat(tile) && tile.y[0][0] == LEVEL_HEIGHT * (float)level;
            *grid_at(&army->levels, x, z) = plain ? level : UNEVEN;
        }
}

static int level_at(const Army *army, float x, float z) {
    return *grid_at(&army->levels, int_clamp((int32_t)x, 0, army->levels.width - 1),
                    int_clamp((int32_t)z, 0, army->levels.depth - 1));
}

static vec3s feet_of(const Army *army, const Canvas *canvas, const UnitVisual *visual, int32_t row) {
    const ViewUnits *units = &canvas->scene->view->units;
    Point from = units->was_at[row];
    Point to = units->at[row];
    float interpolation = canvas->scene->interpolation;
    vec3s at = vector_interpolate(from, to, interpolation);
    if (visual->altitude > 0)
        return vector_raised(at, surface_airspace(canvas->surface, at.x, at.z) + visual->altitude);
    int level = level_at(army, at.x, at.z);
    if (level == UNEVEN) return visual_feet(visual, canvas->surface, from, to, interpolation);
    return vector_raised(at, LEVEL_HEIGHT * (float)level);
}

/* As surface_slope, but quick on flat ground. */
static vec2s slope_under(const Army *army, const Surface *surface, vec3s at, float reach) {
    int level = level_at(army, at.x + reach, at.z);
    bool flat = level != UNEVEN && level_at(army, at.x - reach, at.z) == level &&
                level_at(army, at.x, at.z + reach) == level && level_at(army, at.x, at.z - reach) == level;
    return flat ? glms_vec2_zero() : surface_slope(surface, at, reach);
}

/* Holds every unit that could be on the screen. */
static TileBox ground_in_sight(const Canvas *canvas) {
    enum { MARGIN = 8 };
    vec3s low = glms_vec3_broadcast(INFINITY);
    vec3s high = glms_vec3_broadcast(-INFINITY);
    for (int i = 0; i < 8; i++) {
        vec3s at =
            eye_corner_at(canvas->scene->eye, i, i & 4 ? canvas->surface->highest + MARGIN : -1, 16 * MAX_MAP_SIDE);
        low = glms_vec3_minv(low, at);
        high = glms_vec3_maxv(high, at);
    }
    return grid_clip(&canvas->surface->terrain->height,
                     (TileBox){(int32_t)low.x, (int32_t)low.z, (int32_t)high.x, (int32_t)high.z}, MARGIN);
}

static int32_t rank_of(const ScreenUnit *unit) {
    return int_min((int32_t)(unit->visual->radius * unit->scale * RANKS_PER_PIXEL), RANK_COUNT - 1);
}

/* Each lod in turn goes to the biggest units, for as long as the budget lasts. */
static LodThresholds choose_lods(const Army *army, Quality quality) {
    int32_t budget = ARMY_TRIANGLES[quality];

    int64_t costs[DETAIL_COUNT][RANK_COUNT] = {0};
    for (const ScreenUnit *unit = army->nearby; unit < army->nearby + army->nearby_count; unit++)
        for (Detail detail = 0; detail < DETAIL_COUNT && rank_of(unit) >= LEAST_MESH_RANK; detail++)
            costs[detail][rank_of(unit)] += unit->visual->triangles[detail];

    LodThresholds thresholds = {0};
    int64_t left = budget;
    for (Lod lod = LOD_COARSE; lod < LOD_COUNT; lod++) {
        int32_t lowest = int_max(LEAST_MESH_RANK, thresholds.least[lod - 1]);
        int32_t rank = RANK_COUNT;
        for (; rank > lowest; rank--) {
            /* Only the low tier presses shadows flat, as meshes of their own. */
            int64_t cost = lod == LOD_SHADED && quality != QUALITY_LOW ? 0 : costs[DETAIL_COARSE][rank - 1];
            if (lod == LOD_FULL) cost = costs[DETAIL_FULL][rank - 1] - cost;
            /* A rank needs room to spare to win a lod back, or it would flicker as units come and go. */
            int32_t spare = rank <= army->thresholds.least[lod] ? budget / 8 : 0;
            /* What fills much of the screen is never cut down, however heavy its model. */
            if (cost && cost + spare > left && rank < RANK_COUNT) break;
            left -= cost;
        }
        thresholds.least[lod] = rank;
    }
    return thresholds;
}

/* Wheels and tracks follow a slope, legs keep a body upright, and a flyer leans into its flight. */
static void lean(const UnitAnimation *animation, const ScreenUnit *unit, vec2s ground, ModelInstance *instance) {
    const UnitVisual *visual = unit->visual;
    vec3s ahead = heading_vector(animation->heading);
    vec2s slope = visual->height < 2 * visual->radius ? ground : glms_vec2_zero();
    if (visual->altitude > 0) slope = glms_vec2_scale((vec2s){{ahead.x, ahead.z}}, -0.25F * animation->pace);
    instance->slope_x = snorm8(slope.x);
    instance->slope_z = snorm8(slope.y);
}

static void add_sections(Canvas *canvas, DrawBucket bucket, const UnitVisual *visual, ModelInstance instance,
                         float aim) {
    batches_add(&canvas->batches, bucket, visual, SECTION_BODY, &instance);
    vec3s pivot = glms_vec3_scale(visual->model->pivot, visual->radius);
    instance.at =
        glms_vec3_add(instance.at, glms_vec3_sub(vector_turned(pivot, instance.heading), vector_turned(pivot, aim)));
    instance.heading = aim;
    batches_add(&canvas->batches, bucket, visual, SECTION_TURRET, &instance);
}

/* Where a cloaked unit is too small to be drawn see-through, it is paler instead. */
static DrawBucket cloak(ModelInstance *instance, Lod lod) {
    const float transparency = 0.5F;
    instance->tint = colour_faded(palette_flag(UNIT_CLOAKED), lod == LOD_FULL ? 0.35F : 0.6F);
    if (lod != LOD_FULL) return BUCKET_COARSE;
    instance->colour.a = (uint8_t)(transparency * UINT8_MAX);
    return BUCKET_CLOAKED;
}

static void add_indicators(const Army *army, Canvas *canvas, ScreenUnit unit, bool crowded) {
    unit.selected &= army->rings_selection;
    indicators_add(canvas, &unit, view_detail(canvas->scene->view, unit.id), crowded);
}

static inline void add_contact_shadow(Army *army, const Canvas *canvas, const ScreenUnit *unit, vec2s slope) {
    const UnitVisual *visual = unit->visual;
    if (canvas->scene->quality != QUALITY_LOW && visual->altitude <= 0 &&
        visual->radius * unit->scale > CONTACT_SHADOW_LEAST_PIXELS)
        army->contact_shadows[army->contact_shadow_count++] = (ContactShadow){unit->at, visual->radius, slope};
}

static void add_model(Army *army, Canvas *canvas, const ScreenUnit *unit, Lod lod) {
    const UnitVisual *visual = unit->visual;
    const ViewDetail *detail = view_detail(canvas->scene->view, unit->id);
    UnitAnimation *animation = &army->animations[unit_slot(unit->id)];
    bool site = visual->type->footprint > 0;
    animation_advance(animation, canvas, unit);
    ModelInstance instance = visual_instance(visual, unit->at, canvas_colour_of(canvas, unit));
    instance.heading = animation->heading;
    instance.tint = colour_faded((Colour)COLOUR(0xffffff), (site ? 0.2F : 0.55F) * animation_flinch(animation));
    if (unit->selected && !site && !instance.tint.a)
        instance.tint = indicators_selection_tint(unit, army->rings_selection);
    if (site) site_shape(canvas, unit, detail, &instance);
    if (site) site_add_state(canvas, unit, detail);

    vec3s below = unit->at;
    if (visual->altitude > 0) below.y = surface_height(canvas->surface, below.x, below.z);
    vec2s ground =
        site || lod < LOD_SHADED ? glms_vec2_zero() : slope_under(army, canvas->surface, below, 0.8F * visual->radius);
    if (lod >= LOD_SHADED && canvas->scene->quality == QUALITY_LOW && !(detail->flags & UNIT_CLOAKED)) {
        ModelInstance shadow = instance;
        shadow.at = below;
        shadow.slope_x = snorm8(ground.x);
        shadow.slope_z = snorm8(ground.y);
        add_sections(canvas, BUCKET_SHADOW, visual, shadow, animation->aim);
    }

    if (!site && !(detail->flags & UNIT_CLOAKED)) add_contact_shadow(army, canvas, unit, ground);

    lean(animation, unit, ground, &instance);
    DrawBucket bucket = lod == LOD_FULL ? BUCKET_POSED : BUCKET_COARSE;
    if (detail->flags & UNIT_CLOAKED) bucket = cloak(&instance, lod);
    if (!detail->unbuilt && !(detail->flags & UNIT_STUNNED)) {
        bool busy = detail->working || (detail->queue_count && !detail->stalled.refusal);
        instance.pose += (float)(animation_frame(animation, canvas, visual, busy) * visual->model->joint_count);
    }
    add_sections(canvas, bucket, visual, instance, animation->aim);
    if (detail->amount && !site) {
        instance.colour = colour_faded(palette_resource(canvas->visuals->rules, detail->resource), 0);
        batches_add(&canvas->batches, bucket, visual, SECTION_LOAD, &instance);
    }
    if (detail->working) indicators_add_work(canvas, unit, animation->heading);
    add_indicators(army, canvas, *unit, lod < LOD_SHADED);
}

/* A looping clip's strip. A billboard keeps no state: its phase is the time, shifted by its id. */
static int32_t looped_strip(const SheetClip *clip, const Canvas *canvas, UnitId id) {
    const uint32_t golden_turn = 0x9e3779b1U;
    uint32_t phase = (uint32_t)(int64_t)(canvas->now * clip->rate * 0x1p32) + (uint32_t)id * golden_turn;
    return clip->strips.first + (int32_t)((uint64_t)phase * (uint32_t)clip->strips.count >> 32);
}

/* The picture that shows what a unit is doing. */
__attribute__((always_inline)) static inline int32_t strip_of(const Army *army, const Canvas *canvas,
                                                              const ScreenUnit *unit, const SheetClip *clips) {
    enum { NUDGES_TO_FULL_SPEED = 5 };
    const View *view = canvas->scene->view;
    Point step = point_sub(view->units.at[unit->row], view->units.was_at[unit->row]);
    if ((abs(step.x) + abs(step.z)) * (TICKS_PER_SECOND * NUDGES_TO_FULL_SPEED) > unit->visual->type->speed)
        return looped_strip(&clips[clips[SHEET_WALK].strips.count ? SHEET_WALK : SHEET_IDLE], canvas, unit->id);
    const SheetClip *attack = &clips[SHEET_ATTACK];
    int32_t shot_tick = army->shot_ticks[unit_slot(unit->id)];
    float share =
        ((float)(view->tick - shot_tick) + canvas->scene->interpolation) * attack->rate * (1.0F / TICKS_PER_SECOND);
    if ((share >= 0) & (share < 1) & (shot_tick > 0) & (attack->strips.count > 0))
        return attack->strips.first + (int32_t)(share * (float)attack->strips.count);
    bool working =
        unit->visual->role == ICON_WORKER && clips[SHEET_WORK].strips.count && view_detail(view, unit->id)->working;
    return looped_strip(&clips[working ? SHEET_WORK : SHEET_IDLE], canvas, unit->id);
}

__attribute__((always_inline)) static inline void add_billboard(Army *army, Canvas *canvas, const ScreenUnit *unit,
                                                                int row) {
    /* Filled in place: a copy of bytes that were just written one by one stalls the processor. */
    Billboard *billboard = &army->billboards[army->billboard_count++];
    billboard->colour = army->teams[unit->player];
    const SheetRow *sphere = &army->plan->rows[row];
    const View *view = canvas->scene->view;
    Facing facing = view->units.facing[unit->row];
    bool marked = unit->selected || unit->hovered;
    const Rules *rules = canvas->visuals->rules;
    /* A detail is far off in memory, so it is read only for a unit that may have something to show. */
    if (rules->uses.flags & UNIT_CLOAKED && view_detail(view, unit->id)->flags & UNIT_CLOAKED)
        billboard->colour = colour_mix(billboard->colour, palette_flag(UNIT_CLOAKED), 0.7F);
    else
        add_contact_shadow(army, canvas, unit, glms_vec2_zero());
    int32_t strip = strip_of(army, canvas, unit, sphere->clips);
    int bits = sheet_block_bits(army->plan);
    billboard->colour.a = marked ? indicators_selection_tint(unit, army->rings_selection).a : 0;
    billboard->at = vector_raised(unit->at, sphere->lift * unit->visual->radius);
    billboard->radius = sphere->radius * unit->visual->radius;
    billboard->facing_x = facing.x;
    billboard->facing_z = facing.z;
    billboard->row = (int8_t)(strip & ((1 << bits) - 1));
    billboard->block = (uint8_t)(strip >> bits);
    billboard->halved = army->plan->halved;
}

static void add_billboard_indicators(const Army *army, Canvas *canvas, const ScreenUnit *unit) {
    enum { LEAST_SCALE = 16 };
    if (unit->scale < LEAST_SCALE) return;
    if (unit->selected || unit->hovered || unit->health < unit->visual->type->health)
        add_indicators(army, canvas, *unit, true);
    else if (unit->visual->type->has_pools || canvas->visuals->rules->uses.stats[STAT_HEALTH])
        gauges_add(canvas, unit, view_detail(canvas->scene->view, unit->id), true);
}

/* Lists the units that need a choice of lod. One that is too far for a mesh, a bar or dust is a billboard at once. */
static void cull_units(Army *army, Canvas *canvas, TileBox ground) {
    const Scene *scene = canvas->scene;
    const ViewUnits units = scene->view->units;
    const Eye eye = *scene->eye;
    for (int32_t row = 0; row < units.count; row++) {
        if (!box_contains(ground, tile_at(units.at[row])) || units.order[row] == ORDER_INSIDE) continue;
        const UnitVisual *visual = &canvas->visuals->visuals[units.type[row]];
        vec3s at = feet_of(army, canvas, visual, row);
        ScreenPoint point = eye_project(&eye, at);
        /* A flyer's shadow may be in sight before the flyer is. */
        if (!eye_sees(&eye, point, visual->height + visual->radius + visual->altitude)) continue;
        UnitId id = units.id[row];
        ScreenUnit unit = {visual,
                           at,
                           point.scale,
                           id,
                           row,
                           units.health[row],
                           units.player[row],
                           scene_is_selected(scene, id),
                           .hovered = scene->hovered == id};
        int sheet_row = army->plan->row_of[units.type[row]];
        if (unit.scale < NEAR_SCALE && rank_of(&unit) < LEAST_MESH_RANK && sheet_row != NO_ROW) {
            add_billboard(army, canvas, &unit, sheet_row);
            continue;
        }
        unit.turned = type_can_turn(visual->type) && view_detail(scene->view, id)->turned;
        army->nearby[army->nearby_count++] = unit;
    }
    army->on_screen_count = army->nearby_count + army->billboard_count;
}

static void add_by_lod(Army *army, Canvas *canvas) {
    const ViewUnits *units = &canvas->scene->view->units;
    army->thresholds = choose_lods(army, canvas->scene->quality);
    for (const ScreenUnit *unit = army->nearby; unit < army->nearby + army->nearby_count; unit++) {
        Lod lod = LOD_FULL;
        for (int32_t rank = rank_of(unit); rank < army->thresholds.least[lod];) lod--;
        int row = army->plan->row_of[units->type[unit->row]];
        if (lod == LOD_BILLBOARD && row != NO_ROW) {
            add_billboard(army, canvas, unit, row);
            add_billboard_indicators(army, canvas, unit);
        } else {
            add_model(army, canvas, unit, lod);
        }
    }
}

static int32_t count_on(const ViewUnits *units, TileBox ground) {
    int32_t count = 0;
    for (int32_t row = 0; row < units->count; row++) count += box_contains(ground, tile_at(units->at[row]));
    return count;
}

void army_collect(Army *army, Canvas *canvas) {
    const Scene *scene = canvas->scene;
    TileBox ground = ground_in_sight(canvas);
    army->nearby_count = army->billboard_count = army->contact_shadow_count = 0;
    army->rings_selection = !selection_outline_add(army->outline, canvas, ground);
    if (canvas->strategic_zoom) {
        army->on_screen_count = count_on(&scene->view->units, ground);
        army->icon_pixels = icons_least_pixels(scene->eye, army->on_screen_count);
        icons_add(canvas, ground, army->icon_pixels, army->icon_tones, army->rings_selection);
        return;
    }
    for (const TimedEvent *timed = scene->events; timed < scene->events + scene->event_count; timed++)
        if (timed->event.kind == EVENT_SHOT && timed->event.unit != NO_UNIT &&
            box_contains(ground, tile_at(timed->event.at))) {
            animation_note_shot(&army->animations[unit_slot(timed->event.unit)], timed);
            army->shot_ticks[unit_slot(timed->event.unit)] = timed->tick;
        }
    for (int player = 0; player < PLAYER_NUMBERS; player++) army->teams[player] = palette_player(player);
    cull_units(army, canvas, ground);
    add_by_lod(army, canvas);
}
