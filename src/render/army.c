#include "render/army.h"

#include "render/noise.h"
#include "render/palette.h"

#define TURN_RATE 12.0F
#define FLASH_SECONDS 0.14F
#define RECOIL_SECONDS 0.25F
/* A unit that has not been drawn for this long starts afresh rather than easing from its old pose. */
#define POSE_LIFE_SECONDS 1.0F

static const Colour WHITE = COLOUR(0xffffff);
static const Colour SHADOW = COLOUR_ALPHA(0x101c2c, 125);
static const Colour SELECTED = COLOUR(0xd8ffd0);

/* What is remembered of a unit between frames. */
struct Pose {
    UnitId id;
    int32_t health;
    float heading;
    float stride_phase, stride_reach;
    double drawn_at, hit_at, fired_at;
};

/* One unit that is on the screen. */
typedef struct Sighting {
    int32_t row;
    const Figure *figure;
    vec3s at;
    float scale; /* pixels to a tile */
    bool selected;
} Sighting;

Figure figure_of(const UnitType *type) {
    Model model = model_for_type(type);
    Stature stature = model_stature(model);
    float radius = fixed_to_float(type->radius);
    return (Figure){model, radius, stature.height * radius, stature.muzzle_height * radius,
                    stature.muzzle_reach * radius};
}

Army *army_create(Arena *arena, const Surface *surface, const Rules *rules, int32_t capacity, bool thrifty) {
    Army *army = ARENA_NEW(arena, Army);
    *army = (Army){.surface = surface,
                   .rules = rules,
                   .coarse_below = thrifty ? 6 : 3.5F,
                   .dot_below = thrifty ? 3.5F : 2.5F,
                   .poses = ARENA_ARRAY(arena, Pose, capacity)};
    for (int32_t type = 0; type < rules->type_count; type++) army->figures[type] = figure_of(&rules->types[type]);
    for (int model = 0; model < UNIT_MODEL_COUNT; model++)
        for (int detail = 0; detail < DETAIL_COUNT; detail++)
            army->batches[model][detail].instances = ARENA_RAW_ARRAY(arena, ModelInstance, capacity);
    return army;
}

static const Pose *advance_pose(Army *army, const Scene *scene, const Sighting *unit) {
    const ViewUnits *units = &scene->view->units;
    int32_t row = unit->row;
    Pose *pose = &army->poses[unit_slot(units->id[row])];
    double now = scene_seconds(scene);
    float elapsed = glm_max((float)(now - pose->drawn_at), 0);
    float heading = atan2f(units->facing[row].x, units->facing[row].z);
    Point step = point_sub(units->at[row], units->was_at[row]);
    float speed = hypotf(fixed_to_float(step.x), fixed_to_float(step.z)) * TICKS_PER_SECOND;
    float reach = glm_min(speed, 1);
    if (pose->id != units->id[row] || elapsed > POSE_LIFE_SECONDS) {
        *pose = (Pose){.id = units->id[row],
                       .health = units->health[row],
                       .heading = heading,
                       .stride_phase = (float)(units->id[row] % 64), /* or an army would march in step */
                       .stride_reach = reach,
                       .hit_at = -POSE_LIFE_SECONDS,
                       .fired_at = pose->fired_at};
        elapsed = 0;
    }
    float share = easing_share(TURN_RATE, elapsed);
    pose->heading = heading + remainderf(pose->heading - heading, 2 * GLM_PIf) * (1 - share);
    pose->stride_reach = glm_lerp(pose->stride_reach, reach, share);
    pose->stride_phase = fmodf(pose->stride_phase + 1.6F * speed * elapsed / unit->figure->radius, 2 * GLM_PIf);
    if (units->health[row] < pose->health) pose->hit_at = now;
    pose->health = units->health[row];
    pose->drawn_at = now;
    return pose;
}

/* From 1 at `then` down to 0 after `seconds`. */
static float afterglow(double now, double then, float seconds) {
    return then > 0 ? glm_clamp_zo(1 - (float)(now - then) / seconds) : 0;
}

static void add_model(Army *army, const Scene *scene, const Sighting *unit, Detail detail, vec2s slope) {
    const Pose *pose = advance_pose(army, scene, unit);
    const Figure *figure = unit->figure;
    Colour colour = palette_player(scene->view->units.player[unit->row]);
    colour.a = (uint8_t)(150 * afterglow(pose->drawn_at, pose->hit_at, FLASH_SECONDS));
    /* Tracks follow a slope, and legs keep a body upright. */
    float tilt = figure->model == MODEL_HEAVY_GUN ? 1 : 0;
    Batch *batch = &army->batches[figure->model][detail];
    batch->instances[batch->count++] =
        (ModelInstance){.at = unit->at,
                        .heading = pose->heading,
                        .radius = figure->radius,
                        .upright = figure->radius,
                        .colour = colour,
                        .stride = snorm8(sinf(pose->stride_phase) * pose->stride_reach),
                        .recoil = snorm8(afterglow(pose->drawn_at, pose->fired_at, RECOIL_SECONDS)),
                        .slope_x = snorm8(slope.x * tilt),
                        .slope_z = snorm8(slope.y * tilt)};
}

static void add_health_bar(Sprites *sprites, const Eye *eye, const Sighting *unit, float share) {
    static const Colour FULL = COLOUR(0x7be06a);
    static const Colour HALF = COLOUR(0xffd23e);
    static const Colour EMPTY = COLOUR(0xff4a32);
    Colour colour = share > 0.5F ? colour_mix(HALF, FULL, 2 * share - 1) : colour_mix(EMPTY, HALF, 2 * share);
    /* In a selected crowd the wounded should stand out. */
    if (share >= 1) colour = colour_faded(colour, 0.75F);
    const Figure *figure = unit->figure;
    vec3s over = vector_step(vector_raised(unit->at, figure->height), eye->up, 0.7F * figure->radius);
    Sprite bar = sprite_billboard(SPRITE_BAR, eye, over, 0.85F * figure->radius, colour);
    bar.v = glms_vec3_scale(eye->up, glm_clamp(0.055F * unit->scale, 1.5F, 3.5F) / unit->scale);
    bar.amount = share;
    sprites_add(sprites, SPRITES_TOP, bar);
}

static void add_near_unit(Army *army, const Scene *scene, const Sighting *unit, Sprites *sprites) {
    const ViewUnits *units = &scene->view->units;
    float radius = unit->figure->radius;
    Detail detail = radius * unit->scale < army->coarse_below ? DETAIL_COARSE : DETAIL_FULL;
    vec2s slope = surface_slope(army->surface, unit->at, 0.8F * radius);
    add_model(army, scene, unit, detail, slope);

    /* Away from the sun. */
    vec3s cast = vector_step(unit->at, vector(1, slope.x - slope.y / 2, -0.5F), 0.22F * unit->figure->height);
    if (detail == DETAIL_FULL)
        sprites_add(sprites, SPRITES_GROUND, sprite_decal(SPRITE_BLOB, cast, slope, 1.45F * radius, SHADOW));

    bool hovered = units->id[unit->row] == scene->hovered;
    if (unit->selected || hovered) {
        Colour colour = unit->selected ? SELECTED : colour_mix(palette_player(units->player[unit->row]), WHITE, 0.3F);
        Sprite ring = sprite_decal(SPRITE_RING, unit->at, slope, 1.2F * radius + 0.04F, colour);
        ring.amount = glm_max(0.045F, 1.2F / unit->scale) / (1.2F * radius);
        sprites_add(sprites, SPRITES_GROUND, ring);
    }
    int32_t health = units->health[unit->row];
    int32_t full = army->rules->types[units->type[unit->row]].health;
    if (health < full || hovered || (unit->selected && detail == DETAIL_FULL))
        add_health_bar(sprites, scene->eye, unit, glm_clamp_zo((float)health / (float)full));
}

static void add_far_unit(const Scene *scene, const Sighting *unit, Sprites *sprites) {
    Colour colour = palette_player(scene->view->units.player[unit->row]);
    /* Uneven shades keep a packed army from reading as one flat patch. */
    colour = colour_mix(colour, SHADOW, 0.3F * noise_white(scene->view->units.id[unit->row], 0, 0));
    if (unit->selected) colour = colour_mix(colour, SELECTED, 0.38F);
    float pixels = glm_max(2.3F * unit->figure->radius * unit->scale, 2);
    /* A dot of two pixels is all rim. */
    colour.a = (uint8_t)(UINT8_MAX * glm_smoothstep(2, 5, pixels));
    sprites_add_dot(sprites, (Dot){vector_raised(unit->at, unit->figure->height / 2), pixels, colour});
}

void army_gather(Army *army, const Scene *scene, Sprites *sprites) {
    for (int model = 0; model < UNIT_MODEL_COUNT; model++)
        for (int detail = 0; detail < DETAIL_COUNT; detail++) army->batches[model][detail].count = 0;
    for (int32_t i = 0; i < scene->event_count; i++) {
        const TimedEvent *timed = &scene->events[i];
        if (timed->event.kind == EVENT_SHOT && timed->event.unit != NO_UNIT)
            army->poses[unit_slot(timed->event.unit)].fired_at = event_seconds(timed);
    }

    const ViewUnits *units = &scene->view->units;
    for (int32_t row = 0; row < units->count; row++) {
        const Figure *figure = &army->figures[units->type[row]];
        vec3s at = surface_between(army->surface, units->was_at[row], units->at[row], scene->blend);
        ScreenPoint point = eye_project(scene->eye, at);
        if (!eye_sees(scene->eye, point, figure->height + figure->radius)) continue;
        bool selected = scene->selected && scene->selected[unit_slot(units->id[row])] == units->id[row];
        Sighting unit = {row, figure, at, point.scale, selected};
        if (figure->radius * point.scale < army->dot_below)
            add_far_unit(scene, &unit, sprites);
        else
            add_near_unit(army, scene, &unit, sprites);
    }
}
