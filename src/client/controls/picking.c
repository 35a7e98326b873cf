#include "client/controls/picking.h"

/* A click may miss by this share of the screen's height. */
#define CLICK_SLACK 0.008F
/* No model reaches further than this from where it stands, in tiles. */
#define TALLEST 10.0F
#define WIDEST (0.5F * RULES_MAX_FOOTPRINT + 2)

typedef struct Disc {
    vec2s centre;
    float radius; /* 0 behind the eye */
} Disc;

static Disc disc_at(const Picker *picker, const UnitVisual *visual, vec3s feet) {
    ScreenPoint point = eye_project(&picker->eye, vector_raised(feet, visual->height / 2));
    return (Disc){{{point.x, point.y}}, glm_max(visual->radius, visual->height / 2) * point.scale};
}

static vec3s feet_of(const Picker *picker, int32_t row) {
    const ViewUnits *units = &picker->view->units;
    return visual_feet(&picker->visuals->visuals[units->type[row]], picker->surface, units->was_at[row], units->at[row],
                       picker->interpolation);
}

/* A ray cast through the pointer, and the best unit that it has hit so far. */
typedef struct PickRay {
    const Picker *picker;
    PickPurpose purpose;
    vec2s pixel;
    vec3s ray;
    Point low, high; /* nothing that stands outside these can be under the pointer */
    ViewUnit best;
    float best_rank;
    PickTest *test;
    const void *context;
} PickRay;

static vec3s ray_through(const Picker *picker, vec2s pixel) {
    /* A drag may end far above the window, where a ray would miss the ground. */
    return eye_ray(&picker->eye, pixel.x, glm_max(pixel.y, 0));
}

static Fixed to_fixed(float tiles) {
    return (Fixed)(glm_clamp(tiles, -2 * MAX_MAP_SIDE, 2 * MAX_MAP_SIDE) * FIXED_ONE);
}

static PickRay probe_make(const Picker *picker, vec2s pixel, PickPurpose purpose) {
    vec3s eye = picker->eye.position;
    vec3s ray = ray_through(picker, pixel);
    float far = (-WATER_DEPTH - eye.y) / ray.y;
    vec3s top = vector_step(eye, ray, glm_max((picker->surface->highest + TALLEST - eye.y) / ray.y, 0));
    vec3s bottom = vector_step(eye, ray, far);
    float margin = WIDEST + 2 * far * CLICK_SLACK * picker->eye.height / picker->eye.focal;
    vec3s low = glms_vec3_subs(glms_vec3_minv(top, bottom), margin);
    vec3s high = glms_vec3_adds(glms_vec3_maxv(top, bottom), margin);
    return (PickRay){picker,
                     purpose,
                     pixel,
                     ray,
                     {to_fixed(low.x), to_fixed(low.z)},
                     {to_fixed(high.x), to_fixed(high.z)},
                     .best_rank = FLT_MAX};
}

static bool is_near(const PickRay *probe, Point at) {
    return at.x >= probe->low.x && at.x <= probe->high.x && at.z >= probe->low.z && at.z <= probe->high.z;
}

static bool ray_meets_box(const PickRay *probe, const UnitVisual *visual, vec3s feet, bool turned) {
    vec2s half = visual_halves(visual, turned);
    vec3s eye = probe->picker->eye.position;
    vec3s low = glms_vec3_div(glms_vec3_sub(vector(feet.x - half.x, feet.y, feet.z - half.y), eye), probe->ray);
    vec3s high = glms_vec3_div(glms_vec3_sub(vector(feet.x + half.x, feet.y + visual->height, feet.z + half.y), eye),
                               probe->ray);
    return glms_vec3_max(glms_vec3_minv(low, high)) <= glms_vec3_min(glms_vec3_maxv(low, high));
}

/* Ranks a unit; lower is better. A whole step outweighs any difference in how well the pointer is aimed. */
static float preference(const PickRay *probe, const ViewUnit *unit) {
    const View *view = probe->picker->view;
    bool is_building = probe->picker->visuals->rules->types[unit->type].footprint;
    if (probe->purpose == PICK_TO_SELECT) return (is_building ? 2.0F : 0) + (unit->player == view->player ? 0 : 0.3F);
    if (view_is_enemy(view, probe->picker->visuals->rules, unit)) return is_building ? 1 : 0;
    return is_building ? 2 : 3;
}

static void consider(PickRay *probe, ViewUnit unit, vec3s feet) {
    const UnitVisual *visual = &probe->picker->visuals->visuals[unit.type];
    const UnitType *type = visual->type;
    Disc disc = disc_at(probe->picker, visual, feet);
    float slack = CLICK_SLACK * probe->picker->eye.height;
    float distance = glms_vec2_distance(disc.centre, probe->pixel);
    float miss = distance / (disc.radius + slack);
    bool hit = type->footprint ? distance < 2 * slack || ray_meets_box(probe, visual, feet, unit.turned) : miss < 1;
    float rank = preference(probe, &unit) + miss / (type->footprint ? 2 : 1);
    if (disc.radius <= 0 || !hit || rank >= probe->best_rank) return;
    if (probe->test && !probe->test(probe->context, probe->picker->view, &unit)) return;
    probe->best = unit;
    probe->best_rank = rank;
}

ViewUnit pick_unit(const Picker *picker, vec2s pixel, PickPurpose purpose) {
    return pick_unit_where(picker, pixel, purpose, NULL, NULL);
}

ViewUnit pick_unit_where(const Picker *picker, vec2s pixel, PickPurpose purpose, PickTest *test, const void *context) {
    const View *view = picker->view;
    PickRay probe = probe_make(picker, pixel, purpose);
    probe.test = test;
    probe.context = context;
    /* One pass costs less than indexing a large view for a single search. */
    for (int32_t row = 0; row < view->units.count; row++)
        if (is_near(&probe, view->units.at[row]) && view->units.order[row] != ORDER_INSIDE)
            consider(&probe, view_unit(view, row), feet_of(picker, row));
    for (int32_t i = 0; i < view->remembered_count; i++) {
        Point at = view->remembered[i].at;
        if (is_near(&probe, at)) consider(&probe, view_remembered_unit(view, i), surface_at(picker->surface, at));
    }
    return probe.best;
}

bool pick_touches(const Picker *picker, int32_t row, Rect box) {
    if (picker->view->units.order[row] == ORDER_INSIDE) return false;
    Disc disc = disc_at(picker, &picker->visuals->visuals[picker->view->units.type[row]], feet_of(picker, row));
    vec2s nearest = {
        {glm_clamp(disc.centre.x, box.x, box.x + box.width), glm_clamp(disc.centre.y, box.y, box.y + box.height)}};
    return glms_vec2_distance(nearest, disc.centre) < disc.radius;
}

bool pick_is_inside(const Picker *picker, const ViewUnit *unit, Rect box) {
    if (unit->order == ORDER_INSIDE) return false;
    vec3s feet = unit->remembered ? surface_at(picker->surface, unit->at) : feet_of(picker, unit->row);
    Disc disc = disc_at(picker, &picker->visuals->visuals[unit->type], feet);
    return disc.radius > 0 && rect_contains(box, disc.centre.x, disc.centre.y);
}

Point pick_ground(const Picker *picker, vec2s pixel) {
    const Terrain *terrain = picker->surface->terrain;
    vec3s hit = surface_cast(picker->surface, picker->eye.position, ray_through(picker, pixel));
    return (Point){to_fixed(glm_clamp(hit.x, 0.5F, (float)terrain->width - 0.5F)),
                   to_fixed(glm_clamp(hit.z, 0.5F, (float)terrain->depth - 0.5F))};
}
